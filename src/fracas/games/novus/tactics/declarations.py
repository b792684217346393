"""What `smart` declares. It declares only what it would have done on its turn anyway."""

from fracas.core.combat.combatant import NO_ONE
from fracas.core.combat.objectives import rounds_to_hold
from fracas.core.combat.orders import wants_to_flee
from fracas.core.combat.tactics import nearest_enemy
from fracas.games.novus.rules.action_points import DODGE_COST
from fracas.games.novus.rules.attack import aimed, why_not_attack
from fracas.games.novus.rules.declaring import DECLARATIONS, DODGE, Declaration
from fracas.games.novus.rules.weapons import in_range, is_loaded
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon
from fracas.games.novus.tactics.spell_or_aid import SpellOrAid
from fracas.games.novus.tactics.ways_to_strike import best_move, worth_of_off_hand


def could_gain(fight: NovusFight, me: Fighter, weapon: Weapon) -> bool:
    """A quick look, which most fail."""
    if leaves_a_dodge(me, weapon) or weapon.moves:
        return not me.exposure() and not me.lost_turn() and fight.has_enemies(me)
    return False


def leaves_a_dodge(me: Fighter, weapon: Weapon) -> bool:
    """A reload that can't be made in what the shot leaves waits for a round of its own."""
    left = me.points - weapon.cost
    if weapon.reload <= left:
        left -= weapon.reload
    return left >= DODGE_COST and is_loaded(me, weapon)


def likely_foe(fight: NovusFight, me: Fighter) -> Fighter:
    if me.last_attacked != NO_ONE:
        last = fight.combatants[me.last_attacked]
        if last.up and last.side != me.side:
            return last
    return nearest_enemy(fight, me)


def for_a_goal(fight: NovusFight, me: Fighter) -> Declaration | None:
    """One who has only to outlast this round."""
    is_last_round = rounds_to_hold(fight, me) == 1 and not me.lost_turn()
    return DODGE if is_last_round else None


def with_the_attack(
    fight: NovusFight, me: Fighter, foe: Fighter, weapon: Weapon
) -> Declaration | None:
    if not in_range(fight, me, foe, weapon):
        return None
    if weapon.moves:
        is_allowed = not why_not_attack(fight, aimed(fight, me, foe, weapon))
        move = best_move(fight, me, foe, weapon, is_allowed)
        if move is not None:
            return DECLARATIONS[move.name] if move.figures(fight).defense > 0 else None
    if leaves_a_dodge(me, weapon):
        dodge = fight.house.dodge_defense
        uses_both = me.has_off_hand() and worth_of_off_hand(fight, me, foe, dodge) > 0
        return None if uses_both else DODGE
    return None


def has_other_plans(fight: NovusFight, me: Fighter, foe: Fighter) -> bool:
    abilities = me.sheet.abilities
    if abilities.routine or abilities.powers or wants_to_flee(fight, me):
        return True
    instead = SpellOrAid(fight, me)
    instead.weigh(foe)
    return instead.worth > 0
