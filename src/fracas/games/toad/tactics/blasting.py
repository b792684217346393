"""Where `smart` aims a blast: at as many enemies as it can, and never to a friend's harm."""

from typing import Final

from fracas.core.combat.conditions import HIDDEN
from fracas.core.map.grid import STEPS, Square, direction_of
from fracas.games.toad.rules.aim import band_to
from fracas.games.toad.rules.blasts import RINGS, caught_with_no_grid, ring_of
from fracas.games.toad.rules.defense import usual_defense
from fracas.games.toad.state.blow import OUT_OF_RANGE
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Blast, Spell, Weapon
from fracas.games.toad.tactics.estimates import condition_wear, harm, might_kill_a_captive, wear_of

MOST_TARGETS: Final = 2


class Aim:
    """The best square found for one blast, and the wear that it would do."""

    def __init__(self, fight: ToadFight, me: Fighter, weapon: Weapon, spell: Spell | None) -> None:
        self.fight = fight
        self.me = me
        self.weapon = weapon
        self.is_magic = spell is not None
        self.condition = None if spell is None else spell.effect.condition
        self.wear = 0
        self.band = 0
        self.at = me.at

    def search(self, blast: Blast, target: Fighter) -> None:
        """On the target and those nearest it, and then farther off, where friends are fewer."""
        fight = self.fight
        if fight.board is None:
            self.at, self.band = target.at, band_to(fight, self.me, target.at, self.weapon)
            caught = caught_with_no_grid(fight, self.me, target, blast)
            if self.band != OUT_OF_RANGE and not any(self.must_spare(each) for each in caught):
                self.wear = sum([self.wear_on(each, blast.strength) for each in caught])
            return
        for mark in fight.nearest_seen(self.me, MOST_TARGETS, target.at):
            across, down = STEPS[direction_of(self.me.at, mark.at)]
            for beyond in range(3):
                steps = beyond * blast.radius
                square = mark.at[0] + across * steps, mark.at[1] + down * steps
                if fight.board.grid.is_floor(square) and self.consider(blast, square):
                    break

    def consider(self, blast: Blast, square: Square) -> bool:
        """Whether that square is in range and clear of friends."""
        fight, wear = self.fight, 0
        band = band_to(fight, self.me, square, self.weapon)
        if band == OUT_OF_RANGE:
            return False
        for other in fight.within(square, blast.radius * fight.house.quarter_blast):
            if other.side == self.me.side or self.must_spare(other):
                if self.wear_at(blast, square, other) > 0:
                    return False
            elif not other.has(HIDDEN):
                wear += self.wear_at(blast, square, other)
        for friend in fight.sides[self.me.side].down:
            if self.wear_at(blast, square, friend) > 0:
                return False
        if wear > self.wear:
            self.wear, self.band, self.at = wear, band, square
        return True

    def must_spare(self, victim: Fighter) -> bool:
        return self.is_magic and might_kill_a_captive(self.fight, self.me, self.weapon, victim)

    def wear_at(self, blast: Blast, square: Square, victim: Fighter) -> int:
        ring = ring_of(self.fight, blast, square, victim)
        return 0 if ring == RINGS else self.wear_on(victim, blast.strength >> ring)

    def wear_on(self, victim: Fighter, strength: int) -> int:
        damage = self.weapon.damage
        defense = 0 if self.is_magic and damage.mental else usual_defense(victim, self.me)
        if self.is_magic and victim is not self.me:
            defense += victim.sheet.magic_resistance
        if strength <= defense:
            return 0
        if damage.wear > 0 and self.condition is None and wear_of(self.weapon, victim) == 0:
            return 0
        if damage.wear > 0 or victim.side == self.me.side:
            return max(1, min(harm(self.weapon, victim), victim.health))
        condition = self.condition
        return 0 if condition is None else condition_wear(self.fight, self.me, victim, condition)
