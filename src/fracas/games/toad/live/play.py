"""ToAd, put together for live play."""

from collections.abc import Sequence
from typing import Any

from fracas.core.dice.rolls import Roll
from fracas.core.dice.source import Question
from fracas.core.live.play import Audience, LivePlay, Outcome, QuestionKind
from fracas.core.text.page import Page
from fracas.core.text.words import counted, signed
from fracas.games.toad.live.actions import ACTIONS, planned
from fracas.games.toad.live.book_dice import ToadBookDice
from fracas.games.toad.live.chances import chances
from fracas.games.toad.live.on_the_map import ToadOnTheMap
from fracas.games.toad.live.rulings import ToadRulings
from fracas.games.toad.live.saving import CLASSES, FIGHT, FIGHTER, ToadSaving
from fracas.games.toad.live.suggestions import commands_for
from fracas.games.toad.narration import score_of
from fracas.games.toad.odds import EXTRAS, outcome_of
from fracas.games.toad.rules.armor import HALF, NONE, AbsorbQuestion
from fracas.games.toad.rules.attack import declare
from fracas.games.toad.rules.check import CRITICAL, FUMBLE, Check
from fracas.games.toad.rules.defense import parrying_weapon, state_defense, usual_defense
from fracas.games.toad.rules.exchange import ON_SPEED, ON_THE_ATTACK
from fracas.games.toad.rules.movement import pace_of
from fracas.games.toad.rules.responses import BOTH, PARRY, RETALIATE, ResponseQuestion
from fracas.games.toad.sheets.display import show_sheet
from fracas.games.toad.sheets.notation import shown
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import CONCENTRATION, EXERTION

QUESTIONS = {
    "response": QuestionKind("Parry or retaliate?", [NONE, PARRY, RETALIATE, BOTH]),
    "weapon": QuestionKind("Retaliate with what?"),
    EXERTION: QuestionKind(
        "Burn 1 Vit to add the Exertion Bonus?",
        [NONE, ON_SPEED, ON_THE_ATTACK],
        meanings={
            ON_SPEED: "1 Vit, toward striking first.",
            ON_THE_ATTACK: "1 Vit, toward hitting.",
        },
    ),
    CONCENTRATION: QuestionKind(
        "Burn 1 Fort to add the Concentration Bonus?",
        [NONE, ON_THE_ATTACK],
        meanings={ON_THE_ATTACK: "1 Fort, toward hitting."},
    ),
    "absorb": QuestionKind("How much does the armor absorb?", [NONE, HALF]),
}
WHICH = {
    FUMBLE: "Which fumble: 1 attacks oneself, 2 strains the weapon, or 3 shock? We roll a d3.",
    CRITICAL: "Which critical: 1 knocks down, 2 knocks out, or 3 kills? We roll a d3.",
}


class ToadLive(LivePlay[ToadFight, Fighter]):
    actions = ACTIONS
    has_long_turns = True
    saving = ToadSaving(CLASSES, FIGHT, FIGHTER)
    rulings = ToadRulings()
    map = ToadOnTheMap()
    book_dice = ToadBookDice()
    rolls_initiative = False
    questions = QUESTIONS
    extras = EXTRAS
    chances = staticmethod(chances)
    as_commands = staticmethod(commands_for)
    advice = (
        "Damage and healing are written as `8^4`, `6/2 mental` or `2d6 burning`. `set` takes "
        "`current_fort` and `current_wounds` for what is left, and `fort` and `wounds` for the "
        "full figures. `dice all book` lets you make every check by the book."
    )

    def try_attack(self, fight: ToadFight, attacker: Fighter, *given: Any, **slots: Any) -> Outcome:
        blow, further = planned(fight, attacker, *given, **slots)
        declare(fight, blow, further)
        if blow.area is None:
            state_defense(fight, blow)
        return outcome_of(fight, blow)

    def explain(self, question: Question, option: str) -> str:
        if isinstance(question, AbsorbQuestion):
            wear, tear = question.share(option)
            cost = f"{question.cost(wear + tear)} DEF of the armor. It takes {shown(wear, tear)}."
            return "The armor is spared." if option == NONE else cost
        if isinstance(question, ResponseQuestion):
            me, house = question.blow.target, question.fight.house
            weapon = parrying_weapon(me)
            parrying = (
                f"{signed(house.parry_penalty)} on the next turn's checks, for "
                f"{signed(weapon.par if weapon else 0)} to this defense."
            )
            price = signed(house.multiple_penalty) if me.has_retaliated else "The next turn"
            retaliating = f"{price}, for an attack back. The higher Speed strikes first."
            means = {PARRY: parrying, RETALIATE: retaliating, BOTH: "Both, at both costs."}
            return means.get(option, "")
        return super().explain(question, option)

    def word_question(self, question: Question) -> str:
        asked = QUESTIONS[question.key].text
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

    def status(self, fight: ToadFight, me: Fighter, audience: Audience) -> str:
        full = me.sheet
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
