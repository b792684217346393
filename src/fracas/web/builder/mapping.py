"""The builder's map tab."""

from collections.abc import Callable
from typing import Any

from nicegui import events, ui

from fracas.core.errors import InputError
from fracas.core.text.names import fold
from fracas.web.battle_map import BattleMap
from fracas.web.builder.combatants import sides_of
from fracas.web.builder.map_editor import Ground
from fracas.web.builder.widgets import confirm_removal, notice
from fracas.web.frame import button

TOKENS, WALLS = "Move tokens", "Draw walls"
ADVICE = {
    TOKENS: "Click a token, and then the square that it goes to.",
    WALLS: "Click a square to put up a wall, or to take one down.",
}


class MapEditor:
    def __init__(self, ground: Ground, on_change: Callable[[], None]) -> None:
        self.ground = ground
        self.on_change = on_change
        self.size: tuple[int, int] | None = None
        with ui.element().classes("card stack"):
            with ui.element().classes("stack") as self.without_map:
                ui.label("This fight has no map, so everyone is within reach of everyone.")
                with ui.element().classes("line"):
                    button("Add a map", lambda: self.attempt(ground.create), main=True)
            with ui.element().classes("stack") as self.with_map:
                self.draw_tools()
                self.advice = notice("muted")
                self.problem = notice("error")
                self.map = BattleMap({"width": 1, "height": 1, "walls": []}, [])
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
            button("Resize", lambda: self.attempt(self.resize))
            self.unplaced = button("Place everyone", lambda: self.attempt(self.ground.settle))
            button("Remove the map", self.remove, icon="delete")

    def remove(self) -> None:
        question = "Remove the map, with its walls and everyone's square?"
        confirm_removal(question, lambda: self.attempt(self.ground.remove))

    def resize(self) -> None:
        self.ground.resize(int(self.width.value or 0), int(self.height.value or 0))

    def attempt(self, change: Callable[[], None]) -> None:
        try:
            change()
        except InputError as error:
            self.problem.set_text(str(error))
            return
        self.problem.set_text("")
        self.refresh()
        self.on_change()

    def on_token(self, event: events.GenericEventArguments) -> None:
        if event.args["name"] in self.ground.tokens():
            self.problem.set_text("")
            self.tool.value = TOKENS
            self.token.value = event.args["name"]

    def on_square(self, event: events.GenericEventArguments) -> None:
        square = int(event.args["x"]), int(event.args["y"])
        if self.tool.value == WALLS:
            self.attempt(lambda: self.ground.toggle_wall(square))
        elif self.token.value in self.ground.tokens():
            self.attempt(lambda: self.ground.move(self.token.value, square))

    def refresh(self) -> None:
        self.without_map.set_visibility(not self.ground.exists)
        self.with_map.set_visibility(self.ground.exists)
        if not self.ground.exists:
            return
        tokens, sides = self.ground.tokens(), sides_of(self.ground.cast)
        if self.token.options != list(tokens):
            held = self.token.value
            self.token.set_options(list(tokens), value=held if held in tokens else None)
        if self.size != self.ground.size:
            self.size = self.width.value, self.height.value = self.ground.size
        self.token.set_visibility(self.tool.value == TOKENS)
        self.advice.set_text(ADVICE[self.tool.value])
        present = self.ground.present
        self.unplaced.set_visibility(any(len(self.ground.squares(e)) != e.count for e in present))
        shown: list[dict[str, Any]] = [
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
        width, height = self.ground.size
        walls = [list(each) for each in self.ground.walls]
        self.map.show({"width": width, "height": height, "walls": walls}, shown)
