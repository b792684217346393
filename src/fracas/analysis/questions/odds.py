"""The exact odds of one attack."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from fracas.core.combat.combatant import DEAD, GONE
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.dice.chance import explore
from fracas.core.dice.source import Chooser
from fracas.core.errors import InputError, Place
from fracas.core.game.description import Option, find_game
from fracas.core.game.engine import engine_of
from fracas.core.live.play import Outcome
from fracas.core.text.names import look_up
from fracas.core.text.words import quoted


@dataclass(frozen=True, kw_only=True)
class Odds:
    """`damage` and each of `extras` give the chance of each amount, with a miss as 0."""

    game: str
    attacker: str
    target: str
    weapon: str
    arithmetic: str
    hit: float
    damage: dict[int, float]
    fells: float  # The chance that the damage alone puts the target down.
    unresolved: float  # The chance in the dice's endless tails that was not followed.
    extras: dict[str, dict[int, float]]
    warnings: list[str] = field(default_factory=list)

    @property
    def mean_damage(self) -> float:
        return sum(amount * chance for amount, chance in self.damage.items())

    def to_dict(self) -> dict[str, Any]:
        """What `fracas odds --json` prints."""
        spreads = {"damage": self.damage, **self.extras}
        return {
            **{key: value for key, value in vars(self).items() if key != "extras"},
            "notice": find_game(self.game).notice,
            "mean_damage": self.mean_damage,
            **{key: {str(n): p for n, p in spread.items()} for key, spread in spreads.items()},
        }


def odds(
    encounter: Encounter,
    attacker: str,
    target: str,
    weapon: str | None,
    situation: Mapping[str, Any],
) -> Odds:
    game, engine = find_game(encounter.game), engine_of(encounter.game)
    known = {option.name: option for option in game.situation}
    given = {look_up(key, known, f"{game.title} option"): v for key, v in situation.items()}
    situation = {option.name: value_for(option, value) for option, value in given.items()}
    striker, struck = encounter.find(attacker), encounter.find(target)
    if striker is struck:
        raise InputError(f"{encounter.file}: {striker.name} can't be its own target. Name another.")
    for each in (striker, struck):
        check_in_the_fight(each.name, each.state)
    try:
        trial = engine.trial(encounter, striker, struck, weapon, situation)
        # A bare chooser takes no option, as `plain` doesn't.
        outcomes = explore(trial.run, [Chooser()] * len(encounter.everyone))
    except InputError as error:
        raise error.at(Place(encounter.file, combatant=striker.name)) from None
    found = odds_from(
        game.name, outcomes, striker.name, struck, trial.weapon, trial.arithmetic, trial.extras
    )
    return replace(found, warnings=list(encounter.warnings))


def check_in_the_fight(name: str, state: str) -> None:
    if state in (DEAD, GONE):
        raise InputError(f"{name} is {state}, so there are no odds to give. Name another.")


def value_for(option: Option, value: Any) -> Any:
    """An option that games read differently comes from the command line as text."""
    try:
        return option.kind(value) if option.kind is str or isinstance(value, str) else value
    except ValueError:
        raise InputError(f"{option.name} is {quoted(value)}. Give a whole number.") from None


def odds_from(
    game: str,
    outcomes: Mapping[Outcome, float],
    attacker: str,
    struck: Entrant,
    weapon: str,
    arithmetic: str,
    extras: Sequence[str],
) -> Odds:
    damage = spread((outcome.damage, chance) for outcome, chance in outcomes.items())
    return Odds(
        game=game,
        attacker=attacker,
        target=struck.name,
        weapon=weapon,
        arithmetic=arithmetic,
        hit=min(1.0, sum(chance for outcome, chance in outcomes.items() if outcome.hit)),
        damage=damage,
        fells=min(1.0, sum(p for o, p in outcomes.items() if o.fells or o.damage >= struck.health)),
        unresolved=max(0.0, 1 - sum(outcomes.values())),
        extras={
            key: spread((outcome.extras[place], chance) for outcome, chance in outcomes.items())
            for place, key in enumerate(extras)
        },
    )


def spread(chances: Iterable[tuple[int, float]]) -> dict[int, float]:
    summed: defaultdict[int, float] = defaultdict(float)
    for amount, chance in chances:
        summed[amount] += chance
    return dict(sorted(summed.items()))
