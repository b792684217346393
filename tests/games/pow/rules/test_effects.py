"""Abilities and scenarios, as PoW plays them."""

import pytest

import fracas
from fracas.core.abilities.actions import make_routine, struggle, use_power
from fracas.games.pow import attack, defend, flee, try_ploy
from tests.games.pow.kit import BLADE, HIT, MISS, Scene, encounter, foe, hero, roll

TORCH = {"name": "Torch", "damage": 4, "tags": "fire"}
IMP = foe("Imp", hp=5, absent=True)


def use(scene, target=None, dice=(), **options):
    power = scene.fight.acting.sheet.abilities.powers[0]
    scene.do(use_power, power, target, dice=dice, **options)


def with_ploy(*combatants, **keys):
    scene = Scene(*combatants, ploys=[{"name": "Trick", "success_range": "40-60", **keys}])
    return scene, scene.fight.ploy("Trick")


@pytest.mark.parametrize(("save", "inside", "outside"), [("hard", 30, 29), ("5-9, 77", 77, 10)])
def test_a_save_is_a_success_range(save, inside, outside):
    blast = {"name": "Blast", "damage": 9, "catches": 2, "save": save, "half": True}
    scene = Scene(hero(powers=blast), foe(count=3))
    use(scene, scene["Foe 1"], roll(inside, outside))
    assert scene.healths() == [100, 100 - 9 // 2, 100 - 9, 100]
    assert f"Foe 1 rolls {inside} against SR" in scene.story()


def test_a_misfortune_fails_a_save_whatever_its_range():
    scene = Scene(hero(powers={"name": "Hex", "damage": 9, "save": "0-99"}), foe(luck=2))
    use(scene, scene.foe, roll(0))
    assert (scene.foe.health, scene.foe.luck) == (91, 1)


@pytest.mark.parametrize(
    ("keys", "tags", "taken"),
    [
        ({"vulnerable": "fire"}, "Fire", 9 * 2 // 2),
        ({"resists": {"to": "weapon", "unless": "magic"}}, "fire", 9 // 2 // 2),
        ({"resists": {"to": "weapon", "unless": "magic"}}, "magic", 9 // 2),
        ({"immune": "weapon"}, "spell", 9 // 2),
        ({"immune": "magic"}, "spell", 0),
    ],
)
def test_resistance_comes_before_defend(keys, tags, taken):
    scene = Scene(hero(**keys), foe(attacks=BLADE | {"tags": tags}))
    scene.do(defend)
    scene.next()
    scene.attack(*HIT)
    assert scene.hero.health == 100 - taken


def test_an_attack_runs_out_hit_or_miss():
    scene = Scene(hero(attacks=BLADE | {"uses": 2, "used": 1}), foe())
    scene.attack(*MISS)
    scene.next(2)
    with pytest.raises(fracas.IllegalAction, match="no use of Blade left"):
        scene.attack()


def test_reflex_answers_a_routine_and_can_cut_it_short():
    scene = Scene(hero(routine=["Blade"] * 3, hp=9), foe(reflex=True))
    scene.do(make_routine, scene.foe, dice=HIT + MISS + HIT, answers={"reflex": "counterattack"})
    assert (scene.attackers(), scene.healths()) == (["Hero", "Hero", "Foe"], [0, 91])


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        ({"attacks": BLADE | {"uses": 1}}, {}),
        ({"hp": 3}, {"traits": {"name": "Burst", "when": "falls", "on": "enemies", "damage": 3}}),
    ],
)
def test_bloodlust_needs_a_use_left_and_a_gladiator_who_is_still_up(mine, theirs):
    scene = Scene(hero(bloodlust=True, **mine), hero("Ally"), foe("Imp", hp=1, **theirs), foe())
    scene.attack(*HIT)
    assert "bloodlust" not in scene.chooser.offered


def test_the_back_rank_is_safe_from_every_attack_and_makes_none():
    back = foe("Back", rank="back", reflex=True)
    scene = Scene(
        hero(bloodlust=True), foe("Imp", hp=1), back, foe(), rules={"reflex_on_any_miss": True}
    )
    with pytest.raises(fracas.IllegalAction, match="back rank"):
        scene.attack(target=scene["Back"])
    scene.attack(*HIT, *MISS, answers={"bloodlust": "Foe"})
    assert scene.chooser.offered == {
        "bloodlust": [["none", "Foe"]],
        "reflex": [["none", "something else"]],
    }
    assert scene.next() == "Back"
    with pytest.raises(fracas.IllegalAction, match="back rank"):
        scene.attack()


@pytest.mark.parametrize(
    ("keys", "for_the_file", "options", "state"),
    [
        ({}, {}, {}, "dead"),
        ({"subdues": True}, {}, {}, "down"),
        ({}, {}, {"subdue": True}, "down"),
        ({}, {"goals": [{"capture": "Foe"}]}, {}, "down"),
    ],
)
def test_the_subdued_outlive_the_fight_and_are_searched(keys, for_the_file, options, state):
    scene = Scene(hero(**keys), foe(hp=9), **for_the_file)
    scene.attack(*HIT, **options)
    scene.engine.live.rulings.settle(scene.fight, scene.foe)
    scene.dice.left += roll(50)
    scene.next()
    assert (scene.fight.winner, scene.foe.state, len(scene.fight.finds)) == ("heroes", state, 1)


@pytest.mark.parametrize(("subdues", "state"), [(True, "down"), (False, "dead")])
def test_a_subdued_character_outlives_a_defeat(subdues, state):
    scene = Scene(hero(hp=9), foe(subdues=subdues))
    scene.next()
    scene.attack(*HIT)
    scene.next()
    assert (scene.fight.winner, scene.hero.state) == ("foes", state)


def test_a_side_that_is_beaten_only_by_a_goal_saves_its_fallen():
    scene = Scene(hero(hp=9), hero("Ally"), foe(), goals=[{"protect": "Hero"}])
    scene.next(2)
    scene.attack(*HIT)
    scene.next()
    assert (scene.fight.winner, scene.hero.state) == ("foes", "down")


@pytest.mark.parametrize(("weapon", "health"), [("Blade", 3), ("Torch", 0)])
def test_a_creature_that_regenerates_when_down_gets_up_unless_it_was_burned(weapon, health):
    troll = foe("Troll", hp=4, regenerates={"amount": 3, "unless": "fire", "when_down": True})
    scene = Scene(hero(attacks=[BLADE, TORCH]), troll, foe())
    scene.attack(*HIT, weapon=weapon)
    scene.next()
    assert (scene["Troll"].health, scene["Troll"].state) == (health, "up" if health else "down")


def test_a_hold_stops_flight_and_escape_until_a_save_breaks_it():
    web = {"name": "Web", "when": "hits", "holds": True}
    scene, ploy = with_ploy(hero(), foe(traits=web), escape=True)
    scene.next()
    scene.attack(*HIT)
    scene.next()
    with pytest.raises(fracas.IllegalAction, match="Hero is held"):
        scene.do(try_ploy, ploy)
    scene.do(flee)
    assert scene.hero.up
    assert not scene.do(struggle, dice=roll(19))
    scene.next(2)
    assert (scene.do(struggle, dice=roll(20)), scene.hero.has("held")) == (True, False)


def test_a_ploys_hold_ends_when_its_user_falls():
    scene, ploy = with_ploy(hero(hp=9), hero("Ally"), foe(), on="Foe", holds=True)
    scene.do(try_ploy, ploy, dice=HIT)
    assert (scene.next(2), scene.foe.has("held")) == ("Foe", True)
    scene.attack(*HIT)
    assert not scene.foe.has("held")


def test_a_save_avoids_all_of_a_ploy_and_it_catches_only_so_many():
    keys = {"on": "Foe", "save": "hard", "catches": 2, "lose_turns": 1, "widen": 1}
    scene, ploy = with_ploy(hero(), foe(count=3), **keys)
    scene.do(try_ploy, ploy, dice=HIT + HIT + MISS)
    found = [(e.lost_turn(), e.hit_range.size()) for e in scene.fight.enemies(scene.hero)]
    assert found == [("", 41), ("stalled", 43), ("", 41)]


def test_luck_lengthens_a_ploys_condition_this_once():
    scene, ploy = with_ploy(hero(luck=3), foe(), on="Foe", condition="stunned", rounds=2)
    scene.do(try_ploy, ploy, dice=roll(99, 50), answers={"luck": "damage or effect"})
    assert (scene.foe.conditions[0].left, ploy.effect.condition.rounds) == (2 + 3, 2)


def test_a_ploy_with_damage_and_healing_gives_both_to_those_that_it_is_on():
    scene, ploy = with_ploy(hero(health=50), foe(), on="Foe", damage=5, healing=2)
    scene.do(try_ploy, ploy, dice=HIT)
    assert scene.healths() == [50, 100 - 5 + 2]


def test_one_who_is_immune_loses_no_turn():
    scene, ploy = with_ploy(hero(), foe(immune="Stalled"), on="Foe", lose_turns=2)
    scene.do(try_ploy, ploy, dice=HIT)
    assert (scene.next(), "will lose" in scene.story()) == ("Foe", False)


def test_one_who_starts_with_the_condition_surprised_loses_only_a_turn():
    scene = Scene(hero(conditions="surprised"), foe())
    assert (scene.fight.acting.name, scene.next()) == ("Foe", "Hero")


def test_the_summoned_share_a_strip_keep_their_range_secret_and_carry_loot():
    split = {"name": "Split", "when": "falls", "summons": "Imp", "count": 2}
    scene = Scene(hero(bloodlust=True), IMP, foe(hp=9, traits=split))
    scene.attack(*HIT, *roll(51, 52), answers={"bloodlust": ["Imp 2", "Imp 3"]})
    first, second = scene["Imp 2"], scene["Imp 3"]
    assert (first.lore is second.lore, first.lore.hits, second.range_is_secret) == (True, 2, True)
    scene.dice.left += roll(50, 50, 50)
    scene.next()
    assert [each.who for each in scene.events("Searched")] == ["Foe", "Imp 2", "Imp 3"]
    assert scene.last("RangesLearned").strips[1].hits == (51, 52)


def test_a_wave_goes_on_the_gms_roll_and_one_that_never_came_has_no_loot():
    waves = foe("Early", arrives=2), foe("Late", arrives=9)
    scene = Scene(hero(), *waves, foe(hp=9), goals=[{"defeat": "Foe"}])
    assert [scene.next() for _ in range(5)] == ["Foe", "Hero", "Early", "Foe", "Hero"]
    scene.do(attack, scene.foe, scene.hero.weapon("Blade"), dice=HIT)
    scene.dice.left += roll(50)
    scene.next()
    assert (len(scene.events("Searched")), "Late" in scene.story()) == (1, False)


def test_odds_count_resistance_and_fire_no_trait():
    burst = {"name": "Burst", "when": "is hit", "on": "self", "damage": 50}
    pair = encounter(hero(), foe(resists="weapon", traits=burst), rules={"luck_rolls": False})
    assert fracas.odds(pair, "Hero", "Foe").damage == pytest.approx({0: 0.59, 9 // 2: 0.41})


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"attacks": BLADE | {"reach": 10}}, "no movement"),
        ({"attacks": BLADE | {"range": 10}}, "no movement"),
        ({"squares": 2}, "no movement"),
        ({"flight": 30}, "no movement"),
        *(
            ({"powers": {"name": "Roar", "damage": 1, key: 5}}, "no movement")
            for key in ("range", "within", "area")
        ),
        ({"powers": {"name": "Roar", "damage": 1, "save": "dex"}}, "isn't a range.*hard"),
        ({"powers": {"name": "Roar", "damage": 1, "save": 15}}, "two ends"),
        ({"powers": {"name": "Roar", "damage": 1, "save": "hard", "save_tn": 9}}, "has no TN"),
        ({"attacks": BLADE | {"uses": 1}, "items": {"name": "Blade", "damage": 1}}, "Rename one"),
    ],
)
def test_a_key_that_makes_no_sense_here_says_why(keys, message):
    with pytest.raises(fracas.InputError, match=message):
        encounter(hero(), foe(**keys))


@pytest.mark.parametrize("keys", [{"summons": "Nobody"}, {"attack": "Nothing"}, {"area": "cone 5"}])
def test_so_does_one_of_a_ploy(keys):
    with pytest.raises(fracas.InputError, match=f"Trick.*{next(iter(keys))}"):
        with_ploy(hero(), foe(), on="Foe", damage=1, **keys)
