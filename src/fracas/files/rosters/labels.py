"""The labelled figures in one line of a stat block."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

IsLabel = Callable[[str], bool]

MOST_WORDS = 4  # In a label.
WORD = r"[^\W\d_][^\s:=,;|()\[\]{}+]{0,30}+"
# Words with single spaces between them, and perhaps a place in a list before their colon.
RUN = re.compile(
    rf"(?<![\w'’-]){WORD}(?: {WORD})*+(?P<colon>(?: [0-9](?: {WORD})?)? ?[:=])?|[(\[{{}}\])]"
)
NUMBER = r"[-+−–]?[0-9][0-9.]*+"
FIGURE = re.compile(
    rf"{NUMBER}(?: ?(?:[-–,/^]|to) ?{NUMBER})*+(?: ?(?:ft|feet|lbs?|kg|steps)\b\.?|['’])?"
    rf"(?: ?\([^()]{{0,30}}\))?"
)
STARTS_A_NUMBER = re.compile(r" ?[-+−–]?[0-9]| [-–—] [0-9]|\t[-+−–]?[0-9]")
SENTENCE = re.compile(r"(?<![\w'’])(?:[a-zà-ÿ'’]{1,30}+,? ){2}[a-zà-ÿ]{2}")
BETWEEN = " \t,;"
LONGEST_LOOK = 200  # Back along a value, to see what kind it is.


@dataclass(frozen=True)
class Label:
    words: str
    start: int
    end: int
    is_known: bool = True
    has_colon: bool = True


@dataclass(frozen=True)
class Labelled:
    label: Label
    value: str


def figures_in(line: str, is_label: IsLabel) -> tuple[str, list[Labelled]]:
    """What comes before the first label, and each label with its value. A tab is any wide gap."""
    labels: list[Label] = []
    for run in runs_in(line):
        last = labels[-1] if labels else None
        before = line[max(last.end if last else 0, run.start() - LONGEST_LOOK) : run.start()]
        if run["colon"]:
            labels += with_colon(run, last, before, is_label)
        else:
            labels += without_colon(run, last, before, is_label)
    ends = [*(label.start for label in labels), len(line)]
    figures = [
        Labelled(label, line[label.end : end].strip())
        for label, end in zip(labels, ends[1:], strict=True)
    ]
    return line[: ends[0]].strip(), figures


def runs_in(line: str) -> Iterator[re.Match[str]]:
    """Those outside brackets, unless the brackets hold all the figures, as in "Orc (Hits 65)"."""
    depth = 0
    for run in RUN.finditer(line):
        if run[0] in "([{":
            depth += 1
        elif run[0] in ")]}":
            depth = max(0, depth - 1)
        elif depth == 0:
            yield run


def known_ending(words: list[str], is_label: IsLabel) -> str:
    endings = (" ".join(words[-count:]) for count in range(min(len(words), MOST_WORDS), 0, -1))
    return next((each for each in endings if each[0].isalpha() and is_label(each)), "")


def is_figure(value: str) -> bool:
    return FIGURE.fullmatch(value.strip(BETWEEN).rstrip(".")) is not None


def with_colon(
    run: re.Match[str], last: Label | None, before: str, is_label: IsLabel
) -> list[Label]:
    text = run[0][:-1].rstrip()
    words = text.split(" ")
    known = known_ending(words, is_label)

    def label(ending: str) -> list[Label]:
        start = run.start() + len(text) - len(ending)
        return [Label(ending, start, run.end(), is_known=ending == known)]

    if last is None:
        if known and not (known.islower() and SENTENCE.search(text)):
            return label(known)
        return label(text) if len(words) <= MOST_WORDS and not before.strip() else []
    is_first = not before.strip(BETWEEN) and "\t" not in before
    if is_figure(before) or before.endswith("\t"):
        # Small words are the value's, as in "10 ft". Others make a new label: "Swim Move".
        while len(words) > 1 and " ".join(words) != known and words[0] in UNITS:
            words = words[1:]
        is_value = not before.strip(BETWEEN) and known
        return label(known if is_value or len(words) > MOST_WORDS else " ".join(words) or known)
    if known:
        return label(known)
    if (is_first and len(words) == 1) or names_an_item(run, last):
        return []
    return label(text if before.endswith((", ", "; ", ") ")) else words[-1])


UNITS = ("ft", "ft.", "feet", "lb", "lb.", "lbs", "lbs.", "kg", "steps")
ITEM = re.compile(
    r" ?(?:[+−-][0-9]+ ?\(|[0-9]* ?[dD][0-9]|(?:\w+ )?[0-9]+(?:, [0-9]| ?[(/^⁰-⁹¹²³]))"
)


def names_an_item(run: re.Match[str], last: Label) -> bool:
    """As "Howl" does in "Attacks: Bite: 1d10; Howl: 1d4"."""
    return last.is_known and ITEM.match(run.string, run.end()) is not None


def without_colon(
    run: re.Match[str], last: Label | None, before: str, is_label: IsLabel
) -> list[Label]:
    words = run[0].split(" ")
    is_open = not before.strip(BETWEEN) if last is None else is_figure(before)
    is_apart = before.endswith("\t") and bool(before.strip())
    follows_a_value = bool(before.strip()) and before.endswith((", ", "; ", ") "))
    line, end = run.string, run.end()
    if STARTS_A_NUMBER.match(line, end) and (known := known_ending(words, is_label)):
        is_whole = known == run[0]
        label = Label(known, end - len(known), end, has_colon=False)
        if last is None:
            return [label]
        if is_open or is_apart:
            if is_whole or all(word in UNITS for word in words[: -len(known.split())]):
                return [label]
        elif is_whole and follows_a_value and known[0].isupper():
            return [] if is_label(f"{last.words} {known}") else [label]
    if not (is_open or is_apart or (follows_a_value and last and not last.has_colon)):
        return []
    for count in range(min(len(words), MOST_WORDS), 0, -1):
        known = " ".join(words[:count])
        has_value = count < len(words) or line.startswith("\t", end)
        if has_value and (is_open or is_apart) and is_label(known):
            return [Label(known, run.start(), run.start() + len(known), has_colon=False)]
    if last and (is_open or is_apart) and words[0].istitle() and len(words) <= MOST_WORDS:
        stop = end if STARTS_A_NUMBER.match(line, end) else run.start() + len(words[0])
        return [Label(line[run.start() : stop], run.start(), stop, False, False)]
    return []
