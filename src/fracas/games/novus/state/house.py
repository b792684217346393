"""The house figures in force. `data/rules.toml` has the default and the meaning of each."""

from dataclasses import dataclass

from mypy_extensions import i64, mypyc_attr

from fracas.core.dice.rolls import DiceExpression


@mypyc_attr(serializable=True)
@dataclass
class BoonFigures:
    """One boon's cost and figure, whether the book or the house gives them."""

    cost: i64
    amount: i64
    dice: DiceExpression | None


@mypyc_attr(serializable=True)
@dataclass
class MoveFigures:
    """The same for one combat move."""

    attack: i64
    defense: i64
    cost: i64


@mypyc_attr(serializable=True)
@dataclass
class House:
    # Rolls
    fate_rerolls: bool
    # Sheet
    stat_step: i64
    stat_average: i64
    stat_default: i64
    creature_attack_cost: i64
    # Encumbrance
    pouch_limit: i64
    half_backpack_weight: int
    full_backpack_weight: int
    coins_a_pound: int
    # Round
    attacks_a_round: i64
    short_attack: int | None
    pick_up_cost: i64
    movement_rate: i64
    dodge_defense: i64
    defensive_attack: i64
    defensive_defense: i64
    off_hand_attack: i64
    # Attacks
    least_damage: i64
    prone_attack: i64
    range_penalty: i64
    range_increments: i64
    half_cover: i64
    heavy_cover: i64
    from_behind: i64
    called_shots: bool
    fall_defense: i64
    acrobatics_tn: i64
    # Moves
    block_cost: i64
    block_tn: i64
    disarm_tn: i64
    disarm_step: i64
    all_out_damage: i64
    move_figures: list[MoveFigures]  # By each move's number.
    # Boons
    boons: bool
    most_boon_points: i64
    lightning_attack: i64
    boon_figures: list[BoonFigures]  # By each boon's number.
    # Snags
    snags: bool
    snag_step: i64
    # Wounds
    dead_below: i64
    hour_rest_divisor: i64
    # Spells
    spell_uses: i64
    armor_stops_spells: bool
    # Weapons
    pole_arm_reach: i64
    against_riders: i64
    massed_pole_arms: i64
    close_quarters_pole_arms: i64
    mounted_bow_ranks: i64
    # Mounts
    riding_cost: i64
    riding_tn: i64
    mount_speed: i64
    # Travel
    unlike_pair: i64
    body_weight: int
    cp_per_bp: i64
    bp_per_sp: i64
    sp_per_gp: i64
    # Monsters
    power_cost: i64
    struggle_cost: i64
    # Tending
    tend_rounds: int
    # Grid
    square_feet: i64
