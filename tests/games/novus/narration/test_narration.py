import pytest

from fracas.games.novus import dodge
from tests.games.novus.kit import ELEVEN, Scene, foe, hero


def test_an_attack_is_told_with_its_arithmetic():
    scene = Scene(hero("Brannoc", bonus=12), foe("Orc 2", hits=65, defense=19, armor_rating=8))
    scene.attack(dice=[10, 4, 7])
    assert scene.story().splitlines()[-2:] == [
        "Brannoc attacks Orc 2 with Strike: 10↑7 + 4 + 12 = 33 against DEF 19. "
        "Hit by 14, 1 Boon Point.",
        "  10 base + 14 margin − 8 armor = 16 damage. Orc 2: 65 → 49.",
    ]


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ([1, 4, 1, 10], "1↓1↓10 + 4 + 10 = 4"),
        ([10, 10, 10, 2, 3], "10↑10↑2 + 10↑3 + 10 = 45"),
        ([4, 1, 2], "4 + 1↓2 + 10 = 13"),
        ([1, 10], "Nova 11 + 10 = 21"),
    ],
)
def test_each_die_is_shown_with_its_own_extra_dice(dice, told):
    scene = Scene(hero(), foe())
    scene.attack(dice=dice)
    assert f": {told} against" in scene.story()


def test_every_modifier_has_its_label():
    scene = Scene(hero(), foe(armor_rating=30))
    scene.next()
    dodge(scene.fight, scene.foe)
    scene.next()
    scene.attack(dice=[9, 9], defensively=True)
    assert (
        "9 + 9 + 10 − 4 fighting defensively = 24 against DEF 23 (20 + 3 dodging)" in scene.story()
    )
    assert "10 base + 1 margin − 30 armor = −19, so 0 damage" in scene.story()


def test_the_end_is_told():
    scene = Scene(hero(), foe(hits=11))
    scene.attack(dice=ELEVEN)
    scene.next()
    assert scene.story().endswith("  Foe is down.\n\nWinner: heroes, in 1 round.")
