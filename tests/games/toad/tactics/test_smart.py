import pytest

import fracas
from fracas.core.map.grid import distance
from fracas.games.toad import Smart
from fracas.games.toad.rules.condition_changes import knock_down
from fracas.games.toad.rules.wounds import wound
from fracas.games.toad.state.sheet import Damage
from tests.games.toad.kit import BLAST, BOLT, BOW, GUARD, SWORD, Scene, encounter, foe, hero

FEEBLE = [{**SWORD, "hit": 8, "damage": "2^0"}]
STORM = BOLT | {"name": "Storm", "damage": "12^6", "blast": BLAST}
MISSES = [29] * 12
HITS = [5] + [1] * 12


def turn(*combatants, **keys):
    scene = Scene(*combatants, **keys)
    return scene, scene.play(Smart, dice=MISSES)


def answer(attacker, defender, *dice):
    scene = Scene(attacker, defender)
    scene.fight.source.choosers[1] = Smart()
    scene.attack(*dice)
    return scene.story()


def test_it_retaliates_when_that_is_as_good_as_its_turn():
    assert "retaliates" in answer(hero(), foe(), 9, 1, 29, 29)


def test_a_caster_keeps_its_turn_unless_the_blow_could_fell_it():
    caster = {"spells": [BOLT], "attacks": FEEBLE}
    assert "retaliates" not in answer(hero(), foe(**caster), 29)
    assert "retaliates" in answer(hero(), foe(**caster, health=8), 9, 1, 29, 29)


@pytest.mark.parametrize(("damage", "parries"), [("20^5", True), ("2^0", False)])
def test_it_parries_when_that_saves_more_than_it_costs(damage, parries):
    story = answer(hero(attacks=[SWORD | {"damage": damage}]), foe(), 9, 1, 29, 29)
    assert ("Foe parries" in story) == parries


@pytest.mark.parametrize(("health", "absorbs"), [(100, False), (8, True), (3, False)])
def test_it_sacrifices_armor_when_that_keeps_it_up(health, absorbs):
    story = answer(
        hero(attacks=[BOW | {"damage": "8^4"}], at=[0, 0]),
        foe(defense=GUARD, health=health, at=[5, 0]),
        19,
    )
    assert ("absorbs" in story) == absorbs


def test_it_goes_around_to_flank():
    scene = Scene(hero(at=[5, 4]), hero("Ally", at=[4, 5]), foe(at=[5, 5], defense=GUARD))
    scene.foe.last_attacked = scene["Ally"].index
    scene.play(Smart, dice=MISSES)
    assert (scene.hero.at, scene.last("Attacked").defense.reason) == ((6, 5), "flanked")


@pytest.mark.parametrize("squares", [({"at": [0, 0]}, {"at": [4, 0]}), ({}, {})])
def test_it_charges_when_the_bonus_beats_attacking_twice(squares):
    scene = Scene(hero(weight_defense=3, **squares[0]), foe(defense=GUARD, **squares[1]))
    assert "Hero charges Foe" in scene.play(Smart, dice=HITS)


def test_it_charges_at_a_run_from_too_far_to_walk():
    story = Scene(hero(at=[0, 0]), foe(at=[9, 0])).play(Smart, dice=HITS)
    assert ("running" in story, "Hero charges Foe" in story) == (True, True)


def test_it_attacks_more_than_once_when_it_can_spare_the_score():
    _, story = turn(hero(attacks=[BOW | {"hit": 28}], at=[0, 0]), foe(at=[9, 0]))
    assert "3 times" in story


def test_it_runs_at_a_distant_enemy():
    scene, _ = turn(hero(at=[0, 0]), foe(at=[30, 0]))
    assert scene.hero.at == (10, 0)


