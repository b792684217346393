"""Every combat move that is an attack. A block and a dodge are in `defense.py`."""

from typing import Final, TypeVar

from mypy_extensions import i64

from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import DiceExpression
from fracas.core.map.grid import NO_DIRECTION, direction_of, line
from fracas.games.novus.events import WeaponFlew
from fracas.games.novus.rules.aim import is_behind
from fracas.games.novus.rules.rolls import SAVE_TN, save
from fracas.games.novus.rules.weapons import can_be_disarmed, disarm
from fracas.games.novus.state import conditions
from fracas.games.novus.state.blow import Blow, Move
from fracas.games.novus.state.conditions import DEFENSE, NovusCondition
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import BASH, SLASH, Weapon

M = TypeVar("M", bound=Move)

D10: Final = DiceExpression("1d10", [(1, 10)], 0)
ROUNDS_A_MINUTE: Final = 12
SECOND_ARROW_COST: Final = 1  # Two are loaded for 4, and one for 3.
RANGE_A_SPREAD: Final = 4  # Targets may be 5 ft apart for each 20 ft of range.
RANGED_DISARM_TN: Final = 20


class Disarm(Move):
    def why_not(self, fight: NovusFight, blow: Blow) -> str:
        if can_be_disarmed(blow.target):
            return ""
        return f"{blow.target.name} holds nothing that could be knocked away."

    def tn(self, fight: NovusFight, blow: Blow) -> i64:
        if self.is_shot:
            return RANGED_DISARM_TN - abs(blow.range_penalty)
        return fight.house.disarm_tn + blow.margin // fight.house.disarm_step

    def follow(self, fight: NovusFight, blow: Blow) -> None:
        foe, weapon = blow.target, blow.target.in_hand
        if (
            weapon is None
            or not can_be_disarmed(foe)
            or save(fight, foe, "str", self.tn(fight, blow))
        ):
            return
        disarm(fight, foe)
        if not self.is_shot and fight.has_places:
            send_flying(fight, blow, weapon)


