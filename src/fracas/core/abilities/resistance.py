"""Half, double or no damage, by its tags."""

from typing import Final

from mypy_extensions import i64

from fracas.core.combat.abilities import Against
from fracas.core.combat.combatant import Combatant
from fracas.core.combat.fight import C, Fight
from fracas.core.dice.figure import Figure
from fracas.core.events.records import Resisted

# How many halves of the damage are taken.
IMMUNE: Final = 0
RESISTS: Final = 1
USUAL: Final = 2
VULNERABLE: Final = 4
LABELS: Final = {IMMUNE: "immune", RESISTS: "resisted", VULNERABLE: "vulnerable"}


def shares_a_tag(these: list[str], those: list[str]) -> bool:
    for tag in these:
        if tag in those:
            return True
    return False


def covers(entries: list[Against], tags: list[str], kind: str) -> bool:
    for entry in entries:
        is_of_it = entry.to == kind or entry.to in tags
        if is_of_it and kind not in entry.unless and not shares_a_tag(entry.unless, tags):
            return True
    return False


def halves_taken(victim: Combatant, tags: list[str], kind: str = "") -> i64:
    """`kind` is one more tag, which spares making a list."""
    abilities = victim.entrant.abilities
    if not abilities.are_any:
        return USUAL
    if covers(abilities.immune, tags, kind):
        return IMMUNE
    resists = covers(abilities.resists, tags, kind)
    is_vulnerable = covers(abilities.vulnerable, tags, kind)
    if resists == is_vulnerable:
        return USUAL
    return RESISTS if resists else VULNERABLE


def resist(fight: Fight[C], victim: C, damage: Figure, tags: list[str]) -> i64:
    """Add to damage, before armor, what its tags make of it. Returns the halves taken."""
    halves = halves_taken(victim, tags)
    if halves != USUAL and damage.total > 0:
        damage.add(LABELS[halves], damage.total * halves // USUAL - damage.total)
        if fight.log.kept:
            fight.log.add(Resisted(victim.name, LABELS[halves]))
    return halves


def stops_regeneration(victim: Combatant, tags: list[str]) -> bool:
    regeneration = victim.entrant.abilities.regeneration
    return regeneration is not None and shares_a_tag(regeneration.unless, tags)


def note_damage(victim: Combatant, tags: list[str]) -> None:
    """For damage that got through."""
    if stops_regeneration(victim, tags):
        victim.is_seared = True
