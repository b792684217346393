import pytest

import fracas
from fracas.games.toad import abandon, move, release, wrestle
from fracas.games.toad.rules.wounds import wound
from fracas.games.toad.state.sheet import Damage
from tests.games.toad.kit import BLAST, BOLT, GUARD, MISS, Scene, foe, hero


def begun(seconds, *others):
    """It is the foe's turn."""
    scene = Scene(
        hero(spells=[BOLT | {"seconds": seconds}], defense=GUARD, fort=20), *others, foe()
    )
    scene.cast(*[MISS] * (seconds == 0))
    scene.next()
    return scene


@pytest.mark.parametrize(("seconds", "goes_off_in"), [(1, 2), (3, 2), (4, 3), (6, 3), (60, 21)])
def test_a_spell_goes_off_on_the_first_turn_after_its_seconds(seconds, goes_off_in):
    scene = begun(seconds)
    scene.dice.left.append(5)
    while scene.foe.health == 100:
        scene.next()
    assert (scene.fight.round, scene.hero.fort) == (goes_off_in, 18)


def test_meanwhile_the_caster_does_nothing_else():
    scene = begun(6)
    scene.next()
    with pytest.raises(fracas.IllegalAction, match="must go on or abandon"):
        scene.attack()
    with pytest.raises(fracas.IllegalAction, match="goes off in 1 turn"):
        scene.do(release)


def test_it_can_be_aimed_anew_as_it_goes_off():
    scene = begun(3, foe("First"))
    scene.next(2)
    scene.do(release, scene.foe, dice=[5])
    assert (scene["First"].health, scene.foe.health) == (100, 94)


@pytest.mark.parametrize(("seconds", "defense"), [(0, 15), (1, 6), (59, 6), (60, 4), (61, 4)])
def test_the_longer_the_casting_the_lower_the_defense(seconds, defense):
    scene = begun(seconds)
    scene.attack(MISS)
    assert scene.defense() == defense


@pytest.mark.parametrize(
    ("damage", "score"),
    [(Damage(5, 0, False), 20), (Damage(5, 2, False), 20 - 6), (Damage(5, 1, True), 15 - 3)],
)
@pytest.mark.parametrize("over", [0, 1])
def test_damage_calls_for_current_fort_less_3_a_wound_or_the_spell_is_lost(damage, score, over):
    scene = begun(3)
    wound(scene.fight, scene.hero, damage, "", None)
    fort = scene.hero.fort
    scene.next()
    scene.do(release, dice=[score + 1] if over else [score, 5])
    assert (scene.foe.health, scene.hero.fort) == (100 if over else 94, fort - 2)


def test_wounds_from_before_the_casting_dont_distract():
    scene = begun(3)
    scene.attack(10)
    scene.next()
    scene.do(release, dice=[MISS])
    scene.next(2)
    scene.cast()
    scene.next(2)
    scene.do(release, dice=[5])
    assert scene.foe.health == 94


def test_abandoning_is_the_action_costs_no_toll_and_restores_defense_next_round():
    scene = begun(9)
    scene.next()
    scene.do(abandon)
    with pytest.raises(fracas.IllegalAction, match="has had this round's action"):
        scene.attack()
    for defense in 6, 15:
        scene.next()
        scene.attack(MISS)
        assert (scene.defense(), scene.hero.fort) == (defense, 20)
        scene.next()


def test_retaliating_gives_the_spell_up():
    scene = begun(3)
    scene.attack(9, 1, MISS, MISS, answers={"response": "retaliate"})
    assert (scene.hero.casting, scene.hero.fort) == ("", 20)


def test_a_caster_who_is_seized_loses_the_spell():
    scene = begun(3)
    scene.do(wrestle, scene.hero, dice=[9])
    assert (scene.hero.has("held"), scene.hero.casting) == (True, "")


def test_a_slow_blast_follows_the_one_that_it_was_aimed_at():
    storm = BOLT | {"seconds": 3, "blast": BLAST}
    scene = Scene(hero(spells=[storm], at=[0, 0]), foe(at=[9, 0]))
    scene.cast()
    scene.next()
    scene.do(move, (9, 5))
    scene.next()
    scene.do(release, dice=[5])
    assert scene.foe.health == 94
