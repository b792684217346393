"""The phrases that printed abilities are made of, and what each says."""

import re
from collections.abc import Callable
from typing import Any

from fracas.core.combat.abilities import MAGIC, WEAPON
from fracas.core.dice.notation import parse_dice

Keys = dict[str, Any]
Phrases = dict[str, Callable[[re.Match[str]], Keys]]

SECONDS = {"second": 1, "round": 5, "minute": 60, "hour": 3_600}
MOST_ROUNDS = 1_000
NUMBERS = {"a": 1, "one": 1, "once": 1, "two": 2, "twice": 2, "three": 3, "thrice": 3}
NUMBERS |= {"four": 4, "five": 5, "six": 6, "ten": 10}
STATS = {"str": "strength", "con": "constitution|poison", "dex": "dexterity", "spd": "speed"}
STATS |= {"int": "intelligence", "wis": "wisdom", "will": "willpower", "chr": "charisma"}
TAGS = {
    "bash": "bash(?:ing)?|blunt|crushing|bludgeoning",
    "slash": "slash(?:ing)?",
    "pierce": "pierc(?:e|ing)|punctur(?:e|ing)",
    "poison": "poisons?|venoms?",
    "fire": "fire|flames?|fiery|flaming",
    "cold": "cold|frost|ice",
    "lightning": "lightning|electricity",
    "disease": "diseases?",
    "acid": "acids?",
    "holy": "holy(?: water)?",
}
CONDITIONS = {
    "asleep": "(?:a?sleep|sleeps)",
    "paralyzed": "paraly(?:sis|[sz]ed|[sz]ation)",
    "stunned": "stun(?:ned|ning|s)?",
    "dazed": "daz(?:ed?|ing)",
    "bleeding": "bleeding",
    "prone": "(?:knocked )?prone",
}
# These tell one weapon from another, and so serve only as exceptions.
MAKES = {MAGIC: "magic(?:al)?|enchanted", "silver": "silver(?:ed)?"}


def any_of(*tables: dict[str, str]) -> str:
    return f"(?:{'|'.join(words for table in tables for words in table.values())})"


def list_of(item: str) -> str:
    item = (
        rf"(?:all |any )?(?:{item})(?:(?:-| )based)?(?: (?:damage|attacks?|weapons?|effects?))?\b"
    )
    return rf"{item}(?:(?:,? (?:and/or|and|or|nor) |, | ?/ ?){item})*"


def named_in(text: str, *tables: dict[str, str]) -> list[str]:
    known = {name: words for table in tables for name, words in table.items()}
    return [name for name, words in known.items() if re.search(rf"\b(?:{words})\b", text)]


N = rf"(?:[1-9][0-9]{{0,2}}|{'|'.join(NUMBERS)})"
DICE = r"[1-9]?[0-9]?d[1-9][0-9]?(?: ?\+ ?[0-9]{1,3})?"
FEET = r"(?:'|[ -]?(?:feet|foot|ft)\b)"
UNIT = rf"(?P<unit>{'|'.join(SECONDS)})s?"
PERIOD = rf"(?: (?:per|an?|each|every) | ?/ ?)(?:(?P<span>{N}) )?{UNIT}"
STAT = rf"(?P<stat>{'|'.join(STATS)}|{any_of(STATS)})"
TN = r"(?:,? (?:vs |at |against )?(?:a )?tn(?: of|:)? ?(?P<tn>[0-9]{1,3}))?"
SAVE = r"(?:saves?|saving (?:roll|throw))"
NON = rf"non-? ?{any_of(MAKES, TAGS)}"
MUNDANE = rf"(?:(?:{NON}|normal|mundane|ordinary),? ){{1,3}}(?:weapons?|attacks?)"
HARMS = rf"(?P<what>{list_of(f'{MUNDANE}|{any_of(TAGS)}')})"
ILLS = rf"(?P<what>{list_of(f'{MUNDANE}|{any_of(TAGS, CONDITIONS)}')})"
EXCEPTIONS = rf"(?P<what>{list_of(any_of(TAGS, MAKES))})"
DO = r"(?:will )?(?:only )?(?:do|does|deals?|inflicts?|causes?) (?:only )?"
TAKE = r"(?:only )?(?:(?:takes?|suffers?|receives?) )?(?:only )?"
HALF = r"(?:half|1/2|½)(?: (?:of )?(?:their|the))?(?: normal)? damage"
HARMED = r"(?:affected|harmed|hurt|damaged|wounded|injured)"
STRUCK = r"(?:hit|struck|bitten|stung|caught)"
CANNOT = r"(?:cannot|can ?not|can't|do(?:es)? not|will not)"
SOURCE = r"(?:(?:any |the )?(?:damage|wounds) )?(?:(?:from|(?:caused|done|dealt) by|by) )?"


