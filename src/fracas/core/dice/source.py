"""Where a rule gets its dice and its choices. The rule never knows who answers."""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.dice.rolls import Dice, Result, Roll
from fracas.core.errors import IllegalAction
from fracas.core.text.names import fold

CHANGE: Final = "change"
SET_ASIDE: Final = "set aside"
OFFER: Final = ["accept", CHANGE, SET_ASIDE]


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Question:
    """A choice that falls to one combatant. Its answer is one of the options, as plain text."""

    def __init__(self, key: str, who: int) -> None:
        self.key = key
        self.who = who

    def options(self) -> list[str]:
        """Every legal answer. The first takes no option, or is the rule's first choice."""
        raise NotImplementedError

    def allows(self, answer: str) -> bool:
        return answer in self.options()

    def understand(self, answer: str) -> str:
        """The option that a loosely spelt answer means."""
        options = self.options()
        for option in options:
            if fold(option) == fold(answer):
                return option
        raise IllegalAction(
            f'"{answer}" is no answer to this {self.key} question. Choose from: '
            f"{', '.join(options)}."
        )


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Menu(Question):
    """A question whose options are known when it is asked."""

    def __init__(self, key: str, who: int, listed: list[str]) -> None:
        super().__init__(key, who)
        self.listed = listed

    def options(self) -> list[str]:
        return self.listed


@mypyc_attr(allow_interpreted_subclasses=True)
class Chooser:
    """Answers one combatant's questions."""

    def choose(self, question: Question) -> str:
        return question.options()[0]

    def declare(self, fight: Any, me: Any) -> None:
        """As a round begins, in a game where something can be declared then."""


class WatchedDice(Dice):
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.faces: list[int] = []

    def die(self, faces: i64) -> i64:
        self.faces.append(self.dice.die(faces))
        return self.faces[-1]


@mypyc_attr(allow_interpreted_subclasses=True)
class Source:
    """Rolls die by die, and puts each question to the chooser at that combatant's index."""

    def __init__(self, dice: Dice, choosers: list[Chooser]) -> None:
        self.dice = dice
        self.choosers = choosers

    def roll(self, roll: Roll, who: int, purpose: str) -> Result:
        return roll.throw(self.dice)

    def roll_to_reach(self, roll: Roll, who: int, purpose: str, needed: i64) -> Result:
        """For a rule that asks only whether the total reaches that. Exact odds then try fewer."""
        return self.roll(roll, who, purpose)

    def choose(self, question: Question) -> str:
        return self.choosers[question.who].choose(question)

    def consult(self, key: str, options: list[str]) -> str:
        """A choice that is the GM's. With no GM there, it is the first."""
        return options[0]

    def refer(self, key: str, who: int) -> None:
        """Leave it to the GM, if there is one, to say what comes of something."""

    def offer(self, key: str, who: int) -> bool:
        """Have the GM accept what a rule suggests, or change it. False if it is set aside."""
        answer = self.consult(key, OFFER)
        if answer == CHANGE:
            self.refer(f"{key} changes", who)
        return answer != SET_ASIDE

    def let_declare(self, fight: object, me: object, who: int) -> None:
        """No one waits for a person, who declares by a command."""
        self.choosers[who].declare(fight, me)

    def is_hidden(self, who: int) -> bool:
        """Only a GM can hide someone from the other sides."""
        return False

    def overrules(self, who: int, ability: str) -> bool:
        """Only a GM can stop a trait, a regaining, a recharge or a hazard."""
        return False

    def admit(self, who: int, summoner: int, model: object) -> None:
        """One more has been summoned, like the entrant `model`. Its summoner answers for it."""
        if self.choosers:
            self.choosers = [*self.choosers[:who], self.choosers[summoner]]

    def pick(self, count: int) -> int:
        """An index at random, for the computer's own whims. No person is ever asked for it."""
        return self.dice.die(count) - 1


class WatchedSource(Source):
    """The same dice, with each face kept for the telling."""

    def roll(self, roll: Roll, who: int, purpose: str) -> Result:
        watched = WatchedDice(self.dice)
        result = roll.throw(watched)
        result.faces = tuple(watched.faces)
        return result
