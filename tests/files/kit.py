import pytest

import fracas

HEAD = 'game = "novus"\n'


def entry(name, *lines):
    return "\n".join(["[[combatants]]", f'name = "{name}"', *lines, ""])


def error_in(file, **keys):
    with pytest.raises(fracas.InputError) as error:
        fracas.load(file, **keys)
    return str(error.value)


def names(encounter):
    return [each.name for each in encounter.combatants]


# Every kind of key for monsters and scenarios, as a person might write them.
FORD = '''game = "toad"
name = "Ford"

[grid]
map = """
####+#####
#A..~~..B#
#A.%..^.B#
#...=....#
#........#
##########
"""
walls = [4, 4]  # A pillar.
hazard = { name = "Embers", damage = "1d6", tags = "Fire" }

[[combatants]]
name = "Berrin"
from = "toad-heroes"
player = true
at = "A"
subdues = true
items = [{ name = "Salve", healing = 3, uses = 2, used = 1 }]

[[combatants]]
name = "Bog Troll"
from = "toad-duel"
kind = "Troll"
at = [6, 3]
attacks = [{ name = "Claw", hit = 9, damage = "4^2", tags = ["rot"], uses = 9 }]
routine = ["Claw", "Claw"]
regenerates = { amount = 3, unless = "fire" }  # Slowly.
resists = [{ to = "weapon", unless = ["magic"] }, "cold"]
vulnerable = ["fire"]
immune = ["stunned"]
notes = "It fears goats; and, above all, \\"bridges\\"."
powers = [
  { name = "Spew", damage = 8, area = "cone 3", save = "reflex", save_tn = 4, recharge = "33%" },
  { name = "Call", summons = "Rat", count = 2, uses = 1 },
]
traits = [{ name = "Rally", when = "bloodied", healing = "1d6", chance = 0.5 }]

[[combatants]]
name = "Rat"
vit = 3
at = "B"
count = 2
regenerates = 1
flight = 4
conditions = ["prone"]
flees_without = "Bog Troll"

[[combatants]]
name = "Orc"
vit = 9
count = 3
at = [5, 1]
arrives = 3

[[combatants]]
name = "Ogre"
vit = 20
squares = 2
at = [1, 3]

[[combatants]]
name = "Hag"
vit = 9
at = [5, 1]
arrives = "Bog Troll falls"

[[goals]]
name = "Hold until dawn"
survive = 6

[[goals]]
reach = [4, 0]
who = "Berrin"
'''
