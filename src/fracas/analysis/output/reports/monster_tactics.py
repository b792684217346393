"""How far the verdict depends on the way that the monsters are played."""

from dataclasses import replace

from fracas.analysis.output.reports.frame import Section
from fracas.analysis.output.reports.method import tactics_name
from fracas.analysis.questions.day import Day
from fracas.analysis.questions.gauntlet import Gauntlet, gauntlet
from fracas.analysis.questions.margins import with_margin
from fracas.analysis.running.jobs import PlayStyle, restyled
from fracas.analysis.running.runner import Effort, Runner
from fracas.core.combat.encounter import BEST, RANDOM, Entrant
from fracas.core.combat.tactics import TacticsFactory
from fracas.core.expert.tactics import tactics_in
from fracas.core.text.page import TextTable
from fracas.core.text.words import listed

BRUTE = "brute"
MOST_PLAYED = 10_000


def at_random(monster: Entrant, tactics: str | None) -> Entrant:
    """Tactics of the user's own need not heed `targets`, so the file's stand in for them."""
    return replace(monster, tactics=tactics or monster.tactics, targets=RANDOM)


def as_brute(monster: Entrant, tactics: str | None) -> Entrant:
    """Any other `targets` would overrule the brute's own choice."""
    return replace(monster, tactics=BRUTE, targets=BEST)


def with_monsters_played(day: Day, style: PlayStyle) -> Day:
    jobs = [
        restyled(job, set(job.encounter.sides) - {side}, style)
        for job, side in zip(day.jobs, day.sides, strict=True)
    ]
    return Day(jobs, sorted(day.party), day.rests, day.amendments)


def monsters_of(day: Day) -> list[tuple[Entrant, TacticsFactory]]:
    return [
        (each, factory)
        for job, side in zip(day.jobs, day.sides, strict=True)
        for each, factory in zip(job.encounter.combatants, job.tactics, strict=True)
        if each.side != side
    ]


def described(day: Day) -> str:
    monsters = monsters_of(day)
    tactics = dict.fromkeys(tactics_name(day.game, *each) for each in monsters)
    targets = {each.targets for each, _ in monsters}
    orders = listed(sorted(targets - {BEST}), "or")
    some = "some with " * (BEST in targets)
    return f"{listed([*tactics])} tactics" + f", {some}{orders} targets" * bool(orders)


def play_again(day: Day, days: int, runner: Runner) -> Gauntlet | None:
    return None if runner.stopped else gauntlet(day, Effort(min(days, MOST_PLAYED)), runner)


def monsters_section(day: Day, fights: int, won: float, died: float, runner: Runner) -> Section:
    """`won` and `died` are the chances that those `fights` gave, as they were played."""
    players = any(each.player for job in day.jobs for each in job.encounter.combatants)

    def row(way: str, played: Day, fights: int, *chances: float) -> list[str]:
        shown = [with_margin(round(chance * fights), fights) for chance in chances[: 1 + players]]
        return [way, *shown, f"{fights:,}", described(played)]

    styles: dict[str, PlayStyle] = {"With random targets": at_random}
    if BRUTE in tactics_in(day.game):
        styles["As brutes"] = as_brute
    rows, missing = [row("As on this page", day, fights, won, died)], []
    for way, style in styles.items():
        other = with_monsters_played(day, style)
        if result := play_again(other, fights, runner):
            rows.append(row(way, other, result.fights, result.survived[-1], result.player_death))
        else:
            missing.append(way.lower())

    finishers = any(each.finishes_downed for each, _ in monsters_of(day))
    lone = len(day.jobs) == 1
    who = "others" if any(each.player for each, _ in monsters_of(day)) else "monsters"
    columns = [f"The {who}", f"{day.sides[0]} wins" if lone else "The party comes through"]
    columns += [*["A PC dies"] * players, "Fights" if lone else "Days", "What was played"]
    side = f'side "{day.sides[0]}"' if lone else "the party's side"
    blocks: list[TextTable | str] = [
        TextTable(columns, rows, figures=range(1, len(columns) - 1)),
        f"Missing, since the run was stopped: {listed(missing)}." * bool(missing),
        f"The {who} are everyone who is not on {side}, and every row is on seed "
        f"{day.jobs[0].seed}. With random targets, each picks an enemy by lot on its turn, and "
        "its tactics decide the rest, such as where a spell lands or what to do if the way is "
        "barred. A brute only ever tries to do damage, and goes for the weakest."
        + " Either way, one that finishes the downed does that first."
        * finishers,
    ]
    return Section(f"If the {who} fight another way", blocks)
