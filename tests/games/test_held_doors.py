import pytest

import fracas

SHEETS = {
    "novus": {"hits": 20, "attacks": [{"name": "Club", "bonus": 12, "damage": 8}]},
    "toad": {"vit": 12, "speed": 20, "attacks": [{"name": "Club", "damage": "8^4", "hit": 27}]},
}
WALL = {
    "size": [8, 5],
    "lines": [[[4, 0], [4, 3]], [[4, 4], [4, 5]]],
    "openings": [{"ends": [[4, 3], [4, 4]]}],
}


@pytest.mark.parametrize("game", SHEETS)
@pytest.mark.parametrize("tactics", ["plain", "smart", "brute"])
@pytest.mark.parametrize(
    ("start", "foe"), [([3, 3], {}), ([3, 1], {"stance": "hold"}), ([0, 0], {"squares": 2})]
)
def test_a_thin_door_is_opened_though_an_enemy_stands_right_behind_it(game, tactics, start, foe):
    combatants = [
        {"name": "Ada", "player": True, "at": start} | SHEETS[game],
        {"name": "Grub", "at": [4, 3]} | SHEETS[game] | foe,
    ]
    fight = {"game": game, "tactics": tactics, "grid": WALL, "combatants": combatants}
    result = fracas.simulate(fight | {"max_rounds": 30}, 3, seed=1, jobs=1, spread=False)
    assert max(result.rounds) < 30
