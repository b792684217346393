"""Fights of any size, of the ready characters against creatures from the bestiary."""

from itertools import cycle

import fracas
from fracas.table.table import Table

GRID = {"size": [16, 12], "walls": [[12, 3], [12, 4], [12, 5], [3, 9], [4, 9]]}


def crowd(path, game, count, has_map, seed=1):
    """A save that is under way, on a player character's turn. Gives that one's name."""
    heroes = [each.name for each in fracas.load(f"{game}-heroes").combatants][: min(4, count // 2)]
    bestiary = fracas.load(f"{game}-bestiary").combatants
    kinds = [each.name for each in bestiary if not each.abilities.summons][2:9]
    cast = [{"name": name, "from": f"{game}-heroes", "player": True} for name in heroes]
    for number, kind in zip(range(count - len(heroes)), cycle(kinds), strict=False):
        name = f"{kind} {number // len(kinds) + 1}"
        cast.append({"name": name, "kind": kind, "from": f"{game}-bestiary", "side": "foes"})
    written = {"game": game, "name": "The long hall", "combatants": cast}
    if has_map:
        squares = [[6, 2 * y + 2] for y in range(len(heroes))]
        squares += [[7 + 2 * (n // 9), 2 + n % 9] for n in range(count - len(heroes))]
        written |= {"grid": GRID}
        written["combatants"] = [e | {"at": at} for e, at in zip(cast, squares, strict=True)]
    with Table.create(fracas.load(written), path, seed=seed) as table:
        for line in f"initiative {heroes[0]} 99", "start":
            table.do(line)
        return table.view(log=False)["turn"]
