import pytest

import fracas
from fracas.core.game.engine import engine_of
from fracas.games.toad.live.suggestions import commands_for
from fracas.games.toad.rules.wounds import rest
from fracas.games.toad.tactics.plain import Plain
from tests.games.toad.kit import BOLT, MISS, SWORD, Scene, encounter, foe, hero

LIVE = engine_of("toad").live
SPEW = {"name": "Spew", "damage": "2d6", "tags": ["acid"], "range": 4}
RITE = BOLT | {"name": "Rite", "seconds": 9}


def test_powers_routines_and_subduing_at_the_table(live):
    mine = hero(powers=[SPEW], routine=["Sword", "Sword"])
    play = live(mine, foe(vit=32, wounds=16), foe("Other"), game="toad")
    play("questions all all never", "use Spew on Foe dice 4 4", "force routine Foe dice 5 5")
    play("force attack Foe to subdue dice 5")
    fallen = play.table.working_copy().named["Foe"]
    assert (fallen.state, fallen.health, fallen.wounds) == ("down", 0, 1)


def test_a_door_at_the_table(live):
    play = live(hero(at="H"), foe(at="F"), game="toad", grid={"map": "H.+..F"})
    play.refuses("door", "no shut door")
    play("move 1 0", "door", "move 4 0")
    play.refuses("move 3 0", "has 0 left")


def test_a_ritual_outlasts_a_reload_and_stays_abandoned(live):
    play = live(hero(), foe(spells=[RITE], casting="Rite"), game="toad")
    play("next")
    assert [each.name for each in play.table.working_copy().named["Foe"].conditions] == ["casting"]
    play("abandon", "next")
    priest = play.table.working_copy().named["Foe"]
    assert (priest.casting, priest.conditions) == ("", [])


@pytest.mark.parametrize(
    ("keys", "last"),
    [
        ({"routine": ["Sword", "Sword"]}, ("routine", {"target": "Foe"})),
        (
            {"powers": [SPEW | {"damage": 3, "range": 1}]},
            ("use", {"power": "Spew", "target": "Foe"}),
        ),
    ],
)
def test_what_the_tactics_did_comes_back_as_commands(keys, last):
    scene = Scene(hero(at="H", **keys), foe(at="F"), grid={"map": "H+.F"})
    scene.play(Plain, dice=[MISS, MISS])
    told = [(each.action, each.slots) for each in commands_for(scene.log.events)]
    assert told == [("door", {"square": (1, 0)}), ("move", {"square": (2, 0)}), last]


def test_the_map_shows_a_spells_area():
    scene = Scene(hero(at=[0, 0], spells=[BOLT | {"area": "line 3"}]), foe(at=[2, 0]))
    slots = {"spell": "Bolt", "target": scene.foe}
    assert LIVE.map.blast(scene.fight, scene.hero, "cast", slots) == [[(1, 0), (2, 0), (3, 0)]]


def test_a_night_gives_back_attacks_and_spells_but_not_a_wand_and_no_ritual_carries_over():
    keys = {
        "attacks": [SWORD | {"uses": 3, "used": 1}],
        "spells": [BOLT | {"uses": 2, "used": 1}, RITE],
        "items": [{"name": "Wand", "uses": 2, "used": 1, "spells": [BOLT]}],
    }
    scene = Scene(hero(**keys), foe(spells=[RITE], casting="Rite"))

    def used():
        written = LIVE.saving.carried_over(scene.fight, scene.hero)
        return [written[key][0].get("used", 0) for key in keys]

    scene.attack(MISS)
    assert used() == [2, 1, 1]
    rest(scene.fight, scene.hero, night=True)
    assert used() == [0, 0, 1]
    assert "casting" not in LIVE.saving.carried_over(scene.fight, scene.foe)


def test_odds_count_resistance_dice_and_a_save_but_no_trait():
    spell = BOLT | {"damage": "1d2+3", "save": "reflex"}
    drain = {"name": "Drain", "when": "hits", "damage": 50}
    pair = encounter(hero(spells=[spell], traits=[drain]), foe(resists=["weapon"], flight=5))
    assert fracas.odds(pair, "Hero", "Foe").damage == pytest.approx({0: 1 / 3, 4: 2 / 3})
    found = fracas.odds(pair, "Hero", "Foe", weapon="Bolt")
    assert found.damage == pytest.approx({0: 2 / 3, 4: 1 / 6, 5: 1 / 6})
