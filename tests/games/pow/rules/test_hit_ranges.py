from fracas.games.pow.events import strips_of
from fracas.games.pow.narration import draw_strips
from fracas.games.pow.rules.hit_ranges import widen
from fracas.games.pow.state.sheet import Range
from tests.games.pow.kit import Scene, foe, hero, roll


def strips(scene):
    return strips_of(scene.fight.combatants)


def known(scene):
    return {each.name: (each.hits, each.misses, each.out_of_date) for each in strips(scene)}


def after(*attacks, luck=0):
    scene = Scene(hero(luck=luck), foe("Gremlin", count=2), foe("Wolf"))
    for name, *rolls in attacks:
        scene.attack(*roll(*rolls), target=scene[name])
        scene.next(4)
    return scene


def test_what_is_learned_of_one_carries_to_others_of_its_name_and_no_further():
    scene = after(("Gremlin 1", 30), ("Gremlin 2", 71), ("Wolf", 5))
    assert known(scene) == {"Gremlin": ((30,), (71,), ()), "Wolf": ((), (5,), ())}


def test_it_is_the_total_that_counts_and_a_misfortune_tells_nothing():
    scene = after(("Wolf", 99, 27), ("Wolf", 99, 98), ("Wolf", 0), luck=3)
    assert known(scene) == {"Wolf": ((30,), (), ())}


def test_the_gms_rolls_teach_the_players_nothing():
    scene = after()
    scene.next()
    scene.attack(*roll(50))
    assert known(scene) == {}


def test_widening_puts_every_earlier_miss_out_of_date_whether_or_not_it_would_now_hit():
    scene = after(("Gremlin 1", 30), ("Gremlin 1", 28), ("Gremlin 2", 90))
    widen(scene.fight, scene["Gremlin 1"], 2, Range([(0, 3)]))
    assert scene["Gremlin 1"].hit_range.parts == [(0, 3), (28, 72)]
    assert known(scene) == {"Gremlin": ((30,), (), (28, 90))}
    scene.attack(*roll(28))
    assert known(scene) == {"Gremlin": ((28, 30), (), (90,))}


def test_a_strip_runs_from_0_to_99():
    scene = after(("Wolf", 1), ("Wolf", 49), ("Wolf", 50), ("Wolf", 98))
    assert draw_strips(strips(scene)).splitlines()[1:] == [
        "  Wolf",
        "     0 .x........ .......... .......... .......... .........# 49",
        "    50 #......... .......... .......... .......... ........x. 99",
    ]
