"""Which power to use, and on whom. A worth is in health, times `A_POINT`."""

from typing import Final, Generic

from fracas.core.abilities.actions import (
    caught_by,
    is_aimed,
    is_ready,
    is_seen,
    range_of,
    use_power,
    uses_left,
    why_not_use,
)
from fracas.core.abilities.effects import A_POINT, SURE, effects_of
from fracas.core.abilities.resistance import USUAL, halves_taken, stops_regeneration
from fracas.core.combat.abilities import ALL_FIGHT, RADIUS, Effect, Power
from fracas.core.combat.combatant import Combatant
from fracas.core.combat.conditions import HELD, TURN
from fracas.core.combat.encounter import HOLD
from fracas.core.combat.fight import C, Fight
from fracas.core.combat.objectives import is_wanted
from fracas.core.combat.tactics import MOST_WEIGHED, shortlist
from fracas.core.dice.mean import POINT
from fracas.core.dice.rolls import DiceExpression
from fracas.core.map.grid import STEPS, Square, direction_of, neighbor

ROUNDS_THAT_COUNT: Final = 3
WANTED: Final = 4  # How many times more it is worth to harm one on whom a goal turns.
BLOWS_TO_BEAR: Final = 6  # Average ones, misses and all. One that lands on the prone is far worse.
WITHIN_A_MOVE: Final = 6  # Squares.
MOST_AIMS: Final = 3  # Enemies at whom an area is tried.


def mean_of(dice: DiceExpression | None) -> int:
    return 0 if dice is None else dice.mean * A_POINT // POINT


def worth_of_searing(victim: Combatant, tags: list[str]) -> int:
    """Of the regaining that damage with those tags would stop."""
    regeneration = victim.entrant.abilities.regeneration
    if regeneration is None or victim.is_seared or not stops_regeneration(victim, tags):
        return 0
    return mean_of(regeneration.effect.healing)


def damage_to(fight: Fight[C], victim: C, effect: Effect) -> int:
    """If it fails any save."""
    damage = mean_of(effect.damage) * halves_taken(victim, effect.tags) // USUAL
    damage -= A_POINT * effects_of(fight).armor_against(fight, victim, effect)
    return max(0, min(damage, A_POINT * victim.health))


def worth_of_condition(fight: Fight[C], me: C, effect: Effect, bearer: C, foe: C) -> int:
    """To its bearer, for good or ill. `foe` is someone whom the bearer might attack."""
    condition = effect.condition
    if condition is None or not bearer.up or bearer.has(condition.name):
        return 0
    if bearer.is_immune_to(condition.name):
        return 0
    rounds = ROUNDS_THAT_COUNT if condition.rounds == ALL_FIGHT else condition.rounds
    rounds = min(rounds, ROUNDS_THAT_COUNT)
    if condition.amount != 0:
        return rounds * abs(condition.amount) * A_POINT // 2
    its_turn = effects_of(fight).turn_worth(fight, me, bearer, foe)
    return rounds * its_turn if condition.affects == TURN else its_turn


