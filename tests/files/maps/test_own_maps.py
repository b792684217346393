import io
import json
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image

import fracas
from fracas.core.map.board import Board
from fracas.files import fingerprint
from fracas.files.maps.pictures import Frame, fitted, size_of
from tests.files.maps.kit import GRAY, MAGENTA, export, picture, points, portal, two_rooms
from tests.table.kit import KITS


def load(game="novus", at=((0, 1), (7, 1)), **grid):
    kit = KITS[game]
    cast = [kit.hero(at=list(at[0])), kit.foe(at=list(at[1]))]
    return fracas.load({"game": game, "grid": grid, "combatants": cast})


def imported(write, text, name="map.dd2vtt", **keys):
    return load(**{"from": write(name, text)}, **keys).grid


def test_a_crop_is_shifted_by_its_origin_and_loses_what_is_outside_its_picture(write):
    walls = [[(14, 0), (14, 21), (14, 60)], [(0, 0), (5, 0), (5, 5)], [(0, 23), (11.5, 23)]]
    portals = [portal((16, 21), (16, 22)), portal((2, 0), (3, 0)), portal((30, 21), (30, 22))]
    grid = imported(write, export(walls=walls, portals=portals, origin=(10, 20)))
    assert (grid.width, grid.height, grid.doors) == (8, 4, [(6, 1)])
    ends = [(4000, 0, 4000, 1000), (4000, 1000, 4000, 4000), (0, 3000, 1500, 3000)]
    assert [segment for segment, _ in grid.lines.given[:-1]] == ends
    assert not grid.connects((3, 0), (4, 0))


def test_a_crop_off_the_grid_keeps_its_part_squares(write):
    text = export((7.5, 3.25), [[(4.25, 0), (4.25, 9)]], origin=(0.25, 0.5))
    grid = imported(write, text)
    assert (grid.width, grid.height, grid.lines.given[0][0]) == (8, 4, (4000, 0, 4000, 4000))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("name", ["a.df2vtt", "A.UVTT"])
def test_a_map_with_no_walls_and_no_lists_is_open_ground(write, kind, name):
    document = json.loads(export(image=picture(kind=kind), portals=[])) | {"portals": None, "x": 1}
    del document["line_of_sight"], document["format"]
    grid = imported(write, "\ufeff" + json.dumps(document), name)
    assert (grid.width, grid.lines, grid.in_sight((0, 0), (7, 3))) == (8, None, True)


def test_a_pillar_is_a_wall_and_a_portal_that_doesn_t_say_is_shut(write):
    door = {"bounds": points((6, 0), (6, 1))}
    pillar = [points((2, 1), (3, 1), (3, 2), (2, 2), (2, 1))]
    grid = imported(write, export(portals=[door], objects_line_of_sight=pillar))
    assert not grid.in_sight((0, 1), (7, 1))
    assert Board(grid).is_shut_door((6, 0))


@pytest.mark.parametrize(("version", "doors", "can_pass"), [(0.3, 0, False), (1, 1, True)])
def test_a_portal_that_isn_t_closed_is_a_window_until_format_1(write, version, doors, can_pass):
    board = Board(imported(write, two_rooms(closed=False, format=version)))
    assert (len(board.grid.doors), board.allows_step((3, 1), (4, 1))) == (doors, can_pass)
    assert board.in_sight((0, 1), (7, 1))


def test_keys_beside_from_add_to_it_and_an_opening_replaces_its_like(write):
    keys = {"walls": [[1, 3]], "difficult": [[2, 2]], "lines": [[[1, 0], [1, 1]]], "size": [9, 4]}
    opening = {"ends": [[4, 2], [4.01, 1]], "kind": "Window"}
    grid = imported(write, two_rooms(), openings=[opening], **keys)
    assert (grid.width, grid.doors, grid.is_floor((1, 3)), grid.is_rough) == (9, [], False, True)
    assert (grid.in_sight((3, 1), (4, 1)), grid.in_sight((0, 0), (1, 0))) == (True, False)


def test_check_gives_the_size_and_the_doors(write, command):
    write("map.dd2vtt", two_rooms())
    one = 'name = "Ada"\nstats = {}\nat = [0, 0]'
    grid = 'grid = { from = "map.dd2vtt", doors = [[1, 3]] }'
    write("a.toml", f'game = "novus"\n{grid}\n[[combatants]]\n{one}')
    assert json.loads(command("check", "a.toml", "--json")[1])["grid"] == {
        "size": [8, 4],
        "doors": 2,
    }


