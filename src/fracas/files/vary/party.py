"""One encounter's party, put into each of the others that it will meet that day."""

from dataclasses import replace

from fracas.core.combat.encounter import Encounter
from fracas.core.game.engine import engine_of
from fracas.core.text.names import fold
from fracas.files.load.entries import Entry
from fracas.files.load.gather import gather
from fracas.files.load.loader import build, recipe_of
from fracas.files.load.read import Readable, for_game, read_input


def party_names(encounter: Encounter) -> list[str]:
    """The names of the player characters, and of all others on their side."""
    side = encounter.party if encounter.combatants else ""
    return [each.name for each in encounter.everyone if each.player or each.side == side]


def with_party_of(first: Encounter, later: Encounter | Readable) -> Encounter:
    """A later fight, with the first one's party in place of its own."""
    recipe = (
        recipe_of(later) if isinstance(later, Encounter) else gather(read_input(later, first.game))
    )
    for_game(recipe.document, first.game)
    return build(replace(recipe, party=party_for(first, recipe.entries)))


def party_for(first: Encounter, later: list[Entry]) -> list[Entry]:
    """Surprise and starting conditions don't carry over, nor does absence for those in `later`."""
    situation = {"surprised", *engine_of(first.game).starting_conditions}
    sources, listed = recipe_of(first).sources, {fold(entry.name) for entry in later}
    entries = {id(sources[name]): sources[name] for name in party_names(first)}.values()
    return [
        e.without(situation | ({"absent"} if fold(e.name) in listed else set())) for e in entries
    ]
