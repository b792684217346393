import pytest

from fracas.games.pow.rules.wounds import flee
from tests.games.pow.kit import HIT, Scene, foe, hero, roll


def looted(scene, *dice):
    """The one acting fells the last enemy."""
    scene.attack(*HIT)
    scene.dice.left += dice
    scene.next()
    assert (scene.fight.over, scene.dice.left) == (True, [])
    return [(each.owner, each.rarity, each.item) for each in scene.last("LootShared").shares]


@pytest.mark.parametrize(
    ("numbers", "rarity"),
    [
        ((0, 49), None),
        ((50, 79), "common"),
        ((80, 93), "uncommon"),
        ((94, 98), "rare"),
        ((99,), "legendary"),
    ],
)
def test_the_default_treasure_ranges_with_no_luck_roll_or_misfortune(numbers, rarity):
    for number in numbers:
        found = looted(Scene(hero(), foe(hp=1)), *roll(number))
        assert found == [("Hero", rarity, "")] * bool(rarity)


@pytest.mark.parametrize(
    ("dice", "found"), [([*roll(5), 2], [("Hero", "rare", "Cup")]), (roll(60), [])]
)
def test_a_sheets_own_ranges_replace_them_and_its_items_are_drawn_by_rarity(dice, found):
    rich = foe(hp=1, treasure={"rare": "0-9"}, loot={"rare": ["Ring", "Cup"]})
    assert looted(Scene(hero(), rich), *dice) == found


def test_finds_go_round_the_living_characters_in_turn_order_rarest_first():
    party = (
        hero("Slow", health=0),
        hero("Quick"),
        hero("Dead", dead=True),
        hero("Dog", player=False),
    )
    scene = Scene(*party, foe(health=0, count=2), foe("Last", hp=1), turn_rolls=[10, 90, 50, 5])
    assert looted(scene, *roll(50, 99, 80)) == [
        ("Quick", "legendary", ""),
        ("Slow", "uncommon", ""),
        ("Quick", "common", ""),
    ]
    assert scene.fight.counts == (1, 1, 0, 1)


def test_one_who_fled_leaves_nothing_and_losers_get_nothing():
    scene = Scene(hero(), foe("Coward"), foe(hp=1))
    flee(scene.fight, scene["Coward"])
    assert looted(scene, *roll(0)) == []
    lost = Scene(hero(hp=1), foe("Dead", health=0), foe())
    lost.next()
    lost.attack(*HIT)
    lost.next()
    assert (lost.fight.winner, lost.events("Searched")) == ("foes", [])