@pytest.mark.parametrize(("allies", "wrestles"), [(2, True), (0, False)])
def test_it_wrestles_a_dangerous_foe_when_friends_can_use_the_opening(allies, wrestles):
    friends = [hero(f"Ally {n}") for n in range(allies)]
    scene = Scene(hero(wrestling=22, attacks=FEEBLE, spm=0), *friends, foe(defense={"dodge": 6}))
    assert ("wrestles" in scene.play(Smart, dice=[20])) == wrestles
    scene.next(allies + 2)
    assert ("keeps hold" in scene.play(Smart, dice=MISSES)) == wrestles


@pytest.mark.parametrize("keys", [{"attacks": [BOW]}, {"attacks": FEEBLE, "spells": [BOLT]}])
def test_archers_and_casters_keep_back_and_still_strike(keys):
    scene, story = turn(hero(at=[10, 5], **keys), foe(at=[12, 5]), grid={"size": [20, 11]})
    assert distance(scene.hero.at, scene.foe.at) == 2 + 5
    assert "rolls 29 against" in story


def test_it_aims_a_blast_past_the_enemy_to_clear_a_friend():
    caster = hero(at=[0, 5], spells=[STORM], attacks=FEEBLE)
    friend = hero("Ally", at=[7, 5], defense={"dodge": 5})
    scene = Scene(caster, friend, foe(count=2, at=[[8, 5], [9, 6]]), grid={"size": [20, 11]})
    scene.play(Smart, dice=[5])
    assert [each.health for each in scene.fight.combatants] == [100, 100, 88, 88]


def test_it_holds_back_a_blast_that_cant_be_clear():
    caster = hero(at=[0, 0], spells=[STORM], attacks=FEEBLE)
    _, story = turn(caster, hero("Ally", at=[7, 0]), foe(at=[8, 0]), grid={"size": [9, 1]})
    assert "Storm" not in story


@pytest.mark.parametrize(
    ("toll", "fort", "casts"), [("2^0", 50, True), ("24^0", 50, False), ("2^0", 3, False)]
)
def test_it_weighs_a_spells_toll(toll, fort, casts):
    _, story = turn(hero(spells=[BOLT | {"toll": toll}], attacks=FEEBLE, current_fort=fort), foe())
    assert ("casts Bolt" in story) == casts


def test_it_uses_its_best_focus_and_concentrates():
    foci = [{"name": "Wand", "bonus": 1}, {"name": "Orb", "bonus": 3}]
    scene, _ = turn(hero(spells=[BOLT], attacks=FEEBLE, focus=foci, concentration=5), foe())
    assert scene.score("Checked") == 20 + 3 + 5


@pytest.mark.parametrize(("bonus", "exerts"), [(5, True), (1, False)])
def test_it_exerts_when_the_bonus_is_worth_the_vit(bonus, exerts):
    assert ("Exertion burns" in turn(hero(exertion=bonus, spm=0), foe())[1]) == exerts


@pytest.mark.parametrize(("gap", "begins"), [(30, True), (9, False)])
def test_it_begins_a_slow_spell_only_with_time_to_spare(gap, begins):
    slow = BOLT | {"name": "Doom", "damage": "24^9", "seconds": 6, "range": 30}
    _, story = turn(hero(at=[0, 0], spells=[BOLT | {"range": 30}, slow]), foe(at=[gap, 0]))
    assert ("begins to cast Doom" in story) == begins


def test_it_abandons_a_spell_that_its_wounds_have_all_but_lost():
    scene = Scene(hero(spells=[BOLT | {"seconds": 9}], fort=20), foe())
    scene.cast()
    wound(scene.fight, scene.hero, Damage(8, 6, False), "", None)
    scene.next(2)
    assert "abandons Bolt" in scene.play(Smart)


def test_it_heals_the_fallen_wakes_sleepers_and_gets_up_without_losing_its_attack():
    mend = {"name": "Mend", "score": 20, "toll": 1, "healing": "9^2"}
    assert "Mend on Ally" in turn(hero(spells=[mend]), hero("Ally", health=0), foe())[1]
    assert "shakes Ally" in turn(hero(), hero("Ally", asleep=True), foe())[1]
    scene = Scene(hero(spm=0), foe())
    knock_down(scene.fight, scene.hero)
    assert "stands up.\nHero attacks" in scene.play(Smart, dice=[5, *MISSES])