def harm_to(fight: Fight[C], me: C, effect: Effect, victim: C, only_damage: bool) -> int:
    effects, damage = effects_of(fight), damage_to(fight, victim, effect)
    harm = damage
    if effect.attack:
        harm += effects.attack_worth(fight, me, victim, effect.attack)
    if not only_damage and victim.up:
        if damage >= A_POINT * victim.health:
            harm += effects.turn_worth(fight, me, victim, me)
        else:
            harm += worth_of_condition(fight, me, effect, victim, me)
            harm += worth_of_searing(victim, effect.tags) if damage > 0 else 0
            if effect.holds and not victim.has(HELD) and not victim.is_immune_to(HELD):
                harm += effects.worth_of_hold(fight, me, victim)
        if effect.drains:
            harm += min(mean_of(effect.healing), A_POINT * (me.entrant.full_health - me.health))
    if not effect.save:
        return harm
    saves = effects.chance_to_save(fight, victim, effect.save, effect.save_tn)
    return (harm * (SURE - saves) + (damage // 2 if effect.half else 0) * saves) // SURE


def would_be_cut_down(fight: Fight[C], me: C, fallen: C, healing: int) -> bool:
    """Whether healing would only stand a player character up for a blow that might kill it."""
    effects = effects_of(fight)
    if fallen.entrant.player and effects.can_kill_characters():
        for enemy in fight.nearest_enemies(me, MOST_AIMS, fallen.at):
            blow = effects.turn_worth(fight, me, enemy, fallen)
            is_frail = healing + A_POINT * fallen.health < BLOWS_TO_BEAR * blow
            if is_frail and fight.reaches(enemy, fallen, WITHIN_A_MOVE):
                return True
    return False


def help_to(fight: Fight[C], me: C, effect: Effect, friend: C, foe: C) -> int:
    """Healing waits until half the health is gone, and counts most when it raises the fallen."""
    worth, full = worth_of_condition(fight, me, effect, friend, foe), friend.entrant.full_health
    if effect.healing is not None and 2 * friend.health <= full:
        healing = min(mean_of(effect.healing), A_POINT * (full - friend.health))
        if not friend.up and would_be_cut_down(fight, me, friend, healing):
            return worth
        worth += 3 * healing // 2
        if not friend.up and healing + A_POINT * friend.health > 0:
            worth += 2 * effects_of(fight).turn_worth(fight, me, friend, foe)
    for name in effect.cures:
        if friend.has(name):
            worth += 2 * effects_of(fight).turn_worth(fight, me, friend, foe)
    return worth


def worth_of(fight: Fight[C], me: C, effect: Effect, targets: list[C], foe: C) -> int:
    """As `smart` sees it. What would harm a friend, or someone wanted alive, is worth nothing."""
    worth = 0
    for one in targets:
        if not effect.is_harmful:
            good = help_to(fight, me, effect, one, foe if one.side == me.side else me)
            worth += good if one.side == me.side else -good
        elif one.side == me.side:
            is_immune = effect.damage is not None and halves_taken(one, effect.tags) == 0
            if not is_immune or effect.condition is not None or effect.holds:
                return 0
        elif fight.wants_alive(me, one) and effect.damage is not None:
            if effect.damage.bounds()[1] * halves_taken(one, effect.tags) >= USUAL * one.health:
                return 0
            worth += harm_to(fight, me, effect, one, only_damage=False)
        elif is_seen(fight, one):
            harm = harm_to(fight, me, effect, one, only_damage=False)
            worth += WANTED * harm if is_wanted(fight, me, one) else harm
    model = fight.encounter.called(effect.summons) if effect.summons else None
    if model is not None and me.played_by == me.index:
        worth += effect.count * model.full_health * A_POINT
    return worth


def wastes_last_use(fight: Fight[C], me: C, targets: list[C], left: int, mean: int) -> bool:
    """Whether a last charge of that `mean` damage is mostly overkill, or a far worse foe is up."""
    if left != 1 or mean == 0:
        return False
    health = sum([max(0, each.health) for each in targets if each.side != me.side])
    if 2 * A_POINT * health < mean and 2 * me.health > me.entrant.full_health:
        return True
    return any(each.health > 2 * health and is_seen(fight, each) for each in fight.enemies(me))


class PowerChoice(Generic[C]):
    """The best use of a power found so far. A game's tactics weigh it against an attack."""

    def __init__(self, fight: Fight[C], me: C) -> None:
        self.fight = fight
        self.me = me
        self.worth = 0
        self.power: Power | None = None
        self.target = me
        self.at: Square | None = None

    def reach(self) -> int:
        """The squares that it has to come within, of the target."""
        return 0 if self.power is None else range_of(self.fight, self.power)

    def is_in_range(self) -> bool:
        return self.at is not None or self.is_near(self.power, self.target)

    def is_near(self, power: Power | None, target: C) -> bool:
        if power is None or not is_aimed(power):
            return True
        return self.fight.reaches(self.me, target, range_of(self.fight, power))

    def use(self) -> bool:
        """False if there is none, or the rules are against it from here."""
        fight, power = self.fight, self.power
        if power is None or why_not_use(fight, self.me, power, self.target, self.at):
            return False
        use_power(fight, self.me, power, self.target, self.at)
        return True

    def offer(self, worth: int, power: Power, target: C, at: Square | None = None) -> None:
        if at is None and not self.is_near(power, target):
            worth = 0 if self.me.stance == HOLD else worth // 2
        if worth > self.worth:
            self.worth, self.power, self.target, self.at = worth, power, target, at

    def take_first(self, foe: C) -> None:
        """As `plain` does: the first that is ready and would fall on anyone, and never an item."""
        me = self.me
        for power in me.entrant.abilities.powers:
            if not power.is_item and is_ready(me, power):
                target = foe if power.effect.is_harmful else me
                if is_aimed(power) or caught_by(self.fight, me, power, target):
                    self.worth, self.power, self.target = 1, power, target
                    return

    def weigh_damage(self, foe: C) -> None:
        """As `brute` does, with no thought for friends."""
        fight, me = self.fight, self.me
        for power in me.entrant.abilities.powers:
            if not power.is_item and power.effect.is_harmful and is_ready(me, power):
                hit = [e for e in self.would_catch(power, foe) if e.side != me.side]
                self.offer(
                    sum([harm_to(fight, me, power.effect, e, True) for e in hit]), power, foe
                )

    def weigh(self, foe: C) -> None:
        """As `smart` does. `foe` is the enemy that it would otherwise attack."""
        me = self.me
        for power in me.entrant.abilities.powers:
            if is_ready(me, power):
                self.weigh_power(power, foe)

    def weigh_power(self, power: Power, foe: C) -> None:
        for target in self.targets_for(power, foe):
            if self.consider(power, target, None, foe) == 0 and self.is_near(power, target):
                for square in squares_beside(self.fight, self.me, power, target):
                    self.consider(power, target, square, foe)

    def targets_for(self, power: Power, foe: C) -> list[C]:
        fight, me = self.fight, self.me
        if not is_aimed(power):
            return [foe if power.effect.is_harmful else me]
        if not power.effect.is_harmful:
            side = fight.sides[me.side]
            return [me, *side.up[:MOST_WEIGHED], *side.down[:MOST_WEIGHED]]
        if not me.picks_freely() or (power.effect.catches > 0 and not fight.has_places):
            return [foe]
        others = [each for each in shortlist(fight, me) if each is not foe and is_seen(fight, each)]
        return [foe, *(others[: MOST_AIMS - 1] if power.effect.shape else others)]

    def would_catch(self, power: Power, target: C, at: Square | None = None) -> list[C]:
        if at is None and not self.is_near(power, target):
            return [target]
        return caught_by(self.fight, self.me, power, target, at)

    def consider(self, power: Power, target: C, at: Square | None, foe: C) -> int:
        fight, me, effect = self.fight, self.me, power.effect
        caught = self.would_catch(power, target, at)
        left = uses_left(me, effect.name, power.uses, power.used)
        if wastes_last_use(fight, me, caught, left, mean_of(effect.damage)):
            return 0
        worth = worth_of(fight, me, effect, caught, foe)
        self.offer(worth, power, target, at)
        return worth


def squares_beside(fight: Fight[C], me: C, power: Power, target: C) -> list[Square]:
    """Where else to aim an area at the target, for when the plain aim would catch a friend."""
    board, effect = fight.board, power.effect
    if board is None or not effect.shape or not is_aimed(power) or target is me:
        return []
    ahead = direction_of(me.at, target.at)
    if effect.shape != RADIUS:
        squares = [neighbor(target.at, (ahead + turn) % 8) for turn in (2, 6)]
    else:
        size, (x, y) = fight.squares(effect.size), target.at
        ways = [STEPS[(ahead + turn) % 8] for turn in (0, 1, 7)]
        squares = [(x + across * size, y + down * size) for across, down in ways]
    reach = range_of(fight, power)
    return [
        e for e in squares if board.grid.is_floor(e) and board.reaches(me.at, e, reach, me.size)
    ]
