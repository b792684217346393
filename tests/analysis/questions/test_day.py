"""What goes from one fight to the next. Everyone here always hits."""

import json
import tomllib
from pathlib import Path

import pytest

import fracas
from fracas.analysis.output.reports.stories import replays_of
from fracas.api.many_fights import day_of, in_turn
from fracas.core.events.log import Log
from fracas.core.live.between_fights import without_attacks
from tests.analysis.output.reports.kit import fight, foe, hero, reported

BLAST = {"name": "Blast", "damage": 9, "uses": 1}
CRY = {"name": "Cry", "when": "fight starts", "on": "enemies", "damage": 6, "uses": 1}


def lengths(fights, rest=None):
    day = fracas.gauntlet(fights, 2, seed=1, jobs=1, rest=rest)
    return [stage.simulation.mean_rounds for stage in day.stages]


@pytest.mark.parametrize("keys", [{"powers": [BLAST]}, {"traits": [CRY]}])
@pytest.mark.parametrize(("rest", "later"), [(None, 3), ("hour", 3), ("night", 1)])
def test_a_use_is_gone_until_a_nights_rest(keys, rest, later):
    pit = fight(hero(**keys), foe(damage=0))
    assert lengths([pit] * 3, rest) == [1, later, later]


def test_a_night_gives_back_what_was_spent_before_the_day_began():
    pit = fight(hero(powers=[BLAST | {"used": 1}]), foe(damage=0))
    assert lengths([pit] * 2, "night") == [3, 1]


def test_a_save_hands_on_what_was_used_and_no_night_brings_an_item_back(command):
    kit = hero(powers=[BLAST], items=[{"name": "Bomb", "damage": 1, "uses": 2}], rank="back")
    pit = fight(kit, foe(99, 0))
    with fracas.play(pit, save="a.fracas", seed=1) as table:
        for line in ("use Blast on Foe", "force use Bomb on Foe"):
            table.do(line)

    def left(party):
        sheet = fracas.sheet(fracas.load(pit, party=party), "Hero")["abilities"]
        return sheet["powers"][0]["left"], sheet["items"][0]["left"]

    assert left("a.fracas") == (0, 1)
    command("export", "a.fracas", "rested.toml", "--rest", "night")
    assert left("rested.toml") == (1, 1)
    assert fracas.load("rested.toml").find("Hero").is_back


def test_a_later_fight_still_has_the_kinds_that_it_summons():
    call = [{"name": "Call", "when": "fight starts", "summons": "Rat"}]
    pit = fight(hero(), foe(3, 0, traits=call), foe(3, 0, "Rat", absent=True))
    assert lengths([pit, pit]) == [2, 2]


def test_a_part_in_one_fight_ends_with_it(write, command):
    write("party.json", json.dumps(fight(hero())))
    part = {"name": "Hero", "arrives": 2, "rank": "back", "subdues": True}
    late = fight(part, foe(damage=0), include=["party.json"])
    usual = fight(foe(damage=0), include=["party.json"])
    assert lengths([late, usual, late]) == [4, 3, 4]
    assert [each.find("Hero").is_back for each in in_turn([late, usual])] == [True, False]
    fracas.play(late, save="a.fracas", seed=1).close()
    command("export", "a.fracas", "after.toml")
    [after] = tomllib.loads(Path("after.toml").read_text(encoding="utf-8"))["combatants"]
    assert part.keys() & after.keys() == {"name"}


def test_a_party_takes_the_part_that_a_fight_gives_its_own():
    assert lengths([fight(hero(), foe(damage=0)), fight(hero(arrives=2), foe(damage=0))]) == [3, 4]


def test_one_who_has_fallen_does_not_arrive_on_its_feet():
    first = fight(hero(1, 0, "Page"), hero(), foe(6))
    later = fight(hero(1, 0, "Page", arrives=2), hero(), foe(damage=0))
    replays = replays_of(day_of(in_turn([first, later]), None, 1, None), 0)
    assert [each.combatants[0].state != "up" for each in replays] == [True, True]


