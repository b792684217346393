import fracas
from tests.games.toad.kit import BOW, Scene, encounter, foe, hero


def order(scene):
    return [each.name for each in scene.fight.order]


def test_player_characters_act_first_and_each_group_as_listed():
    scene = Scene(foe("A"), hero("B", player=True), hero("C"), hero("D", player=True))
    assert order(scene) == ["B", "D", "A", "C"]


def test_the_surprised_act_last_in_the_first_round_only():
    scene = Scene(foe("A", surprised=True), hero("B", player=True, surprised=True), foe("C"))
    assert order(scene) == ["C", "B", "A"]
    scene.next(3)
    assert order(scene) == ["B", "A", "C"]


def test_sides_that_are_walled_off_soon_draw():
    grid = {"size": [40, 40], "walls": [[20, y] for y in range(40)]}
    walled = encounter(hero(at=[0, 0], attacks=[BOW]), foe(at=[30, 30]), grid=grid)
    for tactics in "smart", "brute", "plain":
        result = fracas.simulate(walled, 3, tactics=tactics)
        assert (result.draws, result.mean_rounds) == (3, 10 + 1)
