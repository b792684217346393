from fracas.games.novus import Brute
from fracas.games.novus.rules.wounds import start_bleeding
from tests.games.novus.kit import ELEVEN, Scene, character, foe, hero


def test_it_attacks_the_enemy_with_the_least_health():
    scene = Scene(hero(), foe("A"), foe("B", health=40), foe("C", side="others", health=39))
    assert "attacks C" in scene.play(Brute, ELEVEN)


def test_it_draws_its_hardest_hitting_weapon():
    scene = Scene(character(weapons=["Dagger", "Mace"]), foe(defense=11))
    assert "with Mace" in scene.play(Brute, ELEVEN)


def test_it_buys_the_most_damage():
    # 16 ranks make a Skilled Attack worth 8, against 3 for a Strong one.
    scene = Scene(hero(bonus=19, stats={"str": 19}), foe())
    assert "takes Skilled Attack." in scene.play(Brute, ELEVEN)


def test_it_never_defends_heals_or_casts():
    spells = [{"name": "Blast", "tn": 0, "damage": 99}, {"name": "Mend", "tn": 0, "healing": 99}]
    mage = character(weapons=["Dagger"], spells=spells, skills={"first_aid": 30}, health=2)
    scene = Scene(mage, foe(defense=11))
    start_bleeding(scene.fight, scene.hero, 5, scene.foe)
    scene.play(Brute, ELEVEN)
    assert (scene.foe.damage_taken, scene.hero.points, scene.hero.uses) == (4, 2, [3, 3])
