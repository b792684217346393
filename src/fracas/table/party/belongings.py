"""What each of a party has, and handing it from one to another."""

from dataclasses import dataclass
from typing import Any

from fracas.core.errors import InputError
from fracas.core.live.between_fights import bare, without_attacks
from fracas.core.live.saving import Data, editable
from fracas.core.text.names import fold
from fracas.core.text.words import number
from fracas.files.io.plain_data import spelling
from fracas.files.schema.fields import fields_of
from fracas.table.party.changes import Route, opened, value_in, with_value
from fracas.table.party.party_file import PartyFile

COUNTERS = ("count", "uses", "used")


@dataclass(frozen=True)
class Thing:
    route: Route
    many: int
    keys: Data | None = None  # None for what is only counted, as coins are.
    counter: str = ""  # The key that says how many, if it can be split.
    is_money: bool = False

    def words(self) -> str:
        name = self.route[1]
        if self.is_money:
            return f"{number(self.many)} {name}"
        return name if self.many == 1 else f"{number(self.many)} × {name}"

    def with_many(self, many: int) -> Any:
        if self.keys is None or not many:
            return many or None
        if not self.counter:
            return self.keys
        keys = {key: value for key, value in self.keys.items() if key != self.counter}
        if self.counter == "uses":
            return {key: value for key, value in keys.items() if key != "used"} | {"uses": many}
        return keys | ({self.counter: many} if many > 1 else {})


def things_of(file: PartyFile, name: str) -> list[Thing]:
    """With none that is used up."""
    sheet, things = opened(file.form, file.sheet(name)), []
    for key, counter in file.form.belongings.items():
        for label, value in sheet[key].items():
            if not isinstance(value, dict):
                things.append(Thing((key, label), value, is_money=key in file.form.totals))
            elif "spells" in value:  # Its `uses` are its charges, which can't be shared out.
                things.append(Thing((key, label), 1, value))
            else:
                things.append(Thing((key, label), left_of(value, counter), value, counter))
    return [each for each in things if each.many > 0]


def left_of(keys: Data, counter: str) -> int:
    return int(keys.get(counter, 1) - (keys.get("used", 0) if counter == "uses" else 0))


def coins_of(file: PartyFile) -> list[Route]:
    fields = [fields_of(file.form)[key] for key in file.form.belongings]
    return [(field.key, coin) for field in fields for coin in reversed(field.choices)]


def finds_have_weight(file: PartyFile) -> bool:
    return fields_of(file.form)[next(iter(file.form.belongings))].each.kind == "table"


def found(file: PartyFile, name: str, many: int, weight: float = 0) -> Thing:
    """Coins, or else a thing of that name that no rule reads."""
    if not fold(name):
        raise InputError("Say what was found.")
    for route in coins_of(file):
        if fold(route[1]) == fold(name):
            return Thing(route, many, is_money=True)
    (key, counter), name = next(iter(file.form.belongings.items())), " ".join(name.split())
    keys = {"name": name} | ({"weight": weight} if weight else {})
    return Thing((key, name), many, keys if finds_have_weight(file) else None, counter)


def gaining(file: PartyFile, name: str, sheet: Data, thing: Thing, many: int) -> tuple[Route, Any]:
    """Where it goes on that one's sheet, and what is there then. Like things go together."""
    key, label = thing.route[0], thing.keys["name"] if thing.keys else thing.route[1]
    route = key, spelling(opened(file.form, sheet)[key], label)
    own = value_in(file.form, sheet, route)
    if own is None or thing.keys is None:
        return route, thing.with_many(many + (own or 0))
    alike = [
        {k: v for k, v in each.items() if k not in (*COUNTERS, "name")}
        for each in (own, thing.keys)
    ]
    left = left_of(own, thing.counter)
    if thing.counter and (alike[0] == alike[1] or left <= 0):
        return route, thing.with_many(many + max(0, left))
    if thing.counter == "uses" or not thing.counter:
        raise InputError(f"{name} has another {label} already. Rename one in {file.path.name}.")
    return (key, f"{label} (new)"), thing.with_many(many)


def handed(file: PartyFile, thing: Thing, many: int, giver: str, taker: str) -> PartyFile:
    """With no `giver` it was found or bought, and with no `taker` it is spent or left."""
    if giver == taker:
        raise InputError("Choose someone else to hand it to.")
    if not 1 <= many <= thing.many:
        raise InputError(f"Give a number from 1 to {number(thing.many)}.")
    sheets, form = {}, file.form
    if giver:
        sheet = with_value(form, file.sheet(giver), thing.route, thing.with_many(thing.many - many))
        sheets[giver] = sheet if many < thing.many else without(sheet, thing)
    if taker:
        sheet = file.sheet(taker)
        sheets[taker] = with_value(form, sheet, *gaining(file, taker, sheet, thing, many))
    return file.changed(sheets)


def without(sheet: Data, thing: Thing) -> Data:
    """Nothing may go on naming a weapon that has gone, such as the one for the off hand."""
    name = thing.keys["name"] if thing.keys else ""
    if thing.route[0] != "weapons" or any(e["name"] == name for e in sheet.get("weapons", ())):
        return sheet
    kept = {key: value for key, value in sheet.items() if value != name}
    return without_attacks(editable(kept), {bare(name)})
