"""One attack as `plain` makes it, one bolt or one fall, set up for exact odds."""

from collections.abc import Callable, Mapping
from typing import Any

from fracas.core.abilities.resistance import LABELS, halves_taken
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.combat.ways import route, suit
from fracas.core.dice.rolls import Dice
from fracas.core.dice.source import Source
from fracas.core.errors import InputError
from fracas.core.events.log import Log
from fracas.core.game.engine import Trial, check_can_fight
from fracas.core.live.play import Outcome
from fracas.core.map.search import Passing
from fracas.core.text.names import fold
from fracas.core.text.words import number, plus, summed
from fracas.games.novus.narration import defense_of
from fracas.games.novus.rules.action_points import give_points
from fracas.games.novus.rules.aim import attack_bonus
from fracas.games.novus.rules.attack import make_attack, shaped, why_not_attack
from fracas.games.novus.rules.casting_snags import bolt_at
from fracas.games.novus.rules.damage import armor_against, counts_margin
from fracas.games.novus.rules.defense import defense_against
from fracas.games.novus.rules.falls import suffer_fall
from fracas.games.novus.rules.spells import make_casting, measured, why_not_cast
from fracas.games.novus.rules.strikes import strike
from fracas.games.novus.rules.turns import NovusReferee
from fracas.games.novus.rules.weapons import range_of
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.casting import Casting
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Spell, Weapon
from fracas.games.novus.tactics.plain import Plain

FOR_A_BOLT = {"options", "element", "distance"}
FOR_A_WEAPON = {"distance", "called", "move", "moved", "cover", "behind", "stealth"}


def trial(
    encounter: Encounter,
    attacker: Entrant,
    target: Entrant,
    weapon: str | None,
    situation: Mapping[str, Any],
) -> Trial:
    """The weapon is in hand and loaded, the attacker has come within range, and a flier is low."""
    for key, value in situation.items():
        if isinstance(value, int) and value < 0:
            unit = " ft" * (key in ("distance", "fall"))
            raise InputError(f"the {key} is {number(value)}{unit}. Give one of 0 or more.")
    check_can_fight(attacker, target)
    # A third party can matter only by standing beside the attacker with a pole arm.
    small = encounter.with_only([attacker, target, *pole_arm_allies(encounter, attacker, target)])
    fight = NovusReferee().set_up(small, Source(Dice(), []), Log(kept=True))
    me, foe = fight.combatants[:2]
    fight.is_resolving = True  # So nothing is set off on the way.
    foe.has_swooped, foe.spell_points = True, 0
    for one in me, foe:
        for affliction in one.entrant.afflictions:
            encounter.effects.afflict(fight, one, affliction)
    give_points(fight, me)
    if "fall" in situation:
        return fall_trial(fight, situation)
    bolts = {fold(each.name): each for each in me.sheet.spells if each.bolt}
    if spell := bolts.get(fold(weapon or "")):
        return bolt_trial(fight, spell, situation)
    used = me.weapon(weapon) if weapon else Plain().choose_weapon(fight, me, foe)
    return weapon_trial(fight, used, situation)


def check_takes(what: str, situation: Mapping[str, Any], allowed: set[str]) -> None:
    if extra := sorted(set(situation) - allowed):
        raise InputError(f"{what} takes no `{extra[0]}`. Drop that.")


def come_within(fight: NovusFight, feet: int) -> str:
    me, foe = fight.combatants[:2]
    if fight.has_places:
        passing = suit(Passing(), me)
        passing.opens_doors = True
        fight.follow(me, route(fight, me, foe, fight.squares(feet), passing))
    return f", after an earlier move to {list(me.at)}" * (me.at != me.entrant.at)


