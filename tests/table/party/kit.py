"""A party in a file of its own, and fights that include it."""

import tomllib
from pathlib import Path

import fracas
from fracas.table.party.settlement import Settlement
from fracas.table.table import Table

PARTY = """\
# The Thursday group.
game = "novus"

[[combatants]]
name = "Ada"   # Played by the host.
player = true
hits = 50
defense = 20
purse = { gp = 10 }
# Her grandmother's.
weapons = ["Rapier", "Main Gauche"]
off_hand = "Main Gauche"
items = [{ name = "Salve", healing = "5", uses = 3 }]

# He joined at the ford.
[[combatants]]
name = "Bram"
player = true
hits = 40
defense = 18
attacks = [{ name = "Club", bonus = 9, damage = 6 }]
"""
RAT = {
    "name": "Rat",
    "hits": 5,
    "defense": 10,
    "attacks": [{"name": "Bite", "bonus": 1, "damage": 1}],
}


def fight(*lines, save="one.fracas", party=None, **keys):
    """Plays those lines against a rat, and ends it with no winner and so no rewards."""
    keys = {"include": ["party.toml"], "combatants": [RAT]} | keys
    encounter = fracas.load({"game": "novus", "name": "Rats", **keys}, party=party)
    with Table.create(encounter, Path(save), seed=1, started=True) as table:
        for line in lines:
            table.do(line)
    return save


def settle(save="one.fracas", undo=False, then=lambda settlement: None):
    with Table.open(Path(save)) as table:
        settlement = Settlement(table.saved, undo)
        then(settlement)
        if settlement.parts:
            settlement.accept()
    return settlement


def text(file="party.toml"):
    return Path(file).read_text(encoding="utf-8")


def entry(name, file="party.toml"):
    return next(each for each in tomllib.loads(text(file))["combatants"] if each["name"] == name)


def history(file="party.toml"):
    return [each["what"] for each in tomllib.loads(text(file)).get("history", ())]


def edit(old, new, file="party.toml"):
    assert old in text(file)
    Path(file).write_text(text(file).replace(old, new, 1), encoding="utf-8")
