"""The report of a simulation, whose sections also serve for any one fight."""

from fracas.analysis.output.pages import counts_lines
from fracas.analysis.output.reports.fight_charts import fight_blocks
from fracas.analysis.output.reports.frame import Section, report
from fracas.analysis.output.reports.health import watch
from fracas.analysis.output.reports.method import method_section
from fracas.analysis.output.reports.monsters import monsters_section, play_again
from fracas.analysis.output.reports.stories import story_sections
from fracas.analysis.questions.day import Day
from fracas.analysis.questions.simulation import Simulation
from fracas.analysis.running.jobs import TacticsChoice, prepare
from fracas.analysis.running.runner import Runner
from fracas.core.combat.encounter import Encounter
from fracas.core.text.words import counted


def simulation_report(
    result: Simulation, encounter: Encounter, tactics: TacticsChoice, runner: Runner
) -> str:
    day = day_of(encounter, result.party, result.seed, tactics)
    fights = counted(result.fights, "fight")
    sections = [
        *fight_sections("How it goes", "", day, result, runner),
        method_section(day, f"The computer played {fights} on seed {result.seed}."),
    ]
    run = f"{fights}, seed {result.seed}"
    stopped = result.interrupted or runner.stopped
    return report(result.name, result.game, run, str(result), sections, stopped)


def day_of(encounter: Encounter, side: str, seed: int, tactics: TacticsChoice) -> Day:
    """A day of one fight, which has the very dice of that fight's simulation."""
    # A variation can leave a side with no one on it.
    side = side if side in encounter.sides else encounter.party
    party = [each.name for each in encounter.combatants if each.side == side]
    return Day([prepare(encounter, seed, tactics)], party, rest=None)


def fight_sections(
    title: str, lead: str, day: Day, result: Simulation, runner: Runner
) -> list[Section]:
    watched = watch(day, result.fights, runner)
    charts = fight_blocks(result, watched.courses[0], runner.stopped)
    return [
        Section(title, [lead, *charts, *counts_lines(result)]),
        monsters_section(day, result.fights, result.chance(), result.player_death, runner),
        *story_sections(day, [result], watched),
    ]


def closer_look(title: str, which: str, day: Day, fights: int, runner: Runner) -> list[Section]:
    """At a fight of which only the chance is known so far."""
    played = play_again(day, fights, runner)
    if played is None or (result := played.stages[0].simulation) is None:
        missing = (
            f"The run was stopped before the fight with {which} was looked into. So its charts, "
            "its fights in words and the other ways to play the monsters are missing."
        )
        return [Section(title, [missing])]
    lead = (
        f"From here on, the page is about the fight with {which}, as it goes in the first "
        f"{counted(result.fights, 'fight')} of seed {result.seed}. {result}"
    )
    return fight_sections(title, lead, day, result, runner)
