"""What an attack or a spell does to those it reaches, one by one, in a blast or in an area."""

from typing import Final

from fracas.core.abilities.actions import caught_by
from fracas.core.abilities.effects import effects_of
from fracas.core.abilities.triggers import note_hit
from fracas.core.combat.abilities import Effect, Power
from fracas.core.combat.combatant import is_in_play
from fracas.core.map.grid import Square, distance, nearest_in
from fracas.games.toad.events import Met, Stated
from fracas.games.toad.rules.condition_changes import wake
from fracas.games.toad.rules.defense import state_defense
from fracas.games.toad.rules.hits import land
from fracas.games.toad.state.blow import Area, Blow
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Blast, Spell

RINGS: Final = 3  # Full strength, half and a quarter.


def take_effect(fight: ToadFight, blow: Blow) -> None:
    if blow.spell is not None:
        work_spell(fight, blow.attacker, blow.spell, [blow.target])
    elif blow.weapon.damage.wear + blow.weapon.damage.tear > 0:
        land(fight, blow)


def work_spell(fight: ToadFight, caster: Fighter, spell: Spell, targets: list[Fighter]) -> None:
    if fight.is_eventful and spell.hostile:
        for target in targets:
            note_hit(fight, caster, target, spell.effect.tags, 0)
    effects_of(fight).apply(fight, caster, spell.effect, targets)


def beats_defense(fight: ToadFight, blow: Blow, action_strength: int) -> bool:
    """Set an Action Strength against the defense that was stated."""
    blow.strength = action_strength - blow.defense.total
    hit = blow.strength > 0
    if fight.log.kept:
        fight.log.add(Met(blow.target.name, action_strength, Stated.of(blow), blow.strength, hit))
    return hit


def meet(fight: ToadFight, blow: Blow, action_strength: int) -> None:
    if beats_defense(fight, blow, action_strength):
        take_effect(fight, blow)
    elif blow.spell is None:
        wake(fight, blow.target)


def ring_at(fight: ToadFight, blast: Blast, center: Square, square: Square) -> int:
    """On a grid. RINGS is for a square that is out of it."""
    steps = distance(center, square)
    if fight.board is None or steps > blast.radius * fight.house.quarter_blast:
        return RINGS
    if not fight.board.in_sight(center, square):
        return RINGS
    if steps <= blast.radius:
        return 0
    return 1 if steps <= blast.radius * fight.house.half_blast else 2


def ring_of(fight: ToadFight, blast: Blast, center: Square, one: Fighter) -> int:
    square = one.at if one.size == 1 else nearest_in(one.at, one.size, center)
    return ring_at(fight, blast, center, square)


def caught_with_no_grid(
    fight: ToadFight, attacker: Fighter, target: Fighter, blast: Blast
) -> list[Fighter]:
    """The target, and the first others listed on its side. On a line, those within its radius."""
    others = fight.allies(target)
    if fight.has_places:
        others = [each for each in others if fight.reaches(target, each, blast.radius)]
    others = others[: fight.house.blast_catches]
    caught = [target, *[each for each in others if each is not target]]
    return caught[: fight.house.blast_catches] if target is not attacker else [target]


def rings_of(fight: ToadFight, blow: Blow, blast: Blast, area: Area) -> list[list[Fighter]]:
    if area.rings is not None:
        return area.rings
    if fight.board is None:
        return [caught_with_no_grid(fight, blow.attacker, blow.target, blast)]
    rings: list[list[Fighter]] = [[] for _ in range(RINGS + 1)]
    for fighter in fight.combatants:
        rings[ring_of(fight, blast, area.center, fighter)].append(fighter)
    return rings[:RINGS]


def share_of(fight: ToadFight, blow: Blow, victim: Fighter) -> Blow:
    share = Blow(blow.attacker, victim, blow.weapon)
    share.spell, share.area, share.against = blow.spell, blow.area, blow.against
    share.subdues = blow.subdues
    state_defense(fight, share)
    return share


def is_worked_once(effect: Effect) -> bool:
    """Whether it has dice or a summoning, which come once however many it catches."""
    for dice in effect.damage, effect.healing:
        if dice is not None and dice.terms:
            return True
    return effect.summons != ""


def explode(fight: ToadFight, blow: Blow, blast: Blast, area: Area) -> None:
    """It rolls nothing, and strikes friend and foe. All state their defenses before any falls."""
    shares: list[tuple[Blow, int]] = []
    for ring, caught in enumerate(rings_of(fight, blow, blast, area)):
        for victim in caught:
            if is_in_play(victim):
                shares.append((share_of(fight, blow, victim), blast.strength >> ring))
    if blow.spell is not None and is_worked_once(blow.spell.effect):
        meet_together(fight, blow, blow.spell, shares)
        return
    for share, strength in shares:
        if blow.spell is None or blow.spell.hostile:
            meet(fight, share, strength)
        else:
            take_effect(fight, share)
        if share.target is blow.target:
            blow.strength = share.strength


def as_power(spell: Spell) -> Power:
    """For the rules of areas."""
    return Power(spell.effect, spell.weapon.range)


def spread(fight: ToadFight, blow: Blow, spell: Spell, area: Area, strength: int) -> None:
    """A spell that isn't a blast has its check's whole strength on all whom it catches."""
    if area.rings is not None:
        caught = [each for ring in area.rings for each in ring if is_in_play(each)]
    else:
        at = None if area.center == blow.target.at else area.center
        caught = caught_by(fight, blow.attacker, as_power(spell), blow.target, at)
    meet_together(fight, blow, spell, [(share_of(fight, blow, e), strength) for e in caught])


def meet_together(
    fight: ToadFight, blow: Blow, spell: Spell, shares: list[tuple[Blow, int]]
) -> None:
    reached: list[Fighter] = []
    for share, strength in shares:
        if not spell.hostile or beats_defense(fight, share, strength):
            reached.append(share.target)
        if share.target is blow.target:
            blow.strength = share.strength
    work_spell(fight, blow.attacker, spell, reached)
