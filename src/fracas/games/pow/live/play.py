"""PoW, put together for live play."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from fracas.core.combat.combatant import DEAD, UP
from fracas.core.combat.conditions import Condition
from fracas.core.dice.rolls import Roll
from fracas.core.events.events import Event
from fracas.core.live.actions import Slot
from fracas.core.live.codec import dataclasses_in
from fracas.core.live.outcome import Outcome
from fracas.core.live.play import Audience, Data, LivePlay
from fracas.core.text.page import Page
from fracas.games.pow.live import actions, prospects, retelling, rulings, saving
from fracas.games.pow.narration import events
from fracas.games.pow.narration.narration import loot_of
from fracas.games.pow.narration.recorder import shares_of
from fracas.games.pow.narration.strips import drawn, strips_of
from fracas.games.pow.rules import attack, loot, rolls, wounds
from fracas.games.pow.rules.actions import check_can_act, take_action
from fracas.games.pow.sheets.display import show_sheet
from fracas.games.pow.sheets.notation import shown
from fracas.games.pow.state import sheet
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import GUARDING, Fighter
from fracas.games.pow.state.reporter import BLOODLUST, REFLEX
from fracas.games.pow.trial import outcome_of


class PowLive(LivePlay):
    how_to_check = "check 25-75, or easy, moderate, hard or dangerous"
    advice = (
        "Free Will is `try`. `check NAMES RANGE` rolls against a Success Range. Type a percentile "
        "roll as `dice 60 5`, `dice 6 5` or `total 65`."
    )

    def __init__(self) -> None:
        self.actions = actions.ACTIONS
        self.rulings = rulings.RULINGS
        self.questions = {
            "luck": "A Luck Roll! Before you roll again: what does your Luck go to?",
            REFLEX: "The attack missed. Use Reflex?",
            "weapon": "Counterattack with what?",
            BLOODLUST: "Bloodlust! Whom does the next attack go to?",
        }
        self.answers = {"luck": rolls.LUCK_OPTIONS, REFLEX: attack.REFLEX_OPTIONS}
        self.matters = {
            rolls.MISFORTUNE: (
                "A Misfortune: what goes wrong for {}? Give commands such as `note`, `damage` or "
                "`stall`"
            ),
            attack.REFLEX_ACTION: "What does {} do by Reflex? Give any action that you allow",
            loot.LOOT: "Accept the loot, change it, or set it aside?",
            loot.LOOT_CHANGES: "Change it with `give NAME RARITY [ITEM]` and `discard NAME [ITEM]`",
        }
        self.figures = ("luck",)
        self.saved_classes = [*dataclasses_in(sheet), *dataclasses_in(events)]

    def save_fight(self, fight: PowFight) -> Data:
        return saving.save_fight(fight)

    def load_fight(self, fight: PowFight, data: Data) -> None:
        saving.load_fight(fight, data)

    def save_combatant(self, combatant: Fighter) -> Data:
        return saving.save_fighter(combatant)

    def load_combatant(self, combatant: Fighter, data: Data) -> None:
        saving.load_fighter(combatant, data)

    def carried_over(self, fight: PowFight, combatant: Fighter) -> Data:
        return saving.carried_over(fight, combatant)

    def damage(self, fight: PowFight, combatants: Sequence[Fighter], amount: str) -> None:
        rulings.damage(fight, combatants, amount)

    def heal(self, fight: PowFight, combatants: Sequence[Fighter], amount: str) -> None:
        rulings.heal(fight, combatants, amount)

    def check(self, fight: PowFight, combatant: Fighter, what: str, against: int | None) -> bool:
        return rulings.call_for_roll(fight, combatant, what, against)

    def check_can_improvise(self, fight: PowFight, combatant: Fighter) -> None:
        check_can_act(fight, combatant)

    def improvise(self, fight: PowFight, combatant: Fighter) -> None:
        take_action(fight, combatant)

    def condition(self, name: str, amount: int | None, affects: str | None) -> Condition:
        return rulings.condition(name, amount, affects)

    def settle(self, fight: PowFight, combatant: Fighter) -> None:
        state = wounds.state_at(combatant.health, combatant.entrant.player)
        if state == UP:
            fight.set_state(combatant, UP)
        elif combatant.state != DEAD:
            wounds.drop_out(fight, combatant, state)

    def rest(self, fight: PowFight, combatant: Fighter, night: bool) -> None:
        wounds.rest(fight, combatant, night)

    def try_attack(self, fight: PowFight, attacker: Fighter, slots: Mapping[str, Any]) -> Outcome:
        weapon = actions.weapon_of(attacker, slots.get("weapon", ""))
        return outcome_of(fight, attacker, slots["target"], weapon)

    def hit_chance(self, fight: PowFight, attacker: Fighter, target: Fighter, weapon: str) -> float:
        actions.weapon_of(attacker, weapon)  # It must have the attack, though any hits as often.
        return prospects.chance_within(fight, attacker, target.hit_range)

    def applies(self, fight: PowFight, actor: Fighter, action: str) -> bool:
        return action != "ploy" or bool(prospects.ploys_open_to(fight, actor))

    def choices(self, fight: PowFight, actor: Fighter, action: str, slot: Slot) -> Sequence[str]:
        return prospects.ploys_open_to(fight, actor) if action == "ploy" else slot.choices(actor)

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

    def lore(self, fight: PowFight, enemies: Mapping[int, str]) -> Data:
        strips = strips_of((name, fight.combatants[index]) for index, name in enemies.items())
        shares = shares_of(fight.finds, fight.combatants)
        return {
            "strips": [asdict(strip) for strip in strips],
            "loot": [asdict(share) for share in shares],
            "panels": [drawn(strips)] * bool(strips) + [loot_of(shares)] * bool(shares),
        }

    def retell(
        self, event: Event, knows: Callable[[str], bool], sees: Callable[[str], bool]
    ) -> str:
        return retelling.retell(event, knows, sees)

    def as_commands(self, turn: list[Event]) -> list[str]:
        return list(filter(None, map(actions.as_command, turn)))[:1]


def may_see_range(fight: PowFight, combatant: Fighter, audience: Audience) -> bool:
    """Opening an enemy's figures doesn't show this one."""
    is_allowed = fight.house.own_range_shown or combatant.sheet.knows_range
    return audience is Audience.GM or (audience is Audience.OWN_SIDE and is_allowed)
