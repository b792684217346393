"""The rests between a day's fights, as they are asked for and as they are told."""

from collections.abc import Sequence

from fracas.core.errors import InputError
from fracas.core.text.names import spell
from fracas.core.text.words import counted, quoted

RESTS = {None: "no rest", "hour": "an hour's rest", "night": "a night's rest"}
NONE = "none"

# One for every gap, or one for each: in a list, or with commas between them.
Rest = str | Sequence[str | None] | None


def read_rests(given: Rest, fights: int) -> list[str | None]:
    """One for each gap."""
    words = given.split(",") if isinstance(given, str) else given
    words = words if isinstance(words, Sequence) else [words]
    rests = [
        NONE if each is None else spell(str(each).strip(), [NONE, *filter(None, RESTS)], "rest")
        for each in words
    ]
    gaps = fights - 1
    if len(rests) not in (1, gaps):
        raise InputError(
            f"{quoted(','.join(rests))} is {counted(len(rests), 'rest')}, and a day of "
            f"{counted(fights, 'fight')} has {counted(gaps, 'gap')}. "
            "Give one rest for each gap, or one for them all."
        )
    return [None if each == NONE else each for each in (rests * gaps)[:gaps]]


def in_brief(rests: Sequence[str | None]) -> str | list[str | None] | None:
    """Just the one, if every gap has the same."""
    return list(rests) if len(set(rests)) > 1 else next(iter(rests), None)


def day_title(fights: int, rest: Rest) -> str:
    rests = [rest] if rest is None or isinstance(rest, str) else rest
    return f"A day of {counted(fights, 'fight')} with {', then '.join(RESTS[e] for e in rests)}"
