"""Tending in PoW, where anyone can give Aid for nothing."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from fracas.core.live.tending import HEALTH, Tending, Treatment
from fracas.games.pow.rules.aid import give_aid, healing_of
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter


class PowTending(Tending[PowFight, Fighter]):
    def may_heal(self, one: Fighter, /) -> bool:
        return True

    def treatments(self, fight: PowFight, me: Fighter, /) -> Iterator[Treatment]:
        yield from super().treatments(fight, me)
        for patients in ([me], [each for each in fight.combatants if each is not me]):
            if patients:
                heals = {HEALTH: max(0, healing_of(fight, me, patients[0]).total)}
                yield Treatment(partial(give_aid, fight, me), heals, patients)

    def spent(self, one: Fighter, /) -> Counter[str]:
        return super().spent(one) + Counter(Luck=one.sheet.luck - one.luck)
