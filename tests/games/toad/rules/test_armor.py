import pytest

from tests.games.toad.kit import MISS, SWORD, Scene, foe, hero


def struck(answer=None, defense=None, **attack):
    scene = Scene(hero(attacks=[{**SWORD, **attack}]), foe(defense=defense or {"armor": 5}))
    scene.attack(19, answers=answer and {"absorb": answer})
    return scene


@pytest.mark.parametrize(
    ("damage", "answer", "vit", "wounds", "armor"),
    [
        ("8^4", "none", 92, 36, 5),
        ("8^4", "half", 96, 38, 3),
        ("9^1", "half", 95, 39, 4),
        ("8^4", "4 wear 0 tear", 96, 36, 4),
        ("8^4", "2 wear 2 tear", 94, 38, 4),
        ("60^20", "half", 70, 30, 0),
    ],
)
def test_armor_takes_up_to_half_and_loses_1_for_each_4_or_part(damage, answer, vit, wounds, armor):
    scene = struck(answer, damage=damage)
    assert (scene.foe.health, scene.foe.wounds) == (vit, wounds)
    scene.next(2)
    scene.attack(MISS)
    assert scene.defense() == armor


def test_its_magic_goes_first():
    absorbed = struck("half", {"armor": 4, "magic": 3}).last("Absorbed")
    assert (absorbed.armor, absorbed.magic) == (5, 1)


@pytest.mark.parametrize("keys", [{"mental": True}, {"defense": {"shield": 5}}, {"damage": "1^1"}])
def test_nothing_is_absorbed_of_mental_damage_or_with_no_armor(keys):
    assert "absorb" not in struck(**keys).chooser.offered


def test_a_stat_blocks_prone_defense_is_its_armor():
    scene = struck("half", {"total": 9, "surprise": 5, "prone": 3, "grab": 6})
    scene.next(2)
    scene.attack(MISS)
    assert scene.defense() == 9 - 2
