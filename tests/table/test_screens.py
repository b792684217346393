import pytest

from fracas.table.screens import Screens
from fracas.table.viewers import Viewer
from tests.games.novus.kit import foe, hero

GM, HERO, TV = Viewer(is_gm=True), Viewer(combatants=("Hero",)), Viewer(is_shared=True)


@pytest.mark.parametrize("example", ["novus-gatehouse", "toad-crypt", "pow-moor"])
def test_the_remembered_log_is_the_log(sit_at, example):
    play = sit_at(example)
    screens = Screens(play.table.journal)
    rows = play.table.view()["combatants"]
    ours = next(each["name"] for each in rows if each["side"] == "party")
    theirs = next(each["name"] for each in rows if each["side"] != "party")
    secrets = [
        f"disguise {theirs} Stranger",
        f"hide {theirs}",
        f"reveal {theirs}",
        f"open {theirs}",
    ]
    play("questions all all computer")
    for line in ["auto", "auto", "undo", "auto", *(each for s in secrets for each in (s, "auto"))]:
        play(line)
        play.table.leave_to_the_computer()
        shown = screens.of([GM, Viewer(combatants=(ours,))])
        assert [each["log"] for each in shown] == [play.table.view(n)["log"] for n in (None, ours)]


def test_the_right_one_is_active_past_a_hidden_one(live):
    play = live(foe(name="Lurker"), hero(player=True), foe())
    play("hide Lurker", "next")
    for screen in Screens(play.table.journal).of([GM, HERO, TV]):
        assert screen["combatants"][screen["acting"]]["name"] == "Hero"


def test_only_the_one_whose_turn_it_is_gets_actions(live):
    screens = Screens(live().table.journal).of([GM, HERO, TV, Viewer(combatants=("Foe",))])
    assert [bool(each["actions"]) for each in screens] == [True, True, False, False]
    assert [bool({"chances", "rulings"} & set(each)) for each in screens] == [1, 0, 0, 0]


def test_a_seat_with_no_one_in_this_fight_knows_no_figures(live):
    (screen,) = Screens(live().table.journal).of([Viewer(combatants=("Elsewhere",))])
    assert [each["health"] for each in screen["combatants"]] == ["unhurt", "unhurt"]


def test_the_tv_takes_no_side_when_players_oppose_each_other(live):
    (screen,) = Screens(live(hero(player=True), foe(player=True)).table.journal).of([TV])
    assert [each["health"] for each in screen["combatants"]] == ["unhurt", "unhurt"]
