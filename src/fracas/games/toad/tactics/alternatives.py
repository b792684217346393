"""The best thing that `smart` could do with its action, other than an ordinary attack."""

from typing import Final

from fracas.core.abilities.actions import is_ready
from fracas.core.abilities.choice import mean_of, squares_beside, wastes_last_use, would_be_cut_down
from fracas.core.abilities.effects import A_POINT
from fracas.core.combat.abilities import ENDLESS
from fracas.core.combat.ways import DREAD
from fracas.core.map.grid import Square, distance
from fracas.games.toad.rules import casting
from fracas.games.toad.rules.actions import shake_awake
from fracas.games.toad.rules.aim import blind_penalty, range_penalty, why_no_touch
from fracas.games.toad.rules.attack import attack, why_not_aim
from fracas.games.toad.rules.blasts import RINGS, as_power, ring_of
from fracas.games.toad.rules.check import faces_that_beat
from fracas.games.toad.rules.movement import steps_at
from fracas.games.toad.rules.spells import casting_score, distraction_score, relies_on_caster
from fracas.games.toad.state.blow import OUT_OF_RANGE
from fracas.games.toad.state.conditions import ASLEEP
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import UNAIMED, Fighter
from fracas.games.toad.state.sheet import RUNNING, Spell, Weapon
from fracas.games.toad.tactics.answers import is_worth_effort
from fracas.games.toad.tactics.before_attack import band_after_a_walk, come_within, is_able
from fracas.games.toad.tactics.blasting import Aim
from fracas.games.toad.tactics.estimates import (
    condition_wear,
    defense_against,
    fort_price,
    harm,
    healing_wear,
    might_kill_a_captive,
    score_with,
    threat,
    vit_price,
)
from fracas.games.toad.tactics.positioning import find_range
from fracas.games.toad.tactics.powers import Choice, use_choice, worth_in_faces

MOST_FRIENDS_WEIGHED: Final = 8
MOST_ENEMIES_FEARED: Final = 8
UNAFFORDABLE: Final = 1 << 30


def best_focus(me: Fighter, spell: Spell) -> str:
    best, most = "", 0
    if relies_on_caster(spell):
        for name, bonus in me.sheet.foci.items():
            if bonus > most:
                best, most = name, bonus
    return best


def toll_price(fight: ToadFight, me: Fighter, spell: Spell) -> int:
    """No spell is worth falling for, nor a last wound."""
    toll = spell.toll
    left, wounds = me.left_of(toll.mental)
    if toll.wear + 1 >= left > 0 < toll.wear or toll.tear >= wounds > 0:
        return UNAFFORDABLE
    price = fort_price(fight, me, toll.wear) if toll.mental else vit_price(fight, me, toll.wear)
    return price + toll.tear * fight.house.check_die // 2


def exposure(fight: ToadFight, me: Fighter, rounds: int) -> int:
    """How many enemies could run up and strike in that time. A slow spell seldom survives two."""
    count = 0
    for enemy in fight.nearest_seen(me, MOST_ENEMIES_FEARED, me.at):
        if distance(me.at, enemy.at) <= rounds * steps_at(fight, enemy, RUNNING) + 1:
            count += int(enemy.can_act())
    return count


def would_help_an_enemy(fight: ToadFight, me: Fighter, spell: Spell, friend: Fighter) -> bool:
    blast = spell.weapon.blast
    if blast is not None:
        for enemy in fight.seen_by(me):
            if ring_of(fight, blast, friend.at, enemy) < RINGS:
                return True
    return False


def is_elaborate(spell: Spell) -> bool:
    """Whether it does more than wear, healing and a condition, and so is weighed as a power is."""
    effect = spell.effect
    does_more = effect.holds or effect.save != "" or effect.attack != "" or effect.summons != ""
    return (spell.spreads or does_more or len(effect.cures) > 0) and spell.weapon.blast is None


def is_too_good_for(
    fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon, left: int
) -> bool:
    """Whether a last use is better kept for another."""
    return wastes_last_use(fight, me, [target], left, weapon.damage.wear * A_POINT)


