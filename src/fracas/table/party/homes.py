"""Which file each of a party is settled into."""

from pathlib import Path

from fracas.core.combat.encounter import Encounter
from fracas.core.game.engine import engine_of
from fracas.files import Entry, recipe_of
from fracas.files.io.confinement import EXAMPLES
from fracas.files.io.finding import is_roster
from fracas.table.storage.save import looks_like_a_save


def homes_of(encounter: Encounter, names: list[str]) -> dict[str, Path]:
    """The innermost file that holds the party together, unless one further out amends the sheet."""
    chains = {name: chain for name in names if (chain := own_files(encounter, name))}
    players = [chains[e.name] for e in encounter.everyone if e.player and e.name in chains]
    sheet_keys = {"health", *engine_of(encounter.game).sheet_form.model_fields}
    homes = {}
    for name, chain in chains.items():
        fellows = [each for each in players if each[-1] == chain[-1]]
        whole = next(path for path in chain if all(path in each for each in fellows))
        amendments = recipe_of(encounter).sources[name].amendments
        amending = {e.home[0].path for e in amendments if not sheet_keys.isdisjoint(e.values)}
        homes[name] = [path for path in chain if path == whole or path in amending][-1]
    return homes


def own_files(encounter: Encounter, name: str) -> list[Path]:
    """The party's files that one comes by way of and that we may write to, from the innermost."""
    recipe = recipe_of(encounter)
    entry = recipe.sources[name]
    outer = [path for path in entry.files if path not in recipe.fight_files]
    if recipe.party_path is not None and any(entry is each for each in recipe.party or ()):
        outer.append(recipe.party_path)
    return [
        path
        for path in (first_written_in(entry), *outer)
        if path.is_file()
        and not (path.parent == EXAMPLES or is_roster(path) or looks_like_a_save(path))
    ]


def first_written_in(entry: Entry) -> Path:
    return (entry.original or entry).home[0].path
