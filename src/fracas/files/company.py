"""One encounter's party, put into each of the others that it will meet that day."""

from dataclasses import replace
from functools import partial

from fracas.core.encounter import Encounter
from fracas.core.engine import engine_of
from fracas.core.errors import InputError
from fracas.core.names import fold
from fracas.files.entries import Entry
from fracas.files.loader import Readable, opened, recipe_of


def company_of(encounter: Encounter) -> list[str]:
    """The names of the player characters, and of all others on their side."""
    side = encounter.party if encounter.combatants else ""
    return [each.name for each in encounter.everyone if each.player or each.side == side]


def with_company(first: Encounter, later: Encounter | Readable) -> Encounter:
    """A later fight, with the first one's party in place of its own."""
    source = later if isinstance(later, Encounter) else opened(later)
    if source.game != first.game:
        raise InputError(
            f'{source.file} is for "{source.game}", and {first.file} is for "{first.game}". '
            "Use files for the same game."
        )
    if isinstance(source, Encounter):
        recipe = recipe_of(source)
        return replace(recipe, party=party_for(first, recipe.entries)).encounter()
    return source.with_party(partial(party_for, first))


def party_for(first: Encounter, later: list[Entry]) -> list[Entry]:
    """Surprise in the morning says nothing of the afternoon, nor absence, if `later` lists them."""
    situation = {"surprised", *engine_of(first.game).starting_conditions}
    sources, listed = recipe_of(first).sources, {fold(entry.name) for entry in later}
    entries = {id(sources[name]): sources[name] for name in company_of(first)}.values()
    return [
        e.without(situation | ({"absent"} if fold(e.name) in listed else set())) for e in entries
    ]
