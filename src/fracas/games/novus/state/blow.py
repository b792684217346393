"""One attack as it is worked out, and what boons and moves are. Their tables are in `rules/`."""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import DiceExpression
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.house import BoonFigures, MoveFigures
from fracas.games.novus.state.sheet import ANYWHERE, Weapon

# The steps in which a blow's boons take effect. Within one, they go in the order of their table.
BASE_DAMAGE: Final = 0
MULTIPLYING: Final = 1
KILLING: Final = 2
WOUNDING: Final = 3
ORDINARY: Final = 4
OWN_SIDE: Final = 5
MOVING: Final = 6

NO_COVER: Final = 0
HALF: Final = 1
HEAVY: Final = 2
COVERS: Final = {"half": HALF, "heavy": HEAVY}


class Boon:
    """`cost` is the first purchase's. One sold by the point costs 1 each time after."""

    def __init__(
        self,
        name: str,
        cost: int | str,
        figure: int | str = 0,
        *,
        by_the_point: bool = False,
        step: int = ORDINARY,
    ) -> None:
        self.name: Final = name
        self.cost: Final = cost
        self.figure: Final = figure
        self.by_the_point: Final = by_the_point
        self.step: Final = step
        # Given once the table is complete.
        self.number: i64 = 0
        self.bit: i64 = 0

    def suits(self, blow: "Blow") -> bool:
        return True

    def apply(self, fight: NovusFight, blow: "Blow", damage: int) -> None:
        """What it does once the blow has landed for that much."""

    def take_figures(self, house: dict[str, Any]) -> BoonFigures:
        """Its cost and figure. Those that are house figures are taken out of `house`."""
        cost = house.pop(self.cost) if isinstance(self.cost, str) else self.cost
        figure = house.pop(self.figure) if isinstance(self.figure, str) else self.figure
        if isinstance(figure, DiceExpression):
            return BoonFigures(cost, 0, figure)
        return BoonFigures(cost, figure, None)

    def amount(self, fight: NovusFight) -> i64:
        return fight.house.boon_figures[self.number].amount

    def dice(self, fight: NovusFight) -> DiceExpression:
        dice = fight.house.boon_figures[self.number].dice
        assert dice is not None
        return dice

    def tn(self, fight: NovusFight, blow: "Blow") -> i64:
        """Of a save against it."""
        return self.amount(fight) + blow.weapon.ranks


class Move:
    """A way to make an attack. A shot's `cost` is all of it, and any other's adds to the usual."""

    def __init__(
        self,
        name: str,
        attack: int | str,
        defense: int | str,
        cost: int | str,
        *,
        is_shot: bool = False,
        is_basic: bool = False,
        harms: bool = True,
        counts_margin: bool = True,
        passes_armor: bool = False,
        loads: bool = False,
        arrows: int = 1,
        more_feet: int = 0,
    ) -> None:
        self.name: Final = name
        self.written: Final = [attack, defense, cost]
        self.is_shot: Final = is_shot
        self.is_basic: Final = is_basic
        self.harms: Final = harms
        self.counts_margin: Final = counts_margin
        self.passes_armor: Final = passes_armor
        self.loads: Final = loads
        self.arrows: Final = arrows
        self.more_feet: Final = more_feet  # In its range increment.
        self.number: i64 = 0  # Given as it joins the table.

    def take_figures(self, house: dict[str, Any]) -> MoveFigures:
        """Those that are house figures are taken out of `house`."""
        attack, defense, cost = [house.pop(e) if isinstance(e, str) else e for e in self.written]
        return MoveFigures(attack, defense, cost)

    def figures(self, fight: NovusFight) -> MoveFigures:
        return fight.house.move_figures[self.number]

    def why_not_with(self, me: Fighter, weapon: Weapon) -> str:
        """The rule against it, whoever the target is."""
        return ""

    def why_not(self, fight: NovusFight, blow: "Blow") -> str:
        return ""

    def cost(self, fight: NovusFight, me: Fighter, weapon: Weapon) -> i64:
        if self.is_shot:
            return self.figures(fight).cost
        return weapon.cost + self.figures(fight).cost

    def bonus(self, fight: NovusFight, blow: "Blow") -> i64:
        return self.figures(fight).attack

    def add_base_damage(self, fight: NovusFight, damage: Figure) -> None:
        pass

    def follow(self, fight: NovusFight, blow: "Blow") -> None:
        """What it does to one whom it has hit, and who is still up."""


# Most blows buy none, and so can share one list.
NO_BOONS: Final[list[Boon]] = []


@mypyc_attr(acyclic=True, free_list_len=1)
class Blow:
    def __init__(self, attacker: Fighter, target: Fighter, weapon: Weapon) -> None:
        self.attacker: Final = attacker
        self.target: Final = target
        self.weapon: Final = weapon
        # As declared.
        self.damage_type = weapon.types[0]
        self.feet = 0
        self.defensive = False
        self.short = False
        self.to_subdue = False
        self.move: Move | None = None
        self.part: i64 = ANYWHERE
        self.second: Fighter | None = None  # Whom a second arrow is for, if not the same one.
        self.with_both = False  # The off hand's attack is to follow.
        self.is_off_hand = False
        self.keeps_load = False  # The weapon is left as loaded as it was.
        self.cover: i64 = NO_COVER  # These three are as a GM says, beyond what the fight shows.
        self.is_behind = False
        self.by_stealth = False
        self.lightning: i64 = 0  # How many attacks led to this one.
        # As rolled.
        self.subdues = False  # As declared, or by its attacker's habit or goal.
        self.range_penalty: i64 = 0
        self.margin: i64 = 0
        self.is_hit = False
        self.has_landed = False  # Any points that it has now are a head wound's.
        self.boon_points: i64 = 0
        self.points: i64 = 0  # Those still unspent.
        self.boons = NO_BOONS  # One sold by the point is here once for each point.
        self.bought: i64 = 0  # The same boons, a bit for each, since rules ask so often.

    def tags(self) -> list[str]:
        return [*self.weapon.tags, self.damage_type]

    def is_harmless(self) -> bool:
        if self.move is not None and not self.move.harms:
            return True
        return self.weapon.feeble and self.weapon.damage <= 0

    def gain(self, boon: Boon, points: int) -> None:
        self.boons = self.boons + [boon] * (points if boon.by_the_point else 1)
        self.bought |= boon.bit

    def has(self, boon: Boon) -> bool:
        return self.bought & boon.bit != 0

    def has_number(self, number: i64) -> bool:
        """Quicker than `has` for going through the whole table."""
        return (self.bought >> number) & 1 != 0

    def count(self, boon: Boon) -> int:
        count = 0
        for each in self.boons:
            if each is boon:
                count += 1
        return count

    def aimed_at(self, target: Fighter) -> "Blow":
        """A new attack, made as this one was, but with no move and at no part."""
        blow = Blow(self.attacker, target, self.weapon)
        blow.damage_type = self.damage_type
        blow.feet = self.feet
        blow.defensive = self.defensive
        blow.short = self.short
        blow.to_subdue = self.to_subdue
        blow.is_off_hand = self.is_off_hand
        blow.lightning = self.lightning
        if target is self.target:
            blow.cover, blow.is_behind = self.cover, self.is_behind
        return blow
