"""Makes an encounter ready for the computer to play."""

import secrets
from collections.abc import Callable, Collection, Mapping, Sequence

from fracas.analysis.running.batch import Job
from fracas.core.combat.combatant import UP
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.combat.tactics import Tactics, TacticsFactory
from fracas.core.errors import InputError, Place, Problem
from fracas.core.expert.tactics import tactics_in
from fracas.core.game.engine import engine_of
from fracas.core.text.names import look_up, spell

OneTactics = str | TacticsFactory
TacticsChoice = OneTactics | Mapping[str, OneTactics] | None
# Given a combatant and the name of its tactics, if they are the game's own.
PlayStyle = Callable[[Entrant, str | None], Entrant]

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


def next_seed(seed: int) -> int:
    """For fresh fights, to confirm what a search has found."""
    return seed + 1 if seed + 1 in SEEDS else 0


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
    built_in = tactics_in(encounter.game)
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
    names = {}
    for entrant, factory in zip(
        encounter.combatants, factories(encounter, choice, among), strict=True
    ):
        if not (name := built_in_name(encounter.game, entrant, factory)):
            raise InputError("a file can't hold tactics of your own. Leave out `out`.")
        names[entrant.name] = name
    return names


def built_in_name(game: str, entrant: Entrant, factory: TacticsFactory) -> str | None:
    built_in = tactics_in(game)
    return next((name for name in (entrant.tactics, *built_in) if built_in[name] is factory), None)


def restyled(job: Job, sides: Collection[str], style: PlayStyle) -> Job:
    """With those sides played another way, and so are any that they summon."""
    encounter, built_in = job.encounter, tactics_in(job.encounter.game)
    played, summoned = [], list[Entrant | None]()
    for each, factory in zip(encounter.combatants, job.tactics, strict=True):
        if each.side in sides:
            summoned += map(encounter.called, each.abilities.summons)
            each = style(each, built_in_name(encounter.game, each, factory))
            factory = built_in[each.tactics]
        played.append((each, factory))
    absent = [
        style(each, None) if any(each is one for one in summoned) else each
        for each in encounter.everyone
        if each.absent
    ]
    everyone = [*(each for each, _ in played), *absent]
    return Job(encounter.with_everyone(everyone), job.referee, [e for _, e in played], job.seed)


def factory_for(tactics: OneTactics, built_in: Mapping[str, TacticsFactory]) -> TacticsFactory:
    if isinstance(tactics, str):
        return look_up(tactics, built_in, "tactics")
    if not callable(tactics) or not isinstance(tactics(), Tactics):
        raise InputError(
            f"{tactics!r} doesn't make tactics. Give the class itself, not an instance of it, "
            "and base it on one of the game's, such as `Smart`."
        )
    return tactics