def test_one_who_got_away_safe_goes_on_to_the_next_fight():
    duel = fracas.load("toad-duel")
    runner = next(each.name for each in duel.combatants if each.name != "Troll")
    places = [{"name": runner, "at": [0, 0], "player": True}, {"name": "Troll", "at": [40, 0]}]
    escape = {"game": "toad", "include": ["toad-duel"], "combatants": places, "tactics": "smart"}
    escape["goals"] = [{"name": "Out", "reach": [0, 0]}]
    first, second = (e.simulation for e in fracas.gauntlet([escape] * 2, 2, seed=1, jobs=1).stages)
    for result in (first, second):
        ours = next(each for each in result.combatants if each.player)
        assert (result.endings["Out"], ours.safe, ours.gone) == (2, 1, 0)


def healths(fights, rest=None):
    """The first combatant's, as each fight begins."""
    played = day_of(in_turn(fights), rest, 1, None).play(0, Log, {})
    return [each.encounter.combatants[0].health for each in played]


def quiet(*party, **rules):
    """The foe falls at the first blow, and does no harm."""
    return fight(*party, foe(1, 0), rules=rules)


def test_a_gap_has_the_tending_of_the_fight_that_follows_it():
    hurt = hero(90, health=1, vitality=2)
    fights = [quiet(hurt, tend_rounds=30), quiet(), quiet(tend_rounds=0), quiet(tend_rounds=3)]
    assert healths(fights) == [1, 1 + 10 * 2, 21, 21 + 3 * 2]


@pytest.mark.parametrize("rest", ["none, hour,Night", [None, "hour", "night"]])
def test_each_gap_has_its_own_rest(rest):
    fights = [quiet(hero(90, health=1, vitality=2), tend_rounds=0)] * 4
    assert healths(fights, rest) == [1, 1, 1 + 2, 90]


@pytest.mark.parametrize(
    ("game", "sheet", "rat"),
    [
        ("novus", {"hits": 40}, {"hits": 9}),
        ("toad", {"vit": 40}, {"vit": 9}),
        ("pow", {"hp": 40, "hit_range": "0-9", "vitality": 0}, {"hp": 9, "hit_range": "0-9"}),
    ],
)
def test_what_tending_drinks_is_counted_and_stays_drunk(game, sheet, rat):
    potions = [{"name": "Potion", "healing": 10, "uses": 2}]
    hurt = {"name": "Ana", "player": True, "health": 5, "items": potions, "surprised": True} | sheet
    rat = {"name": "Rat", "health": 1, "flees_at": 0.5} | rat
    fights = [{"game": game, "tactics": "plain", "combatants": [hurt, rat]}] * 3
    assert healths(fights) == [5, 25, 25]
    assert fracas.gauntlet(fights, 2, seed=1, jobs=1).to_dict()["used"] == [
        {"who": "Ana", "what": "Potion", "fighting": 0, "tending": 2}
    ]


def test_a_use_counts_each_time_that_a_night_gives_it_back():
    pit = fight(hero(powers=[BLAST]), foe(damage=0, powers=[BLAST | {"damage": 1}]))
    result, page = reported("gauntlet", [pit] * 3, 2, rest="none,night")
    assert [(e.who, e.what, e.fighting) for e in result.used] == [("Hero", "Blast", 2)]
    assert page.rows("What the day uses up") == [["Hero", "Blast", "2.00", "0", "2.00"]]
    assert "A day of 3 fights with no rest, then a night's rest" in page.text


def test_abilities_forget_an_attack_that_is_gone():
    traits = [{"name": "Riposte", "attack": "Axe"}, {"name": "Gore", "attack": "Axe", "damage": 1}]
    written = {"routine": ["axe", "Bite"], "traits": traits}
    assert without_attacks(written, {"axe"}) == {
        "routine": ["Bite"],
        "traits": [{"name": "Gore", "damage": 1}],
    }