def count(text: str | None) -> int:
    return NUMBERS.get(text or "a") or int(text or 1)


def rounds(seconds: float) -> int:
    return max(1, min(MOST_ROUNDS, round(seconds / SECONDS["round"])))


def period(found: re.Match[str]) -> Keys:
    return {"every": rounds(count(found["span"]) * SECONDS[found["unit"]])}


def duration(found: re.Match[str]) -> Keys:
    """The mean of a range, or of dice."""
    if found["dice"]:
        least, most = parse_dice(found["dice"]).bounds()
    else:
        least, most = count(found["least"]), count(found["most"] or found["least"])
    return {"rounds": rounds((least + most) / 2 * SECONDS[found["unit"]])}


def against(key: str) -> Callable[[re.Match[str]], Keys]:
    def read(found: re.Match[str]) -> Keys:
        entries: list[Keys] = []
        for words in re.findall(MUNDANE, found["what"]):
            unless = named_in(re.sub("non-? ?", "", words), MAKES, TAGS)
            is_plain = re.search("normal|mundane|ordinary", words) and MAGIC not in unless
            entries.append({"to": WEAPON, "unless": [MAGIC] * bool(is_plain) + unless})
        tags = named_in(re.sub(MUNDANE, "", found["what"]), TAGS, CONDITIONS)
        return {key: entries + [{"to": tag} for tag in tags]}

    return read


def exceptions(found: re.Match[str]) -> Keys:
    return {"unless": named_in(found["what"], MAKES, TAGS)}


def unhealed(found: re.Match[str]) -> Keys:
    return {"unhealed": named_in(found["what"], MAKES, TAGS)}


def save(found: re.Match[str]) -> Keys:
    stat = found["stat"] if found["stat"] in STATS else named_in(found["stat"], STATS)[0]
    return {"save": stat} | ({"tn": int(found["tn"])} if found["tn"] else {})


def area(found: re.Match[str]) -> Keys:
    return {"area": f"{found['shape']} {found['feet']}"}


def nothing(found: re.Match[str]) -> Keys:
    return {}


