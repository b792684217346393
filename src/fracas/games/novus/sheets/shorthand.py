"""Novus as a roster writes it: `DEF`, `Falchion +16 (10)`, `17 (+2)` and `Dagger x3`."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from fracas.core.errors import InputError
from fracas.core.sheets.attack_lists import LONGEST_LIST, PLAIN, SAYS, WHOLE, AttackList, Term, flag
from fracas.core.sheets.shorthand import Shorthand, Written, headers_for
from fracas.core.sheets.values import unit_of
from fracas.core.text.names import fold
from fracas.core.text.words import quoted
from fracas.games.novus.sheets.equipment import KINDS
from fracas.games.novus.sheets.printed import PRINTING

STAT_NAMES = {
    "str": "Str, Strength",
    "con": "Con, Constitution",
    "dex": "Dex, Dexterity",
    "spd": "Spd, Speed",
    "int": "Int, Intelligence",
    "wis": "Wis, Wisdom",
    "will": "Will, Willpower, Wil",
    "chr": "Chr, Charisma, Cha",
}
WORDS = {
    "hits": "Hits, HP, Hit Points, Max Hits, Max HP, Total Hits",
    "health": "Current Hits, Hits Left",
    "defense": "DEF, Defense, Defence",
    "armor_rating": "AR, Armor Rating, Armour Rating",
    "move": "Move, MR, Movement, Movement Rate",
    "initiative": "Init, Initiative, Init Bonus, Initiative Bonus",
    **{f"stats.{stat}": names for stat, names in STAT_NAMES.items()},
    **{
        f"saves.{stat}": ", ".join(f"{name} Save" for name in names.split(", "))
        for stat, names in STAT_NAMES.items()
    },
    "skills.melee": "Melee, Melee Ranks",
    "skills.missile": "Missile, Missile Ranks",
    "skills.unarmed": "Unarmed, Unarmed Ranks",
    "skills.first_aid": "First Aid, First Aid Ranks",
    "skills.casting": "Casting, Casting Ranks, Spellcasting",
    "skills.riding": "Riding, Riding Ranks",
    "weapons": "Weapons, Weapon",
    "armor": "Armor, Armour",
    "fate_points": "Fate, Fate Points",
    "level": "Level, Lvl",
    "attacks": "Attacks, Attack, Atk, Melee Attack, Ranged Attack, Missile Attack, Ranged",
    "attacks.name": "Attack Name",
    "attacks.bonus": "Attack Bonus, AB, Atk Bonus, Bonus, To Hit",
    "attacks.damage": "Damage, Base Damage, Dmg, Attack Damage",
    "attacks.type": "Damage Type",
    "attacks.range": "Range, Range Increment, RI, Attack Range",
    "attacks.reach": "Reach, Attack Reach",
}

AN_ATTACK = re.compile(r"[0-9] ?\( ?[0-9]")
TYPES = {"s": "slash", "p": "pierce", "b": "bash"}
FEET = r"(?: ?(?:feet\b|foot\b|ft\b\.?|['’\u2032]))?"
SIGNED = rf"(?:\+ ?|-){WHOLE}"
ATTACKS = AttackList(
    Term("damage", rf"(?:base )?(?:damage|dmg){SAYS}([+-]?{WHOLE})"),
    Term("damage", rf"({WHOLE}) (?:base )?(?:damage|dmg)\b"),
    Term("damage", rf"(?<=\()(-?{WHOLE})(?=[ ,)])"),
    Term("bonus", rf"({SIGNED})(?: to hit\b)?"),
    Term("bonus", rf"(?<!- )({WHOLE})(?= ?\(-?[0-9])"),
    Term("bonus", rf"^({WHOLE})$"),  # A spreadsheet drops the plus.
    Term("range", rf"(?:range(?: increment)?|ri){SAYS}({WHOLE}){FEET}", written="range {} ft"),
    Term("reach", rf"reach{SAYS}({WHOLE}){FEET}", written="reach {} ft"),
    Term("cost", rf"cost{SAYS}({WHOLE})(?: ?ap\b)?", written="cost {}"),
    Term("cost", rf"({WHOLE}) ?ap\b"),
    Term("reload", rf"reload{SAYS}({WHOLE})(?: ?ap\b)?", written="reload {}"),
    Term("hands", rf"hands{SAYS}({WHOLE})", written="hands {}"),
    Term("hands", r"(one|two)[ -]handed\b", lambda word: 1 if word.lower() == "one" else 2, True),
    Term("type", r"(slash|pierc|bash)(?:e|ing)?\b", lambda stem: TYPES[stem[0].lower()], True),
    flag("thrown"),
    flag("natural"),
    Term("count", rf"x ?({WHOLE})", written="x{}"),
    example="Falchion +16 (10), Long Bow +13 (9) range 100 ft",
)
WITH_BONUS = re.compile(rf"({WHOLE}) ?(?:\( ?(?:{SIGNED}|{WHOLE}) ?\)|/ ?{SIGNED})")
FIGHTING_SKILLS = ("skills.melee", "skills.missile", "skills.unarmed")
BODILY_STATS = ("str", "con", "dex", "spd")
HIGHEST_LIKELY_BONUS = 5
LIKELY_MOVES = range(25, 1_000, 5)
SURELY_A_VALUE = re.compile(r"[(/] ?(?:value|-[0-9])", re.IGNORECASE)
LIKELY_BONUS = re.compile(r"\+ ?[0-5]|-[0-9]")
STAT_WORDS = {word.lower(): stat for word, stat in headers_for(STAT_NAMES).items()}
STAT_WORD = re.compile(rf"\b({'|'.join(STAT_WORDS)})\b", re.IGNORECASE | re.ASCII)
COUNTED = (
    re.compile(rf"(?P<name>.+?)(?: x ?| \(x? ?(?=[0-9]+\)))(?P<count>{WHOLE})\)?", re.IGNORECASE),
    re.compile(rf"(?P<count>{WHOLE})(?: ?x)? (?P<name>.+)", re.IGNORECASE),
)


class NovusShorthand(Shorthand):
    headers = headers_for(WORDS)
    full_health = "hits"
    arms = ("attacks", "weapons", "spells")
    asides = (
        "level",
        "talents",
        "rides",
        "spell_points",
        "spell_points_used",
        "xp_earned",
        "purse",
        "carried",
    )
    partners = ("rides",)
    printing = PRINTING

    def key_for(self, key: str, text: str) -> str:
        if key == "stats.spd" and unit_of(text.partition("(")[0]):
            return "move"
        return "attacks" if key in FIGHTING_SKILLS and AN_ATTACK.search(text) else key

    def read(self, key: str, text: str) -> Any:
        if key == "attacks":
            return [check_count(attack) for attack in ATTACKS.read(text)]
        if key == "weapons":
            return self.read("attacks", text) if AN_ATTACK.search(text) else read_weapons(text)
        if key in ("stats", "saves"):
            return read_by_stat(text, is_saves=key == "saves")
        return read_stat(text) if key.startswith("stats.") else None

    def write(self, key: str, value: Any) -> str | None:
        if key == "attacks":
            return ", ".join(map(write_attack, value))
        if key == "weapons":
            return ", ".join(map(write_weapon, value))
        is_small = key.startswith("stats.") and value <= HIGHEST_LIKELY_BONUS
        return f"{value} (value)" if is_small else None

    def complete(self, sheet: dict[str, Any]) -> None:
        """A weapon beside a bonus and a damage with no name is that attack's name."""
        if misplaced := [
            e for e in sheet.get("weapons", ()) if isinstance(e, dict) and "damage" in e
        ]:
            sheet["weapons"] = [each for each in sheet["weapons"] if each not in misplaced]
            sheet["attacks"] = [*misplaced, *sheet.get("attacks", ())]
        weapons, attacks = sheet.get("weapons", []), sheet.get("attacks", [])
        nameless = [each for each in attacks if isinstance(each, dict) and "name" not in each]
        if nameless and len(nameless) == len(weapons):
            for attack, weapon in zip(nameless, sheet.pop("weapons"), strict=True):
                attack.update(weapon if isinstance(weapon, dict) else {"name": weapon})
        super().complete(sheet)

    def lacks(self, sheet: dict[str, Any], empty: Collection[str]) -> list[str]:
        """Hits and DEF are worked out from stats, but not for one whose attacks are stated."""
        stats = {} if sheet.get("attacks") else stats_in(sheet)
        can_work_out = {"hits": "str" in stats or "con" in stats, "defense": bool(stats)}
        lacking = [key for key, can in can_work_out.items() if not can and key not in sheet]
        return lacking + super().lacks(sheet, empty)

    def doubts(
        self, sheet: dict[str, Any], row: Mapping[str, Written]
    ) -> Iterator[tuple[str, str]]:
        stats = stats_in(sheet)
        speed = row.get("stats.spd")
        may_be_move = speed and "speed" in fold(speed.header) and "move" not in sheet
        if may_be_move and (len(stats) == 1 or stats.get("spd") in LIKELY_MOVES):
            yield "stats.spd", 'is it the stat, or how far it moves? Call it "Spd" or "Move".'
        elif are_like_bonuses(stats):
            keys = [key for key in row if key.startswith("stats")]
            if not any(SURELY_A_VALUE.search(plainly(row[key].text)) for key in keys):
                fix = 'Give each stat\'s value, as in "17", or write "3 (value)" if it is so low.'
                yield keys[0], f"its stats are all so small that they look like bonuses. {fix}"


