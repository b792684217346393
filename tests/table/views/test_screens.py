import pytest

from fracas.table.views.screens import Screens, Viewer
from tests.games.novus.kit import foe, hero

GM, HERO, TV = Viewer(is_gm=True), Viewer(combatants=("Hero",)), Viewer(is_shared=True)


@pytest.mark.parametrize("example", ["novus-gatehouse", "toad-crypt", "pow-moor"])
def test_the_remembered_log_is_the_log(sit_at, example):
    play = sit_at(example)
    screens = Screens(play.table.saved)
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
    for screen in Screens(play.table.saved).of([GM, HERO, TV]):
        assert screen["combatants"][screen["acting"]]["name"] == "Hero"


def test_only_the_one_whose_turn_it_is_gets_actions(live):
    screens = Screens(live().table.saved).of([GM, HERO, TV, Viewer(combatants=("Foe",))])
    assert [bool(each["actions"]) for each in screens] == [True, True, False, False]
    assert [bool("forms" in each) for each in screens] == [1, 0, 0, 0]
    assert ["chances" in each["targets"][1] for each in screens[:2]] == [True, False]


def test_a_seat_with_no_one_in_this_fight_knows_no_figures(live):
    (screen,) = Screens(live().table.saved).of([Viewer(combatants=("Elsewhere",))])
    assert [each["health"] for each in screen["combatants"]] == ["unhurt", "unhurt"]


def test_the_tv_takes_no_side_when_players_oppose_each_other(live):
    (screen,) = Screens(live(hero(player=True), foe(player=True)).table.saved).of([TV])
    assert [each["health"] for each in screen["combatants"]] == ["unhurt", "unhurt"]


def names_of(screen):
    return {each["name"] for each in screen["actions"]}


def test_actions_that_cannot_apply_are_not_offered(sit_at):
    play = sit_at("toad-duel")
    screens = Screens(play.table.saved)
    assert names_of(screens.of([GM])[0]) & {"wrestle", "cast", "stand", "break"} == {"wrestle"}
    assert "stand" in {each["name"] for each in screens.of([GM])[0]["forms"]}  # To be forced.
    play('condition Hild "knocked down"')
    assert "stand" in names_of(screens.of([GM])[0])


@pytest.mark.parametrize(
    ("example", "who"), [("toad-crypt", "Hild"), ("novus-gatehouse", "Halvard")]
)
def test_what_is_in_hand_is_offered_only_against_those_that_it_reaches(sit_at, example, who):
    play = sit_at(example)
    play("questions all all computer")
    while play.turn[1] != who:
        play("next")
    rows = play.table.view()["combatants"]
    place = next(n for n, each in enumerate(rows) if each["side"] != "party")
    play(f"place {who} 0 0", f"place {rows[place]['name']} 5 0")
    screens = Screens(play.table.saved)
    far = screens.of([GM])[0]["targets"][place]
    assert far is None or "weapon" in far["values"]  # It would have to throw something.
    play(f"place {rows[place]['name']} 1 0")
    assert screens.of([GM])[0]["targets"][place]["values"] == {"target": place}


def test_an_outcome_shows_before_the_gm_is_done(live):
    play = live(hero(player=True), foe(hits=30))
    play("try a trick", "allow", "damage Foe 5")
    assert Screens(play.table.saved).of([GM])[0]["combatants"][1]["health"] == 25


def test_neither_an_absent_side_nor_the_title_betrays_a_secret(live):
    cast = hero(player=True), foe(), foe(name="Spy", side="cult"), foe(name="Wolf")
    play = live(*cast, name="The Wolf of the moor")
    play("remove Spy", "hide Wolf")
    (screen,) = Screens(play.table.saved).of([HERO])
    assert (screen["name"], "cult" in screen["sides"]) == ("The fight", False)


def latest(play, viewer=GM):
    (screen,) = Screens(play.table.saved).of([viewer])
    return [(each["text"].split()[0], each["wounded"]) for each in screen["latest"]]


def test_the_last_result_outlasts_the_end_of_its_turn_and_says_who_is_wounded(live):
    play = live(hero(player=True, bonus=10), foe(defense=20))
    play("note Earlier.", "next", "next", "attack Foe dice 5 6", "next", "next")
    assert [each[1] for each in latest(play)] == ["", "Foe"]
    play("disguise Foe Beggar")
    assert [each[1] for each in latest(play, HERO)] == ["", "Beggar"]


def test_a_player_is_told_that_a_friend_is_awaited_but_not_that_an_enemy_is(live):
    play = live()
    play("dice all real", "attack Foe")
    assert [each["awaited"] for each in Screens(play.table.saved).of([GM, TV])] == ["Hero"] * 2
    play("cancel", "next", "attack Hero")
    assert [each["awaited"] for each in Screens(play.table.saved).of([GM, TV])] == ["Foe", "the GM"]


def test_a_fight_goes_on_only_if_more_have_come_since_it_ended(live):
    play = live(hero(), foe(), foe(name="Other"))
    play("end")
    play.table.leave_to_the_computer()
    assert not Screens(play.table.saved).of([GM])[0]["can_go_on"]
    play("add Foe")
    assert Screens(play.table.saved).of([GM])[0]["can_go_on"]
