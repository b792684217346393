"""Reads dice as people write them: `2d6+3`, `d8-1`, `5`."""

import re

from fracas.core.dice.rolls import DiceExpression
from fracas.core.errors import InputError
from fracas.core.sheets.values import refuse_date
from fracas.core.text.names import plain
from fracas.core.text.words import quoted

MOST_DICE = 1_000
MOST_FACES = 10_000
LARGEST_NUMBER = 1_000_000
LONGEST = 200

NO_FRACTION = re.compile(r"(?<=[0-9])[.,]0{1,2}(?= ?[-+]|$)")
TERM = re.compile(r"(?P<count>[0-9]*)\s*[dD]\s*(?P<faces>[0-9]+)|[0-9]+")
PLUS_MINUS = re.compile(r"\+ ?-")  # As a formula writes a penalty.
SPAN = re.compile(r"([0-9]+) ?(?:-|to) ?([0-9]+)")
ADVICE = 'Write dice such as "2d6+3", "d8-1" or "5".'


def parse_dice(text: str) -> DiceExpression:
    if len(text) > LONGEST:
        raise InputError(f"{quoted(text)} is past the limit of {LONGEST} characters. {ADVICE}")
    refuse_date(text)
    tidy = PLUS_MINUS.sub("-", NO_FRACTION.sub("", plain(text)))
    if (span := SPAN.fullmatch(tidy)) and int(span[1]) < int(span[2]):
        dice = dice_between(int(span[1]), int(span[2]))
        raise InputError(f'{quoted(text)} is a range, and not dice. Did you mean "{dice}"?')
    pieces = re.split(r"([+-])", tidy if tidy.startswith(("+", "-")) else f"+{tidy}")
    terms: list[tuple[int, int]] = []
    constant = 0
    for operator, part in zip(pieces[1::2], map(str.strip, pieces[2::2]), strict=True):
        sign = -1 if operator == "-" else 1
        term = TERM.fullmatch(part)
        if term is None:
            fault = f"{quoted(part)} is not a number or a die" if part else "a part is missing"
            raise InputError(f"in {quoted(text)}, {fault}. {ADVICE}")
        if term["faces"] is None:
            constant += sign * int(part)
        else:
            terms.append((sign * int(term["count"] or 1), int(term["faces"])))
    check_limits(text, terms, constant)
    return DiceExpression("".join(tidy.lower().split()), terms, constant)


def dice_between(low: int, high: int) -> str:
    if low and high % low == 0:
        return f"{low}d{high // low}"
    return f"1d{high - low + 1}{low - 1:+}"


def check_limits(text: str, terms: list[tuple[int, int]], constant: int) -> None:
    if any(count == 0 or faces == 0 for count, faces in terms):
        raise InputError(f"{quoted(text)} has no dice, or a die with no faces. {ADVICE}")
    if sum(abs(count) for count, _ in terms) > MOST_DICE:
        raise InputError(f"{quoted(text)} is past the limit of {MOST_DICE:,} dice. Use fewer.")
    if any(faces > MOST_FACES for _, faces in terms):
        raise InputError(
            f"{quoted(text)} is past the limit of {MOST_FACES:,} faces. Use a smaller die."
        )
    if abs(constant) > LARGEST_NUMBER:
        raise InputError(
            f"{quoted(text)} is past the limit of {LARGEST_NUMBER:,}. Use a smaller number."
        )
