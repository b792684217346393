"""PoW as a roster writes it: `HR`, `Trident 2d6+2` and `common 0-40, rare 90-99`."""

import re
from typing import Any

from fracas.core.errors import InputError
from fracas.core.sheets.attack_lists import SAYS, WHOLE, AttackList, Term, flag
from fracas.core.sheets.shorthand import Shorthand, headers_for
from fracas.core.text.names import fold, plain
from fracas.core.text.words import quoted
from fracas.games.pow.sheets.notation import ONE_NUMBER, read_range
from fracas.games.pow.state.sheet import RARITIES, shown

TREASURE = "{0} TR, TR {0}, {0} Treasure, {0} Treasure Range, {0}"
WORDS = {
    "hp": "HP, Hit Points, Max HP",
    "health": "Current HP, HP Left",
    "hit_range": "Hit Range, HR",
    "vitality": "Vitality, Vit",
    "specialty": "Specialty, Speciality, Class",
    "attacks": "Attacks, Attack, Atk, Weapons, Weapon, Melee, Ranged",
    "attacks.name": "Attack Name",
    "attacks.damage": "Damage, Dmg, Attack Damage, Damage Dice",
    "treasure": "Treasure, TR, Treasure Range, Treasure Ranges",
    **{f"treasure.{rarity}": TREASURE.format(rarity.title()) for rarity in RARITIES},
    **{f"loot.{rarity}": f"{rarity.title()} Loot" for rarity in RARITIES},
}

DIE = rf"(?:{WHOLE} ?)?d{WHOLE}"
MORE = rf"(?: ?(?:\+ ?-|[+-]) ?(?:{DIE}|{WHOLE}))"
FLAT = rf"{WHOLE}(?:-{WHOLE})?(?=$|[,)]| \(?special| damage)"  # The form explains a range.
DICE = rf"(?:{DIE}{MORE}*|{WHOLE} ?\+ ?{DIE}{MORE}*|{FLAT})"
ATTACKS = AttackList(
    Term(
        "damage",
        rf"(?:(?:damage|dmg){SAYS})?({DICE})(?!\w)(?: (?:damage|dmg)\b)?",
        lambda dice: dice.replace(" ", "").lower(),
    ),
    flag("special"),
    example="Trident 2d6+2, Howl 1d4 special",
)
RARITY = re.compile(rf"\b({'|'.join(sorted(RARITIES, key=len, reverse=True))})\b", re.IGNORECASE)
AROUND = " ,;:=()|"


class PowShorthand(Shorthand):
    headers = headers_for(WORDS)
    full_health = "hp"

    def read(self, key: str, text: str) -> Any:
        if key == "attacks":
            return ATTACKS.read(text)
        if key == "hit_range" and ONE_NUMBER.fullmatch(plain(text)):
            raise InputError(
                f'{quoted(text)} is one roll, and not a range. Give both ends, as in "25 to 70", '
                'or "45 to 45" if only one roll hits.'
            )
        return read_treasure(text) if key == "treasure" else None

    def write(self, key: str, value: Any) -> str | None:
        if key == "attacks":
            return ", ".join(ATTACKS.write(attack, str(attack["damage"])) for attack in value)
        if key == "treasure":
            spans = (f"{rarity} {write_range(span)}" for rarity, span in value.items())
            return "; ".join(spans) or "none"
        return write_range(value) if key == "hit_range" or key.startswith("treasure.") else None


def read_treasure(text: str) -> dict[str, str]:
    """Each rarity comes before its range, or each comes after."""
    split = RARITY.split(" ".join(text.split()), maxsplit=len(RARITIES) + 1)
    parts = [part.strip(AROUND) for part in split]
    rarities, spans = parts[1::2], [part for part in parts[::2] if part]
    if not rarities or len(spans) != len(rarities) or (parts[0] and parts[-1]):
        raise InputError(
            f"{quoted(text)} doesn't give a range for each rarity. "
            'Write Treasure Ranges such as "common 0 to 40; rare 90 to 99".'
        )
    if len(set(map(fold, rarities))) < len(rarities):
        raise InputError(f"{quoted(text)} gives a rarity twice. Keep one.")
    return {
        rarity.lower(): shown(read_range(span))
        for rarity, span in zip(rarities, spans, strict=True)
    }


def write_range(value: object) -> str:
    """With "to", since a spreadsheet takes 10-25 for a date."""
    return ", ".join(f"{low} to {high}" for low, high in read_range(value).parts)
