import pytest

from fracas.games.novus import Plain, Smart
from tests.games.novus.kit import ELEVEN, UNCALLED, Scene, character, foe, hero

PLENTY = ELEVEN + [5] * 12
CLAW = {"name": "Claw", "bonus": 10, "damage": 10}


def turn(*combatants, **keys):
    return Scene(*combatants, **keys).play(Smart, PLENTY)


def with_moves(weapon, *moves, bonus=10):
    return hero(attacks=[{"name": weapon, "bonus": bonus, "damage": 10, "moves": [*moves]}])


@pytest.mark.parametrize(
    ("armor", "aim"),
    [([], "Strike:"), (["Plate"], "at an arm"), (["Plate", "Metal Bracers"], "at a leg")],
)
def test_it_calls_a_shot_where_the_armor_is_thin(armor, aim):
    assert aim in turn(hero(bonus=16), foe(armor=armor, attacks=[CLAW]))


def test_it_goes_for_the_head_of_one_who_is_easy_to_hit_and_long_to_kill():
    assert "at the head" in turn(
        hero(bonus=20, damage=14), foe(hits=300, defense=12, attacks=[CLAW])
    )


@pytest.mark.parametrize(("armor", "cuts"), [(0, False), (12, True)])
def test_it_cuts_past_heavy_armor(armor, cuts):
    assert (
        "(Cut)" in turn(with_moves("Falchion", "Cut", bonus=16), foe(armor_rating=armor))
    ) == cuts


@pytest.mark.parametrize(("weapon", "is_used"), [("Mace", True), ("Greatsword", False)])
def test_it_goes_all_out_unless_that_costs_its_next_attack(weapon, is_used):
    told = turn(with_moves(weapon, "All Out Attack"), foe(), rules=UNCALLED)
    assert ("(All Out Attack)" in told) == is_used


@pytest.mark.parametrize(("gap", "braces"), [(5, False), (30, True)])
def test_it_braces_for_a_long_shot(gap, braces):
    told = turn(with_moves("Long Bow", "Brace") | {"at": [0, 0]}, foe(at=[gap, 0]))
    assert ("(Brace)" in told) == braces


def test_it_disarms_a_foe_that_it_cannot_hurt_but_only_for_a_friend():
    weak, strong = hero(damage=1), foe(armor_rating=12, damage=30)
    assert "Basic Disarm" in turn(weak, hero("Ally"), strong)
    assert "Basic Disarm" not in turn(weak, strong)


def test_it_uses_both_hands():
    me = character(weapons=["Mace", "Dagger"], off_hand="Dagger", skills={"melee": 15})
    scene = Scene(me, foe())
    scene.play(Smart, PLENTY)
    assert scene.last("Attacked").with_both


def test_it_runs_when_that_brings_its_attack_within_reach():
    told = turn(hero(at=[0, 0]), foe(at=[5, 0]), rules=UNCALLED)
    assert "+ 10 − 2 running" in told


@pytest.mark.parametrize(("defense", "options"), [(12, 0), (28, 3)])
def test_it_takes_a_bolts_options_as_far_as_def_makes_them_free(defense, options):
    me = character(
        skills={"mage": 6 if options == 0 else 18}, spell_points=40, spells=["Arcane Bolt"]
    )
    scene = Scene(me, foe(defense=defense, armor_rating=2))
    scene.play(Smart, PLENTY)
    assert scene.last("SpellCast").options == options


def test_it_picks_the_element_that_stops_a_regaining():
    me = character(skills={"mage": 14}, spells=["Elemental Bolt"])
    assert "(cold, " in turn(me, foe(regenerates={"amount": 9, "unless": ["cold"]}))


@pytest.mark.parametrize(("ranks", "counters"), [(18, True), (1, False)])
def test_it_counters_a_spell_that_it_is_likely_to_stop(ranks, counters):
    me = character(skills={"mage": 11}, spells=["Cause Fear"])
    scene = Scene(me, foe(damage=0, skills={"mage": ranks, "magecraft": 9}, spell_points=9))
    scene.fight.source.choosers[1] = Smart()
    scene.cast("Cause Fear", dice=ELEVEN * 3)  # The last are the counterspell's, or the save's.
    assert bool(scene.events("Countered")) == counters


def declared(tactics, *combatants):
    scene = Scene(*combatants)
    tactics().declare(scene.fight, scene.hero)
    return [each.what for each in scene.events("Declared")]


@pytest.mark.parametrize(
    ("me", "foes", "what"),
    [
        (hero(attacks=[CLAW]), foe(), ["dodge"]),
        (hero(), foe(), []),
        (with_moves("Falchion", "Cut"), foe(armor_rating=12), ["Cut"]),
        (hero(attacks=[CLAW], at=[0, 0]), foe(at=[4, 0]), []),
        (hero(attacks=[CLAW], health=9, items=[{"name": "Tonic", "healing": 30}]), foe(), []),
    ],
    ids=["a cheap attack", "a dear one", "a move", "too far", "about to drink"],
)
def test_it_declares_what_it_would_do_anyway(me, foes, what):
    assert declared(Smart, me, foes) == what


def test_nothing_is_declared_for_plain_or_for_a_turn_of_ones_own_making():
    class Mine(Smart):
        def take_turn(self, fight, me):
            pass

    assert [declared(each, hero(attacks=[CLAW]), foe()) for each in (Plain, Mine)] == [[], []]
