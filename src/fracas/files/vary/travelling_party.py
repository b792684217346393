"""The party of one encounter, taken on into others."""

from collections.abc import Collection
from dataclasses import replace

from fracas.core.combat.encounter import Encounter
from fracas.core.game.amendment import Amendment
from fracas.core.game.engine import engine_of
from fracas.core.sheets.values import read_whole
from fracas.core.text.names import fold
from fracas.files.io.plain_data import Table
from fracas.files.load.entries import Entry
from fracas.files.load.gather import gather
from fracas.files.load.loader import build, recipe_of
from fracas.files.load.read import Readable, for_game, read_input
from fracas.files.schema.faults import Faults
from fracas.files.schema.forms import forms_of


def party_names(encounter: Encounter) -> list[str]:
    """The player characters, and those from their own file. With none, it is the first side."""
    if not any(each.player for each in encounter.everyone):
        side = encounter.party if encounter.combatants else ""
        return [each.name for each in encounter.everyone if each.side == side]
    recipe = recipe_of(encounter)
    players = [entry for entry in recipe.entries if entry.values.get("player") is True]
    own_files = {file for entry in players for file in entry.files} - recipe.fight_files
    sides = {each.side for each in encounter.everyone if each.player}
    return [
        each.name
        for each in encounter.everyone
        if each.player
        or (each.side in sides and not own_files.isdisjoint(recipe.sources[each.name].files))
    ]


def with_party_of(
    first: Encounter, later: Encounter | Readable, changes: Table | None = None
) -> Encounter:
    """A later fight, with the first one's party in place of its own. `changes` are `build`'s."""
    recipe = (
        recipe_of(later) if isinstance(later, Encounter) else gather(read_input(later, first.game))
    )
    for_game(recipe.document, first.game)
    party = party_for(first, recipe.entries)
    return build(replace(recipe, party=party, party_is_amended=False), changes)


def situation_keys(game: str) -> set[str]:
    """Those that say how someone comes to one fight, and go no further."""
    arrival = {"surprised", "hidden", "disguise", "arrives", "conditions", "flees_without"}
    return {*arrival, *engine_of(game).starting_conditions}


def party_for(first: Encounter, later: list[Entry]) -> list[Entry]:
    """What the first fight made of them doesn't carry over, nor absence for those in `later`."""
    situation = situation_keys(first.game)
    recipe, listed = recipe_of(first), {fold(entry.name) for entry in later}
    entries = {id(recipe.sources[name]): recipe.sources[name] for name in party_names(first)}
    party = [entry.unamended(recipe.fight_files) for entry in entries.values()]
    return [e.without(situation | ({"absent"} if fold(e.name) in listed else set())) for e in party]


def own_part(encounter: Encounter, name: str) -> Table:
    """The rank that one takes to any fight, and whether it subdues, but not as this one amends."""
    recipe = recipe_of(encounter)
    own = recipe.sources[name].unamended(recipe.fight_files).values
    return {key: own[key] for key in ("rank", "subdues") if key in own}


def amendments_in(encounter: Encounter, party: Collection[str]) -> dict[str, Amendment]:
    """What the fight's own files change on the sheet of each of the party, by name."""
    recipe, forms, faults = recipe_of(encounter), forms_of(encounter.game), Faults()
    keys, found = {"health", *forms.engine.sheet_form.model_fields}, {}
    for entrant in encounter.everyone:
        entry = recipe.sources[entrant.name]
        amendment = entry.amendment(recipe.fight_files) if entrant.name in party else None
        if amendment is None or keys.isdisjoint(amendment.values):
            continue
        own = entry.unamended(recipe.fight_files)
        if form := faults.validate(forms.combatant, own.values, own.place):
            changes = {k: v for k, v in entrant.written.items() if k in amendment.values}
            if "health" in amendment.values:
                changes["health"] = read_whole(amendment.values["health"])
            with faults.catching(own.place()):
                full = forms.engine.tally(form, encounter.house).full_health
                found[entrant.name] = Amendment(form.as_written(keys), changes, full)
    faults.raise_any()
    return found
