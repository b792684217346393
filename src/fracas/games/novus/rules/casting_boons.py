"""What a casting roll's Boon Points buy. `spells.py` takes those that go on range."""

from dataclasses import replace
from typing import Final

from fracas.core.combat.abilities import ALL_FIGHT, RADIUS, Effect
from fracas.core.dice.source import Menu
from fracas.games.novus.events import BoonsBought
from fracas.games.novus.rules.boon_points import NO_BOON
from fracas.games.novus.state.casting import Casting
from fracas.games.novus.state.conditions import PRONE
from fracas.games.novus.state.fight import NovusFight

CASTING: Final = "casting"
HARDER_SAVE: Final = "Harder Save"
DURATION: Final = "Duration"
WIDER: Final = "Radius"
CASTING_BOONS: Final = [HARDER_SAVE, DURATION, WIDER]
SAVE_TN_A_POINT: Final = 2


class CastingQuestion(Menu):
    """Asked again after each purchase."""

    def __init__(self, casting: Casting, boons: list[str]) -> None:
        super().__init__(CASTING, casting.caster.index, [NO_BOON, *boons])
        self.casting = casting


def boons_for(effect: Effect) -> list[str]:
    condition = effect.condition
    lasts = condition is not None and condition.rounds != ALL_FIGHT and condition.name != PRONE.name
    suits = [effect.save != "", lasts, effect.shape == RADIUS]
    return [name for place, name in enumerate(CASTING_BOONS) if suits[place]]


def with_boon(effect: Effect, boon: str, usual: Effect) -> Effect:
    """An increment is the `usual` spell's own figure."""
    if boon == HARDER_SAVE:
        return replace(effect, save_tn=effect.save_tn + SAVE_TN_A_POINT)
    if boon == WIDER:
        return replace(
            effect, size=effect.size + usual.size, catches=effect.catches + usual.catches
        )
    assert effect.condition is not None
    assert usual.condition is not None
    rounds = effect.condition.rounds + usual.condition.rounds
    return replace(effect, condition=replace(effect.condition, rounds=rounds))


def spend_casting_boons(fight: NovusFight, casting: Casting) -> None:
    boons = boons_for(casting.effect) if casting.points > 0 else []
    bought: list[str] = []
    while boons and casting.points > 0:
        boon = fight.ask(CastingQuestion(casting, boons))
        if boon == NO_BOON:
            break
        casting.points -= 1
        casting.effect = with_boon(casting.effect, boon, casting.spell.effect)
        bought.append(boon)
    if fight.log.kept and bought:
        fight.log.add(BoonsBought(casting.caster.name, tuple(bought)))
