import pytest

from fracas.core.combat.conditions import Condition
from fracas.games.pow.sheets.display import show_sheet
from tests.games.pow.kit import BLADE, Scene, foe, hero


@pytest.mark.parametrize(
    ("bonus", "damage", "mean"), [(0, "1d4-4", 0), (2, "1d4-4 +2 enraged", (0 + 0 + 1 + 2) / 4)]
)
def test_an_attacks_mean_is_that_of_the_real_roll(bonus, damage, mean):
    me = Scene(hero(attacks=[BLADE | {"damage": "1d4-4"}]), foe()).hero
    me.conditions.append(Condition("enraged", "damage", bonus))
    page = show_sheet(me, with_range=True, with_treasure=False)
    assert page.blocks[1].rows[0][1:3] == (damage, str(mean))
    assert page.data["attacks"][0]["mean_damage"] == mean
