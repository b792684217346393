"""Whom an effect falls on."""

from fracas.core.combat.abilities import ALLIES, CONE, ENEMIES, RADIUS, SELF, Effect
from fracas.core.combat.combatant import DOWN, Combatant
from fracas.core.combat.fight import C, Fight
from fracas.core.map.board import Board
from fracas.core.map.grid import Square, distance, nearest_in


def is_in_shape(shape: str, size: int, origin: Square, aim: Square, square: Square) -> bool:
    """A cone is a quarter circle, and a line is the squares that its middle passes through."""
    if shape == RADIUS:
        return distance(aim, square) <= size
    across, down = aim[0] - origin[0], aim[1] - origin[1]
    x, y = square[0] - origin[0], square[1] - origin[1]
    along, aside = across * x + down * y, abs(across * y - down * x)
    if along <= 0 or distance(origin, square) > size:
        return False
    return aside <= along if shape == CONE else 2 * aside < abs(across) + abs(down)


def is_covered(
    board: Board, user: Combatant, shape: str, size: int, aim: Square, at: Square
) -> bool:
    """Whether the area takes in that square. A radius that is aimed at its user spreads from it."""
    origin = nearest_in(user.at, user.size, aim)
    if shape == RADIUS and origin == aim:
        origin = aim = nearest_in(user.at, user.size, at)
    source = aim if shape == RADIUS else origin
    return is_in_shape(shape, size, origin, aim, at) and board.in_sight(source, at)


def is_caught(board: Board, user: Combatant, shape: str, size: int, aim: Square, one: C) -> bool:
    if one is user and (shape != RADIUS or nearest_in(user.at, user.size, aim) == aim):
        return False
    for y in range(one.at[1], one.at[1] + one.size):
        for x in range(one.at[0], one.at[0] + one.size):
            if is_covered(board, user, shape, size, aim, (x, y)):
                return True
    return False


def caught_at(fight: Fight[C], board: Board, user: C, effect: Effect, aim: Square) -> list[C]:
    """Friend and foe, and the fallen too."""
    size = fight.squares(effect.size)
    near = fight.within(aim if effect.shape == RADIUS else user.at, size + user.size - 1)
    for side in fight.sides:
        near.extend(side.down)
    return [each for each in near if is_caught(board, user, effect.shape, size, aim, each)]


def caught_with_no_grid(fight: Fight[C], user: C, effect: Effect, target: C) -> list[C]:
    """The target, and the first others listed with it. On a line, only those that it reaches."""
    is_on_foes = effect.is_harmful if target is user else target.side != user.side
    others = fight.enemies(user) if is_on_foes else fight.allies(user)
    caught = [] if target is user and is_on_foes else [target]
    center, size = target if effect.shape == RADIUS else user, fight.squares(effect.size)
    for each in others:
        if len(caught) >= effect.catches:
            break
        if each is not target and fight.reaches(center, each, size):
            caught.append(each)
    return caught


def those_on_a_side(fight: Fight[C], user: C, effect: Effect) -> list[C]:
    if effect.on == ENEMIES:
        them = fight.enemies(user).copy()
    else:
        side = fight.sides[user.side]
        them = [each for each in side.up if each is not user]
        if effect.healing is not None or effect.cures:
            them += [each for each in side.down if each is not user]
    if effect.within == 0:
        return them
    squares = fight.squares(effect.within)
    return [each for each in them if fight.reaches(user, each, squares)]


def those_affected(
    fight: Fight[C], user: C, effect: Effect, target: C, at: Square | None = None
) -> list[C]:
    """With no target, give the user. `at` is a square to aim an area at, in place of a target."""
    is_on_a_side = effect.on in (ENEMIES, ALLIES)
    if effect.on == SELF:
        target = user
    if effect.catches == 0:
        if is_on_a_side:
            return those_on_a_side(fight, user, effect)
        is_near = effect.within == 0 or fight.reaches(user, target, fight.squares(effect.within))
        return [target] if is_near and (target.up or target.state == DOWN) else []
    if fight.board is None or not effect.shape:
        caught = caught_with_no_grid(fight, user, effect, target)
    else:
        aim = nearest_in(target.at, target.size, user.at) if at is None else at
        caught = caught_at(fight, fight.board, user, effect, aim)
    if is_on_a_side:
        return [each for each in caught if (each.side == user.side) == (effect.on == ALLIES)]
    return caught
