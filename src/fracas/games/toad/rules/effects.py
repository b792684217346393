"""What an effect comes to in ToAd: wear and tear, reaction checks and wrestling holds."""

from mypy_extensions import mypyc_attr

from fracas.core.abilities.effects import Effects
from fracas.core.abilities.resistance import USUAL, note_damage, resist
from fracas.core.combat.abilities import ALL_FIGHT, Effect
from fracas.core.combat.combatant import NO_ONE, is_in_play
from fracas.core.combat.conditions import Affliction, Condition
from fracas.core.combat.encounter import Entrant
from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import DiceExpression
from fracas.games.toad.rules import condition_changes as changes
from fracas.games.toad.rules.actions import take_action, why_not_act
from fracas.games.toad.rules.armor import take_blow
from fracas.games.toad.rules.attack import NO_FURTHER, aimed, why_not_aim
from fracas.games.toad.rules.check import PASS_OR_FAIL, STRENGTH, check, reaction_score, scores_of
from fracas.games.toad.rules.exchange import exchange
from fracas.games.toad.rules.hits import tell_reckoned
from fracas.games.toad.rules.log import tell, tell_declared
from fracas.games.toad.rules.wounds import BY_AN_EFFECT, heal, settle, wound
from fracas.games.toad.rules.wrestling import why_not_be_held
from fracas.games.toad.state.conditions import HELD, KNOCKED_DOWN, SURPRISED
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import NOTHING, Fighter
from fracas.games.toad.state.house import tear_of
from fracas.games.toad.state.sheet import Damage, Weapon, particulars_of


def attack_called(fighter: Fighter, name: str) -> Weapon:
    for weapon in fighter.sheet.weapons:
        if weapon.name == name:
            return weapon
    return fighter.sheet.wrestling


def hold_strength(fight: ToadFight, wrestling: int) -> int:
    """Of a hold that no check has landed."""
    return max(1, wrestling * fight.house.effect_hold // 100)


@mypyc_attr(serializable=True)
class ToadEffects(Effects[ToadFight, Fighter]):
    def deal(
        self,
        fight: ToadFight,
        user: Fighter | None,
        effect: Effect,
        victim: Fighter,
        damage: Figure,
        saved: bool,
    ) -> None:
        """In place of `wound`, since a save and resistance scale the tear as they do the wear."""
        own, rolled = particulars_of(effect), max(0, int(damage.total))
        full_tear = tear_of(fight.house, rolled, own.type) if own.tear is None else own.tear
        if saved:
            damage.add("saved", rolled // 2 - rolled)
        halves = resist(fight, victim, damage, effect.tags)
        tear = (full_tear // 2 if saved else full_tear) * halves // USUAL
        tell_reckoned(fight, victim, damage, full_tear, tear)
        taken = Damage(max(0, damage.total), tear, own.mental)
        if taken.wear + taken.tear > 0:
            note_damage(victim, effect.tags)
            if own.is_a_spell:
                take_blow(fight, victim, taken, user)
            else:
                wound(fight, victim, taken, BY_AN_EFFECT, user)
        if user is not None and user is not victim and not own.is_a_spell:
            changes.break_cover(fight, user)

    def restore(
        self, fight: ToadFight, patient: Fighter, healing: Figure, effect: Effect, /
    ) -> None:
        own = particulars_of(effect)
        tell_reckoned(fight, patient, healing, own.healed_tear, own.healed_tear)
        heal(fight, patient, Damage(max(0, healing.total), own.healed_tear, own.mental))

    def label_of(self, dice: DiceExpression, /) -> str:
        return f"on {dice.name}" if dice.terms else ""

    def afflict(self, fight: ToadFight, victim: Fighter, affliction: Affliction, /) -> None:
        condition = Condition(affliction.name, affliction.affects, affliction.amount)
        if condition.name == KNOCKED_DOWN:
            changes.knock_down(fight, victim)
        elif affliction.rounds != ALL_FIGHT:
            changes.afflict_for(fight, victim, condition, affliction.rounds)
        elif condition.name == SURPRISED:
            changes.surprise(fight, victim)
        else:
            if condition.name == HELD:
                condition.amount = hold_strength(fight, fight.house.usual_general_attack)
            changes.afflict(fight, victim, condition)
            settle(fight, victim)

    def cure(self, fight: ToadFight, patient: Fighter, name: str, /) -> None:
        changes.lift(fight, patient, name)
        settle(fight, patient)

    def saves(self, fight: ToadFight, roller: Fighter, save: str, tn: int, /) -> bool:
        if not roller.up:
            return False
        score = reaction_score(fight, scores_of(roller)[save])
        strength = check(fight, roller, save, score, STRENGTH if tn > 0 else PASS_OR_FAIL)
        if tn > 0 and strength > 0:
            tell(fight, roller, "beats" if strength > tn else "falls short", str(strength))
        return strength > tn

    def hold(self, fight: ToadFight, holder: Fighter, held: Fighter, effect: Effect, /) -> None:
        """One from afar, or by a holder who isn't free to wrestle, has no one to keep it."""
        if held.has(HELD):
            return
        strength = hold_strength(fight, holder.sheet.wrestling.hit)
        is_free = holder.partner == NO_ONE and holder.can_act() and not holder.casting
        if particulars_of(effect).is_by_hand and is_free and fight.reaches(holder, held, 1):
            changes.take_hold(fight, holder, held, strength)
        else:
            changes.afflict(fight, held, Condition(HELD, amount=strength))
            held.held_by = holder.index
        changes.break_cover(fight, holder)

    def can_strike(
        self, fight: ToadFight, attacker: Fighter, target: Fighter, attack: str, /
    ) -> bool:
        weapon = attack_called(attacker, attack)
        if attacker.hindrance() or not attacker.owns(weapon) or not is_in_play(target):
            return False
        blow = aimed(fight, attacker, target, weapon)
        return not why_not_aim(fight, blow) and not (blow.is_hold and why_not_be_held(target))

    def strike(self, fight: ToadFight, attacker: Fighter, target: Fighter, attack: str, /) -> None:
        blow = aimed(fight, attacker, target, attack_called(attacker, attack))
        blow.is_free = True
        tell_declared(fight, blow, NO_FURTHER)
        exchange(fight, blow)

    def why_not_spend(self, fight: ToadFight, me: Fighter, what: str, /) -> str:
        return why_not_act(me)

    def spend(self, fight: ToadFight, me: Fighter, what: str, /) -> None:
        take_action(fight, me)

    def newcomer(self, fight: ToadFight, entrant: Entrant, index: int, side: int, /) -> Fighter:
        """It comes whole, however the one that it is modelled on came."""
        fighter = Fighter(entrant, index, side)
        sheet = fighter.sheet
        fighter.fort, fighter.wounds = sheet.fort, sheet.wounds
        fighter.mental_wounds, fighter.armor_damage = sheet.mental_wounds, 0
        fighter.thrown = NOTHING
        changes.stop_casting(fight, fighter)
        return fighter
