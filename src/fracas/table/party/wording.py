"""Changes to a party, in words."""

import re
from typing import Any

from fracas.core.combat.combatant import UP, Combatant
from fracas.core.text.page import Page, TextTable
from fracas.core.text.words import listed, number
from fracas.table.party.changes import Change, is_a_total
from fracas.table.party.party_file import PartyFile
from fracas.table.party.recovery import Offer
from fracas.table.party.settlement import Settlement
from fracas.table.state.sight import Sight
from fracas.table.views.summary import sheet_of


def what(change: Change) -> str:
    """Such as "purse: gp", or "items: Potion: used"."""
    key, *rest = change.route
    return ": ".join((key_words(key), *rest))


def key_words(key: str) -> str:
    return re.sub(r"\b(xp|hp|fort|vit|spm)\b", lambda word: word[0].upper(), key.replace("_", " "))


def filled_in(file: PartyFile, change: Change, value: Any) -> Any:
    """With what a sheet means by leaving it out, where that is a number or a truth."""
    if value is not None:
        return value
    if change.route == ("health",):
        return file.one(change.who).entrant.full_health
    if any(isinstance(each, dict) for each in (change.was, change.new)):
        return None
    if is_a_total(file.form, change.route):
        return 0
    if change.route[-1] == "count":
        return 1
    return file.form.model_fields[change.route[0]].default if len(change.route) == 1 else None


def shown(file: PartyFile, change: Change, value: Any) -> str:
    match filled_in(file, change, value):
        case None | []:
            return "full" if change.route[0].startswith("current_") else "none"
        case bool(truth):
            return "yes" if truth else "no"
        case int(figure) | float(figure):
            return number(figure)
        case dict(thing):
            return "has it" if "name" in thing else ", ".join(f"{n} {k}" for k, n in thing.items())
        case list(things):
            return ", ".join(e["name"] if isinstance(e, dict) else str(e) for e in things)
    return str(value)


def titled(file: PartyFile, name: str) -> str:
    """With its state, unless it is up."""
    state = file.one(name).entrant.state
    return name if state == UP else f"{name} ({state})"


def clash_of(file: PartyFile, change: Change) -> str:
    if change.fault:
        return f"The file has no room for this. {change.fault}"
    began, was = shown(file, change, change.began), shown(file, change, change.was)
    return f"The file has changed this too, from {began} to {was}."


def title_of(settlement: Settlement) -> str:
    name = settlement.work.setup.name
    if settlement.parts:
        files = listed([part.file.path.name for part in settlement.parts])
        return (
            f"Take {name} back out of {files}"
            if settlement.is_an_undo
            else f"Settle {name} into {files}"
        )
    if settlement.is_an_undo:
        return f"{name} isn't settled, so there is nothing to take back"
    return f"{name} is settled in {listed([each.name for each in settlement.settled_in])}"


def settlement_page(settlement: Settlement) -> Page:
    rows, listing = [], []
    for part in settlement.parts:
        file, result = part.file, part.result()
        for each in part.changes:
            note = {None: clash_of(file, each), False: "Left as it is.", True: ""}[each.is_taken]
            values = [shown(file, each, value) for value in (each.was, each.new)]
            rows.append((titled(result, each.who), ".".join(each.route), *values, note))
            was, new = (filled_in(file, each, value) for value in (each.was, each.new))
            listing.append({"key": each.key, "before": was, "after": new, "taken": each.is_taken})
    columns = ("Who", "Key", "Before", "After", "")[: 4 + any(row[4] for row in rows)]
    table = TextTable(columns, [row[: len(columns)] for row in rows], figures=(2, 3))
    blocks = [table if rows else "No one's sheet changes." * bool(settlement.parts)]
    data = {
        "files": [str(part.file.path) for part in settlement.parts],
        "settled_in": [str(each) for each in settlement.settled_in],
        "changes": listing,
        "notes": settlement.notes,
    }
    return Page(title_of(settlement), [*blocks, *settlement.notes], data)


def offer_page(file: PartyFile, offer: Offer) -> Page:
    rows = [
        (titled(offer.result, e.who), what(e), shown(file, e, e.was), shown(file, e, e.new))
        for e in offer.changes
    ]
    table = TextTable(("Who", "What", "Before", "After"), rows, figures=(2, 3))
    story = "\n".join(line.strip("\n") for line in offer.story)
    return Page(offer.title, [table, story] if rows else ["It changes no one's sheet."], {})


def own_sheet_page(file: PartyFile, one: Combatant) -> Page:
    """As its own player may see it."""
    return sheet_of(Sight(file.work, one.entrant.side), one)
