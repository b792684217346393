import pytest

from fracas import IllegalAction
from fracas.games.novus import cast
from fracas.games.novus.rules.defense import defense
from tests.games.novus.kit import ELEVEN, Scene, foe, hero


def casting(spell, *, dice=(), on="Foe", caster=None, rules=None, **target):
    """ELEVEN on the dice just reaches the spell's TN."""
    spells = [{"name": "Spell", "tn": 20, **spell}]
    mage = hero(skills={"casting": 9}, spells=spells, **caster or {})
    scene = Scene(mage, foe(**target), dice=dice, rules=rules)
    cast(scene.fight, scene.hero, scene[on], scene.hero.spell("spell"))
    return scene


def test_a_spell_costs_4_points_and_a_use_and_its_dice_are_plain():
    scene = casting({"damage": "2d10+1"}, dice=[*ELEVEN, 10, 1], armor_rating=5)
    assert (scene.foe.damage_taken, scene.hero.points, scene.hero.uses) == (12, 1, [3 - 1])


def test_a_group_can_let_armor_stop_spells():
    rules = {"armor_stops_spells": True}
    assert casting({"damage": 9}, dice=ELEVEN, armor_rating=5, rules=rules).foe.damage_taken == 4


def test_a_failed_casting_does_nothing_but_spend_the_use():
    scene = casting({"damage": 9}, dice=[5, 5])
    assert (scene.foe.damage_taken, scene.hero.uses) == (0, [2])


def test_impedance_comes_off_the_casting_roll():
    scene = casting({"damage": 9}, dice=ELEVEN, caster={"armor": ["Soft Leather"]})
    assert scene.last("Checked").total == 11 + 9 - 1


def test_a_spell_with_no_use_left_is_refused():
    with pytest.raises(IllegalAction, match="no use of Spell left"):
        casting({"damage": 9, "uses": 2, "used": 2})


@pytest.mark.parametrize(("save", "lost"), [([5, 5], 0), ([5, 4], 9)])
def test_a_save_negates_it(save, lost):
    assert casting({"damage": 9, "save": "will"}, dice=ELEVEN + save).foe.damage_taken == lost


def test_it_reaches_only_as_far_as_its_range():
    spell, caster = {"damage": 9, "range": 20}, {"at": [0, 0]}
    assert casting(spell, dice=ELEVEN, caster=caster, at=[4, 0]).foe.damage_taken == 9
    with pytest.raises(IllegalAction, match="out of range"):
        casting(spell, caster=caster, at=[5, 0])


@pytest.mark.parametrize(("health", "after"), [(50, 57), (97, 100)])
def test_healing_stops_at_full_hits(health, after):
    scene = casting({"healing": "1d8"}, dice=[*ELEVEN, 7], on="Hero", caster={"health": health})
    assert scene.hero.health == after


def test_a_spell_that_harms_and_heals_heals_its_caster():
    scene = casting({"damage": 9, "healing": 4}, dice=ELEVEN, caster={"health": 50})
    assert (scene.foe.health, scene.hero.health) == (91, 54)


def test_a_condition_lasts_its_rounds():
    scene = casting({"condition": "Stunned", "rounds": 2}, dice=ELEVEN)
    assert [scene.next() for _ in range(3)] == ["Hero", "Hero", "Foe"]


def test_a_ward_is_magic_and_so_holds_while_prone():
    ward = {"condition": "warded", "affects": "defense", "modifier": 3}
    scene = casting(ward, dice=ELEVEN, on="Hero", bonus=22)
    scene.next()
    assert scene.attack(dice=ELEVEN, answers=["Knock Prone"]).margin == 11 + 22 - (20 + 3)
    assert defense(scene.fight, scene.hero).total == 12 + 3


def test_a_potion_needs_no_roll_and_is_used_up():
    scene = Scene(hero(health=50, items=[{"name": "Potion", "healing": 8}]), foe())
    cast(scene.fight, scene.hero, scene.hero, scene.hero.spell("Potion"))
    assert (scene.hero.health, scene.hero.uses, scene.hero.points) == (58, [0], 1)


def test_a_change_to_initiative_holds_for_the_rounds_to_come():
    scene = casting({"condition": "hasted", "affects": "initiative", "modifier": 5}, dice=ELEVEN)
    assert [scene.next() for _ in range(4)] == ["Foe", "Foe", "Hero", "Hero"]


def test_no_one_casts_anothers_spell():
    scene = Scene(hero(), foe(spells=[{"name": "Bolt", "tn": 1, "damage": 1}]))
    with pytest.raises(IllegalAction, match="isn't on the sheet of Hero"):
        cast(scene.fight, scene.hero, scene.foe, scene.foe.spell("Bolt"))
