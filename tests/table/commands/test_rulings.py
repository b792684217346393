import pytest

from fracas import InputError
from tests.games.novus.kit import character, foe, hero
from tests.games.pow import kit as pow_kit
from tests.games.toad import kit as toad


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
        ("stealth 17", "Stealth roll: 5 + 6 + 6 = 17 against TN 17. Success"),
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


def test_an_edit_and_its_reverse_leave_the_wounds_as_they_were(live):
    play = live(hero(), foe(hits=65))
    assert "hits 50, and is at 1 of 50" in play("damage Foe 60", "set Foe hits 50")
    assert "at 5 of 65" in play("set Foe hits 40", "set Foe defense 9", "set Foe hits 65")
    assert "at 26 of 65" in play("set Foe hits 50", "heal Foe 10", "set Foe hits 65")


def test_so_do_those_of_a_games_other_pools(live):
    play = live(toad.hero(), toad.foe(), game="toad")
    play("set Foe current_fort 5", "set Foe fort 20", "set Foe fort 50")
    assert play.table.working_copy().named["Foe"].fort == 5


@pytest.mark.parametrize("name", ["“Orc”", "„Orc“", "‘Orc’", "«Orc»", '“Orc"', "“foes”"])
def test_a_name_can_be_in_curly_quotes(live, name):
    play = live(hero(), foe("Orc"))
    play(f"damage {name} 3")
    assert play["Orc"]["health"] == 97


def test_a_note_keeps_its_quotes(live):
    assert live()("note “Run!”") == "“Run!”"


@pytest.mark.parametrize(("line", "state"), [("damage Foe 200", "dead"), ("flee Foe", "gone")])
def test_there_are_no_odds_on_the_dead_or_the_gone(live, line, state):
    play = live(hero(), foe(), foe("Other"))
    play(line)
    play.refuses("odds Foe", f"Foe is {state}")
    play("remove Other")
    play.refuses("odds Other", "Other is gone")


@pytest.mark.parametrize(("word", "told"), [("yes", "allows"), ("No", "declines")])
def test_yes_and_no_answer_a_ruling(live, word, told):
    assert told in live()("try a somersault", word)


@pytest.mark.parametrize(("word", "points"), [("yes dice 5 6", 0), ("no", 1)])
def test_yes_takes_the_one_thing_on_offer(live, word, points):
    play = live(hero(fate_points=1, player=True), foe())
    play("attack Foe dice 3 4", word)
    assert (play.question, play.table.working_copy().named["Hero"].fate_points) == (None, points)


def test_yes_is_no_answer_to_a_choice_of_many(live):
    play = live(hero(bonus=20), foe())
    play("attack Foe dice 5 6")
    play.refuses("yes", "say which")


def test_the_computer_leaves_the_loot_to_the_gm_and_a_script_settles_it(live):
    play = live(pow_kit.hero(), pow_kit.foe(hp=1), game="pow")
    play("auto fight")
    assert play.question["options"] == ["accept", "change", "set aside"]
    play.table.leave_to_the_computer()
    assert (play.question, play.table.view()["winner"]) == (None, "heroes")


def test_an_edit_that_a_file_would_be_refused_for_is_refused(live):
    play = live(toad.hero(), toad.foe(), game="toad")
    play.refuses("set Foe load 50", "no `max_lift`")
    assert "now has load 50" in play("set Foe max_lift 100", "set Foe load 50")


def test_an_edit_that_a_stated_figure_overrides_says_so(live):
    play = live(hero(), foe(hits=65))
    assert "Warning: extra_hits" in play("set Foe extra_hits 5")
    assert "Warning" not in play("set Foe defense 9")


def test_those_who_saved_take_half_of_the_one_roll(live):
    play = live(hero(), foe(), foe(name="Other"))
    play("damage Hero, Foe 2d6 half Foe, Other dice 3 4")
    assert [play[name]["health"] for name in ("Hero", "Foe", "Other")] == [93, 97, 97]
    play = live(toad.hero(), toad.foe(), game="toad")
    play("damage Foe 9^5 half Foe")
    assert (play["Foe"]["health"], play["Foe"]["status"].split(",")[0]) == (96, "wounds 38/40")


def test_a_gm_who_rolls_for_their_own_is_asked_for_damage_too(live):
    play = live()
    play("dice Hero real", "damage Foe 1d6")
    assert play.question is None
    play("undo", "dice Foe real", "damage Foe 1d10", "0")  # A d10's 0 is 10.
    assert play["Foe"]["health"] == 90


def test_an_outcome_keeps_the_word_dice_in_its_text_and_the_party_waits_for_its_loot(live):
    play = live(pow_kit.hero(player=True), pow_kit.foe(), game="pow")
    play("damage Foe 100", "next")
    with pytest.raises(InputError, match="Accept the loot"):
        play.table.party()
    play("change", "give Hero rare Loaded dice", "done")
    assert "Loaded dice" in play.table.party()["combatants"][0]["inventory"][-1]