# Other ways to say the same, which are rewritten before any phrase is looked for.
REWORDINGS = {
    r"\b(vs|ft)\.": r"\1",
    r"\bmins?\b": "minute",
    r"\.": ";",
    r"[()*:]| - (?![0-9])": " ",
    r" +(?=[ ,])": "",
    r"weapons (?:that|which) (?:are not|aren't) magical": "non-magical weapons",
    r"requires? ([^;]+) to (?:hit|harm)": r"only harmed by \1",
    r"(?<=weapons),? (except [^;]+?),? ((?:only )?do [^;]+)": r" \2 \1",
    r"\b(cone|line) (of \w+),? (?=[0-9])": r"\2 \1 ",
}
# What is true of a creature all the time. `unless` is of the phrase before it, and
# `unhealed` is of its regeneration.
STANDING: Phrases = {
    rf"(?:regenerat(?:es?|ion)|heals?|regains?|recovers?) (?:at (?:a|the) rate of )?"
    rf"(?P<amount>{N}) hit(?: point)?s?(?: of damage)?{PERIOD}": lambda found: {
        "regenerates": {"amount": count(found["amount"])} | period(found)
    },
    rf"(?:(?:completely|totally) )?"
    rf"(?:immune|impervious|invulnerable) (?:to )?{ILLS}": against("immune"),
    rf"immunit(?:y|ies) (?:to )?{ILLS}": against("immune"),
    rf"{ILLS} immunity": against("immune"),
    rf"(?:unaffected|(?:not|{CANNOT} be) {HARMED}) by {ILLS}": against("immune"),
    rf"{TAKE}no damage from {HARMS}": against("immune"),
    rf"{HARMS} (?:{DO}no damage|{CANNOT} (?:harm|hurt))": against("immune"),
    rf"{ILLS} ha(?:s|ve) no effect": against("immune"),
    rf"only (?:be )?(?:{HARMED}|hit) by {EXCEPTIONS}": lambda found: {
        "immune": [{"to": WEAPON} | exceptions(found)]
    },
    rf"{HARMS} {DO}{HALF}": against("resists"),
    rf"{TAKE}{HALF} from {HARMS}": against("resists"),
    rf"{HARMS} {DO}double damage": against("vulnerable"),
    rf"{TAKE}double damage from {HARMS}": against("vulnerable"),
    rf"(?:not|except(?: for)?|unless|other than|excluding) "
    rf"(?:(?:it|they|(?:the )?damage) (?:(?:is|are|do|does) )?)?"
    rf"{SOURCE}(?:an? )?{EXCEPTIONS}": exceptions,
    rf"{CANNOT} (?:regenerate|heal) {SOURCE}{EXCEPTIONS}": unhealed,
    rf"{SOURCE}{EXCEPTIONS} (?:{CANNOT}|is not|are not) "
    r"(?:be )?(?:regenerated?|healed)": unhealed,
    rf"{EXCEPTIONS} {DO}(?:full|normal) damage": exceptions,
    rf"(?:flight|fly|flies|flying)(?: (?:at |of )?(?P<feet>[0-9]{{1,4}}){FEET})?"
    r"(?: per (?:ap|(?:action )?point))?": lambda found: {"flight": int(found["feet"] or 0)},
    r"(?:it|they|is|are|can|has|have|also|and|but|however|(?:to|on|against) (?:it|them))": nothing,
}
# What is said of one attack.
OF_AN_ATTACK: Phrases = {
    rf"{SAVE} (?:(?:vs|versus|against) )?{STAT}{TN},? or": save,
    rf"{STAT} {SAVE}{TN},? or": save,
    r"(?:(?:be|become|fall|is|are|go|be put) )?(?:to )?"
    rf"(?P<what>{any_of(CONDITIONS)})": lambda found: {
        "condition": named_in(found["what"], CONDITIONS)[0]
    },
    rf"(?:for )?(?:(?P<dice>{DICE})|(?P<least>{N})(?:(?: ?- ?| to )(?P<most>{N}))?)"
    rf" {UNIT}": duration,
    rf"(?:take|suffer) (?:an (?:extra|additional) )?(?P<dice>{DICE}|[1-9][0-9]?)"
    r"(?: (?:hits|points) of)?(?: poison)? (?:damage|hits)": lambda found: {
        "damage": found["dice"]
    },
    rf"(?P<shape>cone|line),? (?P<feet>[1-9][0-9]{{0,2}}){FEET}(?: long)?": area,
    rf"(?P<feet>[1-9][0-9]{{0,2}}){FEET}(?: long)? (?P<shape>cone|line)": area,
    rf"(?:x|by) [0-9]{{1,3}}{FEET}(?: wide)?|[0-9]{{1,3}}{FEET}"
    r"(?:(?: wide| across| diameter)? at (?:the |its )?(?:far end|end|base)| wide)": lambda found: {
        "width": found[0]
    },
    rf"(?:once|1 time|1){PERIOD}": period,
    rf"(?:up to |(?:a )?max(?:imum)? (?:of )?|no more than )?(?P<uses>{N})(?: times?| ?x)?"
    r"(?: (?:per|a|each) day| ?/ ?day| daily)": lambda found: {"uses": count(found["uses"])},
    rf"(?:{DO})?(?:only (?:its |the )?base damage|base damage only)|{DO}(?:its |the )?base damage"
    rf"|(?:(?:{DO}|adds? |gets? )?no|{CANNOT} (?:do|add|get)) (?:extra |additional )?"
    r"damage (?:for|from) "
    r"(?:the margin|(?:rolling|the roll|points) (?:above|over) (?:the )?def)": lambda _: {
        "feeble": True
    },
    rf"(?:of )?(?P<what>{any_of(TAGS)})(?: damage)?": lambda found: {
        "tags": named_in(found["what"], TAGS)
    },
    rf"(?:the |any |all )?(?:victims?|targets?|foes?|those|anyone)(?: {STRUCK})?"
    rf"|(?:if|when) {STRUCK}|on a (?:successful )?hit|if (?:it|the attack) does (?:any )?damage"
    r"|must|makes?|(?:can|may) be used|usable|breathes?|it|they|can|and|but|only|in|an?": nothing,
}


def said_by(text: str, phrases: Phrases) -> list[Keys] | None:
    """What each phrase says, in order. None unless they make up the whole text."""
    said = []
    while text := text.lstrip(" ,;"):
        matches = (
            (re.match(rf"(?:{each})(?![\w'])", text), read) for each, read in phrases.items()
        )
        found, read = next((each for each in matches if each[0]), (None, nothing))
        if found is None:
            return None
        said.append(read(found))
        text = text[found.end() :]
    return [each for each in said if each]
