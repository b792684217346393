"""The small forms that the party's pages share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from nicegui import ui

from fracas.core.errors import InputError
from fracas.core.text.words import listed
from fracas.table.party.belongings import Thing, coins_of, finds_have_weight, found
from fracas.table.party.party_file import PartyFile
from fracas.web.frame import button, showing_errors, text


@contextmanager
def asking(title: str, yes: str, act: Callable[[], None]) -> Iterator[None]:
    """The block makes its fields. A refusal is shown beneath them, and they stay as typed."""

    def confirmed() -> None:
        if dialog.value:  # Once, for a double click.
            with showing_errors(refusal.set_text):
                act()
                dialog.close()

    # Outside the cards, which are drawn afresh at each change.
    with ui.context.client.content:
        dialog: ui.dialog = ui.dialog(value=True).props("no-backdrop-dismiss")
    dialog.props["aria-label"] = title
    dialog.on("hide", dialog.delete)
    with dialog, ui.element().classes("card stack builder party"):
        text("h2", title)
        yield
        refusal = ui.label().classes("error refusal").props("role=alert")
        with ui.element().classes("line"):
            button(yes, confirmed, main=True)
            button("Cancel", dialog.close)


def number_field(label: str, value: float) -> ui.number:
    return ui.number(label, value=value).props("outlined dense")


def whole(field: ui.number) -> int:
    if field.value is None or field.value % 1 != 0 or field.value < 1:
        raise InputError("Give a whole number, from 1 up, for how many.")
    return int(field.value)


def ask_what_was_found(file: PartyFile, who: str, add: Callable[[Thing], None]) -> None:
    def act() -> None:
        add(found(file, name.value or "", whole(many), (weight and weight.value) or 0))

    coins = [coin for _, coin in coins_of(file)]
    with asking(f"Something for {who}", "Add it", act):
        name = ui.input("What").props("outlined dense autofocus")
        if coins:
            ui.label(f"A thing's name, or {listed(coins, 'or')}.").classes("muted small")
        many = number_field("How many", 1)
        weight = number_field("Pounds each", 0) if finds_have_weight(file) else None
