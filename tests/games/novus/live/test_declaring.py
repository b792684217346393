import pytest

from fracas.table.views.screens import Viewer
from tests.games.novus.kit import foe, hero
from tests.table.test_requests import ask, refused, screen

CLAW = {"name": "Claw", "bonus": 10, "damage": 10}
BRAM = Viewer(combatants=("Bram",))


@pytest.fixture
def play(live):
    return live(foe(attacks=[CLAW]), hero("Ada", player=True), hero("Bram", player=True))


def offered(play):
    entries = screen(play, BRAM)["off_turn"]
    return {form["name"]: form["fields"][0]["choices"] for e in entries for form in e["actions"]}


def tap(play, action, choice):
    values = {"what": offered(play)[action].index(choice)}
    return ask(play, BRAM, "form", action=action, actor=2, values=values)


@pytest.mark.parametrize(
    "line", ["declare Bram dodge", "as Bram declare basic dodge", "decl Bram dod"]
)
def test_anyone_may_declare_until_the_first_action(play, line):
    assert "against DEF 23" in play(line, "attack Bram dice 5 6")
    play.refuses("declare Ada dodge", "first action has been taken")


def test_a_player_declares_for_their_own_whoevers_turn_it_is(play):
    assert offered(play) == {"declare": ["dodge", "block", "defensively", "hold"]}
    assert "error" not in tap(play, "declare", "dodge")
    assert "DEF 23" in play["Bram"]["status"]
    assert "only for your own" in refused(
        play, BRAM, "form", action="declare", actor=1, values={"what": 0}
    )


def test_later_they_declare_for_the_next_round_and_hold_up_no_question(play):
    play("move", "attack Ada dice real")
    assert "error" not in tap(play, "intend", "dodge")
    assert play.question["who"] == "Foe"
    play("5 6", "next", "next", "next")
    assert (play.turn, "DEF 23" in play["Bram"]["status"]) == ((2, "Foe"), True)


def test_the_computer_declares_for_its_own_and_for_no_person(live):
    play = live(hero(attacks=[CLAW], player=True), foe(attacks=[CLAW]), started=False)
    told = play("control Foe computer", "initiative Hero 30", "initiative Foe 1", "start")
    assert ("Foe declares a dodge" in told, "Hero declares" in told) == (True, False)


def test_what_a_hidden_foe_does_doesnt_end_the_time_for_it(play):
    play("hide Foe", "move", "next")
    assert "declares a dodge" in play("declare Bram dodge")


def test_holding_passes_the_turn_and_undo_brings_it_back(play):
    assert play("hold 80") == "Foe holds, to initiative 80.\nIt is Ada's turn."
    assert (play.turns(2), play("undo", "undo", "undo") and play.turn) == (
        ["Foe", "Bram"],
        (1, "Foe"),
    )
