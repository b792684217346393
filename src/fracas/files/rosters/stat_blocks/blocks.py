"""Divides pasted text into stat blocks, and makes a record of each."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from fracas.core.errors import InputError, Place, past_limit
from fracas.core.text.names import fold
from fracas.core.text.words import quoted
from fracas.files.rosters.headers import NAMES, fold_header, heads_a_list, is_header
from fracas.files.rosters.records import MOST_ROWS, LabelledCell, Record
from fracas.files.rosters.stat_blocks.figures import Figure, split_off_extra, split_off_label
from fracas.files.rosters.stat_blocks.labels import SEPARATORS, is_figure
from fracas.files.rosters.stat_blocks.lines import ARITHMETIC
from fracas.files.rosters.stat_blocks.passages import Passage, PassageReader
from fracas.files.rosters.stat_blocks.titles import DESCRIPTOR, HEADING, possible_names

NAME = "Name"
MOST_FIGURES = 1_000  # In one block.


def records_in(text: str) -> list[Record]:
    """It stops at one more than a roster can hold."""
    blocks = [Block()]
    for passage in joined_by_title(with_group_labels(PassageReader().passages_in(text))):
        add(passage, blocks)
        if len(blocks) > MOST_ROWS + 1:
            break
    return [block.record() for block in blocks[: MOST_ROWS + 1] if block.labels]


class Block:
    def __init__(self, title: Figure | None = None, heading: int = 0) -> None:
        self.title = title
        self.heading = heading
        self.figures: list[Figure] = []
        self.labels: dict[str, Figure] = {}  # The known ones, folded.
        self.empty: list[str] = []  # The known labels that have nothing after them.

    def has(self, figure: Figure) -> bool:
        return figure.is_known and fold(figure.label) in self.labels

    def continues_last(self, figure: Figure) -> bool:
        """Whether it adds to the last figure, as a second "Attack:" in a row does."""
        last = self.figures[-1] if self.figures else None
        is_again = last is not None and self.labels.get(fold(figure.label)) is last
        return is_again and fold(figure.label) != fold(NAME) and not is_figure(value_of(figure))

    def add(self, figure: Figure) -> None:
        if self.continues_last(figure):
            self.figures[-1].parts += ["; ", *figure.parts]
            return
        self.figures.append(figure)
        if len(self.figures) > MOST_FIGURES:
            limit, fix = f"{MOST_FIGURES:,} labels", "Paste only the figures."
            raise past_limit(limit, fix, "one stat block").at(Place(position=figure.place))
        if figure.is_known:
            self.labels.setdefault(fold(figure.label), figure)

    def record(self) -> Record:
        figures = map(split_off_extra, self.figures)
        given = [LabelledCell(each.label, value_of(each), each.place) for each in figures]
        if self.title and fold(NAME) not in self.labels:
            given.insert(0, LabelledCell(NAME, self.title.label, self.title.place))
        cells = [each for each in given if each.value]
        return Record(given[0].place, cells, empty_labels=tuple(self.empty))


def value_of(figure: Figure) -> str:
    value = "".join(figure.parts).replace("\t", "; " if figure.is_known else " ")
    value = value.strip(SEPARATORS + "\n").removesuffix(".").removesuffix(" /")
    if value.count(")") > value.count("("):  # Of brackets around all the figures.
        value = value.removesuffix(")")
    return re.sub(r" [-–—]$", "", value)


def with_group_labels(passages: Iterator[Passage]) -> Iterator[Passage]:
    """Under a bare "Saves:", "Str" is "Saves Str"."""
    group = ""
    for passage in passages:
        group = "" if passage.titles else group
        for figure in passage.figures:
            *first, last = figure.label.split()
            if group and is_header(f"{group} {figure.label}"):
                figure.label, figure.is_known = f"{group} {figure.label}", True
            elif not figure.parts[-1]:
                group = figure.label
            else:
                is_a_pair = len(first) == 1 and is_header(first[0]) and is_header(last)
                group = first[0] if is_a_pair else ""
        yield passage


def joined_by_title(passages: Iterator[Passage]) -> Iterator[Passage]:
    """Each title with all the figures up to the next. One with no known figure names no one."""
    held = Passage()
    for passage in passages:
        if passage.titles or len(held.figures) > MOST_FIGURES:
            has_arithmetic = any(ARITHMETIC.search(each.label) for each in held.titles)
            if held.figures or has_arithmetic or not held.stands_apart:
                yield held
            held = replace(passage, figures=[])
        held.figures += passage.figures
    yield held


def add(passage: Passage, blocks: list[Block]) -> None:
    block, figures = blocks[-1], passage.figures
    known = [each for each in figures if each.is_known and value_of(each)]
    is_named = any(fold_header(each.label) in NAMES for each in known[:1])
    is_a_section = passage.heading > block.heading > 0 or not passage.stands_apart
    is_new = known and (not block.labels or not is_a_section or any(map(block.has, known)))
    if passage.titles and is_new and not is_named:
        begin_block(passage, blocks)
    elif is_named and passage.stands_apart and is_new and passage.titles:
        blocks.append(Block(passage.titles[0], passage.heading))
    elif block.labels and not passage.heading:
        for title in passage.titles:
            add_words(title, passage.follows, block)
    line: list[Figure] = []
    for figure in figures:
        if figure.starts_a_line:
            add_line(line, blocks)
            line = []
        if value_of(figure):
            line.append(figure)
    add_line(line, blocks)
    blocks[-1].empty += [each.label for each in figures if each.is_known and not value_of(each)]


def begin_block(passage: Passage, blocks: list[Block]) -> None:
    titles = {each.label: each for each in map(split_off_label, passage.titles[1:])}
    titles = {passage.titles[0].label: passage.titles[0]} | titles
    name, *others = possible_names([text for text in titles if not titles[text].is_known])
    if others:
        raise InputError(
            f"{titles[others[0]].place}: the name could be {quoted(name)}, {quoted(others[0])} "
            'or both. Put the whole name on one line, after "Name:".'
        )
    if not blocks[-1].labels:
        del blocks[-1]
    blocks.append(Block(titles.pop(name), passage.heading))
    for words in titles.values():
        if ARITHMETIC.search(words.label) or not HEADING.search(words.label):
            blocks[-1].add(words)


def add_words(words: Figure, follows: Figure | None, block: Block) -> None:
    """A line that names no one is the rest of a list, or is left for the roster's reader."""
    figure = split_off_label(words)
    if follows is None or figure.is_known or DESCRIPTOR.search(words.label):
        block.add(figure)
    elif heads_a_list(follows.label):
        follows.extend(words.label)
    else:
        raise InputError(
            f"{words.place}: {quoted(words.label)} may be the rest of {quoted(follows.label)}. "
            "Join the two lines, or put a blank one between them."
        )


def add_line(figures: list[Figure], blocks: list[Block]) -> None:
    """A label given again begins a block. In mid-line, only the label that began the last does."""
    block = blocks[-1]
    if any(block.has(each) and not block.continues_last(each) for each in figures):
        blocks.append(Block())
    for figure, following in pairwise([*figures, None]):
        assert figure is not None
        block = blocks[-1]
        first = next(iter(block.labels.values()), None)
        if first and following and block.has(following) and not figure.is_known:
            name = figure.label.removesuffix(f" {first.label}")
            if name != figure.label:  # As "Ogre Hits: 84".
                blocks.append(Block(Figure(name, [name], figure.place)))
                figure.label, figure.is_known = first.label, True
        elif first and fold(figure.label) == fold(first.label) and not block.continues_last(figure):
            blocks.append(Block())
        blocks[-1].add(figure)
