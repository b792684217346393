"""The best thing that `smart` could do with its action, other than attack."""

from dataclasses import replace
from typing import Final

from fracas.core.abilities.actions import struggle
from fracas.core.abilities.choice import damage_to, mean_of, worth_of
from fracas.core.abilities.resistance import USUAL, halves_taken
from fracas.core.combat.conditions import HELD, TURN
from fracas.core.combat.objectives import rounds_to_hold
from fracas.core.combat.tactics import MOST_WEIGHED
from fracas.games.pow.rules.aid import aid
from fracas.games.pow.rules.defend import defend
from fracas.games.pow.rules.effects import range_to_save
from fracas.games.pow.rules.ploys import is_by, one_held, targets_of, try_ploy, uses_left
from fracas.games.pow.state.conditions import DAMAGE, STALLED
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import Ploy
from fracas.games.pow.tactics.estimates import SURE, attack_worth, incoming_damage, is_losing

ROUNDS_THAT_COUNT: Final = 3
WORTH_OF_ESCAPE: Final = 1 << 40


class BestAlternative:
    """Aid, Defend, a ploy or a struggle, if any is worth more than `worth` is to begin with."""

    def __init__(self, fight: PowFight, me: Fighter, enemy: Fighter, worth: int) -> None:
        self.fight = fight
        self.me = me
        self.enemy = enemy  # The one that it would attack.
        self.worth = worth
        self.patient: Fighter | None = None
        self.ward: Fighter | None = None
        self.ploy: Ploy | None = None
        self.struggles = False

    def offer(self, worth: int) -> bool:
        """True if that beats the best so far, which is then forgotten."""
        if worth <= self.worth:
            return False
        self.worth = worth
        self.patient = self.ward = self.ploy = None
        self.struggles = False
        return True

    def take(self) -> bool:
        """False if there is nothing better than the attack."""
        if self.patient is not None:
            aid(self.fight, self.me, self.patient)
        elif self.ward is not None:
            defend(self.fight, self.me, self.ward)
        elif self.ploy is not None:
            try_ploy(self.fight, self.me, self.ploy)
        elif self.struggles:
            struggle(self.fight, self.me)
        return self.me.has_acted

    def weigh_aid(self) -> None:
        """Round after round, while a friend fights or the weakest could fall at once."""
        me, side = self.me, self.fight.sides[self.me.side]
        amount = me.sheet.knowledge + me.luck
        for place in range(min(len(side.down), MOST_WEIGHED) if amount > 0 else 0):
            friend = side.down[place]
            if self.offer(
                SURE * min(amount, friend.sheet.hp) + attack_worth(me, friend, self.enemy)
            ):
                self.patient = friend
        weakest, last_round = side.weakest() or me, self.fight.round - 1
        is_covered = any(each is not me and each.aided_in < last_round for each in side.up)
        if not is_covered and incoming_damage(self.fight, me, weakest) < SURE * weakest.health:
            return
        # Aid draws the GM's creatures off the one who is hurt. It doesn't draw players.
        eighths = 9 if me.entrant.player or not self.enemy.entrant.player else 5
        is_few = len(side.up) <= MOST_WEIGHED
        for patient in side.up if is_few else [weakest, me]:
            missing = patient.sheet.hp - patient.health
            gain = min(missing, me.sheet.vitality if patient is me else amount)
            if self.offer(eighths * SURE * gain // 8):
                self.patient = patient

    def weigh_ploys(self) -> None:
        fight, me = self.fight, self.me
        for ploy in fight.ploys:
            if is_by(ploy.by, me.entrant) and uses_left(fight, ploy) > 0:
                targets = targets_of(fight, ploy, me)
                if not ploy.escape:
                    self.offer_ploy(ploy, self.worth_of_ploy(ploy, targets))
                elif self.is_time_to_go(ploy, targets):
                    if one_held(fight, me) is None:
                        self.offer_ploy(ploy, WORTH_OF_ESCAPE)
                    elif me.has(HELD) and self.offer(WORTH_OF_ESCAPE):
                        self.struggles = True

    def offer_ploy(self, ploy: Ploy, worth: int) -> None:
        if self.offer(worth * ploy.success_range.size() // SURE):
            self.ploy = ploy

    def is_time_to_go(self, ploy: Ploy, targets: list[Fighter]) -> bool:
        """Only when losing, with no win in sight, and when it works on every enemy who is up."""
        fight, me = self.fight, self.me
        if 0 < rounds_to_hold(fight, me) <= ROUNDS_THAT_COUNT:
            return False
        covered = len([each for each in targets if each.up and each.side != me.side])
        return (not ploy.on or covered == len(fight.enemies(me))) and is_losing(fight, me)

    def rounds_gained(self, rounds: int) -> int:
        """With no friend to use the time, the first only repays the turn that the ploy took."""
        return max(0, min(rounds - int(len(self.fight.allies(self.me)) == 1), ROUNDS_THAT_COUNT))

    def worth_of_ploy(self, ploy: Ploy, targets: list[Fighter]) -> int:
        fight, me, effect = self.fight, self.me, ploy.effect
        worth = 0
        for target in targets:
            if effect.damage is not None and fight.wants_alive(me, target):
                most = effect.damage.bounds()[1] * int(halves_taken(target, effect.tags)) // USUAL
                if most >= target.health:
                    return 0
            worth += self.worth_on(ploy, target)
        if targets and (effect.cures or effect.holds or effect.attack or effect.summons):
            rest = replace(effect, damage=None, healing=None, condition=None)
            worth += worth_of(fight, me, rest, targets, self.enemy)
        return worth

    def worth_on(self, ploy: Ploy, target: Fighter) -> int:
        """The harm done to an enemy, or the good done to a friend."""
        me, is_friend = self.me, target.side == self.me.side
        its_turn = attack_worth(me, target, self.enemy if is_friend else me)
        harm = damage = damage_to(self.fight, target, ploy.effect)
        if not target.lost_turn() and not target.is_immune_to(STALLED):
            harm += its_turn * self.rounds_gained(ploy.lose_turns)
        harm -= min(mean_of(ploy.effect.healing), SURE * (target.sheet.hp - target.health))
        condition = ploy.effect.condition
        if condition is not None and not (
            target.has(condition.name) or target.is_immune_to(condition.name)
        ):
            rounds = self.rounds_gained(condition.rounds)
            harm += rounds * its_turn if condition.affects == TURN else 0
            harm -= rounds * condition.amount * SURE // 2 if condition.affects == DAMAGE else 0
        wider = 2 * ploy.widen_by + (0 if ploy.widen_to is None else ploy.widen_to.size() // 2)
        if wider > 0 and ploy.name not in self.fight.ploys_used:  # It may be as wide as it gets.
            harm += min(wider, SURE // 2) * target.health
        if ploy.effect.save:
            saves = range_to_save(ploy.effect.save).size()
            harm = (
                harm * (SURE - saves) + (damage // 2 if ploy.effect.half else 0) * saves
            ) // SURE
        return -harm if is_friend else harm
