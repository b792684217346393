import pytest

from tests.games.novus.kit import character, foe

WEAPONS = ["Mace", "Short Bow", "War Hammer", "Dagger"]
SPELLS = [{"name": "Fire Bolt", "tn": 5, "damage": 7, "range": 50}]


@pytest.fixture
def play(live):
    return live(character(weapons=WEAPONS, spells=SPELLS), foe(defense=7))


@pytest.mark.parametrize(
    ("lines", "told", "points"),
    [
        (["attack Foe dice 5 6"], "with Mace", 1),
        (["attack Foe with bow range 60 dice 5 6"], "− 4 range", 2),
        (["attack Foe defensively dice 5 6"], "− 4 fighting defensively", 1),
        (["attack Foe with Dagger (thrown) dice 5 6"], "with Dagger (thrown)", 2),
        (["attack Foe with war hammer to pierce called arm dice 5 6"], "− 4 called shot", 0),
        (["attack Foe behind cover heavy dice 5 6"], "+ 4 from behind = 15 against DEF 11", 1),
        (["run", "attack Foe dice 5 6"], "− 2 running", 0),
        (["perceive against 10 dice 5 6"], "Perception roll: 5 + 6 = 11 against TN 10", 4),
        (["concentrate"], "concentrates", 2),
        (["spend 7", "next", "next", "dodge"], "is dodging", 1),
        (["cast fire on Foe dice 5 6"], "Foe: 100 → 93", 1),
        (["condition Hero bleeding", "aid dice 9 9"], "stops bleeding", 0),
        (["dodge"], "is dodging", 3),
        (["draw dagger"], "draws Dagger", 4),
        (["draw bow", "next", "next", "attack Foe dice 5 6", "reload"], "reloads", 0),
        (["attack Foe with bow dice 5 6", "next", "next", "attack Foe dice 5 6"], "reloads", 0),
        (["condition Hero prone", "stand"], "stands up", 3),
        (
            ["next", "attack Hero total 15", "disarm", "reroll total 2", "next", "pickup"],
            "picks up Mace",
            3,
        ),
    ],
)
def test_a_person_can_take_every_action(play, lines, told, points):
    assert told in play(*lines)
    assert f"{points} AP" in play["Hero"]["status"]


def test_moving_on_a_grid(live):
    play = live(character(at=[0, 0]), foe(at=[9, 2]))
    play.refuses("move", "has a grid")
    play("move 2 2", "approach Foe")
    assert (play["Hero"]["at"], "1 AP" in play["Hero"]["status"]) == ([8, 2], True)


def test_a_sheet_shows_what_has_been_spent(play):
    play("cast Fire Bolt on Foe dice 1 10")
    sheet = play.table.do("sheet").page.data
    assert (sheet["spells"][0]["used"], sheet["fate_points"]) == (1, 1)


def test_one_who_is_made_to_put_up_its_fists_doesnt_get_its_weapon_back_for_nothing(play):
    play("force draw Brawling")
    assert "Mace" in play("draw Mace")
