"""Abilities at the table."""

import json

import pytest

import fracas
from tests.games.pow.kit import BLADE, foe, hero

WAND = {"name": "Wand", "damage": 20, "tags": "cold", "uses": 2}
BLAST = {"name": "Blast", "damage": 30, "catches": 2, "save": "hard"}


def test_an_attack_to_subdue_and_a_power_with_a_typed_save(live):
    play = live(hero(powers=BLAST), foe("Imp", hp=9), foe(), game="pow")
    play("attack Imp to subdue total 50", "force use Blast on Foe total 29")
    assert (play["Imp"]["state"], play["Foe"]["health"]) == ("down", 70)
    assert "  Foe is not saved." in play.table.view("Hero")["log"]


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ({"powers": BLAST}, "use Blast on Foe"),
        ({"routine": "Blade, Blade"}, "routine Foe"),
        ({"conditions": "held", "flees_at": 1}, "break"),
    ],
)
def test_it_suggests_an_ability(live, keys, line):
    assert line in live(hero(**keys), foe(), game="pow")("suggest")


@pytest.mark.parametrize(("rest", "left"), [("hour", 1), ("night", 3)])
def test_an_attacks_uses_last_the_day(live, command, rest, left):
    play = live(hero(attacks=[BLADE, WAND | {"uses": 3, "used": 1}]), foe(), game="pow")
    play("attack Foe with Wand total 5", "end", f"rest {rest}")
    assert play.table.sheet("Hero").data["attacks"][1]["uses_left"] == left
    assert command("export", play.table.path, "party.toml")[0] == 0
    wand = fracas.load("pow-duel", party="party.toml").find("Hero").sheet.weapons[1]
    assert wand.uses - wand.used == left


def test_nothing_of_pows_own_tells_of_a_wave(live):
    ploy = {"name": "Dust", "on": "Ghoul", "success_range": "hard", "widen": 5}
    play = live(hero(), foe(), foe("Ghoul", arrives=3), game="pow", ploys=[ploy])
    play.refuses("ploy Dust", "has no one here to work on")
    play("attack Foe total 50", "end")
    assert "Ghoul" not in json.dumps(play.table.view("Hero"))
