"""Armor that takes a part of a blow, and is damaged for it."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.dice.source import Question
from fracas.games.toad.events import Absorbed
from fracas.games.toad.rules.wounds import wound
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Damage

NONE: Final = "none"
HALF: Final = "half"
MOST_STEPS_OFFERED: Final = 3


@mypyc_attr(acyclic=True, free_list_len=1)
class AbsorbQuestion(Question):
    """None, half, or the most that each lesser loss of DEF would pay for."""

    def __init__(self, fight: ToadFight, wearer: Fighter, damage: Damage) -> None:
        super().__init__("absorb", wearer.index)
        self.fight = fight
        self.wearer = wearer
        self.damage = damage

    def shares(self) -> dict[str, tuple[int, int]]:
        wear, tear = self.damage.wear // 2, self.damage.tear // 2
        shares = {NONE: (0, 0), HALF: (wear, tear)}
        for lost in range(1, min(MOST_STEPS_OFFERED + 1, self.cost(wear + tear))):
            points = lost * self.fight.house.absorbed_per_def
            for of_wear in (min(wear, points), points - min(tear, points)):
                shares[f"{of_wear} wear {points - of_wear} tear"] = of_wear, points - of_wear
        return shares

    def share(self, answer: str) -> tuple[int, int]:
        if answer == HALF:
            return self.damage.wear // 2, self.damage.tear // 2
        return self.shares()[answer]

    def cost(self, points: int) -> int:
        step = self.fight.house.absorbed_per_def
        return min(self.wearer.armor_left(), (points + step - 1) // step)

    def options(self) -> list[str]:
        return list(self.shares())

    def allows(self, answer: str) -> bool:
        return answer in (NONE, HALF) or answer in self.shares()


def take_blow(
    fight: ToadFight, victim: Fighter, damage: Damage, by: Fighter | None, subdues: bool = False
) -> None:
    """A blow's damage, less what the wearer has the armor absorb."""
    has_a_half = damage.wear > 1 or damage.tear > 1
    if victim.up and not damage.mental and has_a_half and victim.armor_left() > 0:
        question = AbsorbQuestion(fight, victim, damage)
        answer = fight.ask(question)
        if answer != NONE:
            wear, tear = question.share(answer)
            lost = question.cost(wear + tear)
            victim.armor_damage += lost
            if fight.log.kept:
                magic = max(0, victim.sheet.armor_magic - victim.armor_damage)
                fight.log.add(Absorbed(victim.name, wear, tear, lost, victim.armor_left(), magic))
            damage = Damage(damage.wear - wear, damage.tear - tear, False)
    wound(fight, victim, damage, "", by, subdues)