class Alternative:
    """A spell, a power, a throw, or waking a friend. `worth` is for each turn that it takes."""

    def __init__(self, fight: ToadFight, me: Fighter) -> None:
        self.fight = fight
        self.me = me
        self.worth = 0
        self.target = me
        self.spell: Spell | None = None
        self.weapon: Weapon | None = None
        self.choice: Choice | None = None  # A power's. It comes before the rest.
        self.at: Square | None = None
        self.wear = 0  # What it does if it works.

    def weigh(self, target: Fighter) -> None:
        fight, me = self.fight, self.me
        for spell in me.sheet.spells:
            if casting.can_cast(me, spell):
                self.weigh_spell(spell, target, casting.turns_to_cast(fight, spell) + 1)
        for weapon in me.sheet.weapons:
            if weapon.blast is not None and me.owns(weapon):
                aim = Aim(fight, me, weapon, None)
                aim.search(weapon.blast, target)
                score = score_with(fight, me, me, weapon, aim.band)
                if self.offer(faces_that_beat(fight.house, score, 0) * aim.wear, target, aim.wear):
                    self.spell, self.weapon, self.at = None, weapon, aim.at
        self.weigh_waking(target)
        if me.sheet.abilities.powers:
            choice = Choice(fight, me)
            choice.weigh(target)
            if self.offer(worth_in_faces(fight, choice), choice.target, 0):
                self.choice = choice

    def weigh_help(self) -> None:
        """With no enemy in sight."""
        fight, me = self.fight, self.me
        for spell in me.sheet.spells:
            if (
                spell.effect.healing is not None
                and not spell.hostile
                and casting.can_cast(me, spell)
            ):
                self.weigh_spell(spell, me, casting.turns_to_cast(fight, spell) + 1)
        self.weigh_waking(me)
        choice = Choice(fight, me)
        for power in me.sheet.abilities.powers:
            if not power.effect.is_harmful and is_ready(me, power):
                for friend in choice.targets_for(power, me):
                    choice.consider(power, friend, None, me)
        if self.offer(worth_in_faces(fight, choice), choice.target, 0):
            self.choice = choice

    def offer(self, worth: int, target: Fighter, wear: int) -> bool:
        if worth <= self.worth:
            return False
        self.worth, self.target, self.wear = worth, target, wear
        return True

    def weigh_waking(self, enemy: Fighter) -> None:
        fight, allies = self.fight, self.fight.allies(self.me)
        for place in range(min(len(allies), MOST_FRIENDS_WEIGHED)):
            friend = allies[place]
            is_at_hand = friend.has(ASLEEP) and fight.reaches(self.me, friend, 1)
            if is_at_hand and self.offer(2 * threat(fight, friend, enemy), friend, 0):
                self.spell = self.weapon = None

    def weigh_spell(self, spell: Spell, target: Fighter, turns: int) -> None:
        fight, me = self.fight, self.me
        price = toll_price(fight, me, spell)
        if price == UNAFFORDABLE:
            return
        score = casting_score(fight, me, spell, best_focus(me, spell)).total
        if turns > 1:
            turns *= 1 + 2 * exposure(fight, me, turns - 1)
        if is_elaborate(spell):
            self.weigh_elaborate(spell, target, score, price, turns)
        elif spell.hostile:
            self.weigh_hostile(spell, target, score, price, turns)
        else:
            side = fight.sides[me.side]
            for friend in [me, *side.up[:MOST_FRIENDS_WEIGHED], *side.down[:MOST_FRIENDS_WEIGHED]]:
                self.weigh_friendly(spell, friend, score, price, turns)

    def weigh_elaborate(
        self, spell: Spell, foe: Fighter, score: int, price: int, turns: int
    ) -> None:
        fight, me, power = self.fight, self.me, as_power(spell)
        choice = Choice(fight, me)
        if spell.uses != ENDLESS:
            power.uses = casting.castings_left(me, spell)
        for target in choice.targets_for(power, foe):
            if choice.consider(power, target, None, foe) == 0 and choice.is_near(power, target):
                for square in squares_beside(fight, me, power, target):
                    choice.consider(power, target, square, foe)
        defense = self.defense_of(choice.target, spell) if spell.hostile else 0
        faces, wear = faces_that_beat(fight.house, score, defense), choice.worth // A_POINT
        if self.offer((faces * wear - price) // turns, choice.target, wear):
            self.spell, self.at = spell, choice.at

    def defense_of(self, target: Fighter, spell: Spell) -> int:
        defense, weapon = target.sheet.magic_resistance, spell.weapon
        if weapon.damage.mental:
            return defense
        return defense + defense_against(self.fight, self.me, target, weapon)

    def spares(self, target: Fighter, spell: Spell) -> bool:
        fight, me, weapon = self.fight, self.me, spell.weapon
        if spell.uses != ENDLESS and is_too_good_for(
            fight, me, target, weapon, casting.castings_left(me, spell)
        ):
            return True
        if not fight.is_eventful:
            return False
        return (
            might_kill_a_captive(fight, me, weapon, target)
            or why_no_touch(me, target, weapon) != ""
        )

    def weigh_hostile(
        self, spell: Spell, target: Fighter, score: int, price: int, turns: int
    ) -> None:
        fight, me, weapon = self.fight, self.me, spell.weapon
        if weapon.blast is not None:
            aim = Aim(fight, me, weapon, spell)
            aim.search(weapon.blast, target)
            wear, band, at, defense = aim.wear, aim.band, aim.at, 0
        elif self.spares(target, spell):
            return
        else:
            wear, at = harm(weapon, target), target.at
            band = band_after_a_walk(fight, me, target, weapon)
            defense = self.defense_of(target, spell)
            if spell.effect.condition is not None:
                wear += condition_wear(fight, me, target, spell.effect.condition)
        if band != OUT_OF_RANGE:
            score += range_penalty(fight.house, band) + blind_penalty(fight, me, target)
            worth = faces_that_beat(fight.house, score, defense) * wear - price
            if self.offer(worth // turns, target, wear):
                self.spell, self.at = spell, at

    def weigh_friendly(
        self, spell: Spell, friend: Fighter, score: int, price: int, turns: int
    ) -> None:
        fight, me = self.fight, self.me
        wear = 0 if spell.effect.healing is None else healing_wear(spell.effect, friend)
        if (
            wear > 0
            and not friend.up
            and would_be_cut_down(fight, me, friend, mean_of(spell.effect.healing))
        ):
            return
        if spell.effect.condition is not None and friend.up:
            wear += condition_wear(fight, me, friend, spell.effect.condition)
        if wear == 0 or would_help_an_enemy(fight, me, spell, friend):
            return
        band = band_after_a_walk(fight, me, friend, spell.weapon)
        if band != OUT_OF_RANGE:
            faces = faces_that_beat(fight.house, score + range_penalty(fight.house, band), 0)
            if self.offer((faces * wear - price) // turns, friend, wear):
                self.spell, self.at = spell, friend.at

    def concentrates(self, toll: int) -> bool:
        me = self.me
        return me.fort > toll + 2 and is_worth_effort(self.fight, me, False, self.wear)

    def run(self) -> None:
        """It takes up a position first, and may then find that it needs another turn to."""
        fight, me, spell = self.fight, self.me, self.spell
        if self.choice is not None:
            use_choice(fight, me, self.choice, DREAD)
        elif spell is not None:
            if fight.has_places and not self.find_range(spell):
                return
            effort = spell.seconds == 0 and self.concentrates(spell.toll.wear)
            focus = best_focus(me, spell)
            casting.cast(fight, me, self.target, spell, focus=focus, effort=effort, at=self.at)
        elif self.weapon is not None:
            effort = self.weapon.range > 0 and self.concentrates(0)
            attack(fight, me, self.target, self.weapon, effort=effort, at=self.at)
        else:
            shake_awake(fight, me, self.target)

    def find_range(self, spell: Spell) -> bool:
        """Whether it can cast from where that leaves it. An area that is aimed stays as it is."""
        fight, me, weapon = self.fight, self.me, spell.weapon
        if spell.spreads:
            if self.at is None and casting.needs_aim(spell):
                come_within(fight, me, self.target, max(weapon.range, weapon.reach), DREAD)
        elif weapon.blast is None or not spell.hostile:
            find_range(fight, me, self.target, weapon)
        if self.target is me and not spell.spreads:
            self.at = me.at
        blow = casting.spell_aimed(fight, me, self.target, spell, self.at)
        return is_able(fight, me) and not why_not_aim(fight, blow)


def finish_or_abandon_spell(fight: ToadFight, me: Fighter, target: Fighter) -> None:
    """Aim it afresh when it is due. Abandon one that is all but lost, or not worth its toll."""
    spell = casting.spell_under_way(me)
    if me.is_distracted and 4 * distraction_score(fight, me).total < fight.house.check_die:
        casting.abandon(fight, me)
    elif me.turns_to_cast <= 0:
        alternative = Alternative(fight, me)
        alternative.weigh_spell(spell, target, 1)
        blow = casting.aimed_anew(fight, me, alternative.target, alternative.at)
        if alternative.spell is None or why_not_aim(fight, blow):
            if me.cast_on != UNAIMED:  # The one that it started with goes off regardless.
                casting.abandon(fight, me)
        else:
            effort = alternative.concentrates(spell.toll.wear)
            casting.release(fight, me, alternative.target, effort=effort, at=alternative.at)
