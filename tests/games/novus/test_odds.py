import pytest

import fracas
from tests.games.novus.kit import character, encounter, foe, hero

AT_LEAST_15, AT_LEAST_21 = 0.264, 0.098  # On the open-ended 2d10.
SWORD = {"name": "Falchion", "bonus": 10, "damage": 10}


def odds(me, other, **how):
    return fracas.odds(encounter(me, other), "Hero", "Foe", **how)


@pytest.mark.parametrize(
    ("how", "defense"),
    [
        ({"called": "arm"}, 21),
        ({"called": "head"}, 17),
        ({"behind": True}, 29),
        ({"cover": "heavy"}, 21),
        ({"move": "all-out attack"}, 27),
    ],
)
def test_each_way_to_attack_moves_the_roll_that_is_needed(how, defense):
    assert odds(hero(attacks=[SWORD]), foe(defense=defense), **how).hit == pytest.approx(
        AT_LEAST_15
    )


def test_a_cut_does_just_its_base_damage_whether_the_sheet_has_it_or_not():
    found = odds(hero(attacks=[SWORD]), foe(defense=26, armor_rating=9), move="Cut")
    assert found.damage == pytest.approx({0: 1 - AT_LEAST_15, 10: AT_LEAST_15})


def test_a_bolt_hits_only_if_it_reaches_its_tn():
    me = character(skills={"mage": 3}, spell_points=9, spells=["Arcane Bolt"])
    assert odds(me, foe(defense=5), weapon="Arcane Bolt", options=2).hit == pytest.approx(
        AT_LEAST_21
    )


def test_a_fall():
    assert odds(hero(), foe(magic_defense=5), fall=10).hit == pytest.approx(AT_LEAST_15)


@pytest.mark.parametrize(
    ("how", "why"),
    [
        ({"called": "tail"}, "head"),
        ({"move": "Brace"}, "for a missile"),
        ({"options": 1}, "takes no"),
    ],
)
def test_what_cant_be_done_is_refused(how, why):
    with pytest.raises(fracas.InputError, match=why):
        odds(hero(), foe(), **how)
