"""A tile's picture, which is black wherever its viewer hasn't seen."""

import io
from base64 import b64decode
from functools import cached_property
from math import hypot

from PIL import Image, ImageChops, ImageDraw

from fracas.core.map.grid import Grid, Square
from fracas.core.map.lines import CENTER_X, CENTER_Y, DOOR, SQUARE, WINDOW, Line
from fracas.core.map.vision import bounded_by, lines_in
from fracas.files.maps.pictures import as_jpeg
from fracas.table.views.tiles import Cut

FAR = 8  # Squares: a shadow is cast at least past any neighbor.
BLEED = 2  # Pixels beside a wall, into which resizing may have run what is beyond it.


class Picture:
    def __init__(self, grid: Grid, saved: str) -> None:
        self.grid, self.content = grid, b64decode(saved)

    @cached_property
    def image(self) -> Image.Image:
        return Image.open(io.BytesIO(self.content), formats=["JPEG"]).convert("RGB")

    def of(self, cut: Cut) -> bytes:
        """As a JPEG that is made afresh, since a save may have come from anyone."""
        if cut.seen is None:
            return as_jpeg(self.image)
        pixels, (left, top, width, height) = self.image.width // self.grid.width, cut.box
        mask = Image.new("L", (width * pixels, height * pixels))
        for x, y in cut.seen:
            lit = self.lit_from((x, y), cut.open_doors, pixels)
            mask.paste(255, ((x - 1 - left) * pixels, (y - 1 - top) * pixels), lit)
        box = [pixels * each for each in (left, top, left + width, top + height)]
        part = self.image.crop((box[0], box[1], box[2], box[3]))
        return as_jpeg(ImageChops.multiply(part, mask.convert("RGB")))

    def lit_from(self, square: Square, open_doors: tuple[Square, ...], pixels: int) -> Image.Image:
        """A mask three squares across: this one, up to any line that bounds it, and none past."""
        grid, lines = self.grid, self.grid.lines
        mask = Image.new("L", (3 * pixels, 3 * pixels))
        around = bounded_by(grid, lines, square) if lines else [square]
        for x, y in around:
            left, top = (x - square[0] + 1) * pixels, (y - square[1] + 1) * pixels
            mask.paste(255, (left, top, left + pixels, top + pixels))
        are_open = {grid.thin_doors.get(each) for each in open_doors}
        draw = ImageDraw.Draw(mask)
        for line in lines_in(lines, around) if lines else ():
            is_clear = line.kind == WINDOW or (line.kind >= DOOR and line.door in are_open)
            shadow = [((x + 1.5) * pixels, (y + 1.5) * pixels) for x, y in shadow_of(line, square)]
            if not is_clear:
                draw.polygon(shadow, fill=0)
                draw.line(shadow[:2], fill=0, width=2 * BLEED + 1)
        return mask


def shadow_of(line: Line, square: Square) -> list[tuple[float, float]]:
    """In squares from that one's center, beginning with the line's two ends."""
    x, y = square[0] * SQUARE + CENTER_X, square[1] * SQUARE + CENTER_Y
    a, b = (
        ((ex - x) / SQUARE, (ey - y) / SQUARE)
        for ex, ey in ((line.ax, line.ay), (line.bx, line.by))
    )
    away = a[1] - b[1], b[0] - a[0]
    if away[0] * a[0] + away[1] * a[1] < 0:
        away = -away[0], -away[1]
    is_wide = a[0] * b[0] + a[1] * b[1] < 0  # Then its far edge would pass too near.
    beyond = [b, *[away] * is_wide, a]
    reach = FAR + max(hypot(*a), hypot(*b))
    return [a, b, *((reach * x / hypot(x, y), reach * y / hypot(x, y)) for x, y in beyond)]
