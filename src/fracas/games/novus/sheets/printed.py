"""A stat block as the publisher prints it: `14 Battle Axe (13)`, `17(2)/7` and `Perc. (9)`."""

import re
import textwrap
from collections.abc import Callable
from typing import Any

from fracas.core.errors import InputError
from fracas.core.sheets.ability_forms import LONGEST_NOTES
from fracas.core.sheets.shorthand import Piece, Printing
from fracas.core.text.names import plain
from fracas.core.text.words import quoted
from fracas.games.novus.sheets.printed_abilities import PrintedAttack, play
from fracas.games.novus.sheets.printed_phrases import FEET
from fracas.games.novus.state.sheet import STATS

STAT = "|".join(STATS)
FIELDS = rf"lvl|level|hits|move|def|ar|attacks?|stats|{STAT}|skills?|size|enc|abilities"
LABEL = re.compile(rf"(?:# ?|\b(?:no\.|special) |\b)({FIELDS})\.? ?:", re.I)
OPENING = re.compile(r"\b(?:lvl|level) ?:", re.I)
# A stat with its save, or a level and then a bonus that comes before its attack.
SIGN = re.compile(
    rf"\b(?:{STAT})\W{{1,6}}[0-9]+ ?\([-+−–]?[0-9]+\)(?: ?/ ?)?[-+−–]?[0-9]"
    r"|\blvl\W{0,2}:.{1,300}?\battacks?\W{1,6}[0-9]+\s[a-z][^0-9(]{1,40}\((?:[0-9]+\)|see)",
    re.I | re.S,
)
WHOLE = r"[-+]?[0-9]{1,7}"
REMARKED = re.compile(rf"({WHOLE}|-*|none|n/a) ?\*?(?:\((.*)\))?", re.I)
STAT_AND_SAVE = re.compile(
    rf"([0-9]{{1,7}}|-+|n/?a) ?(?:\((?:{WHOLE}|-+)\))? ?/? ?({WHOLE}|-*)", re.I
)
PARTED = re.compile(r"[;,](?![^()]{0,200}\))")
BETWEEN_ATTACKS = re.compile(
    r"(?:;|, ?(?:or |and )?(?=[-+]?[0-9])|(?<=[)*]) (?:or |and |& )?(?=[0-9]+ [^\W\d]))"
    r"(?![^()]{0,200}\))"
)
ATTACK = re.compile(
    rf"(?P<bonus>{WHOLE}) (?P<name>[^\W\d][^*0-9]{{0,99}}?)[ *]*+"
    r"(?:\((?:(?P<damage>[0-9]{1,7})\b|(?![0-9]))(?P<remarks>[^()]{0,99}\)[^()]{0,99}))?",
    re.I,
)
SKILL = re.compile(rf"(.{{1,99}}?)\.? ?\(({WHOLE})\)\**")
SPEED = re.compile(
    rf"(?:(?P<before>[a-z]+):? )?(?P<feet>[0-9]{{1,4}})(?:{FEET})? ?\(?(?P<after>[a-z]*)\)?"
)
POINTING = ("see", "below", "special", "none", "and", "plus")
ON_FOOT = ("walk", "walking", "ground", "land")
IN_THE_AIR = ("flight", "fly", "flying", "air")
SHORT_FOR = {"perc": "perception"}
MOST_IN_A_NAME = 40  # Characters.


