"""The GM's last word in ToAd: wear and tear, checks, conditions, and spells learned."""

import re
from collections.abc import Sequence

from fracas.core.combat.combatant import DEAD, DOWN, GONE, NO_ONE
from fracas.core.combat.conditions import Condition
from fracas.core.dice.notation import parse_dice
from fracas.core.errors import InputError
from fracas.core.live.actions import Action, Kind, Slot
from fracas.core.text.names import abbreviated, fold
from fracas.games.toad.rules import casting, wounds
from fracas.games.toad.rules.afflictions import afflict, stop_casting
from fracas.games.toad.rules.check import PASS_OR_FAIL, STRENGTH
from fracas.games.toad.rules.effort import CONCENTRATION, EXERTION, check_effort, make_effort
from fracas.games.toad.rules.holds import part
from fracas.games.toad.rules.scores import action_score, check, reaction_score
from fracas.games.toad.sheets.forms import EFFECTS, KNOWN_CONDITIONS, RESERVED
from fracas.games.toad.sheets.notation import TYPES, Written, read_damage
from fracas.games.toad.state import conditions
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.reporter import BEATS, FALLS_SHORT
from fracas.games.toad.state.sheet import Damage

MENTAL, PHYSICAL = "mental", "physical"
ABILITIES = ("reflex", "muscle", "durability", "intuition", "knowledge", "charisma", "speed")
MANNERS = ("action", "reaction", "exerting", "concentrating")
BY_THE_GM = {
    **KNOWN_CONDITIONS,
    **{fold(n): n for n in (conditions.HELD, conditions.KNOCKED_OUT, conditions.SHEATHED)},
    "prone": conditions.KNOCKED_DOWN,
    "shock": conditions.SHOCKED,
    "shocked": conditions.SHOCKED,
    "unconscious": conditions.KNOCKED_OUT,
}


def read_amount(fight: ToadFight, text: str, purpose: str) -> Damage:
    """Such as `8^4`, `6/2 mental` or `2d6 burning`. Dice are rolled once for everyone."""
    word = r"\b[^\W\d_]{2,}\b"
    said = [
        abbreviated(w, [MENTAL, PHYSICAL, *TYPES], "kind of damage") for w in re.findall(word, text)
    ]
    kinds, amount = [each for each in said if each in TYPES], re.sub(word, "", text).strip()
    if len(kinds) > 1 or (MENTAL in said and PHYSICAL in said):
        raise InputError("that is two kinds of damage. Give each in a command of its own.")
    if "d" in amount.lower():
        rolled = fight.source.roll(parse_dice(amount), NO_ONE, purpose).total
        written = Written(max(0, rolled), None)
    else:
        written = read_damage(amount)
    return written.worked_out(fight.house, kinds[0] if kinds else None, MENTAL in said)


def damage(fight: ToadFight, victims: Sequence[Fighter], text: str) -> None:
    amount = read_amount(fight, text, "damage")
    for victim in victims:
        wounds.wound(fight, victim, amount, "the GM", None)


def heal(fight: ToadFight, patients: Sequence[Fighter], text: str) -> None:
    amount = read_amount(fight, text, "healing")
    for patient in patients:
        if patient.state == DEAD:
            fight.refuse(f"{patient.name} is dead, and the dead don't heal.")
            fight.set_state(patient, DOWN)
        wounds.heal(fight, patient, amount)


def set_figure(fight: ToadFight, fighter: Fighter, key: str, value: int) -> None:
    name = key.removeprefix("current_")
    most = getattr(fighter.sheet, "armor" if key == "armor_damage" else name)
    if value > most:
        raise InputError(f"{value} is more than its full {most}. Lower it.")
    setattr(fighter, name, value)
    if fighter.state != GONE:
        settle(fight, fighter)


def settle(fight: ToadFight, fighter: Fighter) -> None:
    """Unlike the rules, a GM can bring back the dead and the departed."""
    if (state := wounds.state_of(fighter)) != fighter.state:
        wounds.change_state(fight, fighter, state)


def call_for_check(fight: ToadFight, roller: Fighter, what: str, against: int | None) -> bool:
    """An ability's is a reaction and a skill's an action, unless a last word says otherwise."""
    sheet, words = roller.sheet, what.split()
    manners = []
    while len(words) > 1 and words[-1].lower() in MANNERS:
        manners.append(words.pop().lower())
    named, _, tool = " ".join(words).partition(" with ")
    reactions = {name.title(): getattr(sheet, name) for name in ABILITIES}
    reactions |= {"Vit": roller.health, "Fort": roller.fort}
    scores = reactions | {"General Attack": sheet.general_attack} | sheet.skills | sheet.schools
    name = abbreviated(named, scores, "ability or skill")
    is_reaction = manners == ["reaction"] or (name in reactions and not manners)
    base = scores[name]
    score = reaction_score(fight, base) if is_reaction else action_score(fight, roller, base)
    if tool:
        tool = abbreviated(tool, sheet.tools, "enhanced tool")
        score.add(tool, sheet.tools[tool])
    for manner, label in (("exerting", EXERTION), ("concentrating", CONCENTRATION)):
        if manner in manners:
            check_effort(fight, roller, label == EXERTION)
            score.add(label, make_effort(fight, roller, label == EXERTION))
    strength = check(fight, roller, name, score, PASS_OR_FAIL if against is None else STRENGTH)
    if against is not None and strength > 0:
        fight.report.told(roller, BEATS if strength > against else FALLS_SHORT, str(strength))
    wounds.settle(fight, roller)
    return strength > max(0, against or 0)


def condition(name: str, amount: int | None, affects: str | None) -> Condition:
    known = BY_THE_GM.get(fold(name))
    if known == conditions.HELD:
        if amount is None or amount < 1:
            raise InputError("a hold has a strength. Give it, as in `held 8`.")
        return Condition(known, amount=amount)
    if fold(name) in RESERVED and not known:
        raise InputError(f"only the rules make someone {name}. Use the action, or another name.")
    if known and (amount or affects):
        raise InputError(f"the rules say what {known} does. Give no figure, or another name.")
    if known:
        return Condition(known)
    affected = abbreviated(affects, EFFECTS, "effect") if affects else ""
    return Condition(name, affected or (conditions.ACTIONS if amount else ""), amount or 0)


def impose(fight: ToadFight, fighter: Fighter, made: Condition) -> None:
    if made.name == conditions.HELD and fighter.has(conditions.HOLDING):
        part(fight, fighter)
    fight.lift(fighter, made.name)
    afflict(fight, fighter, made)
    wounds.settle(fight, fighter)


def lift(fight: ToadFight, fighter: Fighter, name: str) -> None:
    if name in (conditions.HELD, conditions.HOLDING):
        part(fight, fighter)
    if name in (conditions.CASTING, conditions.CASTING_LONG):
        stop_casting(fight, fighter)
    if name == conditions.KNOCKED_DOWN:
        fight.lift(fighter, conditions.FLOORED)
    fight.lift(fighter, name)
    wounds.settle(fight, fighter)


def learn(fight: ToadFight, combatant: Fighter, spell: str) -> None:
    unlearned = [each.name for each in combatant.sheet.spells if not casting.knows(combatant, each)]
    name = abbreviated(spell, unlearned, f"unlearned spell in {combatant.name}'s books")
    casting.learn(fight, combatant, combatant.spell(name))


RULINGS = (
    Action(
        "learn",
        "Record that someone has learned a spell from their book.",
        learn,
        (Slot("combatant", Kind.COMBATANT), Slot("spell", Kind.TEXT)),
    ),
)
