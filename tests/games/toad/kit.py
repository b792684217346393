"""ToAd fights with scripted dice. Combatants act in the order they are given."""

import fracas
from fracas.games.toad import attack, cast
from tests.games.kit import Answers, BaseScene

SWORD = {"name": "Sword", "hit": 20, "par": 3, "damage": "8^4"}
BOW = {"name": "Bow", "hit": 20, "damage": "6^3", "range": 10}
BOLT = {"name": "Bolt", "score": 20, "toll": "2^1", "damage": "6^2", "range": 10}
BLAST = {"strength": 20, "radius": 1}
# Total 15, Surprise 6, Prone 4 and Grab 11.
GUARD = {"armor": 4, "shield": 6, "dodge": 3, "other": 2}
MISS = 29


def hero(name="Hero", **keys):
    """With no defense, and the default scores: Speed 10, SPM 5, and 15 for the rest."""
    block = {"vit": 100, "fort": 50, "wounds": 40, "mental_wounds": 20, "attacks": [SWORD]}
    return {"name": name, "side": "heroes", **block, **keys}


def foe(name="Foe", **keys):
    return hero(name, **{"side": "foes", **keys})


def encounter(*combatants, **keys):
    return fracas.load({"game": "toad", "combatants": list(combatants), **keys})


def sheet(rules=None, **keys):
    return fracas.sheet(encounter(hero(**keys), rules=rules), "Hero")


def lost(fighter):
    """Its physical wear and tear."""
    return fighter.sheet.vit - fighter.health, fighter.sheet.wounds - fighter.wounds


class Scene(BaseScene):
    def __init__(self, *combatants, **keys):
        self.begin("toad", combatants or (hero(), foe()), [], Answers(), **keys)

    def attack(self, *dice, weapon=None, target=None, **options):
        """By whoever's turn it is, on the first enemy unless told. Returns the first blow."""
        me = self.fight.acting
        used = me.weapon(weapon) if weapon else me.sheet.weapons[0]
        return self.do(attack, target or self.fight.enemies(me)[0], used, dice=dice, **options)

    def cast(self, *dice, spell=None, target=None, **options):
        me = self.fight.acting
        used = me.spell(spell) if spell else me.sheet.spells[0]
        self.do(cast, target or self.fight.enemies(me)[0], used, dice=dice, **options)

    def score(self, kind="Attacked", place=-1):
        """What a check was made against."""
        return sum(amount for _, amount in self.events(kind)[place].check.score)

    def defense(self, kind="Attacked", place=-1):
        return sum(amount for _, amount in self.events(kind)[place].defense.parts)

    def strikers(self):
        return [event.who for event in self.events("Attacked")]

    def responses(self):
        """The options that the last defender had."""
        return self.chooser.offered["response"][-1]
