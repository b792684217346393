"""What a person can have a fighter do. Each `why_not` here puts its slots to the rules' own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from fracas.core.errors import InputError
from fracas.core.live.abilities import MAKE_ROUTINE, USE
from fracas.core.live.actions import (
    ON,
    SPELL,
    TARGET,
    WITH,
    Action,
    Kind,
    Slot,
    Value,
    always,
    casts_to_help,
    flag,
)
from fracas.core.map.grid import Square
from fracas.games.toad.rules import casting, movement, wrestling
from fracas.games.toad.rules.actions import draw, shake_awake, why_not_draw, why_not_shake
from fracas.games.toad.rules.attack import aimed, make_attacks, why_not_attack
from fracas.games.toad.rules.charge import (
    charging,
    make_charge,
    way_in,
    why_never_charge,
    why_not_charge,
    why_not_start,
)
from fracas.games.toad.rules.movement import stand_up, why_not_stand
from fracas.games.toad.sheets.notation import read_band
from fracas.games.toad.state.blow import BANDS, FLANKED, SNEAK, Blow
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import DEFENSES, PACES, RUNNING, SPRINTING, Weapon
from fracas.games.toad.tactics.before_attack import first_weapon

WHERE_TO = "say where to, as in `move 3 4`, or how, as in `move by running`."
MOST_ATTACKS = 20


@dataclass(frozen=True)
class Options:
    """The slots that attacks and spells share."""

    exerting: bool = False
    concentrating: bool = False
    distance: str = ""
    flanking: bool = False
    sneak: bool = False
    defense: str = ""
    pace: str = ""
    subdue: str = ""
    caught: Sequence[Fighter] = ()
    half: Sequence[Fighter] = ()
    quarter: Sequence[Fighter] = ()

    def apply(self, fight: ToadFight, blow: Blow) -> Blow:
        if self.concentrating if blow.is_melee else self.exerting:
            right = "exerting" if blow.is_melee else "concentrating"
            raise InputError(f"{blow.weapon.name} is helped only by `{right}`. Say that instead.")
        blow.effort = self.exerting or self.concentrating
        blow.against, blow.subdues = self.defense, bool(self.subdue)
        blow.unseen = SNEAK if self.sneak else FLANKED * self.flanking
        if self.distance:
            blow.band = read_band(fight.house, blow.weapon, self.distance)
        self.catch(fight, blow)
        go_at(fight, blow.attacker, self.pace)
        return blow

    def catch(self, fight: ToadFight, blow: Blow) -> None:
        """With no grid, a blast catches its target and whomever else the GM names."""
        named = [*self.caught, *self.half, *self.quarter]
        if blow.area is None:
            if named:
                raise InputError(f"{blow.weapon.name} is no blast, so it catches no one else.")
        elif len({each.index for each in named}) < len(named):
            raise InputError("someone is caught twice. Name each one once.")
        elif named or (fight.board is None and blow.weapon.blast is not None):
            mark = blow.target is not blow.attacker and blow.target not in named
            blow.area.rings = [[*[blow.target] * mark, *self.caught], [*self.half], [*self.quarter]]


def go_at(fight: ToadFight, me: Fighter, pace: str) -> None:
    if pace and pace != movement.pace_of(fight, me):
        movement.set_pace(fight, me, pace)


def weapon_meant(me: Fighter, name: str = "") -> Weapon:
    if name:
        return me.weapon(name)
    held = [each for each in me.sheet.weapons if each.name == me.in_hand and me.owns(each)]
    return held[0] if held else first_weapon(me)


def check_square(fight: ToadFight, weapon: Weapon, square: Square | None, shape: str = "") -> None:
    if square is not None and (fight.board is None or (weapon.blast is None and not shape)):
        raise InputError("only a blast on a grid is aimed at a square. Name a target instead.")


def planned(
    fight: ToadFight,
    me: Fighter,
    target: Fighter,
    weapon: str = "",
    times: int = 1,
    further: Sequence[Fighter] = (),
    square: Square | None = None,
    **options: Any,
) -> tuple[Blow, list[Fighter]]:
    """The first blow of an attack, and the targets of any further ones."""
    if not 1 <= times <= MOST_ATTACKS:
        raise InputError(f"{times} is no number of attacks. Give 1 to {MOST_ATTACKS}.")
    used = weapon_meant(me, weapon)
    check_square(fight, used, square)
    if used.blast is not None and (times > 1 or further):
        raise InputError("a blast is one attack. Leave out `times` and `then`.")
    blow = Options(**options).apply(fight, aimed(fight, me, target, used, square))
    return blow, [*[target] * (times - 1), *further]


def charge_planned(
    fight: ToadFight,
    me: Fighter,
    target: Fighter,
    weapon: str = "",
    steps: int | None = None,
    pace: str = "",
    **options: Any,
) -> Blow:
    go_at(fight, me, pace)
    blow = charging(fight, me, target, weapon_meant(me, weapon), steps)
    return Options(**options).apply(fight, blow)


def why_not_charge_at(
    fight: ToadFight, me: Fighter, target: Fighter, weapon: str = "", pace: str = ""
) -> str:
    if pace and (rule := movement.why_not_pace(fight, me, pace) or why_not_start(fight, me)):
        return rule
    pace = pace or movement.pace_of(fight, me)
    steps = movement.steps_at(fight, me, pace)
    blow = charging(fight, me, target, weapon_meant(me, weapon), steps)
    path = way_in(fight, blow, blow.charge, pace)
    return why_never_charge(fight, blow, path) or why_not_charge(fight, blow, path, pace)


def those_to_charge(fight: ToadFight, me: Fighter) -> list[Value | None]:
    """Trying each weapon and pace on everyone is slow, and most often there can be no charge."""
    return [] if why_not_start(fight, me) else TARGET.to_try(fight, me)


def wrestle(fight: ToadFight, me: Fighter, target: Fighter, **options: Any) -> None:
    fight.refuse(wrestling.why_not_be_held(target))
    blow = aimed(fight, me, target, me.sheet.wrestling)
    make_attacks(fight, Options(**options).apply(fight, blow), [])


def why_not_wrestle(fight: ToadFight, me: Fighter, target: Fighter) -> str:
    blow = aimed(fight, me, target, me.sheet.wrestling)
    return wrestling.why_not_be_held(target) or why_not_attack(fight, blow)


def cast(
    fight: ToadFight,
    me: Fighter,
    spell: str,
    target: Fighter | None = None,
    focus: str = "",
    square: Square | None = None,
    **options: Any,
) -> None:
    chosen = me.spell(spell)
    check_square(fight, chosen.weapon, square, chosen.effect.shape)
    if (
        chosen.hostile
        and casting.needs_aim(chosen)
        and not (target or square or options.get("caught"))
    ):
        raise InputError(f"{chosen.name} needs a target. Add `on NAME`.")
    if chosen.seconds and set(options) - {"pace", "concentrating"}:
        raise InputError(f"{chosen.name} takes time. Give the rest with `release`, when it is due.")
    blow = casting.spell_aimed(fight, me, target or me, chosen, square)
    blow.focus = focus
    casting.begin(fight, Options(**options).apply(fight, blow), chosen)


def why_not_cast(fight: ToadFight, me: Fighter, spell: str, target: Fighter) -> str:
    chosen = me.spell(spell)
    return casting.why_not_cast(fight, casting.spell_aimed(fight, me, target, chosen), chosen)


def release(
    fight: ToadFight,
    me: Fighter,
    target: Fighter | None = None,
    square: Square | None = None,
    **options: Any,
) -> None:
    spell = casting.spell_under_way(me)
    check_square(fight, spell.weapon, square, spell.effect.shape)
    blow = casting.aimed_anew(fight, me, target, square)
    casting.finish(fight, Options(**options).apply(fight, blow))


def why_not_release(fight: ToadFight, me: Fighter, target: Fighter) -> str:
    rule = casting.why_no_spell(me)
    return rule or casting.why_not_release(fight, casting.aimed_anew(fight, me, target))


def move(fight: ToadFight, me: Fighter, square: Square | None = None, pace: str = "") -> None:
    if square is None and not pace:
        raise InputError(WHERE_TO)
    go_at(fight, me, pace)
    if square is not None:
        movement.move(fight, me, square)


def why_not_move(
    fight: ToadFight, me: Fighter, square: Square | None = None, pace: str = ""
) -> str:
    """Of the squares that are tried, each of which it has the steps for."""
    if pace and (rule := movement.why_not_pace(fight, me, pace)):
        return rule
    if square and pace in (RUNNING, SPRINTING) and fight.may_be_wet and fight.board is not None:
        passing, steps = movement.NoPassing(fight, me, pace), movement.steps_at(fight, me, pace)
        if square not in chain(*fight.board.rings(me.at, me.side, passing, steps - me.steps)):
            return f"{me.name} can't get to {list(square)} at that pace."
    return movement.why_not_move(me) if square else "" if pace else WHERE_TO


def squares_to_try(fight: ToadFight, me: Fighter) -> list[Square | None]:
    if fight.board is None:
        return [None]
    passing, steps = movement.NoPassing(fight, me), movement.steps_left(fight, me)
    return [None, *chain(*fight.board.rings(me.at, me.side, passing, steps))]


def paces_to_try(fight: ToadFight, me: Fighter) -> list[str | None]:
    return [None, *(pace for pace in PACES if pace != movement.pace_of(fight, me))]


def approach(fight: ToadFight, me: Fighter, target: Fighter, pace: str = "") -> None:
    go_at(fight, me, pace)
    if reason := why_no_nearer(fight, me, target):
        raise InputError(reason)
    movement.approach(fight, me, target)


def why_no_nearer(fight: ToadFight, me: Fighter, target: Fighter) -> str:
    if not fight.has_places:
        return "this fight has no grid, so everyone is within reach already."
    if movement.steps_left(fight, me) and movement.way_toward(fight, me, target):
        return ""
    return f"{me.name} can get no nearer to {target.name} this turn."


def door_meant(fight: ToadFight, me: Fighter, square: Square | None) -> Square | None:
    doors = [each for each in movement.doors_beside(fight, me) if square in (None, each)]
    return doors[0] if doors else None


def door(fight: ToadFight, me: Fighter, square: Square | None = None) -> None:
    if (meant := door_meant(fight, me, square)) is None:
        raise InputError(why_not_door(fight, me, square))
    movement.open_door(fight, me, meant)


def why_not_door(fight: ToadFight, me: Fighter, square: Square | None = None) -> str:
    if door_meant(fight, me, square) is None:
        return f"there is no {'such ' * bool(square)}shut door beside {me.name}."
    return movement.why_not_open(fight, me)


SUBDUE = Slot("subdue", Kind.CHOICE, "to", label="subdue", choices=lambda me: ["subdue"])
PACE = Slot("pace", Kind.CHOICE, "by", choices=lambda me: PACES)
EACH_PACE = replace(PACE, values=paces_to_try)
EXERTING, CONCENTRATING = flag("exerting"), flag("concentrating")
ANGLE = (
    flag("flanking", gm_only=True),
    flag("sneak", gm_only=True),
    Slot("defense", Kind.CHOICE, "against", choices=lambda me: DEFENSES, gm_only=True),
)
AT_RANGE = (
    CONCENTRATING,
    Slot(
        "distance", Kind.WORD, "range", label="STEPS|BAND", choices=lambda me: BANDS, map_tells=True
    ),
    Slot("square", Kind.SQUARE, "at"),
    Slot("caught", Kind.COMBATANTS, "catching", map_tells=True),
    Slot("half", Kind.COMBATANTS, "half", map_tells=True),
    Slot("quarter", Kind.COMBATANTS, "quarter", map_tells=True),
)

FURTHER = (Slot("times", Kind.NUMBER, "times"), Slot("further", Kind.COMBATANTS, "then"))
FOCUS = Slot("focus", Kind.CHOICE, "with", choices=lambda me: list(me.sheet.foci))
USING = Slot(
    "using",
    Kind.CHOICE,
    "with",
    label="SCORE",
    choices=lambda me: list(wrestling.ways_to_struggle(me)),
    gm_only=True,
)

ACTIONS = (
    Action(
        "attack",
        "Attack, drawing the weapon if need be. `times` and `then` declare further attacks.",
        lambda fight, me, **slots: make_attacks(fight, *planned(fight, me, **slots)),
        (TARGET, WITH, *FURTHER, SUBDUE, EXERTING, PACE, *ANGLE, *AT_RANGE),
        lambda fight, me, target, weapon="": why_not_attack(
            fight, aimed(fight, me, target, weapon_meant(me, weapon))
        ),
    ),
    MAKE_ROUTINE,
    USE,
    Action(
        "charge",
        "Move and attack, at +1 for each step declared: by default all that the pace allows.",
        lambda fight, me, **slots: make_charge(fight, charge_planned(fight, me, **slots)),
        (
            replace(TARGET, values=those_to_charge),
            WITH,
            Slot("steps", Kind.NUMBER, "for"),
            SUBDUE,
            EXERTING,
            EACH_PACE,
            *ANGLE,
        ),
        why_not_charge_at,
    ),
    Action(
        "wrestle", "Try for a hold.", wrestle, (TARGET, EXERTING, PACE, *ANGLE), why_not_wrestle
    ),
    Action(
        "hold",
        "Keep a hold. A turn with no other action does.",
        wrestling.keep_hold,
        why_not=wrestling.why_not_keep_hold,
    ),
    Action(
        "break",
        "Try to break free of a hold, with Muscle or another score that the GM allows.",
        lambda fight, me, using=wrestling.MUSCLE, exerting=False: wrestling.break_free(
            fight, me, using=using, effort=exerting
        ),
        (USING, EXERTING),
        wrestling.why_not_break_free,
    ),
    Action(
        "cast",
        "Cast a spell or begin a slow one, from memory, an item or a scroll.",
        cast,
        (SPELL, ON, FOCUS, PACE, *ANGLE, *AT_RANGE),
        why_not_cast,
        is_friendly=casts_to_help,
    ),
    Action(
        "release",
        "Let a slow spell go off, aimed anew if you like. Ending that turn does it too.",
        release,
        (ON, *ANGLE, *AT_RANGE),
        why_not_release,
        is_tried=False,
    ),
    Action("abandon", "Give up the spell under way.", casting.abandon, (), casting.why_not_abandon),
    Action(
        "stand",
        "Try to get up: `quickly` as a multiple action.",
        stand_up,
        (flag("quickly"),),
        why_not_stand,
    ),
    Action(
        "draw",
        "Spend the action on making a weapon ready.",
        lambda fight, me, weapon="": draw(fight, me, me.weapon(weapon or me.in_hand)),
        (replace(WITH, keyword="", optional=True),),
        lambda fight, me, weapon: why_not_draw(me, me.weapon(weapon)),
        is_tried=False,
    ),
    Action(
        "wake",
        "Shake a sleeper awake.",
        lambda fight, me, target: shake_awake(fight, me, target),
        (TARGET,),
        why_not_shake,
        is_friendly=always,
    ),
    Action(
        "move",
        "Move to a square, or declare a pace, or both.",
        move,
        (
            Slot("square", Kind.SQUARE, optional=True, values=squares_to_try),
            EACH_PACE,
        ),
        why_not_move,
        is_tried=False,
    ),
    Action(
        "approach",
        "Move up to someone, as far as the pace allows.",
        approach,
        (TARGET, PACE),
        lambda fight, me, target: movement.why_not_move(me) or why_no_nearer(fight, me, target),
        is_tried=False,
    ),
    Action(
        "door",
        "Open a door beside you, for a step.",
        door,
        (Slot("square", Kind.SQUARE, optional=True, values=movement.doors_beside),),
        why_not_door,
        is_tried=False,
    ),
)
