"""How far the verdict moves if either side is played carelessly."""

from dataclasses import dataclass, replace
from functools import partial

from fracas.analysis.running.batch import Job, Outcomes, play_outcomes
from fracas.analysis.running.jobs import restyled
from fracas.analysis.running.runner import Run, Runner
from fracas.core.combat.encounter import ADVANCE, RANDOM, Entrant
from fracas.core.expert.tactics import EXPERT
from fracas.core.game.engine import SMART
from fracas.core.text.words import percent

MOST_PLAYED = 2_000  # Each way. That is good to 2 points, and the spread is mostly far wider.


@dataclass(frozen=True, kw_only=True)
class Spread:
    label: str
    fights: int
    chance: float  # The party's.
    player_death: float


def carelessly(one: Entrant, tactics: str | None) -> Entrant:
    """It picks an enemy by lot each turn, and goes straight for it."""
    tactics = tactics or one.tactics  # Those of the user's own need not heed orders.
    careless = replace(one, tactics=SMART if tactics == EXPERT else tactics)
    return careless.with_orders({"targets": RANDOM, "stance": ADVANCE})


def spread_of(job: Job, fights: int, runner: Runner) -> list[Spread]:
    """It has fewer ways, or none, if the run is stopped."""
    party, found = job.encounter.party, []
    ways = {"careless party": {party}, "careless monsters": set(job.encounter.sides) - {party}}
    for label, sides in ways.items():
        play, played = partial(play_outcomes, restyled(job, sides, carelessly), party), Outcomes()
        runner.play([Run(play, played.add, range(min(fights, MOST_PLAYED)))])
        if played.fights == min(fights, MOST_PLAYED):
            won, died = sum(played.won) / played.fights, sum(played.died) / played.fights
            found.append(Spread(label=label, fights=played.fights, chance=won, player_death=died))
    return found


def spread_told(spread: list[Spread], players: bool) -> str:
    def told(way: Spread) -> str:
        death = f", with a death in {percent(way.player_death)}" * players
        return f"{percent(way.chance)}{death}"

    ways = ("If the party plays carelessly, it wins {}.", "If its enemies do, it wins {}.")
    return " ".join(way.format(told(each)) for way, each in zip(ways, spread, strict=False))
