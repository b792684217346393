"""Applying an effect. What damage, a save or a condition comes to is for the game to say."""

from typing import Any, Final, Generic, cast, final

from mypy_extensions import mypyc_attr

from fracas.core.abilities.resistance import note_damage, resist
from fracas.core.combat.abilities import ALL_FIGHT, FIGHT_STARTS, Effect
from fracas.core.combat.combatant import DOWN, NO_ONE, UP, Combatant, is_in_play
from fracas.core.combat.conditions import HELD, Affliction, Condition
from fracas.core.combat.encounter import MOST_COMBATANTS, Entrant
from fracas.core.combat.fight import C, F, Fight
from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import DiceExpression
from fracas.core.events import records

A_POINT: Final = 100  # Of health, in an estimate.
SURE: Final = 100  # A chance, in an estimate.

# What the turn's attack can be spent on.
ROUTINE: Final = "routine"
POWER: Final = "power"
STRUGGLE: Final = "struggle"


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Effects(Generic[F, C]):
    """The defaults serve a game with no state but health, no saves and no named attacks."""

    def wound(
        self, fight: F, victim: C, damage: Figure, rolled: int, effect: Effect, by: C | None, /
    ) -> None:
        """`damage` is what saves and resistance have left of what was `rolled`."""
        fight.hurt(victim, max(0, damage.total), by)
        self.tell_health(fight, victim, -max(0, damage.total), damage)
        if victim.up and victim.health <= 0:
            fight.set_state(victim, DOWN)

    def restore(self, fight: F, patient: C, healing: Figure, effect: Effect, /) -> None:
        self.tell_health(fight, patient, fight.heal(patient, max(0, healing.total)), healing)
        if patient.state == DOWN and patient.health > 0:
            fight.set_state(patient, UP)

    @final
    def tell_health(self, fight: F, one: C, change: int, figure: Figure) -> None:
        if fight.log.kept:
            fight.log.add(records.HealthChanged(one.name, change, figure.parts, one.health))

    def afflict(self, fight: F, victim: C, affliction: Affliction, /) -> None:
        fight.impose(victim, timed(affliction, victim))

    def cure(self, fight: F, patient: C, name: str, /) -> None:
        fight.lift(patient, name)

    def saves(self, fight: F, roller: C, save: str, tn: int, /) -> bool:
        """`save` is "" for a hold that names none, and `tn` is 0 for the usual one."""
        return True

    def hold(self, fight: F, holder: C, held: C, effect: Effect, /) -> None:
        fight.lift(held, HELD)
        fight.stack(held, Condition(HELD))
        held.held_by, held.hold_save, held.hold_tn = holder.index, effect.save, effect.save_tn

    def can_strike(self, fight: F, attacker: C, target: C, attack: str, /) -> bool:
        """With that attack of its sheet, from where it stands, whatever it has spent."""
        return False

    def strike(self, fight: F, attacker: C, target: C, attack: str, /) -> None:
        """One that `can_strike` has allowed, at no cost and with no penalty."""

    def why_not_spend(self, fight: F, me: C, what: str, /) -> str:
        """The rule against spending the turn's attack now on a ROUTINE, a POWER or a STRUGGLE."""
        return ""

    def spend(self, fight: F, me: C, what: str, /) -> None:
        pass

    def newcomer(self, fight: F, entrant: Entrant, index: int, side: int, /) -> C:
        return cast("C", Combatant(entrant, index, side))

    def square_size(self, house: Any, /) -> int:
        """In the game's unit of length."""
        return 1

    # Estimates, for tactics

    def turn_worth(self, fight: F, judge: C, one: C, foe: C, /) -> int:
        """The damage that a turn of one's attacks would do to its foe, as far as a judge knows."""
        return A_POINT

    def attack_worth(self, fight: F, me: C, foe: C, attack: str, /) -> int:
        """Of one that an effect makes."""
        if not self.can_strike(fight, me, foe, attack):
            return 0
        return self.turn_worth(fight, me, me, foe) // (len(me.entrant.abilities.routine) or 1)

    def chance_to_save(self, fight: F, roller: C, save: str, tn: int, /) -> int:
        return SURE

    def worth_of_hold(self, fight: F, holder: C, victim: C, /) -> int:
        return 2 * self.turn_worth(fight, holder, victim, holder)

    def can_kill_characters(self) -> bool:
        """Whether a blow can do more to a player character than put it down."""
        return True

    def armor_against(self, fight: F, victim: C, effect: Effect, /) -> int:
        return 0

    # The rest are the same in every game.

    def apply(
        self,
        fight: F,
        user: C | None,
        effect: Effect,
        targets: list[C],
        bonus: Figure | None = None,
        purpose: str = "",
    ) -> list[C]:
        """Saves come first, and then dice are rolled once for all. A `bonus` adds to each roll.

        Returns those who didn't save.
        """
        saved = [
            each.index
            for each in targets
            if effect.save
            and is_in_play(each)
            and self.saves(fight, each, effect.save, effect.save_tn)
        ]
        failed = [each for each in targets if each.index not in saved] if saved else targets
        hurt = targets if effect.half else failed
        if effect.damage is not None and hurt:
            rolled = self.roll(fight, user, effect.damage, purpose or "damage")
            for victim in hurt:
                if is_in_play(victim):
                    damage = self.figure(fight, effect.damage, rolled, bonus)
                    self.deal(fight, user, effect, victim, damage, victim.index in saved)
        if effect.healing is not None and failed:
            rolled = self.roll(fight, user, effect.healing, purpose or "healing")
            for patient in [user] if effect.drains and user is not None else failed:
                if is_in_play(patient):
                    healing = self.figure(fight, effect.healing, rolled, bonus)
                    self.restore(fight, patient, healing, effect)
        for target in failed:
            self.change(fight, user, effect, target)
        if effect.summons and user is not None:
            self.summon(fight, user, effect)
        return failed

    @final
    def roll(self, fight: F, user: C | None, dice: DiceExpression, purpose: str) -> int:
        return fight.source.roll(dice, NO_ONE if user is None else user.index, purpose).total

    def figure(self, fight: F, dice: DiceExpression, rolled: int, bonus: Figure | None) -> Figure:
        figure = fight.log.figure(self.label_of(dice), rolled)
        if bonus is not None:
            figure.add_all(bonus)
        return figure

    def label_of(self, dice: DiceExpression, /) -> str:
        return "rolled"

    def deal(
        self, fight: F, user: C | None, effect: Effect, victim: C, damage: Figure, saved: bool
    ) -> None:
        rolled, before = damage.total, victim.damage_taken
        if saved and rolled > 0:
            damage.add("saved", rolled // 2 - rolled)
        resist(fight, victim, damage, effect.tags)
        self.wound(fight, victim, damage, rolled, effect, user)
        if victim.damage_taken > before:
            note_damage(victim, effect.tags)

    @final
    def change(self, fight: F, user: C | None, effect: Effect, target: C) -> None:
        """All but its damage and healing."""
        for name in effect.cures:
            if target.has(name):
                self.cure(fight, target, name)
                if fight.log.kept:
                    fight.log.add(records.Cured(target.name, name))
        affliction = effect.condition
        if affliction is not None and target.up and not fight.shrugs_off(target, affliction.name):
            self.afflict(fight, target, affliction)
        if user is None or user is target:
            return
        if effect.holds and target.up and user.up and not fight.shrugs_off(target, HELD):
            self.hold(fight, user, target, effect)
        if effect.attack and target.up and self.can_strike(fight, user, target, effect.attack):
            self.strike(fight, user, target, effect.attack)

    @final
    def summon(self, fight: F, user: C, effect: Effect) -> None:
        """They share its initiative and tactics, and first act in the next round."""
        if user.played_by != user.index:
            return
        model = fight.encounter.called(effect.summons)
        taken = {each.name for each in fight.combatants} | fight.encounter.names_absent()
        for _each in range(effect.count):
            is_full = len(fight.combatants) >= MOST_COMBATANTS
            at = None if model is None or is_full else fight.room_near(user.at, model)
            if model is None or at is None:
                if fight.log.kept:
                    fight.log.add(records.NoneCame(user.name, is_at_limit=is_full))
                return
            entrant = fight.encounter.one_more(model, next_name(model.stem, taken), user.entrant)
            newcomer = self.newcomer(fight, entrant, len(fight.combatants), user.side)
            newcomer.played_by, newcomer.initiative = user.index, user.initiative
            newcomer.at = at
            fight.admit(newcomer)
            fight.source.admit(newcomer.index, user.index, model)
            if fight.log.kept:
                fight.log.add(records.Summoned(newcomer.name, user.name))
            fight.note_for_traits(FIGHT_STARTS, newcomer)


def next_name(stem: str, taken: set[str]) -> str:
    number = 2 if stem in taken else 1
    while f"{stem} {number}" in taken:
        number += 1
    taken.add(f"{stem} {number}")
    return f"{stem} {number}"


def timed(affliction: Affliction, bearer: Combatant) -> Condition:
    """Its rounds are counted in the bearer's turns."""
    condition = Condition(affliction.name, affliction.affects, affliction.amount)
    if affliction.rounds == ALL_FIGHT:
        return condition
    return condition.until_turn_ends(bearer.index, affliction.rounds)


def effects_of(fight: Fight[C]) -> Effects[Any, C]:
    effects: Effects[Any, C] = fight.encounter.effects
    return effects
