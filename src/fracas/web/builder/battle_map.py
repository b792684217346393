"""The map that the builder shares with the fight screens, and what it is given to draw."""

from collections.abc import Mapping

from nicegui import ui

from fracas.core.live.saving import Data
from fracas.core.map.grid import Square
from fracas.core.map.lines import THOUSAND, Segment
from fracas.files.maps.segments import clipped, ends_of, part_within
from fracas.table.views.tiles import path_of
from fracas.web.builder.draft_grid import WALLS
from fracas.web.builder.draft_lines import DraftLines


class BattleMap(ui.element, component="../static/map/battle_map.js"):
    """It emits `square` and `point` with {x, y}, `token` with {name}, `drop` with all three,
    `stroke` with {squares}, and `line` and `opening` with {ends}.
    """

    def __init__(self) -> None:
        super().__init__()
        self.show((1, 1), {}, [])

    def show(self, size: Square, squares: Mapping[str, list[Square]], tokens: list[Data]) -> None:
        terrain = {key: [list(at) for at in each] for key, each in squares.items()}
        ground = {"width": size[0], "height": size[1], "walls": terrain.pop(WALLS, [])}
        self.props.update(ground=ground, terrain=terrain, tokens=tokens)
        self.update()

    def show_own(self, size: Square, lines: DraftLines, picture: Data) -> None:
        """`picture` is empty, or has its `box` and its address."""
        walls = clipped([(each, 0) for each in lines.walls()], *size)
        path = path_of(each for each, _ in walls)
        box = 0, 0, size[0] * THOUSAND, size[1] * THOUSAND
        openings = [
            {"at": middle_of(segment), "ends": ends_of(segment), "kind": kind}
            for segment, kind in lines.openings().items()
            if part_within(segment, box)
        ]
        self.props.update(tiles=[picture | {"walls": path}], openings=openings)


def middle_of(segment: Segment) -> list[int]:
    return [sum(segment[axis::2]) // (2 * THOUSAND) for axis in (0, 1)]
