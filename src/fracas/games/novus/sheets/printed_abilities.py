"""From a stat block's abilities to a sheet's keys. Each is played whole, or not at all."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass

from fracas.core.text.names import fold, plain
from fracas.games.novus.sheets.printed_phrases import (
    CONDITIONS,
    OF_AN_ATTACK,
    REWORDINGS,
    STANDING,
    TAGS,
    Keys,
    any_of,
    named_in,
    said_by,
)

BREATH_ROUNDS = 12  # Once a minute.
LONGEST = 600  # Characters. No more could be understood.
TITLED = re.compile(r"[* ]*+([^:*(,;.]{1,50}?) ?\**+ ?(?::| - |(?<=\*) |\.(?= )|(?=\())")
POINTER = re.compile(r"(?<=[\w)]) ?(\*+)")
# A title with any other word may say when the ability holds, as "Mist Form" does.
PLAIN_TITLE = re.compile(
    rf"(?:(?:{any_of(TAGS, CONDITIONS)}|regenerat\w+|resist\w*|immun\w+|(?:in)?vulnerab\w+"
    r"|weakness\w*|undead|skeletal|construct|tough|thick|hide|skin|natural|damage|weapons?|fast|healing"
    r"|flight|flying|wings|winged|to|and)\b ?)+"
)
# The title of an attack's ability is only a name, unless it has one of these.
SAYS_MORE = re.compile(r"[0-9]|\b(?:if|when|while|in|at|on|after|only|against|and)\b|(?: .+){3}")
# The whole of it: one remark, which ends by saying so.
FIGURED_IN = re.compile(
    r"[^;.()]*(?:\([^()]*\)?)?[;., (-]*(?:(?:all|this is|these are) )?"
    r"(?:already (?:been )?(?:figured|included|added|counted|factored|calculated|applied)"
    r"|figured|included(?= above))"
    r"(?: (?:in|into|to|above|the|its|their|stats?|totals?|numbers|hits|def|ar))*[). ]*"
)
HAS_AN_AREA = re.compile(r"\b(?:breath|cone|radius)\b|\bline,? [0-9]|[0-9]'(?: long)? line\b")
OF_A_BREATH = ("area", "width", "every", "uses", "tags")
MAY_BE_BRIEF = ("dazed", "stunned", "prone")  # With no time given, these last a round.


@dataclass
class PrintedAttack:
    keys: Keys
    pointer: str  # Its asterisks.
    printed: str  # Without its bonus.
    remarks: list[str]  # As "poison" is in "(8 + poison)".
    is_explained: bool  # False while it points to an ability that hasn't been found.


def play(
    name: str, abilities: list[str], sheet: Keys, attacks: list[PrintedAttack]
) -> Iterator[tuple[str, bool]]:
    """Fills in the sheet and the attacks. Yields each note, and whether all of it is played."""
    are_bullets = sum(each.startswith("* ") for each in abilities) > 1
    for printed in (each.removeprefix("* " * are_bullets) for each in abilities):
        text = plain(printed).lower().replace("&", "and")
        titled = TITLED.match(text)
        title, body = (titled[1], text[titled.end() :]) if titled else ("", text)
        meant = attacks_meant(text, title, attacks)
        for each in meant:
            each.is_explained |= all(word in text for word in each.remarks)
        if text.strip(".") == "none":
            continue
        if len(text) <= LONGEST and FIGURED_IN.fullmatch(text):
            yield printed, True
            continue
        whole, body = (worded(each[:LONGEST], name) for each in (text, body))
        is_played = len(text) <= LONGEST and (
            play_standing(whole, sheet)
            or (bool(PLAIN_TITLE.fullmatch(title)) and play_standing(body, sheet))
            or play_on_attacks("", whole, sheet, meant)
            or (not SAYS_MORE.search(title) and play_on_attacks(title, body, sheet, meant))
        )
        is_an_area = bool(HAS_AN_AREA.search(text))
        if not is_played or is_an_area:  # The GM may want a cone's width.
            yield printed.lstrip("* "), is_played
        for each in meant if is_an_area and not is_played else ():
            each.keys["uses"] = 0  # Or it would be made in melee, every round.
    yield from ((each.printed, False) for each in attacks if not each.is_explained)


def worded(text: str, name: str) -> str:
    """With "it" for the creature, and with little punctuation."""
    names = ["creature", name.lower(), *re.findall(r"\w+", name.lower())[-1:]]
    own = "|".join(map(re.escape, filter(None, names)))
    text = re.sub(rf"\b(?:(?:the|an?|this|these|all) )?(?:{own})(?:e?s)?\b", "it", text)
    for words, ours in REWORDINGS.items():
        text = re.sub(words, ours, text)
    return text


def attacks_meant(text: str, title: str, attacks: list[PrintedAttack]) -> list[PrintedAttack]:
    """By its asterisks, or else its title, or else any asterisks at its start."""
    pointer, words = POINTER.search(text), fold(title).removesuffix("s")
    ways = (
        [each for each in attacks if pointer and each.pointer == pointer[1]],
        [each for each in attacks if words.endswith(fold(each.keys["name"]).removesuffix("s"))],
        [each for each in attacks if title in each.remarks],
        [
            each
            for each in attacks
            if each.pointer == "*" * (len(text) - len(text.lstrip("*"))) != ""
        ],
    )
    return next(filter(None, ways), [])


def play_standing(text: str, sheet: Keys) -> bool:
    if not (said := said_by(text, STANDING)):
        return False
    trial, last = deepcopy(sheet), list[Keys]()
    for key, value in (pair for each in said for pair in each.items()):
        if key in ("unless", "unhealed"):
            amended = last if key == "unless" else [trial.get("regenerates", {})]
            if not (amended and all(amended)) or any(e.get("to") in CONDITIONS for e in amended):
                return False
            for each in amended:
                each["unless"] = list(dict.fromkeys([*each.get("unless", ()), *value]))
        elif key == "flight":
            last = []
            if not trial.setdefault(key, value) or value not in (0, trial[key]):
                return False
        elif key == "regenerates":
            last = [value]
            if trial.setdefault(key, value) is not value:
                return False
        else:
            last = value
            trial.setdefault(key, []).extend(value)
    sheet |= trial
    return True


def play_on_attacks(title: str, text: str, sheet: Keys, attacks: list[PrintedAttack]) -> bool:
    """With an area it is a breath. Without one, a save is against the attack's poison."""
    said = said_by(text, OF_AN_ATTACK) or []
    effect = {key: value for each in said for key, value in each.items()}
    if not attacks or not effect or len(effect) < sum(map(len, said)):
        return False
    feeble = {"feeble": True} if effect.pop("feeble", False) else {}
    breath = {key: effect.pop(key) for key in OF_A_BREATH if key in effect}
    is_taken = any("poison" in each.keys or "breath" in each.keys for each in attacks)
    if (
        not is_whole(effect)
        or (breath and "area" not in breath)
        or (is_taken and (effect or breath))
    ):
        return False
    for attack in attacks:
        attack.keys |= feeble
        if breath:
            sheet.setdefault("powers", []).append(as_breath(attack.keys, title, breath | effect))
        elif effect:
            attack.keys["poison"] = effect
    return True


def as_breath(attack: Keys, title: str, said: Keys) -> Keys:
    """Makes the attack one, and gives the power that makes it."""
    name = attack["name"]
    tags = named_in(" ".join([name.lower(), title, *said.pop("tags", ())]), TAGS)
    attack |= {"breath": True} | ({"tags": tags} if tags else {})
    keys = {"save_tn" if key == "tn" else key: said[key] for key in said if key != "width"}
    return {"name": name, "attack": name, "every": BREATH_ROUNDS} | keys


def is_whole(effect: Keys) -> bool:
    """Whether it is nothing, or is a save and all that comes of failing it."""
    condition = effect.get("condition")
    if condition == "bleeding" or ("rounds" in effect and not condition):
        return False
    has_an_end = not condition or "rounds" in effect or condition in MAY_BE_BRIEF
    return not effect or ("save" in effect and has_an_end and bool(condition or "damage" in effect))
