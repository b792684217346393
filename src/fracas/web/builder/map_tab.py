"""The builder's map tab."""

from collections.abc import Callable, Mapping
from functools import partial

from nicegui import events, ui

from fracas.core.errors import Problem
from fracas.core.game.engine import engine_of
from fracas.core.live.saving import Data
from fracas.core.map.grid import Square
from fracas.core.sheets.values import read_truth
from fracas.core.text.names import fold
from fracas.files.edit.editable_table import EditableTable
from fracas.files.io.plain_data import Route, get
from fracas.files.maps.segments import Point, segments_of
from fracas.files.schema.fields import fields_of
from fracas.files.schema.forms import forms_of
from fracas.web.builder.battle_map import BattleMap
from fracas.web.builder.combatants_tab import sides_of
from fracas.web.builder.draft_grid import DOORS, FLOOR, HAZARDS, WALLS
from fracas.web.builder.draft_map import DraftMap
from fracas.web.builder.draft_picture import DraftPicture
from fracas.web.builder.form import FormView
from fracas.web.builder.picture_panel import PicturePanel
from fracas.web.builder.widgets import menu
from fracas.web.frame import button, confirm_removal, showing_errors
from fracas.web.home.widgets import notice, with_consent
from fracas.web.server.maps import picture_query
from fracas.web.site import Site
from fracas.web.wording import for_browser

TOKENS, EXITS = "tokens", "exits"
ERASE, LINE_UP = "erase", "line up"
# Each with the kind of line that it draws.
THIN = {"Thin wall": "wall", "Thin door": "door", "Window": "window"}
LINE_TOOLS = {name: name for name in THIN} | {ERASE: "Erase", LINE_UP: "Line up"}
FREELY = 0.01  # Of a square.
TOOLS = {
    TOKENS: "Move tokens",
    WALLS: "Wall",
    "difficult": "Difficult",
    "water": "Water",
    "cover": "Cover",
    HAZARDS: "Hazard",
    DOORS: "Door",
    FLOOR: "Floor",
    EXITS: "Exit",
}
WITHOUT_MOVEMENT = (TOKENS, WALLS, FLOOR)
PAINTING = "Click or drag to paint. Click a square again to make it floor."
ADVICE = {
    TOKENS: "Drag a token, or click it and then its square. A big one's is its top left.",
    **dict.fromkeys(THIN, "Drag from one end to the other. Click a door or a window to change it."),
    ERASE: "Click a thin wall, a door or a window, or drag across several.",
    LINE_UP: "Drag from corner to corner of the picture's own squares. More give a closer fit.",
    FLOOR: "Click or drag to clear squares.",
    EXITS: "Click or drag over the squares to get away by. Click one again to take it back.",
}
NEW_GOAL = -1


