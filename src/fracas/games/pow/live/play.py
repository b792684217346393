"""PoW, put together for live play."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from typing import Any

from fracas.core.dice.rolls import Roll
from fracas.core.live.play import TO_HIT, Audience, Chances, LivePlay, Outcome, QuestionKind
from fracas.core.live.saving import Data
from fracas.core.text.page import Page
from fracas.games.pow.events import BLOODLUST, REFLEX, shares_of, strips_of
from fracas.games.pow.live.actions import ACTIONS, as_commands, weapon_of
from fracas.games.pow.live.rulings import PowRulings
from fracas.games.pow.live.saving import CLASSES, FIGHT, FIGHTER, PowSaving
from fracas.games.pow.narration import draw_strips, loot_of
from fracas.games.pow.odds import chance_within, outcome_of
from fracas.games.pow.rules import attack, loot, rolls
from fracas.games.pow.sheets.display import show_sheet
from fracas.games.pow.state.conditions import GUARDING
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import shown

QUESTIONS = {
    "luck": QuestionKind(
        "A Luck Roll! Before you roll again: what does your Luck go to?",
        rolls.LUCK_OPTIONS,
        meanings={
            rolls.TO_THE_ROLL: "Your Luck is added to the new roll.",
            rolls.TO_THE_EFFECT: "Your Luck is added to what the new roll does.",
            rolls.GAIN: "Nothing is added, and your Luck rises by 1.",
        },
    ),
    REFLEX: QuestionKind(
        "The attack missed. Use Reflex?",
        attack.REFLEX_OPTIONS,
        meanings={
            attack.COUNTERATTACK: "Strike back. It costs no turn.",
            attack.SOMETHING_ELSE: "Any action that the GM allows.",
        },
    ),
    "weapon": QuestionKind("Counterattack with what?"),
    BLOODLUST: QuestionKind("Bloodlust! Whom does the next attack go to?", names_combatants=True),
}
MATTERS = {
    rolls.MISFORTUNE: (
        "A Misfortune: what goes wrong for {}? Give commands such as `note`, `damage` or `stall`"
    ),
    attack.REFLEX_ACTION: "What does {} do by Reflex? Give any action that you allow",
    loot.LOOT: "Accept the loot, change it, or set it aside?",
    f"{loot.LOOT} changes": "Change it with `give NAME RARITY [ITEM]` and `discard NAME [ITEM]`",
}


class PowLive(LivePlay[PowFight, Fighter]):
    actions = ACTIONS
    saving = PowSaving(CLASSES, FIGHT, FIGHTER)
    rulings = PowRulings()
    questions = QUESTIONS
    matters = MATTERS
    as_commands = staticmethod(as_commands)
    advice = (
        "Free Will is `try`. `check NAMES RANGE` rolls against a Success Range. Type a percentile "
        "roll as `dice 60 5`, `dice 6 5` or `total 65`."
    )

    def try_attack(
        self, fight: PowFight, attacker: Fighter, /, target: Fighter, weapon: str = ""
    ) -> Outcome:
        return outcome_of(fight, attacker, target, weapon_of(attacker, weapon))

    def chances(self, fight: PowFight, me: Fighter, action: str, slots: Any) -> Chances | None:
        """Any attack hits as often as another."""
        if action not in ("attack", "routine"):
            return None
        return {TO_HIT: chance_within(fight, me, slots["target"].hit_range)}

    def word_die(self, roll: Roll, purpose: str, fallen: Sequence[int], faces: int) -> str:
        if roll is not rolls.PERCENTILE:
            return super().word_die(roll, purpose, fallen, faces)
        if fallen:
            return f"The tens die shows {fallen[0] % 10}0. Now the ones die."
        return f"Roll for {purpose}: the tens, and then the ones."

    def dice_meant(self, word: str) -> list[int]:
        return [0, int(word)] if re.fullmatch("0[1-9]", word) else []

    def status(self, fight: PowFight, combatant: Fighter, audience: Audience) -> str:
        ward = fight.combatants[combatant.ward].name if combatant.has(GUARDING) else ""
        notes = [
            f"HR {shown(combatant.hit_range)}" * may_see_range(fight, combatant, audience),
            f"Luck {combatant.luck}" * (combatant.luck > 0 or combatant.entrant.player),
            f"in front of {ward}" * bool(ward),
        ]
        return ", ".join(filter(None, notes))

    def show_sheet(self, fight: PowFight, combatant: Fighter, audience: Audience) -> Page:
        with_range = may_see_range(fight, combatant, audience)
        return show_sheet(combatant, with_range, with_treasure=audience is Audience.GM)

    def lore(
        self, fight: PowFight, enemies: Sequence[Fighter], label: Callable[[str], str] = str
    ) -> Data:
        strips = strips_of(enemies)
        shares = [replace(share, item=label(share.item)) for share in shares_of(fight)]
        return {
            "strips": json.loads(json.dumps(list(map(vars, strips)))),
            "loot": [asdict(share) for share in shares],
            "panels": [draw_strips(strips)] * bool(strips) + [loot_of(shares)] * bool(shares),
        }


def may_see_range(fight: PowFight, combatant: Fighter, audience: Audience) -> bool:
    """Opening an enemy's figures doesn't show this one."""
    is_allowed = fight.house.own_range_shown or combatant.sheet.knows_range
    return audience is Audience.GM or (audience is Audience.OWN_SIDE and is_allowed)
