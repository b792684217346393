"""Makes an encounter ready for the computer to play."""

import secrets
from collections.abc import Mapping, Sequence

from fracas.analysis.running.batch import Job
from fracas.core.combat.combatant import UP
from fracas.core.combat.encounter import Encounter
from fracas.core.combat.tactics import Tactics, TacticsFactory
from fracas.core.errors import InputError, Place, Problem
from fracas.core.game.engine import engine_of
from fracas.core.text.names import look_up, spell

OneTactics = str | TacticsFactory
TacticsChoice = OneTactics | Mapping[str, OneTactics] | None

SEEDS = range(-(2**63), 2**64)


def prepare(
    encounter: Encounter, seed: int | None, tactics: TacticsChoice, among: Sequence[Encounter] = ()
) -> Job:
    """The `tactics` may also name those who are only in the encounters that it is `among`."""
    check_sides(encounter)
    seed = seed_or_new(seed)
    engine = engine_of(encounter.game)
    chosen = factories(encounter, tactics, among)
    # A copy has no recipe, which workers have no use for.
    return Job(encounter.with_everyone(encounter.everyone), engine.referee, chosen, seed)


def side_in(encounter: Encounter, side: str | None) -> str:
    check_sides(encounter)
    return encounter.party if side is None else spell(side, encounter.sides, "side")


def seed_or_new(seed: int | None) -> int:
    if seed is None:
        return secrets.randbelow(100_000)  # Short enough to type again.
    check_range("seed", seed, SEEDS.start, SEEDS.stop - 1)
    return seed


def check_range(name: str, value: object, least: int, most: int) -> None:
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        raise InputError(f"{name} is {value!r}. Give a whole number from {least:,} to {most:,}.")


def check_share(name: str, value: object, least: float, most: float, example: str) -> None:
    if not isinstance(value, int | float) or not least <= value <= most:
        low, high = (f"{end:f}".rstrip("0") for end in (least, most))
        raise InputError(
            f"{name} is {value!r}. Give a number from {low} to {high}, such as {example}."
        )


def check_sides(encounter: Encounter) -> None:
    sides = list(dict.fromkeys(each.side for each in encounter.combatants if each.state == UP))
    if len(sides) < 2:
        found = f'only "{sides[0]}" has' if sides else "none has"
        cause = f"a fight needs two sides, and {found} anyone up."
        fix = "Give some combatants another `side`, or add some."
        raise InputError(Problem(cause, fix).at(Place(encounter.file)))


def factories(
    encounter: Encounter, choice: TacticsChoice, among: Sequence[Encounter]
) -> list[TacticsFactory]:
    """A choice for a combatant beats one for its kind, which beats one for its side."""
    built_in = engine_of(encounter.game).tactics
    entrants = encounter.combatants
    if choice is not None and not isinstance(choice, Mapping):
        return [factory_for(choice, built_in)] * len(entrants)
    everyone = [each for fight in (encounter, *among) for each in fight.everyone]
    names = {name: name for each in everyone for name in (each.side, each.kind, each.name)}
    chosen = {
        look_up(name, names, "side or combatant"): factory_for(tactics, built_in)
        for name, tactics in (choice or {}).items()
    }
    return [
        chosen.get(e.name) or chosen.get(e.kind) or chosen.get(e.side) or built_in[e.tactics]
        for e in entrants
    ]


def tactics_names(
    encounter: Encounter, choice: TacticsChoice, among: Sequence[Encounter] = ()
) -> dict[str, str]:
    """For each combatant, as a file would give them."""
    built_in = engine_of(encounter.game).tactics
    names = {}
    for entrant, factory in zip(
        encounter.combatants, factories(encounter, choice, among), strict=True
    ):
        fitting = [name for name in (entrant.tactics, *built_in) if built_in[name] is factory]
        if not fitting:
            raise InputError("a file can't hold tactics of your own. Leave out `out`.")
        names[entrant.name] = fitting[0]
    return names


def factory_for(tactics: OneTactics, built_in: Mapping[str, TacticsFactory]) -> TacticsFactory:
    if isinstance(tactics, str):
        return look_up(tactics, built_in, "tactics")
    if not callable(tactics) or not isinstance(tactics(), Tactics):
        raise InputError(
            f"{tactics!r} doesn't make tactics. Give the class itself, not an instance of it, "
            "and base it on one of the game's, such as `Smart`."
        )
    return tactics
