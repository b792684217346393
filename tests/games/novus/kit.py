"""Novus fights with scripted dice. Combatants act in the order they are given."""

import fracas
from fracas.core.dice.source import Chooser
from fracas.core.game.engine import engine_of
from fracas.games.novus import attack, cast
from fracas.games.novus.rules.defense import defense_total
from tests.games.kit import BaseScene

NOVUS = engine_of("novus")
ELEVEN = [5, 6]
UNCALLED = {"called_shots": False}  # So that `smart` strikes a plain blow.


class ScriptedChooser(Chooser):
    """Gives the answers it was handed, in order, and after those the first option."""

    def __init__(self, script):
        super().__init__()
        self.left = list(script)

    def choose(self, question):
        return self.left.pop(0) if self.left else question.options()[0]


def hero(name="Hero", *, bonus=10, damage=10, **keys):
    """A stat block. Against another like it, ELEVEN on the dice hits by 1."""
    strike = {"name": "Strike", "bonus": bonus, "damage": damage}
    block = {"side": "heroes", "hits": 100, "defense": 20, "attacks": [strike]}
    return {"name": name, **block, **keys}


def foe(name="Foe", **keys):
    return hero(name, **{"side": "foes", **keys})


def character(name="Hero", **keys):
    """A sheet to be tallied. Every stat left out is 10."""
    return {"name": name, "side": "heroes", "stats": {}, **keys}


def encounter(*combatants, **keys):
    return fracas.load({"game": "novus", "combatants": list(combatants), **keys})


def sheet(rules=None, **keys):
    return fracas.sheet(encounter(character(**keys), rules=rules), "Hero")


class Scene(BaseScene):
    def __init__(self, *combatants, dice=(), answers=(), initiative=None, **keys):
        if initiative is None:
            combatants = [{"initiative": -n, **each} for n, each in enumerate(combatants)]
            initiative = ELEVEN * len(encounter(*combatants, **keys).combatants)
        self.begin("novus", combatants, [*initiative, *dice], ScriptedChooser(answers), **keys)

    def attack(self, weapon=None, *, target=None, dice=(), answers=(), **options):
        """By whoever's turn it is, on the first enemy unless told. Returns the first blow."""
        self.script(dice, answers)
        me = self.fight.acting
        used = me.weapon(weapon) if weapon else me.sheet.weapons[0]
        return attack(self.fight, me, target or self.fight.enemies(me)[0], used, **options)

    def cast(self, name, target=None, *, dice=(), answers=(), **options):
        """It has to use up just those dice."""
        self.script((), answers)
        return self.do(
            cast, target or self.foe, self.fight.acting.spell(name), dice=dice, **options
        )

    def defense(self, one):
        return defense_total(self.fight, one)

    def script(self, dice=(), answers=()):
        self.dice.left += dice
        self.chooser.left += answers

    def bonus(self):
        """What the last attack added to its dice."""
        attacked = self.last("Attacked")
        return attacked.total - attacked.dice.total
