"""The conditions that the rules know. One that a boon is named after is in that boon's record."""

from typing import Final

from mypy_extensions import i64

from fracas.core.combat.conditions import HELD, TURN, Condition, ConditionKind

# What a condition affects.
ACTIONS: Final = "actions"
ACTIONS_AND_SAVES: Final = "actions and saves"
ATTACK: Final = "attack"
DEFENSE: Final = "DEF"
MAGIC_DEFENSE: Final = "magic DEF"
INITIATIVE: Final = "initiative"

ATTACK_BOOST: Final = "Attack Boost"  # The boon, which an attack roll uses up.


class NovusCondition(ConditionKind):
    def __init__(
        self,
        name: str,
        affects: str = "",
        amount: int = 0,
        *,
        also: tuple[str, ...] = (),
        is_measured: bool = False,
        is_reserved: bool = True,
        exposes: bool = False,
        yields: bool = False,
    ) -> None:
        super().__init__(
            name, affects, amount, also=also, is_measured=is_measured, is_reserved=is_reserved
        )
        self.exposes: Final = exposes  # Its bearer has the DEF of the prone.
        self.yields: Final = yields  # To a GM's own of that name, which says what it affects.

    def of(self, amount: i64) -> Condition:
        return Condition(self.name, self.affects, amount)

    def usual(self) -> Condition:
        return self.of(self.amount)


CONDITIONS: Final[list[NovusCondition]] = []


def add(kind: NovusCondition) -> NovusCondition:
    CONDITIONS.append(kind)
    return kind


DAZED: Final = add(NovusCondition("dazed", ACTIONS, -4))
STUNNED: Final = add(NovusCondition("stunned", TURN, exposes=True))
PRONE: Final = add(NovusCondition("prone", exposes=True))
BLEEDING: Final = add(NovusCondition("bleeding", amount=1, is_measured=True))
DODGING: Final = add(NovusCondition("dodging", DEFENSE, is_reserved=False))
PARRYING: Final = add(NovusCondition("fighting defensively", DEFENSE, is_reserved=False))
FUMBLING: Final = add(NovusCondition("fumbling", TURN, is_reserved=False))
STRAINED: Final = add(NovusCondition("strained", ACTIONS, -1, is_reserved=False))
SURPRISED: Final = add(NovusCondition("surprised", TURN, is_reserved=False))
add(NovusCondition(HELD, is_reserved=False, exposes=True))
add(NovusCondition("asleep", TURN, exposes=True, yields=True))
add(NovusCondition("paralyzed", TURN, exposes=True, yields=True))
KNOCKED_OUT: Final = add(NovusCondition("knocked out", TURN, is_reserved=False, exposes=True))
UNAWARE: Final = add(NovusCondition("unaware", is_reserved=False, exposes=True))
UNNOTICED: Final = add(NovusCondition("unnoticed", is_reserved=False))
HALF_COVER: Final = add(NovusCondition("in half cover", also=("half cover",), is_reserved=False))
HEAVY_COVER: Final = add(NovusCondition("in heavy cover", also=("heavy cover",), is_reserved=False))
BLOCKING: Final = add(NovusCondition("blocking", is_reserved=False))
RUNNING: Final = add(NovusCondition("running", ACTIONS, -2, is_reserved=False))
AFRAID: Final = add(NovusCondition("afraid", TURN, is_reserved=False))
DISTRACTED: Final = add(NovusCondition("distracted", ACTIONS, -4, is_reserved=False))
ENTRANCED: Final = add(NovusCondition("entranced", TURN, is_reserved=False, exposes=True))
add(NovusCondition("blessed", ACTIONS_AND_SAVES, 1, is_reserved=False))

EXPOSING: Final = {kind.name for kind in CONDITIONS if kind.exposes}
# Those that a spell or a poison can name.
AFFLICTIONS: Final = {
    kind.name: kind for kind in CONDITIONS if kind.is_reserved and not kind.is_measured
}
