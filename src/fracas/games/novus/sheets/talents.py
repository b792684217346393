"""The talents that count in a fight."""

from dataclasses import dataclass

from fracas.games.novus.rules.moves import WAYLAYING

USUAL_RANKS_A_MOVE = 5


@dataclass(frozen=True)
class Talent:
    name: str
    hits: int = 0
    defense: int = 0
    favored: int = 0  # For each favored skill, and as much again for the first of them.
    ranks_a_move: int = USUAL_RANKS_A_MOVE
    doubles_defense: bool = False  # That from ranks.
    spell_points: int = 0


TALENTS = {
    each.name: each
    for each in (
        Talent("Combat Training I", hits=5, defense=1, favored=1, ranks_a_move=3),
        Talent("Combat Training II", hits=10, ranks_a_move=1),
        Talent("Agile Defense", doubles_defense=True),
        Talent(WAYLAYING.name),
        Talent("Major Adept", spell_points=15),
        Talent("Minor Adept", spell_points=10),
    )
}
