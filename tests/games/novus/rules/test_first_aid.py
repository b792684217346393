import pytest

import fracas
from fracas import IllegalAction
from fracas.games.novus import Plain, dodge, first_aid
from fracas.games.novus.rules.first_aid import rest
from fracas.games.novus.rules.wounds import start_bleeding
from tests.games.novus.kit import ELEVEN, Scene, character, encounter, foe, hero


def medic(ranks, name="Hero", **keys):
    return hero(name, skills={"first_aid": ranks}, **keys)


@pytest.mark.parametrize(("ranks", "left"), [(10, 0), (9, 2)])
def test_first_aid_takes_the_turn_and_needs_15_plus_3_a_point(ranks, left):
    scene = Scene(character(skills={"first_aid": ranks}), hero("Patient"), foe(), dice=ELEVEN)
    start_bleeding(scene.fight, scene["Patient"], 2, scene.foe)
    first_aid(scene.fight, scene.hero, scene["Patient"])
    assert (scene["Patient"].amount("bleeding"), scene.hero.points) == (left, 0)


def test_first_aid_needs_all_of_the_turn():
    scene = Scene(hero(), foe())
    start_bleeding(scene.fight, scene.hero, 1, scene.foe)
    dodge(scene.fight, scene.hero)
    with pytest.raises(IllegalAction, match="whole turn"):
        first_aid(scene.fight, scene.hero, scene.hero)


def test_first_aid_is_for_a_neighbor():
    scene = Scene(hero(at=[0, 0]), hero("Patient", at=[2, 0]), foe(at=[5, 5]))
    start_bleeding(scene.fight, scene["Patient"], 1, scene.foe)
    with pytest.raises(IllegalAction, match="too far"):
        first_aid(scene.fight, scene.hero, scene["Patient"])


@pytest.mark.parametrize(("ranks", "left"), [(14, 0), (13, 1)])
def test_one_who_is_down_stabilizes_on_its_turn_at_tn_25(ranks, left):
    scene = Scene(hero(), medic(ranks, "Fallen", health=0), foe(), dice=ELEVEN)
    start_bleeding(scene.fight, scene["Fallen"], 1, scene.foe)
    assert (scene.next(), scene["Fallen"].amount("bleeding")) == ("Foe", left)


@pytest.mark.parametrize(("health", "points", "tn"), [(0, 1, 18), (0, 5, 25), (1, 5, 30)])
def test_a_helper_may_roll_to_stabilize_one_who_is_down(health, points, tn):
    scene = Scene(hero(), hero("Patient", health=health), foe(), dice=ELEVEN)
    start_bleeding(scene.fight, scene["Patient"], points, scene.foe)
    first_aid(scene.fight, scene.hero, scene["Patient"])
    assert scene.last("Checked").tn == tn


@pytest.mark.parametrize(
    ("last_roll", "health", "state"), [(ELEVEN, -6 - 3 * 2, "dead"), ([10, 9, 6], -10, "down")]
)
def test_a_loser_bleeds_out_unless_it_stabilizes(last_roll, health, state):
    scene = Scene(medic(50), foe(hits=5))
    start_bleeding(scene.fight, scene.foe, 2, scene.hero)
    scene.attack(dice=[*ELEVEN, *ELEVEN * 2, *last_roll])  # 11 damage, and then three tries.
    scene.next()
    standing = scene.last("FightEnded").combatants[-1]
    assert (standing.health, standing.state, scene.dice.left) == (health, state, [])
    assert (scene.fight.winner, scene.fight.round) == ("heroes", 1)


def test_the_winners_give_first_aid_round_by_round_to_whoever_is_nearest_death():
    scene = Scene(hero(), hero("Friend", health=20), foe(hits=5))
    start_bleeding(scene.fight, scene.hero, 1, scene.foe)
    start_bleeding(scene.fight, scene["Friend"], 1, scene.foe)
    scene.attack(dice=[*ELEVEN, *ELEVEN, 9, 9, *ELEVEN, 9, 9])
    scene.next()
    assert [(each.who, each.target) for each in scene.events("FirstAidBegun")] == [
        ("Friend", "Friend"),  # Hero has had this round's turn.
        ("Hero", "Friend"),
        ("Friend", "Hero"),
        ("Hero", "Hero"),
    ]
    assert (scene.hero.health, scene["Friend"].health) == (100 - 2, 20 - 1)


class Cutter(Plain):
    def choose_boon(self, fight, blow):
        return "none" if blow.boons else "Bleeder"


def test_a_simulation_and_a_gauntlet_count_the_player_who_bleeds_out():
    # The blow does just 1, so only bleeding can kill.
    victim = hero(player=True, hits=1, armor_rating=900, skills={"first_aid": {"bonus": -100}})
    fight = encounter(victim, foe(bonus=100, initiative=100), rules={"least_damage": 1})
    options = {"seed": 1, "tactics": {"foes": Cutter}, "jobs": 1}
    assert fracas.simulate(fight, 20, **options).player_death == 1
    assert fracas.gauntlet([fight, fight], 20, **options).player_death == 1


def test_the_gm_can_undo_a_death_by_bleeding(live):
    play = live(hero(player=True), foe(skills={"first_aid": {"bonus": -100}}))
    play("condition Foe bleeding 4", "damage Foe 100", "next")
    assert (play["Foe"]["health"], play["Foe"]["state"]) == (-3 * 4, "dead")
    play("undo", "clear Foe bleeding", "next")
    assert (play["Foe"]["state"], play.table.view()["over"]) == ("down", True)


@pytest.mark.parametrize(("con", "health", "after"), [(16, 50, 57), (4, 50, 53), (16, 95, 100)])
def test_a_night_gives_back_5_and_the_con_bonus(con, health, after):
    scene = Scene(hero(stats={"con": con}, health=health), foe())
    rest([(scene.fight, scene.hero)], night=True)
    assert scene.hero.health == after


@pytest.mark.parametrize(("dice", "gained"), [([6, 7], 5 + 7), ([6, 6], 5)])
def test_the_best_healer_who_is_up_adds_their_ranks_at_tn_20(dice, gained):
    party = medic(20, "Fallen", health=-1), medic(2, "Novice"), medic(7), hero("Hurt", health=50)
    scene = Scene(*party, foe(), dice=dice * 2)
    rest([(scene.fight, each) for each in scene.fight.combatants[:-1]], night=True)
    assert (scene["Fallen"].health, scene["Hurt"].health) == (-1 + gained, 50 + gained)


@pytest.mark.parametrize(("rules", "gained"), [({}, 0), ({"hour_rest_divisor": 4}, 15 // 4)])
def test_an_hour_heals_only_by_a_house_rule(rules, gained):
    scene = Scene(hero(stats={"con": 15}, health=50), foe(), rules=rules)
    rest([(scene.fight, scene.hero)], night=False)
    assert scene.hero.health == 50 + gained


def test_a_party_is_exported_rested_without_asking_for_dice(live):
    play = live(medic(90, player=True, hits=200, health=50), foe())
    play("dice Hero real")
    assert play.table.party("night")["combatants"][0]["health"] == 50 + 5 + 90


def test_a_night_gives_back_spells_but_not_potions():
    spell = {"name": "Mend", "tn": 5, "healing": 1, "used": 3}
    potion = {"name": "Potion", "healing": 1, "used": 1}
    scene = Scene(hero(spells=[spell], items=[potion]), foe())
    rest([(scene.fight, scene.hero)], night=False)
    assert scene.hero.uses == [0, 0]
    rest([(scene.fight, scene.hero)], night=True)
    assert scene.hero.uses == [3, 0]
