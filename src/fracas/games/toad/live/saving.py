"""What a save keeps of a fighter, and what a fighter takes to its next fight."""

from copy import deepcopy

from fracas.core.combat.combatant import DEAD, NO_ONE
from fracas.core.combat.conditions import HIDDEN, Affliction
from fracas.core.live.saving import Data, Migration, Saving, editable
from fracas.games.toad.rules.condition_changes import end_hold, stop_casting
from fracas.games.toad.sheets.tally import PARTS_OF
from fracas.games.toad.sheets.weapons_and_spells import counted_as
from fracas.games.toad.state.conditions import HELD
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import TOTAL, Blast, Damage, Particulars, Sheet, Spell, Weapon

CLASSES = {
    "Affliction": Affliction,
    "Blast": Blast,
    "Damage": Damage,
    "Particulars": Particulars,
    "Sheet": Sheet,
    "Spell": Spell,
    "Weapon": Weapon,
}
FIGHT = ("stirred_in",)
# These are saved as what has been lost of them, which outlasts an edit to the sheet.
LOSSES = ("fort", "wounds", "mental_wounds")
GEAR = ("armor_damage", "in_hand", "destroyed", "drained", "thrown", "learned")
MELEE = ("been_in_melee", "partner", "has_retaliated", "multiple_actions", "multiple_penalty")
EFFORT = ("rounds_run", "exerted_in", "concentrated_in", "pace_in", "pace")
THIS_TURN = ("has_acted", "has_rolled", "steps", "is_stopped")
SPELL = ("casting", "turns_to_cast", "cast_with", "cast_on", "cast_at", "cast_on_one")
FLANKS = ("struck_in", "faced")
FIGHTER = (*GEAR, *MELEE, *FLANKS, *EFFORT, *THIS_TURN, *SPELL, "is_distracted", "distraction")


def with_zeros_stated(written: Data) -> Data:
    """Format 1 took a missing tear or Total Defense for 0. Today each has to be given."""
    written = deepcopy(written)
    holders = [each for key in ("items", "scrolls", "spell_books") for each in written.get(key, ())]
    spells = [spell for each in (written, *holders) for spell in each.get("spells", ())]
    for harm in (*written.get("attacks", ()), *spells):
        if isinstance(harm.get("damage"), int) and not harm.get("type"):
            harm["damage"] = f"{harm['damage']}^0"
    defense = written.get("defense", {})
    has_parts = any(map(defense.get, PARTS_OF[TOTAL]))
    if any(map(defense.get, ("surprise", "prone", "grab"))) and not has_parts:
        defense["total"] = defense.get("total") or 0
    return written


MIGRATIONS = {
    2: Migration(tallies_again=True, mended=with_zeros_stated),
    3: Migration(tallies_again=True),
}


class ToadSaving(Saving[ToadFight, Fighter]):
    migrations = MIGRATIONS

    def save_combatant(self, fighter: Fighter) -> Data:
        lost = {key: getattr(fighter.sheet, key) - getattr(fighter, key) for key in LOSSES}
        return super().save_combatant(fighter) | {"lost": lost}

    def load_combatant(self, fighter: Fighter, data: Data) -> None:
        """An edit to its sheet fells no one."""
        sheet, lost = fighter.sheet, data["lost"]
        super().load_combatant(fighter, data)
        fighter.conditions = []  # The save says whether a spell that it started with goes on.
        fighter.fort = sheet.fort - lost["fort"]
        fighter.wounds = max(0, sheet.wounds - lost["wounds"])
        fighter.mental_wounds = max(0, sheet.mental_wounds - lost["mental_wounds"])
        fighter.armor_damage = min(fighter.armor_damage, sheet.armor)
        if fighter.up:
            fighter.fort = max(1, fighter.fort)

    def load_fight(self, fight: ToadFight, data: Data) -> None:
        """The GM may have taken away a wrestler, or a spell that was under way."""
        super().load_fight(fight, data)
        for fighter in fight.combatants:
            fight.anyone_hidden = fight.anyone_hidden or fighter.has(HIDDEN)
            if fighter.partner != NO_ONE and not still_wrestle(fight, fighter):
                end_hold(fight, fighter)
            has_spell = any(spell.name == fighter.casting for spell in fighter.sheet.spells)
            if fighter.casting and not (has_spell and (fighter.up or fighter.arrives)):
                stop_casting(fight, fighter)

    def carried_over(self, fight: ToadFight, fighter: Fighter) -> Data:
        """Wounds, damaged armor, lost magic, and all that was used up, destroyed or learned."""
        written = editable(fighter.entrant.written)
        # A weapon that a spell names has to stay on the sheet.
        needed = {spell.effect.attack for spell in fighter.sheet.spells} & {*fighter.destroyed}
        gone = {*fighter.destroyed} - needed
        for attack in written.get("attacks", ()):
            if attack["name"] in fighter.drained:
                attack.pop("magic", None)
            if attack["name"] in needed:
                attack["uses"] = 0
        written.pop("casting", None)
        for key in ("attacks", "scrolls"):
            if key in written:
                written[key] = [each for each in written[key] if each["name"] not in gone]
        known = [spell["name"] for spell in written.get("spells", ())]
        for book in written.get("spell_books", ()):
            for spell in book["spells"]:
                if spell["name"] in fighter.learned and spell["name"] not in known:
                    written.setdefault("spells", []).append(dict(spell))
        note_uses(written, fighter)
        sheet = fighter.sheet
        # One who was knocked out with no wounds left has Vit that would read as alive.
        is_whole = fighter.state != DEAD or fighter.fort <= 0
        figures = {
            "health": (fighter.health if is_whole else min(0, fighter.health), sheet.vit),
            **{f"current_{key}": (getattr(fighter, key), getattr(sheet, key)) for key in LOSSES},
            "armor_damage": (fighter.armor_damage, 0),
        }
        changed = {key: now for key, (now, usual) in figures.items() if now != usual}
        return changed | {key: value for key, value in written.items() if key not in figures}


def note_uses(written: Data, fighter: Fighter) -> None:
    """Of its attacks, its spells and its enchanted items."""
    enchanted = [each for each in written.get("items", ()) if "spells" in each]
    counted = [(each, each["name"]) for each in (*written.get("attacks", ()), *enchanted)]
    counted += [(each, counted_as(each["name"])) for each in written.get("spells", ())]
    for keys, name in counted:
        keys.pop("used", None)
        if name in fighter.thrown:
            keys["used"] = fighter.thrown.count(name)


def still_wrestle(fight: ToadFight, fighter: Fighter) -> bool:
    other = fight.combatants[fighter.partner]
    is_a_hold = fighter.has(HELD) or other.has(HELD)
    return fighter.up and other.up and is_a_hold and fight.reaches(fighter, other, 1)