def weapon_trial(fight: NovusFight, weapon: Weapon, situation: Mapping[str, Any]) -> Trial:
    check_takes(weapon.name, situation, FOR_A_WEAPON)
    how, moved = dict(situation), come_within(fight, range_of(fight, weapon))
    me, foe = fight.combatants[:2]
    me.moves_made = how.pop("moved", 0)
    if not me.holds(weapon):
        me.in_hand = weapon
    blow = shaped(fight, me, foe, weapon, **how)
    # The GM may be asking whether a move is worth buying.
    rule = "" if weapon.is_lent else why_not_attack(fight, blow, knows_any_move=True)
    if rule:
        raise InputError(rule)

    def act(twin: NovusFight) -> Blow:
        again = shaped(twin, twin.combatants[0], twin.combatants[1], weapon, **how)
        (strike if weapon.is_lent else make_attack)(twin, again)
        return again

    twice = ", for each of two arrows" * (blow.move is not None and blow.move.arrows > 1)
    return trial_of(fight, weapon.name, arithmetic_of(fight, blow) + twice + moved, act)


def bolt_trial(fight: NovusFight, spell: Spell, situation: Mapping[str, Any]) -> Trial:
    check_takes(spell.name, situation, FOR_A_BOLT)
    moved = come_within(fight, spell.power.range)

    def casting_in(twin: NovusFight) -> Casting:
        casting = Casting(
            twin.combatants[0], twin.combatants[1], spell, situation.get("options", 0)
        )
        casting.element, casting.feet = situation.get("element", ""), situation.get("distance", 0)
        return measured(twin, casting)

    casting = casting_in(fight)
    if rule := why_not_cast(fight, casting):
        raise InputError(rule)
    assert casting.spell.bolt is not None
    arithmetic = arithmetic_of(fight, bolt_at(casting, casting.target, casting.spell.bolt))
    arithmetic += f", if the roll reaches TN {casting.tn}, for {casting.sp} SP{moved}"
    return trial_of(
        fight, spell.name, arithmetic, lambda twin: make_casting(twin, casting_in(twin))
    )


def fall_trial(fight: NovusFight, situation: Mapping[str, Any]) -> Trial:
    check_takes("a fall", situation, {"fall"})

    def run(source: Source) -> Outcome:
        twin = fight.copy(source)
        is_hit = suffer_fall(twin, twin.combatants[1], situation["fall"])
        return Outcome(is_hit, twin.combatants[1].damage_taken)

    return Trial(run, f"a fall of {situation['fall']} ft", "It goes past armor", ())


def trial_of(
    fight: NovusFight, name: str, arithmetic: str, act: Callable[[NovusFight], Blow | None]
) -> Trial:
    def run(source: Source) -> Outcome:
        twin = fight.copy(source)
        twin.is_resolving = True
        blow, damage = act(twin), twin.combatants[1].damage_taken
        assert blow is not None
        return Outcome(blow.is_hit or damage > 0, damage, (blow.boon_points,))

    return Trial(run, name, arithmetic, ("boon_points",))


def arithmetic_of(fight: NovusFight, blow: Blow) -> str:
    bonus, base = attack_bonus(fight, blow), fight.log.figure("", blow.weapon.damage)
    parts = f" ({summed(bonus.parts)})" if any(label for label, _ in bonus.parts) else ""
    roll = f"2d10{plus([('', bonus.total)])}{parts}"
    roll += f" against {defense_of(defense_against(fight, blow).parts)}"
    if blow.is_harmless():
        return f"{roll}, for no damage"
    if blow.move is not None:
        blow.move.add_base_damage(fight, base)
    how = LABELS.get(halves_taken(blow.target, blow.tags()))
    remarks = " alone" * (not counts_margin(blow)) + f" ({how})" * bool(how)
    return f"{roll}, Base Damage {number(base.total)}{remarks} against AR {armor_against(blow)}"


def pole_arm_allies(encounter: Encounter, attacker: Entrant, target: Entrant) -> list[Entrant]:
    allies = [
        each
        for each in encounter.combatants
        if each.side == attacker.side and each is not attacker and each is not target
    ]
    fighters = [Fighter(each, 0, 0) for each in allies]
    armed = [f.entrant for f in fighters if f.up and f.in_hand is not None and f.in_hand.pole_arm]
    return armed if encounter.grid else armed[:1]
