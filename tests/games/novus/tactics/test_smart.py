import pytest

import fracas
from fracas.games.novus import Smart
from fracas.games.novus.rules.attack import aimed
from fracas.games.novus.rules.movement import knock_prone
from fracas.games.novus.rules.snags import SNAG_CHOICES
from fracas.games.novus.rules.weapons import disarm
from fracas.games.novus.rules.wounds import start_bleeding
from fracas.games.novus.tactics.called_shots import MOST_TURNS, turns_left
from fracas.games.novus.tactics.estimates import SURE
from tests.games.novus.kit import ELEVEN, UNCALLED, Scene, character, encounter, foe, hero

PLENTY = [5] * 12
MEND = {"name": "Mend", "tn": 10, "healing": "2d10+5"}


def turn(*combatants, dice=ELEVEN, **keys):
    return Scene(*combatants, **{"rules": UNCALLED} | keys).play(Smart, dice + PLENTY)


@pytest.mark.parametrize(
    "better",
    [{"health": 10}, {"damage": 40}, {"defense": 12}, {"armor_rating": 0}],
    ids=["nearly down", "more dangerous", "easier to hit", "less armored"],
)
def test_it_picks_the_target_whose_threat_it_can_most_reduce(better):
    assert "attacks Foe" in turn(
        hero(), foe("First", armor_rating=6), foe(**{"armor_rating": 6, **better})
    )


def test_it_prefers_a_target_it_can_reach_this_turn():
    assert "attacks Foe" in turn(hero(at=[0, 0]), foe("Far", at=[9, 0], health=60), foe(at=[1, 0]))


def test_it_finishes_the_one_it_has_weakened():
    scene = Scene(hero(), foe("First"), foe())
    scene.attack(target=scene.foe, dice=ELEVEN)
    scene.next(3)
    assert "attacks Foe" in scene.play(Smart, ELEVEN)


def test_it_draws_a_better_weapon():
    fighter = character(weapons=["Dagger", "Mace"], skills={"melee": 10})
    assert "with Mace" in turn(fighter, foe(armor_rating=6))


@pytest.mark.parametrize(("at", "weapon"), [([1, 0], "Mace"), ([12, 0], "Short Bow")])
def test_it_shoots_what_is_far_and_strikes_what_is_near(at, weapon):
    fighter = character(
        weapons=["Mace", "Short Bow"], skills={"melee": 10, "missile": 8}, at=[0, 0]
    )
    assert f"with {weapon}" in turn(fighter, foe(at=at))


def test_it_keeps_hold_of_its_only_weapon():
    fighter = character(weapons=["Short Spear"], skills={"melee": 8, "missile": 10})
    assert "thrown" not in turn(fighter, foe())


def test_it_punctures_with_a_war_hammer():
    scene = Scene(
        character(weapons=["War Hammer"]), foe(defense=1, damage=0, bonus=-20), rules=UNCALLED
    )
    scene.play(Smart, ELEVEN)
    assert scene.foe.has("bleeding")


def test_it_buys_the_damage_that_fells_a_foe():
    assert "takes Skilled Attack.\n" in turn(hero(bonus=19), hero("Ally"), foe(hits=25))


def test_it_knocks_a_foe_prone_for_allies_who_act_before_it():
    assert "Knock Prone" in turn(hero(bonus=19), hero("Ally"), hero("Other"), foe())


def test_it_pierces_heavy_armor():
    assert "Pierce Armor" in turn(hero(bonus=9), foe(defense=0, armor_rating=28, damage=0))


def test_it_buys_a_death_strike_on_what_would_take_long_to_kill():
    assert "Death Strike" in turn(hero(bonus=49), foe(hits=900))


def test_it_turns_a_lightning_attack_on_another_when_the_first_falls():
    assert "attacks Foe" in turn(hero(bonus=39), foe("First", hits=5), foe())


def test_it_dodges_with_points_left_over():
    story = turn(character(weapons=["Dagger"]), foe(defense=11))
    assert story.index("attacks") < story.index("is dodging")


def test_it_stands_up_when_lying_there_would_cost_more_than_its_attack():
    for enemies, does in (foe(count=3), "stands up"), (foe(damage=0, bonus=-20), "attacks"):
        scene = Scene(hero(), enemies)
        knock_prone(scene.fight, scene.hero)
        assert does in scene.play(Smart, [9, 9])


@pytest.mark.parametrize(("damage", "does"), [("6d10", "casts Bolt on Foe"), ("1d2", "attacks")])
def test_it_casts_when_that_beats_an_attack(damage, does):
    assert does in turn(hero(spells=[{"name": "Bolt", "tn": 5, "damage": damage}]), foe())


def test_it_stuns_a_foe_that_hits_harder_than_it_does():
    hold = {"name": "Hold", "tn": 5, "condition": "stunned", "rounds": 2}
    assert "casts Hold on Foe" in turn(hero(spells=[hold]), foe(damage=30))


@pytest.mark.parametrize(("health", "does"), [(-2, "casts"), (20, "casts"), (80, "attacks")])
def test_it_heals_the_fallen_and_the_badly_hurt_but_not_a_scratch(health, does):
    assert f"Hero {does}" in turn(hero(spells=[MEND]), hero("Ally", health=health), foe())


def test_it_drinks_a_potion_when_badly_hurt():
    assert "uses Potion" in turn(hero(health=9, items=[{"name": "Potion", "healing": 20}]), foe())


@pytest.mark.parametrize(("health", "does"), [(-8, "tends to Ally"), (90, "attacks")])
def test_it_gives_first_aid_to_one_who_is_bleeding_to_death(health, does):
    scene = Scene(hero(skills={"first_aid": 8}), hero("Ally", health=health), foe())
    start_bleeding(scene.fight, scene["Ally"], 1, scene.foe)
    assert does in scene.play(Smart, ELEVEN)