@pytest.mark.parametrize("game", ["novus", "toad"])
def test_the_computer_opens_a_door_and_fights_but_never_through_a_wall(write, game):
    encounter = load(game, **{"from": write("map.dd2vtt", two_rooms())})
    told = str(fracas.fight(encounter, seed=1))
    assert told.index("opens the door at [4, 1]") < told.index("attacks")
    sealed = [{"ends": [[4, 1], [4, 2]], "kind": "wall"}]
    encounter = load(game, ((3, 1), (4, 1)), **{"from": "map.dd2vtt"}, openings=sealed)
    assert "walls leave" in encounter.warnings[0]
    assert fracas.simulate(encounter, 2, seed=1).attacks == 0


def test_a_changed_map_is_another_encounter(write):
    before = fingerprint(load(**{"from": write("map.dd2vtt", two_rooms())}))
    assert fingerprint(load(**{"from": write("map.dd2vtt", export())})) != before


def test_a_picture_is_lined_up_by_its_pixels_or_else_stretched(write):
    write("cave.png", picture((10, 5)))
    grid = load(image="cave.png", square_pixels=32, image_origin=[16, 0]).grid
    assert (grid.width, grid.height) == (10, 5)  # The half square at its east edge counts.
    assert load(image="cave.png", size=[20, 10]).warnings == []
    assert "nothing lines it up" in load(image="cave.png").warnings[0]


def test_a_picture_is_fitted_to_the_grid_at_a_size_for_a_screen():
    content = picture((10, 5), pixels=500, painted=(2.5, 1, 3.5, 2))
    image = Image.open(io.BytesIO(fitted(content, Frame(250, -500, 500, 500), 10, 5)))
    assert (image.format, image.size) == ("JPEG", (1400, 700))
    for square, color in ((2, 2), MAGENTA), ((3, 2), GRAY), ((2, 0), (0, 0, 0)):
        found = image.getpixel([140 * n + 70 for n in square])
        assert found == pytest.approx(color, abs=4)


def test_a_photograph_is_turned_upright():
    out, exif = io.BytesIO(), Image.Exif()
    exif[0x0112] = 6
    Image.open(io.BytesIO(picture(painted=(0, 0, 1, 1)))).save(out, "JPEG", exif=exif)
    assert size_of(out.getvalue()) == (128, 256)
    image = Image.open(io.BytesIO(fitted(out.getvalue(), Frame(0, 0, 32, 32), 4, 8)))
    assert image.getpixel((112, 16)) == pytest.approx(MAGENTA, abs=9)


def png_claiming(width, height):
    """Only a header, so that any decoding would find it cut short."""
    content = bytearray(picture())
    content[16:24] = struct.pack(">II", width, height)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    return bytes(content[:60])


BAD = {
    "cut short": [two_rooms()[:-40], two_rooms()[:150], "", export(image=picture()[:-30])],
    "has no picture": [export(image=b""), json.dumps(json.loads(export()) | {"image": None})],
    "isn't a Universal VTT map": [
        "[1, 2]",
        "game = 1",
        '{"a": 1}',
        "[" * 9999,
        export((0, 4), image=b"x"),
    ],
    "since its `line_of_sight.0.0.x` won't do": [export(walls=[[(float("nan"), 0), (1, 1)]])],
    "only a picture": [picture()],
    "isn't a PNG, a JPEG or a WebP": [
        export(image=b"<svg onload=alert(1)>"),
        export(image=picture(kind="GIF")),
    ],
    "limit of 150 megapixels": [export(image=png_claiming(e, e)) for e in (12_300, 60_000)],
    "limit of 500 × 500": [export((501, 4), image=b"x")],
}


@pytest.mark.parametrize(
    ("cause", "content"),
    [pytest.param(cause, e, id=f"{cause}-{n}") for cause in BAD for n, e in enumerate(BAD[cause])],
)
def test_a_bad_map_gets_an_error_that_names_it_and_says_which(write, cause, content):
    with pytest.raises(fracas.InputError, match=r"map\.dd2vtt") as refusal:
        imported(write, content)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_picture_that_is_cut_short_says_so(write, kind):
    whole = picture(kind=kind, painted=(1, 1, 3, 2))
    for length in (14, len(whole) * 9 // 10):
        with pytest.raises(fracas.InputError, match="cut short"):
            load(image=write("cave.png", whole[:length]), size=[8, 4])


def test_a_map_may_pass_5_mb_and_is_refused_unread_past_100(write):
    assert imported(write, export() + " " * 6_000_000).width == 8
    with Path("huge.dd2vtt").open("wb") as file:
        file.truncate(100 * 2**20 + 1)
    with pytest.raises(fracas.InputError, match="limit of 100 MB"):
        load(**{"from": "huge.dd2vtt"})
