"""ToAd, put together for live play."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from fracas.core.combat.conditions import Condition
from fracas.core.combat.targets import facing
from fracas.core.dice.rolls import Roll
from fracas.core.dice.source import Question
from fracas.core.events.events import Event
from fracas.core.live.actions import Slot
from fracas.core.live.codec import dataclasses_in, pick
from fracas.core.live.outcome import Outcome
from fracas.core.live.play import Audience, Data, LivePlay, Move
from fracas.core.map.board import Passing
from fracas.core.map.grid import Square
from fracas.core.text.page import Page
from fracas.core.text.words import counted, signed
from fracas.games.toad.live import actions, commands, prospects, retelling, rulings, saving
from fracas.games.toad.live.book_dice import ToadBookDice
from fracas.games.toad.live.situation import EXTRAS, outcome_of
from fracas.games.toad.narration import events
from fracas.games.toad.narration.narration import score_of
from fracas.games.toad.rules import wounds
from fracas.games.toad.rules.armor import HALF, NONE, AbsorbQuestion
from fracas.games.toad.rules.attack import declare
from fracas.games.toad.rules.check import CRITICAL, FUMBLE, Check
from fracas.games.toad.rules.defense import state_defense, usual_defense
from fracas.games.toad.rules.effort import CONCENTRATION, EXERTION
from fracas.games.toad.rules.initiative import ON_SPEED, ON_THE_ATTACK
from fracas.games.toad.rules.movement import pace_of
from fracas.games.toad.rules.passing import NoPassing
from fracas.games.toad.rules.responses import BOTH, PARRY, RETALIATE, ResponseQuestion
from fracas.games.toad.sheets.display import show_sheet
from fracas.games.toad.sheets.forms import SheetForm
from fracas.games.toad.sheets.notation import shown
from fracas.games.toad.state import sheet
from fracas.games.toad.state.conditions import NEXT_CHECK
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter

WHICH = {
    FUMBLE: "Which fumble: 1 attacks oneself, 2 strains the weapon, or 3 shock? We roll a d3.",
    CRITICAL: "Which critical: 1 knocks down, 2 knocks out, or 3 kills? We roll a d3.",
}


class ToadLive(LivePlay):
    def __init__(self) -> None:
        self.actions = actions.ACTIONS
        self.rulings = rulings.RULINGS
        self.book_dice = ToadBookDice()
        self.rolls_initiative = False
        self.advice = (
            "Damage and healing are written as `8^4`, `6/2 mental` or `2d6 burning`. `set` takes "
            "`current_fort` and `current_wounds` for what is left, and `fort` and `wounds` for the "
            "full figures. `dice all book` lets you make every check by the book."
        )
        self.questions = {
            "response": "Parry or retaliate?",
            "weapon": "Retaliate with what?",
            EXERTION: "Burn 1 Vit to add the Exertion Bonus?",
            CONCENTRATION: "Burn 1 Fort to add the Concentration Bonus?",
            "absorb": "How much does the armor absorb?",
        }
        self.answers = {
            "response": [NONE, PARRY, RETALIATE, BOTH],
            EXERTION: [NONE, ON_SPEED, ON_THE_ATTACK],
            CONCENTRATION: [NONE, ON_THE_ATTACK],
            "absorb": [NONE, HALF],
        }
        self.figures = SheetForm.harm_keys
        self.saved_classes = [*dataclasses_in(sheet), *dataclasses_in(events)]
        self.extras = EXTRAS

    def save_fight(self, fight: ToadFight) -> Data:
        return pick(fight, saving.FIGHT)

    def load_fight(self, fight: ToadFight, data: Data) -> None:
        saving.load_fight(fight, data)

    def save_combatant(self, combatant: Fighter) -> Data:
        return saving.save_fighter(combatant)

    def load_combatant(self, combatant: Fighter, data: Data) -> None:
        saving.load_fighter(combatant, data)

    def carried_over(self, fight: ToadFight, combatant: Fighter) -> Data:
        return saving.carried_over(fight, combatant)

    def damage(self, fight: ToadFight, combatants: Sequence[Fighter], amount: str) -> None:
        rulings.damage(fight, combatants, amount)

    def heal(self, fight: ToadFight, combatants: Sequence[Fighter], amount: str) -> None:
        rulings.heal(fight, combatants, amount)

    def check(self, fight: ToadFight, combatant: Fighter, what: str, against: int | None) -> bool:
        return rulings.call_for_check(fight, combatant, what, against)

    def condition(self, name: str, amount: int | None, affects: str | None) -> Condition:
        return rulings.condition(name, amount, affects)

    def has_a_rule(self, condition: Condition) -> bool:
        return bool(condition.affects) or condition.name in rulings.BY_THE_GM.values()

    def impose(self, fight: ToadFight, combatant: Fighter, condition: Condition) -> None:
        rulings.impose(fight, combatant, condition)

    def lift(self, fight: ToadFight, combatant: Fighter, name: str) -> None:
        rulings.lift(fight, combatant, name)

    def set_figure(self, fight: ToadFight, combatant: Fighter, figure: str, value: int) -> None:
        rulings.set_figure(fight, combatant, figure, value)

    def settle(self, fight: ToadFight, combatant: Fighter) -> None:
        rulings.settle(fight, combatant)

    def one_off(self, reason: str, amount: int) -> Condition:
        return Condition(reason, NEXT_CHECK, amount)

    def rest(self, fight: ToadFight, combatant: Fighter, night: bool) -> None:
        wounds.rest(fight, combatant, night)

    def try_attack(self, fight: ToadFight, attacker: Fighter, slots: Mapping[str, Any]) -> Outcome:
        blow, further = actions.planned(fight, attacker, **slots)
        declare(fight, blow, further)
        if blow.area is None:
            state_defense(fight, blow)
        return outcome_of(fight, blow)

    def hit_chance(
        self, fight: ToadFight, attacker: Fighter, target: Fighter, weapon: str
    ) -> float | None:
        return prospects.hit_chance(fight, attacker, target, weapon)

    def applies(self, fight: ToadFight, actor: Fighter, action: str) -> bool:
        return prospects.applies(fight, actor, action)

    def in_range(self, fight: ToadFight, attacker: Fighter, target: Fighter, weapon: str) -> bool:
        return prospects.reaches(fight, attacker, target, weapon)

    def choices(self, fight: ToadFight, actor: Fighter, action: str, slot: Slot) -> Sequence[str]:
        return prospects.choices(actor, action, slot)

    def moves(self, fight: ToadFight, actor: Fighter) -> Sequence[Move]:
        return prospects.moves(fight, actor)

    def passing(self, fight: ToadFight, actor: Fighter) -> Passing:
        return NoPassing(fight, actor)

    def facing(self, fight: ToadFight, combatant: Fighter) -> int:
        return facing(fight, combatant)

    def flanks(self, fight: ToadFight, actor: Fighter, squares: Collection[Square]) -> list[Square]:
        return prospects.flanks(fight, actor, squares)

    def blast(
        self, fight: ToadFight, actor: Fighter, action: str, slots: Mapping[str, Any]
    ) -> list[Square]:
        return prospects.blast(fight, actor, action, slots)

    def word_question(self, question: Question) -> str:
        asked = self.questions[question.key]
        if isinstance(question, ResponseQuestion):
            blow = question.blow
            if blow.is_retaliation:
                return f"Parry {blow.attacker.name}'s retaliation?"
            return f"{blow.attacker.name} attacks. {asked}"
        if isinstance(question, AbsorbQuestion):
            damage, half = question.damage, question.share(HALF)
            return (
                f"The blow does {shown(damage.wear, damage.tear)}. {asked} "
                f"Half is {shown(*half)}, and costs it {question.cost(sum(half))} DEF."
            )
        return asked

    def word_die(self, roll: Roll, purpose: str, fallen: Sequence[int], faces: int) -> str:
        if isinstance(roll, Check):
            return f"Roll a d{faces} for the {purpose} check, at {score_of(roll.score.parts)}."
        return WHICH.get(purpose) or super().word_die(roll, purpose, fallen, faces)

    def status(self, fight: ToadFight, combatant: Fighter, audience: Audience) -> str:
        me, full = combatant, combatant.sheet
        due = f"in {counted(me.turns_to_cast, 'turn')}" if me.turns_to_cast > 0 else "is due"
        notes = [
            f"wounds {me.wounds}/{full.wounds}",
            f"Fort {me.fort}/{full.fort}",
            f"mental wounds {me.mental_wounds}/{full.mental_wounds}"
            * (me.mental_wounds < full.mental_wounds),
            f"DEF {usual_defense(me, me)}",
            f"{signed(me.multiple_penalty)} multiple actions" * bool(me.multiple_penalty),
            pace_of(fight, me),
            "has retaliated" * me.has_retaliated,
            f"{me.casting} {due}" * bool(me.casting),
        ]
        return ", ".join(filter(None, notes))

    def show_sheet(self, fight: ToadFight, combatant: Fighter, audience: Audience) -> Page:
        return show_sheet(combatant)

    def retell(
        self, event: Event, knows: Callable[[str], bool], sees: Callable[[str], bool]
    ) -> str:
        return retelling.retell(event, knows, sees)

    def as_commands(self, turn: list[Event]) -> list[str]:
        return commands.commands_for(turn)
