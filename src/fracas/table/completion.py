"""What could come next on a line."""

from fracas.core.errors import InputError
from fracas.core.live.actions import Kind, open_actions
from fracas.core.text.names import PLAIN
from fracas.table.commands.catalog import OWN, actions, command_named
from fracas.table.commands.verb import Verb, nameable
from fracas.table.table import Table


def candidates(table: Table, line: str) -> list[str]:
    """Of the game's actions, only what is open, unless the line forces it."""
    prompt, work = table.prompt(), table.working_copy()
    known, options = actions(work.live), prompt.options if prompt else []
    first, space, _ = line.lstrip().removeprefix("force ").partition(" ")
    is_bound = work.under_way and not prompt and not line.lstrip().startswith("force ")
    ways = open_actions(work.live.actions if is_bound else (), work.fight, work.fight.acting)
    if not space:
        closed = {each.name for each in work.live.actions if is_bound} - set(ways)
        return [*options, *(name for name in known if name not in closed), *OWN]
    try:
        name = command_named(work.live, first)
    except InputError:
        return options
    if name in ("answer", "help"):
        return options if name == "answer" else [*known, *OWN]
    action = known.get(name, known["attack"])
    found = [each.entrant.kind for each in work.fight.combatants if name == "add"]
    for slot in action.slots:
        allowed = ways[name].values(slot.name) if name in ways and slot.kind != Kind.SQUARE else []
        if allowed:
            found += [str(getattr(each, "name", each)) for each in allowed]
        elif slot.kind in (Kind.COMBATANT, Kind.COMBATANTS):
            found += nameable(work, action)
        elif isinstance(action, Verb) and slot.values is not None:
            found += map(str, slot.values(work.fight, work.fight.acting))
        else:
            found += slot.choices(work.fight.acting)
        found += [*work.fight.encounter.sides, "all"] * (slot.kind is Kind.COMBATANTS)
    return list(dict.fromkeys([*found, *(slot.keyword for slot in action.slots if slot.keyword)]))


def completions(table: Table, line: str) -> list[tuple[str, int]]:
    """Each with how many characters at the end of the line it replaces. A name may have spaces."""
    starts = [0] * (" " not in line.strip() and not line.endswith(" "))
    starts += [place + 1 for place, character in enumerate(line) if character in " ,"]
    known = candidates(table, line)
    for start in starts:
        typed = line[start:].translate(PLAIN).casefold()
        if found := [
            (each, len(line) - start)
            for each in known
            if each.translate(PLAIN).casefold().startswith(typed)
        ]:
            return found
    return []
