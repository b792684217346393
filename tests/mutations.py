"""Hypothesis strategies for input that is nearly right, and a count of what comes of it."""

import os
import re
from contextlib import contextmanager

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from fracas import FracasError
from fracas.core.text.names import can_be_shown

THOROUGHNESS = int(os.environ.get("FRACAS_THOROUGHNESS", "1"))

MARKS = [*" \t\n\r,;:|=.\"'()[]{}<>+-/^#*_\\&%", "..", '""', "[]", "{}", "()", "\n\n", "**"]
TYPOGRAPHY = [*"\0\x0c\x1b\x85\xa0\u0301\u200b\u2028\ufeff−–“”’×⁴²½٣１ßİıſ竜😀"]
NUMBERS = ["0", "-1", "1", "2", "00", "3.5", "3,0", "1e9", "1e999", "nan", "inf", "9" * 9]
NUMBERS += ["9" * 5_000, "10-25", "8/4", "8^4", "2d6", "d0", "2026-10-25", "46320", "#REF!"]
WORDS = ["none", "n/a", "true", "x", "to", "and", "kg", "ft", "all", "Name", "Total", "Game"]
WORDS += ["Count", "At", "From", "Kind", "Attack 2", "Damage", "Encounter rules", "[[]]", "[{}]"]
PIECES = st.one_of(*map(st.sampled_from, (MARKS, TYPOGRAPHY, NUMBERS, WORDS)), st.text(max_size=3))
ODD_BYTES = [b"\0", b"\1", b"\xff", b"\0\0\0\0", b"\xff\xff\xff\x7f", b"\xfe\xff", b"\xff\xfe"]


class Tally:
    """Counts the inputs that were accepted, and those that were refused with our own error."""

    def __init__(self):
        self.accepted = self.refused = 0

    @contextmanager
    def attempt(self):
        try:
            yield
        except FracasError as error:
            assert str(error)  # noqa: PT017
            assert can_be_shown(str(error).replace("\n", ""))  # noqa: PT017
            self.refused += 1
        else:
            self.accepted += 1


def tried(times):
    return settings(max_examples=times * THOROUGHNESS, suppress_health_check=list(HealthCheck))


@st.composite
def mutated(draw, text):
    """With a few of its words or marks replaced, dropped, added or copied from elsewhere in it."""
    tokens = re.findall(r"\w+|.", text, re.DOTALL)
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(tokens)))
        source = draw(st.integers(0, len(tokens)))
        new = draw(st.one_of(PIECES, st.just("".join(tokens[source : source + 4])), st.just("")))
        tokens[start : start + draw(st.sampled_from([1, 0, 1, 2, 9]))] = [new]
    return "".join(tokens)


@st.composite
def renumbered(draw, text):
    """With one of its numbers changed, which mostly gets past the syntax to the checks behind."""
    old = draw(st.sampled_from(list(re.finditer(r"\d+", text))))
    new = draw(st.integers(-2, 120).map(str) | st.sampled_from(NUMBERS))
    return text[: old.start()] + new + text[old.end() :]


@st.composite
def corrupted(draw, data):
    """With some bytes written over, and perhaps cut short."""
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        new = draw(st.sampled_from(ODD_BYTES) | st.binary(min_size=1, max_size=4))
        data = data[:at] + new + data[at + len(new) :]
    return data[: draw(st.integers(0, len(data)))] if draw(st.integers(0, 5)) == 5 else data


def near(*samples):
    """Mostly one of those, mutated. Sometimes anything at all."""
    close = st.sampled_from(samples).flatmap(mutated)
    return st.integers(0, 4).flatmap(lambda n: close if n < 4 else st.lists(PIECES).map("".join))
