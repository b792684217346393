"""The GM's reinforcements."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count as numbers_from

from fracas.core.combat.combatant import UP, Combatant
from fracas.core.combat.conditions import HIDDEN, Affliction
from fracas.core.combat.encounter import HERE, MOST_COMBATANTS, Entrant, stem_of
from fracas.core.errors import InputError
from fracas.core.live.actions import Kind, Slot
from fracas.core.map.grid import Square
from fracas.core.sheets.forms import read_name
from fracas.core.text.names import abbreviated, fold
from fracas.core.text.words import listed
from fracas.files import load_encounter, warnings_about
from fracas.table.commands.edits import has_ranks
from fracas.table.commands.ground import check_square
from fracas.table.commands.lineup import side_called, side_here, sides_of, take_places
from fracas.table.commands.verb import Verb
from fracas.table.state.snapshot import newcomer_state
from fracas.table.state.working_copy import WorkingCopy

COUNTED = (
    re.compile(r"(?P<what>.+?)(?: [x*]| ?×) ?(?P<count>[0-9]{1,9})", re.IGNORECASE),
    re.compile(r"(?P<count>[0-9]{1,9})(?: ?[x×*])? (?P<what>.+)", re.IGNORECASE),
)


def add(
    work: WorkingCopy,
    what: str,
    times: int = 1,
    side: str = "",
    square: Square | None = None,
    conditions: str = "",
    disguise: str = "",
    hidden: bool = False,
) -> None:
    what, each_time = how_many(work, what)
    if (count := each_time * times) < 1:
        raise InputError("that is no one. Give 1 or more.")
    model, *summoned = from_a_file(work, what) if ":" in what else [from_this_fight(work, what)]
    if len(work.fight.combatants) + count + len(summoned) > MOST_COMBATANTS:
        raise InputError(f"that would pass the limit of {MOST_COMBATANTS:,} combatants.")
    side = side_called(work, side) if side else usual_side(work, model)
    has_cover = hidden and HIDDEN in work.setup.engine.starting_conditions
    disguise = read_name(disguise.removeprefix("as ")) if disguise else ""
    has_leader = any(each.goes_by(model.flees_without) for each in work.fight.combatants)
    model = replace(
        model,
        side=side,
        state=UP,
        surprised=False,
        conditions=[HIDDEN] * has_cover,
        afflictions=afflictions_in(work, conditions) if conditions else model.afflictions,
        hidden=not has_cover and (hidden or model.hidden or HIDDEN in model.conditions),
        absent=False,
        arrives=HERE,
        flees_without=model.flees_without * has_leader,
        is_back=model.is_back and has_ranks(work),
    )
    names, squares = next_names(work, model.name, count), squares_for(work, model, square)
    aliases = [f"{disguise} {n + 1}" if disguise and count > 1 else disguise for n in range(count)]
    entrants = [
        replace(model, name=next(names), at=next(squares), disguise=alias or model.disguise)
        for alias in aliases
    ]
    others = len(work.seats)
    enter(work, entrants + [replace(each, side=side, at=entrants[0].at) for each in summoned])
    newcomers = work.fight.combatants[others : others + count]
    blend_in(work, newcomers, work.fight.combatants[:others])
    for each in newcomers:
        work.tell(each, "joins the fight" + ", hidden" * work.is_hidden(each))
        work.tell(each, f"is on the side of {side}", secret=True)
    take_places(work, newcomers)


def how_many(work: WorkingCopy, what: str) -> tuple[str, int]:
    """`Orc x3` or `3 Orcs`, unless that is someone's name."""
    everyone = [each.entrant for each in work.fight.combatants]
    known = {fold(name) for each in everyone for name in (each.name, each.stem, each.kind)}
    found = next(filter(None, (pattern.fullmatch(what) for pattern in COUNTED)), None)
    if found is None or fold(what) in known:
        return what, 1
    what = found["what"]
    is_plural = fold(what) not in known and fold(what).removesuffix("s") in known
    return what[:-1] if is_plural else what, int(found["count"])


def from_this_fight(work: WorkingCopy, what: str) -> Entrant:
    models = {}
    for each in reversed(work.fight.combatants):
        models[each.entrant.kind] = models[each.entrant.stem] = each
    exact = [each for each in work.fight.combatants if fold(each.name) == fold(what)]
    name = exact[0].name if exact else abbreviated(what, models, "kind in this fight")
    model = exact[0] if exact else models[name]
    seat = work.seat(model)
    as_it_came = replace(
        model.entrant,
        name=name,
        side=seat.first_side or model.entrant.side,
        afflictions=list(map(work.live.rulings.affliction, seat.first_conditions)),
    )
    return work.setup.whole(as_it_came, work.setup.sheet(seat.first_sheet)[1])


