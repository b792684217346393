"""The GM's last word on wounds, rolls and conditions."""

from fracas.core.combat.combatant import DOWN
from fracas.core.combat.conditions import TURN, Condition, ConditionKind
from fracas.core.errors import InputError
from fracas.core.live.actions import Action, Kind, Slot, one_of
from fracas.core.live.rulings import Rulings
from fracas.core.text.names import abbreviated, fold
from fracas.games.novus.live.tending import NovusTending
from fracas.games.novus.rules import first_aid, rewards, rolls, wounds
from fracas.games.novus.rules.action_points import lose_the_rest
from fracas.games.novus.rules.boons import BOON_CONDITIONS
from fracas.games.novus.rules.falls import FEET_A_POINT, suffer_fall
from fracas.games.novus.rules.moves import MOVE_CONDITIONS
from fracas.games.novus.state import conditions
from fracas.games.novus.state.conditions import BLEEDING, CONDITIONS, PRONE, NovusCondition
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import COINS

EFFECTS = {
    "actions": conditions.ACTIONS,
    "attack": conditions.ATTACK,
    "defense": conditions.DEFENSE,
    "magic": conditions.MAGIC_DEFENSE,
    "initiative": conditions.INITIATIVE,
    "turn": TURN,
}
XP = "xp"
WHO = Slot("combatants", Kind.COMBATANTS)


def fall(fight: NovusFight, combatants: list[Fighter], feet: int) -> None:
    if feet < FEET_A_POINT:
        raise InputError(f"{feet} is no height. Give {FEET_A_POINT} or more, in feet.")
    for each in combatants:
        suffer_fall(fight, each, feet)


def award(fight: NovusFight, combatants: list[Fighter], amount: int, what: str) -> None:
    if amount < 0:
        raise InputError(f"{amount} is less than nothing. Give 0 or more.")
    for each in combatants:
        if what == XP:
            each.xp = amount
        else:
            rewards.set_coins(each, COINS.index(what), amount)
    rewards.tell_rewards(fight, is_settled=True)


COMMANDS = (
    Action("fall", "They fall that many feet.", fall, (WHO, Slot("feet", Kind.NUMBER))),
    Action(
        "award",
        "Set the XP, or the coins of one kind, that each gets from this fight.",
        award,
        (WHO, Slot("amount", Kind.NUMBER), one_of("what", XP, *COINS)),
    ),
)


class NovusRulings(Rulings[NovusFight, Fighter]):
    commands = COMMANDS
    conditions = (*CONDITIONS, *BOON_CONDITIONS, *MOVE_CONDITIONS.values())
    effects = EFFECTS
    figures = (
        "points",
        "fate_points",
        "spell_points",
        "arm_hits",
        "useless_arms",
        "leg_hits",
        "leg_damage",
    )
    tending = NovusTending()
    rest_together = staticmethod(first_aid.rest)

    def wound(self, fight: NovusFight, victim: Fighter, amount: int) -> None:
        wounds.wound_directly(fight, victim, amount, "the GM", None)

    def restore(self, fight: NovusFight, patient: Fighter, amount: int) -> None:
        self.raise_if_dead(fight, patient)
        wounds.heal(fight, patient, amount)
        if patient.state == DOWN:
            fight.set_state(patient, wounds.state_at(fight.house, min(0, patient.health)))

    def checks(self, combatant: Fighter) -> list[str]:
        stats = combatant.sheet.stats
        return [*stats, *(f"{stat} save" for stat in stats), *combatant.sheet.skills]

    def check(self, fight: NovusFight, combatant: Fighter, what: str, against: int | None) -> bool:
        stats = combatant.sheet.stats
        saves = {f"{stat} save": stat for stat in stats}
        known = self.checks(combatant)
        if not any(fold(each).startswith(fold(what)) for each in known):
            known += combatant.sheet.skill_totals
        name = abbreviated(what, known, "skill, stat or save")
        tn = rolls.SAVE_TN if against is None else against
        if name in saves:
            return rolls.save(fight, combatant, saves[name], tn)
        if name in stats:
            bonus = fight.log.figure("", combatant.sheet.stat_rolls[name].total)
            return rolls.check(fight, combatant, name.title(), bonus, tn)
        return rolls.use_skill(fight, combatant, name, tn)

    def impose(self, fight: NovusFight, combatant: Fighter, condition: Condition) -> None:
        if condition.name == PRONE.name:
            combatant.mounted = False
        if condition.affects == TURN and combatant is fight.acting:
            lose_the_rest(combatant)
        if condition.name == BLEEDING.name:
            fight.blood_drawn = True
            fight.stack(combatant, condition)
        else:
            fight.impose(combatant, condition)

    def is_made_up(self, kind: ConditionKind, affects: str, amount: int, /) -> bool:
        is_otherwise = amount != 0 or affects not in ("", kind.affects)
        return isinstance(kind, NovusCondition) and kind.yields and is_otherwise

    def settle(self, fight: NovusFight, combatant: Fighter) -> None:
        fight.set_state(combatant, wounds.state_at(fight.house, combatant.health))
