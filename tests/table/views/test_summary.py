import json

import pytest

from tests.games.novus.kit import foe, hero

# Figures that nothing else in these fights comes to.
SECRETS = {"hits": 7777, "defense": -613, "armor_rating": 411, "bonus": 871, "damage": 353}


def seen_by(play, name="Hero"):
    return json.dumps(play.table.view(name), ensure_ascii=False)


def test_a_player_sees_their_own_dice_and_no_figure_of_an_enemys(live):
    play = live(hero(hits=9000), hero("Ally"), foe(**SECRETS), rules={"boons": False})
    play("attack Foe dice 5 6", "next", "next", "attack Hero dice 7 8")
    view = play.table.view("Hero")
    assert "Hero attacks Foe with Strike: 5 + 6 + 10 = 21. Hit." in view["log"]
    assert view["combatants"][2] == {
        "name": "Foe",
        "side": "foes",
        "state": "up",
        "health": "scratched",
        "conditions": [],
    }
    assert [each["name"] for each in view["sheets"]] == ["Hero", "Ally"]
    margins = 21 + 613, 15 + 871 - 20
    for secret in *SECRETS.values(), *margins, 7777 - (10 + 634 - 411), "7 + 8":
        assert str(secret).lstrip("-") not in seen_by(play)


def test_the_gm_can_open_an_enemy_up_and_close_it_again(live):
    play = live(hero(), foe(hits=7777))
    play("attack Foe dice 5 6", "open Foe")
    assert "7777" in seen_by(play)
    assert "against DEF 20" in seen_by(play)
    play("close Foe")
    assert "7777" not in seen_by(play)


@pytest.mark.parametrize(
    ("health", "word"),
    [(100, "unhurt"), (60, "hurt"), (25, "badly hurt"), (1, "near collapse"), (0, "down")],
)
def test_an_enemys_health_is_a_word(live, health, word):
    play = live()
    play(f"set Foe health {health}")
    assert play.table.view("Hero")["combatants"][1]["health"] == word


def test_hiding_one_who_comes_before_leaves_the_right_one_marked_as_acting(live):
    play = live(foe("Lurker"), foe("Orc"), hero())
    play("hide Lurker")
    assert play.table.view("Hero")["turn"] == "Orc"
    play("next")
    view = play.table.view("Hero")
    assert (view["turn"], [each["name"] for each in view["combatants"]]) == ("Orc", ["Orc", "Hero"])
    assert "Lurker" not in seen_by(play)


def test_a_hidden_attacker_is_someone_unseen_and_what_it_did_alone_stays_unknown(live):
    play = live(foe("Lurker"), hero())
    play("hide Lurker", "condition Lurker gloating", "attack Hero dice 5 6")
    assert "Someone unseen attacks Hero. Hit." in play.table.view("Hero")["log"]
    play("clear Lurker gloating", "reveal Lurker")
    assert "Lurker" in seen_by(play)
    assert "gloating" not in seen_by(play)


def test_a_true_name_is_nowhere_in_what_a_player_gets_even_in_old_lines(live):
    play = live(hero(bonus=29), foe("Vlad", side="vlad"), foe("Igor"), name="Vlad's cellar")
    play("attack Vlad dice 5 6", "daze", "none", "next", "attack Hero dice 9 9", "note VLAD grins.")
    play("condition Hero marked until Vlad", "disguise Vlad as The Count", "add Hero dice 2 2")
    play("next", "next", "next", "attack Vlad dice 5 6", "lightning")
    for player in "Hero", "Hero 2":
        assert "vlad" not in seen_by(play, player).lower()
    assert play.table.view("Hero")["question"]["options"] == ["The Count", "Igor", "no one"]
    assert "disguised" not in seen_by(play)
    assert "Vlad attacks" in seen_by(play, "Vlad")


def test_a_player_gets_no_one_elses_question_and_no_secret_note(live):
    play = live(foe(bonus=19), hero())
    play("note The door creaks.", "secret It is a mimic.", "attack Hero dice 5 6")
    assert play.table.view("Hero")["question"] is None
    assert "creaks" in seen_by(play)
    assert "mimic" not in seen_by(play)
    assert "Boon" not in seen_by(play)


def test_one_held_back_before_the_start_is_never_named(live):
    play = live(hero(), foe(), foe("Reserve"), started=False)
    play("remove Reserve", "start")
    assert "Reserve" not in seen_by(play)
