"""The house figures in force. `data/rules.toml` has the default and the meaning of each."""

from dataclasses import dataclass

from mypy_extensions import mypyc_attr

from fracas.games.toad.state.sheet import TYPES


@mypyc_attr(serializable=True)
@dataclass
class House:
    # Checks
    check_die: int
    book_dice: bool
    # Sheet
    usual_score: int
    usual_speed: int
    usual_general_attack: int
    usual_spm: int
    usual_wounds: int
    unarmed_wear: int
    # Round
    moment_seconds: int
    multiple_actions: int
    multiple_penalty: int
    parry_penalty: int
    idle_rounds: int
    # Damage
    subdual_tear: int
    blunt_tear: int
    sharp_tear: int
    burning_tear: int
    rest_minutes: int
    night_hours: int
    night_wounds: int
    # Load
    laden_above: int
    laden_penalty: int
    burdened_above: int
    burdened_penalty: int
    straining_above: int
    straining_penalty: int
    # Movement
    running_multiple: int
    running_penalty: int
    sprinting_penalty: int
    unnatural_penalty: int
    # Initiative
    parting_shot_within: int
    # Defense
    attackers_faced: int
    absorbed_per_def: int
    # Attacks
    medium_range: int
    medium_penalty: int
    long_range: int
    long_penalty: int
    extreme_range: int
    extreme_penalty: int
    half_blast: int
    quarter_blast: int
    blast_catches: int
    # Charging
    weight_step: int
    # Wrestling
    hold_weakens: int
    # Fumbles
    fumbles: bool
    weapon_score: int
    # Criticals
    criticals: bool
    # Monsters
    effect_hold: int
    # Tending
    tend_rounds: int
    # Terrain
    cover_defense: int

    def moments_in(self, seconds: int) -> int:
        return (seconds + self.moment_seconds - 1) // self.moment_seconds


def tear_of(house: House, wear: int, kind: str | None) -> int:
    percents = (house.subdual_tear, house.blunt_tear, house.sharp_tear, house.burning_tear)
    return 0 if kind is None else wear * percents[TYPES.index(kind)] // 100