class Creature:
    """What has been read of one block."""

    def __init__(self) -> None:
        self.cells: list[Piece] = []
        self.sheet: dict[str, Any] = {}
        self.attacks: list[PrintedAttack] = []
        self.places: dict[str, str] = {}  # By key, for those that are on one line.
        self.notes: list[str] = []
        self.unplayed: list[str] = []

    def leave_out(self, text: str) -> None:
        """It goes by its title, or else by its first words."""
        self.notes.append(text)
        title = re.split(r"[:(,;.]| - ", plain(text).replace("*", "").lstrip("(:,;. "))[0]
        self.unplayed.append(shortened(title, MOST_IN_A_NAME) or "an ability")

    def figure(self, piece: Piece) -> None:
        """Its brackets may hold another figure, for some other case."""
        found = REMARKED.fullmatch(piece.text)
        if found and found[2] and re.search("[0-9]", found[2]):
            self.leave_out(f"{piece.label} {found[2]}")
        elif found and found[2]:
            self.notes.append(f"{piece.label}: {found[2]}")
        is_blank = found and piece.label.lower() == "ar" and not found[1][-1:].isdigit()
        self.cells.append(
            piece._replace(text="0" if is_blank else found[1] if found else piece.text)
        )

    def move(self, piece: Piece) -> None:
        for number, part in enumerate(parts_of(piece.text)):
            found = SPEED.fullmatch(part.lower())
            way = found and (found["before"] or found["after"] or ("flight" if number else "walk"))
            if found and way in (*ON_FOOT, *IN_THE_AIR):
                self.sheet["move" if way in ON_FOOT else "flight"] = int(found["feet"])
            elif found or number:
                self.leave_out(f"Move {part}")
            else:
                self.cells.append(piece._replace(text=part))

    def stat(self, piece: Piece) -> None:
        """Its bonus is worked out afresh. The undead may have a dash for one."""
        stat = piece.label.lower()
        if (found := STAT_AND_SAVE.fullmatch(piece.text)) is None:
            raise InputError(f'{quoted(piece.text)} is no stat and save. Write it as in "17(2)/7".')
        if found[1].isdecimal():
            self.sheet.setdefault("stats", {})[stat] = max(1, int(found[1]))
        if found[2].strip("-"):
            self.sheet.setdefault("saves", {})[stat] = int(found[2])

    def skills(self, piece: Piece) -> None:
        self.places["skills"] = piece.place
        for part in parts_of(re.sub(r"(?<=[0-9]\)) (?=[A-Z])", ";", piece.text)):
            if found := SKILL.fullmatch(part):
                name = SHORT_FOR.get(found[1].lower(), found[1].lower())
                self.sheet.setdefault("skills", {})[name] = {"total": int(found[2])}
            elif part.strip("-").lower() not in ("", "none"):
                self.notes.append(f"Skill: {part}")

    def attack_list(self, piece: Piece) -> None:
        self.places["attacks"] = piece.place
        if not re.match(WHOLE, piece.text):  # It is typed as a roster has it.
            self.cells.append(piece)
            return
        for part in parts_of(piece.text, BETWEEN_ATTACKS):
            if (found := ATTACK.fullmatch(part)) is None:
                fix = 'Write its bonus, name and Base Damage, as in "14 Battle Axe (13)".'
                raise InputError(f"{quoted(part)} can't be read as an attack. {fix}")
            keys = {"name": found["name"], "bonus": int(found["bonus"])}
            keys |= {"damage": int(found["damage"] or 0)} | (
                {} if found["damage"] else {"feeble": True}
            )
            words = re.findall(r"\w+", (found["remarks"] or "").lower())
            remarks, pointer = [w for w in words if w not in POINTING], "*" * part.count("*")
            is_plain = bool(found["damage"]) and not (words or pointer)
            printed = part[found.start("name") :]
            self.attacks.append(PrintedAttack(keys, pointer, printed, remarks, is_plain))

    def note(self, piece: Piece) -> None:
        label = "# Enc" if piece.label.lower() == "enc" else piece.label
        self.notes += [f"{label}: {piece.text}"] * bool(piece.text)


READERS: dict[str, Callable[[Creature, Piece], None]] = {
    **dict.fromkeys(("hits", "def", "ar"), Creature.figure),
    **dict.fromkeys(("attack", "attacks"), Creature.attack_list),
    **dict.fromkeys(("skill", "skills"), Creature.skills),
    **dict.fromkeys(("size", "enc", "stats"), Creature.note),
    **dict.fromkeys(STATS, Creature.stat),
    "move": Creature.move,
}


def parts_of(text: str, mark: re.Pattern[str] = PARTED) -> list[str]:
    return [part for each in mark.split(text) if (part := each.strip(" ,."))]


def shortened(text: str, width: int) -> str:
    return textwrap.shorten(text, width, placeholder="…")


def fitted(notes: list[str]) -> str:
    """If they are more than a sheet holds, the longest are cut short."""
    width = LONGEST_NOTES
    while len(text := "\n".join(shortened(each, width) for each in notes)) > LONGEST_NOTES:
        if (width := width * 3 // 4) < MOST_IN_A_NAME:
            break
    return text[:LONGEST_NOTES]


def read(name: str, pieces: list[Piece]) -> list[Piece]:
    creature, seen = Creature(), set()
    for piece in (each for each in pieces if each.label):
        label = piece.label.lower()
        try:
            if label in seen:
                raise InputError("it is given twice. Keep one, or give each block its Hits.")
            if label in READERS:
                seen.add(label)
                READERS[label](creature, piece._replace(text=plain(piece.text).strip(" ,;.")))
            else:
                creature.cells.append(piece._replace(text=piece.text.strip(" ,;")))
        except InputError as error:
            raise InputError(f"{piece.place} ({piece.label}): {error}") from None
    abilities = [each.text for each in pieces if not each.label]
    for text, is_played in play(name, abilities, creature.sheet, creature.attacks):
        (creature.notes.append if is_played else creature.leave_out)(text)
    keys = creature.sheet | {
        "attacks": [each.keys for each in creature.attacks],
        "notes": fitted(creature.notes),
        "unplayed": list(dict.fromkeys(creature.unplayed)),
    }
    place = pieces[0].place
    return creature.cells + [
        Piece(key.title(), str(value), creature.places.get(key, place), value)
        for key, value in keys.items()
        if value or value == 0
    ]


PRINTING = Printing(SIGN, OPENING, LABEL, read)
