"""Who is on which side: one name for each, and a side for those who are given none."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from fracas.core.errors import InputError, Problem
from fracas.core.text.names import fold, same_side, side_spellings
from fracas.core.text.words import listed, quoted
from fracas.files.schema.forms import usual_side

PARTY, ENEMIES = usual_side(player=True), usual_side(player=False)
WITH_THE_PLAYERS = ("allies", "friends", "friendly")
SYNONYMS = ((PARTY, "players", "PCs"), (ENEMIES, "foes"))  # When there are players to mean.
MOST_LISTED = 12
MOST_COMPARED = 50
A_SLIP = 0.85  # How alike two names are if about one letter in seven is out.


class Claim(NamedTuple):
    """What one entry says of its side. "" is nothing."""

    side: str
    player: bool
    absent: bool


class Sides:
    def __init__(self, claims: Sequence[Claim]) -> None:
        self.spellings: dict[str, str] = {}
        self.any_player = any(each.player for each in claims)
        # In the order given, so that each side goes by the first name that it is given.
        claims = [each._replace(side=each.side and self.spelt(each.side)) for each in claims]
        # Those who are away decide nothing, unless no one else could.
        self.players = named([each for each in claims if each.player])
        self.others = named([each for each in claims if not each.player])

    def spelt(self, side: str) -> str:
        spellings = sorted(side_spellings(side))
        for words in SYNONYMS if self.any_player else ():
            if any(same_side(side, word) for word in words):
                spellings += sorted(side_spellings(words[0]))
        known = next((self.spellings[each] for each in spellings if each in self.spellings), side)
        for each in spellings:
            self.spellings.setdefault(each, known)
        return known

    def of(self, claim: Claim) -> str:
        """Raises `InputError` if it could be more than one."""
        if not claim.side:
            return only(self.for_a_player() if claim.player else self.for_an_enemy(), claim)
        side = self.spelt(claim.side)
        return only(self.of_the_players(), claim) if self.means_the_players(side) else side

    def means_the_players(self, side: str) -> bool:
        if side == self.spelt(PARTY):
            return side not in self.players and any(not is_friendly(s) for s in self.players)
        return self.any_player and is_friendly(side)

    def of_the_players(self) -> list[str]:
        own = [side for side in self.players if not is_friendly(side)]
        return own or self.players[:1] or [self.spelt(PARTY)]

    def for_a_player(self) -> list[str]:
        ours, party = self.of_the_players(), self.spelt(PARTY)
        if party in ours:
            return [party]
        # A player character who is listed with the monsters may have gone over to them.
        shared = any(side in self.others and not is_friendly(side) for side in ours)
        return [*ours, party] if shared else ours

    def for_an_enemy(self) -> list[str]:
        ours = {*self.players, self.spelt(PARTY)}
        theirs = [side for side in self.others if side not in ours and not is_friendly(side)]
        if not self.any_player and len(self.others) == 1:
            theirs = []  # The only side that is named needs someone to fight.
        return theirs or [self.spelt(ENEMIES)]


def named(claims: list[Claim]) -> list[str]:
    given = [each for each in claims if each.side]
    return list(dict.fromkeys(each.side for each in [c for c in given if not c.absent] or given))


def is_friendly(side: str) -> bool:
    return any(same_side(side, word) for word in WITH_THE_PLAYERS)


def only(sides: list[str], claim: Claim) -> str:
    if len(sides) > 1 and not claim.absent:
        choices = listed([quoted(side) for side in sides[:MOST_LISTED]], "or")
        said = quoted(claim.side) if claim.side else "none is given, and it"
        raise InputError(Problem(f"{said} could be {choices}.", "Say which."))
    return sides[0]


def check_for_slips(sides: Sequence[str]) -> None:
    """A misspelt side would fight its own friends. "Team A" beside "Team B" is no slip."""
    words = {fold(side): side for side in sides[:MOST_COMPARED] if side.isalpha()}
    for word, side in words.items():
        others = [each for each in words if each != word and abs(len(each) - len(word)) < 2]
        for near in get_close_matches(word, others, n=1, cutoff=A_SLIP):
            cause = f"{quoted(side)} and {quoted(words[near])} would be two sides."
            raise InputError(Problem(cause, "Spell them alike, or make them differ more."))
