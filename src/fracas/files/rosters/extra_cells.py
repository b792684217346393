"""Reads abilities and a combatant's part as people type them: `weapon unless magic`, `Round 3`.

Their keys are everyday words, so the same header may hold something else, as in "Rank: Sergeant".
A near miss is passed on as it is, for its form to refuse.
"""

import re
from collections.abc import Callable
from typing import Any

from fracas.core.combat.encounter import GUARD, STANCES
from fracas.core.errors import InputError
from fracas.core.sheets.values import read_truth
from fracas.core.text.names import Slips, fold
from fracas.core.text.words import quoted
from fracas.files.schema.forms import BACK, FRONT


class OnlyWords(InputError):
    """The cell is no value of its header's key, nor a try at one."""


FIGURE = re.compile(r"[-+x×]? ?d?[0-9]\S*(?: \S+){0,2}(?: ?\(.*\))?", re.I)
UNHARMED = {"none", "n/a", "ok", "fine", "good", "normal", "healthy", "alive"}
LONGEST_TAG = 2  # Words.
LONGEST_NAME = 3
LONGEST_CUE = 8
AND = re.compile(r" ?[,;/&] ?(?:(?:and|or) )?| (?:and|or) ", re.I)
UNLESS = r"[ ,(]+(?:unless|except|but not|stopped by)(?: (?:by|from|for))? "
DICE = r"[0-9]*d[0-9]+(?: ?[-+] ?[0-9]+)?|[0-9]+"
REGENERATION = re.compile(
    rf"\+?(?P<amount>{DICE})(?: ?(?:hp|hits?|hit points?|vit|health|points?))?"
    r"(?:(?: ?/ ?| (?:per|an?|each|every) )(?:(?P<every>[0-9]{1,4}) )?(?:rounds?|turns?|rd))?"
    rf"(?:{UNLESS}(?P<unless>[^()]+)\)?)?",
    re.I,
)
EXCEPTION = re.compile(rf"(?P<to>.+?){UNLESS}(?P<unless>[^()]+)\)?", re.I)
MUNDANE = re.compile(r"non-? ?magic(?:al)? (weapons?)", re.I)
OUR_TAGS = {"weapons": "weapon", "spells": "spell", "magical": "magic"}
ROUND = re.compile(
    r"(?:(?:in|on|at) )?(?:(?:round|turn|rd|r)\.? ?([0-9]+)|([0-9]+)(?:st|nd|rd|th) round)", re.I
)
CUES = Slips(("falls", "bloodied"))
LIKE_A_CUE = re.compile(
    r"\b(?:rounds?|turns?)\b|\b(?:fell|fallen|dies|dead|down|drops|killed|slain|wounded|hurt)$",
    re.I,
)
WEATHER = re.compile(r"\b(?:night|darkness|dusk|evening|rain|snow) falls", re.I)
RANKS = Slips((FRONT, BACK))
NO_RANKS = ("black", "buck", "bank", "frost")  # Words of their own, and so no slips.
STANCE_WORDS = Slips((*STANCES, GUARD))
GROUNDS = Slips(("water", "difficult"))


def not_a_value(text: str) -> OnlyWords:
    return OnlyWords(f"{quoted(text)} is only words.")


def is_a_figure(text: str) -> bool:
    return bool(FIGURE.fullmatch(text)) or read_truth(text) is True


def read_figure(text: str) -> str:
    if not is_a_figure(text):
        raise not_a_value(text)
    return text


def read_side_of_space(text: str) -> str:
    square = re.fullmatch(r"([0-9]) ?(?:[x×]|by) ?\1", text, re.I)
    return square[1] if square else read_figure(text)


def tags_in(text: str) -> list[str]:
    items = (re.sub(r"(?i)^to | damage$", "", each.strip(" \"'")) for each in AND.split(text))
    tags = [OUR_TAGS.get(each.lower(), each) for each in items if each]
    if any(len(each.split()) > LONGEST_TAG or re.search(r"[0-9():.!?]", each) for each in tags):
        raise not_a_value(text)
    return tags


