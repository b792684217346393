"""How the computer plays a combatant."""

from collections.abc import Callable
from typing import Any, Generic

from mypy_extensions import mypyc_attr

from fracas.core.combat.fight import C, F
from fracas.core.dice.source import Chooser


@mypyc_attr(allow_interpreted_subclasses=True)
class Tactics(Chooser, Generic[F, C]):
    """Each combatant gets a new one for each fight, so it may remember what it likes."""

    def take_turn(self, fight: F, me: C) -> None:
        raise NotImplementedError


TacticsFactory = Callable[[], Tactics[Any, Any]]
