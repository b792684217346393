"""The four defenses, flanking, and which defense an attack meets."""

from typing import Final

from fracas.core.combat.combatant import NO_ONE
from fracas.core.combat.conditions import HIDDEN, TURN
from fracas.core.combat.tactics import facing
from fracas.core.dice.figure import Figure
from fracas.core.map.grid import STEPS, Square, closest, distance, nearest_in
from fracas.core.map.occupancy import EMPTY
from fracas.games.toad.rules.actions import multiple_actions_left, take_multiple_action
from fracas.games.toad.rules.aim import why_barred
from fracas.games.toad.rules.log import tell
from fracas.games.toad.state.blow import FLANKED, SNEAK, Blow
from fracas.games.toad.state.conditions import DEFENSE, LOWERS_DEFENSE_TO, SHOCKED, STOPS_PARRIES
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import GRAB, PRONE, SURPRISE, TOTAL, Weapon

LONGEST_REACH: Final = 5


def defense_score(fighter: Fighter, name: str) -> int:
    sheet = fighter.sheet
    if name == TOTAL:
        return sheet.total_defense - fighter.armor_damage
    if name == SURPRISE:
        return sheet.surprise_defense - fighter.armor_damage
    return sheet.grab_defense if name == GRAB else sheet.prone_defense - fighter.armor_damage


class LowestDefense:
    """The lowest of the defenses that apply, and why it does."""

    def __init__(self, fighter: Fighter, name: str) -> None:
        self.fighter = fighter
        self.name = name
        self.reason = ""
        self.score = defense_score(fighter, name)

    def lower(self, name: str, reason: str, less: int = 0) -> None:
        score = defense_score(self.fighter, name) - less
        if score < self.score:
            self.name, self.reason, self.score = name, reason, score

    def lower_for_conditions(self, attacker: Fighter) -> None:
        fighter = self.fighter
        if not fighter.up:
            self.lower(PRONE, "unconscious")
        if fighter.partner != NO_ONE and fighter.partner != attacker.index:
            self.lower(PRONE, "wrestling")
        for condition in fighter.conditions:
            if condition.name in LOWERS_DEFENSE_TO:
                self.lower(LOWERS_DEFENSE_TO[condition.name], condition.name)
            elif condition.name == SHOCKED:
                self.lower(TOTAL, "in shock, with no dodge", less=fighter.sheet.dodge)


def usual_defense(target: Fighter, attacker: Fighter) -> int:
    """From the front, and with no parry."""
    if target.up and not target.conditions:
        return defense_score(target, TOTAL)
    lowest = LowestDefense(target, TOTAL)
    lowest.lower_for_conditions(attacker)
    bonus = Figure(False)
    target.add_conditions(bonus, DEFENSE)
    return lowest.score + bonus.total


def how_unseen(fight: ToadFight, blow: Blow) -> str:
    attacker, target = blow.attacker, blow.target
    if fight.anyone_hidden and attacker.has(HIDDEN):
        return SNEAK
    if fight.board is None:
        return FLANKED if blow.is_melee and comes_too_late(fight, attacker, target) else ""
    return FLANKED if is_behind(fight, attacker, target) else ""


def state_defense(fight: ToadFight, blow: Blow) -> None:
    """Once it is stated, with any parry, nothing changes it."""
    target = blow.target
    blow.defense = fight.log.defense()
    if blow.area is None and not blow.unseen:
        blow.unseen = how_unseen(fight, blow)
    if blow.spell is None or not blow.weapon.damage.mental:
        meet_with_a_defense(fight, blow)
    if blow.spell is not None and blow.attacker is not target:
        blow.defense.add("Magic Resistance", target.sheet.magic_resistance)


def meet_with_a_defense(fight: ToadFight, blow: Blow) -> None:
    target, reason = blow.target, ""
    name = blow.against or (GRAB if blow.is_hold else TOTAL)
    score = defense_score(target, name)
    if not blow.against and (blow.unseen or target.conditions or not target.up):
        lowest = LowestDefense(target, name)
        lowest.lower_for_conditions(blow.attacker)
        if blow.unseen:
            lowest.lower(PRONE if blow.unseen == SNEAK else SURPRISE, blow.unseen)
        name, reason, score = lowest.name, lowest.reason, lowest.score
    blow.against, blow.reason = name, reason
    blow.defense.add("", score)
    if target.conditions:
        target.add_conditions(blow.defense, DEFENSE)
    if fight.board is not None and blow.weapon.range > 0 and blow.area is None:
        blow.defense.add("cover", cover_against(fight, blow.attacker, target))


