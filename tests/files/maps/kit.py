"""Maps as the tools export them, made up for tests."""

import base64
import io
import json

from PIL import Image

PIXELS = 32
GRAY, MAGENTA = (128, 128, 128), (255, 0, 255)


def picture(size=(8, 4), kind="PNG", pixels=PIXELS, painted=None):
    """Gray, but for a magenta box of squares."""
    image = Image.new("RGB", (round(size[0] * pixels), round(size[1] * pixels)), GRAY)
    if painted:
        image.paste(MAGENTA, [round(each * pixels) for each in painted])
    out = io.BytesIO()
    image.save(out, kind)
    return out.getvalue()


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def portal(a, b, closed=True):
    middle = {"x": (a[0] + b[0]) / 2, "y": (a[1] + b[1]) / 2}
    return {"position": middle, "bounds": points(a, b), "rotation": 0, "closed": closed}


def export(size=(8, 4), walls=(), portals=(), origin=(0, 0), image=None, **keys):
    """The text of a .dd2vtt. Each wall is a list of points."""
    [origin, squares] = points(origin, size)
    document = {
        "format": 0.3,
        "resolution": {"map_origin": origin, "map_size": squares, "pixels_per_grid": PIXELS},
        "line_of_sight": [points(*each) for each in walls],
        "portals": list(portals),
        "image": base64.b64encode(picture(size) if image is None else image).decode(),
    }
    return json.dumps(document | keys)


def two_rooms(closed=True, **keys):
    """Each is 4 × 4, the east one is magenta, and a door joins [3, 1] to [4, 1]."""
    walls = [[(4, 0), (4, 1)], [(4, 2), (4, 4)], [(6.25, 3), (7.75, 3)]]
    image = picture(painted=(4, 0, 8, 4))
    return export(walls=walls, portals=[portal((4, 1), (4, 2), closed)], image=image, **keys)
