"""Two menus that choose a key: whose it is, and which."""

from collections.abc import Callable

from fracas.analysis import value_text
from fracas.files.vary.keys import Keys
from fracas.web.builder.balance.menus import Figure, figures, subjects
from fracas.web.builder.widgets import menu, offer


class KeyPicker:
    """With `to_balance`, it offers only what `balance` can vary, and enemies come first."""

    def __init__(self, *, to_balance: bool, on_pick: Callable[[], None] = lambda: None) -> None:
        self.to_balance = to_balance
        self.on_pick = on_pick
        self.keys: Keys | None = None
        self.figures: dict[str, Figure] = {}
        self.who = menu("Whose", {}, with_input=True).on_value_change(self.list_figures)
        self.which = menu("What to vary", {}, with_input=True).on_value_change(self.picked)
        for each in (self.who, self.which):
            each.on("focus", js_handler="(event) => event.target.select?.()")

    @property
    def figure(self) -> Figure | None:
        return self.figures.get(self.which.value)

    def show(self, keys: Keys) -> None:
        self.keys = keys
        offer(self.who, subjects(keys, party_first=not self.to_balance))
        self.list_figures()

    def list_figures(self) -> None:
        if self.keys is None or self.who.value is None:
            return
        self.figures = {
            each.place.name: each
            for each in figures(self.keys, self.who.value)
            if each.can_be_balanced or not self.to_balance
        }
        offer(self.which, {name: with_value(each) for name, each in self.figures.items()})
        self.picked()

    def picked(self) -> None:
        hint = self.figure.place.field.help if self.figure else ""
        self.which.props["hint"] = hint.replace("`", "") or None
        self.on_pick()


def with_value(figure: Figure) -> str:
    is_brief = isinstance(figure.now, int | float | str) and figure.can_be_balanced
    return f"{figure.label} (now {value_text(figure.now)})" if is_brief else figure.label
