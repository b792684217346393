"""What a person can have a fighter do."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from fracas.core.combat.combatant import GONE
from fracas.core.combat.ways import along_line, shorten, suit
from fracas.core.errors import InputError
from fracas.core.live.abilities import BREAK, MAKE_ROUTINE, USE
from fracas.core.live.actions import WHOM, WITH, Action, Kind, Slot, always, flag
from fracas.core.map.grid import LARGEST, Square, distance
from fracas.core.map.search import Passing
from fracas.games.novus.live.attacking import ATTACK, CAST
from fracas.games.novus.live.explanations import declaration_explained
from fracas.games.novus.rules import declaring, lesser_actions, movement, riding, weapons
from fracas.games.novus.rules.action_points import spend, why_not_spend
from fracas.games.novus.rules.defense import block, dodge, why_not_block, why_not_dodge
from fracas.games.novus.rules.first_aid import first_aid, why_not_aid
from fracas.games.novus.rules.initiative import initiative_of
from fracas.games.novus.rules.movement import stand_up, why_not_stand
from fracas.games.novus.rules.running import run, why_not_run
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon


def handling(
    name: str, help: str, rule: Callable[..., None], why_not: Callable[..., str]
) -> Action:
    """An action on a weapon: by default the one in hand, or for `pickup` one that was dropped."""

    def chosen(fight: NovusFight, me: Fighter, weapon: str) -> Weapon:
        dropped = [each for each in me.sheet.weapons if weapons.can_reach(fight, me, each)]
        usual = dropped[0] if dropped and name == "pickup" else me.in_hand
        return me.weapon(weapon) if weapon else usual or me.sheet.weapons[0]

    return Action(
        name,
        help,
        lambda fight, me, weapon="": rule(fight, me, chosen(fight, me, weapon)),
        (replace(WITH, keyword="", optional=name != "draw"),),
        lambda fight, me, weapon="": why_not(fight, me, chosen(fight, me, weapon)),
    )


def doors_beside(fight: NovusFight, me: Fighter) -> list[Square]:
    board = fight.board
    if board is None:
        return []
    return board.shut_doors_beside(me.at, me.size)


def open_door(fight: NovusFight, me: Fighter, square: Square | None = None) -> None:
    doors = doors_beside(fight, me) if square is None else [square]
    if not doors:
        raise InputError(why_not_door(fight, me))
    movement.open_door(fight, me, doors[0])


def why_not_door(fight: NovusFight, me: Fighter, square: Square | None = None) -> str:
    doors = doors_beside(fight, me) if square is None else [square]
    if not doors:
        return f"there is no shut door beside {me.name}. Move up to one first."
    return movement.why_not_open(fight, me, doors[0])


def move_to(fight: NovusFight, me: Fighter, square: Square | None = None) -> None:
    if square is not None:
        movement.move(fight, me, square)
    elif fight.board is not None:
        raise InputError("this fight has a grid. Give a square, as in `move 3 4`.")
    elif fight.has_places:
        raise InputError(
            "this fight is on a line. `approach` someone, or give a place: `move 3 0`."
        )
    else:
        movement.move_about(fight, me)


def why_not_move_to(fight: NovusFight, me: Fighter, square: Square | None = None) -> str:
    """It looks for no path, since `squares_in_reach` has found one."""
    if square is None:
        return movement.why_not_move_about(me)
    return movement.why_not_walk(fight, me, distance(me.at, square))


def squares_in_reach(fight: NovusFight, me: Fighter) -> Sequence[Square | None]:
    if not fight.has_places:
        return [None]
    steps, passing = movement.squares_left(fight, me), suit(Passing(), me)
    if fight.board is None:
        ways = (along_line(me, min(steps, LARGEST) * way) for way in (1, -1))
        return [square for way in ways for square in shorten(fight, way, steps, passing)]
    rings = fight.board.rings(me.at, me.side, passing, steps)
    return [square for ring in rings for square in ring]


def those_to_approach(fight: NovusFight, me: Fighter) -> list[Fighter]:
    """Enemies first. To approach any other is allowed, but does nothing."""
    if not movement.squares_left(fight, me):
        return []
    far = [one for one in fight.combatants if one.state != GONE and not fight.reaches(me, one, 1)]
    return sorted(far, key=lambda one: (not one.up, one.side == me.side))


def spend_points(fight: NovusFight, me: Fighter, points: int) -> None:
    if points < 1:
        raise InputError(f"{points} points can't be spent. Give 1 or more.")
    fight.refuse(why_not_spend(me, points, "That"))
    spend(me, points)


def run_to(
    fight: NovusFight,
    me: Fighter,
    square: Square | None = None,
    target: Fighter | None = None,
    faster: bool = False,
) -> None:
    if fight.has_places and (square is None) == (target is None):
        raise InputError("say where: a square, as in `run 3 4`, or someone, as in `run to Ogre`.")
    run(fight, me, square, toward=target, faster=faster)


def those_to_run_to(fight: NovusFight, me: Fighter) -> Sequence[Fighter | None]:
    return those_to_approach(fight, me) if fight.has_places else [None]


def to_intend(fight: NovusFight, me: Fighter) -> list[str]:
    """None while it can still declare for this round."""
    if declaring.is_time_to_declare(fight):
        return []
    return [e.name for e in declaring.IN_ORDER if e.is_for(fight, me) and e.name not in me.intends]


WHAT = Slot(
    "what",
    Kind.CHOICE,
    choices=lambda me: [*declaring.ANY_NAME],
    values=lambda fight, me: declaring.DECLARATIONS,
    explain=declaration_explained,
)

FIGHTING = (
    ATTACK,
    CAST,
    Action(
        "aid",
        "Give First Aid, by default to oneself.",
        lambda fight, me, target=None: first_aid(fight, me, target or me),
        (WHOM,),
        lambda fight, me, target=None: why_not_aid(fight, me, target or me),
        is_friendly=always,
    ),
    MAKE_ROUTINE,
    USE,
    BREAK,
    Action("dodge", "Dodge until the round ends.", dodge, (), lambda fight, me: why_not_dodge(me)),
    Action("block", "Be ready to stop one melee attack in this round.", block, (), why_not_block),
)
THE_REST = (
    Action(
        "declare",
        "Declare for this round, so that a change to DEF holds for all of it.",
        declaring.declare,
        (WHAT,),
        declaring.why_not_declare,
        off_turn=True,
    ),
    Action(
        "intend",
        "Declare for the next round.",
        declaring.intend,
        (replace(WHAT, values=to_intend),),
        off_turn=True,
        waits=False,
    ),
    Action(
        "hold",
        "Put off the rest of this turn to a lower initiative, for a point unless it was declared.",
        lesser_actions.hold,
        (
            Slot(
                "initiative",
                Kind.NUMBER,
                values=lambda f, me: [min(initiative_of(f, me), me.held_to) - 1],
            ),
        ),
        lesser_actions.why_not_hold,
    ),
    handling("draw", "Take a weapon in hand.", weapons.draw, weapons.why_not_draw),
    handling(
        "reload",
        "Reload at once, or with a whole round's points.",
        weapons.reload,
        weapons.why_not_reload,
    ),
    handling("pickup", "Pick up a dropped weapon.", weapons.pick_up, weapons.why_not_pick_up),
    Action("stand", "Stand up.", stand_up, (), lambda fight, me: why_not_stand(me)),
    Action(
        "move",
        "Move to a square, or with no grid, spend a point on moving.",
        move_to,
        (Slot("square", Kind.SQUARE, optional=True, values=squares_in_reach),),
        why_not_move_to,
    ),
    Action(
        "approach",
        "Move up to someone, as far as the points go.",
        lambda fight, me, target: movement.approach(fight, me, target),
        (Slot("target", Kind.COMBATANT, values=those_to_approach),),
    ),
    Action(
        "run",
        "Run to a square or to someone, at −2 for each point. Athletics may make it faster.",
        run_to,
        (
            Slot("square", Kind.SQUARE, optional=True),
            Slot("target", Kind.COMBATANT, "to", values=those_to_run_to),
            flag("faster"),
        ),
        lambda fight, me, target=None: why_not_run(fight, me),
    ),
    Action("mount", "Get on the mount, for a move.", riding.mount, (), riding.why_not_mount),
    Action("dismount", "Get off it, for a move.", riding.dismount, (), riding.why_not_dismount),
    Action(
        "door",
        "Open a door beside you, for one square of a move.",
        open_door,
        (Slot("square", Kind.SQUARE, optional=True, values=doors_beside),),
        why_not_door,
    ),
    Action(
        "perceive",
        "Make a Perception roll, for a point.",
        lesser_actions.perceive,
        (Slot("against", Kind.NUMBER, "against", gm_only=True),),
        lesser_actions.why_not_perceive,
    ),
    Action(
        "concentrate",
        "Concentrate, for 3 points.",
        lesser_actions.concentrate,
        why_not=lesser_actions.why_not_concentrate,
    ),
    Action(
        "spend",
        "Spend action points on anything else.",
        spend_points,
        (Slot("points", Kind.NUMBER, values=lambda fight, me: range(1, me.points + 1)),),
        lambda fight, me, points: why_not_spend(me, points, "That"),
    ),
)
ACTIONS = (*FIGHTING, *(replace(each, is_tried=False) for each in THE_REST))
