"""Why a fight goes as it does: where the damage comes from, and which figures matter most."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial

from fracas.analysis.output.pages import change
from fracas.analysis.output.reports.frame import Block, Section
from fracas.analysis.questions.course import Course
from fracas.analysis.questions.simulation import Simulation
from fracas.analysis.questions.study import study
from fracas.analysis.running.batch import Job
from fracas.analysis.running.jobs import TacticsChoice
from fracas.analysis.running.runner import Effort, Plan, Run, Runner
from fracas.core.abilities.triggers import HAZARD
from fracas.core.combat.combatant import Combatant
from fracas.core.combat.encounter import Encounter
from fracas.core.events.log import Log
from fracas.core.events.records import AbilityUsed
from fracas.core.text.page import TextTable
from fracas.core.text.words import counted, percent

MOST_TOLD = 4_000  # Fights times combatants, since keeping a log is slow.
MOST_ROWS = 30
STEPS_COST = 10  # All the steps together get this many times the fights of the verdict.
STOPPED = "It is missing, since the run was stopped."
THE_GROUND = "The ground"

Origin = tuple[str, str, str]  # A side, a name on it, and what it used.


class DamageLog(Log):
    def __init__(self) -> None:
        super().__init__(kept=True)
        self.hurts: list[tuple[int, Combatant, int, Combatant | None]] = []

    def on_hurt(self, victim: Combatant, amount: int, by: Combatant | None) -> None:
        self.hurts.append((len(self.events), victim, amount, by))

    def origins(self) -> Iterator[tuple[Origin, int]]:
        """What one does to itself or to a friend is left out, as it is from "Deals"."""
        for place, victim, amount, by in self.hurts:
            before = (self.events[each] for each in reversed(range(place)))
            if by is None:
                last = next((each for each in before if each.means()), None)
                if isinstance(last, AbilityUsed) and last.how == HAZARD:
                    yield ("", THE_GROUND, last.name), amount
            elif by.side != victim.side:
                told = [e.means() for e in self.events[place : place + 1] if hasattr(e, "cause")]
                own = (
                    each.means()
                    for each in before
                    if getattr(each, "who", "") == by.name and not hasattr(each, "cause")
                )
                means = next(filter(None, told), "") or next(filter(None, own), "its attacks")
                yield (by.entrant.side, by.entrant.stem, means), amount


class Damage:
    def __init__(self) -> None:
        self.fights = 0
        self.dealt = Counter[Origin]()

    def add(self, later: "Damage") -> None:
        self.fights += later.fights
        self.dealt.update(later.dealt)


def watch_damage(job: Job, first: int, count: int) -> Damage:
    damage = Damage()
    for index in range(first, first + count):
        job.play(index, log := DamageLog())
        for origin, amount in log.origins():
            damage.dealt[origin] += amount
        damage.fights += 1
    return damage


def damage_section(job: Job, fights: int, runner: Runner) -> Section:
    damage, most = Damage(), max(1, MOST_TOLD // len(job.tactics))
    runner.play([Run(partial(watch_damage, job), damage.add, range(min(fights, most)))])
    by_side = Counter[str]()
    for (side, _, _), amount in damage.dealt.items():
        by_side[side] += amount
    largest = (+damage.dealt).most_common(MOST_ROWS)
    rows = [
        (name, side, means, f"{amount / damage.fights:,.1f}", percent(amount / by_side[side]))
        for (side, name, means), amount in sorted(largest, key=lambda row: -by_side[row[0][0]])
    ]
    columns = ("Combatant", "Side", "With", "In a fight", "Of its side's")
    blocks: list[Block] = [
        TextTable(columns, rows, figures=(3, 4)),
        f"This is damage to health, on average over the first {counted(damage.fights, 'fight')}. "
        "All of a count are added together."
        + f" These are the {MOST_ROWS} largest."
        * (len(+damage.dealt) > MOST_ROWS),
    ]
    return Section("Where the damage comes from", blocks if damage.fights else [STOPPED])


def steps_section(
    result: Simulation,
    encounter: Encounter,
    steps: Mapping[str, Encounter],
    tactics: TacticsChoice,
    runner: Runner,
) -> Section:
    title, fights = "What matters most", max(1, result.fights * STEPS_COST // (len(steps) + 1))
    plan = Plan(Effort(min(fights, result.fights)), result.seed, tactics, runner)
    each_way = {"": encounter, **steps}
    course = Course([encounter], encounter.party, tactics)
    found = study(course, {"step": [*each_way]}, lambda v: [each_way[v["step"]]], plan)
    if found.interrupted:
        return Section(title, [STOPPED])
    rows = [
        [
            row.values["step"],
            change(row.difference, row.margin),
            *[change(row.death_difference, row.death_margin)] * found.players,
        ]
        for row in sorted(found.rows[1:], key=lambda row: -abs(row.difference))
    ]
    columns = ["One step", f"{result.party} wins", *["A PC dies"] * found.players]
    method = (
        f"Each is the change in points, with its 95% margin of error, over the same "
        f"{counted(found.rows[0].fights, 'fight')}. One that is within its margin may be luck."
    )
    return Section(title, [TextTable(columns, rows, figures=(1, 2)), method])
