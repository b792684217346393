import pytest

import fracas
from fracas.core.combat.conditions import Condition
from fracas.games.pow import Brute, Plain, Smart
from fracas.games.pow.state.fighter import HIT, MISSED
from tests.games.pow.kit import BLADE, MISS, Scene, encounter, foe, hero, roll

FEEBLE = [BLADE | {"damage": 2}]
AXE = {"name": "Axe", "damage": 12}


def turn(*combatants, tactics=Smart, **keys):
    return Scene(*combatants, **keys).play(tactics, dice=MISS * 3)


def test_plain_attacks_the_first_enemy_with_its_first_attack_and_takes_no_option():
    keen = hero(attacks=[BLADE, AXE], specialty="Gladiator", luck=5)
    scene = Scene(keen, foe("First", hp=9), foe(hp=1))
    assert "with Blade" in scene.play(Plain, dice=roll(99, 25))
    assert scene.healths() == [100, 0, 1]


def test_brute_attacks_the_weakest_hardest_and_takes_bloodlust_and_reflex():
    scene = Scene(
        hero(attacks=[BLADE, AXE], specialty="Gladiator"), foe(reflex=True), foe("Weak", hp=1)
    )
    scene.fight.source.choosers[1] = Brute()
    assert "attacks Weak with Axe" in scene.play(Brute, dice=roll(50, 5, 5))
    assert scene.attackers() == ["Hero", "Hero", "Foe"]


def test_brute_never_aids_defends_or_tries_a_ploy():
    ploy = {"name": "Rocks", "on": "Foe", "success_range": "easy", "damage": 99}
    story = turn(hero(knowledge=50), hero("Ally", health=0), foe(), ploys=[ploy], tactics=Brute)
    assert story.startswith("Hero attacks")


@pytest.mark.parametrize(("easy", "hard"), [("A", "B"), ("B", "A")])
def test_a_player_character_goes_by_the_rolls_seen_and_not_by_the_true_range(easy, hard):
    ranges = {easy: "10-12", hard: "20-99"}
    scene = Scene(hero(), *(foe(name, hit_range=ranges[name], hp=20) for name in "AB"))
    for number in 10, 11, 12:
        scene[easy].mark(number, HIT)
        scene[hard].mark(number, MISSED)
    assert f"attacks {easy}" in scene.play(Smart, dice=MISS)


def test_a_creature_knows_the_characters_ranges():
    scene = Scene(hero("Slim", hit_range="50-55"), hero("Broad", hit_range="10-90"), foe())
    scene.next(2)
    assert "attacks Broad" in scene.play(Smart, dice=MISS)


@pytest.mark.parametrize(("health", "guards"), [(4, True), (60, False)])
def test_a_guard_defends_its_charge_when_two_rounds_could_fell_it(health, guards):
    story = turn(hero(stance="guard Ally"), hero("Ally", health=health), foe())
    assert ("defends Ally" in story) == guards


@pytest.mark.parametrize(("hp", "aids"), [(3, False), (100, True)])
def test_it_does_not_heal_when_one_blow_would_end_it(hp, aids):
    story = turn(hero(knowledge=7), hero("Ally", health=10), foe(hp=hp))
    assert ("aids Ally" in story) == aids


def test_it_aids_whoever_would_gain_most_and_not_only_the_weakest():
    frail, hurt = hero("Frail", hp=5), hero("Ally", health=50)
    assert "aids Ally" in turn(hero(knowledge=9), frail, hurt, foe())


@pytest.mark.parametrize(
    ("friend_aided", "health", "aids"), [(False, 50, True), (True, 50, False), (True, 1, True)]
)
def test_it_aids_round_after_round_while_a_friend_fights_or_might_fall(friend_aided, health, aids):
    scene = Scene(hero(knowledge=9), hero("Ally", health=health), foe())
    scene.hero.aided_in = 0
    scene["Ally"].aided_in = 0 if friend_aided else -1
    assert ("aids Ally" in scene.play(Smart, dice=MISS)) == aids


@pytest.mark.parametrize(("health", "aids"), [(0, True), (90, True), (98, False)])
def test_it_aids_the_hurt(health, aids):
    assert ("aids Ally" in turn(hero(knowledge=9), hero("Ally", health=health), foe())) == aids


@pytest.mark.parametrize(("outcome", "tries"), [({"lose_turns": 3}, True), ({"damage": 1}, False)])
def test_it_tries_a_ploy_that_is_worth_more_than_its_attack(outcome, tries):
    ploy = {"name": "Trick", "on": "Foe", "success_range": "moderate", **outcome}
    assert ("Trick" in turn(hero(), foe(), ploys=[ploy])) == tries


@pytest.mark.parametrize(
    ("health", "wolf", "tries"), [(10, 0, True), (100, 0, False), (10, 100, False)]
)
def test_it_tries_to_escape_only_when_losing_and_from_every_enemy_who_is_up(health, wolf, tries):
    ploy = {"name": "Mirror", "on": "Gremlin", "success_range": "hard", "escape": True}
    enemies = foe("Gremlin", count=2, hp=30), foe("Wolf", health=wolf)
    assert ("Mirror" in turn(hero(health=health), *enemies, ploys=[ploy])) == tries


def test_it_aids_however_long_the_fight_has_gone_on():
    scene = Scene(hero(knowledge=9), hero("Ally", health=0), foe())
    scene.fight.round = 90
    assert "aids Ally" in scene.play(Smart)


@pytest.mark.parametrize("tactics", [Brute, Smart])
def test_a_weapon_is_judged_by_its_real_mean(tactics):
    """1d20-14 does 21/20 on average, and not 10.5 − 14."""
    weapons = [BLADE | {"damage": 1}, AXE | {"damage": "1d20-14"}]
    assert "with Axe" in turn(hero(attacks=weapons), foe(), tactics=tactics)


def test_against_a_defender_it_knows_that_halving_rounds_down():
    """Half of 2d6 is 3.25 on average, and half of 8 is 4. A special 1d6 is 3.5."""
    curse = {"name": "Curse", "damage": "1d6", "special": True}
    for damage, best in ("2d6", "Curse"), (8, "Blade"):
        scene = Scene(hero(attacks=[BLADE | {"damage": damage}, curse]), foe())
        scene.foe.conditions.append(Condition("defending"))
        assert f"with {best}" in scene.play(Smart, dice=MISS)


def test_sides_that_aid_faster_than_they_can_be_hurt_draw():
    healers = {"count": 3, "knowledge": 50, "vitality": 50, "hp": 20}
    result = fracas.simulate(encounter(hero(**healers), foe(**healers, player=True)), 3, seed=1)
    assert result.draws == 3


@pytest.mark.parametrize("outcome", [{"lose_turns": 1}, {"widen": 20}])
def test_it_never_stalls_by_repeating_a_ploy(outcome):
    ploy = {"name": "Trick", "on": "Foe", "success_range": "0-99", "uses": 1_000, **outcome}
    fight = encounter(hero(hp=500), foe(attacks=[BLADE | {"damage": 10}]), ploys=[ploy])
    assert fracas.simulate(fight, 10, seed=1).wins["heroes"] == 10
