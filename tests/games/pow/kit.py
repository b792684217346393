"""PoW fights with scripted dice. Combatants act in the order they are given."""

import fracas
from fracas.games.pow import attack
from tests.games.kit import Answers, BaseScene

BLADE = {"name": "Blade", "damage": 9}


def roll(*numbers):
    """The two dice of each percentile roll. The tenth face is the zero."""
    return [digit or 10 for number in numbers for digit in divmod(number, 10)]


HIT, MISS = roll(50), roll(5)


def hero(name="Hero", **keys):
    block = {"hp": 100, "hit_range": "30-70", "attacks": [BLADE]}
    return {"name": name, "side": "heroes", "player": True, **block, **keys}


def foe(name="Foe", **keys):
    return hero(name, **{"side": "foes", "player": False, **keys})


def encounter(*combatants, **keys):
    return fracas.load({"game": "pow", "combatants": list(combatants), **keys})


class Scene(BaseScene):
    def __init__(self, *combatants, turn_rolls=None, **keys):
        combatants = combatants or (hero(), foe())
        if turn_rolls is None:
            everyone = encounter(*combatants, **keys).combatants
            players = sum(each.player for each in everyone)
            turn_rolls = range(90, 90 - players - (players < len(everyone)), -1)
        self.begin("pow", combatants, roll(*turn_rolls), Answers(), **keys)

    def attack(self, *dice, target=None, weapon=None, **options):
        """By whoever's turn it is, on the first enemy unless told."""
        me = self.fight.acting
        used = me.weapon(weapon) if weapon else me.sheet.weapons[0]
        return self.do(attack, target or self.fight.enemies(me)[0], used, dice=dice, **options)

    def healths(self):
        return [each.health for each in self.fight.combatants]

    def attackers(self):
        return [event.who for event in self.events("Attacked")]
