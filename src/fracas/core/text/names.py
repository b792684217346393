"""Names and words as people type them: in any case, with any accents, dashes and spaces."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from fracas.core.errors import InputError
from fracas.core.text.words import listed, quoted

DASHES = (
    "\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u2212\u02d7\u207b\u208b\u2796\ufe58\ufe63\uff0d"
)
SINGLE_QUOTES = "‘’\u201a\u201b\u2039\u203a\u2032\u02bc\xb4`"
DOUBLE_QUOTES = "“”„‟«»″"
# Zero-width spaces and joiners, soft hyphens, and marks of direction or of style.
UNSEEN = "\xad\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufe0f\ufeff"

PLAIN = str.maketrans(
    {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}  # The full-width forms.
    | dict.fromkeys(DASHES, "-")
    | dict.fromkeys(SINGLE_QUOTES, "'")
    | dict.fromkeys(DOUBLE_QUOTES, '"')
    | dict.fromkeys("\u2044\u2215", "/")
    | dict.fromkeys(UNSEEN, "")
    | {"…": "..."}
)

T = TypeVar("T")
MOST_LISTED = 12
SPELLINGS = str.maketrans({"&": "and", "_": None, "-": None})
# How a plural can end, and how its singular then does.
PLURALS = (
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ves", "f"),
    ("ves", "fe"),
    ("men", "man"),
    ("ice", "ouse"),
    ("eese", "oose"),
    ("children", "child"),
)


def plain(text: str) -> str:
    """With single spaces, and ASCII's digits and signs. A raised digit stays raised."""
    text = text.translate(PLAIN)
    if not text.isascii():
        text = re.sub(r"\d", lambda digit: str(unicodedata.decimal(digit[0])), text)
    return " ".join(text.split())


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    letters = unicodedata.normalize("NFKD", name.translate(PLAIN)).casefold().translate(SPELLINGS)
    # Only Latin accents are optional: in other scripts a mark makes another letter.
    return "".join(c for c in letters if not c.isspace() and not "\u0300" <= c <= "\u036f")


def same_side(one: str, other: str) -> bool:
    """Whether two names are for one side, whatever their punctuation, a "the" or a plural."""
    return not side_spellings(one).isdisjoint(side_spellings(other))


def side_spellings(name: str) -> set[str]:
    """The name with no punctuation, and each singular that it might be the plural of."""
    bare = "".join(c for c in plain(name) if not unicodedata.category(c).startswith("P"))
    words = bare.casefold().removeprefix("the ").split() or [name]
    whole = fold("".join(words))
    endings = PLURALS if len(words[-1]) > 2 else ()  # "Team S" is no plural.
    return {whole} | {whole[: -len(many)] + one for many, one in endings if whole.endswith(many)}


def can_be_shown(text: str) -> bool:
    """Control characters would act on a terminal, and half a character can't be saved."""
    return not any(unicodedata.category(character) in ("Cc", "Cs") for character in text)


def nearest_name(name: str, known: Iterable[str]) -> str | None:
    """One that is spelt much the same, or that has it as a part."""
    spellings = {fold(each): each for each in known}
    wanted = fold(name)[:100]
    near = difflib.get_close_matches(wanted, spellings, n=1, cutoff=0.75) or [
        each for each in spellings if len(wanted) > 2 and wanted in each
    ]
    return spellings[near[0]] if near else Slips(spellings.values()).meant_by(name)


class Slips:
    """Finds the name from which a word differs by a letter, or by two that are swapped."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = {key: name for name in names for key in slip_keys(name)}

    def meant_by(self, word: str) -> str | None:
        return next((self.names[key] for key in slip_keys(word) if key in self.names), None)


def slip_keys(name: str) -> list[str]:
    """It, it less each letter, and it with its first two swapped.

    A short word keeps its first letter, since a cat is no misspelt rat.
    """
    word = fold(name)[:100]
    places = range(0 if len(word) > 4 else 1, len(word) if len(word) > 2 else 0)
    shorter = [word[:at] + word[at + 1 :] for at in places if word[at].isalpha()]
    return [word, *shorter, word[1:2] + word[:1] + word[2:]]


def suggest(name: str, known: Collection[str], otherwise: str = "") -> str:
    """A sentence that offers the nearest known name, or a short list, or else `otherwise`."""
    if near := nearest_name(name, known):
        return f'Did you mean "{near}"?'
    names = [f'"{each}"' for each in known]
    if not names:
        return "There are none."
    if len(names) > MOST_LISTED:
        if otherwise:
            return otherwise
        names[MOST_LISTED:] = [f"one of {len(names) - MOST_LISTED} more"]
    return f"Choose {listed(names, 'or')}."


def look_up(name: str, known: Mapping[str, T], what: str) -> T:
    """The thing of that name, or an error that suggests the nearest."""
    wanted = fold(name)
    for each, thing in known.items():
        if fold(each) == wanted:
            return thing
    raise InputError(f"no {what} is called {quoted(name)}. {suggest(name, known)}")


def abbreviated(name: str, known: Collection[str], what: str) -> str:
    """The name that was typed, or the only one that begins that way or has a word that does."""
    wanted = fold(name)
    found = [each for each in known if fold(each) == wanted][:1]
    if wanted and not found:
        found = [each for each in known if fold(each).startswith(wanted)] or [
            each for each in known if any(fold(word).startswith(wanted) for word in each.split())
        ]
    # Such as a weapon, and "Weapon (thrown)".
    if len(found) > 1 and not all(each.startswith(f"{found[0]} (") for each in found[1:]):
        choices = listed([f'"{each}"' for each in found[:MOST_LISTED]], "or")
        raise InputError(f"{quoted(name)} could be {choices}. Type more of it.")
    return found[0] if found else spell(name, known, what)


def spell(name: str, known: Iterable[str], what: str) -> str:
    """A name as we spell it."""
    return look_up(name, {each: each for each in known}, what)