def cover_against(fight: ToadFight, shooter: Fighter, target: Fighter) -> int:
    if fight.board is None or not fight.board.grid.is_rough or target.is_flying:
        return 0
    here, there = closest(shooter.at, shooter.size, target.at, target.size)
    return fight.house.cover_defense if fight.board.grid.has_cover(here, there) else 0


def parrying_weapon(fighter: Fighter) -> Weapon | None:
    """The one with the best Par, of those that are ready."""
    best: Weapon | None = None
    for weapon in fighter.sheet.weapons:
        is_better = weapon.par > (0 if best is None else best.par)
        if is_better and fighter.has_ready(weapon) and fighter.owns(weapon):
            best = weapon
    return best


def can_parry(fight: ToadFight, blow: Blow) -> bool:
    """A parry meets one melee attack that the defender sees coming."""
    target = blow.target
    if not blow.is_melee or blow.unseen or not target.up:
        return False
    for condition in target.conditions:
        if condition.name in STOPS_PARRIES or condition.affects == TURN:
            return False
    return multiple_actions_left(fight, target) > 0 and parrying_weapon(target) is not None


def parry(fight: ToadFight, blow: Blow) -> None:
    weapon = parrying_weapon(blow.target)
    if weapon is not None:
        take_multiple_action(blow.target, fight.house.parry_penalty)
        blow.defense.add("parry", weapon.par)
        tell(fight, blow.target, "parries", weapon.name)


def take_place(fight: ToadFight, attacker: Fighter, target: Fighter) -> None:
    """With no grid, the first to strike someone in melee in a round are in front of them."""
    if target.struck_in != fight.round:
        target.struck_in = fight.round
        if len(target.faced) != 1 or target.faced[0] != attacker.index:  # A new tuple is slow.
            target.faced = (attacker.index,)
    elif len(target.faced) < fight.house.attackers_faced and attacker.index not in target.faced:
        target.faced = (*target.faced, attacker.index)


def comes_too_late(fight: ToadFight, attacker: Fighter, target: Fighter) -> bool:
    """Whether this round's places in front of the target are taken by others."""
    is_full = target.struck_in == fight.round and len(target.faced) >= fight.house.attackers_faced
    return is_full and attacker.index not in target.faced


def threatens(fight: ToadFight, fighter: Fighter, other: Fighter) -> bool:
    """Whether it can act, and has the other in melee range."""
    if fighter.side == other.side or not fighter.can_act():
        return False
    for weapon in fighter.sheet.weapons:
        if weapon.range == 0 and fighter.owns(weapon):
            is_near = fight.reaches(fighter, other, weapon.reach)
            if is_near and not why_barred(fight, fighter, other, weapon):
                return True
    return False


def opposite(fight: ToadFight, square: Square, target: Fighter) -> Fighter | None:
    """An enemy that threatens the target from exactly the other side."""
    near = far = target.at
    if target.size > 1:
        near, (x, y) = nearest_in(target.at, target.size, square), target.at
        far = 2 * x + target.size - 1 - near[0], 2 * y + target.size - 1 - near[1]
    gap = distance(square, near)
    if fight.board is None or not 0 < gap <= LONGEST_REACH:
        return None
    across, down = near[0] - square[0], near[1] - square[1]
    for steps in range(1, LONGEST_REACH + 1):
        if across * steps % gap == 0 and down * steps % gap == 0:
            beyond = far[0] + across * steps // gap, far[1] + down * steps // gap
            who = fight.board.occupant(beyond)
            if who != EMPTY and threatens(fight, fight.combatants[who], target):
                return fight.combatants[who]
    return None


def is_behind(fight: ToadFight, attacker: Fighter, target: Fighter) -> bool:
    """Whether the target is flanked, and has its back to this one of the two."""
    here, there = attacker.at, target.at
    if attacker.size > 1 or target.size > 1:
        here, there = closest(here, attacker.size, there, target.size)
    other = opposite(fight, here, target)
    if other is None or not threatens(fight, attacker, target):
        return False
    across, down = STEPS[facing(fight, target)]
    toward = across * (here[0] - there[0]) + down * (here[1] - there[1])
    return toward < 0 or (toward == 0 and other.index < attacker.index)
