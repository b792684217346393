"""Lists of attacks as people write them: each a name, then figures in the game's own terms."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from fracas.core.errors import InputError, past_limit
from fracas.core.text.words import quoted

LONGEST_LIST = 20_000
LONGEST_ATTACK = 300
WHOLE = r"[0-9]{1,7}(?![0-9]|\.[0-9])"
SAYS = r" ?[:=]? ?"  # Between a word and its figure.

# One character for another, so that a name can be cut from the text as it was written.
PLAIN = str.maketrans("\u2010\u2011\u2012–—−\uff0b×\uff08\uff09[]\uff1a", "------+x()():")
SEPARATOR = re.compile(
    r"[()\[\],;|•\n]|(?<= )or(?= )|(?<=[0-9),] )(?:and|&)(?= )|(?<=\) )/", re.IGNORECASE
)
BEFORE_FIGURES = re.compile(r"(?<=[^\W\d])—(?=[0-9+])")
GAP = re.compile(r"[ (),]*")
NUMBERED = re.compile(r"[0-9] ")
# As "2 Claws" or "Claw x2", but not "Two Handed Sword".
SEVERAL = re.compile(
    r"^(?:[2-9]|two|three|four)(?: ?[x×])? (?!hand)|^[2-9][x×]|\b(?:[x×] ?[2-9]|twice)$| × ?[2-9]$",
    re.IGNORECASE,
)
NOT_IN_A_NAME = re.compile(r"(?<!\w)[+-] ?[0-9]|\([^)]*[0-9]")


def whole(text: str) -> int:
    return int(text.replace(" ", ""))


@dataclass(frozen=True)
class Term:
    """One way to write one key of an attack. Its value is the pattern's group."""

    key: str
    pattern: str
    read: Callable[[str], Any] = whole
    is_a_word: bool = False  # A plain word, which could also be part of a name.
    written: str = ""  # How we write it, with {} for the value, unless the game does that itself.


def flag(key: str) -> Term:
    return Term(key, rf"({key})\b", bool, is_a_word=True, written=key)


