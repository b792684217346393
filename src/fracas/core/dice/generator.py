"""Seeded dice that fall the same on every machine, compiled or not."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.dice.rolls import Dice

# Native integers wrap and Python's don't, so every step is masked to 32 bits.
MASK: Final = 0xFFFFFFFF
WARM_UP: Final = 12


@mypyc_attr(free_list_len=1)
class Generator(Dice):
    """Chris Doty-Humphrey's sfc32. Each (seed, index) starts a stream of its own."""

    def __init__(self, seed: int, index: int = 0) -> None:
        self.a: i64 = 0
        self.b: i64 = 0
        self.c: i64 = 0
        self.counter: i64 = 0
        self.start(seed, index)

    def start(self, seed: int, index: int) -> None:
        self.a, self.b, self.c = index & MASK, seed & MASK, (seed >> 32) & MASK
        self.counter = ((index >> 32) + 1) & MASK
        for _step in range(WARM_UP):
            self.step()

    def copy(self) -> Dice:
        twin = Generator(0)
        twin.a, twin.b, twin.c, twin.counter = self.a, self.b, self.c, self.counter
        return twin

    def step(self) -> i64:
        b, c = self.b, self.c
        output = (self.a + b + self.counter) & MASK
        self.counter = (self.counter + 1) & MASK
        self.a = b ^ (b >> 9)
        self.b = (c + (c << 3)) & MASK
        self.c = (((c << 21) | (c >> 11)) + output) & MASK
        return output

    def die(self, faces: i64) -> i64:
        return ((self.step() * faces) >> 32) + 1
