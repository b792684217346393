"""The labels, with their values, in one line of a stat block. A tab stands for any wide gap."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from fracas.core.game.description import games
from fracas.core.text.names import fold
from fracas.files.rosters.headers import headers_of, heads_a_list, heads_an_extra, is_header

MOST_WORDS = 4  # In a label.
LOOK_BACK = 200  # Characters, to see what kind of value a word follows.
SEPARATORS = " \t,;"
UNITS = ("ft", "feet", "lb", "lbs", "pounds", "oz", "kg", "kgs", "kilos", "m", "steps")
COUNTING = (
    "routine",
    "regen",
)  # Labels whose figure has words after it: "2 Claws", "3 HP a round".

WORD = r"[^\W\d_][^\s:=,;()\[\]{}+]{0,30}+"
# Words with single spaces between them, and perhaps a place in a list before their colon.
WORD_RUN = re.compile(
    rf"(?<![\w'’-]){WORD}(?: {WORD})*+(?P<colon>(?: [0-9](?: {WORD})?)?[ \t]?[:=])?|[(\[{{}}\])]"
)
NUMBER = r"[-+−–]?[0-9][0-9.]*+"
FIGURE = re.compile(
    rf"{NUMBER}(?: ?(?:[-–,/^]|to) ?{NUMBER})*+(?: ?(?:{'|'.join(UNITS)})\b\.?|['’])?"
    r"(?: ?\([^()]{0,30}\))?"
)
COUNT = re.compile(r"\s*+[0-9]++ ")
A_NUMBER = re.compile(r"(?:[ \t]| [-–—] )?[-+−–]?[0-9]")
# How the figures of an attack begin, and those of a stat don't.
AN_ATTACK = re.compile(
    r"\s?(?:[-+−–][0-9]+ ?\(|[0-9]* ?[dD][0-9]|(?:\w+ )?[0-9]+(?:, [0-9]| ?[/^⁰-⁹¹²³]| \([0-9]))"
)
SENTENCE = re.compile(r"(?<![\w'’])(?:[a-zà-ÿ'’]{1,30}+,? ){2}[a-zà-ÿ]{2}")
LONG_SENTENCE = re.compile(r"(?<![\w'’])(?:[a-zà-ÿ'’]{1,30}+ ){3}[a-zà-ÿ]{2}")
FULL_STOP = re.compile(r"(?<=[\w)]{2})[.!?]\s++(?=[^\W\d_a-z][\w'’]*+,? [a-z])|(?<=\b\d)\. (?=\D)")


@dataclass(frozen=True)
class Label:
    words: str
    start: int
    end: int
    is_known: bool = True
    has_colon: bool = False
    value: str = ""  # The text from here to the next label.


def labels_in(line: str) -> tuple[str, list[Label]]:
    """What comes before the first label, and each label with its value."""
    labels: list[Label] = []
    for run in runs_in(line):
        words = WordRun(run, labels[-1] if labels else None)
        if label := words.with_colon() if run["colon"] else words.without_colon():
            labels.append(label)
    ends = [*(label.start for label in labels), len(line)]
    labels = [
        replace(label, value=line[label.end : end].strip())
        for label, end in zip(labels, ends[1:], strict=True)
    ]
    return line[: ends[0]].strip(), labels


def runs_in(line: str) -> Iterator[re.Match[str]]:
    """The runs of words outside brackets. A bracket that is never closed hides nothing."""
    step = int(sum(map(line.count, "([{")) == sum(map(line.count, ")]}")))
    depth = 0
    for run in WORD_RUN.finditer(line):
        if run[0] in "([{":
            depth += step
        elif run[0] in ")]}":
            depth = max(0, depth - step)
        elif depth == 0:
            yield run


def is_figure(value: str) -> bool:
    return FIGURE.fullmatch(value.strip(SEPARATORS).rstrip(".")) is not None


def without_prose(value: str) -> str:
    stop = FULL_STOP.search(value)
    return value[: stop.start()] if stop else value


def is_prose(text: str) -> bool:
    return LONG_SENTENCE.search(without_prose(text)) is not None


@cache
def listed_names() -> set[str]:
    """What the games call their weapons, armor and the like, in lower case."""
    fields = [each.item or each for game in games() for each in headers_of(game).form.fields]
    named = [field[field.shorthand] if field.shorthand else field for field in fields]
    return {name.lower() for field in named for name in field.choices}


def leading_header(words: list[str]) -> str:
    starts = (" ".join(words[:count]) for count in range(min(len(words), MOST_WORDS), 0, -1))
    return next(filter(is_header, starts), "")


class WordRun:
    """A run of words, which may hold a label, and what has come since the last label."""

    def __init__(self, run: re.Match[str], last: Label | None) -> None:
        self.run, self.last = run, last
        self.text = run[0].rstrip(":= \t")
        self.words = self.text.split(" ")
        since = max(last.end if last else 0, run.start() - LOOK_BACK)
        self.before = run.string[since : run.start()]
        self.is_first = not self.before.strip(SEPARATORS)
        self.follows_a_value = not self.is_first and self.before.endswith((", ", "; ", ") ", ". "))
        # As in "Attacks: 2 Claws".
        is_counted = last and COUNT.fullmatch(self.before) and heads_a_list(last.words)
        if last and COUNT.fullmatch(self.before) and fold(last.words).startswith(COUNTING):
            is_counted = not run["colon"] and not (is_header(self.text) and self.has_number)
        self.follows_a_figure = last is not None and is_figure(self.before) and not is_counted
        self.is_apart = self.follows_a_figure or (self.before.endswith("\t") and not self.is_first)

    @property
    def has_number(self) -> bool:
        return A_NUMBER.match(self.run.string, self.run.end()) is not None

    def known_ending(self) -> str:
        for count in range(min(len(self.words), MOST_WORDS), 0, -1):
            ending = " ".join(self.words[-count:])
            if ending[0].isalpha() and not re.search(r"\w{5}\. ", ending) and is_header(ending):
                return ending
        return ""

    def ending(self, words: str) -> Label:
        start = self.run.start() + len(self.text) - len(words)
        return Label(words, start, self.run.end(), is_header(words), bool(self.run["colon"]))

    def names_an_attack(self) -> bool:
        """As "Howl" does in "Attacks: Bite: 1d10; Howl: 1d4"."""
        is_in_a_list = self.last is not None and self.last.is_known and not self.follows_a_figure
        has_figures = AN_ATTACK.match(self.run.string, self.run.end()) is not None
        return is_in_a_list and has_figures and not heads_an_extra(self.words[-1])

    def after_a_figure(self, known: str) -> str:
        """Small words are the figure's, as in "10 ft". Others make a new label: "Swim Move"."""
        words = self.words[-2 * MOST_WORDS :]
        while len(words) > max(1, len(known.split())) and (
            words[0].rstrip(".") in UNITS or (words[0].islower() and not words[-1].islower())
        ):
            words = words[1:]
        return " ".join(words) if len(words) <= MOST_WORDS else known or words[-1]

    def with_colon(self) -> Label | None:
        known = self.known_ending()
        if known.islower() and SENTENCE.search(self.text):
            return None
        if self.last is None and not known:
            is_short = len(self.words) <= MOST_WORDS
            return self.ending(self.text) if self.is_first and is_short else None
        if self.follows_a_figure:
            return self.ending(self.after_a_figure(known))
        if known:
            return self.ending(known)
        if (self.is_first and len(self.words) == 1) or self.names_an_attack():
            return None
        if len(self.words) > 2 and heads_an_extra(pair := " ".join(self.words[-2:])):
            return self.ending(pair)
        # In "Armor: Chain, Pot Helm Level: 3", the label is only the last word.
        is_an_item = " ".join(self.words[:-1]).lower() in listed_names()
        is_whole = self.is_apart or (self.follows_a_value and not is_an_item)
        return self.ending(self.text if is_whole else self.words[-1])

    def without_colon(self) -> Label | None:
        if self.has_number and (known := self.known_ending()):
            if self.last is None or (self.is_apart and self.after_a_figure(known) == known):
                return self.ending(known)
            if self.follows_a_value and known == self.text and not known.islower():
                return None if self.is_part_of(self.last) else self.ending(known)
        if not (self.is_apart or (self.is_first and self.last is None)):
            return None
        if self.before.endswith(". ") and SENTENCE.search(self.text):
            return None
        start, has_gap = self.run.start(), self.run.string.startswith("\t", self.run.end())
        known = leading_header(self.words if has_gap else self.words[:-1])
        if known and (known == self.text or not has_gap):
            return Label(known, start, start + len(known))
        is_new = self.last and self.text[0].isupper() and len(self.words) <= MOST_WORDS
        if is_new and not self.names_an_attack():
            words = self.text if self.has_number else self.words[0]
            return Label(words, start, start + len(words), is_known=False)
        return None

    def is_part_of(self, last: Label) -> bool:
        """As "Dex" is in "Saves: Str +5, Dex +3"."""
        first = WORD_RUN.match(self.before.lstrip())
        is_a_list = first and A_NUMBER.match(first.string, first.end()) and is_header(first[0])
        return is_header(f"{last.words} {self.text}") or bool(is_a_list and not last.is_known)
