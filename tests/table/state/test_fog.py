import io
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

import fracas
from fracas.table.requests import Handler, Request
from fracas.table.state.known_ground import KnownGround
from fracas.table.state.sight import Sight
from fracas.table.table import Table
from fracas.table.views.picture import Picture
from fracas.table.views.screens import Screens, Viewer
from fracas.table.views.tiles import cuts_of
from tests.files.maps.kit import PIXELS, export, picture, two_rooms
from tests.table.kit import GM, KITS, Play

ADA = Viewer(combatants=("Ada",))


@pytest.fixture
def crypt(write):
    """Ada is in the west room, and a ghoul is behind the shut door, in the east."""
    tables = []

    def crypt(game="novus", text=None, ada=(3, 1), ghoul=(7, 1), **grid):
        grid = {"from": write("map.dd2vtt", text or two_rooms()), "fog": True} | grid
        kit = KITS[game]
        cast = [kit.hero("Ada", player=True, at=list(ada)), kit.foe("Ghoul", at=list(ghoul))]
        encounter = fracas.load({"game": game, "grid": grid, "combatants": cast})
        tables.append(Table.create(encounter, Path(f"{len(tables)}.fracas"), seed=1))
        play = Play(tables[-1])
        play("initiative Ada 30", "initiative Ghoul 1", "start")
        return play

    yield crypt
    for each in tables:
        each.close()


def screen(play, viewer=ADA):
    return Screens(play.table.saved).of([viewer])[0]


def ask(play, viewer=ADA, **request):
    screens = Screens(play.table.saved)
    request = Request(revision=screens.of([viewer])[0]["revision"], **request)
    return Handler(play.table, screens, viewer, request).respond()


def tokens(play):
    return [each["name"] for each in screen(play)["tokens"]]


def magenta_shown(play):
    """In squares."""
    saved = play.table.saved
    grid, known = (
        saved.setup.encounter.grid,
        KnownGround(Sight(play.table.working_copy(), "heroes")),
    )
    with saved.reading():
        whole = Picture(grid, saved.fact("picture"))
    tiles = [Image.open(io.BytesIO(whole.of(cut))) for cut in cuts_of(grid, known)]
    colors = [each for tile in tiles for each in tile.getcolors(1 << 24)]
    return sum(count for count, (red, green, _) in colors if red - green > 24) / PIXELS**2


@pytest.mark.parametrize("game", ["novus", "toad"])
def test_nothing_behind_a_shut_door_is_sent_until_it_is_opened(crypt, game):
    play = crypt(game, difficult=[[6, 0]], walls=[[7, 0]])
    seen = screen(play)
    assert "Ghoul" not in json.dumps([seen, play.table.view("Ada")])
    assert (seen["terrain"], seen["ground"]["walls"], magenta_shown(play)) == ({}, [], 0)
    assert "6.25" not in json.dumps(seen["tiles"])  # The wall within that room.
    assert "M4 2L4 3" in seen["tiles"][0]["walls"]
    assert seen["fog"]["unseen"] == "".join(f"M4 {y}h4v1h-4z" for y in range(4))
    assert screen(play, GM)["fog"] == seen["fog"]
    assert "Ghoul" in [each["name"] for each in screen(play, GM)["tokens"]]
    ask(play, kind="door", square=(4, 1))
    assert tokens(play) == ["Ada", "Ghoul"]
    assert screen(play)["openings"][0]["kind"] == "open door"
    assert 4 < magenta_shown(play) < 16
    play("undo")
    assert (tokens(play), magenta_shown(play)) == (["Ada"], 0)


@pytest.mark.parametrize("x", [3.7, 4.3])
def test_a_square_that_a_wall_runs_through_is_shown_only_up_to_it(crypt, x):
    text = export(walls=[[(x, 0), (x, 4)]], image=picture(painted=(x, 0, 8, 4)))
    assert magenta_shown(crypt(text=text)) == 0


def test_ground_and_the_log_are_remembered_but_not_what_goes_on_there_now(crypt):
    play = crypt()
    play("door", "damage Ghoul 1", "place Ada 0 3", "damage Ghoul 2", "doorway 4 1 shut")
    seen = screen(play)
    assert (tokens(play), magenta_shown(play) > 4) == (["Ada"], True)
    assert sum("Ghoul" in line for line in seen["log"]) == 1
    assert seen["fog"]["unseen"] != seen["fog"]["remembered"]
    play("doorway 4 1 open", "place Ada 4 1", "place Ada 7 3")  # Behind the inner wall.
    play("place Ghoul 0 0", "place Ada 6 3")
    assert "Ghoul" not in tokens(play)


