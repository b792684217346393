"""A form, drawn from a tree of fields, with each fault shown where it is."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any

from nicegui import ui

from fracas.core.errors import Problem
from fracas.core.text.names import fold
from fracas.files.edit.editable_table import EditableTable
from fracas.files.io.plain_data import Route, get, value_at
from fracas.files.schema.fields import Field, label_of
from fracas.web.builder.controls import ShowFault, as_text, control
from fracas.web.builder.widgets import group
from fracas.web.frame import button
from fracas.web.home.widgets import icon_button, notice
from fracas.web.wording import for_browser

HOLDERS = ("table", "list", "map")
MOST_UNFOLDED = 2  # A fold would take as much room as these.


def is_a_holder(field: Field) -> bool:
    """A list of mere words is typed in one box."""
    return field.kind in HOLDERS and not (field.is_words and field.each.kind == "text")


class FormView:
    def __init__(self, filling: EditableTable, on_change: Callable[[Route], object]) -> None:
        self.filling = filling
        self.on_change = on_change
        self.slots: dict[Route, ShowFault] = {}
        self.faults: Mapping[Route, Problem] = {}
        self.redraws: dict[Route, Callable[[], None]] = {}

    def draw(
        self,
        first: Sequence[str] = (),
        without: Collection[str] = (),
        folds: Mapping[str, Collection[str]] | None = None,
    ) -> None:
        """`folds` has the keys that are put away under each title until they have a value."""
        form = self.filling.form
        fields = [form[key] for key in first] + [f for f in form.fields if f.key not in first]
        fields = [each for each in fields if each.key not in without]
        spare = [each for each in fields if not each.first and each.key not in self.filling.values]
        apart = {
            title: [f for f in spare if f.key in keys] for title, keys in (folds or {}).items()
        }
        self.table(form, (), [f for f in fields if not any(f in e for e in apart.values())], first)
        for title, rest in apart.items():
            if rest:
                self.folded(rest, (), title)

    def catch_up(self) -> None:
        """With changes that were made elsewhere to its lists and tables."""
        for key in self.filling.reread():
            if redraw := self.redraws.get((key,)):
                redraw()

    def show_faults(self, faults: Mapping[Route, Problem]) -> None:
        """One whose own field isn't drawn is shown at the nearest that holds it."""
        self.faults = faults
        found: dict[Route, list[str]] = {route: [] for route in self.slots}
        for route, fault in faults.items():
            ends = range(len(route), -1, -1)
            end = next((end for end in ends if route[:end] in self.slots), None)
            if end is not None:
                keys = [label_of(step) for step in route[end:] if isinstance(step, str)]
                words = for_browser(fault)
                found[route[:end]].append(": ".join([*keys, words[:1].upper() + words[1:]]))
        for route, show in self.slots.items():
            show(" ".join(found[route]))

    def change(self, route: Route, value: Any) -> None:
        self.filling.set(route, value)
        self.on_change(route)

    def field(self, field: Field, route: Route, label: str) -> None:
        if not is_a_holder(field):
            inherited = self.inherited(route)
            value, change = self.filling.at(route), partial(self.change, route)
            self.slots[route] = control(field, label, value, inherited, change)
            return
        with group(label).classes("holder"):
            with ui.element().classes("caption"):
                ui.label(label).classes("name")
                ui.label(field.help.replace("`", "")).classes("muted small")
            if field.can_be_empty and len(route) == 1:
                self.none_at_all(field, label)
            box = ui.element().classes("contents")
            self.redraws[route] = partial(self.contents, field, route, label, box)
            self.redraws[route]()

    def none_at_all(self, field: Field, label: str) -> None:
        def tick(is_empty: bool) -> None:
            self.filling.set_empty(field.key, is_empty)
            self.redraws[(field.key,)]()
            self.on_change((field.key,))

        box = ui.checkbox(f"No {label.lower()} at all", value=self.filling.is_empty(field.key))
        box.props("dense").classes("tick").on_value_change(lambda event: tick(event.value))

    def inherited(self, route: Route) -> Any:
        """Only a key of the table, or of a table in it, falls back on what is inherited."""
        is_merged = len(route) <= 2 and all(isinstance(step, str) for step in route)
        return value_at(self.filling.inherited, route) if is_merged else None

    def contents(self, field: Field, route: Route, label: str, box: ui.element) -> None:
        def reshape(value: Any) -> None:
            self.change(route, value)
            self.contents(field, route, label, box)
            self.show_faults(self.faults)

        self.slots = {r: show for r, show in self.slots.items() if r[: len(route)] != route}
        with box.clear():
            if field.kind == "table":
                self.table(field, route, field.fields)
                return
            self.slots[route] = notice("error").set_text
            if field.kind == "list":
                self.items(field.each, route, label, reshape)
            elif not (field.can_be_empty and get(self.filling.own, field.key) == {}):
                self.entries(field, route, label, reshape)

    def table(
        self, table: Field, route: Route, fields: Sequence[Field], first: Sequence[str] = ()
    ) -> None:
        values = self.filling.at(route)
        values = values if isinstance(values, dict) else {}
        shown = [each for each in fields if each.first or each.key in first or each.key in values]
        if not shown or len(fields) - len(shown) <= MOST_UNFOLDED:
            shown += [each for each in fields if each not in shown]
        self.slots[route] = notice("error").set_text
        self.several(shown, route)
        for key in [key for key in values if key not in {each.key for each in table.fields}]:
            self.stray((*route, key))
        if rest := [each for each in fields if each not in shown]:
            self.folded(rest, route)

    def several(self, fields: Sequence[Field], route: Route) -> None:
        """Single values come before tables and lists, so that they can share rows."""
        with ui.element().classes("fields"):
            for field in sorted(
                fields, key=lambda f: (is_a_holder(f), f.is_long, f.kind == "bool")
            ):
                self.field(field, (*route, field.key), field.label)

    def folded(self, fields: Sequence[Field], route: Route, title: str = "More") -> None:
        def unfold() -> None:
            if not more.default_slot.children:
                with more:
                    self.several(fields, route)
                self.show_faults(self.faults)

        names = ", ".join(each.label for each in fields[:4]) + "…" * (len(fields) > 4)
        more: ui.expansion = ui.expansion(f"{title}: {names}", on_value_change=unfold)
        more.props("dense").classes("fold")

    def stray(self, route: Route) -> None:
        """A key that the form doesn't know. It is kept until the GM says otherwise."""

        def remove() -> None:
            del self.slots[route]
            line.delete()
            self.change(route, None)

        with ui.element().classes("line stray") as line:
            with ui.element().classes("grow"):
                ui.label(f"{route[-1]} = {as_text(self.filling.at(route))}")
                self.slots[route] = notice("error").set_text
            icon_button("close", f"Remove {route[-1]}", remove)

    def items(self, item: Field, route: Route, label: str, reshape: Callable[[Any], None]) -> None:
        items = self.filling.at(route) or []

        def remove(n: int) -> None:
            reshape([*items[:n], *items[n + 1 :]])

        def raise_one(n: int) -> None:
            reshape([*items[: n - 1], items[n], items[n - 1], *items[n + 1 :]])

        for n in range(len(items)):
            name = f"{label} {n + 1}"
            with ui.element().classes("item"):
                self.field(item, (*route, n), name)
                with ui.element().classes("tools"):
                    if n:
                        icon_button("arrow_upward", f"Move {name} up", partial(raise_one, n))
                    icon_button("close", f"Remove {name}", partial(remove, n))
        blank: Any = {} if item.kind == "table" else None
        button(f"Add to {label.lower()}", lambda: reshape([*items, blank]), icon="add")

    def entries(
        self, field: Field, route: Route, label: str, reshape: Callable[[Any], None]
    ) -> None:
        def now() -> dict[str, Any]:
            found = self.filling.at(route)
            return found if isinstance(found, dict) else {}

        def remove(key: str) -> None:
            reshape({each: value for each, value in now().items() if each != key})

        def add() -> None:
            if (key := " ".join(name.value.split())) and fold(key) not in map(fold, now()):
                reshape(now() | {key: {} if field.each.kind == "table" else 0})

        with ui.element().classes("fields narrow" if field.each.kind == "int" else "fields"):
            for key in field.choices:
                self.field(field.each, (*route, key), label_of(key))
        for key in [key for key in now() if key not in field.choices]:
            with ui.element().classes("item"):
                self.field(field.each, (*route, key), label_of(key))
                if self.inherited((*route, key)) is None:
                    icon_button("close", f"Remove {key}", partial(remove, key)).classes("tools")
        if not field.choices:
            with ui.element().classes("line"):
                name = ui.input(f"New in {label.lower()}").props("outlined dense").classes("grow")
                name.on("keydown.enter", add)
                button(f"Add to {label.lower()}", add, icon="add")
