"""Novus, put together for live play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from fracas.core.combat.combatant import DEAD, DOWN
from fracas.core.combat.conditions import Condition
from fracas.core.dice.rolls import Roll
from fracas.core.dice.source import Question
from fracas.core.errors import InputError
from fracas.core.events.events import Event
from fracas.core.live.actions import Slot
from fracas.core.live.codec import dataclasses_in, lay_over, pick
from fracas.core.live.outcome import Outcome
from fracas.core.live.play import Audience, Data, LivePlay, Move, roll_amount
from fracas.core.map.grid import COMPASS
from fracas.core.text.names import abbreviated, fold
from fracas.core.text.page import Page
from fracas.core.text.words import counted, number
from fracas.games.novus.live import actions, prospects, retelling, saving
from fracas.games.novus.narration import events
from fracas.games.novus.narration.narration import roll_name
from fracas.games.novus.rules import rolls, snags, wounds
from fracas.games.novus.rules.boons import NO_BOON, BoonQuestion
from fracas.games.novus.rules.defense import defense
from fracas.games.novus.rules.weapons import is_loaded
from fracas.games.novus.sheets.display import show_sheet
from fracas.games.novus.sheets.magic import KNOWN
from fracas.games.novus.state import fighter as words
from fracas.games.novus.state import sheet
from fracas.games.novus.state.blow import BOONS
from fracas.games.novus.state.fight import NovusFight, Setting
from fracas.games.novus.state.fighter import BLEEDING, PRONE, Fighter

AFFECTED = {
    "actions": words.ACTIONS,
    "attack": words.ATTACK,
    "defense": words.DEFENSE,
    "magic": words.MAGIC_DEFENSE,
    "initiative": words.INITIATIVE,
    "turn": words.TURN,
}


class NovusLive(LivePlay):
    def __init__(self) -> None:
        self.actions = actions.ACTIONS
        self.questions = {
            "boon": "Which boon?",
            "snag": "Which snag?",
            "fate": "Spend a Fate Point?",
            "lightning": "Whom does the Lightning Attack go to?",
            "shuffle": "Which way do both shuffle?",
        }
        self.answers = {
            "boon": [NO_BOON, *BOONS],
            "snag": [snags.FUMBLE, snags.STRAIN, snags.HIT_SELF, snags.HIT_FRIEND],
            "fate": [rolls.KEEP, rolls.REROLL],
            "shuffle": COMPASS,
        }
        self.figures = ("points", "fate_points")
        self.saved_classes = [Setting, *dataclasses_in(sheet), *dataclasses_in(events)]
        self.extras = ("boon_points",)

    def save_fight(self, fight: NovusFight) -> Data:
        return pick(fight, saving.FIGHT)

    def load_fight(self, fight: NovusFight, data: Data) -> None:
        lay_over(fight, data, saving.FIGHT)

    def save_combatant(self, combatant: Fighter) -> Data:
        return saving.save_fighter(combatant)

    def load_combatant(self, combatant: Fighter, data: Data) -> None:
        saving.load_fighter(combatant, data)

    def carried_over(self, fight: NovusFight, combatant: Fighter) -> Data:
        return saving.carried_over(fight, combatant)

    def damage(self, fight: NovusFight, combatants: Sequence[Fighter], amount: str) -> None:
        rolled = roll_amount(fight, amount, "damage")
        for each in combatants:
            wounds.wound_directly(fight, each, rolled, "the GM", None)

    def heal(self, fight: NovusFight, combatants: Sequence[Fighter], amount: str) -> None:
        rolled = roll_amount(fight, amount, "healing")
        for each in combatants:
            if each.state == DEAD:
                fight.refuse(f"{each.name} is dead, and the dead don't heal.")
                fight.set_state(each, DOWN)
            wounds.heal(fight, each, rolled)
            if each.state == DOWN:
                fight.set_state(each, wounds.state_at(fight.house, min(0, each.health)))

    def check(self, fight: NovusFight, combatant: Fighter, what: str, against: int | None) -> bool:
        stats = combatant.sheet.stats
        saves = {f"{stat} save": stat for stat in stats}
        name = abbreviated(what, [*stats, *saves, *combatant.sheet.skills], "skill, stat or save")
        tn = rolls.SAVE_TN if against is None else against
        if name in saves:
            return rolls.save(fight, combatant, saves[name], tn)
        if name in stats:
            total = combatant.sheet.stat_rolls[name].total
            return rolls.check(fight, combatant, name.title(), total, tn, is_action=False)
        return rolls.use_skill(fight, combatant, name, tn)

    def condition(self, name: str, amount: int | None, affects: str | None) -> Condition:
        if fold(name) == BLEEDING:
            if amount is not None and amount < 1:
                raise InputError(f"{amount} is no amount of bleeding. Give 1 or more.")
            return Condition(BLEEDING, amount=amount or 1)
        if fold(name) in KNOWN:
            usual_affects, usual_amount = KNOWN[fold(name)]
            return Condition(
                fold(name), usual_affects, amount if amount and usual_amount else usual_amount
            )
        affected = AFFECTED[abbreviated(affects, AFFECTED, "effect")] if affects else ""
        return Condition(name, affected or (words.ACTIONS if amount else ""), amount or 0)

    def has_a_rule(self, condition: Condition) -> bool:
        return bool(condition.affects) or condition.name in (PRONE, BLEEDING)

    def impose(self, fight: NovusFight, combatant: Fighter, condition: Condition) -> None:
        if condition.name == PRONE:
            combatant.mounted = False
        if condition.affects == words.TURN and combatant is fight.acting:
            combatant.points = 0
        if condition.name == BLEEDING:
            fight.blood_drawn = True
        else:
            fight.lift(combatant, condition.name)
        fight.stack(combatant, condition)

    def settle(self, fight: NovusFight, combatant: Fighter) -> None:
        fight.set_state(combatant, wounds.state_at(fight.house, combatant.health))

    def rest(self, fight: NovusFight, combatant: Fighter, night: bool) -> None:
        wounds.rest(fight, combatant, night)

    def try_attack(self, fight: NovusFight, attacker: Fighter, slots: Mapping[str, Any]) -> Outcome:
        before = slots["target"].health
        blow = actions.attack_with(fight, attacker, **slots)
        return Outcome(blow.margin >= 0, before - blow.target.health, (blow.boon_points,))

    def hit_chance(
        self, fight: NovusFight, attacker: Fighter, target: Fighter, weapon: str
    ) -> float:
        return prospects.hit_chance(fight, attacker, target, weapon)

    def applies(self, fight: NovusFight, actor: Fighter, action: str) -> bool:
        return prospects.applies(fight, actor, action)

    def in_range(self, fight: NovusFight, attacker: Fighter, target: Fighter, weapon: str) -> bool:
        return prospects.reaches(fight, attacker, target, weapon)

    def choices(self, fight: NovusFight, actor: Fighter, action: str, slot: Slot) -> Sequence[str]:
        return prospects.choices(actor, action, slot)

    def moves(self, fight: NovusFight, actor: Fighter) -> Sequence[Move]:
        return prospects.moves(fight, actor)

    def word_question(self, question: Question) -> str:
        asked = self.questions[question.key]
        if isinstance(question, BoonQuestion):
            return f"{counted(question.blow.points, 'Boon Point')} to spend. {asked}"
        if isinstance(question, rolls.FateQuestion):
            rolled = number(question.rolled)
            return f"The {roll_name(question.purpose)} fails, with {rolled} on the dice. {asked}"
        return asked

    def word_die(self, roll: Roll, purpose: str, fallen: Sequence[int], faces: int) -> str:
        if roll is not rolls.OPEN_2D10:
            return super().word_die(roll, purpose, fallen, faces)
        if len(fallen) < 2:
            return "The second d10." if fallen else f"Roll 2d10 for the {roll_name(purpose)}."
        first, second, *extra = fallen
        face = first if first in (1, 10) and all(each == first for each in extra) else second
        return f"A {face}: roll that die again."

    def status(self, fight: NovusFight, combatant: Fighter, audience: Audience) -> str:
        if not combatant.up:
            return ""
        held = combatant.in_hand
        notes = [
            f"DEF {defense(fight, combatant).total}",
            f"AR {combatant.sheet.armor_rating.total}",
            "empty-handed"
            if held is None
            else held.name + " (unloaded)" * (not is_loaded(combatant, held)),
            f"{combatant.points} AP"
            * (combatant is fight.acting and fight.round > 0 and not fight.over),
            f"{combatant.fate_points} Fate" * (combatant.fate_points > 0),
        ]
        return ", ".join(filter(None, notes))

    def show_sheet(self, fight: NovusFight, combatant: Fighter, audience: Audience) -> Page:
        was = combatant.sheet
        spells = [replace(each, used=each.uses - combatant.uses[each.slot]) for each in was.spells]
        now = replace(was, spells=spells, fate_points=combatant.fate_points)
        return show_sheet(replace(combatant.entrant, sheet=now))

    def retell(
        self, event: Event, knows: Callable[[str], bool], sees: Callable[[str], bool]
    ) -> str:
        return retelling.retell(event, knows, sees)

    def as_commands(self, turn: list[Event]) -> list[str]:
        return list(filter(None, map(actions.as_command, turn)))
