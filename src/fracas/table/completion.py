"""What could come next on a line."""

from fracas.core.errors import InputError
from fracas.core.live.actions import Kind
from fracas.table.commands import perform
from fracas.table.table import Table


def candidates(table: Table, line: str) -> list[str]:
    prompt = table.prompt()
    with table.journal.reading():
        stage = table.journal.stage()
    known, options = perform.actions(stage.live), prompt.options if prompt else []
    first, space, _ = line.lstrip().removeprefix("force ").partition(" ")
    if not space:
        return [*options, *known, *perform.OWN]
    try:
        name = perform.command_named(stage.live, first)
    except InputError:
        return options
    if name in ("answer", "help"):
        return options if name == "answer" else [*known, *perform.OWN]
    slots = known.get(name, known["attack"]).slots
    found = [choice for slot in slots for choice in slot.choices(stage.fight.acting)]
    found += [slot.keyword for slot in slots if slot.keyword]
    if name == "add":
        found += [each.entrant.kind for each in stage.fight.combatants]
    if any(slot.kind in (Kind.COMBATANT, Kind.COMBATANTS) for slot in slots):
        found += [each.name for each in (stage.fight.order if name == "present" else stage.present)]
    if any(slot.kind is Kind.COMBATANTS for slot in slots):
        found += [*stage.fight.encounter.sides, "all"]
    return list(dict.fromkeys(found))


def completions(table: Table, line: str) -> list[tuple[str, int]]:
    """Each with how many characters at the end of the line it replaces. A name may have spaces."""
    starts = [0] * (" " not in line.strip() and not line.endswith(" "))
    starts += [place + 1 for place, character in enumerate(line) if character in " ,"]
    known = candidates(table, line)
    for start in starts:
        typed = line[start:].casefold()
        if found := [
            (each, len(line) - start) for each in known if each.casefold().startswith(typed)
        ]:
            return found
    return []
