"""Finds the stat blocks that are in a publisher's own layout, and cuts each into its pieces."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from fracas.core.errors import Place, past_limit
from fracas.core.game.description import games
from fracas.core.game.engine import engine_of
from fracas.core.sheets.shorthand import Piece, Printing
from fracas.files.rosters.delimited import LINKS
from fracas.files.rosters.headers import extras_of, headers_of, heads_a_list
from fracas.files.rosters.leftovers import is_an_aside
from fracas.files.rosters.records import LabelledCell, Record
from fracas.files.rosters.stat_blocks import blocks
from fracas.files.rosters.stat_blocks.labels import SENTENCE, is_figure
from fracas.files.rosters.stat_blocks.lines import ARITHMETIC, RULE, UNSEEN, is_a_title, split_lines
from fracas.files.rosters.stat_blocks.titles import DESCRIPTOR, HEADING, SECTIONS
from fracas.files.rosters.stat_blocks.wrapping import EDGE, NO_END
from fracas.files.schema.forms import EntryForm

LONGEST_BLOCK = 50_000
ADDED_KEYS = (*EntryForm.known_keys(), "tactics", "routine", "notes")  # By the GM, to a block.
DOTS = "•◦▪‣●○■\uf0a7\uf0b7"  # The last two are a word processor's.
# An asterisk that follows a word points to an ability, so only a pair around words is emphasis.
MARKUP = (
    *LINKS,
    (re.compile(r"\x1b\[[0-9;]{0,20}m"), ""),
    (re.compile(r"(?<![\w)*\\])(\*\*|__?)(?=[\w#])([^\n]{1,200}?)(?<![\s\\])\1(?!\*)"), r"\2"),
    (re.compile(r"^\*(\w[^*]{0,200})\*$|\\([*#])"), r"\1\2"),
    (re.compile(r"</?(?:[biup]|em|strong|br) ?/?>|\||\\$|^[>\s]*+#*+"), " "),
)
BULLET = re.compile(
    rf"[{DOTS}·] ?|(?:[-+–—]|o(?= [A-Z])|[0-9]{{1,2}}\.(?= [A-Z])) (?![0-9])|(?=\*)"
)
OTHER_LABEL = re.compile(r"([A-Z][\w ]{0,30}):")
# What a description has none of.
RULES_TALK = re.compile(
    r"[0-9*]|\b(?:sav(?:e|ing)|damage|immun|resist|regenerat|poison|venom|paraly|drain|spell)"
    r"|^(?:this|however|but|except|unless|only|if|when|while)\b",
    re.I,
)
SHORTEST_DESCRIPTION = 15  # Words.


class Line(NamedTuple):
    number: int
    text: str
    is_bullet: bool
    follows_a_blank: bool


def records_in(text: str) -> list[Record]:
    """Of all the blocks in the text, whether they are printed or typed."""
    found: list[Record] = []
    for game in games():
        shorthand = engine_of(game).shorthand
        if (printing := shorthand.printing) is None or not printing.sign.search(text):
            continue
        rest = split_lines(text)
        words = "|".join(w for w, key in shorthand.headers.items() if key == shorthand.full_health)
        health = re.compile(rf"\b(?:{words}) ?:|^(?:{words}) [0-9]", re.I)
        for lines in blocks_in([*lines_in(rest)], health, printing):
            if printing.sign.search(whole := "\n".join(each.text for each in lines)):
                if len(whole) > LONGEST_BLOCK:
                    limit, fix = f"{LONGEST_BLOCK:,} characters", "Paste only the figures."
                    place = Place(position=f"line {lines[0].number}")
                    raise past_limit(limit, fix, "one stat block").at(place)
                found.append(record_of(lines, game, printing))
                for each in lines:
                    rest[each.number - 1] = ""
        text = "\n".join(rest)
    return sorted(found + blocks.records_in(text), key=lambda each: int(each.place.split()[-1]))


def lines_in(written: list[str]) -> Iterator[Line]:
    follows_a_blank = True
    for number, line in enumerate(written, 1):
        line = line.translate(UNSEEN).strip()
        for markup, rest in MARKUP:
            line = markup.sub(rest, line)
        for part in re.split(rf"(?<=\S) (?=[{DOTS}])", " ".join(line.split())):
            if not (is_blank := bool(RULE.fullmatch(part))):
                bullet = BULLET.match(part)
                text = part[bullet.end() :] if bullet else part
                yield Line(number, text, bool(bullet), follows_a_blank)
            follows_a_blank = is_blank


def blocks_in(lines: list[Line], health: re.Pattern[str], printing: Printing) -> list[list[Line]]:
    """Every block gives its health once, and starts at the name above that."""

    def may_be_above(n: int) -> bool:
        text = lines[n].text
        is_earlier = lines[n].is_bullet or printing.label.match(text)
        return not is_earlier or bool(printing.opening.search(text))

    anchors = [n for n, each in enumerate(lines) if health.search(each.text)]
    starts = []
    for floor, anchor in pairwise([-1, *anchors]):
        above = [*takewhile(may_be_above, range(anchor - 1, floor, -1))]
        top = next((n for n in above if printing.opening.search(lines[n].text)), anchor)
        titles = [n for n in above if n < top and is_like_a_name(lines[n])]
        likely = [n for n in titles if not is_unlike_a_name(lines[n])] or titles
        starts.append(top if lead_of(lines[top], printing) or not likely else likely[0])
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def lead_of(line: Line, printing: Printing) -> str:
    """What comes before any label."""
    return printing.label.split(line.text)[0].strip(" *,;:.-–—")


def is_like_a_name(line: Line) -> bool:
    text = re.sub("(?i)^name ?: ?", "", line.text).removesuffix(":")
    is_a_sentence = text.endswith(".") or (text[:1].islower() and not line.follows_a_blank)
    return is_a_title(text) and not (is_a_sentence or ":" in text or text.lower() in SECTIONS)


def is_unlike_a_name(line: Line) -> bool:
    is_described = DESCRIPTOR.search(line.text) and not (
        line.follows_a_blank and line.text.istitle()
    )
    return bool(is_described or HEADING.search(line.text) or SENTENCE.search(line.text))


def record_of(lines: list[Line], game: str, printing: Printing) -> Record:
    place = f"line {lines[0].number}"
    title, *others = lines
    lead = printing.label.split(title.text)[0]
    name = re.sub("(?i)^name ?: ?", "", lead_of(title, printing))
    pieces = pieces_in([title._replace(text=title.text[len(lead) :]), *others], game, printing)
    cells = [Piece("Name", name, place), Piece("Game", game, place), *printing.read(name, pieces)]
    return Record(
        place,
        [LabelledCell(*each) for each in cells if each.text],
        empty_labels=tuple(each.label for each in cells if not each.text),
        as_printed=" ".join(f"{each.label} {each.text}" for each in pieces),
    )


def pieces_in(lines: list[Line], game: str, printing: Printing) -> list[Piece]:
    """Without any description. A list that is copied from a web page may have lost its bullets."""
    pieces: list[Piece] = []
    unmarked: set[int] = set()
    has_bullets = False
    for line in lines:
        text, place = line.text, f"line {line.number}"
        lead, *fields = printing.label.split(text)
        other = None if line.is_bullet or not lead else OTHER_LABEL.match(text)
        if pieces and not pieces[-1].label and (lead or line.is_bullet):
            lead, fields = text, []  # An ability may have a label's words in it.
        if other and is_for_the_roster(other[1], game):
            pieces.append(Piece(other[1], lead[other.end() :].strip(), place))
        elif line.is_bullet and (lead.strip("* ") or not fields):
            pieces.append(Piece("", text, place))
            has_bullets, fields = True, []
        elif not lead.strip("* ") or (is_a_page_number(line) and (not pieces or pieces[-1].text)):
            pass
        elif pieces and continues(pieces[-1], line, len(pieces) - 1 not in unmarked):
            pieces[-1] = pieces[-1]._replace(text=f"{pieces[-1].text} {lead}".strip())
        elif pieces and lead.lower() not in SECTIONS:
            unmarked.add(len(pieces))
            pieces.append(Piece("", lead, place))
        labelled = zip(fields[::2], fields[1::2], strict=True)
        pieces += [Piece(label, value.strip(), place) for label, value in labelled]
        if fields and fields[-2].lower() in SECTIONS:
            pieces[-1] = pieces[-1]._replace(label="")
            unmarked.add(len(pieces) - 1)
    return [
        each
        for n, each in enumerate(pieces)
        if (each.label or each.text) and not (n in unmarked and describes(each.text, has_bullets))
    ]


def is_for_the_roster(label: str, game: str) -> bool:
    """As "Side" and "Treasure" are. Any other label may be the title of an ability."""
    column = headers_of(game).find(label) or extras_of(game).find(label)
    return column.key in ADDED_KEYS if column else is_an_aside(label)


def is_a_page_number(line: Line) -> bool:
    return line.follows_a_blank and line.text.isdecimal()


def continues(last: Piece, line: Line, is_marked: bool) -> bool:
    """Whether a line with no bullet and no label is the rest of the last piece."""
    if not last.text or NO_END.search(last.text[-EDGE:]) or line.text.startswith("("):
        return True
    is_capital = line.text[0].isupper()
    if last.label:
        is_whole = line.follows_a_blank or (is_figure(last.text) and not heads_a_list(last.label))
        has_figures = ARITHMETIC.search(line.text) and line.text[-1] in ")*;,"
        is_in_an_item = re.search(r"(?:^|[;,] )[0-9]+(?: [^\W\d]+)*$", last.text[-EDGE:])
        return not is_whole and bool(not is_capital or has_figures or is_in_an_item)
    return not is_capital or (is_marked and not line.follows_a_blank)


def describes(text: str, has_bullets: bool) -> bool:
    is_apart = has_bullets or len(text.split()) >= SHORTEST_DESCRIPTION
    return is_apart and not (RULES_TALK.search(text) or OTHER_LABEL.match(text))