def from_a_file(work: WorkingCopy, what: str) -> list[Entrant]:
    """After it come those that it summons and this fight lacks, who are to be absent."""
    file, _, name = what.rpartition(":")
    other = load_encounter(file.strip())
    if other.game != work.setup.game:
        raise InputError(f'{other.file} is for "{other.game}". Use a file for this game.')
    model = other.find(name)
    work.warn(warnings_about(other, model.name))
    lacking = (e for e in model.abilities.summons if work.fight.encounter.called(e) is None)
    kinds = {each.name: each for each in map(other.called, lacking) if each}
    summoned = [replace(e, absent=True) for e in kinds.values() if e.stem != model.stem]
    return [work.setup.whole(each, each.written) for each in (model, *summoned)]


def usual_side(work: WorkingCopy, model: Entrant) -> str:
    """Its own. One from a file whose side isn't here joins the players, or else their enemies."""
    if side := side_here(work, model.side):
        return side
    sides = [s for s in sides_of(work) if (s == work.fight.encounter.party) == model.player]
    if len(sides) > 1:
        choices = listed([f"`side {side}`" for side in sides], "or")
        raise InputError(f"{model.name} could be on more than one side. End with {choices}.")
    return sides[0] if sides else model.side


def afflictions_in(work: WorkingCopy, text: str) -> list[Affliction]:
    names = filter(None, map(str.strip, re.split(r",|\band\b", text)))
    return [work.live.rulings.affliction(each) for each in names if fold(each) != "none"]


def next_names(work: WorkingCopy, name: str, count: int) -> Iterator[str]:
    taken, stem = {fold(each.name) for each in work.fight.combatants}, stem_of(name)
    if count == 1 and taken.isdisjoint({fold(stem), fold(f"{stem} 1")}):
        yield stem
    for number in numbers_from(2 if fold(stem) in taken else 1):
        if fold(f"{stem} {number}") not in taken:
            yield f"{stem} {number}"


def squares_for(work: WorkingCopy, model: Entrant, square: Square | None) -> Iterator[Square]:
    """The one given and those around it, or else the nearest to its side."""
    fight, size = work.fight, model.abilities.squares
    if square is not None:
        check_square(work, square, size)
    friends = [each.at for each in work.present if each.entrant.side == model.side]
    across = fight.encounter.scenario.distance * (model.side != fight.encounter.party)
    near = square or (friends[-1] if friends else (across, 0))
    while (free := fight.room_near(near, model)) is not None:
        if fight.board is not None:
            fight.board.fill(free, side=0, size=size)
        yield free
    raise InputError("the map has no room for that. Add fewer, or say where with `at X Y`.")


def enter(work: WorkingCopy, entrants: list[Entrant]) -> None:
    book_dice = all(seat.book_dice for seat in work.seats)
    with work.editing() as state:
        for each in entrants:
            record = newcomer_state(
                each, work.setup.keep_sheet(each.sheet, each.written), book_dice
            )
            record["seat"]["missed_the_start"] = True
            state["order"].append(len(state["combatants"]))
            state["combatants"].append(record)


def blend_in(work: WorkingCopy, newcomers: list[Combatant], others: list[Combatant]) -> None:
    """They are played as their side is, and give away no kind that is hidden or disguised."""
    entrant = newcomers[0].entrant
    alike = [work.seat(each) for each in others if each.entrant.side == entrant.side]
    habits = ("computer", "real_dice", "book_dice") if alike else ()
    usual = {habit: all(getattr(seat, habit) for seat in alike) for habit in habits}
    kin = [each for each in others if each.entrant.kind == entrant.kind]
    is_secret = any(work.is_hidden(each) or work.seat(each).disguise for each in kin)
    for each in newcomers:
        seat = work.seat(each)
        vars(seat).update(usual)
        seat.hidden |= is_secret and not each.has(HIDDEN) and not seat.disguise


VERBS = (
    Verb(
        "add",
        "Reinforcements: one more like someone here, or FILE:NAME. `Orc x3` is three.",
        add,
        (
            Slot("what", Kind.PHRASE),
            Slot("times", Kind.NUMBER, "times"),
            Slot("side", Kind.PHRASE, "side"),
            Slot("square", Kind.SQUARE, "at"),
            Slot("conditions", Kind.PHRASE, "conditions"),
            Slot("disguise", Kind.PHRASE, "disguise", label="NAME"),
            Slot("hidden", Kind.FLAG, "hidden"),
        ),
    ),
)
