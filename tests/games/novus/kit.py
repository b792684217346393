"""Novus fights with scripted dice. Combatants act in the order they are given."""

import fracas
from fracas.core.dice import ScriptedDice
from fracas.core.engine import engine_of
from fracas.core.source import ScriptedChooser, WatchedSource
from fracas.games.novus import attack

NOVUS = engine_of("novus")
ELEVEN = [5, 6]


def hero(name="Hero", *, bonus=10, damage=10, **keys):
    """A stat block. Against another like it, ELEVEN on the dice hits by 1."""
    strike = {"name": "Strike", "bonus": bonus, "damage": damage}
    block = {"side": "heroes", "hits": 100, "defense": 20, "attacks": [strike]}
    return {"name": name, **block, **keys}


def foe(name="Foe", **keys):
    return hero(name, **{"side": "foes", **keys})


def character(name="Hero", **keys):
    """A sheet to be tallied. Every stat left out is 10."""
    return {"name": name, "side": "heroes", **keys}


def encounter(*combatants, **keys):
    return fracas.load({"game": "novus", "combatants": list(combatants), **keys})


def sheet(rules=None, **keys):
    return fracas.sheet(encounter(character(**keys), rules=rules), "Hero")


class Scene:
    """A fight at its first turn. `hero` and `foe` are the first and the last listed."""

    def __init__(self, *combatants, dice=(), answers=(), initiative=None, **keys):
        if initiative is None:
            combatants = [{"initiative": -n, **each} for n, each in enumerate(combatants)]
        loaded = encounter(*combatants, **keys)
        count = len(loaded.combatants)
        self.dice = ScriptedDice([*(initiative or ELEVEN * count), *dice])
        self.chooser = ScriptedChooser(answers)
        self.recorder = NOVUS.recorder()
        source = WatchedSource(self.dice, [self.chooser] * count)
        self.fight = NOVUS.referee.set_up(loaded, source, self.recorder)
        self.hero, self.foe = self.fight.combatants[0], self.fight.combatants[-1]
        NOVUS.referee.begin(self.fight)

    def __getitem__(self, name):
        return next(each for each in self.fight.combatants if each.name == name)

    def attack(self, weapon=None, *, target=None, dice=(), answers=(), **options):
        """By whoever's turn it is, on the first enemy unless told. Returns the first blow."""
        self.script(dice, answers)
        me = self.fight.acting
        used = me.weapon(weapon) if weapon else me.sheet.weapons[0]
        return attack(self.fight, me, target or self.fight.enemies(me)[0], used, **options)

    def script(self, dice=(), answers=()):
        self.dice.left += dice
        self.chooser.left += answers

    def next(self, turns=1):
        for _ in range(turns):
            NOVUS.referee.next_turn(self.fight)
        return self.fight.acting.name

    def play(self, tactics, dice=()):
        """Has those tactics play this turn, and returns what they did."""
        self.script(dice)
        me, told, player = self.fight.acting, len(self.recorder.events), tactics()
        self.fight.source.choosers[me.index] = player
        player.take_turn(self.fight, me)
        return self.story(told)

    def story(self, start=0):
        return "\n".join(filter(None, map(NOVUS.narrate, self.recorder.events[start:])))

    def events(self, kind):
        return [event for event in self.recorder.events if type(event).__name__ == kind]

    def last(self, kind):
        return self.events(kind)[-1]

    def bonus(self):
        """What the last attack added to its dice."""
        attacked = self.last("Attacked")
        return attacked.total - attacked.dice.total
