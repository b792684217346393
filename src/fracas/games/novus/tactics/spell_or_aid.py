"""Things to do with a turn other than attack: spells, potions and first aid."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.abilities.actions import range_of
from fracas.core.abilities.choice import (
    PowerChoice,
    damage_to,
    wastes_last_use,
    worth_of,
    worth_of_searing,
    would_be_cut_down,
)
from fracas.core.abilities.effects import A_POINT
from fracas.core.abilities.resistance import stops_regeneration
from fracas.core.combat.abilities import ENDLESS
from fracas.core.combat.conditions import TURN, Affliction
from fracas.core.combat.encounter import HOLD
from fracas.core.combat.objectives import is_wanted
from fracas.core.combat.tactics import MOST_WEIGHED, shortlist
from fracas.core.combat.ways import DREAD
from fracas.core.map.grid import Square
from fracas.games.novus.rules.defense import defense_total
from fracas.games.novus.rules.first_aid import first_aid, first_aid_tn, why_not_aid
from fracas.games.novus.rules.rolls import skill_bonus
from fracas.games.novus.rules.spells import (
    armor_against_spells,
    make_casting,
    measured,
    why_not_cast,
)
from fracas.games.novus.state.casting import Casting
from fracas.games.novus.state.conditions import BLEEDING, PRONE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Spell, Weapon
from fracas.games.novus.tactics.before_attack import go_toward
from fracas.games.novus.tactics.estimates import (
    SURE,
    best_type,
    chance_of,
    mean_of,
    mean_past,
    threat,
)
from fracas.games.novus.tactics.estimates import damage_to as damage_of_attack

A_LIFE: Final = 60 * SURE
ROUNDS_AHEAD: Final = 3
PLENTY: Final = 2  # Uses.


@mypyc_attr(acyclic=True, free_list_len=1)
class SpellOrAid:
    """The best such use of a turn found so far. With no spell, it is first aid."""

    def __init__(self, fight: NovusFight, me: Fighter) -> None:
        self.fight: Final = fight
        self.me: Final = me
        self.worth: i64 = 0
        self.target: Fighter | None = None
        self.spell: Spell | None = None
        self.at: Square | None = None

    def offer(self, target: Fighter, spell: Spell | None, worth: i64) -> None:
        if spell is not None and spell.sp * ROUNDS_AHEAD > self.me.spell_points:
            worth -= (
                spell.sp - self.me.sheet.spells[spell.slot].sp
            ) * SURE  # They are running low.
        if not self.is_in_range(target, spell):  # The walk costs a turn, and leads into harm.
            worth = 0 if self.me.stance == HOLD else worth // 4
        if worth > self.worth:
            self.worth, self.target, self.spell, self.at = worth, target, spell, None

    def is_in_range(self, target: Fighter, spell: Spell | None) -> bool:
        if spell is None:
            return self.fight.reaches(self.me, target, 1)
        return self.fight.reaches(self.me, target, range_of(self.fight, spell.power))

    def weigh(self, foe: Fighter) -> None:
        """`foe` is the enemy that it would otherwise attack, or itself if there is none."""
        if not self.me.sheet.spells and not self.fight.blood_drawn:
            return
        side = self.fight.sides[self.me.side]
        self.weigh_help(self.me, foe)
        for place, ally in enumerate(side.up):
            if place == MOST_WEIGHED:
                break
            if ally is not self.me:
                self.weigh_help(ally, foe)
        for place, ally in enumerate(reversed(side.down)):
            if place == MOST_WEIGHED:
                break
            self.weigh_help(ally, foe)
        self.weigh_other_spells(foe)

    def weigh_other_spells(self, foe: Fighter) -> None:
        """All but the simple ones that help."""
        for spell in self.me.sheet.spells:
            if spell.hostile or not spell.is_simple:
                for each in self.castable(spell):
                    self.weigh_spell(each, foe)

    def castable(self, spell: Spell) -> list[Spell]:
        """It, and it with each number of options."""
        return [each for each in [spell, *spell.stronger] if self.me.can_cast(each)]

    def uses_of(self, spell: Spell) -> int:
        return PLENTY if spell.uses == ENDLESS else self.me.uses[spell.slot]

    def weigh_spell(self, spell: Spell, foe: Fighter) -> None:
        if spell.bolt is not None:
            self.weigh_bolt(spell, spell.bolt, foe)
        elif not spell.is_simple:
            self.weigh_as_power(spell, foe)
        elif foe is not self.me:
            chosen = not self.me.picks_freely() or not foe.up or is_wanted(self.fight, self.me, foe)
            for enemy in [foe] if chosen else shortlist(self.fight, self.me):
                self.offer_spell(enemy, spell, self.worth_of_harm(enemy, spell))

    def weigh_bolt(self, spell: Spell, bolt: Weapon, foe: Fighter) -> None:
        fight = self.fight
        if foe is not self.me and not fight.wants_alive(self.me, foe):
            bonus = skill_bonus(fight, self.me, spell.school).total
            lowest = (spell.tn or 0) - bonus
            worth = damage_of_attack(fight, foe, defense_total(fight, foe), bolt, bonus, lowest)
            if fight.is_eventful and worth > 0:
                worth += worth_of_searing(foe, bolt.types) * chance_of(lowest) // A_POINT
            self.offer(foe, spell, worth)

    def weigh_as_power(self, spell: Spell, foe: Fighter) -> None:
        fight, me, effect = self.fight, self.me, spell.effect
        if foe is me and (spell.hostile or (effect.healing is None and not effect.cures)):
            return
        choice = PowerChoice(fight, me)
        choice.weigh_power(spell.power, foe)
        worth: i64 = choice.worth * SURE // A_POINT
        if spell.tn is not None:
            worth = worth * self.chance_with(spell.school, spell.tn) // SURE
        if worth > self.worth:
            caught = choice.would_catch(spell.power, choice.target, choice.at)
            mean: int = mean_of(effect.damage) * A_POINT // SURE
            if not wastes_last_use(fight, me, caught, self.uses_of(spell), mean):
                self.worth, self.target = worth, choice.target
                self.spell, self.at = spell, choice.at

    def weigh_help(self, ally: Fighter, foe: Fighter) -> None:
        if ally.has(BLEEDING.name):
            chance = self.chance_with("first_aid", first_aid_tn(ally))
            self.offer(ally, None, self.worth_of_bandages(ally) * chance // SURE)
        for spell in self.me.sheet.spells:
            if not spell.hostile and spell.is_simple and self.me.can_cast(spell):
                self.offer_spell(ally, spell, worth_of_help(self.fight, self.me, ally, spell, foe))
                for each in spell.stronger:
                    if self.me.can_cast(each):
                        self.offer_spell(
                            ally, each, worth_of_help(self.fight, self.me, ally, each, foe)
                        )

    def offer_spell(self, target: Fighter, spell: Spell, worth: i64) -> None:
        if worth <= self.worth:
            return
        if spell.tn is not None:
            worth = worth * self.chance_with(spell.school, spell.tn) // SURE
        effect = spell.effect
        if effect.save:
            saves = chance_of(
                effect.save_tn - spell.save_bonus - target.sheet.saves[effect.save].total
            )
            worth = worth * (SURE - saves) // SURE
        self.offer(target, spell, worth)

    def chance_with(self, skill: str, tn: i64) -> i64:
        return chance_of(tn - skill_bonus(self.fight, self.me, skill).total)

    def worth_of_bandages(self, ally: Fighter) -> i64:
        loss = ally.amount(BLEEDING.name) * ROUNDS_AHEAD
        if ally.health - loss < self.fight.house.dead_below:
            return A_LIFE
        return loss * SURE * (2 if loss >= ally.health else 1)

    def worth_of_harm(self, enemy: Fighter, spell: Spell) -> i64:
        effect = spell.effect
        damage = mean_past(effect.damage, armor_against_spells(self.fight, enemy))
        worth = min(mean_of(effect.healing), missing_hits(self.me))
        if self.fight.is_eventful and effect.damage is not None:
            if self.is_ill_spent(enemy, spell):
                return 0
            damage = damage_to(self.fight, enemy, effect) * SURE // A_POINT
            if damage > 0:
                worth += worth_of_searing(enemy, effect.tags) * SURE // A_POINT
        if damage >= enemy.health * SURE:
            return worth + max(0, enemy.health) * SURE + threat(self.fight, enemy, self.me)
        return worth + damage + worth_of_condition(self.fight, enemy, effect.condition, self.me)

    def is_ill_spent(self, enemy: Fighter, spell: Spell) -> bool:
        """Whether its damage might kill one who is wanted alive, or is its last and too good."""
        fight, me = self.fight, self.me
        if fight.wants_alive(me, enemy) and worth_of(fight, me, spell.effect, [enemy], enemy) == 0:
            return True
        mean: int = mean_of(spell.effect.damage) * A_POINT // SURE
        return wastes_last_use(fight, me, [enemy], self.uses_of(spell), mean)

    def run(self) -> bool:
        """Do it, or set out to. False if the turn is still there to be used."""
        fight, me, target, spell = self.fight, self.me, self.target, self.spell
        if target is None:
            return False
        points = me.points
        if self.at is None and not self.is_in_range(target, spell):
            go_toward(
                fight, me, target, 1 if spell is None else range_of(fight, spell.power), DREAD
            )
        if spell is None and not why_not_aid(fight, me, target):
            first_aid(fight, me, target)
        elif spell is not None:
            casting = self.casting_of(spell, target)
            if not why_not_cast(fight, casting):
                make_casting(fight, casting)
        return me.points < points

    def casting_of(self, spell: Spell, target: Fighter) -> Casting:
        plain = self.me.sheet.spells[spell.slot]
        options = len([each for each in plain.stronger if each.sp <= spell.sp])
        casting = Casting(self.me, target, plain, options)
        casting.at = self.at
        if spell.bolt is not None and len(spell.bolt.types) > 1:
            searing = [each for each in spell.bolt.types if stops_regeneration(target, [each])]
            casting.element = best_type(target, spell.bolt, (searing or spell.bolt.types)[0])
        return measured(self.fight, casting)


def missing_hits(fighter: Fighter) -> i64:
    return (fighter.entrant.full_health - fighter.health) * SURE


def worth_of_help(fight: NovusFight, me: Fighter, ally: Fighter, spell: Spell, foe: Fighter) -> i64:
    """Healing waits until half the hits are gone, and counts most when it raises the fallen."""
    worth: i64 = 0
    effect = spell.effect
    if effect.healing is not None and 2 * ally.health <= ally.entrant.full_health:
        healing = min(mean_of(effect.healing), missing_hits(ally))
        if not ally.up and would_be_cut_down(fight, me, ally, healing * A_POINT // SURE):
            return 0
        worth = healing * 3 // 2
        if not ally.up and healing + ally.health * SURE > 0:
            worth += 2 * threat(fight, ally, foe)
    has_foe = foe.side != ally.side
    if has_foe and ally.up and effect.condition is not None and not effect.condition.harmful:
        worth += worth_of_condition(fight, ally, effect.condition, foe)
    return worth


def worth_of_condition(
    fight: NovusFight, bearer: Fighter, condition: Affliction | None, opponent: Fighter
) -> i64:
    if condition is None or bearer.has(condition.name) or bearer.is_immune_to(condition.name):
        return 0
    rounds = min(condition.rounds, ROUNDS_AHEAD)
    if condition.name == PRONE.name:
        return threat(fight, bearer, opponent)
    if condition.affects == TURN:
        return threat(fight, bearer, opponent) * rounds
    return abs(condition.amount) * rounds * SURE
