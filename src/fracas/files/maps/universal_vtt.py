"""Reads Universal VTT, as Dungeondraft, Dungeon Alchemist, DungeonFog and Arkenforge write it."""

import binascii
import json
from dataclasses import dataclass
from math import ceil
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError, model_validator

from fracas.core.errors import InputError, past_limit
from fracas.core.map.grid import LARGEST
from fracas.core.map.lines import DOOR, OPEN_DOOR, WALL, WINDOW
from fracas.files.maps.pictures import CUT_SHORT, SIGNATURES
from fracas.files.maps.segments import MOST_SEGMENTS, Drawn, check_limits, clipped, segments_of

NOT_A_MAP = "it isn't a Universal VTT map{}. Export one, as .dd2vtt, .df2vtt or .uvtt."
Number = Annotated[float, Field(ge=-1e6, le=1e6)]


class Part(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _null_leaves_a_key_out(cls, data: Any) -> Any:
        return {k: v for k, v in data.items() if v is not None} if isinstance(data, dict) else data


class Point(BaseModel):
    x: Number
    y: Number


class Resolution(Part):
    map_origin: Point = Point(x=0, y=0)
    map_size: Point


class Portal(Part):
    bounds: list[Point] = Field(min_length=2)
    closed: bool = True


class Export(Part):
    format: float = 0
    resolution: Resolution
    line_of_sight: list[list[Point]] = []
    objects_line_of_sight: list[list[Point]] = []
    portals: list[Portal] = []
    image: str = ""


@dataclass(frozen=True)
class Imported:
    squares: tuple[float, float]  # That the picture covers, which may end partway through some.
    drawn: Drawn

    @property
    def size(self) -> tuple[int, int]:
        return ceil(round(self.squares[0], 3)), ceil(round(self.squares[1], 3))


def read_export(content: bytes) -> tuple[Imported, bytes]:
    """With its picture."""
    export = parsed(content)
    origin, size = export.resolution.map_origin, export.resolution.map_size
    imported = Imported((size.x, size.y), [])
    if min(imported.size) < 1:
        raise InputError(NOT_A_MAP.format(", since its `map_size` has no squares"))
    if max(imported.size) > LARGEST:
        raise past_limit(f"{LARGEST} × {LARGEST} squares", "Crop it.")
    # Before 1.0 only a window was ever not closed.
    unclosed = OPEN_DOOR if export.format >= 1 else WINDOW
    lines = [(each, WALL) for each in (*export.line_of_sight, *export.objects_line_of_sight)]
    lines += [([e.bounds[0], e.bounds[-1]], DOOR if e.closed else unclosed) for e in export.portals]
    drawn = [
        (segment, kind)
        for points, kind in lines
        for segment in segments_of((each.x - origin.x, each.y - origin.y) for each in points)
    ]
    imported.drawn.extend(clipped(drawn, *imported.size))
    check_limits(imported.drawn, imported.size[0] * imported.size[1])
    return imported, picture_in(export)


def parsed(content: bytes) -> Export:
    if content.startswith(SIGNATURES):
        raise InputError("it is only a picture, and not a Universal VTT map. Give it as `image`.")
    if content.count(b'"x"') > 5 * MOST_SEGMENTS:  # A crop keeps the whole map's.
        raise past_limit(f"{5 * MOST_SEGMENTS:,} points", "Export less of it.")
    try:
        return Export.model_validate(json.loads(content))
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, first["loc"]))
        fault = f"it has no `{key}`" if first["type"] == "missing" else f"its `{key}` won't do"
        raise InputError(NOT_A_MAP.format(f", since {fault}" * bool(key))) from None
    except json.JSONDecodeError as error:
        text = error.doc.strip(" \t\r\n\0")
        is_unfinished = error.pos >= len(text) - 5 or error.msg.startswith("Unterminated")
        if not text or (text.startswith("{") and is_unfinished):
            raise InputError("it is cut short. Export it, or copy it, again.") from None
        raise InputError(NOT_A_MAP.format("")) from None
    except (ValueError, RecursionError):
        raise InputError(NOT_A_MAP.format("")) from None


def picture_in(export: Export) -> bytes:
    if not export.image.strip():
        raise InputError("it has no picture. Export it again, with its image.")
    try:
        return binascii.a2b_base64(export.image.rpartition(",")[2] + "==")
    except ValueError:
        raise InputError(CUT_SHORT) from None
