"""Players find a Hit Range by trial and error, and in no other way."""

import json
import tomllib

import pytest

import fracas
from fracas.files.io.finding import examples
from fracas.games.pow.live.play import PowLive
from fracas.games.pow.sheets.notation import read_range
from fracas.games.pow.state.fight import Find
from fracas.table.table import Table
from tests.games.pow.kit import Scene, foe, hero


def played(data, path, seed):
    """Every view of a player's in a whole fight, and the rolls that were made at each enemy."""
    views = []
    with Table.create(fracas.load(data), path, seed, started=True) as table:
        table.do("open beasts")
        while not table.view(log=False)["over"]:
            table.do("auto")
            table.leave_to_the_computer()
            views.append(table.view("Kael", log=False))
        views += [table.view(name) for name in ("Kael", "Ysolde")]
        gms = table.view()
    return views, {each["name"]: {*each["hits"], *each["misses"]} for each in gms["strips"]}, gms


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("untouched_hits", [True, False])
@pytest.mark.one_build
def test_the_untouched_part_of_a_range_changes_no_choice_and_no_view(
    tmp_path, seed, untouched_hits
):
    moor = tomllib.loads(examples()["pow-moor"].read_text(encoding="utf-8"))
    views, touched, gms = played(moor, tmp_path / "a.fracas", seed)
    for enemy in moor["combatants"][3:]:
        true, tried = read_range(enemy["hit_range"]), touched[enemy["name"]]
        rolls = [n for n in range(100) if (true.holds(n) if n in tried else untouched_hits)]
        enemy["hit_range"] = ", ".join(map(str, rolls))
    other_views, _, other_gms = played(moor, tmp_path / "b.fracas", seed)
    assert other_views == views
    assert other_gms["log"] != gms["log"]


@pytest.fixture
def play(live):
    everyone = hero(hit_range="37-83"), foe("Wolf", hit_range="41-67", count=2)
    return live(*everyone, game="pow")


def seen(play):
    return json.dumps(play.table.view("Hero"))


def test_a_player_sees_their_own_rolls_and_neither_range_nor_the_enemys_rolls(play):
    play("attack Wolf 1 total 58", "next", "attack Hero total 79", "open foes")
    assert [each in seen(play) for each in ("rolls 58", "41-67", "37-83", "79")] == [True] + [
        False
    ] * 3
    assert play.table.view("Hero")["strips"][0]["hits"] == [58]
    assert "37-83" not in json.dumps(play.table.sheet("Hero").data)


def test_the_gm_can_allow_them_their_own(play, live):
    play("set Hero knows_range true", "set Wolf 1 knows_range true", "open foes")
    assert ("37-83" in seen(play), "41-67" in seen(play)) == (True, False)
    assert "30-70" in seen(live(hero(), foe(), game="pow", rules={"own_range_shown": True}))


def test_a_disguise_has_a_strip_of_its_own_and_the_hidden_have_none(play):
    play("attack Wolf 1 total 58", "force attack Wolf 2 total 12", "disguise Wolf 2 as Dog")
    strips = {
        each["name"]: [*each["hits"], *each["misses"]] for each in play.table.view("Hero")["strips"]
    }
    assert strips == {"Wolf": [58], "Dog": [12]}
    play("hide Wolf 1")
    assert "Wolf" not in seen(play)


def test_widening_one_in_hiding_or_disguise_leaves_its_namesakes_strip_alone(play):
    play("attack Wolf 1 total 12", "hide Wolf 2", "widen Wolf 2 5")
    play("reveal Wolf 2", "disguise Wolf 2 as Dog", "widen Wolf 2 5")
    assert play.table.view("Hero")["strips"][0]["misses"] == [12]


def test_a_find_whose_name_is_held_back_is_shown_without_it():
    fight = Scene().fight
    fight.finds.append(Find(2, "Wolf fang", 0))
    lore = PowLive().lore(fight, [], lambda text: "something")
    assert lore["loot"] == [{"owner": "Hero", "rarity": "rare", "item": "something"}]
    assert lore["panels"] == ["Loot:\n  Hero gets something (rare)."]