def stats_in(sheet: dict[str, Any]) -> dict[str, Any]:
    stats = sheet.get("stats")
    return stats if isinstance(stats, dict) else {}


def are_like_bonuses(stats: dict[str, Any]) -> bool:
    """A beast's mind may well be so small."""
    return not stats.keys().isdisjoint(BODILY_STATS) and all(
        str(value).isdecimal() and len(str(value)) == 1 and int(value) <= HIGHEST_LIKELY_BONUS
        for value in stats.values()
    )


def plainly(text: str) -> str:
    return " ".join(text.replace("×", " x").translate(PLAIN).split())


def read_stat(text: str) -> int | None:
    """Its bonus is worked out afresh."""
    if LIKELY_BONUS.fullmatch(plainly(text)):
        raise InputError(
            f'{quoted(text)} looks like a bonus. Give the stat\'s value, as in "17" or "17 (+2)".'
        )
    found = WITH_BONUS.fullmatch(plainly(text))
    return int(found[1]) if found else None


def read_by_stat(text: str, is_saves: bool) -> dict[str, Any] | None:
    """As "Str 17 (+2) Con 16 (+2)", with or without commas."""
    lead, *parts = STAT_WORD.split(text, maxsplit=len(STAT_NAMES) + 1)
    if lead:
        return None
    figures: dict[str, Any] = {}
    for word, rest in zip(parts[::2], parts[1::2], strict=True):
        figure = plainly(rest).strip(" ,;:=.|")
        if STAT_WORDS[word.lower()] in figures:
            raise InputError(f"{quoted(word)} is given twice. Keep one.")
        figures[STAT_WORDS[word.lower()]] = figure if is_saves else read_stat(figure) or figure
    return figures


