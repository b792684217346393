"""Where an entry stands once its count, its size or its arrival has been changed."""

from collections.abc import Mapping

from fracas.core.combat.encounter import MOST_COMBATANTS
from fracas.core.errors import InputError
from fracas.core.map.board import Board
from fracas.core.map.grid import Grid, space
from fracas.core.sheets.ability_forms import LARGEST_SPACE
from fracas.files.io.plain_data import Table, as_list
from fracas.files.load.entries import Entry
from fracas.files.schema.scenario_forms import is_a_mark
from fracas.files.vary.keys import Keys


def squares_for(keys: Keys, entry: Entry, changes: Mapping[str, Table]) -> Table:
    """Its new `at`, if it needs one. Any more of them stand as near to the first as they can."""
    grid, sources = keys.encounter.grid, keys.recipe.sources
    members = [each for each in keys.encounter.everyone if sources[each.name] is entry]
    mine, first = changes[entry.name], members[0]
    count, size = mine.get("count", len(members)), mine.get("squares", first.abilities.squares)
    is_wave = mine.get("arrives", first.arrives)
    if not (isinstance(count, int) and 0 < count <= MOST_COMBATANTS and is_a_size(size)):
        return {}  # The loader will say what is wrong.
    if grid is None:
        return {"at": None} if "count" in mine else {}
    stays = size == first.abilities.squares and not first.arrives
    written = as_list(entry.values["at"])
    is_one_square = not any(isinstance(each, list | tuple) for each in written)
    # The loader places a letter's left-overs, and a wave finds its own room.
    if any(map(is_a_mark, written)) and (stays or is_wave):
        return {"at": entry.values["at"]}
    if is_wave and is_one_square:
        return {"at": entry.values["at"]}
    squares = ([each.at for each in members] + [first.at] * count)[:count]
    if not is_wave:
        board = board_without(keys, grid, entry, changes)
        for place, wanted in enumerate(squares):
            is_kept = stays and place < len(members)
            square = wanted if is_kept else board.nearest_free(wanted, size)
            if square is None:
                raise InputError(f"the map has no room for {count:,} of {entry.name}. Try fewer.")
            board.fill(square, side=0, size=size)
            squares[place] = square
    return {"at": [*map(list, squares)] if count > 1 else list(squares[0])}


def board_without(keys: Keys, grid: Grid, entry: Entry, changes: Mapping[str, Table]) -> Board:
    """With everyone else on it, both where they stood and where they have been put since."""
    board, seen = Board(grid), set[str]()
    for each in keys.encounter.everyone:
        source = keys.recipe.sources[each.name]
        theirs = changes.get(source.name, {})
        if source is entry or theirs.get("arrives", each.arrives):
            continue
        at = as_list(theirs.get("at", [])) if source.name not in seen else []
        moved = [at] if at and isinstance(at[0], int) else [e for e in at if isinstance(e, list)]
        seen.add(source.name)
        size = theirs.get("squares", each.abilities.squares)
        for x, y in (each.at, *moved):
            for square in filter(grid.contains, space((x, y), size if is_a_size(size) else 1)):
                board.fill(square, side=0)
    return board


def is_a_size(size: object) -> bool:
    return isinstance(size, int) and 1 <= size <= LARGEST_SPACE
