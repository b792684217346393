"""Seeded random encounters. A game joins the suite with a maker of random sheets."""

import os
import random
from pkgutil import resolve_name

from fracas.core.game.engine import engine_of
from tests.conformance.scenarios import add_scenario
from tests.games.novus.random_sheets import novus_sheet
from tests.games.pow.random_sheets import pow_setting, pow_sheet
from tests.games.toad.random_sheets import toad_sheet

BUILT_IN = {"novus": novus_sheet, "toad": toad_sheet, "pow": pow_sheet}
SETTINGS = {"pow": pow_setting}
# A game from another package is tested by itself, given as GAME=MODULE:FUNCTION.
GUEST, _, MAKER = os.environ.get("FRACAS_SHEETS", "").partition("=")
SHEETS = {GUEST: resolve_name(MAKER)} if GUEST else BUILT_IN


def give_orders(combatants, rng):
    for each in rng.sample(combatants, len(combatants) // 3):
        friend = rng.choice([e["name"] for e in combatants if e["side"] == each["side"]])
        enemy = rng.choice([e["name"] for e in combatants if e["side"] != each["side"]])
        each["targets"] = rng.choice(["best", "weakest", "strongest", "casters", [enemy]])
        each["stance"] = rng.choice(["advance", "hold", "skirmish", f"guard {friend}"])


def random_encounter(game, seed):
    rng = random.Random(seed)
    engine = engine_of(game)
    sides = ["red", "blue", "green"][: rng.choice([2, 2, 3])]
    combatants = [
        {
            "name": f"{side} {letter}",
            "side": side,
            "player": side == "red",
            "surprised": rng.random() < 0.1,
            "tactics": rng.choice(list(engine.tactics)),
            "targets": rng.choice(["best", "best", "nearest", "random"]),
            "flees_at": rng.choice([0, 0, 0, 0.3]),
            "finishes_downed": rng.random() < 0.15,
            **SHEETS[game](rng),
        }
        for side in sides
        for letter in "ABCDEFGH"[: rng.choice([1, 2, 3, 4, 8])]
    ]
    give_orders(combatants, random.Random(-seed))
    switches = [key for key, value in engine.rulebook.defaults.items() if isinstance(value, bool)]
    encounter = {
        "game": game,
        "max_rounds": 40,
        "rules": {key: rng.random() < 0.7 for key in switches},
        "combatants": combatants,
    }
    if rng.random() < 0.5:
        squares = [[x, y] for x in range(12) for y in range(8)]
        rng.shuffle(squares)
        for combatant in combatants:
            place(combatant, squares)
        encounter["grid"] = {"size": [12, 8], "walls": squares[: rng.choice([0, 10, 30])]}
    encounter |= SETTINGS[game](rng) if game in SETTINGS else {}
    if seed % 2:
        add_scenario(encounter, rng)
    return encounter


def place(combatant, free):
    """One that is too big for where it falls is made small."""
    x, y = combatant["at"] = free.pop()
    side = range(combatant.get("squares", 1))
    rest = [[x + across, y + down] for across in side for down in side][1:]
    if all(square in free for square in rest):
        free[:] = [square for square in free if square not in rest]
    else:
        del combatant["squares"]
