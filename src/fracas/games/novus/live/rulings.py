"""The GM's last word on wounds, rolls and conditions."""

from fracas.core.combat.combatant import DOWN
from fracas.core.combat.conditions import TURN, Condition
from fracas.core.live.rulings import Rulings
from fracas.core.text.names import abbreviated
from fracas.games.novus.rules import first_aid, rolls, wounds
from fracas.games.novus.rules.boons import BOON_CONDITIONS
from fracas.games.novus.state import conditions
from fracas.games.novus.state.conditions import BLEEDING, CONDITIONS, PRONE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter

EFFECTS = {
    "actions": conditions.ACTIONS,
    "attack": conditions.ATTACK,
    "defense": conditions.DEFENSE,
    "magic": conditions.MAGIC_DEFENSE,
    "initiative": conditions.INITIATIVE,
    "turn": TURN,
}


class NovusRulings(Rulings[NovusFight, Fighter]):
    conditions = (*CONDITIONS, *BOON_CONDITIONS)
    effects = EFFECTS
    figures = ("points", "fate_points")
    rest_together = staticmethod(first_aid.rest)

    def wound(self, fight: NovusFight, victim: Fighter, amount: int) -> None:
        wounds.wound_directly(fight, victim, amount, "the GM", None)

    def restore(self, fight: NovusFight, patient: Fighter, amount: int) -> None:
        self.raise_if_dead(fight, patient)
        wounds.heal(fight, patient, amount)
        if patient.state == DOWN:
            fight.set_state(patient, wounds.state_at(fight.house, min(0, patient.health)))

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

    def impose(self, fight: NovusFight, combatant: Fighter, condition: Condition) -> None:
        if condition.name == PRONE.name:
            combatant.mounted = False
        if condition.affects == TURN and combatant is fight.acting:
            combatant.points = 0
        if condition.name == BLEEDING.name:
            fight.blood_drawn = True
            fight.stack(combatant, condition)
        else:
            fight.impose(combatant, condition)

    def settle(self, fight: NovusFight, combatant: Fighter) -> None:
        fight.set_state(combatant, wounds.state_at(fight.house, combatant.health))