def check_count(attack: dict[str, Any]) -> dict[str, Any]:
    """After a weapon, x2 is how many are carried. After a claw, it would mean two attacks."""
    name = attack.get("name", "")
    if attack.get("count", 1) > 1 and not (attack.get("thrown") or fold(name) in KINDS):
        raise InputError(
            f"{quoted(name or 'it')} has x{attack['count']}, which is several attacks. Give it "
            'once, with a Routine, or add "thrown" if that is how many are carried.'
        )
    return attack


def read_weapons(text: str) -> list[Any] | None:
    if len(text) > LONGEST_LIST:
        return None
    pieces = [plainly(piece) for piece in re.split(r"[,;\n]", text)]
    weapons = [read_weapon(piece) for piece in pieces if piece]
    return weapons if any(isinstance(weapon, dict) for weapon in weapons) else None


def read_weapon(text: str) -> str | dict[str, Any]:
    for pattern in COUNTED:
        if found := pattern.fullmatch(text):
            name = found["name"]
            if fold(name).removesuffix("s") in KINDS:
                name = KINDS[fold(name).removesuffix("s")].name
            return {"name": name, "count": int(found["count"])}
    return text


def write_weapon(weapon: str | dict[str, Any]) -> str:
    if isinstance(weapon, str):
        return weapon
    return f"{weapon['name']} x{weapon['count']}" if "count" in weapon else str(weapon["name"])


def write_attack(attack: dict[str, Any]) -> str:
    damage = " ".join(str(attack[key]) for key in ("damage", "type") if key in attack)
    return ATTACKS.write(attack, f"{attack['bonus']:+} ({damage})")
