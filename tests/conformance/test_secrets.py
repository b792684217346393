"""A secret reaches no player and changes nothing else that they get, in every game."""

import json
import re

import pytest

import fracas
from fracas.table.views.screens import Screens, Viewer
from tests.conformance.encounters import GUEST, SHEETS, random_encounter
from tests.table.kit import KITS

PLAIN = "Xyzzy"


def received(game, seed, name, secret):
    """All that red A's player gets, turn by turn, with blue A under that name."""
    text = json.dumps(random_encounter(game, seed))
    text = text.replace(
        '"summons": "blue A"', '"summons": "red A"'
    )  # One's own sheet is no secret.
    written = json.loads(text.replace("blue A", name))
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


def all_sent(live, game, secrets, others=(), **keys):
    """To Hero's player and to the TV, at each step of a fight in which Foe does nothing."""
    kit = KITS[game]
    cast = kit.hero(player=True), kit.foe(**secrets), *others
    play = live(*cast, game=game, started=False, **keys)
    screens, sent = Screens(play.table.saved), []
    lines = ["dice all program", "initiative Hero 90", "initiative Foe 80", "start"]
    lines += ["power Foe spent Breath" if secrets else "secret Hush.", *["next"] * 4]
    for line in [*lines, "end heroes"]:
        sent += [*screens.of([Viewer(combatants=("Hero",)), Viewer(is_shared=True)])]
        play(line)
        while play.question:
            play(play.question["options"][0])
        sent.append(play.table.view("Hero"))
    return sent, play.table.view()


@pytest.mark.parametrize("game", [] if GUEST else KITS)
def test_abilities_waves_and_goals_of_the_other_side_change_nothing_until_they_show(live, game):
    secrets = {
        "resists": ["weapon"],
        "immune": ["fire"],
        "regenerates": 3,
        "notes": "It bargains.",
        "powers": [{"name": "Breath", "damage": "4d6", "recharge": 0.99}],
        "traits": [
            {"name": "Call", "when": "bloodied", "summons": "Imp"},
            {"name": "Quake", "when": "round ends", "chance": 0.0001, "on": "enemies", "damage": 1},
        ],
    }
    kit = KITS[game]
    others = [
        kit.foe("Imp", absent=True, surprised=True),
        kit.foe("Goblin", count=2, arrives=9, side="goblins", surprised=True),
        kit.hero("Rider", arrives="Foe falls"),
    ]
    goals = [{"name": "Hold out", "side": "foes", "survive": 20}]
    sent, for_the_gm = all_sent(live, game, secrets, others, goals=goals)
    assert {"Foe's Breath is ready again.", "Hold out"} <= {
        *for_the_gm["log"],
        for_the_gm["goals"][0]["name"],
    }
    assert sent == all_sent(live, game, {})[0]
