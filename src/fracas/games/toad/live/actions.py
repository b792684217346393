"""What a person can have a fighter do."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fracas.core.errors import InputError
from fracas.core.live.actions import Action, Kind, Slot
from fracas.core.map.grid import Square
from fracas.games.toad.live.situation import band_given
from fracas.games.toad.rules import casting, movement, wrestling
from fracas.games.toad.rules.actions import draw, shake_awake
from fracas.games.toad.rules.attack import aimed, make_attacks
from fracas.games.toad.rules.charge import make_charge, way_in
from fracas.games.toad.rules.footing import stand_up
from fracas.games.toad.state.blow import BANDS, FLANKED, SNEAK, Blow
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import DEFENSES, PACES, Weapon
from fracas.games.toad.tactics.steps import first_weapon

MOST_ATTACKS = 20


@dataclass(frozen=True)
class Manner:
    """The slots that attacks and spells share."""

    exerting: bool = False
    concentrating: bool = False
    distance: str = ""
    flanking: bool = False
    sneak: bool = False
    defense: str = ""
    pace: str = ""
    caught: Sequence[Fighter] = ()
    half: Sequence[Fighter] = ()
    quarter: Sequence[Fighter] = ()

    def apply(self, fight: ToadFight, blow: Blow) -> Blow:
        if self.concentrating if blow.is_melee else self.exerting:
            right = "exerting" if blow.is_melee else "concentrating"
            raise InputError(f"{blow.weapon.name} is helped only by `{right}`. Say that instead.")
        blow.effort = self.exerting or self.concentrating
        blow.against = self.defense
        blow.unseen = SNEAK if self.sneak else FLANKED * self.flanking
        if self.distance:
            blow.band = band_given(fight, blow.weapon, self.distance)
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
        elif named or fight.board is None:
            mark = blow.target is not blow.attacker and blow.target not in named
            blow.area.rings = [[*[blow.target] * mark, *self.caught], [*self.half], [*self.quarter]]


def go_at(fight: ToadFight, me: Fighter, pace: str) -> None:
    if pace and pace != movement.pace_of(fight, me):
        movement.set_pace(fight, me, pace)


def usual_weapon(me: Fighter) -> Weapon:
    held = [each for each in me.sheet.weapons if each.name == me.in_hand and me.owns(each)]
    return held[0] if held else first_weapon(me)


def check_square(fight: ToadFight, weapon: Weapon, square: Square | None) -> None:
    if square is not None and (fight.board is None or weapon.blast is None):
        raise InputError("only a blast on a grid is aimed at a square. Name a target instead.")


def planned(
    fight: ToadFight,
    me: Fighter,
    target: Fighter,
    weapon: str = "",
    times: int = 1,
    further: Sequence[Fighter] = (),
    square: Square | None = None,
    **manner: Any,
) -> tuple[Blow, list[Fighter]]:
    """The first blow of an attack, and the targets of any further ones."""
    if not 1 <= times <= MOST_ATTACKS:
        raise InputError(f"{times} is no number of attacks. Give 1 to {MOST_ATTACKS}.")
    used = me.weapon(weapon) if weapon else usual_weapon(me)
    check_square(fight, used, square)
    if used.blast is not None and (times > 1 or further):
        raise InputError("a blast is one attack. Leave out `times` and `then`.")
    blow = Manner(**manner).apply(fight, aimed(fight, me, target, used, square))
    return blow, [*[target] * (times - 1), *further]


def attack(fight: ToadFight, me: Fighter, **slots: Any) -> None:
    make_attacks(fight, *planned(fight, me, **slots))


def charge(
    fight: ToadFight,
    me: Fighter,
    target: Fighter,
    weapon: str = "",
    steps: int | None = None,
    **manner: Any,
) -> None:
    blow = Blow(me, target, me.weapon(weapon) if weapon else usual_weapon(me))
    blow.charge = me.sheet.spm if steps is None else steps
    make_charge(fight, Manner(**manner).apply(fight, blow), way_in(fight, blow))


def wrestle(fight: ToadFight, me: Fighter, target: Fighter, **manner: Any) -> None:
    wrestling.check_can_be_held(fight, target)
    blow = aimed(fight, me, target, me.sheet.wrestling)
    make_attacks(fight, Manner(**manner).apply(fight, blow), [])


def cast(
    fight: ToadFight,
    me: Fighter,
    spell: str,
    target: Fighter | None = None,
    focus: str = "",
    square: Square | None = None,
    **manner: Any,
) -> None:
    chosen = me.spell(spell)
    check_square(fight, chosen.weapon, square)
    if chosen.hostile and not (target or square or manner.get("caught")):
        raise InputError(f"{chosen.name} needs a target. Add `on NAME`.")
    if chosen.seconds and set(manner) - {"pace", "concentrating"}:
        raise InputError(f"{chosen.name} takes time. Give the rest with `release`, when it is due.")
    blow = casting.spell_aimed(fight, me, target or me, chosen, square)
    blow.focus = focus
    casting.begin(fight, Manner(**manner).apply(fight, blow), chosen)


def release(
    fight: ToadFight,
    me: Fighter,
    target: Fighter | None = None,
    square: Square | None = None,
    **manner: Any,
) -> None:
    check_square(fight, casting.spell_under_way(me).weapon, square)
    blow = casting.aimed_anew(fight, me, target, square)
    casting.finish(fight, Manner(**manner).apply(fight, blow))


def move(fight: ToadFight, me: Fighter, square: Square | None = None, pace: str = "") -> None:
    if square is None and not pace:
        raise InputError("say where to, as in `move 3 4`, or how, as in `move by running`.")
    go_at(fight, me, pace)
    if square is not None:
        movement.move(fight, me, square)


def approach(fight: ToadFight, me: Fighter, target: Fighter, pace: str = "") -> None:
    if fight.board is None:
        raise InputError("this fight has no grid, so everyone is within reach already.")
    go_at(fight, me, pace)
    before = me.at
    movement.approach(fight, me, target)
    if me.at == before:
        raise InputError(f"{me.name} can get no nearer to {target.name} this turn.")


def flag(name: str) -> Slot:
    return Slot(name, Kind.FLAG, name)


def weapon_names(me: Fighter) -> list[str]:
    return [weapon.name for weapon in me.sheet.weapons]


TARGET = Slot("target", Kind.COMBATANT)
ON = Slot("target", Kind.COMBATANT, "on")
WITH = Slot("weapon", Kind.CHOICE, "with", choices=weapon_names)
PACE = Slot("pace", Kind.CHOICE, "by", choices=lambda me: PACES)
EXERTING, CONCENTRATING = flag("exerting"), flag("concentrating")
ANGLE = (
    Slot("flanking", Kind.FLAG, "flanking", gm_only=True),
    Slot("sneak", Kind.FLAG, "sneak", gm_only=True),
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

ACTIONS = (
    Action(
        "attack",
        "Attack, drawing the weapon if need be. `times` and `then` declare further attacks.",
        attack,
        (
            TARGET,
            WITH,
            Slot("times", Kind.NUMBER, "times"),
            Slot("further", Kind.COMBATANTS, "then"),
            EXERTING,
            PACE,
            *ANGLE,
            *AT_RANGE,
        ),
    ),
    Action(
        "charge",
        "Move and attack, at +1 for each step declared: by default the whole SPM.",
        charge,
        (TARGET, WITH, Slot("steps", Kind.NUMBER, "for"), EXERTING, *ANGLE),
    ),
    Action("wrestle", "Try for a hold.", wrestle, (TARGET, EXERTING, PACE, *ANGLE)),
    Action("hold", "Keep a hold. A turn with no other action does.", wrestling.keep_hold),
    Action(
        "break",
        "Try to break free of a hold.",
        lambda fight, me, exerting=False: wrestling.break_free(fight, me, effort=exerting),
        (EXERTING,),
    ),
    Action(
        "cast",
        "Cast a spell or begin a slow one, from memory, an item or a scroll.",
        cast,
        (
            Slot("spell", Kind.CHOICE, choices=lambda me: [each.name for each in me.sheet.spells]),
            ON,
            Slot("focus", Kind.CHOICE, "with", choices=lambda me: list(me.sheet.foci)),
            PACE,
            *ANGLE,
            *AT_RANGE,
        ),
    ),
    Action(
        "release",
        "Let a slow spell go off, aimed anew if you like. Ending that turn does it too.",
        release,
        (ON, *ANGLE, *AT_RANGE),
    ),
    Action("abandon", "Give up the spell under way.", casting.abandon),
    Action("stand", "Try to get up: `quickly` as a multiple action.", stand_up, (flag("quickly"),)),
    Action(
        "draw",
        "Spend the action on making a weapon ready.",
        lambda fight, me, weapon="": draw(fight, me, me.weapon(weapon or me.in_hand)),
        (Slot("weapon", Kind.CHOICE, optional=True, choices=weapon_names),),
    ),
    Action(
        "wake",
        "Shake a sleeper awake.",
        lambda fight, me, target: shake_awake(fight, me, target),
        (TARGET,),
    ),
    Action(
        "move",
        "Move to a square, or declare a pace, or both.",
        move,
        (Slot("square", Kind.SQUARE, optional=True), PACE),
    ),
    Action("approach", "Move up to someone, as far as the pace allows.", approach, (TARGET, PACE)),
)
