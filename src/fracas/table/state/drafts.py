"""A command that has yet to finish, and the question that it is waiting on. All plain data."""

from dataclasses import dataclass, field
from typing import Any

from fracas.core.combat.combatant import NO_ONE
from fracas.core.live.play import Data

GM = NO_ONE  # In place of a combatant's index.

DIE = "die"
CHOICE = "choice"
RULING = "ruling"
OUTCOME = "outcome"

REAL = "real"
PROGRAM = "program"
BOOK = "book"


@dataclass
class Prompt:
    kind: str
    key: str
    who: int
    text: str
    options: list[str] = field(default_factory=list)
    actor: int = GM  # For an OUTCOME: whose any action in it is, if not the one acting.


@dataclass
class Draft:
    """Each new answer runs it afresh from its start, until one run gets to the end."""

    text: str
    since: int  # The step that was the latest when it was given.
    turn: list[int]  # The round, and who was acting.
    base: int | None = None  # For a reroll, the step to run it on, in place of the latest.
    answers: list[Data] = field(default_factory=list)
    typed: list[Any] = field(default_factory=list)  # Faces, words or {"total": n}, not yet used.
    next_roll: str = ""  # REAL, PROGRAM or BOOK, whatever the roller's usual dice are.
    prompt: Prompt | None = None
    dropped_at: int = 0  # The step that made it moot, if one did.
    events: list[Any] = field(default_factory=list)  # Encoded: what has happened so far.

    @property
    def label(self) -> str:
        return f"`{self.text if self.base is None else 'reroll'}`"

    @classmethod
    def read(cls, data: Data) -> "Draft":
        return cls(**{**data, "prompt": data["prompt"] and Prompt(**data["prompt"])})


class Asked(Exception):
    """A command can't go on without a person."""

    def __init__(self, prompt: Prompt) -> None:
        super().__init__(prompt.text)
        self.prompt = prompt


class Overtaken(Exception):
    """A draft's answers no longer fit what the rules ask."""
