"""Reads a command's words into its slots. Names may have spaces, and may be cut short."""

import re
from collections.abc import Collection, Sequence

from fracas.core.combat.combatant import Combatant
from fracas.core.errors import InputError
from fracas.core.live.actions import Action, Kind, Slot, Value
from fracas.core.text.names import abbreviated, can_be_shown, fold, plain
from fracas.core.text.words import quoted
from fracas.table.commands.verb import yet_to_arrive

# A phone curls its quotes as its language does, and sometimes only one of a pair.
QUOTED = re.compile(
    r'"[^"]*"|["“”„«][^"“”»]*["“”»]|»[^»«]*«|‘[^‘]*?’(?!\w)|\u201a[^\u201a]*?‘(?!\w)'
)
WORD = re.compile(rf"{QUOTED.pattern}|,|[^\s,]+")
LONGEST_LINE = 2_000
LARGEST_NUMBER = 1_000_000
ALL = "all"


def read_number(word: str) -> int:
    figure = plain(word)
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", figure) or abs(int(figure)) > LARGEST_NUMBER:
        raise InputError(f"{quoted(word)} won't do. Give a whole number, of at most a million.")
    return int(figure)


def is_number(word: str) -> bool:
    return re.fullmatch(r"[-+]?[0-9]+", plain(word)) is not None


class Words:
    def __init__(self, line: str) -> None:
        if len(line) > LONGEST_LINE:
            raise InputError(f"that line is past the limit of {LONGEST_LINE:,} characters.")
        self.line = " ".join(line.split())
        if not can_be_shown(self.line):
            raise InputError(f"{quoted(line)} holds a character that can't be shown. Take it out.")
        self.left = list(WORD.finditer(self.line))

    def __bool__(self) -> bool:
        return bool(self.left)

    def peek(self, place: int = 0) -> str:
        return self.left[place][0] if place < len(self.left) else ""

    def take(self, count: int = 1, with_quotes: bool = False) -> str:
        """Those words as they were typed, less any quotes around them."""
        taken, self.left = self.left[:count], self.left[count:]
        text = self.line[taken[0].start() : taken[-1].end()] if taken else ""
        return text[1:-1] if count == 1 and not with_quotes and QUOTED.fullmatch(text) else text

    def skip(self, word: str) -> bool:
        return self.peek().lower() == word and bool(self.take())

    def rest(self) -> str:
        return self.take(len(self.left))

    def length_of(self, names: Collection[str]) -> int:
        """How many of the next words spell out the longest of those names, word for word."""
        if QUOTED.fullmatch(self.peek()) and fold(self.peek()[1:-1]) in map(fold, names):
            return 1
        ahead = [fold(each[0]) for each in self.left]
        spellings = ([fold(word) for word in WORD.findall(name)] for name in names)
        return max((len(each) for each in spellings if each == ahead[: len(each)]), default=0)

    def before(self, stops: Collection[str]) -> int:
        """How many words there are, one at the least, until one of those."""
        count = 1
        while count < len(self.left) and self.peek(count).lower() not in stops:
            count += 1
        return count


