"""All that live play needs from a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from fracas.core.actions import Action
from fracas.core.conditions import Condition
from fracas.core.dice import Result, Roll
from fracas.core.events import Event
from fracas.core.outcome import Outcome
from fracas.core.page import Page
from fracas.core.source import Question

Data = dict[str, Any]


class BookDice(ABC):
    """For a game where one die of ours stands in for a roll that only the book explains.

    Those who own the book make that roll their way, and give its result.
    """

    words: Sequence[str]  # What a result may be said in, besides numbers.

    @abstractmethod
    def are_usual(self, house: Any) -> bool:
        """Whether everyone starts a fight with them."""

    @abstractmethod
    def replace(self, roll: Roll) -> bool: ...

    @abstractmethod
    def word(self, roll: Any, purpose: str) -> str:
        """What to roll, and how to give its result."""

    @abstractmethod
    def read(self, roll: Any, typed: list[Any]) -> Result:
        """Takes one result off the front of the numbers and words that were typed."""


class LivePlay(ABC):
    """Each `fight` and `combatant` here is of the game's own class."""

    actions: Sequence[Action]  # One of them is `attack`.
    rulings: Sequence[Action] = ()  # The GM's own, run as `run(fight, **slots)` at any time.
    book_dice: BookDice | None = None
    rolls_initiative = True
    advice = ""  # For the foot of `help`.
    questions: Mapping[str, str]  # What each kind is about, by its key.
    answers: Mapping[str, Sequence[str]]  # Every option, for the kinds where that is known.
    figures: Sequence[str]  # A combatant's counters that the GM may set.
    saved_classes: Sequence[type]  # The dataclasses in its sheets, setting and events.

    # Saving

    @abstractmethod
    def save_fight(self, fight: Any) -> Data: ...

    @abstractmethod
    def load_fight(self, fight: Any, data: Data) -> None: ...

    @abstractmethod
    def save_combatant(self, combatant: Any) -> Data: ...

    @abstractmethod
    def load_combatant(self, combatant: Any, data: Data) -> None:
        """The GM may have edited its sheet since."""

    @abstractmethod
    def carried_over(self, fight: Any, combatant: Any) -> Data:
        """Its sheet and health as it stands, as a file would give them."""

    # The GM's last word

    @abstractmethod
    def damage(self, fight: Any, combatants: Sequence[Any], amount: str) -> None: ...

    @abstractmethod
    def heal(self, fight: Any, combatants: Sequence[Any], amount: str) -> None: ...

    @abstractmethod
    def check(self, fight: Any, combatant: Any, what: str, against: int | None) -> bool:
        """Any roll that the GM can call for, by its name."""

    @abstractmethod
    def condition(self, name: str, amount: int | None, affects: str | None) -> Condition:
        """One of the game's by its name, or else one that the GM has made up."""

    @abstractmethod
    def has_a_rule(self, condition: Condition) -> bool: ...

    @abstractmethod
    def impose(self, fight: Any, combatant: Any, condition: Condition) -> None: ...

    def lift(self, fight: Any, combatant: Any, name: str) -> None:
        fight.lift(combatant, name)

    def set_figure(self, fight: Any, combatant: Any, figure: str, value: int) -> None:
        setattr(combatant, figure, value)

    @abstractmethod
    def settle(self, fight: Any, combatant: Any) -> None:
        """Put it up, down or dead, as its health now calls for."""

    @abstractmethod
    def one_off(self, reason: str, amount: int) -> Condition:
        """A modifier for the next roll."""

    @abstractmethod
    def rest(self, fight: Any, combatant: Any, night: bool) -> None: ...

    # Odds

    extras: Sequence[str]  # The name of each of an outcome's.

    @abstractmethod
    def try_attack(self, fight: Any, attacker: Any, slots: Mapping[str, Any]) -> Outcome: ...

    # Words

    @abstractmethod
    def word_question(self, question: Question) -> str:
        """For the one whose choice it is, so with no figure of an enemy's."""

    @abstractmethod
    def word_die(self, roll: Roll, purpose: str, fallen: Sequence[int], faces: int) -> str:
        """What to roll next, given the dice of this roll so far."""

    @abstractmethod
    def status(self, fight: Any, combatant: Any) -> str:
        """The few figures that matter from turn to turn."""

    @abstractmethod
    def show_sheet(self, combatant: Any) -> Page:
        """With what it has spent and gained in this fight."""

    @abstractmethod
    def retell(
        self, event: Event, knows: Callable[[str], bool], sees: Callable[[str], bool]
    ) -> str:
        """An event for a player, with no figure of anyone that they don't know."""

    @abstractmethod
    def as_commands(self, turn: list[Event]) -> list[str]:
        """The lines that would bring about these events of one combatant's turn."""
