"""What a save keeps of a fighter, and what a fighter takes to its next fight."""

from fracas.core.combat.combatant import DEAD
from fracas.core.live.codec import lay_over, pick
from fracas.core.live.play import Data, editable
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import NO_SLOT

FIGHT = ("blood_drawn",)
FIGHTER = (
    "fate_points",
    "mounted",
    "cut_by",
    "points",
    "has_acted",
    "has_moved",
    "attacks_made",
    "off_hand_used",
)
CARRIED = ("count", "dropped", "broken", "lies_at", "to_reload")


def save_fighter(fighter: Fighter) -> Data:
    sheet = fighter.sheet
    return {
        **pick(fighter, FIGHTER),
        "mount": sheet.mount,
        "carried": [
            {"name": weapon.name, "of": count, **pick(each, CARRIED)}
            for weapon, count, each in zip(
                sheet.weapons, sheet.counts, fighter.carried, strict=False
            )
        ],
        "in_hand": None if fighter.in_hand is None else fighter.in_hand.slot,
        "spent": {spell.name: spell.uses - fighter.uses[spell.slot] for spell in sheet.spells},
    }


def load_fighter(fighter: Fighter, data: Data) -> None:
    """What no longer matches its sheet starts afresh."""
    sheet = fighter.sheet
    lay_over(fighter, data, FIGHTER)
    if data["mount"] != sheet.mount:
        fighter.mounted = bool(sheet.mount)
    kept = {NO_SLOT}  # That is brawling, which is always there.
    for slot, (carried, saved) in enumerate(zip(fighter.carried, data["carried"], strict=False)):
        if (saved["name"], saved["of"]) == (sheet.weapons[slot].name, sheet.counts[slot]):
            lay_over(carried, saved, CARRIED)
            kept.add(slot)
    if data["in_hand"] is None:
        fighter.in_hand = None
    elif data["in_hand"] in kept:
        fighter.in_hand = sheet.weapons[data["in_hand"]]
    elif not fighter.owns(sheet.weapons[0]):
        fighter.in_hand = None
    fighter.uses = [max(0, s.uses - data["spent"].get(s.name, s.used)) for s in sheet.spells]


def carried_over(fight: NovusFight, fighter: Fighter) -> Data:
    """What was thrown or dropped is picked up afterward. What was broken stays so."""
    written = editable(fighter.entrant.written)
    magic = [*written.get("spells", ()), *written.get("items", ())]
    for keys, spell in zip(magic, fighter.sheet.spells, strict=True):
        keys["used"] = spell.uses - max(0, fighter.uses[spell.slot])
        if not keys["used"]:
            del keys["used"]
    slots = iter(fighter.carried)
    for key in ("weapons", "attacks"):
        arms = [(keys, next(slots).broken) for keys in written.get(key, ())]
        for keys, broken in arms:
            if broken:
                keys["count"] = keys.get("count", 1) - broken
        if arms:
            written[key] = [keys for keys, _ in arms if keys.get("count", 1) > 0]
    if written.get("off_hand") and fighter.carried[fighter.sheet.off_hand].broken:
        del written["off_hand"]
    written["fate_points"] = fighter.fate_points
    if not fighter.fate_points:
        del written["fate_points"]
    # A Death Strike leaves hits that would otherwise read as alive.
    dead = fight.house.dead_below - 1
    health = min(fighter.health, dead) if fighter.state == DEAD else fighter.health
    return written if health == fighter.entrant.full_health else {"health": health, **written}
