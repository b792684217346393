"""A command that has yet to finish, and the question that it is waiting on. All plain data."""

from dataclasses import dataclass, field, replace
from typing import Any, NotRequired, TypedDict

from fracas.core.combat.combatant import NO_ONE
from fracas.core.live.actions import Command
from fracas.core.live.saving import Data

GM = NO_ONE  # In place of a combatant's index.

DIE = "die"
CHOICE = "choice"
RULING = "ruling"
OUTCOME = "outcome"

REAL = "real"
PROGRAM = "program"
BOOK = "book"

# How the key starts, for the answer to whether the GM overrules something that happens by itself.
OVERRULE = "overrule "


class Total(TypedDict):
    total: int


# A face, a word for what book dice came to, or a whole roll's total.
Typed = int | str | Total


class Answer(TypedDict):
    """A die or a choice, whether a person gave it or we did."""

    key: str
    who: int
    value: Any
    by_hand: bool
    opens_roll: NotRequired[bool]
    by_itself: NotRequired[bool]  # It is a part of a trait, a regaining or a hazard.
    flag: NotRequired[str]  # Of a result of book dice.
    command: NotRequired[Data]  # An outcome that came from a form. `value` is then its label.


@dataclass
class Prompt:
    kind: str
    key: str
    who: int
    text: str
    options: list[str] = field(default_factory=list)
    actor: int = GM  # For an OUTCOME: whose any action in it is, if not the one acting.
    dice: list[int] = field(default_factory=list)  # For a DIE: the faces of each that is wanted.


@dataclass
class Draft:
    """Each new answer runs it afresh from its start, until one run gets to the end."""

    text: str = ""
    since: int = 0  # The step that was the latest when it was given.
    turn: list[int] = field(default_factory=list)  # The round, and who was acting.
    base: int | None = None  # For a reroll, the step to run it on, in place of the latest.
    answers: list[Answer] = field(default_factory=list)
    typed: list[Typed] = field(default_factory=list)  # Not yet used.
    next_roll: str = ""  # REAL, PROGRAM or BOOK, whatever the roller's usual dice are.
    prompt: Prompt | None = None
    dropped_at: int = 0  # The step that made it moot, if one did.
    events: list[object] = field(default_factory=list)  # Encoded: what has happened so far.
    fogged: list[tuple[int, list[str]]] = field(default_factory=list)  # At those events.
    command: Command | None = None  # An older save has only the text.
    seen_at: int | None = None  # How many answers it had when it last asked someone not hidden.
    overrules: bool = False  # Then it takes the place of the latest step, in the log too.
    holds_back_redo: bool = False  # What was undone before it comes back only if it is cancelled.

    @property
    def label(self) -> str:
        again = "overrule" if self.overrules else "reroll"
        return label_of(self.text if self.base is None else again)

    @classmethod
    def read(cls, data: Data) -> "Draft":
        prompt = data["prompt"] and Prompt(**data["prompt"])
        return replace(cls(**data), prompt=prompt, command=command_in(data.get("command")))


def label_of(text: str) -> str:
    """A line is quoted as it was typed. A form's text is words, which open with its title."""
    return text if text.startswith("“") else f"`{text}`"


def command_in(data: Data | None) -> Command | None:
    return Command(**data) if data else None


class Asked(Exception):
    """A command can't go on without a person."""

    def __init__(self, prompt: Prompt) -> None:
        super().__init__(prompt.text)
        self.prompt = prompt


class Overtaken(Exception):
    """A draft's answers no longer fit what the rules ask."""
