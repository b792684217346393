import json

import pytest

import fracas
from fracas.api.many_fights import day_of, in_turn
from fracas.core.events.log import Log

MANY = 20_000 if fracas.COMPILED else 2_000

AT_ONCE = {"game": "pow", "include": "pow-duel", "tactics": "plain"}
AT_ONCE["rules"] = {"luck_rolls": False, "tend_rounds": 0}


def gauntlet(*arguments, **options):
    return fracas.gauntlet(*arguments, **{"seed": 1, "jobs": 1} | options)


def days(files, count, rest=None):
    """Each day's fights, as they ended."""
    day = day_of(in_turn(files), rest, 1, None)
    return [list(day.play(i, Log, {})) for i in range(count)]


def untended(game, name):
    return {"game": game, "include": name, "rules": {"tend_rounds": 0}}


def survivors(files, count):
    """Each of the party as it ended the first fight, and as it came to the second."""
    return [
        (after, fights[1].encounter.find(after.name))
        for fights in days(files, count)
        if len(fights) > 1
        for after in fights[0].combatants
        if after.entrant.player
    ]


@pytest.mark.parametrize("file", ["novus-duel", "novus-ambush", "toad-crypt", "pow-moor"])
def test_a_gauntlet_of_one_fight_equals_simulate(file):
    alone, result = fracas.simulate(file, 30, seed=1), gauntlet([file], 30)
    assert result.stages[0].simulation == alone
    assert (result.survived, result.player_death) == ([alone.chance()], alone.player_death)


def test_and_so_it_does_to_a_precision():
    alone = fracas.simulate("pow-duel", precision=0.05, seed=1)
    assert gauntlet(["pow-duel"], precision=0.05).stages[0].simulation == alone


