import pytest

from fracas import IllegalAction
from fracas.games.novus import pick_up, stand_up
from fracas.games.novus.rules.boons import BOONS
from fracas.games.novus.rules.defense import defense
from tests.games.novus.kit import ELEVEN, NOVUS, Scene, character, foe, hero

STRONG = {"str": 19, "will": 16}  # +3 and +2.


def earning(points, *boons, attacker=None, others=(), dice=(), **target):
    """A hit by exactly 10 for each point. The attack's ranks are its bonus less 3."""
    attacker = hero(bonus=9 + 10 * points, stats=STRONG, **attacker or {})
    scene = Scene(attacker, *others, foe(**{"hits": 200, **target}))
    scene.attack(dice=[*ELEVEN, *dice], answers=boons, target=scene.foe)
    return scene


@pytest.mark.parametrize(("margin", "points"), [(9, 0), (10, 1), (19, 1), (20, 2), (45, 4)])
def test_each_full_10_above_def_earns_a_point(margin, points):
    assert Scene(hero(bonus=9 + margin), foe()).attack(dice=ELEVEN).boon_points == points


def test_boons_can_be_switched_off():
    scene = Scene(hero(bonus=30), foe(), rules={"boons": False})
    assert scene.attack(dice=ELEVEN).boon_points == 0


def test_points_left_unspent_are_lost():
    scene = earning(3, "none")
    scene.next(2)
    scene.attack(dice=[1, 1, 9, 9], answers=["Strong Attack"])  # A hit by 3.
    assert scene.chooser.left == ["Strong Attack"]


