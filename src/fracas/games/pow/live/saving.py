"""What a save keeps of a PoW fight, and what a fighter takes to its next."""

from fracas.core.combat.abilities import ENDLESS
from fracas.core.combat.combatant import DEAD
from fracas.core.combat.conditions import TURN
from fracas.core.live.saving import TAG, Data, Migration, Saving, pick
from fracas.core.sheets.forms import LONGEST_NAME
from fracas.games.pow.narration import item_of
from fracas.games.pow.rules.attack import charges
from fracas.games.pow.state.fight import Find, PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import RARITIES, Ploy, Range, Setting, Sheet, Weapon

CLASSES = {"Ploy": Ploy, "Range": Range, "Setting": Setting, "Sheet": Sheet, "Weapon": Weapon}
FIGHT = ("aid_given_in",)
AFTERMATH = ("is_looted", "is_subdued")
FIGHTER = ("tie_break", "luck", "ward", "defenders", "has_acted", "aided_in", *AFTERMATH)
FIND = ("rarity", "item", "owner")


def with_its_effect(old: Data) -> Data:
    """Up to format 2, a ploy had the fields of its effect itself."""
    ploy = dict(old)
    name, affects, amount, rounds = map(ploy.pop, ("condition", "affects", "modifier", "rounds"))
    condition = {"name": name, "affects": affects, "amount": amount, "rounds": rounds}
    condition |= {TAG: "Affliction", "harmful": affects == TURN or amount < 0}
    effect = {"damage": ploy.pop("damage"), "healing": ploy.pop("healing")}
    effect |= {TAG: "Effect", "name": ploy["name"], "condition": condition if name else None}
    return ploy | {"effect": effect}


def with_effects(setting: Data) -> Data:
    return setting | {"ploys": list(map(with_its_effect, setting["ploys"]))}


def as_used(keys: Data, fighter: Fighter, weapon: Weapon) -> Data:
    used = 0 if weapon.uses == ENDLESS else weapon.uses - max(0, charges(fighter, weapon))
    return {key: value for key, value in (keys | {"used": used}).items() if used or key != "used"}


MIGRATIONS = {3: Migration(mended_setting=with_effects)}


class PowSaving(Saving[PowFight, Fighter]):
    migrations = MIGRATIONS

    def save_fight(self, fight: PowFight) -> Data:
        finds = [pick(find, FIND) for find in fight.finds]
        return {**super().save_fight(fight), "ploys_used": list(fight.ploys_used), "finds": finds}

    def load_fight(self, fight: PowFight, data: Data) -> None:
        super().load_fight(fight, data)
        fight.ploys_used = list(data.get("ploys_used", ()))
        fight.finds = [Find(*(find[key] for key in FIND)) for find in data.get("finds", ())]

    def save_combatant(self, fighter: Fighter) -> Data:
        return {
            **super().save_combatant(fighter),
            "marks": "".join(map(str, fighter.marks)),
            "hit_range": list(map(list, fighter.hit_range.parts)),
            "widened_from": list(map(list, fighter.sheet.hit_range.parts)),
        }

    def load_combatant(self, fighter: Fighter, data: Data) -> None:
        """A Hit Range that the GM has edited since takes the place of a widened one."""
        super().load_combatant(fighter, data)
        for roll, mark in enumerate(data["marks"]):
            fighter.mark(roll, int(mark))
        if data["widened_from"] == list(map(list, fighter.sheet.hit_range.parts)):
            fighter.hit_range = Range([(low, high) for low, high in data["hit_range"]])

    def counted_late(self, fighter: Fighter) -> bool:
        return fighter.waiting and not fighter.has_acted

    def carried_over(self, fight: PowFight, fighter: Fighter) -> Data:
        """Its HP, its Luck, its loot, and the uses of its attacks."""
        written = {**fighter.entrant.written, "luck": fighter.luck, "dead": fighter.state == DEAD}
        if any(each.uses != ENDLESS for each in fighter.sheet.weapons):
            attacks = zip(written["attacks"], fighter.sheet.weapons, strict=True)
            written["attacks"] = [as_used(keys, fighter, weapon) for keys, weapon in attacks]
        finds = [find for find in fight.finds if find.owner == fighter.index]
        found = [item_of(RARITIES[find.rarity], find.item)[:LONGEST_NAME] for find in finds]
        written["inventory"] = [*fighter.sheet.inventory, *found]
        for key in ("dead", "inventory"):
            if not written[key]:
                del written[key]
        is_unhurt = fighter.health == fighter.sheet.hp
        return written if is_unhurt else {"health": fighter.health, **written}
