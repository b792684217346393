"""Checks a map's picture, and fits it to the grid at a size that a screen can use."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from typing import NamedTuple

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from fracas.core.errors import InputError, past_limit

FORMATS = ("PNG", "JPEG", "WEBP")
SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF")
MOST_MEGAPIXELS = 150
LONGEST_SIDE = 4096  # An older phone draws nothing much bigger.
MOST_PIXELS_A_SQUARE = 140
QUALITY = 85
CUT_SHORT = "its picture is cut short or damaged. Export it, or copy it, again."


class Frame(NamedTuple):
    """Where the grid lies on a picture, in its pixels."""

    left: float
    top: float
    across: float  # A square's.
    down: float


@contextmanager
def opened(content: bytes) -> Iterator[Image.Image]:
    """Only its header has been read."""
    too_big = past_limit(f"{MOST_MEGAPIXELS} megapixels", "Export it smaller.", "its picture")
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow's own limit is lower than ours.
            image = Image.open(io.BytesIO(content), formats=FORMATS)
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise too_big
            yield image
    except Image.DecompressionBombError:
        raise too_big from None
    except InputError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        if isinstance(error, UnidentifiedImageError) and not content.startswith(SIGNATURES):
            raise InputError("its picture isn't a PNG, a JPEG or a WebP. Save it as one.") from None
        raise InputError(CUT_SHORT) from None


def size_of(content: bytes) -> tuple[int, int]:
    """As it is to be shown. It is read to its end, in the cheapest way that its format has."""
    with opened(content) as image:
        width, height = image.size
        is_turned = "exif" in image.info and image.getexif().get(ExifTags.Base.Orientation, 1) > 4
        if image.format in ("JPEG", "MPO"):
            image.draft(None, (1, 1))
            image.load()
        else:
            image.verify()
    return (height, width) if is_turned else (width, height)


def decoded(content: bytes, shrink: float) -> tuple[Image.Image, float]:
    """Upright and opaque, with its scale, since a JPEG is quicker to read small."""
    with opened(content) as image:
        width = image.width
        image.draft("RGB", (ceil(image.width * shrink), ceil(image.height * shrink)))
        scale = image.width / width
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # Sixteen bits of gray, which Pillow would clip to eight.
            image = image.point(lambda value: value / 256)
        if not image.has_transparency_data:
            return image.convert("RGB"), scale
        opaque, image = Image.new("RGB", image.size), image.convert("RGBA")
        opaque.paste(image, mask=image)
        return opaque, scale


def fitted(content: bytes, frame: Frame, width: int, height: int) -> bytes:
    """A JPEG of just those squares, each a whole number of pixels. Past its edge is black."""
    pixels = min(ceil(frame.across), MOST_PIXELS_A_SQUARE, LONGEST_SIDE // max(width, height))
    pixels = max(8, pixels)
    image, scale = decoded(content, pixels / min(frame.across, frame.down))
    left, top, across, down = (each * scale for each in frame)
    right, bottom = min(image.width, left + width * across), min(image.height, top + height * down)
    box = max(0.0, left), max(0.0, top), right, bottom
    x0, x1 = (round((x - left) / across * pixels) for x in box[::2])
    y0, y1 = (round((y - top) / down * pixels) for y in box[1::2])
    whole = Image.new("RGB", (width * pixels, height * pixels))
    if x1 > x0 and y1 > y0:
        whole.paste(image.resize((x1 - x0, y1 - y0), Image.Resampling.BILINEAR, box, 3), (x0, y0))
    return as_jpeg(whole)


def reduced(content: bytes) -> bytes:
    """All of it, as a JPEG that a screen can use."""
    image, _ = decoded(content, LONGEST_SIDE / max(size_of(content)))
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return as_jpeg(image)


def as_jpeg(image: Image.Image) -> bytes:
    """Made afresh, so that nothing but pixels reaches a browser. No color runs into the next."""
    out = io.BytesIO()
    image.save(out, "JPEG", quality=QUALITY, subsampling=0, comment=b"")
    return out.getvalue()
