"""Telling a stat block's figures from the description around them."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from fracas.core.errors import InputError
from fracas.core.text.words import quoted
from fracas.files.rosters.headers import heads_an_extra, is_header
from fracas.files.rosters.stat_blocks.labels import (
    SENTENCE,
    Label,
    is_figure,
    is_prose,
    labels_in,
    leading_header,
    without_prose,
)
from fracas.files.rosters.stat_blocks.lines import ARITHMETIC, Line, is_a_title

NOTES = "notes"
REMARKS = {"note", NOTES, "remark", "remarks", "comment", "comments", "description", "special"}
CONDITION = re.compile(
    r"(?:^|[;.] )(?:when|whenever|if|while|unless|until|once|after|against|vs|during|at|in|with)"
    r"\b[^;.]*+$",
    re.IGNORECASE,
)
NAMED = re.compile(r"([^:(\t]{1,100}+)[:(]\s*+(.+)")


@dataclass
class Figure:
    """A label and its value. It is known if the label is some game's header."""

    label: str
    parts: list[str]  # One for each line that its value is on.
    place: str
    is_known: bool = True
    starts_a_line: bool = False

    @property
    def is_open(self) -> bool:
        """Whether a line of mere words could be more of its value."""
        if not self.is_known or is_figure(self.parts[-1]) or self.parts[-1].endswith("."):
            return False
        last_item = re.split("[,;]", self.parts[-1])[-1]
        is_a_column = not self.parts[0] and not ARITHMETIC.search(last_item)
        return is_a_column or not re.search("[0-9]", last_item)

    def extend(self, text: str, is_an_item: bool = False) -> None:
        """After an item that may be whole, the break is kept for the reader of the list."""
        is_whole = re.search("[0-9]", re.split("[,;]", self.parts[-1])[-1])
        self.parts.append(("\n" if is_an_item or is_whole or not self.parts[0] else " ") + text)


def unlabelled(line: Line, text: str) -> Figure:
    """Words among the figures that have no label, for the roster's reader to judge."""
    return Figure(text, [text], line.place, is_known=False)


def split_off_label(figure: Figure) -> Figure:
    """Unlabelled text such as "Side orc" has a label after all."""
    words = figure.label.split()
    label = leading_header(words[:-1])
    return Figure(label, [" ".join(words[len(label.split()) :])], figure.place) if label else figure


def split_off_extra(figure: Figure) -> Figure:
    """As "Immune to fire", or "Regenerates 3"."""
    words = figure.label.split() if figure.parts == [figure.label] else []
    for count in (2, 1):
        label = " ".join(words[:count])
        if len(words) > count and not re.search("[0-9]", label) and heads_an_extra(label):
            return Figure(label, [" ".join(words[count:])], figure.place, is_known=False)
    return figure


def figures_of(labels: list[Label], line: Line) -> list[Figure]:
    figures = []
    for label in with_remarks_whole(labels, line):
        value = label.value if label.words.lower() == NOTES else without_prose(label.value)
        given = value if label.has_colon else re.sub("^[-–—] ", "", value)  # As "Hits - 65".
        figure = Figure(label.words, [given], line.place, label.is_known)
        if label.is_known and is_a_description(label.value):  # As "Tactics" often has.
            figure.label, figure.is_known = f"{label.words} (a description)", False
        figures.append(figure)
        if label.is_known and ARITHMETIC.search(rest := label.value[len(value) + 1 :].strip()):
            figures.append(unlabelled(line, rest))
    return figures


def with_remarks_whole(labels: list[Label], line: Line) -> list[Label]:
    """In "Notes: when enraged, AR: 5", the AR is a part of the notes."""
    kept = labels[:1]
    for before, label in pairwise(labels):
        last = kept[-1]
        is_apart = line.text[before.end : label.start].rstrip(" ").endswith(("\t", ";", "."))
        may_be_within = label.is_known and not (last.is_known or is_apart)
        is_conditional = may_be_within and CONDITION.search(last.value)
        heads_the_line = last.start == 0 and last.words.lower() in REMARKS
        if is_conditional and last is before:
            kept[-1] = replace(
                last, value=f"{line.text[last.end : label.end]} {label.value}".strip()
            )
        elif is_conditional or (may_be_within and heads_the_line and label.has_colon):
            raise InputError(
                f"{line.place}: {quoted(label.words)} could be a figure, or a part of "
                f"{quoted(last.words)}. Put it on a line of its own, or in brackets."
            )
        else:
            kept.append(label)
    return kept


def is_a_description(value: str) -> bool:
    first = without_prose(value)
    is_a_sentence = value[:1].isupper() and ("." in value or len(value.split()) > 10)
    return is_a_sentence and is_prose(value) and not ARITHMETIC.search(first)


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
    lead, labels = labels_in(found[2].rjust(len(text)))  # Their places are in the whole line.
    unsigned = [each for each in numbers_in(labels) if each[0].isdigit()]
    return (name, labels) if not lead and len(unsigned) > 1 else None


def continues_value(parts: list[str], text: str, line: Line) -> bool:
    """Whether the text is surely more of a value from the line before."""
    so_far = parts[-1]
    if (len(parts) == 1 and is_figure(so_far)) or is_prose(text):
        return False
    if ARITHMETIC.search(text) or (line.is_bullet and not parts[0]):
        return True
    if not so_far:
        return not (line.follows_a_blank and is_a_title(text))
    return text[0].islower() or (text[0].isdigit() and not text.isdigit())