class AttackList:
    """Reads attacks by a game's terms. Where two fit, the first whose key is unset is taken."""

    def __init__(self, *terms: Term, example: str) -> None:
        self.terms = [(term, re.compile(term.pattern, re.IGNORECASE)) for term in terms]
        figures = "|".join(term.pattern for term in terms if not term.is_a_word)
        self.figure = re.compile(rf"(?:(?<![^ (])|(?=\+))(?:{figures})", re.IGNORECASE)
        self.advice = f'Write attacks such as "{example}", with a colon after an unusual name.'

    def read(self, text: str) -> list[dict[str, Any]]:
        if len(text) > LONGEST_LIST:
            raise past_limit(f"{LONGEST_LIST:,} characters", "Shorten it.", quoted(text))
        attacks: list[dict[str, Any]] = []
        for mark, piece in self.unwrapped(pieces_of(text)):
            plain = piece.translate(PLAIN)
            if len(piece) > LONGEST_ATTACK:
                limit = f"{LONGEST_ATTACK} characters for one attack"
                raise past_limit(limit, "Shorten it.", quoted(piece))
            if plain.count("(") != plain.count(")"):
                raise self.refusal(piece)
            if attacks and mark in ",\n" and (longer := self.continued(attacks[-1], plain)):
                attacks[-1] = longer
                continue
            attack = self.attack(piece)
            if SEVERAL.search(attack.get("name", "") if attack else piece):
                raise InputError(
                    f"{quoted(piece)} is several attacks in one turn. Write it as one attack, "
                    'and give a Routine, such as "Claw, Claw".'
                )
            if attack is None:
                raise self.refusal(piece)
            attacks.append(attack)
        bare = [attack["name"] for attack in attacks if set(attack) == {"name"}]
        if 0 < len(bare) < len(attacks):
            raise InputError(f"{quoted(bare[0])} has no figures of an attack. {self.advice}")
        return attacks

    def unwrapped(self, pieces: Iterator[tuple[str, str]]) -> list[tuple[str, str]]:
        """A line break can fall inside a term, as in "2d6" and then "+ 3"."""
        whole: list[tuple[str, str]] = []
        for mark, piece in pieces:
            if whole and mark == "\n":
                before, start = whole[-1]
                joined = f"{start} {piece}"
                if self.name_in(joined) == self.name_in(start) is not None:
                    whole[-1] = before, joined
                    continue
            whole.append((mark, piece))
        return whole

    def name_in(self, piece: str) -> str | None:
        """None if it is no attack."""
        attack = self.attack(piece) if len(piece) <= LONGEST_ATTACK else None
        return None if attack is None else str(attack.get("name", ""))

    def write(self, attack: dict[str, Any], figures: str) -> str:
        """Its name, the game's leading figures, and then the rest in the order of the terms."""
        name = attack["name"]
        is_plain = all(letter.isalpha() or letter in " '’&" for letter in name)
        given = (term for term, _ in self.terms if attack.get(term.key, False) is not False)
        rest = [term.written.format(attack[term.key]) for term in given if term.written]
        return " ".join([name if is_plain else f"{name}:", figures, *rest])

    def continued(self, attack: dict[str, Any], plain: str) -> dict[str, Any] | None:
        if set(attack) == {"name"} and not self.figure.match(plain, plain.startswith("(")):
            return None
        return self.with_terms(attack, plain, 0)

    def attack(self, piece: str) -> dict[str, Any] | None:
        plain = piece.translate(PLAIN)
        for end, start in self.name_ends(plain):
            name = piece[:end].strip().rstrip("-–— ")
            if attack := self.with_terms({"name": name} if name else {}, plain, start):
                return attack
        return None

    def name_ends(self, plain: str) -> Iterator[tuple[int, int]]:
        """Where the name might end, and the figures start."""
        figures = list(self.figure.finditer(plain))
        colon = plain.find(":")
        if colon >= 0 and not any(each.start() < colon < each.end() for each in figures):
            yield colon, colon + 1
            return
        first = figures[0].start() if figures else len(plain)
        ends = [plain.find("(", 0, first), plain.rfind("(", 0, first), first]
        if first and NUMBERED.match(plain, first):  # As "Claw 2".
            ends.append(first + 1)
        for end in ends:
            name = plain[:end]
            if end >= 0 and name.count("(") == name.count(")") and not NOT_IN_A_NAME.search(name):
                yield end, end

    def with_terms(self, attack: dict[str, Any], plain: str, at: int) -> dict[str, Any] | None:
        """The attack with the terms from `at` on, or None if any of that text is not understood."""
        attack = dict(attack)
        while (at := past_gap(plain, at)) < len(plain):
            for term, pattern in self.terms:
                if term.key not in attack and (found := pattern.match(plain, at)):
                    attack[term.key] = term.read(found[1])
                    at = found.end()
                    break
            else:
                return None
        return attack

    def refusal(self, piece: str) -> InputError:
        return InputError(f"{quoted(piece)} can't be read as an attack. {self.advice}")


def past_gap(text: str, at: int) -> int:
    gap = GAP.match(text, at)
    return gap.end() if gap else at


def pieces_of(text: str) -> Iterator[tuple[str, str]]:
    """What lies between the separators outside brackets, each with the separator before it."""
    text = "\n".join(" ".join(line.split()) for line in text.splitlines()).removesuffix(".")
    text = BEFORE_FIGURES.sub(" — ", text).replace("( ", "(").replace(" )", ")")
    depth, start, before = 0, 0, ";"
    for mark in SEPARATOR.finditer(text):
        if mark[0] in "()[]":
            depth += 1 if mark[0] in "([" else -1
        elif depth == 0:
            if piece := text[start : mark.start()].strip():
                yield before, piece.replace("\n", " ")
            if piece or mark[0] != "\n":
                before = mark[0]
            start = mark.end()
    if piece := text[start:].strip():
        yield before, piece.replace("\n", " ")
