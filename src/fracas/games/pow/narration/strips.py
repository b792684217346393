"""What is known of each Hit Range, as a strip from 0 to 99."""

from collections.abc import Iterable

from fracas.games.pow.narration.events import Strip
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.lore import HIT, MISSED, OUT_OF_DATE, UNTRIED, common_name
from fracas.games.pow.state.sheet import HIGHEST

ROLLS = range(HIGHEST + 1)
ROW = 50  # Two rows fit any terminal.
LEGEND = "# hit, x missed, ? missed before the range was widened, . untried"


def strips_of(named: Iterable[tuple[str, Fighter]]) -> list[Strip]:
    """One for each name that they are shown under, so that a disguise has a strip of its own."""
    merged: dict[str, list[int]] = {}
    for name, fighter in named:
        if fighter.marks:
            known = merged.get(common_name(name), [UNTRIED] * len(ROLLS))
            merged[common_name(name)] = list(map(max, known, fighter.marks))
    return [
        Strip(name, *(rolls_with(mark, marks) for mark in (HIT, MISSED, OUT_OF_DATE)))
        for name, marks in merged.items()
    ]


def rolls_with(mark: int, marks: list[int]) -> tuple[int, ...]:
    return tuple(roll for roll in ROLLS if marks[roll] == mark)


def drawn(strips: Iterable[Strip]) -> str:
    lines = [f"Hit Ranges, as far as they are known ({LEGEND}):"]
    for strip in strips:
        signs = dict.fromkeys(strip.hits, "#") | dict.fromkeys(strip.misses, "x")
        signs |= dict.fromkeys(strip.out_of_date, "?")
        lines.append(f"  {strip.name}")
        for first in ROLLS[::ROW]:
            tens = [ROLLS[start : start + 10] for start in range(first, first + ROW, 10)]
            row = " ".join("".join(signs.get(roll, ".") for roll in ten) for ten in tens)
            lines.append(f"    {first:>2} {row} {first + ROW - 1}")
    return "\n".join(lines)
