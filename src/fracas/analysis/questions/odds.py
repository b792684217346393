"""The exact odds of one attack, or of a routine of them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from math import prod
from typing import Any

from fracas.analysis.questions.trials import arms_of, power_called, power_trial, quiet
from fracas.core.combat.combatant import DEAD, GONE
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.dice.chance import MOST_PATHS, explore, too_many
from fracas.core.dice.source import Chooser
from fracas.core.errors import IllegalAction, InputError, Place
from fracas.core.game.description import Option, find_game
from fracas.core.game.engine import engine_of
from fracas.core.game.unplayed import Unplayed, unplayed_of
from fracas.core.live.play import Outcome
from fracas.core.text.names import fold, look_up
from fracas.core.text.words import listed, quoted

NEGLIGIBLE = 1e-16  # A total that is less likely than this is dropped from a sum.
ASSUMED = (
    "Every attack is made, each with its own roll, on the target as it stands now. "
    "None changes the odds of the next, and no trait fires"
)

Spread = dict[int, float]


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
    routine: list["Odds"] = field(default_factory=list)  # Its attacks, if this is of a whole one.
    is_power: bool = False
    unplayed: Unplayed = field(default_factory=dict)  # The attacker's and the target's.
    # For adding attacks up: the part of `damage` with no other cause to fall, and its health.
    survived: Spread = field(default_factory=dict, repr=False)
    health: int = field(default=0, repr=False)

    @property
    def hits(self) -> Spread:
        """The chance of each number of hits."""
        return total_of([{0: 1 - each.hit, 1: each.hit} for each in self.routine or [self]])

    @property
    def mean_damage(self) -> float:
        return sum(amount * chance for amount, chance in self.damage.items())

    def to_dict(self) -> dict[str, Any]:
        """What `fracas odds --json` prints."""
        spreads = {"damage": self.damage, "hits": self.hits, **self.extras}
        unlisted = ("extras", "survived", "health")
        return {
            **{key: value for key, value in vars(self).items() if key not in unlisted},
            "routine": [each.to_dict() for each in self.routine],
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
    ground, power = quiet(encounter), power_called(striker, weapon or "")
    if power is not None and situation:
        raise InputError(f"{power.name} is a power, which takes no `{min(situation)}`. Drop that.")

    def odds_of(name: str | None) -> Odds:
        if power is None:
            trial = engine.trial(ground, striker, struck, name, situation)
        else:
            trial = power_trial(engine, ground, striker, struck, power)
        # A bare chooser takes no option, as `plain` doesn't.
        outcomes = explore(trial.run, [Chooser()] * len(encounter.everyone))
        return odds_from(
            game.name, outcomes, striker.name, struck, trial.weapon, trial.arithmetic, trial.extras
        )

    try:
        is_whole = not weapon and striker.abilities.routine
        found = routine_odds(striker, odds_of) if is_whole else odds_of(weapon)
    except InputError as error:
        raise error.at(Place(encounter.file, combatant=striker.name)) from None
    return replace(
        found,
        warnings=list(encounter.warnings),
        is_power=power is not None,
        unplayed=unplayed_of([striker, struck]),
    )


def routine_odds(attacker: Entrant, odds_of: Callable[[str], Odds]) -> Odds:
    """A whole routine, from the odds of each attack by name. One that is refused is left out."""
    names, known, refusals = usable(attacker), dict[str, Odds](), []
    for name in dict.fromkeys(names):
        try:
            known[name] = odds_of(name)
        except (InputError, IllegalAction) as error:
            refusals.append(error)
    if not known:
        raise refusals[0] if refusals else InputError("its routine has no use left. Name a weapon.")
    attacks = [known[name] for name in names if name in known]
    routine = attacker.abilities.routine
    missing = [name for name in dict.fromkeys(routine) if name not in known]
    remarks = [ASSUMED]
    remarks += [f"{listed(missing)} can't be used here"] * bool(missing)
    remarks += [f"{n} runs out" for n in known if names.count(n) < routine.count(n)]
    return replace(combined(attacks), arithmetic=". ".join(remarks))


def usable(attacker: Entrant) -> list[str]:
    """Its routine, less any attack that has run out by then."""
    arms, names = arms_of(attacker), list[str]()
    for name in attacker.abilities.routine:
        keys = arms.get(fold(name), {})
        made = keys.get("used", 0) + names.count(name)
        if "uses" not in keys or made < keys["uses"]:
            names.append(name)
    return names


def combined(attacks: list[Odds]) -> Odds:
    """The rolls are independent, so each total's distribution is a convolution."""
    first = attacks[0]
    survived = total_of([each.survived for each in attacks])
    survived = {amount: chance for amount, chance in survived.items() if amount < first.health}
    resolved = prod(1 - each.unresolved for each in attacks)
    can_fell = any(e.fells for e in attacks) or sum(max(e.damage) for e in attacks) >= first.health
    return replace(
        first,
        weapon=", ".join(each.weapon for each in attacks),
        hit=1 - prod(1 - each.hit for each in attacks),
        damage=total_of([each.damage for each in attacks]),
        fells=max(0.0, resolved - sum(survived.values())) * can_fell,
        unresolved=1 - resolved,
        extras={key: total_of([each.extras[key] for each in attacks]) for key in first.extras},
        routine=attacks,
        survived=survived,
    )


def total_of(spreads: list[Spread]) -> Spread:
    def plus(these: Spread, those: Spread) -> Spread:
        if len(these) * len(those) > MOST_PATHS:
            raise too_many(f"{MOST_PATHS:,} ways for the dice to fall")
        sums = spread((a + b, p * q) for a, p in these.items() for b, q in those.items())
        return {amount: chance for amount, chance in sums.items() if chance > NEGLIGIBLE}

    return reduce(plus, spreads, {0: 1.0})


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
        survived=spread((o.damage, chance) for o, chance in outcomes.items() if not o.fells),
        health=struck.health,
    )


def spread(chances: Iterable[tuple[int, float]]) -> dict[int, float]:
    summed: defaultdict[int, float] = defaultdict(float)
    for amount, chance in chances:
        summed[amount] += chance
    return dict(sorted(summed.items()))
