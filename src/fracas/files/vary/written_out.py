"""An encounter's combatants as entries that need no other file."""

from collections.abc import Mapping
from itertools import groupby

from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.game.engine import engine_of
from fracas.core.text.names import fold
from fracas.files.io.plain_data import Table
from fracas.files.load.loader import recipe_of

SITUATION = ("surprised", "hidden", "disguise", "absent")


def written_out(encounter: Encounter, tactics: Mapping[str, str]) -> list[Table]:
    """`tactics` replace those of the combatants that it names. A `count` stays one if it can."""
    sources, conditions = (
        recipe_of(encounter).sources,
        engine_of(encounter.game).starting_conditions,
    )

    def table_of(entrant: Entrant) -> Table:
        flags = {key: getattr(entrant, key) for key in SITUATION}
        flags |= {name: name in entrant.conditions for name in conditions}
        values = sources[entrant.name].values
        table = {k: v for k, v in values.items() if k not in ("from", "kind", "at", *flags)}
        table = {k: v for k, v in table.items() if k != "rank" or entrant.is_back}
        table |= {"side": entrant.side} | {key: flags[key] for key in flags if flags[key]}
        return table | ({"tactics": tactics[entrant.name]} if entrant.name in tactics else {})

    def entry_of(members: list[Entrant], table: Table) -> Table:
        if fold(members[0].kind) != fold(table["name"]):
            table |= {"kind": members[0].kind, "from": ""}
        if encounter.grid is not None and not members[0].absent:
            squares = [list(each.at) for each in members]
            table["at"] = squares if len(squares) > 1 else squares[0]
        return table

    entries = []
    for _, group in groupby(encounter.everyone, lambda each: id(sources[each.name])):
        members = list(group)
        tables = [table_of(each) for each in members]
        if all(table == tables[0] for table in tables):
            entries.append(entry_of(members, tables[0]))
        else:
            for each, table in zip(members, tables, strict=True):
                del table["count"]
                entries.append(entry_of([each], table | {"name": each.name}))
    return entries + replaced_players(encounter)


def replaced_players(encounter: Encounter) -> list[Table]:
    """They stay in the file as absent, since its other keys may name them."""
    recipe = recipe_of(encounter)
    taken = {fold(n) for name, e in recipe.sources.items() for n in (name, e.name, e.group)}
    return [
        entry.without({"from", "kind", "at"}).values | {"absent": True}
        for entry in recipe.entries
        if taken.isdisjoint(fold(each.name) for each in (entry, *entry.members()))
    ]
