"""ToAd as a roster writes it: `Total Defense` and `Long sword 20 (8/4)`."""

from collections.abc import Collection
from typing import Any

from fracas.core.errors import InputError
from fracas.core.sheets.attack_lists import SAYS, WHOLE, AttackList, Term, flag
from fracas.core.sheets.shorthand import Shorthand, headers_for
from fracas.games.toad.sheets.notation import RAISED, read_damage
from fracas.games.toad.state.sheet import TYPES


def defense(kind: str) -> str:
    return f"{kind} Defense, {kind} Defence, {kind} DEF"


WORDS = {
    "vit": "Vit, Vitality, Max Vit",
    "fort": "Fort, Fortitude, Max Fort",
    "wounds": "Wounds, Physical Wounds",
    "health": "Current Vit, Current Vitality",
    "current_fort": "Current Fort, Current Fortitude",
    "current_wounds": "Current Wounds, Current Physical Wounds",
    "spm": "SPM, Steps per Moment",
    "general_attack": "General Attack, General Attack Hit",
    "exertion": "Exertion, Exertion Bonus",
    "concentration": "Concentration, Concentration Bonus",
    "defense.total": f"{defense('Total')}, DEF, Defence",
    "defense.surprise": f"{defense('Surprise')}, Surprise",
    "defense.prone": f"{defense('Prone')}, Prone",
    "defense.grab": f"{defense('Grab')}, Grab",
    "defense.armor": f"Armor, Armour, {defense('Armor')}",
    "defense.shield": f"Shield, {defense('Shield')}",
    "defense.dodge": f"Dodge, {defense('Dodge')}",
    "defense.magic": "Armor Magic, Armour Magic",
    "defense.other": defense("Other"),
    "weight_defense": defense("Weight"),
    "attacks": "Attacks, Attack, Atk, Weapons, Weapon, Melee, Ranged",
    "attacks.name": "Attack Name",
    "attacks.hit": "Hit, Hit Score, Attack Hit, To Hit",
    "attacks.damage": "Damage, Dmg, Attack Damage, Wear and Tear, Wear/Tear, Wear",
    "attacks.tear": "Tear",
    "attacks.magic": "Weapon Magic",
    "magic_resistance": "Magic Resistance, MR",
    "attacks.type": "Damage Type",
    "attacks.par": "PAR, Parry, Attack PAR",
    "attacks.range": "Range, Attack Range",
    "attacks.reach": "Reach, Attack Reach",
}

NAMING = {"casting": ("spells",)}
TYPE = "|".join(TYPES)
LEAST_LIKELY_HIT = 6
STEPS = r"(?: steps?\b)?"
WEAR_AND_TEAR = rf"{WHOLE} ?(?:[\^/] ?{WHOLE}|[{RAISED}]+)"


def damage(text: str) -> int | str:
    return read_damage(text).as_written()


ATTACKS = AttackList(
    Term("hit", rf"hit{SAYS}({WHOLE})"),
    Term("damage", rf"(?:damage|dmg){SAYS}({WEAR_AND_TEAR}|{WHOLE})", damage),
    Term("damage", rf"({WEAR_AND_TEAR})(?: damage\b)?", damage),
    Term("damage", rf"({WHOLE})(?: damage\b|(?= (?:{TYPE}|mental)\b))", damage),
    Term("damage", rf"(?<=\()({WHOLE})(?=\))", damage),
    Term("hit", rf"({WHOLE})(?=[ ,(+]|$)(?! (?:{TYPE}|mental)\b)"),
    Term("damage", rf"({WHOLE})(?=[ ,)]|$)", damage),
    Term("magic", rf"\+ ?({WHOLE})", written="+{}"),
    Term("par", rf"par(?:ry)?{SAYS}\+?({WHOLE})", written="PAR {}"),
    Term("range", rf"range{SAYS}({WHOLE}){STEPS}", written="range {}"),
    Term("reach", rf"reach{SAYS}({WHOLE}){STEPS}", written="reach {}"),
    Term("score", rf"score{SAYS}({WHOLE})", written="score {}"),
    Term("uses", rf"uses{SAYS}({WHOLE})", written="uses {}"),
    Term("used", rf"used{SAYS}({WHOLE})", written="used {}"),
    Term("type", rf"({TYPE})\b", str.lower, is_a_word=True),
    flag("mental"),
    flag("natural"),
    example="Long sword 20 (8/4) PAR 3; Fist: Hit 19, 9 blunt",
)


class ToadShorthand(Shorthand):
    headers = headers_for(WORDS)
    full_health = "vit"
    arms = ("attacks", "spells")
    asides = ("inventory",)
    naming = NAMING

    def read(self, key: str, text: str) -> Any:
        return [check_magic(each) for each in ATTACKS.read(text)] if key == "attacks" else None

    def write(self, key: str, value: Any) -> str | None:
        if key == "attacks":
            return "; ".join(map(write_attack, value))
        return str(read_damage(value).as_written()) if key == "attacks.damage" else None

    def complete(self, sheet: dict[str, Any]) -> None:
        """A Damage cell may give the type too, and Tear may have a column of its own."""
        for attack in sheet.get("attacks", ()):
            if isinstance(attack, dict) and "damage" in attack:
                *figures, last = str(attack["damage"]).split() or [""]
                if figures and last.lower() in TYPES and "type" not in attack:
                    attack.update(damage=" ".join(figures), type=last)
                if "tear" in attack:
                    attack["damage"] = f"{attack['damage']}^{attack.pop('tear')}"
        super().complete(sheet)

    def lacks(self, sheet: dict[str, Any], empty: Collection[str]) -> list[str]:
        """A blank part of a defense is 0, but a blank total or Hit score has been forgotten."""
        has_hits = all("hit" in each for each in sheet.get("attacks", ()) if isinstance(each, dict))
        is_known = {
            **dict.fromkeys(("defense", "defense.total"), "defense" in sheet),
            "attacks.hit": has_hits or "general_attack" in sheet,
        }
        return [key for key in empty if not is_known.get(key, True)] + super().lacks(sheet, empty)


def check_magic(attack: dict[str, Any]) -> dict[str, Any]:
    """Other games write the chance to hit with a plus."""
    magic = attack.get("magic", 0)
    if magic >= LEAST_LIKELY_HIT and "hit" not in attack:
        raise InputError(
            f'+{magic} could be a Hit score or an enhancement. Write "Hit {magic}", or give the '
            f"Hit score as well as the +{magic}."
        )
    return attack


def write_attack(attack: dict[str, Any]) -> str:
    harm = read_damage(attack["damage"]).as_written()
    figures = f"({harm} {attack['type']})" if "type" in attack else f"({harm})"
    return ATTACKS.write(attack, f"{attack['hit']} {figures}" if "hit" in attack else figures)
