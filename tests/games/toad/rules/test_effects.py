import pytest

import fracas
from fracas.core.abilities.actions import make_routine, use_power
from fracas.games.toad import break_free, cast, flee, wrestle
from fracas.games.toad.rules.wounds import wound
from fracas.games.toad.state.sheet import Damage
from tests.games.toad.kit import BLAST, BOLT, GUARD, MISS, SWORD, Scene, foe, hero, lost


def use(scene, *dice, target=None):
    power = scene.fight.acting.sheet.abilities.powers[0]
    scene.do(use_power, power, target or scene.foe, dice=dice)


def with_power(theirs=None, **power):
    return Scene(hero(powers=[{"name": "Spew", **power}]), foe(**theirs or {}), foe("Other"))


@pytest.mark.parametrize(
    ("keys", "tear"),
    [
        ({"tags": ["acid"]}, 9),
        ({"tags": ["Fire"]}, 9),
        ({"tags": ["cold"]}, 3),
        ({"tags": ["fire"], "type": "sharp"}, 6),
        ({"type": "subdual"}, 0),
    ],
)
def test_dice_give_the_wear_and_the_type_gives_the_tear_past_armor(keys, tear):
    scene = with_power({"defense": GUARD}, damage="3d6", **keys)
    use(scene, 3, 4, 5, target=scene["Foe"])
    assert lost(scene["Foe"]) == (12, tear)
    assert "absorb" not in scene.chooser.offered


@pytest.mark.parametrize(
    ("theirs", "face", "taken"),
    [
        ({}, 16, (9, 5)),
        ({}, 15, (4, 2)),
        ({"resists": ["cold"]}, 16, (4, 2)),
        ({"resists": ["cold"]}, 15, (2, 1)),
        ({"vulnerable": ["cold"]}, 16, (18, 10)),
        ({"immune": ["cold"]}, 16, (0, 0)),
    ],
)
def test_a_half_save_and_resistance_scale_wear_and_tear_alike(theirs, face, taken):
    scene = with_power(theirs, damage="9^5", tags=["cold"], save="reflex", half=True)
    use(scene, face, target=scene["Foe"])
    assert lost(scene["Foe"]) == taken


def test_the_arithmetic_is_told():
    scene = with_power(damage="2d6", tags=["fire"], save="reflex", half=True)
    use(scene, 3, 6, 6)
    assert "For Other: 12 on 2d6 − 6 saved = 6 wear, and tear 9 → 4." in scene.story()
    assert "6⁴ damage, past armor. Other: Vit 100 → 94, wounds 40 → 36." in scene.story()


@pytest.mark.parametrize(("face", "fort"), [(6, 44), (7, 50), (16, 44)])
def test_a_save_has_to_beat_its_tn_and_mental_damage_comes_off_fort(face, fort):
    scene = with_power(damage="6^2", mental=True, save="intuition", save_tn=6)
    use(scene, face)
    assert (scene.foe.fort, scene.foe.health) == (fort, 100)


@pytest.mark.parametrize(
    ("keys", "taken"),
    [({}, (4, 2)), ({"magic": 1}, (8, 4)), ({"tags": ["Silver"]}, (8, 4))],
)
def test_a_weapon_meets_resistance_by_its_tags(keys, taken):
    wraith = foe(resists=[{"to": "weapon", "unless": ["magic", "silver"]}])
    scene = Scene(hero(attacks=[SWORD | keys]), wraith)
    scene.attack(5)
    assert lost(scene.foe) == taken


def test_armor_absorbs_half_of_what_resistance_leaves_and_drained_magic_is_none():
    wraith = foe(resists=[{"to": "weapon", "unless": "magic"}], defense={"armor": 4})
    scene = Scene(hero(attacks=[SWORD | {"magic": 1}]), wraith)
    scene.hero.drained = ("Sword",)
    scene.attack(9, answers={"absorb": "half"})
    assert lost(scene.foe) == (2, 1)


def test_immunity_stops_a_blow_its_critical_and_a_hold():
    scene = Scene(hero(attacks=[SWORD | {"type": "sharp"}]), foe(immune=["sharp", "held"]))
    scene.attack(20)
    scene.next(2)
    scene.do(wrestle, scene.foe, dice=[9])
    assert (lost(scene.foe), scene.foe.conditions, scene.hero.conditions) == ((0, 0), [], [])


def test_one_who_cant_be_prone_loses_no_turn_to_a_critical():
    scene = Scene(hero(), foe(immune=["prone"]))
    scene.attack(20, 1, MISS)
    assert scene.foe.conditions == []


def test_a_routine_has_no_penalty_draws_nothing_and_goes_on_to_another():
    arms = {"attacks": [SWORD, SWORD | {"name": "Dirk"}], "routine": ["Sword", "Dirk", "Sword"]}
    scene = Scene(hero(**arms), foe(health=16), foe("Other"))
    scene.do(make_routine, scene["Foe"], dice=[5, 5, 5])
    assert [each.target for each in scene.events("Attacked")] == ["Foe", "Foe", "Other"]
    assert [scene.score(place=n) for n in range(3)] == [20, 20, 20]
    assert "draws" not in scene.story()
    with pytest.raises(fracas.IllegalAction, match="had this round's action"):
        scene.attack()


