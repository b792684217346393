import pytest

from fracas.core.errors import IllegalAction
from fracas.games.novus.rules.first_aid import rest
from fracas.games.novus.rules.rolls import save
from fracas.games.novus.sheets.effect_forms import SPELL_NAMES
from fracas.games.novus.state.conditions import DODGING
from tests.games.novus.kit import ELEVEN, Scene, character, foe, hero

FAILS = [2, 3]


def mage(*others, ranks=11, mine=None, **keys):
    """With Int 16, ELEVEN comes to 13 + the ranks, which is 24. It has 15 SP more than those."""
    skills, stats = {"mage": ranks}, {"int": 16, "will": 19}
    me = character(stats=stats, skills=skills, talents=["Major Adept"], spells=SPELL_NAMES)
    return Scene(me | (mine or {}), *(others or [foe()]), **keys)


def spent(scene):
    return scene.hero.sheet.spell_points - scene.hero.spell_points


@pytest.mark.parametrize(
    ("name", "how", "base", "sp"),
    [
        ("Arcane Bolt", {}, 4, 1),
        ("Arcane Bolt", {"options": 2}, 4 + 2, 1 + 2 * 2),
        ("Arcane Bolt", {"distance": 100}, 4, 1 + 2),
        ("Elemental Bolt", {}, 4 + 2, 2),
    ],
)
def test_a_bolt_does_damage_as_any_attack(name, how, base, sp):
    scene = mage(foe(armor_rating=3))
    scene.cast(name, dice=ELEVEN, **how)
    assert (scene.foe.damage_taken, spent(scene), scene.hero.points) == (base + 4 - 3, sp, 1)


@pytest.mark.parametrize(("defense", "options"), [(25, 0), (5, 3)])
def test_one_roll_has_to_reach_the_tn_and_then_def_and_a_failure_spends_the_points(
    defense, options
):
    scene = mage(foe(defense=defense))
    scene.cast("Arcane Bolt", dice=ELEVEN, options=options)
    assert (scene.foe.damage_taken, spent(scene)) == (0, 1 + 2 * options)


def test_a_bolt_earns_combat_boons_against_def():
    scene = mage(foe(defense=4))
    scene.cast("Arcane Bolt", dice=ELEVEN, answers=["Severe Blow"])
    assert scene.foe.damage_taken == 2 * 4 + 20


@pytest.mark.parametrize(("element", "damage"), [("", 0), ("cold", 2 * 10), ("electricity", 10)])
def test_an_elemental_bolt_is_fire_cold_or_electricity(element, damage):
    scene = mage(foe(immune=["fire", "weapon"], vulnerable=["cold"]))
    scene.cast("Elemental Bolt", dice=ELEVEN, element=element)
    assert scene.foe.damage_taken == damage


@pytest.mark.parametrize(("dice", "lost"), [([5, 6], 0), ([5, 5], 12)])
def test_cause_fear_takes_a_minute_from_one_who_fails_a_will_save_at_16(dice, lost):
    scene = mage()
    scene.cast("Cause Fear", dice=[*ELEVEN, *dice])
    scene.next(14)
    assert (len(scene.events("TurnLost")), spent(scene)) == (lost, 3)


def test_its_option_is_a_five_foot_radius_and_the_afraid_run_away():
    foes = foe(at=[4, 0]), foe("Near", at=[5, 1]), foe("Far", at=[6, 0])
    scene = mage(*foes, ranks=13, mine={"at": [0, 0]}, grid={"size": [30, 2]})
    scene.cast("Cause Fear", scene["Foe"], dice=ELEVEN + FAILS * 2, options=1)
    assert (scene.last("SpellCast").tn, spent(scene), scene.next()) == (22 + 4, 3 + 2, "Far")
    assert [scene[name].at[0] for name in ("Foe", "Near")] == [4 + 10, 5 + 10]


@pytest.mark.parametrize(("dice", "penalty"), [([3, 4], 0), ([3, 3], -4)])
def test_distractions_takes_a_wis_save_at_17_with_five_for_the_fight(dice, penalty):
    scene, bonuses = mage(), []
    scene.cast("Distractions", dice=[*ELEVEN, *dice])
    for _ in range(3):
        scene.next()
        scene.attack(dice=[4, 4])
        bonuses.append(scene.bonus() - 10)
        scene.next()
    assert bonuses == [penalty, penalty, 0]


@pytest.mark.parametrize(("dice", "defense"), [([2, 2], 20), ([2, 1, 1, 2], 12)])
def test_its_option_stuns_and_each_attack_brings_a_new_save_at_three_more(dice, defense):
    scene = mage(hero("Ally"), foe(), ranks=12)
    scene.cast("Distractions", dice=ELEVEN + FAILS, options=1)
    scene.next()
    scene.attack(dice=[4, 4, *dice])
    assert (scene.last("Checked").bonus[-1][1], scene.defense(scene.foe), spent(scene)) == (
        8,
        defense,
        4,
    )


