"""What a `[grid]` takes from the GM's own files: its size, its thin lines and its picture."""

from dataclasses import dataclass
from math import ceil
from typing import Any

from fracas.core.errors import InputError, Place, errors_at, past_limit
from fracas.core.map.grid import LARGEST
from fracas.core.map.lines import WALL
from fracas.files.io.documents import Document
from fracas.files.io.finding import locate
from fracas.files.io.plain_data import get
from fracas.files.maps.backdrop import Backdrop
from fracas.files.maps.map_file import MAP_KEYS, MapFile, read_map
from fracas.files.maps.segments import Drawn, are_alike, segments_of
from fracas.files.schema.scenario_forms import OPENINGS, GridForm

SLIVER = 0.1  # Of a square. A picture that ends this little past a grid line ends there.


@dataclass(frozen=True)
class OwnMap:
    export: MapFile | None = None
    image: MapFile | None = None  # It takes the place of an export's picture.

    @property
    def picture(self) -> MapFile | None:
        return self.image or self.export

    def size(self, form: GridForm) -> tuple[int, int] | None:
        if self.export and self.export.imported:
            return self.export.imported.size
        if self.image is None or form.square_pixels is None or form.size:
            return None
        sides = zip(self.image.pixels, form.image_origin, strict=True)
        width, height = (max(1, ceil((a - b) / form.square_pixels - SLIVER)) for a, b in sides)
        if max(width, height) > LARGEST:
            raise past_limit(f"{LARGEST} × {LARGEST} squares", "Raise `square_pixels`.")
        return width, height

    def drawn(self, form: GridForm) -> Drawn:
        drawn = self.export.imported.drawn if self.export and self.export.imported else []
        walls = [each for each in drawn if each[1] == WALL]
        walls += [(segment, WALL) for points in form.lines for segment in segments_of(points)]
        openings = [each for each in drawn if each[1] != WALL]
        for each in form.openings:
            for segment in segments_of(each.ends):
                same = next((old for old, _ in openings if are_alike(old, segment)), segment)
                openings = [old for old in openings if old[0] != same]
                openings += [(same, kind) for kind in [OPENINGS[each.kind]] if kind is not None]
        return walls + openings

    def frame(self, form: GridForm, width: int, height: int) -> tuple[float, float, float, float]:
        """As a picture's `Frame`."""
        assert self.picture is not None
        left, top = form.image_origin
        if form.square_pixels:
            return left, top, form.square_pixels, form.square_pixels
        across, down = self.picture.pixels
        imported = self.export and self.export.imported
        squares = imported.squares if imported else (width, height)
        return left, top, max(1, across - left) / squares[0], max(1, down - top) / squares[1]

    def backdrop(self, form: GridForm, width: int, height: int) -> Backdrop | None:
        if self.picture is None:
            return None
        frame = self.frame(form, width, height)
        return Backdrop(self.picture.path, self.image is None, frame, (width, height))


def own_map_of(document: Document) -> OwnMap:
    grid: Any = document.data.get("grid")
    files: list[MapFile | None] = []
    for key in MAP_KEYS:
        name = get(grid, key) if isinstance(grid, dict) else None
        with errors_at(Place(document.shown, key=f"grid, {key}")):
            if isinstance(name, str) and not name.strip():
                raise InputError("it names no file. Name one, or take it out.")
            # The form will refuse what isn't a name.
            path = locate(name, document.path.parent) if isinstance(name, str) else None
            files.append(read_map(path, is_an_export=key == "from") if path else None)
    return OwnMap(*files)
