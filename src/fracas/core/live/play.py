"""All that live play needs from a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

from fracas.core.combat.combatant import DOWN, NO_ONE, UP
from fracas.core.combat.conditions import NEXT_ROLL, Condition
from fracas.core.dice.notation import parse_dice
from fracas.core.dice.rolls import Result, Roll
from fracas.core.dice.source import Question
from fracas.core.errors import InputError
from fracas.core.events.events import ConditionEnded, Event, Moved, StateChanged
from fracas.core.events.narration import narrate
from fracas.core.live.actions import Action, Slot
from fracas.core.live.outcome import Outcome
from fracas.core.map.board import FREELY, Passing
from fracas.core.map.grid import NO_DIRECTION, Square
from fracas.core.text.page import Page

Data = dict[str, Any]


class Audience(Enum):
    """Whom a combatant's figures are being shown to."""

    GM = "gm"
    OWN_SIDE = "own side"
    OTHERS = "others"  # The GM has opened it to all.


@dataclass(frozen=True)
class Move:
    """One way of moving, and the most steps that it would cover now."""

    steps: int
    line: str = "move {x} {y}"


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
    """Each `fight` and `combatant` here is of the game's own class.

    The defaults serve a game with no state but health, and tell players as little as they can.
    """

    actions: Sequence[Action]  # One of them is `attack`.
    rulings: Sequence[Action] = ()  # The GM's own, run as `run(fight, **slots)` at any time.
    book_dice: BookDice | None = None
    rolls_initiative = True
    questions: Mapping[str, str] = {}  # What each kind is about, by its key.
    answers: Mapping[str, Sequence[str]] = {}  # Every option, for the kinds where that is known.
    matters: Mapping[str, str] = {}  # What rules put to the GM, by key, with a {} for the name.
    figures: Sequence[str] = ()  # A combatant's counters that the GM may set.
    saved_classes: Sequence[type]  # The dataclasses in its sheets, setting and events.
    extras: Sequence[str] = ()  # The name of each of an outcome's.
    how_to_check = "check WHAT [against N]"
    advice = ""  # For the foot of `help`.

    # Saving

    def save_fight(self, fight: Any) -> Data:
        return {}

    def load_fight(self, fight: Any, data: Data) -> None:
        return

    def save_combatant(self, combatant: Any) -> Data:
        return {}

    def load_combatant(self, combatant: Any, data: Data) -> None:
        """The GM may have edited its sheet since."""
        return

    def carried_over(self, fight: Any, combatant: Any) -> Data:
        """Its sheet and health as it stands, as a file would give them."""
        return {"health": combatant.health, **combatant.entrant.written}

    # The GM's last word

    def damage(self, fight: Any, combatants: Sequence[Any], amount: str) -> None:
        rolled = roll_amount(fight, amount, "damage")
        for each in combatants:
            fight.hurt(each, rolled, None)
            if each.up:
                self.settle(fight, each)

    def heal(self, fight: Any, combatants: Sequence[Any], amount: str) -> None:
        rolled = roll_amount(fight, amount, "healing")
        for each in combatants:
            fight.heal(each, rolled)
            if each.state == DOWN:
                self.settle(fight, each)

    def check(self, fight: Any, combatant: Any, what: str, against: int | None) -> bool:
        """Any roll that the GM can call for, by its name."""
        raise InputError("this game has no checks. Roll for yourself, and give what comes of it.")

    def check_can_improvise(self, fight: Any, combatant: Any) -> None:
        return

    def improvise(self, fight: Any, combatant: Any) -> None:
        """Pay for an improvised action that the GM has allowed, if the rules set a price."""
        return

    def condition(self, name: str, amount: int | None, affects: str | None) -> Condition:
        """One of the game's by its name, or else one that the GM has made up."""
        return Condition(name, amount=amount or 0)

    def has_a_rule(self, condition: Condition) -> bool:
        return bool(condition.affects)

    def impose(self, fight: Any, combatant: Any, condition: Condition) -> None:
        fight.lift(combatant, condition.name)
        fight.stack(combatant, condition)

    def lift(self, fight: Any, combatant: Any, name: str) -> None:
        fight.lift(combatant, name)

    def set_figure(self, fight: Any, combatant: Any, figure: str, value: int) -> None:
        setattr(combatant, figure, value)

    def settle(self, fight: Any, combatant: Any) -> None:
        """Put it up, down or dead, as its health now calls for."""
        fight.set_state(combatant, UP if combatant.health > 0 else DOWN)

    def one_off(self, reason: str, amount: int) -> Condition:
        """A modifier for the next roll."""
        return Condition(reason, NEXT_ROLL, amount)

    def rest(self, fight: Any, combatant: Any, night: bool) -> None:
        self.heal(fight, [combatant], str(combatant.entrant.full_health * night))

    # Odds

    @abstractmethod
    def try_attack(self, fight: Any, attacker: Any, slots: Mapping[str, Any]) -> Outcome: ...

    def hit_chance(self, fight: Any, attacker: Any, target: Any, weapon: str) -> float | None:
        """A short cut to the chance that `try_attack` hits. With None, every roll is tried."""
        return None

    # Menus and the map. These roll nothing, and leave the fight as they found it.

    def applies(self, fight: Any, actor: Any, action: str) -> bool:
        """Whether a menu should offer it. The rules may still refuse it."""
        return True

    def in_range(self, fight: Any, attacker: Any, target: Any, weapon: str) -> bool:
        return True

    def choices(self, fight: Any, actor: Any, action: str, slot: Slot) -> Sequence[str]:
        """What a menu should offer for a slot. A typed line may still name any other."""
        return slot.choices(actor)

    def moves(self, fight: Any, actor: Any) -> Sequence[Move]:
        """The cheapest first. One who can't move just now has one, of no steps."""
        return ()

    def passing(self, fight: Any, actor: Any) -> Passing:
        return FREELY

    def facing(self, fight: Any, combatant: Any) -> int:
        """A direction, in a game where that matters."""
        return NO_DIRECTION

    def flanks(self, fight: Any, actor: Any, squares: Collection[Square]) -> list[Square]:
        """Those of the squares from which it would have an enemy flanked."""
        return []

    def blast(self, fight: Any, actor: Any, action: str, slots: Mapping[str, Any]) -> list[Square]:
        """The squares that an action would reach, if it is a blast."""
        return []

    # Words

    def word_question(self, question: Question) -> str:
        """For the one whose choice it is, so with no figure of an enemy's."""
        return self.questions[question.key]

    def word_die(self, roll: Roll, purpose: str, fallen: Sequence[int], faces: int) -> str:
        """What to roll next, given the dice of this roll so far."""
        return f"The next d{faces}." if fallen else f"Roll {roll.name} for {purpose}."

    def dice_meant(self, word: str) -> list[int]:
        """For a way of typing dice that a plain number would misread."""
        return []

    def status(self, fight: Any, combatant: Any, audience: Audience) -> str:
        """The few figures that matter from turn to turn."""
        return ""

    @abstractmethod
    def show_sheet(self, fight: Any, combatant: Any, audience: Audience) -> Page:
        """With what it has spent and gained in this fight."""

    def lore(self, fight: Any, enemies: Mapping[int, str]) -> Data:
        """The game's own keys for a view. Any `panels` are text to go under the combatants.

        `enemies` has the name that each goes by, by index, for those that the viewer can see.
        """
        return {}

    def retell(
        self, event: Event, knows: Callable[[str], bool], sees: Callable[[str], bool]
    ) -> str:
        """An event for a player, with no figure of anyone that they don't know."""
        return narrate(event) if isinstance(event, Moved | StateChanged | ConditionEnded) else ""

    def as_commands(self, turn: list[Event]) -> list[str]:
        """The lines that would bring about these events of one combatant's turn."""
        return []


def editable(written: Data) -> Data:
    """A copy of a sheet, and of the tables that it lists. A deep copy would slow a gauntlet."""
    return {
        key: [dict(each) if isinstance(each, dict) else each for each in value]
        if isinstance(value, list)
        else value
        for key, value in written.items()
    }


def roll_amount(fight: Any, amount: str, purpose: str) -> int:
    """A number or dice, rolled once for everyone it falls on."""
    dice = parse_dice(amount)
    if dice.twice_mean < 0:
        raise InputError(f"{amount} is less than nothing. Give 0 or more.")
    return max(0, int(fight.source.roll(dice, NO_ONE, purpose).total))