def test_two_who_heal_for_free_and_back_away_still_come_to_an_end():
    mend = {"name": "Mend", "score": 29, "toll": 0, "healing": "30^30"}
    keys = {"vit": 40, "spells": [mend], "attacks": [BOW], "spm": 9}
    pair = encounter(hero(at=[20, 20], **keys), foe(at=[22, 20], **keys), grid={"size": [40, 40]})
    assert fracas.simulate(pair, 20, seed=1).draws == 0


@pytest.mark.parametrize("round_", [2, 90])
def test_it_heals_however_long_the_fight_has_gone_on(round_):
    mend = {"name": "Mend", "score": 20, "toll": 1, "healing": "9^2"}
    scene = Scene(hero(spells=[mend], attacks=FEEBLE), hero("Ally", health=0), foe())
    scene.fight.round = round_
    assert "Mend on Ally" in scene.play(Smart, dice=MISSES)


def test_alone_it_doesnt_trade_its_turn_for_one_of_the_enemys_for_ever():
    daze = {"name": "Daze", "score": 29, "toll": 0, "condition": "dazed", "affects": "turn"}
    assert "casts" not in turn(hero(spells=[daze], attacks=FEEBLE), foe())[1]
    assert "casts" in turn(hero(spells=[daze], attacks=FEEBLE), hero("Ally"), foe())[1]


def test_a_caster_steps_to_a_clear_line_and_a_healer_to_the_fallen():
    caster = hero(at=[0, 1], spells=[BOLT], attacks=FEEBLE)
    assert "casts Bolt" in turn(caster, foe(at=[9, 1]), grid={"walls": [[1, 1]]})[1]
    healer = hero(at=[0, 0], spells=[{"name": "Mend", "score": 20, "toll": 1, "healing": "9^2"}])
    assert "Mend on Ally" in turn(healer, hero("Ally", at=[3, 0], health=0), foe(at=[30, 0]))[1]


def test_it_wastes_no_blast_on_those_who_have_its_condition_and_heals_no_enemy():
    sleep = STORM | {"damage": None, "condition": "asleep", "rounds": 9}
    for asleep in False, True:
        _, story = turn(hero(spells=[sleep], attacks=FEEBLE), foe(count=2, asleep=asleep))
        assert ("casts Storm" in story) != asleep
    balm = STORM | {"damage": None, "healing": "20^0"}
    for gap in 3, 4:
        _, story = turn(hero(spells=[balm], health=9, at=[0, 0], spm=0), foe(at=[gap, 0]))
        assert ("casts Storm" in story) == (gap == 4)


def test_it_looks_past_enemies_that_are_walled_off():
    caged = foe("Caged", count=5, at=[[x, 2] for x in range(5)])
    grid = {"size": [30, 3], "walls": [[x, 1] for x in range(30)]}
    assert turn(hero(at=[0, 0]), caged, foe(at=[25, 0]), grid=grid)[0].hero.at == (10, 0)


@pytest.mark.parametrize(("foe_at", "raises"), [([2, 0], False), ([30, 0], True)])
def test_it_raises_no_player_character_beside_a_foe(foe_at, raises):
    mend = {"name": "Mend", "score": 25, "toll": 0, "healing": "6^0"}
    me, friend = hero(at=[0, 0], attacks=FEEBLE, spells=[mend]), hero("Ally", at=[1, 0], health=0)
    scene = Scene(me | {"player": True}, friend | {"player": True}, foe(at=foe_at))
    assert ("Mend" in scene.play(Smart, dice=HITS)) == raises


def test_it_lets_a_sleeping_enemy_lie():
    scene = Scene(hero(), foe("Sleeper", conditions=["asleep"]), foe(defense=GUARD))
    assert "Sleeper with" not in scene.play(Smart, dice=MISSES)
