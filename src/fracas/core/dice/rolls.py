"""Dice, and rolls made of them."""

from collections.abc import Iterable
from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.dice.mean import floored_mean

NO_FACES: Final[tuple[int, ...]] = ()


@mypyc_attr(allow_interpreted_subclasses=True)
class Dice:
    """Where single dice come from."""

    def die(self, faces: i64) -> i64:
        """A number from 1 to `faces`."""
        raise NotImplementedError

    def copy(self) -> "Dice":
        """Dice that will fall as these would, and leave these alone."""
        raise NotImplementedError


class MiddlingDice(Dice):
    """After those that have fallen, each shows a face that calls for no further roll."""

    def __init__(self, fallen: Iterable[int] = NO_FACES) -> None:
        self.fallen = list(fallen)
        self.wanted: list[int] = []

    def die(self, faces: i64) -> i64:
        if self.fallen:
            return self.fallen.pop(0)
        self.wanted.append(faces)
        return (faces + 1) // 2


class OutOfDice(Exception):
    """A script ended while a die was still wanted."""

    def __init__(self, faces: int) -> None:
        super().__init__(f"a d{faces} is wanted, and the script has no more dice")
        self.faces = faces


class ScriptedDice(Dice):
    """Dice that fall as they are told to."""

    def __init__(self, script: Iterable[int]) -> None:
        self.left = list(script)

    def die(self, faces: i64) -> i64:
        if not self.left:
            raise OutOfDice(faces)
        if not 1 <= self.left[0] <= faces:
            raise ValueError(f"a d{faces} can't show {self.left[0]}")
        return self.left.pop(0)

    def copy(self) -> Dice:
        return ScriptedDice(self.left)


@mypyc_attr(acyclic=True, free_list_len=1)
class Result:
    """What a roll came to. `faces` is filled in only when someone is watching."""

    def __init__(self, total: i64, flag: str = "") -> None:
        self.total = total
        self.flag = flag
        self.faces = NO_FACES


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True, acyclic=True)
class Roll:
    """Says how single dice make up a roll. Every source works from this one account."""

    def __init__(self, name: str) -> None:
        self.name = name

    def throw(self, dice: Dice) -> Result:
        raise NotImplementedError

    def key(self) -> str:
        """The same for any two rolls whose results have the same chances."""
        return self.name

    def faces_meant(self, typed: int, place: int) -> list[int]:
        """What a number that is typed for its die in that place stands for."""
        return [typed]

    def is_one_throw(self) -> bool:
        """Whether its dice make one number, so that ours can't finish it once it is begun."""
        return False

    def bounds(self) -> tuple[int, int] | None:
        """The least and the most that it can come to, unless it is open-ended."""
        return None


@mypyc_attr(serializable=True)
class DiceExpression(Roll):
    """Plain dice added up, such as 2d6+3. Each term is (count, faces), and may subtract."""

    def __init__(self, name: str, terms: list[tuple[int, int]], constant: int) -> None:
        super().__init__(name)
        self.terms = terms
        self.constant = constant
        least, most = self.bounds()
        # In parts of a `POINT`. A total below 0 counts as 0, as damage and healing do.
        self.mean: int = floored_mean(tuple(terms), least, most)

    def throw(self, dice: Dice) -> Result:
        total: i64 = self.constant
        for count, faces in self.terms:
            for _die in range(abs(count)):
                total += dice.die(faces) if count > 0 else -dice.die(faces)
        return Result(total)

    def bounds(self) -> tuple[int, int]:
        least = self.constant + sum([min(count, count * faces) for count, faces in self.terms])
        most = self.constant + sum([max(count, count * faces) for count, faces in self.terms])
        return least, most