def send_flying(fight: NovusFight, blow: Blow, weapon: Weapon) -> None:
    """Away from the attacker, as far as there is floor."""
    foe, board = blow.target, fight.board
    feet = fight.source.roll(D10, blow.attacker.index, "feet that it flies").total
    way = direction_of(blow.attacker.at, foe.at)
    for square in [] if way == NO_DIRECTION else line(foe.at, way, feet // fight.house.square_feet):
        if board is not None and not (board.is_open(square) and board.in_sight(foe.at, square)):
            break
        foe.carried[weapon.slot].lies_at = square
    if fight.log.kept:
        fight.log.add(WeaponFlew(foe.name, foe.carried[weapon.slot].lies_at))


class AllOutAttack(Move):
    def why_not_with(self, me: Fighter, weapon: Weapon) -> str:
        return NOT_DEFENSIVELY if me.is_parrying else ""

    def why_not(self, fight: NovusFight, blow: Blow) -> str:
        return NOT_DEFENSIVELY if blow.defensive else ""

    def add_base_damage(self, fight: NovusFight, damage: Figure) -> None:
        damage.add(self.name, fight.house.all_out_damage)


NOT_DEFENSIVELY: Final = "An All Out Attack can't go with fighting defensively."


class Cut(Move):
    def why_not_with(self, me: Fighter, weapon: Weapon) -> str:
        return "" if SLASH in weapon.types else f"A Cut takes an edge, and {weapon.name} has none."


class Brace(Move):
    def bonus(self, fight: NovusFight, blow: Blow) -> i64:
        return max(0, min(self.figures(fight).attack, -blow.range_penalty))


class DoubleShot(Move):
    def why_not_with(self, me: Fighter, weapon: Weapon) -> str:
        return "" if weapon.bow else f"A Double Shot takes a bow, and not {weapon.name}."

    def why_not(self, fight: NovusFight, blow: Blow) -> str:
        me, first, second = blow.attacker, blow.target, blow.second
        if second is None or not fight.has_places:
            return ""
        nearer = min(fight.feet_between(me, first), fight.feet_between(me, second))
        if fight.feet_between(first, second) * RANGE_A_SPREAD > nearer:
            return "The targets of a Double Shot can be only 5 ft apart for each 20 ft of range."
        return ""

    def cost(self, fight: NovusFight, me: Fighter, weapon: Weapon) -> i64:
        return self.figures(fight).cost + SECOND_ARROW_COST


class MovingShot(Move):
    """It shares the round's points with the moves that have gone before it."""

    def why_not_with(self, me: Fighter, weapon: Weapon) -> str:
        if me.moves_made > me.whole:
            return f"{me.name} has the points for only {me.whole} moves."
        return "A Moving Shot can't be made with a crossbow." if weapon.crossbow else ""

    def cost(self, fight: NovusFight, me: Fighter, weapon: Weapon) -> i64:
        return max(0, min(self.figures(fight).cost, me.whole) - me.moves_made)

    def bonus(self, fight: NovusFight, blow: Blow) -> i64:
        return self.figures(fight).attack * blow.attacker.moves_made


class Waylaying(Move):
    def why_not_with(self, me: Fighter, weapon: Weapon) -> str:
        if weapon.heavy or BASH in weapon.types:
            return ""
        return f"Waylaying takes a blunt or heavy weapon, and not {weapon.name}."

    def why_not(self, fight: NovusFight, blow: Blow) -> str:
        me, foe = blow.attacker, blow.target
        if blow.is_behind or blow.by_stealth or me.has(conditions.UNNOTICED.name):
            return ""
        is_surprised = foe.has(conditions.SURPRISED.name) or foe.has(conditions.UNAWARE.name)
        if is_surprised or is_behind(fight, me, foe):
            return ""
        return f"{foe.name} can be waylaid only from behind, or by surprise."

    def add_base_damage(self, fight: NovusFight, damage: Figure) -> None:
        damage.add(self.name, damage.total)

    def follow(self, fight: NovusFight, blow: Blow) -> None:
        if not save(fight, blow.target, "con", SAVE_TN):
            minutes = fight.source.roll(D10, blow.attacker.index, "minutes").total
            out = conditions.KNOCKED_OUT.usual()
            fight.impose(blow.target, out.for_rounds(ROUNDS_A_MINUTE * minutes))


MOVES: Final[dict[str, Move]] = {}  # By name, in the order of the menu.


def add(move: M) -> M:
    move.number = len(MOVES)
    MOVES[move.name] = move
    return move


# The name, and what it does to the attack, to DEF and to the cost. A number is the book's, and text
# is a key in rules.toml.
BASIC_DISARM: Final = add(Disarm("Basic Disarm", 0, 0, 0, is_basic=True, harms=False))
add(AllOutAttack("All Out Attack", "all_out_attack", "all_out_defense", "all_out_cost"))
CUT: Final = add(Cut("Cut", "cut_attack", "cut_defense", 0, counts_margin=False, passes_armor=True))
add(Brace("Brace", 5, 0, 3, is_shot=True))
add(Move("Defensive Shot", -2, 4, 2, is_shot=True))
add(DoubleShot("Double Shot", 2, 0, 3, is_shot=True, arrows=2))
add(
    Move(
        "Far Shot",
        "far_shot_attack",
        "far_shot_defense",
        "far_shot_cost",
        is_shot=True,
        more_feet=20,
    )
)
add(MovingShot("Moving Shot", -2, "moving_shot_defense", 5, is_shot=True, loads=True))
add(
    Disarm(
        "Ranged Disarm",
        "ranged_disarm_attack",
        "ranged_disarm_defense",
        "ranged_disarm_cost",
        is_shot=True,
    )
)
WAYLAYING: Final = add(Waylaying("Waylaying", 0, 0, 0, counts_margin=False))

BOUGHT: Final = [
    name for name, move in MOVES.items() if not move.is_basic and move is not WAYLAYING
]
MOVE_CONDITIONS: Final = {name: NovusCondition(name, DEFENSE, is_reserved=False) for name in MOVES}


def knows(weapon: Weapon, move: Move) -> bool:
    return weapon.ranks > 0 if move.is_basic else move.name in weapon.moves


def why_not_suited(me: Fighter, weapon: Weapon, move: Move) -> str:
    if weapon.is_lent or weapon.melee == move.is_shot:
        return (
            f"{move.name} is for {'a missile' if move.is_shot else 'melee'}, and not {weapon.name}."
        )
    return move.why_not_with(me, weapon)


def why_not_use(me: Fighter, weapon: Weapon, move: Move) -> str:
    if rule := why_not_suited(me, weapon, move):
        return rule
    if knows(weapon, move):
        return ""
    where = "a rank" if move.is_basic else "the talent" if move is WAYLAYING else "it in `moves`"
    return f"{me.name} doesn't have {move.name} for {weapon.name}. That takes {where}."


def change_defense(fight: NovusFight, me: Fighter, move: Move) -> None:
    """For the rest of the round."""
    amount = move.figures(fight).defense
    if amount != 0:
        fight.impose(me, MOVE_CONDITIONS[move.name].of(amount).for_rounds(1))
