import pytest

from fracas.games.novus import Smart
from fracas.games.novus.rules.boons import BOONS
from fracas.games.novus.state.blow import Blow
from tests.games.novus.kit import Scene, character, foe, hero

NEVER_BOUGHT = {"Initiative Boost", "Inspiring Attack", "Combat Shuffle"}  # As the manual says.
FIGHTER = {"stats": {"str": 19, "will": 19}, "skills": {"melee": 12, "missile": 12}}


def buys_when_alone_on_offer(name, weapon):
    scene = Scene(character(weapons=[weapon], **FIGHTER), hero("Ally"), foe(armor_rating=4))
    for other in BOONS.values():
        if other.name != name:
            scene.fight.house.boon_figures[other.number].cost = 100
    blow = Blow(scene.hero, scene.foe, scene.hero.in_hand)
    blow.margin, blow.points = 20, 10
    return Smart().choose_boon(scene.fight, blow) == name


@pytest.mark.parametrize("name", BOONS)
def test_smart_knows_the_worth_of_every_boon(name):
    buys = any(buys_when_alone_on_offer(name, weapon) for weapon in ("Rapier", "Short Bow"))
    assert buys == (name not in NEVER_BOUGHT)
