import pytest

from tests.games.novus.kit import character, foe, hero


def test_the_odds_of_an_attack_are_exact_and_count_the_present_state(live):
    play = live(hero(bonus=1), foe())
    play("condition Foe prone", "condition Hero dazed", "damage Foe 84")
    odds = play.table.do("odds Foe").page.data
    # 15 or more on the dice reaches DEF 12, and 21 or more does the 16 hits that are left.
    assert (odds["hit"], odds["fells"]) == pytest.approx((0.264, 0.098), abs=1e-6)


def test_each_sides_chance_starts_from_here(live):
    play = live(hero(bonus=60), foe(bonus=60))
    play("damage all 99")

    def heroes_win():
        data = play.table.do("odds").page.data
        return data["wins"]["heroes"] / data["fights"]

    assert heroes_win() > 0.95
    play("spend 5")
    assert heroes_win() < 0.05


def test_a_suggestion_is_commands_that_can_be_given(live):
    play = live(
        character(weapons=["Sling", "Dagger"], skills={"melee": 12}, at=[0, 0]),
        foe(at=[2, 0], defense=5),
    )
    assert play("suggest") == "Hero would: draw Dagger; move 1 0; attack Foe with Dagger; next"


def test_odds_and_suggestions_change_nothing_and_use_none_of_the_fights_dice(live):
    curious, other = live(), live()
    curious("odds", "odds Foe", "suggest", "show", "sheet", "log", "help")
    assert curious.state() == other.state()
    assert curious("damage Foe 1d10000") == other("damage Foe 1d10000")
