"""The map file or the picture that a draft uses, and how its grid lies on that."""

import os
import re
from contextlib import suppress
from math import ceil
from pathlib import Path

from pydantic import ValidationError

from fracas.core.errors import InputError
from fracas.core.map.grid import LARGEST, Square
from fracas.files import MARK_KEYS, OwnMap
from fracas.files.io.plain_data import get, put
from fracas.files.maps.map_file import MAP_KEYS, MapFile
from fracas.files.maps.segments import Point
from fracas.files.schema.scenario_forms import GridForm
from fracas.web.builder.draft_grid import as_written
from fracas.web.builder.draft_map import DraftMap
from fracas.web.builder.rooms import room_of
from fracas.web.server.consent import NeedsConsent

LINING_UP = ("square_pixels", "image_origin")
DRAWING = ("map", "lines", "openings", *MARK_KEYS.values())
USUAL_PIXELS, FEWEST_ACROSS, MOST_ACROSS = 70, 14, 40  # For a first guess.
SIZE_IN_A_NAME = re.compile(r"(?<![0-9])([0-9]{1,3}) ?[x×] ?([0-9]{1,3})(?![0-9])", re.IGNORECASE)


class DraftPicture:
    def __init__(self, draft_map: DraftMap) -> None:
        self.map, self.grid = draft_map, draft_map.grid
        self.draft = draft_map.lineup.draft

    @property
    def name(self) -> str:
        """As the draft gives it, whether or not it can be read."""
        return next((str(e) for key in MAP_KEYS if (e := get(self.grid.table, key))), "")

    def name_for(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.draft.path.parent)).as_posix()

    @property
    def frame(self) -> tuple[float, float, float, float] | None:
        """The pixel at the grid's top left, and a square's pixels across and down."""
        if (own := self.map.own).picture is None:
            return None
        form = GridForm()
        with suppress(ValidationError):
            form = self.grid.form(*LINING_UP)
        return own.frame(form, *self.map.size)

    def use(self, file: MapFile, anyway: bool = False) -> None:
        """A picture goes under what is drawn, and an export takes the place of it all."""
        self.grid.check_text()
        is_drawn = any(get(self.grid.table, key) for key in DRAWING)
        if file.imported is None:
            kept = self.map.size if is_drawn and self.map.own.export is None else None
            self.take_off()
            self.lay_under(file, kept)
        elif is_drawn and not anyway:
            raise NeedsConsent(
                f"{file.path.name} takes the place of the walls and terrain that are drawn now. "
                "Use it all the same?"
            )
        else:
            self.take_ground(file, file.imported.size)

    def lay_under(self, file: MapFile, size: Square | None) -> None:
        width, height = file.pixels
        pixels = width / (squares_named(file) or (size[0] if size else usual_squares(width)))
        self.grid.write("image", self.name_for(file.path))
        self.grid.write("square_pixels", tidy(max(1, pixels, width / LARGEST, height / LARGEST)))
        covered = self.covered(*self.grid.values(*LINING_UP))
        self.grow_to((max(covered[0], size[0]), max(covered[1], size[1])) if size else covered)

    def grow_to(self, size: Square) -> None:
        """With room for everyone, though that may reach past the picture."""
        width, height = size
        while width * height < self.map.squares_filled and width < LARGEST:
            width, height = width + 1, min(LARGEST, height + 1)
        self.map.resize(width, height, anyway=True)

    def take_ground(self, file: MapFile, size: Square) -> None:
        placed, exits = self.map.placed(), [(e, self.map.exits(e)) for e in self.map.goals]
        for key in (*MAP_KEYS, *LINING_UP, *DRAWING, "size", "hazard"):
            self.grid.write(key, None)
        self.grid.write("from", self.name_for(file.path))
        for goal, squares in exits:
            moved = [(min(x, size[0] - 1), min(y, size[1] - 1)) for x, y in squares]
            put(goal, "reach", as_written(list(dict.fromkeys(moved))))
        for member, squares in placed.items():  # A letter has gone with the text.
            self.map.write(member, squares)
        self.map.settle()
        ground = self.map.ground()
        if len({room_of(ground, at) for _, _, at in self.map.tokens().values()}) > 1:
            self.draft.spare_squares.clear()
            for member in placed:
                self.map.write(member, [])
            self.map.settle()

    def take_off(self) -> None:
        """The grid stays as large as it was."""
        if self.name:
            size = self.map.size
            self.map.lines().forget_portals()
            for key in (*MAP_KEYS, *LINING_UP):
                self.grid.write(key, None)
            if self.grid.size != size:
                self.grid.write("size", list(size))

    def covered(self, pixels: float, origin: Point | None) -> Square:
        form = GridForm(square_pixels=pixels, image_origin=origin or (0, 0))
        size = OwnMap(image=self.map.own.image).size(form)
        assert size is not None
        return size

    def line_up(self, pixels: float, origin: Point, anyway: bool = False) -> None:
        """The grid then covers the picture from that pixel on."""
        if (image := self.map.own.image) is None:
            return
        if not 1 <= pixels <= max(image.pixels):
            raise InputError(
                f"A square is from 1 to {max(image.pixels):,} pixels. Give such a size."
            )
        if not all(abs(at) < side for at, side in zip(origin, image.pixels, strict=True)):
            raise InputError("That offset is past the edge of the picture. Give a smaller one.")
        if max(side - at for at, side in zip(origin, image.pixels, strict=True)) > LARGEST * pixels:
            raise InputError(f"A map is up to {LARGEST} squares each way. Give larger squares.")
        pixels, corner = tidy(pixels), (tidy(origin[0]), tidy(origin[1]))
        if self.map.own.export is None:
            size = self.covered(pixels, corner)
            self.map.resize(*size, anyway or set(self.map.cut_off(size)) <= {"token"})
        self.grid.write("square_pixels", pixels)
        self.grid.write("image_origin", list(corner) if any(corner) else None)

    def line_up_with(self, ends: list[Point], squares: int, anyway: bool = False) -> None:
        """From a drag over that many of the picture's own squares, in a row or corner to corner."""
        if (frame := self.frame) is None:
            return
        left, top, across, down = frame
        (ax, ay), (bx, by) = ((left + x * across, top + y * down) for x, y in ends)
        short, long = sorted((abs(bx - ax), abs(by - ay)))
        pixels = max(1, ((short + long) / 2 if short > 0.8 * long else long) / squares)
        # A sliver short of a whole square is one.
        x, y = ((each + pixels / 10) % pixels - pixels / 10 for each in (ax, ay))
        self.line_up(pixels, (round(x), round(y)), anyway)


def tidy(figure: float) -> float:
    figure = round(figure, 3)
    return int(figure) if figure == int(figure) else figure


def squares_named(file: MapFile) -> int | None:
    """Across, where its name has a size of its own shape, as "Crypt 30x20.jpg" may."""
    width, height = file.pixels
    sizes = ((int(x), int(y)) for x, y in SIZE_IN_A_NAME.findall(file.path.stem))
    return next((x for x, y in sizes if 0 < x < width and abs(x * height / width - y) < 0.5), None)


def usual_squares(pixels: int) -> int:
    return max(FEWEST_ACROSS, min(MOST_ACROSS, ceil(pixels / USUAL_PIXELS)))
