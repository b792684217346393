"""For a group that owns the book: they make each check their way, and give its result."""

from typing import Any

from fracas.core.dice.rolls import Result, Roll
from fracas.core.errors import InputError
from fracas.core.live.play import BookDice
from fracas.games.toad.narration import score_of
from fracas.games.toad.rules import check
from fracas.games.toad.state.house import House

PASS, FAIL = "pass", "fail"
WANTED = {
    check.PASS_OR_FAIL: "Say `pass` or `fail`.",
    check.STRENGTH: "Give its Action Strength, or `fail`.",
    check.STRENGTH_AND_MISHAPS: (
        "Give its Action Strength, with `critical` after it if it is one, or `fail` or `fumble`."
    ),
}


class ToadBookDice(BookDice):
    words = (PASS, FAIL, check.CRITICAL, check.FUMBLE)

    def are_usual(self, house: House) -> bool:
        return house.book_dice

    def replace(self, roll: Roll) -> bool:
        return isinstance(roll, check.Check)

    def word(self, roll: check.Check, purpose: str) -> str:
        score = score_of(roll.score.parts)
        return f"Make the {purpose} check by the book, at {score}. {WANTED[roll.needs]}"

    def read(self, roll: check.Check, typed: list[Any]) -> Result:
        first = typed.pop(0)
        if first == check.CRITICAL and typed and isinstance(typed[0], int):
            first, typed[0] = typed[0], check.CRITICAL
        if first == FAIL or first == 0:
            return Result(0)
        if first == PASS and roll.needs == check.PASS_OR_FAIL:
            return Result(1)
        has_mishaps = roll.needs == check.STRENGTH_AND_MISHAPS
        if first == check.FUMBLE and has_mishaps:
            return Result(0, check.FUMBLE)
        if not isinstance(first, int) or first < 0:
            raise InputError(f"`{first}` is no result of this check. {WANTED[roll.needs]}")
        if typed[:1] == [check.CRITICAL] and not has_mishaps:
            raise InputError(f"this check has no criticals. {WANTED[roll.needs]}")
        return Result(first, typed.pop(0) if typed[:1] == [check.CRITICAL] else "")
