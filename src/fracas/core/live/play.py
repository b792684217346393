"""All that live play needs from a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Generic, NamedTuple

from fracas.core.combat.fight import C, F
from fracas.core.dice.rolls import Result, Roll
from fracas.core.dice.source import Question
from fracas.core.events.records import Event
from fracas.core.live.actions import Action, Command
from fracas.core.live.on_the_map import OnTheMap
from fracas.core.live.rulings import Rulings
from fracas.core.live.saving import Data, Saving
from fracas.core.text.page import Page

TO_HIT = "to hit"
Chances = dict[str, float]  # By the words that follow each, the main one first.


class Audience(Enum):
    """Whom a combatant's figures are being shown to."""

    GM = "gm"
    OWN_SIDE = "own side"
    OTHERS = "others"  # The GM has opened it to all.


class Outcome(NamedTuple):
    """One way for an attack to go. `extras` are counts that the game wants odds on."""

    hit: bool
    damage: int
    extras: tuple[int, ...] = ()
    fells: bool = False  # By some other means than damage to health.


@dataclass(frozen=True)
class QuestionKind:
    text: str
    answers: Sequence[str] = ()  # Every option, if they are always the same.
    names_combatants: bool = False  # Then an option that is someone's name may be a secret.
    meanings: Mapping[str, str] = field(default_factory=dict)  # What each option costs and does.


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


class LivePlay(ABC, Generic[F, C]):
    """Whatever is worded here for a player is given a fight with the names that they know."""

    actions: Sequence[Action]  # One of them is `attack`, with a `target`.
    saving: Saving[F, C]
    rulings: Rulings[F, C] = Rulings()
    map: OnTheMap[F, C] = OnTheMap()
    book_dice: BookDice | None = None
    rolls_initiative = True
    has_long_turns = False  # Whether its tactics can finish a turn that an action has begun.
    questions: Mapping[str, QuestionKind] = {}  # By key.
    matters: Mapping[str, str] = {}  # What rules put to the GM, by key, with a {} for the name.
    extras: Sequence[str] = ()  # The name of each of an outcome's.
    advice = ""  # For the foot of `help`.

    @abstractmethod
    def try_attack(self, fight: F, attacker: C, /, *slots: Any, **named: Any) -> Outcome:
        """Make an attack, given the slots of that action, for its odds."""

    def chances(self, fight: F, actor: C, action: str, slots: Any, /) -> Chances | None:
        """A short cut to an action's chance, on a forced copy of the fight that it may change.

        With None, every roll of an `attack` is tried.
        """
        return None

    def as_commands(self, turn: list[Event], /) -> list[Command]:
        """What would bring about these events of one combatant's turn."""
        return []

    def word_question(self, question: Question, /) -> str:
        """For the one whose choice it is, so with no figure of an enemy's."""
        return self.questions[question.key].text

    def explain(self, question: Question, option: str, /) -> str:
        """What an answer costs and does, with no figure of an enemy's."""
        return self.questions[question.key].meanings.get(option, "")

    def word_die(self, roll: Roll, purpose: str, fallen: Sequence[int], faces: int, /) -> str:
        """What to roll next, given the dice of this roll so far."""
        return f"The next d{faces}." if fallen else f"Roll {roll.name} for {purpose}."

    def dice_meant(self, word: str, /) -> list[int]:
        """For a way of typing dice that a plain number would misread."""
        return []

    def status(self, fight: F, combatant: C, audience: Audience, /) -> str:
        """The few figures that matter from turn to turn."""
        return ""

    @abstractmethod
    def show_sheet(self, fight: F, combatant: C, audience: Audience, /) -> Page:
        """With what it has spent and gained in this fight."""

    def lore(self, fight: F, enemies: Sequence[C], label: Callable[[str], str] = str, /) -> Data:
        """The game's own keys for a view of those enemies. Any `panels` are text to show.

        Words that the GM wrote go through `label`, which holds back any that give a secret away.
        """
        return {}
