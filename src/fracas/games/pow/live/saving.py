"""What a save keeps of a PoW fight, and what a fighter takes to its next."""

from fracas.core.combat.combatant import DEAD
from fracas.core.live.codec import lay_over, pick
from fracas.core.live.play import Data
from fracas.core.sheets.forms import LONGEST_NAME
from fracas.games.pow.narration.narration import item_of
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.find import Find
from fracas.games.pow.state.sheet import RARITIES, Range

FIGHT = ("aid_given_in",)
FIGHTER = ("tie_break", "luck", "ward", "defenders", "has_acted", "aided_in", "is_looted")
FIND = ("rarity", "item", "owner")


def save_fight(fight: PowFight) -> Data:
    finds = [pick(find, FIND) for find in fight.finds]
    return {**pick(fight, FIGHT), "ploys_used": list(fight.ploys_used), "finds": finds}


def load_fight(fight: PowFight, data: Data) -> None:
    lay_over(fight, data, FIGHT)
    fight.ploys_used = list(data.get("ploys_used", ()))
    fight.finds = [Find(*(find[key] for key in FIND)) for find in data.get("finds", ())]


def save_fighter(fighter: Fighter) -> Data:
    return {
        **pick(fighter, FIGHTER),
        "marks": "".join(map(str, fighter.marks)),
        "hit_range": list(map(list, fighter.hit_range.parts)),
        "widened_from": list(map(list, fighter.sheet.hit_range.parts)),
    }


def load_fighter(fighter: Fighter, data: Data) -> None:
    """A Hit Range that the GM has edited since takes the place of a widened one."""
    lay_over(fighter, data, FIGHTER)
    for roll, mark in enumerate(data["marks"]):
        fighter.mark(roll, int(mark))
    if data["widened_from"] == list(map(list, fighter.sheet.hit_range.parts)):
        fighter.hit_range = Range([(low, high) for low, high in data["hit_range"]])


def carried_over(fight: PowFight, fighter: Fighter) -> Data:
    """Its HP, its Luck and its loot."""
    written: Data = {**fighter.entrant.written, "luck": fighter.luck, "dead": fighter.state == DEAD}
    finds = [find for find in fight.finds if find.owner == fighter.index]
    found = [item_of(RARITIES[find.rarity], find.item)[:LONGEST_NAME] for find in finds]
    written["inventory"] = [*fighter.sheet.inventory, *found]
    for key in ("dead", "inventory"):
        if not written[key]:
            del written[key]
    return written if fighter.health == fighter.sheet.hp else {"health": fighter.health, **written}
