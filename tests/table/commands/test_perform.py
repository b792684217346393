from tests.games.novus.kit import foe, hero


def test_an_illegal_action_is_refused_with_its_rule_and_can_be_forced(live):
    play = live()
    play("attack Foe dice 5 6")
    play.refuses("attack Foe dice 5 6", "costs 4 action points, and Hero has 1 left")
    play("force attack Foe dice 5 6")
    assert (play["Foe"]["health"], play.turn) == (100 - 2 * 11, (1, "Hero"))
    play.refuses("dodge", "has 0 left")


def test_acting_out_of_turn_takes_force(live):
    play = live()
    play.refuses("as Foe attack Hero", "It is Hero's turn")
    play("force as Foe attack Hero dice 5 6")
    assert play["Hero"]["health"] == 89


def test_no_one_acts_before_the_fight_or_after_it(live):
    play = live(started=False)
    play.refuses("attack Foe", "hasn't begun")
    play("start", "end")
    play.refuses("dodge", "is over")


def test_an_improvised_action_can_be_declined(live):
    play = live()
    play("try swing from the chandelier")
    assert (play.question["who"], play.question["options"]) == (None, ["allow", "decline"])
    assert "declines" in play("decline")
    assert play.question is None


def test_it_can_be_allowed_with_outcomes_on_any_targets_all_as_one_step(live):
    play = live(hero(), foe("Orc", count=2))
    before = play.state()
    play("try tip the cart", "allow", "damage all Orcs 1d6 dice 4", "condition Orc 2 prone")
    play.refuses("damage Nobody 3", "no combatant")
    play("spend 3", "note The dice scatter.", "done")
    assert (play["Orc 1"]["health"], play["Orc 2"]["conditions"]) == (96, ["prone"])
    assert "2 AP" in play["Hero"]["status"]
    assert play.table.view()["log"][-1] == "The dice scatter."
    play("undo")
    assert play.state() == before


def test_it_can_call_for_a_roll(live):
    play = live(hero(stats={"dex": 16}), foe())
    assert "Dex roll: 5 + 6 + 2 = 13 against TN 13. Success" in play(
        "try leap", "check dex 13 dice 5 6"
    )


def test_the_computer_plays_a_turn_a_combatant_a_side_or_the_rest(live):
    play = live(
        hero(hits=500),
        foe("Orc", count=2),
        hero("Ally", hits=500),
        tactics="plain",
        rules={"snags": False},
    )
    assert "Hero attacks" in play("auto")
    assert play.turn == (1, "Orc 1")
    play("control Orc 1 computer")
    assert play.turn == (1, "Orc 2")
    play("control foes computer", "next", "next")
    assert play.turn == (2, "Ally")
    play("dice all real", "auto fight")
    assert play.table.view()["winner"] == "heroes"


def test_the_computer_gives_up_on_a_fight_that_goes_nowhere(live):
    walls = {"size": [3, 1], "walls": [[1, 0]]}
    play = live(hero(at=[0, 0]), foe(at=[2, 0]), grid=walls, max_rounds=5)
    play("auto fight")
    assert play.turn == (6, "Hero")
