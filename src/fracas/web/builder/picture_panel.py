"""The Map tab's controls for the GM's own map: which it is, and how the grid lies on it."""

import asyncio
from collections.abc import Callable
from functools import partial

from nicegui import ui

from fracas.files.maps.map_file import read_map
from fracas.web.builder.draft_picture import DraftPicture, tidy
from fracas.web.builder.widgets import group, menu
from fracas.web.frame import showing_errors
from fracas.web.home.uploads import map_uploader
from fracas.web.home.widgets import notice
from fracas.web.server.folder import is_an_export

NONE = ""
# It is given a change that takes `anyway`, and the words of the button that agrees to it.
Attempt = Callable[[Callable[[bool], None], str], None]


class PicturePanel:
    def __init__(self, picture: DraftPicture, attempt: Attempt) -> None:
        self.picture, self.attempt = picture, attempt
        self.folder = picture.draft.folder
        self.shown: object = None
        with ui.element().classes("line") as self.line:
            self.choice = menu("Map or picture", {}, on_change=self.chosen).classes("map-choice")
            map_uploader(self.folder, self.use)
            self.problem = notice("error")

    def draw_lining_up(self) -> None:
        def number(label: str, act: Callable[[], None]) -> ui.number:
            made = ui.number(label).props("outlined dense stack-label step=any")
            return made.classes("lining").on("change", act)

        with group("Lining up").classes("line") as self.lining:
            self.across = number("Squares across", partial(self.line_up, by_squares=True))
            self.pixels = number("Pixels a square", self.line_up)
            self.left = number("Left offset", self.line_up)
            self.top = number("Top offset", self.line_up)

    async def chosen(self) -> None:
        if (name := self.choice.value) in (None, self.present()):
            return
        if name == NONE:
            self.attempt(lambda _: self.picture.take_off(), "")
        else:
            await self.use(name)

    async def use(self, name: str) -> None:
        self.problem.set_text("")
        with self.line, showing_errors(self.problem.set_text):
            path = self.folder.resolve(name)
            with self.folder.confined():
                file = await asyncio.to_thread(read_map, path, is_an_export(name))
            if self.picture.name_for(path) != self.picture.name:
                self.attempt(partial(self.picture.use, file), "Use it")
        self.refresh()

    def present(self) -> str:
        """What the folder calls it, if it is in the list."""
        own = self.picture.map.own
        file = own.export or own.image
        return self.folder.name_of(file.path.resolve()) if file else self.picture.name

    def line_up(self, by_squares: bool = False) -> None:
        if (image := self.picture.map.own.image) is None:
            return
        origin = self.left.value or 0, self.top.value or 0
        pixels = self.pixels.value or 0
        if by_squares:
            pixels = (image.pixels[0] - origin[0]) / self.across.value if self.across.value else 0
        self.attempt(partial(self.picture.line_up, pixels, origin), "Line it up")

    def refresh(self) -> None:
        present = self.present()
        options = {NONE: "None"} | {name: name for name in (*self.folder.maps(), present) if name}
        if (options, present) != (self.choice.options, self.choice.value):
            self.choice.set_options(options, value=present)
        image, frame = self.picture.map.own.image, self.picture.frame
        self.lining.set_visibility(image is not None)
        if image and frame and (image.pixels, frame) != self.shown:  # Or it would undo typing.
            self.shown = image.pixels, frame
            self.left.value, self.top.value, self.pixels.value = map(tidy, frame[:3])
            self.across.value = tidy(round((image.pixels[0] - frame[0]) / frame[2], 2))
