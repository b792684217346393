"""What every game's scripted fights share."""

from collections import defaultdict

import fracas
from fracas.core.dice.rolls import ScriptedDice
from fracas.core.dice.source import Chooser, WatchedSource
from fracas.core.events.log import Log
from fracas.core.game.engine import engine_of


class Answers(Chooser):
    """Gives the answers it was handed for each kind of question, and then the first option."""

    def __init__(self):
        super().__init__()
        self.left = defaultdict(list)
        self.offered = defaultdict(list)

    def choose(self, question):
        self.offered[question.key].append(question.options())
        left = self.left[question.key]
        return left.pop(0) if left else question.options()[0]


class BaseScene:
    """A fight at its first turn. `hero` and `foe` are the first and the last listed."""

    def begin(self, game, combatants, dice, chooser, **keys):
        self.engine = engine_of(game)
        loaded = fracas.load({"game": game, "combatants": list(combatants), **keys})
        self.dice = ScriptedDice(dice)
        self.chooser = chooser
        self.log = Log(kept=True)
        source = WatchedSource(self.dice, [chooser] * len(loaded.combatants))
        self.fight = self.engine.referee.set_up(loaded, source, self.log)
        self.hero, self.foe = self.fight.combatants[0], self.fight.combatants[-1]
        self.engine.referee.begin(self.fight)

    def __getitem__(self, name):
        return next(each for each in self.fight.combatants if each.name == name)

    def next(self, turns=1):
        for _ in range(turns):
            self.engine.referee.next_turn(self.fight)
        return self.fight.acting.name

    def do(self, action, *arguments, dice=(), answers=None, **options):
        """By whoever's turn it is. It has to use up just those dice and answers."""
        self.dice.left += dice
        for key, given in (answers or {}).items():
            self.chooser.left[key] += [given] if isinstance(given, str) else given
        result = action(self.fight, self.fight.acting, *arguments, **options)
        assert (self.dice.left, [key for key in answers or () if self.chooser.left[key]]) == (
            [],
            [],
        )
        return result

    def play(self, tactics, dice=()):
        """Has those tactics play this turn, and returns what they did."""
        self.dice.left += dice
        me, told, player = self.fight.acting, len(self.log.events), tactics()
        self.fight.source.choosers[me.index] = player
        player.take_turn(self.fight, me)
        return self.story(told)

    def story(self, start=0):
        return "\n".join(self.engine.narration.story(self.log.events[start:]))

    def events(self, kind):
        return [event for event in self.log.events if type(event).__name__ == kind]

    def last(self, kind):
        return self.events(kind)[-1]
