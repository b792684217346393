"""A typical day and the worst one, in words. A lone fight is a day of one."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from fracas.analysis.output.reports.frame import Block, Fold, Line, Section, Story
from fracas.analysis.output.reports.health import Watched
from fracas.analysis.questions.day import Day
from fracas.analysis.questions.replay import NEVER_CAME, Replay, replay_of
from fracas.analysis.questions.simulation import Simulation
from fracas.core.events.log import Log
from fracas.core.events.records import Standing
from fracas.core.text.words import counted

# For a whole day, though each of its fights gets the least.
MOST_LINES, LEAST_LINES = 600, 40
MOST_OPENING_LINES = 20
MOST_NAMED = 15
LONGEST_LINE = 500


def story_sections(day: Day, reached: Sequence[Simulation], watched: Watched) -> list[Section]:
    """`reached` has a simulation of each fight that any day came as far as."""
    noun = "fight" if len(day.jobs) == 1 else "day"
    return [
        told(f"A typical {noun}", noun, day, *typical(day, reached, watched, noun)),
        told(f"The worst {noun}", noun, day, *worst(reached, noun)),
    ]


def typical(
    day: Day, reached: Sequence[Simulation], watched: Watched, noun: str
) -> tuple[int, str]:
    last = reached[-1]
    win = last.typical_win if len(reached) == len(day.jobs) else None
    if win is not None and (2 * last.wins[last.party] >= reached[0].fights or not watched.fights):
        what = "A win" if noun == "fight" else "The party comes through, and its last fight is"
        return win, f"{what} of middling length, with middling health left."
    if watched.fights:
        return watched.median, (
            f"The middle one of the first {counted(watched.fights, noun)}, "
            f'ranked by how well they went for side "{reached[0].party}".'
        )
    return 0, "Only the first, since the run was stopped before a typical one was found."


def worst(reached: Sequence[Simulation], noun: str) -> tuple[int, str]:
    for place, each in enumerate(reached, start=1):
        if each.worst_loss is not None:
            where = "" if noun == "fight" else f" in fight {place}, the earliest that is ever lost"
            return each.worst_loss, f"The worst loss{where}."
    # With no loss, a fight that isn't won is the worst, and after that the deadliest and latest.
    worst_one = max(reversed(reached), key=lambda each: (each.chance() < 1, each.player_death))
    assert worst_one.closest_call is not None
    where = "" if noun == "fight" else f", in {worst_one.name}"
    return worst_one.closest_call, f"No fight was lost. This is the closest call{where}."


def told(title: str, noun: str, day: Day, index: int, why: str) -> Section:
    seed, replays = day.jobs[0].seed, replays_of(day, index)
    blocks: list[Block] = [f"{why} It is {noun} {index} of seed {seed}."]
    for place, replay in enumerate(replays, start=1):
        lines = story(replay, max(LEAST_LINES, MOST_LINES // len(replays)))
        ending = lines.lines[-1][1]
        heading = ending if noun == "fight" else f"Fight {place}, {replay.name}. {ending}"
        blocks.append(Fold(heading, [lines, standings(replay)], open=True))
    return Section(title, blocks)


def replays_of(day: Day, index: int) -> list[Replay]:
    return [
        replay_of(fight.encounter, day.jobs[0].seed, index, fight.log.events)
        for fight in day.play(index, lambda: Log(kept=True), {})
    ]


def story(replay: Replay, most: int) -> Story:
    """A blank line comes before each heading. A crowd's initiative mustn't fill the page."""
    opening, *passages = f"\n{replay.story}".split("\n\n")
    lines = abridged([as_line(text) for text in opening.split("\n") if text], MOST_OPENING_LINES)
    for passage in passages:
        heading, *rest = passage.split("\n")
        lines += [("heading", heading), *map(as_line, rest)]
    return Story(abridged(lines, most))


def as_line(text: str) -> Line:
    return "follows" * text.startswith(" "), brief(text.strip())


def abridged(lines: list[Line], most: int) -> list[Line]:
    half = most // 2
    if len(lines) <= 2 * half + 1:
        return lines
    gap = ("gap", f"… {counted(len(lines) - 2 * half, 'line')} left out …")
    return [*lines[:half], gap, *lines[-half:]]


def standings(replay: Replay) -> str:
    by_state: defaultdict[str, list[Standing]] = defaultdict(list)
    for each in replay.combatants:
        by_state[replay.fate_of(each)].append(each)
    return "\n".join(
        brief(f"{state.capitalize()}{' at the end' * (state != NEVER_CAME)}: {named(group)}.")
        for state, group in by_state.items()
    )


def named(group: list[Standing]) -> str:
    if len(group) > MOST_NAMED:
        sides = Counter(each.side for each in group)
        return ", ".join(f'{count:,} of side "{side}"' for side, count in sides.items())
    return ", ".join(
        each.name + f" ({each.health:,} of {each.full_health:,})" * (each.health > 0)
        for each in group
    )


def brief(line: str) -> str:
    return line if len(line) <= LONGEST_LINE else f"{line[:LONGEST_LINE]}…"
