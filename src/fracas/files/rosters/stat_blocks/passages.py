"""Pasted text as passages: each a title, if it has one, and the figures that follow it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from fracas.files.rosters.headers import heads_a_list, heads_an_extra, is_header
from fracas.files.rosters.stat_blocks.figures import (
    NOTES,
    Figure,
    are_figures,
    continues_value,
    figures_of,
    named_figures,
    unlabelled,
)
from fracas.files.rosters.stat_blocks.labels import (
    AN_ATTACK,
    SEPARATORS,
    Label,
    labels_in,
    without_prose,
)
from fracas.files.rosters.stat_blocks.lines import (
    ARITHMETIC,
    Line,
    is_a_title,
    labels_across,
    lines_in,
    values_under,
)
from fracas.files.rosters.stat_blocks.titles import DESCRIPTOR, SECTIONS
from fracas.files.rosters.stat_blocks.wrapping import unwrapped

# With one of these before it, a label is another: "Swim Move" is no "Move".
QUALIFIERS = {"swim", "fly", "flying", "climb", "burrow", "run", "base", "special", "touch"}


@dataclass
class Passage:
    titles: list[Figure] = field(default_factory=list)  # Lines in a row, each like a name.
    heading: int = 0
    stands_apart: bool = False  # Its title is a heading, or follows a blank line.
    follows: Figure | None = None  # One that its titles may only be the rest of.
    figures: list[Figure] = field(default_factory=list)


class PassageReader:
    def __init__(self) -> None:
        self.passage = Passage()
        self.finished: list[Passage] = []
        self.last: Figure | None = None  # If the next line might continue it.
        self.note: Figure | None = None  # If the next line of prose would be more of it.
        self.in_prose = False
        self.is_under_a_title = False  # With no known figure since.

    def passages_in(self, text: str) -> Iterator[Passage]:
        lines = unwrapped(lines_in(text))
        line = next(lines, None)
        while line:
            following = next(lines, None)
            labels = labels_across(line) if following else []
            rows = 0
            while labels and following and (values := self.row(labels, following, rows)):
                self.add_row(labels, values, following)
                following, rows = next(lines, None), rows + 1
                yield from self.take_finished()
            if not rows:
                self.read(line)
                yield from self.take_finished()
            line = following
        yield self.passage

    def take_finished(self) -> list[Passage]:
        finished, self.finished = self.finished, []
        return finished

    def row(self, labels: list[str], line: Line, rows: int) -> list[str] | None:
        """Only a table with bars or tabs goes on past its first row."""
        if rows and (line.follows_a_blank or len(line.cells) != len(labels)):
            return None
        has_labels = any(each.is_known for each in labels_in(line.text)[1])
        return None if has_labels and not line.cells else values_under(labels, line)

    def add_row(self, labels: list[str], values: list[str], line: Line) -> None:
        figures = [
            Figure(label, [value], line.place, is_header(label))
            for label, value in zip(labels, values, strict=True)
            if label
        ]
        self.add(figures)
        self.last = None

    def add(self, figures: list[Figure]) -> None:
        if self.passage.figures:
            self.begin(Passage())
        figures[0].starts_a_line = True
        self.passage.figures += figures
        self.last, self.in_prose = figures[-1], False
        self.note = self.last if self.last.label.lower() == NOTES else None
        self.is_under_a_title &= not any(each.is_known for each in figures)

    def begin(self, passage: Passage) -> None:
        self.finished.append(self.passage)
        self.passage, self.note = passage, None

    def begin_titled(self, line: Line, text: str, stands_apart: bool) -> None:
        follows = self.last if self.last and self.last.is_open else None
        self.begin(Passage([unlabelled(line, text)], line.heading, stands_apart, follows))
        self.last, self.in_prose, self.is_under_a_title = None, False, True

    def read(self, line: Line) -> None:
        if line.follows_a_blank or line.heading:
            self.in_prose, self.note = False, None
            if line.heading or (self.last and self.last.parts[-1]):
                self.last = None
        named = named_figures(line.text)
        if named and not self.is_of_an_item(named[1][0]):
            self.begin_titled(line, named[0], stands_apart=True)
            self.add(figures_of(named[1], line))
            return
        lead, labels = labels_in(line.text)
        if self.last and self.last.is_known and self.continue_value(self.last, line, lead, labels):
            return
        if not are_figures(line.text, lead, labels):
            self.read_words(line)
            return
        figures = figures_of(labels, line)
        name = lead.strip(SEPARATORS + ":.-–—(")
        if is_header(name):  # As "Stats" before "Str 17".
            figures.insert(0, Figure(name, [""], line.place))
        elif is_a_title(name) and len(figures) == 1 and lead == name and self.qualifies(name):
            figures[0].label, figures[0].is_known = f"{name} {figures[0].label}", False
        elif is_a_title(name):
            self.begin_titled(line, name, stands_apart=not self.last)
        elif ARITHMETIC.search(lead):
            self.passage.figures.append(unlabelled(line, lead))
        self.add(figures)

    def qualifies(self, words: str) -> bool:
        """Whether words before a label are a part of it, and not the rest of the last value."""
        return self.last is not None and (words.lower() in QUALIFIERS or not self.last.is_open)

    def continue_value(self, last: Figure, line: Line, lead: str, labels: list[Label]) -> bool:
        """Whether the line begins with more of the last value. If so, it has all been read."""
        if labels and self.begins_an_item(lead, labels[0]):
            labels = [each for each in labels if each.is_known and each.has_colon]
            lead = line.text[: labels[0].start if labels else None].strip()
        is_more = self.is_a_term(lead) or (
            lead and not is_header(lead) and continues_value(last.parts, lead, line)
        )
        if not is_more or (DESCRIPTOR.search(lead) and not ARITHMETIC.search(lead)):
            return False
        last.extend(lead if ARITHMETIC.search(lead) else without_prose(lead), line.is_bullet)
        if labels:
            self.add(figures_of(labels, line))
        return True

    def begins_an_item(self, lead: str, first: Label) -> bool:
        """As "Howl: 1d4" and "Fist Hit 19" do, though each seems to have a label."""
        if lead:
            return self.is_of_an_item(first)
        if first.is_known:
            return not first.has_colon and self.is_a_term(first.words)
        if first.has_colon and heads_an_extra(first.words):
            return False
        is_listed = self.last is not None and heads_a_list(self.last.label) and first.has_colon
        return bool(ARITHMETIC.search(first.value) or (is_listed and AN_ATTACK.match(first.value)))

    def is_a_term(self, text: str) -> bool:
        """Whether it begins with a word for a part of the attack before, as "PAR 3" does."""
        if self.last is None or not text or not heads_a_list(self.last.label):
            return False
        word = text.split()[0].rstrip(",;.")
        has_figures = any(letter.isdigit() for letter in self.last.parts[-1])
        return (
            has_figures
            and word.isalpha()
            and is_header(f"attacks.{word}")
            and not self.last.is_open
        )

    def is_of_an_item(self, figure: Label) -> bool:
        if self.last is None or figure.has_colon:
            return False
        return is_header(f"{self.last.label} {figure.words}")

    def read_words(self, line: Line) -> None:
        text = line.text.replace("\t", " ").removesuffix(":")
        is_attached = not (line.follows_a_blank or line.heading or self.in_prose)
        is_described = DESCRIPTOR.search(text) and not (line.heading or text.istitle())
        if is_header(text) and not (self.in_prose and text.islower()):
            self.add([Figure(text, [""], line.place)])
        elif ARITHMETIC.search(text) and ((is_attached and self.last) or not is_a_title(text)):
            self.passage.figures.append(unlabelled(line, text))
            self.last, self.in_prose = None, not is_a_title(text)
        elif not is_a_title(text) or (text[0].islower() and self.in_prose):
            self.last, self.in_prose = None, True
            if self.note:
                self.note.parts.append(f" {text}")
        elif text.lower() in SECTIONS or (self.is_under_a_title and line.is_italic):
            self.last = None
        elif self.is_under_a_title and is_attached and not self.passage.titles:
            self.passage.figures.append(unlabelled(line, text))
        elif self.is_under_a_title and self.passage.titles and (is_attached or is_described):
            self.passage.titles.append(unlabelled(line, text))
        else:
            self.begin_titled(line, text, stands_apart=not is_attached)
