"""`hidden` and `disguise`, in a file and on `add`."""

import json
from pathlib import Path

import pytest

import fracas
from fracas.files.convert.exporting import as_roster, standalone_data
from fracas.table.views.export import everyone_of
from tests.games.novus import kit as novus
from tests.games.pow import kit as pow
from tests.games.toad import kit as toad

KITS = {"novus": novus, "toad": toad, "pow": pow}
IN_SIGHT = ["Hero", "Monk 1", "Monk 2"]


def cast_of(game):
    kit = KITS[game]
    wights = kit.foe("Wight", count=2, disguise="Monk")
    return [kit.hero(player=True), wights, kit.foe("Shade", count=2, hidden=True)]


def in_sight(table):
    view = table.view("Hero")
    assert not any(name in json.dumps(view) for name in ("Wight", "Shade"))
    return [each["name"] for each in view["combatants"]]


def first_frame(encounter):
    with fracas.play(encounter, save="first.fracas", setup=True) as table:
        return in_sight(table)


@pytest.mark.parametrize("game", KITS)
def test_they_hold_from_the_first_frame_and_for_newcomers(live, game):
    play = live(*cast_of(game), game=game, started=False)
    assert in_sight(play.table) == IN_SIGHT
    play("reveal Shade 1, Shade 2", "add Shade hidden", "hide Shade 1, Shade 2")
    play("add Shade disguise as Old Man", "add Wight")
    assert in_sight(play.table) == [*IN_SIGHT, "Old Man"]
    assert [play[f"Shade {n}"]["conditions"] for n in (3, 4)] == [["hidden"] * (game == "toad"), []]


@pytest.mark.parametrize("game", KITS)
@pytest.mark.parametrize("is_of_a_save", [False, True])
def test_they_come_back_from_a_roster(live, write, game, is_of_a_save):
    if is_of_a_save:
        data = everyone_of(live(*cast_of(game), game=game).table.working_copy())
    else:
        data = standalone_data(fracas.load({"game": game, "combatants": cast_of(game)}))
    assert first_frame(fracas.load(write("den.csv", as_roster(data)))) == IN_SIGHT


@pytest.mark.parametrize("game", KITS)
def test_one_who_is_added_from_a_file_keeps_them(live, game):
    Path("den.json").write_text(json.dumps({"game": game, "combatants": cast_of(game)}))
    play = live(KITS[game].hero(player=True), KITS[game].foe(), game=game, started=False)
    play("add den.json:Shade", "add den.json:Wight")
    assert in_sight(play.table) == ["Hero", "Foe", "Monk 1"]


def test_one_of_a_count_keeps_its_number_when_it_is_amended(write):
    write("den.json", json.dumps({"game": "novus", "combatants": cast_of("novus")}))
    amended = [{"name": "Wight 2", "health": 5}]
    encounter = fracas.load({"game": "novus", "include": "den.json", "combatants": amended})
    assert first_frame(encounter) == IN_SIGHT
