"""Novus, put together for live play."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from fracas.core.abilities.actions import is_aimed
from fracas.core.combat.conditions import NEXT_ROLL
from fracas.core.combat.tactics import facing
from fracas.core.dice.chance import distribution
from fracas.core.dice.rolls import Roll
from fracas.core.dice.source import Question
from fracas.core.events.records import Event
from fracas.core.live.actions import Command
from fracas.core.live.on_the_map import Move, OnTheMap, Rings
from fracas.core.live.play import TO_HIT, Audience, Chances, LivePlay, Outcome, QuestionKind
from fracas.core.map.grid import COMPASS, nearest_in
from fracas.core.text.page import Page
from fracas.core.text.words import counted, listed, number
from fracas.games.novus.live.actions import ACTIONS
from fracas.games.novus.live.attacking import as_readied, attack_with, casting_of
from fracas.games.novus.live.explanations import CASTING_EFFECTS, SNAG_EFFECTS, boon_explained
from fracas.games.novus.live.rulings import NovusRulings
from fracas.games.novus.live.saving import CLASSES, FIGHT, FIGHTER, NovusSaving
from fracas.games.novus.live.suggestions import as_commands
from fracas.games.novus.narration import roll_name
from fracas.games.novus.rules import rolls
from fracas.games.novus.rules.aim import attack_bonus
from fracas.games.novus.rules.attack import OFF_HAND
from fracas.games.novus.rules.boon_points import NO_BOON, BoonQuestion
from fracas.games.novus.rules.boons import BOONS
from fracas.games.novus.rules.casting_boons import CASTING, CASTING_BOONS, CastingQuestion
from fracas.games.novus.rules.casting_snags import WRONG_TARGET
from fracas.games.novus.rules.counterspells import COUNTER, COUNTER_OPTIONS, CounterQuestion
from fracas.games.novus.rules.defense import defense, defense_against
from fracas.games.novus.rules.movement import squares_in, squares_left
from fracas.games.novus.rules.rewards import REWARDS
from fracas.games.novus.rules.snags import SNAG_CHOICES
from fracas.games.novus.rules.spells import why_not_cast
from fracas.games.novus.rules.strikes import LIGHTNING
from fracas.games.novus.rules.weapons import is_loaded
from fracas.games.novus.sheets.display import show_fighter, wounds_of
from fracas.games.novus.state.conditions import BLOCKING
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter

QUESTIONS = {
    "boon": QuestionKind("Which boon?", [NO_BOON, *BOONS]),
    "snag": QuestionKind("Which snag?", [*SNAG_CHOICES, WRONG_TARGET.name], meanings=SNAG_EFFECTS),
    "fate": QuestionKind(
        "Spend a Fate Point?",
        [rolls.KEEP, rolls.REROLL],
        meanings={rolls.KEEP: "The roll stands.", rolls.REROLL: "1 Fate Point. Roll again."},
    ),
    CASTING: QuestionKind("Which boon?", [NO_BOON, *CASTING_BOONS], meanings=CASTING_EFFECTS),
    COUNTER: QuestionKind("Counter it?", COUNTER_OPTIONS),
    OFF_HAND: QuestionKind("Whom does the off hand attack?", names_combatants=True),
    LIGHTNING: QuestionKind("Whom does the Lightning Attack go to?", names_combatants=True),
    "shuffle": QuestionKind("Which way do both shuffle?", COMPASS),
}
MATTERS = {
    REWARDS: "Accept the rewards, change them, or set them aside?",
    f"{REWARDS} changes": "Change what anyone gets with `award NAMES N xp`, or a coin for xp",
}


@cache
def totals() -> dict[tuple[int, str], float]:
    return distribution(rolls.OPEN_2D10)


@cache
def chance_of_rolling(least: int) -> float:
    return sum(chance for (total, _), chance in totals().items() if total >= least)


class NovusMap(OnTheMap[NovusFight, Fighter]):
    def moves(self, fight: NovusFight, me: Fighter) -> list[Move]:
        most = squares_left(fight, me)
        return [Move(min(most, squares_in(fight, me, 1))), Move(most)]

    def cost(self, before: Fighter, after: Fighter, squares: int) -> str:
        points = counted(before.points - after.points, "action point")
        return f"{counted(squares, 'square')}, for {points}"

    def facing(self, fight: NovusFight, me: Fighter) -> int:
        return facing(fight, me)

    def blast(self, fight: NovusFight, me: Fighter, action: str, slots: Mapping[str, Any]) -> Rings:
        if action != "cast" or "spell" not in slots:
            return []
        casting = casting_of(fight, me, **slots)
        spell, target = casting.spell, casting.target
        if "caught" in slots:
            return [[each.at for each in [slots.get("target"), *slots["caught"]] if each]]
        if why_not_cast(fight, casting):
            return []
        aim = slots.get("square") or nearest_in(target.at, target.size, me.at)
        return [self.area(fight, me, spell.effect, aim if is_aimed(spell.power) else me.at)]


class NovusLive(LivePlay[NovusFight, Fighter]):
    actions = ACTIONS
    has_long_turns = True
    saving = NovusSaving(CLASSES, FIGHT, FIGHTER)
    rulings = NovusRulings()
    map = NovusMap()
    questions = QUESTIONS
    matters = MATTERS
    extras = ("boon_points",)

    def try_attack(
        self, fight: NovusFight, attacker: Fighter, target: Fighter, **slots: Any
    ) -> Outcome:
        before = target.health
        blow = attack_with(fight, attacker, target, **slots)
        return Outcome(
            blow.is_hit or target.health < before, before - target.health, (blow.boon_points,)
        )

    def chances(self, fight: NovusFight, me: Fighter, action: str, slots: Any) -> Chances | None:
        """With no Fate Point spent."""
        if action != "attack" or slots["target"].has(BLOCKING.name):
            return None
        blow = as_readied(fight, me, **slots)
        bonus = attack_bonus(fight, blow)
        me.add_conditions(bonus, NEXT_ROLL, fight.round)
        return {TO_HIT: chance_of_rolling(defense_against(fight, blow).total - bonus.total)}

    def as_commands(self, turn: list[Event]) -> list[Command]:
        return as_commands(turn)

    def word_question(self, question: Question) -> str:
        asked = super().word_question(question)
        if isinstance(question, BoonQuestion | CastingQuestion):
            points = (
                question.blow if isinstance(question, BoonQuestion) else question.casting
            ).points
            return f"{counted(points, 'Boon Point')} to spend. {asked}"
        if isinstance(question, CounterQuestion):
            spell = f"{question.casting.caster.name}'s spell costs {question.casting.sp} SP"
            return f"{spell}, and a counterspell as many, and 2 action points. {asked}"
        if isinstance(question, rolls.FateQuestion):
            rolled = number(question.rolled)
            return f"The {roll_name(question.purpose)} fails, with {rolled} on the dice. {asked}"
        return asked

    def explain(self, question: Question, option: str) -> str:
        is_a_boon = isinstance(question, BoonQuestion)
        return boon_explained(question, option) if is_a_boon else super().explain(question, option)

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
        held, is_acting = (
            combatant.in_hand,
            combatant is fight.acting and fight.round > 0 and not fight.over,
        )
        notes = [
            f"DEF {defense(fight, combatant).total}",
            f"AR {combatant.sheet.armor_rating.total}",
            "empty-handed"
            if held is None
            else held.name + " (unloaded)" * (not is_loaded(combatant, held)),
            *wounds_of(combatant),
            "mounted" * combatant.mounted,
            f"{combatant.points} AP" * is_acting,
            f"{combatant.set_aside} AP set aside" * (combatant.set_aside > 0),
            f"{combatant.owed} AP owed" * (combatant.owed > 0),
            f"next round: {listed(combatant.intends)}" * bool(combatant.intends),
            f"{combatant.spell_points} SP" * any(each.sp for each in combatant.sheet.spells),
            f"{combatant.fate_points} Fate" * (combatant.fate_points > 0),
        ]
        return ", ".join(filter(None, notes))

    def show_sheet(self, fight: NovusFight, combatant: Fighter, audience: Audience) -> Page:
        return show_fighter(combatant)
