"""What a save keeps of a fighter, and what a fighter takes to its next fight."""

from fracas.core.combat.abilities import ENDLESS
from fracas.core.combat.combatant import DEAD
from fracas.core.live.saving import Data, Migration, Saving, editable, lay_over, pick
from fracas.games.novus.rules.action_points import POINTS_A_ROUND
from fracas.games.novus.state.fight import NovusFight, Setting
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import COINS, NO_SLOT, Sheet, Spell, Weapon

CLASSES = {
    "Setting": Setting,
    "Sheet": Sheet,
    "Weapon": Weapon,
    "Spell": Spell,
}
FIGHT = ("blood_drawn", "off_hands_wait")
THIS_ROUND = """
    has_points whole points set_aside paid_ahead declared_move is_parrying may_hold held_to
    has_acted moves_made moves_run running_penalty attacks_made off_hand_used off_hand_target
    is_short feet_left walks_on
"""
LASTING = """
    spell_points fate_points mounted is_ridden cut_by distraction_tn distraction_bonus arm_hits
    arm_damage useless_arms leg_hits leg_damage head_damage owed rest_of_move intends xp coins
    is_looted
"""
FIGHTER = (*THIS_ROUND.split(), *LASTING.split())
CARRIED = ("count", "dropped", "broken", "lies_at", "to_reload", "used")
MIGRATIONS = {
    2: Migration(
        old_defaults={"range_penalty": -2, "creature_attack_cost": 4, "hour_rest_divisor": 4},
        tallies_again=True,
    ),
    3: Migration(tallies_again=True),
    4: Migration(old_defaults={"short_attack": -4}, tallies_again=True),
}


class NovusSaving(Saving[NovusFight, Fighter]):
    migrations = MIGRATIONS

    def load_fight(self, fight: NovusFight, data: Data) -> None:
        super().load_fight(fight, data)
        if "off_hands_wait" not in data:  # The save is from when points came with the turn.
            for each in fight.combatants:
                each.has_points = each.waiting or (each is fight.acting and fight.round > 0)
                each.whole = POINTS_A_ROUND

    def save_combatant(self, combatant: Fighter) -> Data:
        sheet = combatant.sheet
        return {
            **super().save_combatant(combatant),
            "mount": sheet.mount,
            "of_spell_points": sheet.spell_points,
            "carried": [
                {"name": weapon.name, "of": count, **pick(each, CARRIED)}
                for weapon, count, each in zip(
                    sheet.weapons, sheet.counts, combatant.carried, strict=False
                )
            ],
            "in_hand": None if combatant.in_hand is None else combatant.in_hand.slot,
            "spent": {
                spell.name: spell.uses - combatant.uses[spell.slot] for spell in sheet.spells
            },
        }

    def load_combatant(self, combatant: Fighter, data: Data) -> None:
        """What no longer matches its sheet starts afresh."""
        sheet = combatant.sheet
        super().load_combatant(combatant, data)
        combatant.rest_of_move = tuple((x, y) for x, y in combatant.rest_of_move)
        gained = sheet.spell_points - data.get("of_spell_points", sheet.spell_points)
        combatant.spell_points = max(0, combatant.spell_points + gained)
        if data["mount"] != sheet.mount:
            combatant.mounted = bool(sheet.mount)
        kept = {NO_SLOT}  # That is brawling, which is always there.
        for slot, (carried, saved) in enumerate(
            zip(combatant.carried, data["carried"], strict=False)
        ):
            if (saved["name"], saved["of"]) == (sheet.weapons[slot].name, sheet.counts[slot]):
                lay_over(carried, saved, CARRIED)
                kept.add(slot)
        if data["in_hand"] is None:
            combatant.in_hand = None
        elif data["in_hand"] in kept:
            combatant.in_hand = sheet.weapons[data["in_hand"]]
        elif not combatant.owns(sheet.weapons[0]):
            combatant.in_hand = None
        combatant.uses = [
            ENDLESS if s.uses == ENDLESS else max(0, s.uses - data["spent"].get(s.name, s.used))
            for s in sheet.spells
        ]

    def counted_late(self, combatant: Fighter) -> bool:
        return combatant.waiting

    def carried_over(self, fight: NovusFight, combatant: Fighter) -> Data:
        """What was thrown or dropped is picked up afterward. What was broken stays so."""
        written = editable(combatant.entrant.written)
        write_uses(written, combatant)
        slots = iter(combatant.carried)
        for key in ("weapons", "attacks"):
            arms = [(keys, next(slots).broken) for keys in written.get(key, ())]
            for keys, broken in arms:
                if broken:
                    keys["count"] = keys.get("count", 1) - broken
            if arms:
                written[key] = [keys for keys, _ in arms if keys.get("count", 1) > 0]
        if written.get("off_hand") and combatant.carried[combatant.sheet.off_hand].broken:
            del written["off_hand"]
        write_counts(written, combatant)
        # A Death Strike leaves hits that would otherwise read as alive.
        dead = fight.house.dead_below - 1
        health = min(combatant.health, dead) if combatant.state == DEAD else combatant.health
        return written if health == combatant.entrant.full_health else {"health": health, **written}


def write_counts(written: Data, fighter: Fighter) -> None:
    """A key that comes to nothing is left out."""
    sheet, found = fighter.sheet, dict(zip(COINS, fighter.coins, strict=False))
    purse = {coin: sheet.purse.get(coin, 0) + found.get(coin, 0) for coin in COINS}
    counts = {
        "fate_points": fighter.fate_points,
        "spell_points_used": max(0, sheet.spell_points - fighter.spell_points),
        "xp_earned": sheet.xp_earned + fighter.xp,
        "purse": {coin: count for coin, count in purse.items() if count},
    }
    for key, count in counts.items():
        written[key] = count
        if not count:
            del written[key]


def write_uses(written: Data, fighter: Fighter) -> None:
    sheet = fighter.sheet
    magic = [*written.get("spells", ()), *written.get("items", ())]
    arms = [*written.get("weapons", ()), *written.get("attacks", ())]
    used = [max(0, spell.uses - max(0, fighter.uses[spell.slot])) for spell in sheet.spells]
    used += [0 if w.uses == ENDLESS else w.uses - fighter.uses_left(w) for w in sheet.weapons]
    for keys, count in zip(magic + arms, used, strict=False):
        keys["used"] = count
        if not count:
            del keys["used"]