def test_what_they_pass_on_the_way_is_remembered(crypt):
    play = crypt(ada=(3, 0), openings=[{"ends": [[4, 1], [4, 2]], "kind": "open door"}])
    play("place Ghoul 7 3", "move 3 2")
    known = KnownGround(Sight(play.table.working_copy(), "heroes"))
    assert (known.knows((7, 1)), known.in_view[1 * 8 + 7]) == (True, "0")


def test_a_door_that_is_opened_out_of_sight_stays_shut_on_their_map(crypt):
    play = crypt(lines=[[[2, 0], [2, 4]]])
    play("place Ada 0 0", "doorway 4 1 open")
    assert screen(play)["openings"][0]["kind"] == "door"
    assert not any("door" in line for line in screen(play)["log"])
    assert screen(play, GM)["openings"][0]["kind"] == "open door"


def test_of_a_turn_that_the_computer_plays_they_read_only_what_they_saw(crypt):
    play = crypt(ada=(2, 1), ghoul=(6, 0))
    play("control Ghoul computer", "next", "next")
    log = "\n".join(screen(play)["log"])
    assert "Ghoul moves" in "\n".join(screen(play, GM)["log"])
    assert "Ghoul opens the door" in log
    assert "[6, 0]" not in log


def test_the_gm_lifts_the_fog_drops_it_and_turns_it_off(crypt):
    play = crypt()
    play.refuses("fog lift", "needs one")
    play.refuses("fog on", "on already")
    play("fog lift 5 0")
    assert tokens(play) == ["Ada", "Ghoul"]
    play("fog drop")
    assert (tokens(play), magenta_shown(play) > 10) == (["Ada"], True)
    play("fog off")
    assert (tokens(play), screen(play)["fog"]) == (["Ada", "Ghoul"], {})
    play("fog on")
    assert tokens(play) == ["Ada"]


def test_fog_works_with_square_walls_and_doors_and_in_a_game_with_no_movement(crypt):
    blocks = {"walls": [[4, 0], [4, 2], [4, 3], [7, 3]], "doors": [[4, 1]]}
    play = crypt(text=export(), **blocks)
    assert (tokens(play), screen(play)["ground"]["walls"]) == (["Ada"], blocks["walls"][:3])
    ask(play, kind="step", square=(4, 1))
    assert tokens(play) == ["Ada", "Ghoul"]
    play = crypt("pow")
    assert tokens(play) == ["Ada"]
    ask(play, GM, kind="door", square=(4, 1))
    assert tokens(play) == ["Ada", "Ghoul"]


def test_a_player_can_neither_see_nor_feel_their_way_into_the_unseen(crypt):
    play = crypt(ada=(3, 0), openings=[{"ends": [[4, 1], [4, 2]], "kind": "open door"}])
    assert [4, 0] in screen(play, GM)["marks"]["reach"]
    assert [4, 0] not in screen(play)["marks"]["reach"]
    assert ask(play, kind="way", square=(4, 0))["way"]["squares"] == []
    with pytest.raises(fracas.IllegalAction, match="haven't seen"):
        ask(play, kind="step", square=(4, 0))


def test_a_drag_is_told_its_path_and_cost_or_the_rule_against_it(crypt):
    play = crypt(ada=(0, 1), fog=False)
    way = {"squares": [[1, 1], [2, 1], [3, 1]], "is_refused": False}
    # A move is 10 feet for a point, and a square is 5.
    assert ask(play, kind="way", square=(3, 1))["way"] == way | {
        "words": "3 squares, for 2 action points"
    }
    assert ask(play, kind="way", square=(5, 1))["way"]["is_refused"]
    assert ask(crypt("toad", ada=(0, 1)), kind="way", square=(3, 1))["way"] == way | {
        "words": "3 steps"
    }
    assert play["Ada"]["at"] == [0, 1]


def test_the_terminal_draws_thin_walls_and_only_what_is_known(crypt):
    rows = crypt().table.do("map Ada").page.blocks[0].splitlines()
    assert [row.rstrip() for row in rows[1:4:2]] == ["0|  .  .  .  .|", "1|  .  .  .  1+"]


def test_a_save_holds_its_own_map_and_its_picture_once(crypt):
    play = crypt()
    play("door", "next", "next")
    Path("map.dd2vtt").unlink()
    with Table.open(play.table.path) as again:
        assert tokens(Play(again)) == ["Ada", "Ghoul"]
        assert magenta_shown(Play(again)) > 4
    with closing(sqlite3.connect(play.table.path)) as save:
        rows = [*save.execute("SELECT data FROM facts"), *save.execute("SELECT state FROM steps")]
    unpacked = [play.table.saved.save.unpack(blob, parse=False) for (blob,) in rows]
    assert sum(each.count(b'"/9j/') for each in unpacked) == 1  # How a JPEG begins, in base 64.
