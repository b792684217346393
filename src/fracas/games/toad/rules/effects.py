"""What an attack or a spell does to those it reaches, one by one or in a blast."""

from typing import Final

from fracas.core.combat.combatant import is_in_play
from fracas.core.combat.conditions import Condition
from fracas.core.map.grid import Square, distance
from fracas.games.toad.events import Met, Stated
from fracas.games.toad.rules.armor import take_blow
from fracas.games.toad.rules.condition_changes import afflict_for, knock_down, wake
from fracas.games.toad.rules.defense import state_defense
from fracas.games.toad.rules.wounds import heal
from fracas.games.toad.state.blow import Area, Blow
from fracas.games.toad.state.conditions import KNOCKED_DOWN
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Blast

RINGS: Final = 3  # Full strength, half and a quarter.


def take_effect(fight: ToadFight, blow: Blow) -> None:
    spell, target, damage = blow.spell, blow.target, blow.weapon.damage
    if damage.wear + damage.tear > 0:
        take_blow(fight, target, damage, blow.attacker)
    if spell is None:
        return
    if spell.healing is not None:
        heal(fight, blow.attacker if spell.hostile else target, spell.healing)
    affliction = spell.condition
    if affliction is not None and target.up:
        if affliction.name == KNOCKED_DOWN:
            knock_down(fight, target)
        else:
            condition = Condition(affliction.name, affliction.affects, affliction.amount)
            afflict_for(fight, target, condition, affliction.rounds)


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


def caught_with_no_grid(fight: ToadFight, attacker: Fighter, target: Fighter) -> list[Fighter]:
    """The target, and the first others listed on its side."""
    others = fight.allies(target)[: fight.house.blast_catches]
    caught = [target, *[each for each in others if each is not target]]
    return caught[: fight.house.blast_catches] if target is not attacker else [target]


def rings_of(fight: ToadFight, blow: Blow, blast: Blast, area: Area) -> list[list[Fighter]]:
    if area.rings is not None:
        return area.rings
    if fight.board is None:
        return [caught_with_no_grid(fight, blow.attacker, blow.target)]
    rings: list[list[Fighter]] = [[] for _ in range(RINGS + 1)]
    for fighter in fight.combatants:
        rings[ring_at(fight, blast, area.center, fighter.at)].append(fighter)
    return rings[:RINGS]


def explode(fight: ToadFight, blow: Blow, blast: Blast, area: Area) -> None:
    """It rolls nothing, and strikes friend and foe. All state their defenses before any falls."""
    shares: list[tuple[Blow, int]] = []
    for ring, caught in enumerate(rings_of(fight, blow, blast, area)):
        for victim in caught:
            if is_in_play(victim):
                share = Blow(blow.attacker, victim, blow.weapon)
                share.spell, share.area, share.against = blow.spell, area, blow.against
                state_defense(fight, share)
                shares.append((share, blast.strength >> ring))
    for share, strength in shares:
        if blow.spell is None or blow.spell.hostile:
            meet(fight, share, strength)
        else:
            take_effect(fight, share)
        if share.target is blow.target:
            blow.strength = share.strength