class Parser:
    def __init__(self, words: Words, combatants: Sequence[Combatant], actor: Combatant) -> None:
        self.words = words
        self.named = {each.name: each for each in combatants}
        self.actor = actor
        self.stops: set[str] = set()
        self.to_come: Collection[str] = ()  # Names that mustn't be taken for another's.

    def slots(self, action: Action, endings: Collection[str] = ()) -> dict[str, Value]:
        """It stops at the end of the line, or at one of the `endings`."""
        keywords = {slot.keyword: slot for slot in action.slots if slot.keyword}
        self.stops = {*keywords, *endings}
        found: dict[str, Value] = {}
        placed = [slot for slot in action.slots if not slot.keyword]
        for slot in placed:
            if self.is_next(slot):
                found[slot.name] = self.value(slot, is_last=slot is placed[-1])
            elif not slot.optional:
                raise InputError(f"{slot.usage} is missing. Write `{action.usage}`.")
        while self.words and self.words.peek().lower() not in endings:
            word = self.words.take()
            matches = [each for each in keywords if word and each.startswith(word.lower())]
            if len(matches) != 1 or keywords[matches[0]].name in found:
                raise InputError(f"{quoted(word)} doesn't belong there. Write `{action.usage}`.")
            slot = keywords[matches[0]]
            if slot.kind is not Kind.FLAG and not self.words:
                raise InputError(f"nothing follows {quoted(word)}. Write `{action.usage}`.")
            found[slot.name] = self.value(slot, is_last=True)
        return found

    def is_next(self, slot: Slot) -> bool:
        word = self.words.peek()
        if slot.kind is Kind.NUMBER and slot.optional:
            return is_number(word)
        if slot.kind is Kind.WORD and slot.optional:
            return not any(stop.startswith(word.lower()) for stop in self.stops)
        if slot.kind is Kind.TEXT or self.words.length_of(self.named):
            return bool(word)
        return bool(word) and word.lower() not in self.stops

    def value(self, slot: Slot, is_last: bool) -> Value:
        words = self.words
        match slot.kind:
            case Kind.COMBATANT:
                return self.combatant(is_last)
            case Kind.COMBATANTS:
                return self.combatants(is_last)
            case Kind.CHOICE:
                return self.name(slot.choices(self.actor), slot.name.replace("_", " "), is_last)
            case Kind.NUMBER:
                number = read_number(words.take())
                _ = words.skip(slot.name) or words.skip(slot.name.removesuffix("s"))  # "2 rounds"
                return number
            case Kind.SQUARE:
                x = read_number(words.take().lstrip("[("))
                words.skip(",")
                return x, read_number(words.take().rstrip("])"))
            case Kind.WORD:
                return words.take()
            case Kind.PHRASE:
                return words.take(words.before(self.stops))
            case Kind.TEXT if slot.name == "text":  # Prose keeps its quotes.
                return words.take(len(words.left), with_quotes=True)
        return words.rest() if slot.kind is Kind.TEXT else True

    def name(self, known: Collection[str], what: str, is_last: bool) -> str:
        words = self.words
        length = words.length_of(known)
        if not length and is_number(words.peek(1)) and (is_last or words.peek(2)):
            # Such as "ban 2", for Bandit 2.
            numbered = [each for each in known if each.endswith(f" {words.peek(1)}")]
            stem = fold(words.peek())
            found = [n for n in numbered if any(fold(word).startswith(stem) for word in n.split())]
            if len(found) == 1:
                words.take(2)
                return found[0]
        length = length or (words.before({*self.stops, ","}) if is_last else 1)
        return abbreviated(words.take(length), list(dict.fromkeys(known)), what)

    def combatant(self, is_last: bool) -> Combatant:
        if (length := self.words.length_of(self.to_come)) > self.words.length_of(self.named):
            raise yet_to_arrive(self.words.take(length))
        return self.named[self.name(self.named, "combatant", is_last)]

    def combatants(self, is_last: bool) -> list[Combatant]:
        found = self.group(is_last)
        while self.words.skip(",") or self.words.skip("and"):
            found += self.group(is_last)
        if not found:
            raise InputError("that is no one. `present` brings back those who are absent.")
        return list({each.index: each for each in found}.values())

    def group(self, is_last: bool) -> list[Combatant]:
        """One combatant, a side, `all`, or `all` of a kind."""
        words, everyone = self.words, list(self.named.values())
        plurals = {f"{each.entrant.kind}s" for each in everyone}
        sides = {each.entrant.side for each in everyone}
        kinds = {each.entrant.kind + s: each.entrant.kind for each in everyone for s in ("", "s")}
        if words.length_of(sides) > words.length_of(self.named):
            side = fold(words.take(words.length_of(sides)))
            return [each for each in everyone if fold(each.entrant.side) == side]
        is_plural = words.length_of(plurals) > words.length_of(self.named)
        if not is_plural and (words.length_of(self.named) or not words.skip(ALL)):
            return [self.combatant(is_last)]
        if not words.length_of(kinds):
            return everyone
        kind = kinds[self.name(kinds, "kind", is_last)]
        return [each for each in everyone if each.entrant.kind == kind]
