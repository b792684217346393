"""The tactics themselves, and every name that a game's tactics can be given by."""

from collections.abc import Mapping
from functools import cache, partial
from typing import Any

from fracas.core.combat.combatant import Combatant
from fracas.core.combat.fight import Fight
from fracas.core.combat.orders import wants_to_flee
from fracas.core.combat.tactics import Tactics, TacticsFactory
from fracas.core.dice.source import Question
from fracas.core.errors import IllegalAction
from fracas.core.expert.contest import Contest, as_known
from fracas.core.expert.turns import Turn
from fracas.core.game.engine import SMART, engine_of

EXPERT = "expert"
PLAYOUTS = 400  # For a turn.
A_SMALL_FIGHT = 12  # Combatants. With more, a playout takes longer, so there are fewer.


class Expert(Tactics[Any, Any]):
    """It chooses its turns by trying them. Its answers and declarations are `smart`'s."""

    def __init__(self, game: str, playouts: int = PLAYOUTS) -> None:
        self.engine, self.playouts = engine_of(game), playouts
        self.smart = self.engine.tactics[SMART]()

    def take_turn(self, fight: Fight[Any], me: Combatant) -> None:
        try:
            self.best_turn(fight).take(self.engine.live, fight, self.smart)
        except IllegalAction:  # Someone whom it couldn't see is in the way.
            Turn().take(self.engine.live, fight, self.smart)

    def best_turn(self, fight: Fight[Any]) -> Turn:
        known = as_known(fight)
        if not has_a_choice(known):
            return Turn()
        contest = Contest(self.engine, known)
        contest.run(max(1, self.playouts * A_SMALL_FIGHT // max(A_SMALL_FIGHT, len(fight.order))))
        return contest.contenders[0].turn

    def bide_time(self, fight: Fight[Any], me: Combatant) -> None:
        self.smart.bide_time(fight, me)

    def declare(self, fight: Any, me: Any) -> None:
        self.smart.declare(fight, me)

    def choose(self, question: Question) -> str:
        return self.smart.choose(question)


def has_a_choice(known: Fight[Any]) -> bool:
    me = known.acting
    return not known.decided and known.has_enemies(me) and not wants_to_flee(known, me)


@cache
def tactics_in(game: str) -> Mapping[str, TacticsFactory]:
    """The game's own, and `expert` unless it has one."""
    tactics = dict(engine_of(game).tactics)
    tactics.setdefault(EXPERT, partial(Expert, game))
    return tactics
