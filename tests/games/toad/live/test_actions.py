import math

import pytest

from fracas import IllegalAction
from fracas.table.views import suggestions
from tests.games.toad.kit import BLAST, BOLT, BOW, GUARD, SWORD, foe, hero

FLASK = {"name": "Flask", "hit": 20, "damage": "8^6", "range": 5, "blast": BLAST}
ARMED = {
    "attacks": [SWORD, BOW, FLASK],
    "spells": [BOLT, BOLT | {"name": "Storm", "seconds": 3, "blast": BLAST}],
    "scrolls": [{"name": "Page", "spells": [BOLT | {"name": "Hex"}]}],
    "focus": [{"name": "Yew wand", "bonus": 2}],
    "exertion": 4,
    "concentration": 2,
}


@pytest.fixture
def play(live):
    everyone = hero(player=True, **ARMED), foe(defense=GUARD, exertion=1), foe("Other", asleep=True)
    play = live(*everyone, game="toad")
    play("questions all all never")
    return play


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["attack Foe dice 16"], "Foe: Vit 100 → 92, wounds 40 → 36"),
        (["attack Foe total 25"], "rolls 25 against 20. Miss"),
        (["attack Foe times 2 dice 29 29"], "against 16 (20 − 4 multiple actions)"),
        (["attack Foe then Other dice 29 5"], "Other: Vit 100 → 92"),
        (["attack Foe exerting by running dice 29"], "21 (20 − 3 running + 4 exertion)"),
        (["attack Foe with bow range long concentrating dice 29"], "− 8 long range + 2 conc"),
        (["attack Foe with bow range 15 dice 29"], "− 4 medium range"),
        (["attack Foe flanking dice 7"], "Surprise Defense 6 (flanked) = 1"),
        (["attack Foe sneak dice 7"], "Prone Defense 4 (sneak attack) = 3"),
        (["attack Foe against grab dice 7"], "Grab Defense 11"),
        (["attack Foe with flask half Other quarter Hero dice 5"], "On Hero: Strength 5"),
        (["charge Foe for 3 dice 29 1 1"], "+ 3 charge"),
        (["charge Foe by running dice 1 1 1"], "against 30 (20 + 10 charge)"),
        (["move by running", "charge Foe for 8 dice 1 1 1"], "against 28 (20 + 8 charge)"),
        (["condition Hero held 3", "break with sword dice 17"], "breaks free"),
        (["wrestle Other dice 7", "next", "next", "next", "hold"], "keeps hold of Other"),
        (["condition Hero held 3", "break exerting dice 17"], "breaks free"),
        (["cast bolt on Foe with yew concentrating dice 23"], "24 (20 + 2 Yew wand + 2 conc"),
        (["cast hex on Foe dice 5"], "Page is destroyed"),
        (["cast storm on Foe", "next", "next", "release catching Other dice 5"], "On Other"),
        (["cast storm on Foe", "next", "next", "next dice 5"], "38.\n  The toll"),
        (["cast storm on Foe", "next", "next", "abandon"], "pays no toll"),
        (["condition Hero prone", "stand quickly dice 11", "attack Foe dice 29"], "against 16"),
        (["force attack Foe range 9 dice 29"], "against 20. Miss"),
        (["draw bow"], "draws Bow"),
        (["wake Other"], "Other wakes"),
        (["move by sprinting", "next"], "Sprinting burns a point"),
    ],
)
def test_a_person_can_take_every_action(play, lines, told):
    assert told in play(*lines)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("attack Foe with bow exerting", "helped only by `concentrating`"),
        ("attack Foe range 3", "out of range"),
        ("attack Foe times 4", "limit is 2 multiple actions"),
        ("attack Foe catching Other", "no blast"),
        ("attack Foe with flask at 3 3", "only a blast on a grid"),
        ("cast bolt", "needs a target"),
        ("release", "isn't casting"),
        ("hold", "holding no one"),
        ("move 2 2", "no grid"),
    ],
)
def test_what_cant_be_done_changes_nothing(play, line, cause):
    play.refuses(line, cause)


def test_the_third_to_strike_is_behind_from_one_command_to_the_next(live):
    play = live(hero("Goblin", count=3), foe(defense=GUARD), game="toad")
    play("questions all all never")
    assert "flanked" not in play("attack Foe dice 7", "next", "attack Foe dice 7", "next")
    assert "Surprise Defense 6 (flanked)" in play("attack Foe dice 7")


def test_a_person_can_answer_every_question(play):
    play("questions all all ask", "next", "attack Hero")
    for who, key, answer in [
        ("Hero", "response", "parry and retaliate"),
        ("Hero", "weapon", "Bow"),
        ("Foe", "exertion", "speed"),
        ("Hero", "exertion", "speed"),
        ("Hero", "concentration", "attack dice 1 9 29 16"),
        ("Foe", "absorb", "answer half"),
    ]:
        assert (play.question["who"], play.question["key"]) == (who, key)
        play(answer)
    # Each has burnt a point, and the bow's 6³ is halved.
    assert (play["Hero"]["health"], play["Foe"]["health"], play.question) == (99, 96, None)


def test_moving_and_blasting_on_a_grid(live):
    play = live(hero(at=[0, 0], **ARMED), foe(at=[14, 0]), game="toad")
    play.refuses("move 6 0", "has 5 left")
    play("move 2 0 by running", "approach Foe")
    assert play["Hero"]["at"] == [10, 0]
    assert "On Foe: Strength 10" in play("attack Foe with flask at 14 2 dice 5")


@pytest.mark.parametrize("name", ["toad-crypt", "toad-camp", "toad-weir"])
@pytest.mark.one_build
def test_every_suggestion_can_be_played(sit_at, monkeypatch, name):
    monkeypatch.setattr(suggestions, "SECONDS", math.inf)
    monkeypatch.setattr(suggestions, "PLAYOUTS", 1)
    play = sit_at(name)
    play("questions all all computer")
    for _ in range(40):
        if not play.table.view(log=False)["over"]:
            for line in play("suggest").partition("would: ")[2].split("; "):
                try:
                    play(line)
                except IllegalAction:  # The suggestion's dice let it get up, and these didn't.
                    assert "knocked down" in str(play.table.view(log=False)["combatants"])


def test_odds_are_for_the_first_blow_as_things_stand_and_are_labelled_as_ours(play):
    play("dice all book", "modifier Hero 3", "set Foe health 8")
    page = play.table.do("odds Foe times 2").page
    assert (page.data["hit"], page.data["fells"]) == pytest.approx(((20 + 3 - 4 - 15) / 30,) * 2)
    assert "house rules" in page.notice
    assert "house rules" in play.table.do("odds").page.notice
