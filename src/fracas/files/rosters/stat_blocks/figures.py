"""Telling a stat block's figures from the description around them."""

import re
from dataclasses import dataclass

from fracas.files.rosters.headers import is_header
from fracas.files.rosters.stat_blocks.labels import (
    SENTENCE,
    Label,
    is_figure,
    labels_in,
    leading_header,
)
from fracas.files.rosters.stat_blocks.lines import ARITHMETIC, Line, is_a_title

FULL_STOP = re.compile(r"(?<=[\w)]{2})[.!?]\s++(?=[^\W\d_a-z][\w'’]*+,? [a-z])|(?<=\b\d)\. (?=\D)")
LONG_SENTENCE = re.compile(r"(?<![\w'’])(?:[a-zà-ÿ'’]{1,30}+ ){3}[a-zà-ÿ]{2}")
UNFINISHED = re.compile(r"(?:[,;:(+]|\b(?:or|and))$")
NAMED = re.compile(r"([^:(\t]{1,100}+)[:(]\s*+(.+)")


@dataclass
class Figure:
    """A label and its value. It is known if the label is some game's header."""

    label: str
    parts: list[str]  # One for each line that its value is on.
    place: str
    is_known: bool = True
    starts_a_line: bool = False


def unlabelled(line: Line, text: str) -> Figure:
    """Words among the figures that have no label, kept so that they can be warned of."""
    return Figure(text, [text], line.place, is_known=False)


def split_off_label(figure: Figure) -> Figure:
    """Unlabelled text such as "Side orc" has a label after all."""
    words = figure.label.split()
    label = leading_header(words[:-1])
    return Figure(label, [" ".join(words[len(label.split()) :])], figure.place) if label else figure


def without_prose(value: str) -> str:
    stop = FULL_STOP.search(value)
    return value[: stop.start()] if stop else value


def figures_of(labels: list[Label], line: Line) -> list[Figure]:
    figures = []
    for label in labels:
        figure = Figure(label.words, [without_prose(label.value)], line.place, label.is_known)
        if label.is_known and is_a_description(label.value):  # As "Tactics" often has.
            figure.label, figure.is_known = f"{label.words} (a description)", False
        figures.append(figure)
    return figures


def is_a_description(value: str) -> bool:
    first = without_prose(value)
    is_a_sentence = value[:1].isupper() and ("." in value or len(value.split()) > 10)
    return is_a_sentence and bool(LONG_SENTENCE.search(first)) and not ARITHMETIC.search(first)


def numbers_in(labels: list[Label]) -> list[str]:
    values = (without_prose(each.value).removesuffix(")") for each in labels if each.is_known)
    return [value for value in values if is_figure(value) or is_figure(f"{value})")]


def are_figures(text: str, lead: str, labels: list[Label]) -> bool:
    """A sentence may have a label's words in it, and even a number after them."""
    if not labels:
        return False
    label, value = labels[0], without_prose(labels[0].value)
    numbers = numbers_in(labels)
    if label.has_colon:
        return not lead or is_a_title(lead) or (bool(numbers) and not label.words.islower())
    if lead and is_a_title(lead) and label.words[0].isupper() and len(labels) == 1:
        return bool(numbers) and len(value) > 1  # "Orc Hits 65", and not "Cave Monster 2".
    if lead:
        return len(numbers) > 1 and not (SENTENCE.search(lead) and label.words.islower())
    if numbers or ARITHMETIC.search(value):
        return len(numbers) > 1 or not SENTENCE.search(value)
    return text.startswith("\t", label.end)


def named_figures(text: str) -> tuple[str, list[Label]] | None:
    """Of "Orc: Hits 65, DEF 19", or "Orc (Hits 65, DEF 19)". Bonuses alone make no combatant."""
    found = NAMED.fullmatch(text)
    if found is None or not is_a_title(name := found[1].strip()) or is_header(name):
        return None
    lead, labels = labels_in(found[2])
    unsigned = [each for each in numbers_in(labels) if each[0].isdigit()]
    return (name, labels) if not lead and len(unsigned) > 1 else None


def continues_value(parts: list[str], text: str, line: Line) -> bool:
    """Whether the text continues a value from the line before."""
    so_far = parts[-1]
    if len(parts) == 1 and is_figure(so_far):
        return so_far.endswith(",") and is_figure(text)
    if LONG_SENTENCE.search(without_prose(text)):
        return False
    if ARITHMETIC.search(text) or (line.is_bullet and not parts[0]):
        return True
    if not so_far:
        return not (line.follows_a_blank and is_a_title(text))
    return bool(UNFINISHED.search(so_far[-5:])) or so_far.count("(") > so_far.count(")")
