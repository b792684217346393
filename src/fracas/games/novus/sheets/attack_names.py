"""What the name of a stated attack says about it."""

import re

from fracas.core.text.names import fold
from fracas.games.novus.sheets.equipment import KINDS, WeaponKind

BODY_WORDS = {
    "slash": "claw pincer rake talon",
    "pierce": "antler beak bite fang gore horn jaw mandible peck sting stinger teeth tusk",
    "bash": "fist headbutt hoof hooves kick paw punch slam stomp tail tentacle trample wing",
}
BODY_PARTS = {word: kind for kind, words in BODY_WORDS.items() for word in words.split()}
MOST_WORDS = 3  # In a weapon's name.


def words_of(name: str) -> list[str]:
    """Those after "of" only describe it, as in "Mace of the Long Bow"."""
    return [fold(word) for word in re.findall(r"\w+|&", re.split(r"(?i)\bof\b", name)[0])]


def weapon_named_in(name: str) -> WeaponKind | None:
    """The Club in "Great Club" or "clubs". Of two it is the later, and then the longer."""
    words = words_of(name)
    for end in range(len(words), 0, -1):
        for start in range(max(0, end - MOST_WORDS), end):
            phrase = "".join(words[start:end])
            for spelling in phrase, phrase.removesuffix("s"), phrase.removeprefix("great"):
                if spelling in KINDS:
                    return KINDS[spelling]
    return None


def body_part_type(name: str) -> str:
    """The damage type of the part of the body that ends a name such as "Left claw", if one does."""
    last = "".join([word for word in words_of(name.partition("(")[0]) if word.isalpha()][-1:])
    return BODY_PARTS.get(last) or BODY_PARTS.get(last.removesuffix("s"), "")
