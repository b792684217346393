"""The house figures in force. `data/rules.toml` has the default and the meaning of each."""

from dataclasses import dataclass

from mypy_extensions import mypyc_attr

from fracas.core.dice import DiceExpression


@mypyc_attr(serializable=True)
@dataclass
class House:
    # Rolls
    fate_rerolls: bool
    # Sheet
    stat_step: int
    stat_average: int
    stat_default: int
    creature_attack_cost: int
    # Encumbrance
    pouch_limit: int
    # Round
    attacks_a_round: int
    short_attack: int
    pick_up_cost: int
    movement_rate: int
    dodge_defense: int
    defensive_attack: int
    defensive_defense: int
    # Attacks
    least_damage: int
    prone_attack: int
    range_penalty: int
    range_increments: int
    # Boons
    boons: bool
    lightning_attack: int
    quick_guard_cost: int
    quick_guard_defense: int
    savage_attack_cost: int
    savage_attack_damage: DiceExpression
    stunning_blow_cost: int
    stunning_blow_tn: int
    death_strike_cost: int
    pierce_armor_cost: int
    pierce_armor_divisor: int
    severe_blow_cost: int
    severe_blow_multiplier: int
    dire_blow_cost: int
    dire_blow_multiplier: int
    # Snags
    snags: bool
    snag_step: int
    # Wounds
    dead_below: int
    hour_rest_divisor: int
    # Spells
    spell_uses: int
    armor_stops_spells: bool
    # Weapons
    against_riders: int
    massed_pole_arms: int
    close_quarters_pole_arms: int
    mounted_bow_ranks: int
    # Mounts
    riding_cost: int
    riding_tn: int
    mount_speed: int
    # Travel
    unlike_pair: int
    body_weight: int
    cp_per_bp: int
    bp_per_sp: int
    sp_per_gp: int
    # Grid
    square_feet: int
