from pathlib import Path

import pytest

from tests.files.kit import HEAD, entry
from tests.games.novus.kit import foe, hero


@pytest.fixture
def play(live):
    return live(hero("A", player=True), foe("Orc", count=2))


@pytest.mark.parametrize("how", ["remove", "flee", "surrender"])
def test_when_the_last_to_act_leaves_the_round_ends_once(play, how):
    play("condition A bleeding 3", "next", "next", f"{how} Orc 2")
    assert (play.turn, play["A"]["health"]) == ((2, "A"), 97)
    assert play.table.view()["log"].count("\nRound 2") == 1


def test_the_fled_are_listed_as_gone_and_the_removed_not_at_all_and_both_can_return(play):
    play("add Orc dice 2 2", "flee Orc 1", "remove Orc 2")
    assert [each["state"] for each in play.table.view()["combatants"]] == ["up", "gone", "up"]
    play("present Orc 1, Orc 2")
    assert play.turns(3) == ["Orc 1", "Orc 2", "Orc 3"]


@pytest.mark.parametrize(
    ("total", "turns"),
    [(95, ["Orc 2", "A", "Orc 3", "Orc 1"]), (85, ["Orc 3", "Orc 2", "A", "Orc 1"])],
)
def test_a_latecomer_who_would_have_gone_already_first_acts_next_round(play, total, turns):
    play("next", f"add Orc total {total}")
    assert play.turn == (1, "Orc 1")
    assert play.turns(4) == turns


def test_one_who_was_absent_rolls_initiative_on_arriving(live):
    play = live(hero(), hero("Late", absent=True), foe())
    play("next", "present Late total 200")
    assert play.turns(3) == ["Late", "Hero", "Foe"]


def test_another_from_a_bestiary_is_whole_and_the_bestiary_is_unchanged(play, write):
    text = HEAD + entry("Troll", "hits = 50")
    file = write("beasts.toml", text)
    play(
        f"add {file}:troll",
        "damage Troll 20",
        "set Troll hits 70",
        f"add {file}:Troll",
        "add Troll",
    )
    assert [play[name]["health"] for name in ("Troll", "Troll 2", "Troll 3")] == [50, 50, 50]
    assert (play["Troll"]["full_health"], play["Troll 2"]["side"]) == (70, "foes")
    assert Path(file).read_text() == text


def test_the_save_does_not_need_that_file_again(play, write):
    file = write("beasts.toml", HEAD + entry("Troll", "hits = 50"))
    play(f"add {file}:Troll side new trolls", "undo")
    Path(file).unlink()
    play("redo", "add Troll")
    assert play["Troll 2"]["side"] == "trolls"


def test_changing_sides(play):
    play("side Orc 1 Heroes", "damage Orc 2 100", "next")
    assert (play["Orc 1"]["side"], play.table.view()["winner"]) == ("heroes", "heroes")


def test_on_a_grid_a_newcomer_gets_a_free_square(live):
    play = live(hero(at=[0, 0]), foe(at=[5, 5]))
    play("add Foe", "add Foe at 2 3", "place Hero [7, 7]")
    assert max(abs(n - 5) for n in play["Foe 2"]["at"]) == 1
    assert (play["Foe 3"]["at"], play["Hero"]["at"]) == ([2, 3], [7, 7])
    play.refuses("add Foe at 5 5", "taken")


def test_a_command_for_no_one_is_refused(live):
    play = live()
    play("remove all")
    play.refuses("condition all stunned", "that is no one")


@pytest.mark.parametrize(
    ("rolled", "then", "turns"),
    [
        (4, "initiative Orc 3 200", ["Orc 2", "Orc 3", "A"]),
        (4, "order Orc 3 before A", ["Orc 2", "Orc 3", "A"]),
        (200, "initiative Orc 3 4", ["Orc 2", "Orc 3", "A"]),
        (200, "initiative Orc 3 85", ["Orc 3", "Orc 2", "A"]),
    ],
)
def test_a_newcomers_initiative_counts_as_if_it_had_rolled_it(play, rolled, then, turns):
    play("next", f"add Orc total {rolled}", then)
    assert play.turn == (1, "Orc 1")
    assert play.turns(3) == turns


def test_but_not_once_it_has_had_its_turn(play):
    play("add Orc total 95", "next", "next", "initiative Orc 3 1")
    assert play.turns(2) == ["Orc 2", "A"]


def test_another_joins_the_side_that_its_kind_began_on_even_if_all_have_left_it(play):
    assert "Orc 3 is on the side of foes" in play("side Orcs heroes", "add Orc")
    assert play["Orc 3"]["side"] == "foes"


def test_a_new_side_has_to_be_asked_for(play):
    play.refuses("add Orc side enemies", "write `new enemies`")
    play.refuses("side Orc 1 party", "No side is called")
    play("add Orc side Foe", "add Orc side new wolves", "side Orc 1 wolf", "force side Orc 2 elves")
    assert [play[f"Orc {n}"]["side"] for n in (1, 2, 3, 4)] == ["wolves", "elves", "foes", "wolves"]


def test_one_from_a_file_is_not_given_one_of_two_enemy_sides_by_a_guess(play, write):
    file = write("beasts.toml", HEAD + entry("Troll", "hits = 50").replace("foes", "beasts"))
    play("side Orc 1 new wolves")
    play.refuses(f"add {file}:Troll", "more than one side")


def test_a_side_flees_or_is_healed_without_its_dead(play):
    play("damage Orc 1 200", "damage Orc 2 9", "heal foes 5", "flee foes")
    assert [(play[n]["state"], play[n]["health"]) for n in ("Orc 1", "Orc 2")] == [
        ("dead", -100),
        ("gone", 96),
    ]
    play.refuses("flee Orc 1", "is dead")


def test_add_gives_the_gm_the_warnings_about_the_newcomer_alone(play, write):
    sheets = [entry(name, "hits = 9", "extra_hits = 1") for name in ("Imp", "Bat")]
    play(f"add {write('b.toml', HEAD + ''.join(sheets))}:Imp dice 2 2")
    [warning] = [line for line in play.table.view()["log"] if "Warning" in line]
    assert '"Imp", extra_hits' in warning
    assert "Warning" not in str(play.table.view(as_player="A"))