def test_it_walks_over_to_heal():
    story = turn(hero(spells=[MEND], at=[0, 0]), hero("Ally", health=-2, at=[3, 0]), foe(at=[9, 9]))
    assert story.index("moves 2 squares") < story.index("casts Mend on Ally")


@pytest.mark.parametrize(("defense", "left"), [(20, 0), (28, 1)])
def test_it_spends_a_fate_point_only_on_a_fair_chance(defense, left):
    scene = Scene(hero(fate_points=1), foe(defense=defense), rules=UNCALLED)
    scene.play(Smart, [4, 5, *ELEVEN])
    assert scene.hero.fate_points == left


@pytest.mark.parametrize(("hits", "snag"), [(10, "strains"), (300, "fumbles")])
def test_it_takes_a_strain_near_the_end_of_a_fight_and_a_fumble_in_a_long_one(hits, snag):
    assert snag in turn(hero(), foe(hits=hits), dice=[1, 2, 9])


def test_it_does_not_turn_a_lightning_attack_on_the_fallen():
    scene = Scene(
        hero(bonus=39, at=[0, 0]), foe("First", hits=35, at=[1, 0]), foe(at=[9, 9]), rules=UNCALLED
    )
    scene.play(Smart, ELEVEN * 2)
    assert (scene.fight.attacks, scene["First"].state) == (1, "down")


def test_it_does_not_throw_away_a_weapon_it_has_just_picked_up():
    scene = Scene(character(weapons=["Spear"], skills={"melee": 8, "missile": 8}), foe())
    disarm(scene.fight, scene.hero)
    assert "thrown" not in scene.play(Smart, ELEVEN)


def test_two_healers_do_not_stall():
    healers = [each(spells=[MEND], skills={"first_aid": 9}) for each in (hero, foe)]
    assert fracas.simulate(encounter(*healers), 100, seed=1).draws == 0


@pytest.mark.parametrize("sides", [("smart", "brute"), ("brute", "smart")])
def test_it_beats_brute_with_the_same_party(sides):
    parties = [
        {
            "name": f"{side} {name}",
            "side": side,
            "tactics": side,
            "from": "novus-party",
            "kind": name,
        }
        for side in sides
        for name in ("Brannoc", "Isaude", "Tamsin", "Odo")
    ]
    low, _ = fracas.simulate(encounter(*parties), 400, seed=1, jobs=1).interval("smart")
    assert low > 0.6


def test_it_has_a_reason_to_take_each_snag_that_is_a_choice():
    by_ten, by_twenty = {"defense": 31}, {"defense": 41}
    scenes = [
        Scene(hero(), foe(hits=1, **by_ten)),
        Scene(hero(), foe(hits=300, **by_ten)),
        Scene(hero(), hero("Ally"), foe(**by_twenty)),
        Scene(hero(health=2), hero("Ally"), foe(**by_twenty)),
        Scene(hero(health=2), foe(**by_twenty)),
    ]
    for scene in scenes:
        scene.fight.source.choosers[0] = Smart()
        scene.attack(dice=ELEVEN * 2)
    assert {scene.last("Snagged").snag for scene in scenes} == set(SNAG_CHOICES)


@pytest.mark.parametrize("number", [1, 21, 5_000])
def test_it_heals_whatever_the_rounds_number(number):
    scene = Scene(hero(health=10, spells=[MEND]), foe())
    scene.fight.round = number
    assert "casts Mend" in scene.play(Smart, PLENTY)


@pytest.mark.parametrize(("foe_at", "raises"), [([2, 0], False), ([40, 0], True)])
def test_it_raises_no_player_character_beside_a_foe(foe_at, raises):
    me, friend = hero(at=[0, 0], spells=[MEND]), hero("Ally", at=[1, 0], health=0)
    story = turn(me | {"player": True}, friend | {"player": True}, foe(at=foe_at, damage=30))
    assert ("casts Mend" in story) == raises


def test_an_archer_who_cannot_see_the_worst_enemy_shoots_one_that_it_can():
    bow = [{"name": "Short Bow", "bonus": 10, "damage": 5}]
    grid = {"size": [20, 12], "walls": [[10, y] for y in range(11)]}
    foes = foe("Worst", at=[12, 0], damage=60, hits=5), foe(at=[2, 0], damage=0)
    story = turn(hero(at=[5, 0], attacks=bow), hero("Ally", at=[5, 11]), *foes, grid=grid)
    assert "attacks Foe" in story


def test_a_blow_that_does_more_harm_than_good_leaves_the_foe_all_its_turns():
    scene = Scene(hero(), foe())
    blow = aimed(scene.fight, scene.hero, scene.foe, scene.hero.in_hand)
    assert turns_left(scene.fight, blow, -SURE) == MOST_TURNS


@pytest.mark.parametrize(("exit_at", "waits"), [([29, 0], True), ([0, 0], False)])
def test_it_waits_for_one_whose_exit_is_behind_it(exit_at, waits):
    goals = [{"side": "foes", "reach": [exit_at]}]
    story = turn(hero(at=[25, 0]), foe(at=[2, 0]), goals=goals, grid={"size": [30, 3]})
    assert ("moves" not in story) == waits


def test_a_caster_who_can_only_stun_is_a_threat_too():
    stun = {"name": "Still", "tn": 10, "condition": "stunned", "rounds": 2}
    story = turn(hero(damage=20), foe("First", damage=2), foe(damage=1, spells=[stun]))
    assert "attacks Foe" in story
