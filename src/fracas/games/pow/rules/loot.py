"""What the defeated carry, and who gets it."""

from typing import Final

from fracas.core.combat.combatant import DEAD, DOWN, NO_ONE, is_in_play
from fracas.games.pow.events import LootShared, Searched, shares_of
from fracas.games.pow.rules.rolls import PERCENTILE
from fracas.games.pow.state.fight import Find, PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import RARITIES

NOTHING: Final = -1
LOOT: Final = "loot"


def sharers(fight: PowFight) -> list[Fighter]:
    """The winners' player characters who are alive and there, in turn order."""
    winner = -1 if fight.winner is None else fight.encounter.side_numbers[fight.winner]
    there = [each for each in fight.order if each.side == winner and is_in_play(each)]
    there = [each for each in there if each.played_by == each.index]  # Not the summoned.
    players = [each for each in there if each.entrant.player]
    return players if players or winner != fight.party else there


def search(fight: PowFight, creature: Fighter) -> Find | None:
    """One roll, which can be neither a Luck Roll nor a Misfortune."""
    creature.is_looted = True
    dice, rarity = fight.source.roll(PERCENTILE, creature.index, LOOT), NOTHING
    for place, treasure in enumerate(creature.sheet.treasure):
        if treasure.holds(dice.total):
            rarity = place
    if fight.log.kept:
        found = "" if rarity == NOTHING else RARITIES[rarity]
        fight.log.add(Searched(creature.name, dice.total, found))
    if rarity == NOTHING:
        return None
    items = creature.sheet.loot[rarity]
    item = items[fight.source.pick(len(items)) if len(items) > 1 else 0] if items else ""
    return Find(rarity, item, NO_ONE)


def take_loot(fight: PowFight) -> None:
    """Finds go round, the rarest first. They are only suggestions until the GM has had a say."""
    takers = sharers(fight)
    if not takers:
        return
    finds: list[Find] = []
    for creature in fight.combatants:
        is_defeated = creature.state in (DEAD, DOWN) and creature.side != takers[0].side
        if is_defeated and not creature.entrant.player and not creature.is_looted:
            find = search(fight, creature)
            if find is not None:
                finds.append(find)
    counts = [0] * len(RARITIES)
    for rarity in range(len(RARITIES) - 1, -1, -1):
        for find in finds:
            if find.rarity == rarity:
                find.owner = takers[len(fight.finds) % len(takers)].index
                fight.finds.append(find)
                counts[rarity] += 1
    fight.counts = tuple(counts)
    tell_loot(fight, is_settled=False)
    if not fight.source.offer(LOOT, takers[0].index):
        fight.finds = []
        tell_loot(fight, is_settled=True)


def tell_loot(fight: PowFight, is_settled: bool) -> None:
    if fight.log.kept:
        fight.log.add(LootShared(shares_of(fight), is_settled))