def test_a_retaliation_that_fells_it_ends_its_routine():
    scene = Scene(hero(routine=["Sword"] * 3, health=8), hero("Ally"), foe())
    scene.do(make_routine, scene.foe, dice=[9, 1, 5, 5], answers={"response": "retaliate"})
    assert scene.strikers() == ["Hero", "Foe"]


@pytest.mark.parametrize(("tags", "health"), [([], 95), (["fire"], 92)])
def test_regeneration_gives_vit_and_no_wounds_unless_it_is_seared(tags, health):
    troll = foe(regenerates={"amount": 3, "unless": ["fire"]})
    scene = Scene(hero(attacks=[SWORD | {"tags": tags}]), troll)
    scene.attack(5)
    scene.next()
    assert (scene.foe.health, scene.foe.wounds) == (health, 36)


def test_a_trait_can_fell_an_attacker_between_its_attacks():
    thorns = {"name": "Thorns", "when": "is hit", "damage": 5}
    scene = Scene(hero(health=5), hero("Ally"), foe(traits=[thorns]))
    scene.attack(5, further=[scene.foe])
    assert (scene.hero.state, scene.strikers()) == ("down", ["Hero"])


def test_a_hold_on_a_hit_is_a_wrestling_hold_of_half_its_score():
    coil = {"name": "Coil", "when": "hits", "holds": True}
    scene = Scene(hero(wrestling=15, traits=[coil]), foe())
    scene.attack(5)
    assert (scene.foe.amount("held"), scene.hero.is_holding()) == (7, True)
    scene.next()
    scene.do(flee)
    assert scene.foe.up
    assert scene.do(break_free, dice=[15, 7])


def test_a_hold_from_afar_needs_no_keeping_and_ends_when_its_user_falls():
    web = {"name": "Web", "holds": True, "range": 5}
    scene = Scene(hero(powers=[web]), hero("Ally"), foe())
    use(scene)
    assert (scene.foe.amount("held"), scene.hero.conditions) == (5, [])
    wound(scene.fight, scene.hero, Damage(100, 0, False), "", None)
    assert scene.foe.conditions == []


def test_a_potion_is_drunk_once():
    scene = Scene(
        hero(items=[{"name": "Potion", "healing": "8^2"}], health=50, current_wounds=30), foe()
    )
    use(scene, target=scene.hero)
    assert (scene.hero.health, scene.hero.wounds) == (58, 32)
    scene.next(2)
    with pytest.raises(fracas.IllegalAction, match="no use of Potion left"):
        use(scene, target=scene.hero)


@pytest.mark.parametrize(
    "keys",
    [
        {"spells": [BOLT | {"uses": 2, "used": 1}]},
        {"items": [{"name": "Wand", "uses": 2, "used": 1, "spells": [BOLT]}]},
    ],
)
def test_a_spell_or_its_wand_runs_out(keys):
    scene = Scene(hero(**keys), foe())
    scene.cast(MISS)
    scene.next(2)
    with pytest.raises(fracas.IllegalAction, match="no use of Bolt"):
        scene.cast()


@pytest.mark.parametrize("keys", [{"blast": BLAST}, {"area": "radius 1"}, {"on": "enemies"}])
def test_a_spells_dice_are_rolled_once_for_all_whose_defense_it_beats(keys):
    spell = BOLT | {"damage": "2d6", "type": "sharp", **keys}
    scene = Scene(hero(spells=[spell]), foe(count=2), foe("Wall", defense={"dodge": 20}))
    scene.cast(10, 3, 5)
    assert [lost(each) for each in scene.fight.combatants[1:]] == [(8, 4), (8, 4), (0, 0)]


def test_a_spells_cone_catches_friends_and_a_cure_gets_one_up():
    cone = BOLT | {"area": "cone 3", "range": 0}
    rouse = {"name": "Rouse", "score": 20, "toll": 0, "on": "allies", "cures": ["prone"]}
    friend = hero("Ally", at=[2, 1], conditions=["prone"])
    scene = Scene(hero(spells=[cone, rouse], at=[0, 0]), friend, foe(count=2, at=[[3, 0], [4, 0]]))
    scene.cast(10)
    assert [each.health for each in scene.fight.combatants] == [100, 94, 94, 100]
    scene.next(4)
    assert scene["Ally"].has("knocked down")
    scene.do(cast, scene.hero, scene.hero.spell("Rouse"), dice=[10])
    assert scene["Ally"].conditions == []


def test_the_summoned_come_whole():
    call = {"name": "Call", "summons": "Imp"}
    scene = Scene(hero(powers=[call]), hero("Imp", current_fort=3, absent=True), foe())
    use(scene, target=scene.hero)
    assert (scene["Imp 2"].fort, scene["Imp 2"].side) == (50, scene.hero.side)