def read_regeneration(text: str) -> Any:
    if found := REGENERATION.fullmatch(text):
        amount = int(found["amount"]) if found["amount"].isdecimal() else found["amount"]
        table = {
            "amount": amount,
            "every": found["every"] and int(found["every"]),
            "unless": found["unless"] and tags_in(found["unless"]),
        }
        return {key: value for key, value in table.items() if value is not None}
    fix = 'Write it as in "3", "1d6 every 2 rounds" or "3 unless fire or acid".'
    raise InputError(f"{quoted(read_figure(text))} won't do. {fix}")


def read_against(text: str) -> list[Any]:
    if is_a_figure(text):
        raise InputError(f'{quoted(text)} names no kind of damage. Write it as in "fire, cold".')
    entries: list[Any] = []
    for piece in re.split(r" ?; ?|(?<=\)), ?", MUNDANE.sub(r"\1 (unless magic)", text)):
        if (found := EXCEPTION.fullmatch(piece)) is None:
            entries += tags_in(piece)
            continue
        tags, unless = tags_in(found["to"]), tags_in(found["unless"])
        if not piece.endswith(")") and re.search(",| and ", found["unless"]):
            raise InputError(
                f"in {quoted(piece)}, it can't be told where the exceptions end. Put them in "
                'brackets, as in "weapon (unless magic or silver), fire".'
            )
        entries += [*tags[:-1], *({"to": tag, "unless": unless} for tag in tags[-1:])]
    return entries


def read_conditions(text: str) -> list[str] | None:
    return None if text.lower() in UNHARMED else tags_in(text)


def read_names(text: str) -> list[str]:
    return [name for each in re.split("[,;]", text) if (name := each.strip(' "'))]


def read_short_names(text: str) -> list[str]:
    names = read_names(text)
    if any(len(each.split()) > LONGEST_NAME or is_a_figure(each) for each in names):
        raise not_a_value(text)
    return names


def read_cue(text: str) -> int | str | None:
    if found := ROUND.fullmatch(text):
        text = found[1] or found[2]
    if text.isdecimal() and len(text) < 10:
        return int(text) or None  # In round 0, it is there already.
    is_like_one = CUES.meant_by(text.split()[-1]) or LIKE_A_CUE.search(text)
    if is_like_one and len(text.split()) <= LONGEST_CUE and not WEATHER.search(text):
        return text
    return read_figure(text)


def read_rank(text: str) -> str:
    word = re.sub(r"^in (?:the )?|[ -]?(?:rank|row|line)$", "", text.lower())
    if word != "rear" and (word in NO_RANKS or not RANKS.meant_by(word)):
        raise not_a_value(text)
    return BACK if word == "rear" else word


def read_stance(text: str) -> str:
    if not STANCE_WORDS.meant_by(text.split()[0]) or len(text.split()) > 1 + LONGEST_NAME:
        raise not_a_value(text)
    if len(text.split()) > 1 and fold(text.split()[0]) != GUARD:  # As in "hold the line".
        raise not_a_value(text)
    return text


def read_ground(text: str) -> str:
    if not GROUNDS.meant_by(text):
        raise not_a_value(text)
    return text


def read_yes(text: str) -> Any:
    if not (is_a_figure(text) or Slips(("yes", "true")).meant_by(text)):
        raise not_a_value(text)
    return read_truth(text)


def read_only_toml(text: str) -> Any:
    raise not_a_value(text)


READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("routine", "unplayed"), read_names),
    "regenerates": read_regeneration,
    **dict.fromkeys(("resists", "vulnerable", "immune"), read_against),
    **dict.fromkeys(("powers", "traits", "items", "goals"), read_only_toml),
    **dict.fromkeys(("flight", "distance"), read_figure),
    "squares": read_side_of_space,
    "arrives": read_cue,
    "rank": read_rank,
    "stance": read_stance,
    "subdues": read_yes,
    "conditions": read_conditions,
    "ground": read_ground,
}
# What "no" comes to. It takes away what the row's Kind would give it.
NOTHING: dict[str, Any] = {"subdues": False, "flight": 0, "regenerates": 0}


def means_nothing(text: str) -> bool:
    return read_truth(text) is False or fold(text) in ("", "none", "nil", "nothing", "never")
