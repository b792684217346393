"""The builder's map tab."""

from collections.abc import Callable

from nicegui import events, ui

from fracas.core.live.saving import Data
from fracas.core.map.grid import Square
from fracas.core.text.names import fold
from fracas.web.builder.combatants_tab import sides_of
from fracas.web.builder.draft_map import DraftMap
from fracas.web.builder.widgets import notice, with_consent
from fracas.web.frame import button, confirm_removal, showing_errors
from fracas.web.wording import for_browser

TOKENS, WALLS = "Move tokens", "Draw walls"
ADVICE = {
    TOKENS: "Click a token, and then the square that it goes to.",
    WALLS: "Click a square to put up a wall, or to take one down.",
}


class BattleMap(ui.element, component="../static/battle_map.js"):
    """It emits `square` with {x, y}, and `token` with {name}."""

    def __init__(self) -> None:
        super().__init__()
        self.show((1, 1), [], [])

    def show(self, size: Square, walls: list[Square], tokens: list[Data]) -> None:
        ground = {"width": size[0], "height": size[1], "walls": [list(each) for each in walls]}
        self.props.update(ground=ground, tokens=tokens)
        self.update()


class MapTab:
    def __init__(self, draft_map: DraftMap, on_change: Callable[[], None]) -> None:
        self.draft_map = draft_map
        self.on_change = on_change
        self.size: tuple[int, int] | None = None
        with ui.element().classes("card stack"):
            with ui.element().classes("stack") as self.without_map:
                ui.label("This fight has no map, so everyone is within reach of everyone.")
                with ui.element().classes("line"):
                    button("Add a map", lambda: self.attempt(draft_map.create), main=True)
            with ui.element().classes("stack") as self.with_map:
                self.draw_tools()
                self.advice = notice("muted")
                self.problem = notice("error")
                self.map = BattleMap()
                self.map.on("square", self.on_square).on("token", self.on_token)
                self.draw_size()
        self.refresh()

    def draw_tools(self) -> None:
        with ui.element().classes("line"):
            self.tool = ui.radio([TOKENS, WALLS], value=TOKENS, on_change=self.refresh)
            self.tool.props("inline dense")
            self.token = ui.select([], label="Token to move", on_change=self.refresh)
            self.token.props("outlined dense options-dense").classes("token-choice")

    def draw_size(self) -> None:
        with ui.element().classes("line"):
            self.width = ui.number("Width", precision=0).props("outlined dense").classes("short")
            self.height = ui.number("Height", precision=0).props("outlined dense").classes("short")
            button("Resize", self.resize)
            self.unplaced = button("Place everyone", lambda: self.attempt(self.draft_map.settle))
            button("Remove the map", self.remove, icon="delete")

    def remove(self) -> None:
        question = "Remove the map, with its walls and everyone's square?"
        confirm_removal(question, lambda: self.attempt(self.draft_map.remove))

    def resize(self) -> None:
        width, height = int(self.width.value or 0), int(self.height.value or 0)

        def resize(anyway: bool) -> None:
            self.draft_map.resize(width, height, anyway)
            self.changed()

        with_consent(resize, "Resize it", lambda error: self.problem.set_text(for_browser(error)))

    def attempt(self, change: Callable[[], None]) -> None:
        with showing_errors(self.problem.set_text):
            change()
            self.changed()

    def changed(self) -> None:
        self.problem.set_text("")
        self.refresh()
        self.on_change()

    def on_token(self, event: events.GenericEventArguments) -> None:
        if event.args["name"] in self.draft_map.tokens():
            self.problem.set_text("")
            self.tool.value = TOKENS
            self.token.value = event.args["name"]

    def on_square(self, event: events.GenericEventArguments) -> None:
        square = int(event.args["x"]), int(event.args["y"])
        if self.tool.value == WALLS:
            self.attempt(lambda: self.draft_map.toggle_wall(square))
        elif self.token.value in self.draft_map.tokens():
            self.attempt(lambda: self.draft_map.move(self.token.value, square))

    def refresh(self) -> None:
        self.without_map.set_visibility(not self.draft_map.exists)
        self.with_map.set_visibility(self.draft_map.exists)
        if not self.draft_map.exists:
            return
        tokens, sides = self.draft_map.tokens(), sides_of(self.draft_map.lineup)
        if self.token.options != list(tokens):
            held = self.token.value
            self.token.set_options(list(tokens), value=held if held in tokens else None)
        if self.size != self.draft_map.size:
            self.size = self.width.value, self.height.value = self.draft_map.size
        self.token.set_visibility(self.tool.value == TOKENS)
        self.advice.set_text(ADVICE[self.tool.value])
        present = self.draft_map.present
        self.unplaced.set_visibility(
            any(len(self.draft_map.squares(e)) != e.count for e in present)
        )
        shown: list[Data] = [
            {
                "name": name,
                "side": sides[fold(member.side)],
                "at": list(at),
                "facing": None,
                "state": "up",
                "active": name == self.token.value and self.tool.value == TOKENS,
            }
            for name, (member, _, at) in tokens.items()
        ]
        self.map.show(self.draft_map.size, self.draft_map.walls, shown)
