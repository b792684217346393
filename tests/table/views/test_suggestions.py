import math

import pytest

from fracas.table.views import suggestions
from tests.games.novus.kit import character, foe, hero
from tests.games.pow import kit as pow_kit

FIRE = {"name": "Torch", "bonus": 10, "damage": 8, "tags": ["fire"]}
STEEL = {"name": "Sword", "bonus": 10, "damage": 14}


@pytest.fixture(autouse=True)
def with_no_clock(monkeypatch):
    """So that two fights are played on just as often."""
    monkeypatch.setattr(suggestions, "SECONDS", math.inf)
    monkeypatch.setattr(suggestions, "PLAYOUTS", 120)


def told(play):
    reply = play.table.do("suggest")
    return reply.lines, reply.page.blocks


def test_it_is_commands_that_can_be_given(live):
    play = live(
        character(weapons=["Sling", "Dagger"], skills={"melee": 12}, at=[0, 0]),
        foe(at=[2, 0], defense=5),
    )
    lines = play("suggest").removeprefix("Hero would: ").split("; ")
    play("questions all all computer", *lines)
    assert (lines[-1], play.turn[1]) == ("next", "Foe")
    assert any(line.startswith("attack Foe") for line in lines)


def test_it_shows_the_best_few_with_their_chances_and_changes_nothing(live):
    killer, harmless = foe("Killer", hits=1, bonus=90, damage=900), foe("Lamb", hits=1, damage=0)
    play = live(hero(bonus=90, player=True, damage=0, hits=50), killer, harmless)
    before, turns = play.state(), play.table.do("suggest").page.data["turns"]
    assert turns[0]["turn"].startswith("attack Killer")
    assert (turns[0]["chance"] > 0.9, turns[0]["player_death"] < 0.1) == (True, True)
    assert (len(turns), play.state()) == (3, before)


def test_it_stops_when_its_time_is_up(live, monkeypatch):
    monkeypatch.setattr(suggestions, "SECONDS", 1e-9)
    reply = live(hero(), foe()).table.do("suggest")
    assert (reply.lines, reply.page) == (["Hero would: attack Foe with Strike; next"], None)


@pytest.mark.parametrize(
    "secret",
    [
        {"vulnerable": ["fire"]},
        {"regenerates": {"amount": 30, "unless": ["fire"]}},
        {"traits": [{"name": "Thorns", "when": "is hit", "damage": 30}]},
        {"powers": [{"name": "Doom", "damage": 90}]},
    ],
    ids=lambda secret: next(iter(secret)),
)
def test_a_players_is_the_same_whatever_has_yet_to_show_itself(live, secret):
    me, plain = hero(player=True, attacks=[STEEL, FIRE], hits=40), {"flight": 0, "squares": 1}
    assert told(live(me, foe(hits=40, **secret))) == told(live(me, foe(hits=40, **plain)))


def test_what_has_shown_itself_counts(live):
    play = live(hero(player=True, attacks=[STEEL, FIRE]), foe(immune=["slash", "bash"], hits=40))
    play("set Hero attacks [{name='Sword', bonus=60, damage=30, type='slash'}, "
         "{name='Torch', bonus=60, damage=1, type='pierce'}]")  # fmt: skip
    assert "with Sword" in play("suggest")
    play("questions all all computer", "attack Foe with Sword", "next")
    while play.turn[1] != "Hero":
        play("next")
    assert "with Torch" in play("suggest")


@pytest.mark.parametrize("secret", [{"hidden": True}, {"arrives": 2}])
def test_a_players_is_the_same_however_strong_a_foe_that_it_cannot_see(live, secret):
    def against(**keys):
        return told(live(hero(player=True, hits=40), foe(hits=40), foe("Lurker", **secret, **keys)))

    assert against(hits=1, damage=0) == against(hits=900, damage=900)
    assert "Lurker" not in str(against(hits=1))


def test_a_players_uses_the_name_that_they_know_and_it_can_be_typed(live):
    play = live(hero(player=True), foe("Vampire", disguise="Old man"))
    assert "Vampire" not in str(told(play))
    assert "attacks Vampire" in play(play("suggest").partition("would: ")[2].split("; ")[0])


def test_in_pow_a_players_is_the_same_whatever_the_hit_ranges(live):
    def against(first, second):
        foes = pow_kit.foe("A", hit_range=first, hp=9), pow_kit.foe("B", hit_range=second, hp=9)
        return told(live(pow_kit.hero(hp=20, hit_range=first), *foes, game="pow"))

    assert against("0-98", "1-3") == against("1-3", "0-98")
