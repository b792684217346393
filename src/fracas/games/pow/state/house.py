"""The house figures in force. `data/rules.toml` has the default and the meaning of each."""

from dataclasses import dataclass

from mypy_extensions import mypyc_attr


@mypyc_attr(serializable=True)
@dataclass
class House:
    # Rolls
    luck_rolls: bool
    # Turns
    own_turn_rolls: bool
    # Ranges
    own_range_shown: bool
    # Special actions
    reflex_on_any_miss: bool
    attacks_a_kill: int
    # Tending
    tend_rounds: int
    # Loot
    common_from: int
    uncommon_from: int
    rare_from: int
    legendary_from: int
