import fracas
from fracas.games.toad import Brute, Plain, wrestle
from fracas.games.toad.rules.condition_changes import knock_down
from tests.games.toad.kit import BOLT, BOW, GUARD, MISS, SWORD, Scene, encounter, foe, hero

AXE = {**SWORD, "name": "Axe", "damage": "12^6"}


def test_plain_attacks_the_first_enemy_with_its_first_weapon_and_takes_no_option():
    armed = {"attacks": [SWORD, AXE], "exertion": 9, "spells": [BOLT], "defense": {"armor": 2}}
    scene = Scene(hero(**armed), foe("First", **armed), foe(health=1))
    scene.fight.source.choosers[1] = Plain()
    assert scene.play(Plain, dice=[10]).splitlines() == [
        "Hero attacks First with Sword.",
        "  Hero rolls 10 against 20. Strength 10 − Total Defense 2 = 8. Hit.",
        "  8⁴ damage. First: Vit 100 → 92, wounds 40 → 36.",
    ]


def test_it_walks_into_range_and_never_runs():
    scene = Scene(hero(at=[0, 0]), foe(at=[9, 0]))
    assert scene.play(Plain) == "Hero moves 5 steps, [0, 0] → [5, 0]."


def test_it_gets_up_with_its_action_and_struggles_when_held():
    scene = Scene()
    knock_down(scene.fight, scene.hero)
    assert scene.play(Plain, dice=[15]).endswith("stands up.")
    scene.next()
    scene.do(wrestle, scene.hero, dice=[5])
    scene.next()
    assert scene.play(Plain, dice=[15, 30]).endswith("breaks free.")


def test_it_passes_over_the_hidden():
    scene = Scene(hero(), foe("Lurker", hidden=True, health=1), foe())
    for tactics in Plain, Brute:
        assert "attacks Foe" in scene.play(tactics, dice=[MISS])
        scene.next(3)


def test_it_doesnt_beat_the_fallen_forever_with_a_weapon_that_cant_kill():
    cosh = {**SWORD, "damage": "8^0"}
    thug = hero(attacks=[cosh], finishes_downed=True)
    pair = encounter(
        thug, foe(count=2, vit=8, attacks=[{**SWORD, "damage": "0^0"}]), tactics="plain"
    )
    assert fracas.simulate(pair, 20, seed=1).mean_rounds < 20


def test_brute_attacks_the_weakest_with_its_hardest_weapon():
    scene = Scene(hero(attacks=[BOW, AXE], spells=[BOLT], exertion=9), foe("First"), foe(health=50))
    assert scene.play(Brute, dice=[MISS]).startswith("Hero attacks Foe with Axe.")


def test_brute_retaliates_and_never_parries_or_spares_itself_with_armor():
    scene = Scene(hero(), foe(defense=GUARD))
    scene.fight.source.choosers[1] = Brute()
    scene.attack(9, 1, 19, MISS)
    assert (scene.strikers(), scene.defense(place=0), scene.foe.health) == (["Hero", "Foe"], 15, 92)