@pytest.mark.parametrize(("options", "ranks"), [(0, 11), (1, 17)])
def test_a_blessing_helps_actions_and_saves(options, ranks):
    scene = mage(hero("Ally"), foe(), ranks=ranks)
    scene.cast("Blessing", scene["Ally"], dice=ELEVEN, options=options)
    assert (scene["Ally"].conditions[0].left, spent(scene)) == (10 * 12, 3 + 2 * options)
    scene.next()
    scene.attack(dice=ELEVEN)
    scene.do(save, "con", dice=ELEVEN)
    assert (scene.bonus(), scene.last("Checked").total) == (11 + options, 17 + options)


def test_no_spell_is_cast_without_its_points_and_only_a_night_restores_them():
    scene = mage(mine={"spell_points_used": 25})
    with pytest.raises(IllegalAction, match="costs 2 SP, and Hero has 1 left"):
        scene.cast("Elemental Bolt")
    for night, left in (False, 1), (True, 26):
        rest([(scene.fight, scene.hero)], night)
        assert scene.hero.spell_points == left


def test_a_fast_cast_costs_two_points():
    scene = mage(mine={"spells": [{"name": "Arcane Bolt", "fast": True}]})
    scene.cast("Arcane Bolt", dice=ELEVEN)
    assert scene.hero.points == 5 - 2


def test_each_full_ten_above_the_tn_buys_two_on_the_save_or_the_duration_again():
    scene = mage(ranks=29)
    scene.cast("Cause Fear", dice=[*ELEVEN, 6, 6], answers=["Harder Save", "Duration"])
    assert (scene.last("Checked").tn, scene.foe.conditions[0].left) == (16 + 2, 2 * 12)


def test_or_the_radius_again():
    foes = foe("First", at=[4, 0]), foe(at=[6, 0])
    scene = mage(*foes, ranks=23, mine={"at": [0, 0]})
    scene.cast("Cause Fear", scene["First"], dice=ELEVEN + FAILS * 2, options=1, answers=["Radius"])
    assert scene.foe.has("afraid")


@pytest.mark.parametrize(("ranks", "saves"), [(19, FAILS), (18, [])])
def test_or_the_range_again_for_a_spell_that_is_stretched(ranks, saves):
    scene = mage(foe(at=[8, 0]), ranks=ranks, mine={"at": [0, 0]})
    with pytest.raises(IllegalAction, match="out of range"):
        scene.cast("Cause Fear")
    scene.cast("Cause Fear", dice=ELEVEN + saves, stretch=True)
    assert scene.foe.has("afraid") == bool(saves)


def rival():
    return foe(skills={"wizard": 10, "magecraft": 7})


@pytest.mark.parametrize(("dice", "damage"), [([6, 6], 4 + 24 - 3 - 20), ([9, 9], 0), ([2, 2], 8)])
def test_a_counterspell_pays_as_many_and_takes_its_margin_off_the_roll(dice, damage):
    scene = mage(rival())
    scene.cast("Arcane Bolt", dice=ELEVEN * 2 + dice, answers=["counter"])
    assert [each.tn for each in scene.events("Checked")][:2] == [18, 18 + 1]
    assert (scene.foe.damage_taken, scene.foe.spell_points, scene.foe.points) == (damage, 9, 3)


def test_a_fate_point_buys_another_try_at_a_casting_that_was_countered():
    scene = mage(rival())
    scene.hero.fate_points = 1
    # The counter's margin is 3, so the 24 falls short of DEF 22 only once it is made.
    scene.foe.conditions.append(DODGING.of(2))
    scene.cast("Arcane Bolt", dice=[*ELEVEN * 2, 6, 6, 7, 7], answers=["counter", "reroll"])
    assert scene.foe.damage_taken == 4 + (14 + 13 - 3 - 22)


def test_it_takes_a_magecraft_roll_first():
    scene = mage(rival())
    scene.cast("Arcane Bolt", dice=[*ELEVEN, 5, 5], answers=["counter"])
    assert (scene.foe.damage_taken, scene.foe.spell_points) == (8, 10)


def test_one_snag_point_does_nothing_that_matters():
    scene = mage(ranks=0)
    scene.cast("Blessing", scene.hero, dice=ELEVEN)
    assert (scene.last("Snagged").snag, scene.hero.conditions) == ("fizzle", [])


def test_two_put_a_helpful_spell_on_a_foe_and_a_harmful_one_on_a_friend():
    scene = mage(hero("Ally"), foe(), ranks=0)
    scene.cast("Blessing", scene.hero, dice=[4, 4], options=1)
    scene.next(3)
    scene.cast("Cause Fear", dice=[2, 2, *FAILS], options=1)
    assert (scene.foe.has("blessed"), scene["Ally"].has("afraid")) == (True, True)


def test_or_break_the_thing_in_hand():
    scene = mage(ranks=0, mine={"weapons": ["Quarterstaff"]})
    scene.cast("Blessing", scene.hero, dice=[4, 4], options=1, answers=["snap"])
    assert (scene.hero.in_hand, scene.hero.damage_taken) == (None, 0)


@pytest.mark.parametrize(("will", "times"), [(19, 3), (4, 1)])
def test_three_do_the_will_bonus_times_the_sp_and_at_least_the_sp(will, times):
    scene = mage(ranks=0, mine={"stats": {"will": will}, "armor_rating": 9})
    scene.cast("Blessing", scene.hero, dice=[2, 2], options=2)
    assert scene.hero.damage_taken == times * (3 + 2 * 2)