@pytest.mark.parametrize(
    ("points", "boons", "damage"),
    [
        (1, ["Strong Attack"], 10 + 3 + 10 - 7),
        (1, ["Adrenal Surge"], 10 + 2 + 10 - 7),
        (1, ["Skilled Attack"], 10 + 16 // 2 + 10 - 7),
        (2, ["Pierce Armor"], 10 + 20 - 7 // 2),
        (2, ["Severe Blow"], 10 * 2 + 20 - 7),
        (3, ["Dire Blow"], 10 * 3 + 30 - 7),
        (3, ["Severe Blow", "Strong Attack"], (10 + 3) * 2 + 30 - 7),
        (3, ["Skilled Attack", "Severe Blow"], 10 * 2 + 36 // 2 + 30 - 7),
    ],
)
def test_damage_boons(points, boons, damage):
    assert earning(points, *boons, armor_rating=7).foe.damage_taken == damage


def test_a_savage_attack_adds_a_plain_d10():
    assert earning(2, "Savage Attack", dice=[10]).foe.damage_taken == 10 + 20 + 10


@pytest.mark.parametrize(
    ("points", "boons"),
    [
        (2, ["Strong Attack", "Adrenal Surge"]),
        (2, ["Adrenal Surge", "Strong Attack"]),
        (5, ["Severe Blow", "Dire Blow"]),
        (2, ["Skilled Attack", "Skilled Attack"]),
        (1, ["Severe Blow"]),
        (1, ["Attack Boost"]),
        (1, ["Inspiring Attack"]),
        (3, ["Death Strike"]),
        (1, ["Rapid Reload"]),
    ],
)
def test_what_cannot_be_bought(points, boons):
    with pytest.raises(IllegalAction, match=f'"{boons[-1]}" is no answer'):
        earning(points, *boons)


def test_a_death_strike_kills_through_any_armor():
    assert earning(4, "Death Strike", armor_rating=500).foe.state == "dead"


def test_a_daze_is_minus_4_until_the_end_of_the_foes_next_turn_even_through_armor():
    scene = earning(1, "Daze Foe", armor_rating=500)
    scene.next()
    scene.attack(dice=ELEVEN)
    assert scene.bonus() == 10 - 4
    scene.next(2)
    scene.attack(dice=ELEVEN)
    assert scene.bonus() == 10


@pytest.mark.parametrize(
    ("boon", "by_turn"),
    [("Quick Guard", [24, 20, 20, 20]), ("Defensive Posture", [20, 22, 22, 20])],
)
def test_a_guard_lasts_this_round_and_a_posture_only_the_next(boon, by_turn):
    scene = earning(1, boon)
    for expected in by_turn:
        scene.next()
        assert defense(scene.fight, scene.hero).total == expected


@pytest.mark.parametrize(("save", "drops"), [(20, False), (19, True)])
def test_disarming_calls_for_a_str_save_against_15_plus_ranks(save, drops):
    scene = earning(1, "Disarm Foe", dice=ELEVEN, saves={"str": save})  # 11 + 20 = 15 + 16
    assert (scene.foe.in_hand is None) is drops


def test_a_dropped_weapon_is_picked_up_for_2():
    scene = earning(1, "Disarm Foe", dice=ELEVEN)
    scene.next()
    with pytest.raises(IllegalAction, match="in hand"):
        scene.attack()
    pick_up(scene.fight, scene.foe, scene.foe.weapon("Strike"))
    assert (scene.foe.in_hand.name, scene.foe.points) == ("Strike", 3)


def test_a_natural_weapon_cannot_be_knocked_away():
    with pytest.raises(IllegalAction):
        earning(
            1, "Disarm Foe", attacks=[{"name": "Bite", "bonus": 1, "damage": 1, "natural": True}]
        )


def test_one_knocked_prone_has_def_12_until_it_stands_for_2_points():
    scene = earning(1, "Knock Prone")
    scene.next(3)
    assert defense(scene.fight, scene.foe).total == 12
    stand_up(scene.fight, scene.foe)
    assert (defense(scene.fight, scene.foe).total, scene.foe.points) == (20, 3)


def test_the_stunned_lose_a_turn_and_have_the_def_of_the_prone():
    scene = earning(2, "Stunning Blow", dice=ELEVEN, saves={"con": 29})  # 11 + 29 < 15 + 26
    assert defense(scene.fight, scene.foe).total == 12
    assert scene.next() == "Hero"
    assert defense(scene.fight, scene.foe).total == 20
    assert scene.next() == "Foe"


def test_a_con_save_against_15_plus_ranks_avoids_the_stun():
    assert earning(2, "Stunning Blow", dice=ELEVEN, saves={"con": 30}).next() == "Foe"


def test_a_bleeder_costs_a_hit_a_round_for_each_point():
    scene = earning(3, "Bleeder", "Bleeder", "Bleeder")
    scene.next(4)
    assert scene.foe.damage_taken == 10 + 30 + 3 * 2


def test_nothing_bleeds_when_armor_stops_the_blow():
    scene = earning(1, "Bleeder", armor_rating=20)
    scene.next(2)
    assert scene.foe.damage_taken == 0


def test_a_war_hammer_draws_blood_only_when_it_punctures():
    def swing(damage_type):
        scene = Scene(character(weapons=["War Hammer"]), foe(defense=1))
        scene.attack(dice=ELEVEN, answers=["Bleeder"], damage_type=damage_type)
        return scene.foe.amount("bleeding")

    assert swing("pierce") == 1
    with pytest.raises(IllegalAction, match="Bleeder"):
        swing("bash")
    with pytest.raises(IllegalAction, match="can bash or pierce, but not slash"):
        swing("slash")


@pytest.mark.parametrize(("points", "first"), [(1, "Foe"), (2, "Hero")])
def test_an_initiative_boost_is_2_a_point_for_the_next_round_only(points, first):
    scene = Scene(hero(bonus=29), foe(initiative=3))
    scene.next()
    scene.attack(dice=ELEVEN, answers=["Initiative Boost"] * points)
    assert scene.next() == first
    assert scene.next(2) == "Foe"


def test_an_inspiring_attack_gives_allies_1_initiative_a_point_for_the_next_round_only():
    allies = [hero("Near", initiative=-2), hero("Far", initiative=-4)]
    scene = earning(3, "Inspiring Attack", "Inspiring Attack", others=allies, initiative=-1)
    scene.next(4)
    assert scene.last("OrderSet").order == ("Near", "Hero", "Far", "Foe")  # +1, 0, −1, −1
    scene.next(4)
    assert scene.last("OrderSet").order == ("Hero", "Foe", "Near", "Far")


def test_an_attack_boost_is_1_a_point_in_the_next_round_only():
    scene = earning(5, "Attack Boost", "Attack Boost", "Lightning Attack", dice=ELEVEN, hits=900)
    bonuses = [scene.bonus()]
    for _ in range(2):
        scene.next(2)
        scene.attack(dice=ELEVEN)
        bonuses.append(scene.bonus())
    assert bonuses == [59 - 4, 59 + 3, 59]


def test_an_attack_boost_is_for_the_main_attack_and_not_one_that_follows_it():
    scene = earning(2, "Attack Boost", hits=900)
    scene.next(2)
    scene.attack(dice=ELEVEN * 2, answers=["Lightning Attack"])
    assert [each.total - 11 for each in scene.events("Attacked")] == [29, 29 + 2, 29 - 4]


def test_a_posture_for_the_next_round_leaves_this_rounds_and_is_never_doubled():
    scene = earning(3, "Defensive Posture", "Lightning Attack", "Defensive Posture", dice=ELEVEN)
    scene.next(2)
    assert defense(scene.fight, scene.hero).total == 22
    scene.attack(dice=ELEVEN, answers=["Defensive Posture"])
    by_round = []
    for _ in range(3):
        by_round.append(defense(scene.fight, scene.hero).total)
        scene.next(2)
    assert by_round == [22, 22, 20]


def test_a_lightning_attack_needs_sight_of_its_foe():
    archer = character(weapons=["Long Bow"], skills={"missile": 39}, at=[0, 0])
    grid = {"size": [5, 5], "walls": [[0, 1]]}
    scene = Scene(archer, foe("Walled", at=[0, 2]), foe(hits=1, at=[2, 0]), grid=grid)
    scene.attack(target=scene.foe, dice=ELEVEN, answers=["Rapid Reload", "Lightning Attack"])
    assert scene.fight.attacks == 1


def test_a_lightning_attack_never_goes_to_a_hidden_foe(live):
    play = live(hero(bonus=29), foe(hits=1), foe("Lurker"))
    play("hide Lurker", "attack Foe dice 5 6", "Lightning Attack")
    assert (play.question, play["Lurker"]["health"]) == (None, 100)


def test_no_bonus_earns_more_than_100_points():
    assert Scene(hero(bonus=1_000), foe(defense=-1_000)).attack(dice=ELEVEN).boon_points == 100


def test_a_savage_attack_never_takes_damage_away():
    scene = Scene(hero(bonus=29), foe(), rules={"savage_attack_damage": "1d4-4"})
    scene.attack(dice=[*ELEVEN, 1], answers=["Savage Attack"])
    assert scene.foe.damage_taken == 10 + 20


def test_each_lightning_attack_is_4_worse_than_the_last_and_earns_its_own_boons():
    scene = earning(3, "Lightning Attack", "none", "Lightning Attack", dice=ELEVEN * 2)
    assert [each.margin for each in scene.events("Attacked")] == [30, 26, 22]
    assert scene.hero.points == 1


def test_a_lightning_attack_can_go_to_another_foe():
    scene = earning(2, "Lightning Attack", "Other", others=[foe("Other")], dice=ELEVEN)
    assert scene["Other"].damage_taken == 10 + 16


def test_a_bow_needs_a_rapid_reload_before_a_lightning_attack():
    def shoot(*boons):
        scene = Scene(character(weapons=["Long Bow"], skills={"missile": 39}), foe(hits=200))
        scene.attack(dice=ELEVEN * 2, answers=boons)
        return scene.fight.attacks

    assert shoot("Rapid Reload", "Lightning Attack") == 2
    with pytest.raises(IllegalAction, match="Lightning Attack"):
        shoot("Lightning Attack")


def test_a_rapid_reload_is_free():
    scene = Scene(character(weapons=["Short Bow"], skills={"missile": 19}), foe())
    scene.attack(dice=ELEVEN, answers=["Rapid Reload"])
    assert (scene.hero.carried[0].to_reload, scene.hero.points) == (0, 3)


@pytest.mark.parametrize(
    ("way", "walls", "ends"),
    [
        ("east", [], ((4, 2), (5, 2))),
        ("west", [], ((0, 2), (1, 2))),
        ("south", [], ((2, 4), (3, 4))),
        ("east", [[5, 2]], ((3, 2), (4, 2))),
    ],
)
def test_a_combat_shuffle_moves_both_a_square_a_point_while_there_is_room(way, walls, ends):
    scene = Scene(hero(bonus=29, at=[2, 2]), foe(at=[3, 2]), grid={"walls": walls})
    scene.attack(dice=ELEVEN, answers=["Combat Shuffle", "Combat Shuffle", way])
    assert (scene.hero.at, scene.foe.at) == ends


def test_a_house_boons_price_and_figure_can_be_overridden():
    rules = {"severe_blow_cost": 1, "severe_blow_multiplier": 4}
    scene = Scene(hero(bonus=19), foe(), rules=rules)
    scene.attack(dice=ELEVEN, answers=["severe blow"])
    assert scene.foe.damage_taken == 10 * 4 + 10


@pytest.mark.parametrize("boon", BOONS.values(), ids=BOONS)
def test_every_boon_is_in_the_rulebook_with_its_cost_and_house_figure(boon):
    rules = " ".join(rule.text for rule in NOVUS.rulebook.rules if rule.topic == "boons")
    assert boon.name in rules
    for key in boon.cost, boon.figure:
        if isinstance(key, str):
            assert f"{{{key}}}" in rules
            assert key in NOVUS.rulebook.figures
    if isinstance(boon.cost, str):
        assert NOVUS.rulebook.figures[boon.cost].least >= 1


@pytest.mark.parametrize("name", BOONS)
def test_every_boon_is_told_by_name(name):
    bow = {"name": "Short Bow", "bonus": 59, "damage": 10}
    scene = Scene(hero(attacks=[bow]) if name == "Rapid Reload" else hero(bonus=59), foe(hits=900))
    scene.attack(dice=ELEVEN * 3, answers=[name])
    assert f"Hero takes {name}" in scene.story()


def test_boons_take_effect_in_their_own_order_whatever_the_order_of_buying():
    scene = earning(4, "Skilled Attack", "Severe Blow", "Strong Attack")
    labels = [label for label, _ in scene.last("Damaged").parts]
    assert labels == ["base", "Strong Attack", "Severe Blow", "Skilled Attack", "margin"]
