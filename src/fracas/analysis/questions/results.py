"""What the results of simulate, balance, study and gauntlet share."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from fracas.analysis.questions.margins import with_margin
from fracas.core.combat.encounter import Encounter
from fracas.core.game.description import find_game


class Result:
    """`str()` of one is its verdict."""

    def to_dict(self: Any) -> dict[str, Any]:
        """What its command's `--json` prints."""
        extras = {"verdict": str(self), "notice": find_game(self.game).notice}
        return asdict(self, dict_factory=with_lists) | extras


class Comparison(Result):
    """The chances that some values give, in one fight or over a day."""

    side: str
    day: list[str]  # The titles of its fights, if there are several.

    @property
    def unit(self) -> str:
        return "day" if self.day else "fight"

    @property
    def success(self) -> str:
        """As a heading has it."""
        return f"{self.side} {'comes through' if self.day else 'wins'}"

    @property
    def succeeds(self) -> str:
        """As a sentence has it, before the chance."""
        return "the party comes through the day in" if self.day else f'side "{self.side}" wins'


def with_lists(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """As JSON would give it back."""
    return {key: list(value) if isinstance(value, tuple) else value for key, value in pairs}


def value_text(value: object) -> str:
    """A value as `--vary` takes it."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(value_text, value))}]" if value else "none"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key} = {value_text(each)}' for key, each in value.items())}}}"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def stalemates_told(count: int, fights: int, which: str = "It") -> str:
    """A sentence to add to a verdict, if there were any."""
    if not count:
        return ""
    return f" {which} ends in a stalemate or runs out of rounds in {with_margin(count, fights)}."


def warnings_of(*encounters: Encounter) -> list[str]:
    return list(dict.fromkeys(warning for each in encounters for warning in each.warnings))


def order_lines(orders: Mapping[str, Any]) -> list[str]:
    """As a file would have them."""
    return [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in orders.items()]
