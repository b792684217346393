import json

import fracas
from tests.games.novus.kit import encounter, foe, hero

# Each side has one who must be felled first, behind three who do no harm.
SIDES = [
    *(make(f"{name} killer", hits=15, damage=20) for make, name in ((hero, "Our"), (foe, "Their"))),
    hero("Squire", count=3, hits=15, bonus=-20, player=True),
    foe("Lackey", count=3, hits=15, bonus=-20),
]


def test_careless_play_is_picking_by_lot_and_costs_each_side():
    result = fracas.simulate(encounter(*SIDES, max_rounds=20), 100, seed=1, spread=True)
    party, monsters = result.spread
    at_random = [e | {"targets": "random"} if e["side"] == "heroes" else e for e in SIDES]
    by_hand = fracas.simulate(encounter(*at_random, max_rounds=20), 100, seed=1)
    assert (party.chance, party.player_death) == (by_hand.chance(), by_hand.player_death)
    assert party.chance + 0.1 < result.chance() < monsters.chance - 0.1


def test_the_terminal_tells_it_under_the_headline_and_json_only_if_asked(command):
    run = "simulate", "novus-ambush", "-n", 5, "--seed", 1
    lines = command(*run)[1].splitlines()
    assert (lines[2][:4], lines[3][:29]) == ("Side", "If the party plays carelessly")
    assert "spread" not in json.loads(command(*run, "--json")[1])
    spread = json.loads(command(*run, "--json", "--spread")[1])["spread"]
    assert [each["label"] for each in spread] == ["careless party", "careless monsters"]
    assert {"chance", "player_death"} < spread[0].keys()