def test_kael_tends_himself_to_full_health_and_has_the_same_chance_again():
    result = gauntlet(["pow-duel"] * 2, MANY // 2)
    assert result.stages[1].health == 1  # Five rounds of Aid, at his Vitality of 6, are enough.
    assert result.survived[1] == pytest.approx(0.40792, abs=4 * 0.5 / (MANY // 2) ** 0.5)


def test_with_no_tending_kael_beats_the_werewolf_twice_with_the_known_chance():
    result = gauntlet([AT_ONCE | {"name": "The pit"}] * 2, MANY)
    assert result.survived == pytest.approx([0.63869, 0.13233], abs=4 * 0.48 / MANY**0.5)
    assert result.stages[1].health == pytest.approx(8.2049 / 0.63869 / 30, abs=0.025)
    assert result.player_death == pytest.approx(1 - result.survived[1])
    assert "most often at fight 2, The pit" in str(result)


def test_after_a_nights_rest_the_second_is_as_the_first_but_on_dice_of_its_own():
    result = gauntlet([AT_ONCE] * 2, MANY // 4, rest="night")
    assert result.stages[1].health == 1
    assert result.survived[1] == pytest.approx(0.63869**2, abs=8 * 0.5 / MANY**0.5)


def test_an_hours_rest_gives_kael_his_vitality_back():
    pairs = [fights for fights in days([AT_ONCE] * 2, 20) if len(fights) > 1]
    rested = [fights for fights in days([AT_ONCE] * 2, 20, "hour") if len(fights) > 1]
    assert [fights[1].encounter.find("Kael").health for fights in rested] == [
        min(30, fights[0].combatants[0].health + 6) for fights in pairs
    ]


def test_one_who_sits_a_fight_out_has_both_rests():
    def fight(absent):
        kael = {"name": "Kael", "from": "pow-duel", "player": True}
        hurt = kael | {"name": "Wren", "kind": "Kael", "health": 1, "absent": absent}
        rat = {"name": "Rat", "hp": 1, "hit_range": "0-99"}
        rules = {"tend_rounds": 0}
        return {"game": "pow", "tactics": "plain", "rules": rules, "combatants": [kael, hurt, rat]}

    [[_, _, third]] = days([fight(False), fight(True), fight(False)], 1, "hour")
    assert third.encounter.find("Wren").health == 1 + 6 + 6


def test_the_dead_stay_dead_and_the_wounded_wounded():
    pairs = survivors(["novus-ambush", untended("novus", "novus-ambush")], 15)
    assert {after.state for after, _ in pairs} == {"up", "down", "dead"}
    assert all(after.state == before.state for after, before in pairs)
    assert all(after.health == before.health for after, before in pairs if after.state != "dead")


def test_a_potion_that_was_drunk_is_gone():
    potion = {"name": "Potion", "healing": 30, "uses": 1}
    hero = {"name": "Orc", "from": "novus-duel", "player": True, "items": [potion]}
    foe = {"name": "Ogre", "from": "novus-duel", "hits": 70}
    pairs = survivors(
        [{"game": "novus", "rules": {"tend_rounds": 0}, "combatants": [hero, foe]}] * 2, 60
    )
    left = {
        (after.uses[0], 1 - before.written["items"][0].get("used", 0)) for after, before in pairs
    }
    assert left == {(0, 0), (1, 1)}


def test_armor_that_was_damaged_stays_so():
    pairs = survivors(["toad-crypt", untended("toad", "toad-crypt")], 25)
    assert any(after.armor_damage for after, _ in pairs)
    assert all(after.armor_damage == before.sheet.armor_damage for after, before in pairs)
    assert all(after.wounds == before.sheet.current_wounds for after, before in pairs)


def test_a_fight_that_no_day_reaches_has_no_figures():
    doom = {"game": "pow", "combatants": [{"name": "Werewolf", "from": "pow-duel", "count": 30}]}
    result = gauntlet(["pow-duel", doom, "pow-duel"], 10)
    last = result.to_dict()["stages"][2]
    assert (result.survived[1:], last["health"], last["simulation"]) == ([0, 0], None, None)


def test_tactics_may_name_those_of_any_one_fight():
    result = gauntlet(["pow-duel", "pow-tollgate"], 5, tactics={"beasts": "brute"})
    assert result.fights == 5


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        (["pow-duel", "toad-duel"], {}, "Use a file for the same game"),
        (["pow-duel"], {"rest": "week"}, 'Choose "none", "hour" or "night"'),
        (["pow-duel"] * 2, {"rest": "none,hour"}, "is 2 rests, and a day of 2 fights has 1 gap"),
        (["pow-duel"] * 4, {"rest": ["hour", None]}, "is 2 rests, and a day of 4 fights has 3"),
        ([], {}, "one or more encounters"),
        ("pow-duel", {}, "one or more encounters"),
    ],
)
def test_bad_days(files, options, message):
    with pytest.raises(fracas.InputError, match=message):
        gauntlet(files, 5, **options)


@pytest.fixture
def meeting(write):
    """Hild comes wounded and in battered armor, and meets a rat that runs before she can act."""
    hild = {"name": "Hild", "from": "toad-crypt", "player": True}
    write("us.json", json.dumps({"game": "toad", "combatants": [hild]}))
    hurt = hild | {"health": 20, "armor_damage": 3}
    write("now.json", json.dumps({"game": "toad", "combatants": [hurt]}))

    def meeting(**amendment):
        rat = {"name": "Rat", "vit": 9, "health": 1, "flees_at": 0.5}
        combatants = [{"name": "Hild", "surprised": True, **amendment}, rat]
        file = {"game": "toad", "include": "us.json", "combatants": combatants}
        return fracas.load(file, party="now.json")

    return meeting


def test_an_amendment_holds_for_its_own_fight_only(meeting):
    files = [meeting(defense={"armor": 0}), meeting(), meeting(defense={"dodge": 0}, vit=9)]
    [fights] = days([*files, meeting()], 1)
    hilds = [fight.encounter.find("Hild") for fight in fights]
    found = [(each.sheet.total_defense, each.sheet.armor_damage, each.health) for each in hilds]
    # Her armor is 4, her shield 2 and her dodge 2.
    assert found == [(4, 0, 20), (8, 3, 20), (6, 3, 9), (8, 3, 20)]


def test_a_rest_after_an_amended_fight_is_taken_on_her_own_sheet(meeting):
    [plain] = days([meeting(), meeting()], 1, "night")
    [amended] = days([meeting(vit=9), meeting()], 1, "night")
    assert amended[1].combatants[0].health == plain[1].combatants[0].health > 20
