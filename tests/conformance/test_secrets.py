"""A secret name reaches no player and changes nothing else that they get, in every game."""

import json
import re

import pytest

import fracas
from fracas.table.views.screens import Screens, Viewer
from tests.conformance.encounters import SHEETS, random_encounter

PLAIN = "Xyzzy"


def received(game, seed, name, secret):
    """All that red A's player gets, turn by turn, with blue A under that name."""
    written = random_encounter(game, seed)
    written = json.loads(json.dumps(written).replace("blue A", name))
    save = f"{name}.fracas"
    with fracas.play(written, save=save, seed=seed, setup=True) as table:
        screens, seen = Screens(table.saved), []
        for line in "dice all program", secret.format(name), "start":
            table.do(line)
        for _ in range(12):
            seen.append(screens.of([Viewer(combatants=("red A",))]))
            if not table.prompt() and table.view(log=False)["over"]:
                break
            table.do(table.legal()[-1] if table.prompt() else "auto")
        return json.dumps([*seen, table.view("red A")])


@pytest.mark.parametrize("game", SHEETS)
@pytest.mark.parametrize("secret", ['hide "{}"', 'disguise "{}" Old Monk'])
@pytest.mark.parametrize(("seed", "name"), list(enumerate(["Guard", "Up", "Orc", "Hit"])))
def test_it_is_all_the_same_whatever_the_secret_name_is(game, secret, seed, name):
    plain = received(game, seed, PLAIN, secret)
    assert not re.search(PLAIN, plain, re.IGNORECASE)
    assert "Round 1" in plain
    assert received(game, seed, name, secret) == plain
