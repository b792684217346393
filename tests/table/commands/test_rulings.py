import pytest

from tests.games.novus.kit import character, foe, hero


def test_damage_goes_past_armor_and_healing_stops_at_full(live):
    play = live(hero(), foe(armor_rating=9))
    play("damage all 2d6 dice 3 4", "heal Hero 50")
    assert (play["Hero"]["health"], play["Foe"]["health"]) == (100, 93)


def test_only_force_heals_the_dead(live):
    play = live()
    play("damage Foe 120")
    play.refuses("heal Foe 30", "is dead")
    states = [(play(f"force heal Foe {n}"), play["Foe"]["state"])[1] for n in (5, 10, 10)]
    assert states == ["dead", "down", "up"]


def test_a_one_off_modifier_counts_once_and_by_its_name(live):
    play = live()
    assert "5 + 6 + 10 − 3 smoke = 18" in play("modifier Hero -3 smoke", "attack Foe dice 5 6")
    assert "5 + 6 + 5 = 16" in play("check Hero con save dice 5 6")


@pytest.mark.parametrize(
    ("what", "told"),
    [
        ("dex save against 19", "Dex save: 5 + 6 + 7 = 18 against TN 19. Failure"),
        ("dex", "Dex roll: 5 + 6 + 2 = 13 against TN 15. Failure"),
        ("stealth 17", "stealth roll: 5 + 6 + 6 = 17 against TN 17. Success"),
        ("first aid", "First Aid roll: 5 + 6 = 11"),
    ],
)
def test_any_check_or_save(live, what, told):
    sneak = character(stats={"dex": 16}, skills={"stealth": {"ranks": 4, "stat": "dex"}})
    assert told in live(sneak, foe())(f"check Hero {what} dice 5 6")


def test_an_edit_tallies_the_sheet_again_and_keeps_the_wounds(live):
    play = live(character(weapons=["Mace"]), foe(defense=11))
    play("damage Hero 5", "set Hero stats.STR 16", "set Hero shield Full Shield", "set Hero fate 2")
    assert (play["Hero"]["health"], play["Hero"]["full_health"]) == (46 - 5, 20 + 16 + 10)
    assert play["Hero"]["status"] == "DEF 19, AR 0, Mace, 5 AP, 2 Fate"
    assert "10 base + 2 margin" in play("attack Foe dice 5 6")


def test_new_weapons_replace_the_old(live):
    play = live(character(weapons=["Mace", "Sling"]), foe(defense=11))
    play("attack Foe with sling dice 5 6", 'set Hero weapons ["Club"]')
    assert "Club" in play["Hero"]["status"]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ("hits -3", "too low"),
        ("defence 3", 'Did you mean "defense"'),
        ("health 101", "more than its full 100"),
        ("hits.max 3", "isn't a table"),
        ("weapons [Mace", "as in an encounter file"),
    ],
)
def test_a_bad_edit(live, edit, message):
    live().refuses(f"set Foe {edit}", message)


def test_setting_health_fells_and_raises(live):
    play = live()
    states = [(play(f"set Foe health {n}"), play["Foe"]["state"])[1] for n in (0, -11, 5)]
    assert states == ["down", "dead", "up"]


@pytest.mark.parametrize(
    ("duration", "turns"), [("for 2 rounds", 5), ("until C", 1), ("through C", 2), ("", 9)]
)
def test_a_condition_lasts_as_it_is_told(live, duration, turns):
    play = live(hero("A"), foe("B"), hero("C"))
    play(f"condition B marked {duration}")
    assert sum(bool((play("next"), play["B"]["conditions"])[1]) for _ in range(9)) == turns


def test_a_condition_that_waits_on_one_who_leaves_ends_when_that_turn_would_have_come(live):
    play = live(hero("A"), foe("B"), hero("C"), foe("D"))
    play("condition A marked until C", "remove C", "next")
    assert play["A"]["conditions"]
    play("next")
    assert (play.turn[1], play["A"]["conditions"]) == ("D", [])


def test_a_condition_of_the_gms_own_has_its_effect_until_it_is_cleared(live):
    play = live()
    play("condition Foe cover +4 on defense")
    assert play["Foe"]["status"].startswith("DEF 24")
    play("clear Foe cov")
    assert play["Foe"]["status"].startswith("DEF 20")


def test_rest_waits_for_the_end_of_the_fight(live):
    play = live()
    play("damage Hero 50")
    play.refuses("rest night", "until the fight is over")
    play("end", "rest night", "rest hour")
    assert play["Hero"]["health"] == 50 + 5


def test_a_condition_with_no_rule_says_so(live):
    play = live()
    assert "only a reminder" in play("condition Foe stuned")
    assert "only a reminder" not in play("condition Foe stunned")
