import pytest

from fracas.core.dice.source import Chooser
from fracas.core.errors import IllegalAction
from fracas.games.novus import block, declare, dodge
from fracas.games.novus.rules.declaring import intend
from fracas.games.novus.rules.movement import move_about
from tests.games.novus.kit import ELEVEN, Scene, foe, hero

CLAW = {"name": "Claw", "bonus": 10, "damage": 10}
SWORD = {"name": "Broadsword", "bonus": 10, "damage": 10, "moves": ["Cut", "All Out Attack"]}


def test_everyone_declares_from_the_lowest_initiative_to_the_highest():
    heard = []

    class Listening(Chooser):
        def declare(self, fight, me):
            heard.append(me.name)

    scene = Scene(hero(), hero("Ally"), foe())
    scene.fight.source.choosers = [Listening()] * 3
    assert (scene.next(3), heard) == ("Hero", ["Foe", "Ally", "Hero"])


def test_a_declared_dodge_holds_against_a_faster_foe_and_ends_with_the_round():
    scene = Scene(hero(), foe(attacks=[CLAW]))
    declare(scene.fight, scene.foe, "dodge")
    assert scene.attack(dice=ELEVEN).margin == 11 + 10 - (20 + 3)
    scene.next()
    assert scene.foe.points == 5 - 2
    scene.next()
    assert scene.attack(dice=ELEVEN).margin == 11 + 10 - 20


def test_an_undeclared_dodge_holds_from_then_to_the_rounds_end():
    scene = Scene(hero(), foe())
    scene.next()
    scene.do(dodge)
    assert scene.defense(scene.foe) == 20 + 3
    scene.next()
    assert scene.defense(scene.foe) == 20


def test_a_four_point_attack_cant_go_with_a_dodge():
    scene = Scene(hero(), foe())
    scene.do(declare, "dodge")
    with pytest.raises(IllegalAction, match="costs 4 action points, and Hero has 3"):
        scene.attack()


def test_declaring_ends_with_the_rounds_first_action_and_not_with_a_declaration():
    scene = Scene(hero(), hero("Ally"), foe())
    scene.do(declare, "dodge")
    declare(scene.fight, scene["Ally"], "dodge")
    scene.do(move_about)
    with pytest.raises(IllegalAction, match="first action has been taken"):
        declare(scene.fight, scene.foe, "dodge")


def test_fighting_defensively_sets_the_attacks_points_aside_and_binds_the_attack():
    scene = Scene(hero(), foe())
    scene.do(declare, "defensively")
    assert (scene.defense(scene.hero), scene.hero.points) == (20 + 2, 5 - 4)
    scene.do(move_about)
    with pytest.raises(IllegalAction, match="has 0 left, besides 4 for what was declared"):
        scene.do(move_about)
    assert scene.attack(dice=ELEVEN).margin == 11 + 10 - 4 - 20


def test_a_declared_move_is_made_on_whichever_foe_is_then_chosen_and_no_other_move_is():
    scene = Scene(hero(attacks=[SWORD]), foe("First"), foe())
    scene.do(declare, "Cut")
    assert scene.defense(scene.hero) == 20 + 1
    with pytest.raises(IllegalAction, match="has declared Cut"):
        scene.attack(move="All Out Attack")
    assert scene.attack(target=scene.foe, dice=ELEVEN).margin == 11 + 10 + 1 - 20


@pytest.mark.parametrize(("guard", "defense", "points"), [(dodge, 20 + 3, 3), (block, 20, 2)])
def test_a_dodge_or_a_block_replaces_a_declared_attack(guard, defense, points):
    scene = Scene(hero(), foe())
    scene.do(declare, "defensively")
    scene.do(guard)
    assert (scene.defense(scene.hero), scene.hero.points) == (defense, points)


def test_it_may_replace_one_before_its_turn_though_the_round_is_under_way():
    scene = Scene(hero(), foe())
    declare(scene.fight, scene.foe, "defensively")
    scene.do(move_about)
    declare(scene.fight, scene.foe, "dodge")
    assert scene.defense(scene.foe) == 20 + 3


def test_declaring_nothing_takes_it_all_back():
    scene = Scene(hero(attacks=[CLAW | {"name": "Dagger"}]), foe())
    for what in "dodge", "defensively":
        scene.do(declare, what)
    assert (scene.defense(scene.hero), scene.hero.points) == (20 + 3 + 2, 5 - 2 - 3)
    scene.do(declare, "nothing")
    assert (scene.defense(scene.hero), scene.hero.points) == (20, 5)


def test_what_is_intended_is_declared_as_the_next_round_begins_and_only_then():
    scene, seen = Scene(hero(), foe()), []
    intend(scene.fight, scene.foe, "dodge")
    for _ in range(3):
        seen.append(scene.defense(scene.foe))
        scene.next(2)
    assert seen == [20, 20 + 3, 20]


def test_the_surprised_declare_nothing():
    scene = Scene(hero(), foe(surprised=True))
    with pytest.raises(IllegalAction, match="is surprised"):
        declare(scene.fight, scene.foe, "dodge")
