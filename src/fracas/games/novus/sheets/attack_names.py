"""What the name of a stated attack says about it."""

import re

from fracas.core.text.names import fold
from fracas.games.novus.sheets.equipment import KINDS, WeaponKind
from fracas.games.novus.sheets.forms import AttackForm
from fracas.games.novus.state.sheet import BASH

BODY_WORDS = {
    "slash": "claw pincer rake talon",
    "pierce": "antler beak bite fang gore horn jaw mandible peck sting stinger teeth tusk",
    "bash": "fist headbutt hoof hooves kick paw punch slam stomp tail tentacle trample wing",
}
BODY_PARTS = {word: kind for kind, words in BODY_WORDS.items() for word in words.split()}
ROCKS = ("rock", "stone", "boulder")
THROWING = ("thrown", "throw", "throwing", "hurled", "hurl")
THROWN = re.compile(r"\(?\b(?:thrown|hurled)\b\)?", re.IGNORECASE)
USUAL_BOWS = {"bow": KINDS["shortbow"], "crossbow": KINDS["lightcrossbow"]}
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
    return USUAL_BOWS.get("".join(words[-1:]).removesuffix("s"))


def is_a_weapons_name(name: str) -> bool:
    """As "Dagger" and "thrown daggers" are, and "Great Club" isn't."""
    bare = fold(THROWN.sub("", name))
    return bare in KINDS or bare.removesuffix("s") in KINDS


def as_its_name_says(form: AttackForm, strength: int) -> AttackForm:
    """A rock is a missile that never runs out, and a "thrown spear" is thrown."""
    if form.reach or form.natural:
        return form
    if is_a_rock(form.name):
        return form.model_copy(update={"range": form.range or strength, "type": form.type or BASH})
    is_thrown = THROWN.search(form.name) and not form.range
    return form.model_copy(update={"thrown": True}) if is_thrown else form


def is_a_rock(name: str) -> bool:
    """As "thrown stones" is, and neither "Stone Axe" nor "Sling stones"."""
    last = "".join([word for word in words_of(name) if word not in THROWING][-1:])
    return last.removesuffix("s") in ROCKS and weapon_named_in(name) is None


def body_part_type(name: str) -> str:
    """The damage type of the part of the body that ends a name such as "Left claw", if one does."""
    last = "".join([word for word in words_of(name.partition("(")[0]) if word.isalpha()][-1:])
    return BODY_PARTS.get(last) or BODY_PARTS.get(re.sub("(?<=ch)es$|s$", "", last), "")
