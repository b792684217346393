"""The lines of pasted text, without the markup of wherever it was copied from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from fracas.core.errors import InputError, Place, past_limit
from fracas.core.text.words import counted
from fracas.files.rosters.delimited import LINKS
from fracas.files.rosters.headers import is_header
from fracas.files.rosters.stat_blocks.labels import MOST_WORDS, SENTENCE, leading_header

MOST_LINES = 200_000
LONGEST_LINE = 50_000
LONGEST_TITLE = 100
MOST_IN_A_TITLE = 8
MOST_COLUMNS = 100
UNSEEN = str.maketrans("\uff1a\uff0c\uff1b", ":,;", "\u00ad\u200b\ufeff`")
MARKUP = re.compile(
    r"\*+|(?<![^\W_])_+|_++(?![^\W_])|\\$"
    r"|\[/?(?:[biu*]|code|quote|list|size|color|center)(?:=[^\]\[]{0,30})?\]"
    r"|</?(?:[biup]|em|strong|br) ?/?>|\x1b\[[0-9;]{0,20}m",
    re.IGNORECASE,
)
START = re.compile(r"[>\s]*+(?:(?P<heading>#{1,6}+)|(?P<bullet>[-*+–—] |[•◦▪‣·]|[0-9]{1,3}[.)] ))?")
# What looks like a bullet may be a sign: "2d6" can end one line, and "+ 3" begin the next.
SIGN = re.compile(r"[>\s]*+(?P<sign>[-+–]) (?:(?P<number>[0-9]++(?![^\s,;.)]))|[0-9])")
ITALIC = re.compile(r"([*_])[^*_]++\1")
RULE = re.compile(r"[-=_~*:|+\s─—]*+")
WIDE_GAP = re.compile(r"[\s|•·│]{2,}|[\t|•·│]")
# Figures such as +2, (6) or d8, which most attacks have and no name does.
ARITHMETIC = re.compile(
    r"\+ ?[0-9]|(?<!\w)[-−–][0-9]|\([0-9]|(?<![^\W\d])[dD][0-9]|[0-9](?:[/^][0-9]|[⁰-⁹¹²³])"
)
VALUE = re.compile(r"[-+−–]?[0-9][^\s(]*+(?:\s*+\([^()]{0,30}\)| (?:ft|feet)\b\.?)?|\S+")


@dataclass(frozen=True)
class Line:
    number: int
    text: str  # With a tab for each wide gap.
    cells: list[str]  # If it has bars or tabs.
    heading: int = 0  # Its level.
    is_bullet: bool = False
    is_italic: bool = False
    follows_a_blank: bool = False

    @property
    def place(self) -> str:
        return f"line {self.number}"


def split_lines(text: str) -> list[str]:
    lines = re.split(r"\r\n?|[\n\f\u2028\u2029]", text, maxsplit=MOST_LINES)
    if len(lines) > MOST_LINES and lines[-1]:
        raise past_limit(f"{MOST_LINES:,} lines", "Paste less.")
    for number, written in enumerate(lines, 1):
        if len(written) > LONGEST_LINE:
            error = past_limit(f"{LONGEST_LINE:,} characters", "Break it up.")
            raise error.at(Place(position=f"line {number}"))
    return lines


def lines_in(text: str) -> Iterator[Line]:
    follows_a_blank, in_a_list = True, False
    for number, written in enumerate(split_lines(text), 1):
        written = written.translate(UNSEEN)
        for link, words in LINKS:
            written = link.sub(words, written)
        if RULE.fullmatch(written) and written.strip() != "+":
            follows_a_blank |= not written.strip()
            continue
        start = START.match(written)
        assert start is not None
        sign = SIGN.match(written)
        if sign and in_a_list and not sign["number"]:
            sign = None
        rest = written[sign.start("sign") if sign else start.end() :].strip()
        is_bullet = bool(start["bullet"]) and not sign
        bare = MARKUP.sub("", rest).rstrip("# " if start["heading"] else " ")
        if plain := WIDE_GAP.sub("\t", bare).strip():
            cells = bare.removeprefix("|").removesuffix("|").split("|" if "|" in bare else "\t")
            yield Line(
                number,
                re.sub(r"[^\S\t]", " ", plain),
                [cell.strip() for cell in cells] if len(cells) > 1 else [],
                len(start["heading"] or ""),
                is_bullet,
                bool(ITALIC.fullmatch(rest)),
                follows_a_blank,
            )
            follows_a_blank = False
            in_a_list = plain.endswith(":") or (is_bullet and plain[0].isdigit())


def is_a_title(text: str) -> bool:
    return (
        0 < len(text) <= LONGEST_TITLE
        and len(text.split()) <= MOST_IN_A_TITLE
        and not (text.endswith((".", "!", "?", ",", "…")) and " " in text)
        and not text.endswith(('."', ".”", "。"))
        and not (SENTENCE.search(text) and len(text.split()) > MOST_WORDS + 1)
        and any(letter.isalpha() for letter in text)
    )


def labels_across(line: Line) -> list[str]:
    """The labels of a line that has nothing else, as one above a row of values has."""
    if len(line.text) > MOST_COLUMNS * LONGEST_TITLE or re.search("[:=]", line.text):
        return []
    for cells in (line.cells, line.text.split("\t")):
        known = sum(map(is_header, cells))
        if known > max(1, len(cells) / 2) and not any(cell[:1].isdigit() for cell in cells):
            return cells
    labels, words = [], line.text.split()
    while words:
        label = leading_header(words)
        if not label or re.search("[0-9]", label):
            return []
        labels.append(label)
        del words[: len(label.split())]
    return labels if len(labels) > 1 else []


def values_under(labels: list[str], line: Line) -> list[str] | None:
    """None if it is no row of values."""
    if not re.search("[0-9]", line.text):
        return None
    spaced = [each[0] for each in VALUE.finditer(line.text.replace("\t", " "))]
    is_figures = not any(each[0].isalpha() for each in spaced)
    for values in (line.cells, spaced if is_figures else line.text.split("\t")):
        if len(values) == len(labels):
            return values
    if is_figures or line.cells:
        raise InputError(
            f"{line.place}: it has {counted(len(line.cells or spaced), 'value')} for the "
            f"{len(labels)} labels above it. Give one for each, with a dash for any left out."
        )
    return None
