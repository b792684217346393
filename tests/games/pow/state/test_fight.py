from tests.games.pow.kit import HIT, Scene, foe, hero


def test_namesakes_in_a_copy_share_a_lore_of_their_own():
    scene = Scene(hero(), foe("Gremlin", count=2), foe("Wolf"))
    scene.attack(*HIT)
    _, first, second, wolf = scene.fight.copy().combatants
    second.mark(51, first.marks[50])
    first.mark(52, first.marks[50])
    assert [each.lore.hits for each in (first, second, wolf)] == [3, 3, 0]
    original = scene["Gremlin 1"]
    assert (original.lore.hits, sum(map(bool, original.marks))) == (1, 1)
