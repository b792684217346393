"""Joins the lines that a page's edge has broken, where the break itself shows it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise

from fracas.files.rosters.headers import is_header
from fracas.files.rosters.stat_blocks.labels import (
    MOST_WORDS,
    UNITS,
    is_prose,
    leading_header,
    listed_names,
)
from fracas.files.rosters.stat_blocks.lines import ARITHMETIC, LONGEST_LINE, Line, labels_across
from fracas.files.rosters.stat_blocks.titles import DESCRIPTOR

EDGE = 200  # The characters on each side of a break that are looked at.
HAS_FIGURES = re.compile("[0-9:=]")
NO_END = re.compile(r"(?:[,;+/^&]|[0-9] ?[-−–]|\b(?:or|and|to)|\([^()]*+)$")
NO_START = re.compile(rf"[-+−–/^&,;:=()]|(?:to [0-9]|(?:{'|'.join(UNITS)})\b)")
LAST_WORDS = re.compile(r"(?<![\w'’-])(?:[^\W\d_]++ )*+[^\W\d_]++$")
FIRST_WORDS = re.compile(r"[^\W\d_]++(?: [^\W\d_]++)*+")
WORD_END = re.compile(r"[\s,;.]")
LABEL = re.compile(r"([^\W\d][^:=,;\t]{0,40})[:=]")
AFTER_A_FIGURE = re.compile(rf"(?:^|\t|(?:[0-9)⁰-⁹¹²³]|\b(?:{'|'.join(UNITS)}))[,;.]? )$")


def unwrapped(lines: Iterator[Line]) -> Iterator[Line]:
    held = next(lines, None)
    if held is None:
        return
    for line in lines:
        if is_broken(held, line):
            held = replace(held, text=f"{held.text} {line.text}", cells=[])
        else:
            yield held
            held = line
    yield held


def is_broken(line: Line, following: Line) -> bool:
    if following.follows_a_blank or following.is_bullet or following.heading or line.heading:
        return False
    if (line.cells and following.cells) or len(line.text) > LONGEST_LINE:
        return False
    end, start = line.text[-EDGE:], following.text[:EDGE]
    if splits_a_label(end, start, line.follows_a_blank):
        return True
    label = LABEL.match(start)
    if label and is_header(label[1]):
        return end.endswith(",") and ":" in end
    if ":" in end and (end.split()[-1].lower(), WORD_END.split(start)[0].lower()) in pairs():
        return True
    if is_prose(start) and not ARITHMETIC.search(start):
        return False
    return splits_a_value(end, start) and not labels_across(line)


@cache
def pairs() -> set[tuple[str, str]]:
    """The words that stand together in the games' own names, as in "Pot Helm"."""
    return {pair for name in listed_names() for pair in pairwise(name.split())}


def splits_a_label(end: str, start: str, may_be_a_name: bool) -> bool:
    """As in "Hit", then "Range: 10-25". Not in "Armor: Leather Armor", then "DEF: 19"."""
    last, first = LAST_WORDS.search(end), FIRST_WORDS.match(start)
    if last is None or first is None:
        return False
    words, rest = last[0].split(), first[0].split()
    for count in range(1, min(len(words) + 1, MOST_WORDS)):
        half = " ".join(words[-count:])
        if len(leading_header([*words[-count:], *rest]).split()) > count:
            if half == end and may_be_a_name:  # As "Max", then "Hits: 20".
                return not leading_header(rest) or is_header(half)
            could_be_two = is_header(half) and leading_header(rest)
            return not could_be_two or bool(AFTER_A_FIGURE.search(end.removesuffix(half)))
    return False


def splits_a_value(end: str, start: str) -> bool:
    last = LAST_WORDS.search(end)
    words = last[0].split()[-MOST_WORDS:] if last else []
    ends_in_a_label = any(is_header(" ".join(words[at:])) for at in range(len(words)))
    if not HAS_FIGURES.search(end):
        is_a_figure = start[0] != "(" and ARITHMETIC.match(start.lstrip("0123456789"))
        return bool(is_a_figure) or (ends_in_a_label and start[0].isdigit())
    if NO_END.search(end) or NO_START.match(start):
        return True
    if end.endswith((":", "=")):  # A label that is alone on its line may head a list.
        is_a_phrase = start[0].isdigit() or (start[0].islower() and " " in start.split(",")[0])
        return bool(HAS_FIGURES.search(end[:-1])) or is_a_phrase
    if last is None:
        return False
    if ends_in_a_label and AFTER_A_FIGURE.search(end[: last.start()]) and is_header(last[0]):
        return True
    first = FIRST_WORDS.match(start)
    is_new = (first and leading_header(first[0].split())) or DESCRIPTOR.search(start)
    return start[0].isdigit() or (start[0].islower() and not is_new)
