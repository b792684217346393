import pytest

import fracas
from fracas.core.live.between_fights import take_a_rest
from fracas.table.views import suggestions
from tests.games.novus.kit import ELEVEN, NOVUS, Scene, encounter, foe, hero

CLAW = {"name": "Claw", "bonus": 10, "damage": 6}
WAND = {"name": "Wand", "bonus": 10, "damage": 10, "range": 50, "tags": ["fire"], "uses": 3}
BALL = {"name": "Ball", "range": 60, "area": "radius 5", "damage": 30}
GRID = {"size": [12, 7]}


def test_an_attack_to_subdue_does_not_kill(live):
    play = live(hero(damage=200), foe(), foe("Other"))
    assert "Foe is down" in play("attack Foe to subdue dice 5 6")


def test_a_door_is_opened_from_beside_it(live):
    play = live(hero(at="A"), foe(at="B"), grid={"map": "A.+.B"})
    play.refuses("door", "no shut door beside")
    play.refuses("door 2 0", "isn't beside")
    assert "opens the door" in play("move 1 0", "door")
    assert "4 AP" in play["Hero"]["status"]


def test_the_gm_says_whom_a_spell_catches(live):
    play = live(hero(spells=[BALL | {"tn": 2}]), foe(), foe("Other"), foe("Third"))
    play("cast Ball on Foe catching Third dice 5 6")
    assert [play[name]["health"] for name in ("Foe", "Other", "Third")] == [70, 100, 70]


def test_one_moves_along_a_line(live):
    play = live(hero(player=True), foe(), distance=40)
    play.refuses("attack Foe", "out of range")
    play.refuses("move 2 1", "on a line")
    assert "moves 2 squares" in play("move 2 0")
    assert "moves 5 squares" in play("approach Foe")


def test_the_map_shows_a_spells_area():
    scene = Scene(hero(at=[0, 0], spells=[BALL | {"tn": 2}]), foe(at=[9, 0]), grid=GRID)
    slots = {"spell": "Ball", "square": (5, 5)}
    (squares,) = NOVUS.live.map.blast(scene.fight, scene.hero, "cast", slots)
    assert sorted(squares) == [(x, y) for x in (4, 5, 6) for y in (4, 5, 6)]


@pytest.mark.parametrize(
    ("keys", "row", "suggested"),
    [
        ({"attacks": [CLAW], "routine": ["Claw"] * 2}, "AB", ["routine Foe"]),
        ({"powers": [BALL]}, "A...B", ["use Ball on Foe"]),
        ({"move": 20}, "A.+.B", ["move 1 0", "door 2 0", "move 3 0", "attack Foe with Strike"]),
        ({"move": 20}, "A^..B", ["move 3 0", "attack Foe with Strike"]),
    ],
)
def test_a_suggestion_is_commands_that_can_be_typed(live, monkeypatch, keys, row, suggested):
    grid = {"map": row, "hazard": {"damage": 1}}
    monkeypatch.setattr(suggestions, "SECONDS", 1e-9)  # So it is `smart`'s own turn.
    told = live(hero(at="A", **keys), foe(at="B"), grid=grid)("suggest")
    assert told == f"Hero would: {'; '.join(suggested)}; next"


def test_an_attacks_uses_carry_over_and_come_back_with_a_night():
    scene = Scene(hero(attacks=[WAND | {"used": 1}]), foe())
    scene.attack(dice=ELEVEN)
    assert NOVUS.live.saving.carried_over(scene.fight, scene.hero)["attacks"][0]["used"] == 2
    take_a_rest(NOVUS.live, [(scene.fight, scene.hero)], night=True)
    assert "used" not in NOVUS.live.saving.carried_over(scene.fight, scene.hero)["attacks"][0]


def test_a_wand_runs_out_at_the_table(live):
    play = live(hero(attacks=[WAND | {"uses": 1}]), foe())
    play("attack Foe dice 5 6", "next", "next")
    play.refuses("attack Foe with Wand", "no use of Wand left")


def test_odds_count_resistance_and_no_trait():
    def mean(me, other):
        return fracas.odds(encounter(me, other), "Hero", "Foe").mean_damage

    flames = {"name": "Flames", "when": "hits", "damage": 50}
    usual = mean(hero(), foe(hits=9999))
    doubled = mean(hero(traits=[flames]), foe(hits=9999, vulnerable=["weapon"]))
    assert doubled == pytest.approx(2 * usual)