class MapTab:
    def __init__(
        self, site: Site, draft_map: DraftMap, on_change: Callable[[object], None]
    ) -> None:
        """`on_change` is given the field that was typed in, if it was one."""
        self.draft_map, self.grid = draft_map, draft_map.grid
        self.site, self.picture = site, DraftPicture(draft_map)
        self.on_change = on_change
        self.game = draft_map.lineup.draft.game.name
        self.size: tuple[int, int] | None = None
        self.hazard: FormView | None = None
        self.advised: str | None = None  # The tool that the advice is for.
        with ui.element().classes("card stack"):
            self.own = PicturePanel(self.picture, self.ask)
            with ui.element().classes("stack") as self.without_map:
                ui.label("This fight has no map, so everyone is within reach of everyone.")
                with ui.element().classes("line"):
                    button("Add a map", lambda: self.attempt(draft_map.create), main=True)
            with ui.element().classes("stack") as self.with_map:
                self.own.draw_lining_up()
                self.draw_tools()
                self.advice = notice("muted")
                self.problem = notice("error")
                with ui.element() as self.canvas:
                    self.map = BattleMap()
                self.map.on("square", self.on_square).on("token", self.on_token)
                self.map.on("stroke", self.on_stroke).on("drop", self.on_drop)
                self.map.on("line", self.on_line).on("point", self.on_point)
                self.map.on("opening", self.on_opening)
                self.draw_size()
                self.hazard_box = ui.element()
                self.draw_text()
        self.refresh()

    def draw_tools(self) -> None:
        with ui.element().classes("line"):
            self.tool = ui.radio(self.tools(), value=TOKENS, on_change=self.refresh)
            self.tool.props("inline dense")
            self.token = ui.select([], label="Token to move", on_change=self.refresh)
            self.token.props("outlined dense options-dense").classes("token-choice")
            self.goal = menu("Goal", {}, on_change=self.refresh).classes("token-choice")
            self.snap = ui.checkbox("Snap to the grid", value=True, on_change=self.refresh)
            self.span = ui.number("Squares dragged over", value=1, min=1, precision=0)
            self.span.props("outlined dense stack-label").classes("token-choice")

    def tools(self) -> dict[str, str]:
        keys = TOOLS if engine_of(self.game).has_movement else WITHOUT_MOVEMENT
        tools = {key: TOOLS[key] for key in keys} | LINE_TOOLS
        return {k: tools[k] for k in tools if k != LINE_UP or self.draft_map.own.image}

    def draw_size(self) -> None:
        with ui.element().classes("line"):
            self.width = ui.number("Width", precision=0).props("outlined dense").classes("short")
            self.height = ui.number("Height", precision=0).props("outlined dense").classes("short")
            button("Resize", self.resize)
            self.unplaced = button("Place everyone", lambda: self.attempt(self.draft_map.settle))
            button("Remove the map", self.remove, icon="delete")
            self.fog = ui.switch("Fog of war", on_change=self.switch_fog)

    @property
    def has_fog(self) -> bool:
        return read_truth(get(self.grid.table, "fog")) is True

    def switch_fog(self) -> None:
        if self.fog.value != self.has_fog:
            self.draft_map.fix_size()
            self.attempt(lambda: self.grid.write("fog", self.fog.value or None))

    def draw_text(self) -> None:
        def typed() -> None:
            if self.grid.text not in (None, self.text.value):
                self.grid.write("map", self.text.value)
                self.on_change(self.text)

        self.text = ui.textarea("The map as text", on_change=typed).classes("map-text")
        self.text.props("outlined dense stack-label autogrow wrap=off spellcheck=false")
        self.text.props["hint"] = fields_of(forms_of(self.game).file)["grid"]["map"].help

    def draw_hazard(self) -> None:
        """Afresh only if it has been changed elsewhere, or typing would lose its place."""
        view, table = self.hazard, self.grid.table
        is_wanted = get(table, "hazard") is not None or HAZARDS in self.grid.terrain().values()
        if not (is_wanted and engine_of(self.game).has_movement):
            self.hazard = None
            self.hazard_box.clear()
        elif view and view.filling.own is table:
            view.catch_up()
        else:
            form = fields_of(forms_of(self.game).file)["grid"]
            self.hazard = FormView(EditableTable(form, table), self.on_change)
            with self.hazard_box.clear():
                self.hazard.field(form["hazard"], ("hazard",), "Hazard")

    def show_faults(self, faults: Mapping[Route, Problem]) -> None:
        if self.hazard:
            self.hazard.show_faults(faults)

    def remove(self) -> None:
        goals = ", and the goals to reach its exits" * any(
            map(self.draft_map.exits, self.draft_map.goals)
        )
        question = f"Remove the map, with its terrain and everyone's square{goals}?"
        confirm_removal(question, lambda: self.attempt(self.draft_map.remove))

    def resize(self) -> None:
        width, height = int(self.width.value or 0), int(self.height.value or 0)
        self.ask(partial(self.draft_map.resize, width, height), "Resize it")

    def ask(self, change: Callable[[bool], None], yes: str) -> None:
        """For a change that may need the GM's consent."""

        def act(anyway: bool) -> None:
            change(anyway)
            self.changed()

        with_consent(act, yes, lambda error: self.problem.set_text(for_browser(error)))

    def attempt(self, change: Callable[[], None]) -> None:
        with showing_errors(self.problem.set_text):
            change()
            self.changed()

    def changed(self) -> None:
        self.problem.set_text("")
        self.advised = None
        self.refresh()
        self.on_change(None)

    def on_token(self, event: events.GenericEventArguments) -> None:
        if event.args["name"] in self.draft_map.tokens():
            self.problem.set_text("")
            self.tool.value = TOKENS
            self.token.value = event.args["name"]

    def on_square(self, event: events.GenericEventArguments) -> None:
        square = int(event.args["x"]), int(event.args["y"])
        if self.is_painting:
            self.attempt(lambda: self.paint([square]))
        elif self.tool.value == TOKENS and self.token.value in self.draft_map.tokens():
            self.attempt(lambda: self.draft_map.move(self.token.value, square))

    def on_stroke(self, event: events.GenericEventArguments) -> None:
        if self.is_painting:
            self.attempt(lambda: self.paint([(int(x), int(y)) for x, y in event.args["squares"]]))

    def on_drop(self, event: events.GenericEventArguments) -> None:
        name, square = event.args["name"], (int(event.args["x"]), int(event.args["y"]))
        if name in self.draft_map.tokens():
            self.attempt(lambda: self.draft_map.move(name, square))

    def on_line(self, event: events.GenericEventArguments) -> None:
        tool, ends = self.tool.value, ends_in(event)
        if tool == LINE_UP:
            squares = max(1, int(self.span.value or 1))
            self.ask(partial(self.picture.line_up_with, ends, squares), "Line it up")
        for segment in segments_of(ends):
            if tool == ERASE:
                self.attempt(partial(self.draft_map.lines().erase_across, segment))
            elif tool in THIN:
                self.attempt(partial(self.draft_map.draw_line, segment, THIN[tool]))

    def on_point(self, event: events.GenericEventArguments) -> None:
        if self.tool.value == ERASE:
            point = float(event.args["x"]), float(event.args["y"])
            self.attempt(lambda: self.draft_map.lines().erase_at(point))

    def on_opening(self, event: events.GenericEventArguments) -> None:
        for segment in segments_of(ends_in(event)):
            with showing_errors(self.problem.set_text):
                kind = self.draft_map.lines().change(segment)
                self.changed()
                article = "an" if kind[0] in "aeiou" else "a"
                self.advice.set_text(f"That is now {article} {kind}. Click it again for the next.")

    @property
    def is_painting(self) -> bool:
        return self.tool.value not in (TOKENS, *LINE_TOOLS)

    def paint(self, squares: list[Square]) -> None:
        if self.tool.value != EXITS:
            self.draft_map.paint(squares, self.tool.value)
            return
        goal = dict(enumerate(self.draft_map.goals)).get(self.goal.value)
        self.draft_map.mark_exits(goal, squares)
        if goal is None:
            self.goal.set_options(self.goals(), value=len(self.draft_map.goals) - 1)

    def goals(self) -> dict[int, str]:
        """Those that are about reaching a square, or aren't yet about anything."""
        return {
            number: str(get(goal, "name", f"Goal {number + 1}"))
            for number, goal in enumerate(self.draft_map.goals)
            if set(map(fold, goal)) <= {"name", "side", "who", "reach"}
        } | {NEW_GOAL: "A new goal"}

    def refresh(self) -> None:
        self.own.refresh()
        self.without_map.set_visibility(not self.draft_map.exists)
        self.with_map.set_visibility(self.draft_map.exists)
        if not self.draft_map.exists:
            return
        if self.tool.options != (tools := self.tools()):
            self.tool.set_options(
                tools, value=self.tool.value if self.tool.value in tools else TOKENS
            )
        tokens, tool = self.draft_map.tokens(), self.tool.value
        if self.token.options != list(tokens):
            held = self.token.value
            self.token.set_options(list(tokens), value=held if held in tokens else None)
        if self.goal.options != (goals := self.goals()):
            self.goal.set_options(goals, value=next(iter(goals)))
        if self.size != self.draft_map.size:
            self.size = self.width.value, self.height.value = self.draft_map.size
        self.token.set_visibility(tool == TOKENS)
        self.goal.set_visibility(tool == EXITS)
        self.snap.set_visibility(tool in THIN)
        self.span.set_visibility(tool == LINE_UP)
        self.fog.value = self.has_fog
        if self.advised != tool:
            self.advised = tool
            self.advice.set_text(ADVICE.get(tool, PAINTING))
        self.unplaced.set_visibility(
            any(len(at) != e.count for e, at in self.draft_map.placed().items())
        )
        self.text.set_visibility(self.grid.text is not None)
        self.text.value = self.grid.text or ""
        self.draw_hazard()
        passing_doors = " passes-doors" * (tool not in (TOKENS, *THIN))
        self.canvas.classes(replace="painting" * (tool != TOKENS) + passing_doors)
        self.map.props["paints"] = self.is_painting
        snaps = tool in THIN and self.snap.value
        self.map.props["snap"] = 1 if snaps else FREELY * (tool in LINE_TOOLS)
        self.map.show_own(self.draft_map.size, self.draft_map.lines(), self.picture_shown())
        self.draw_map()

    def picture_shown(self) -> Data:
        file, frame = self.draft_map.own.picture, self.picture.frame
        if file is None or frame is None:
            return {}
        left, top, across, down = frame
        box = [-left / across, -top / down, file.pixels[0] / across, file.pixels[1] / down]
        query = picture_query(self.site.folder, file)
        return {"box": box, "picture": self.site.link("folder-picture", **query)}

    def draw_map(self) -> None:
        sides, tool = sides_of(self.draft_map.lineup), self.tool.value
        shown: list[Data] = [
            {
                "name": name,
                "side": sides[fold(member.side)],
                "at": list(at),
                "size": member.size,
                "facing": None,
                "state": "up",
                "drags": tool == TOKENS,
                "active": name == self.token.value and tool == TOKENS,
            }
            for name, (member, _, at) in self.draft_map.tokens().items()
        ]
        squares: dict[str, list[Square]] = {EXITS: []}
        for at, key in self.grid.terrain().items():
            squares.setdefault(key, []).append(at)
        for number, goal in enumerate(self.draft_map.goals):
            if tool != EXITS or number == self.goal.value:
                squares[EXITS] += self.draft_map.exits(goal)
        self.map.show(self.draft_map.size, squares, shown)


def ends_in(event: events.GenericEventArguments) -> list[Point]:
    return [(float(x), float(y)) for x, y in event.args["ends"][:2]]
