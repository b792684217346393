import pytest

import fracas
from tests.games.pow.kit import foe, hero

PLOY = {"name": "Silver dust", "on": "Foe", "success_range": "hard", "lose_turns": 1}


@pytest.fixture
def play(live):
    me = hero(luck=3, knowledge=4, vitality=2, reflex=True, health=50, specialty="Gladiator")
    wolf = foe(hp=20, treasure={"rare": "0-99"}, loot={"rare": "Fang"})
    return live(me, hero("Ally", health=10), wolf, game="pow", ploys=[PLOY])


@pytest.mark.parametrize(
    ("dice", "rolled"),
    [
        ("dice 6 5", 65),
        ("dice 60 5", 65),
        ("dice 65", 65),
        ("total 65", 65),
        ("dice 00 7", 7),
        ("dice 07", 7),
        ("dice 10 0", 10),
        ("dice 4 10", 40),
    ],
)
def test_a_percentile_roll_is_typed_as_the_dice_read(play, dice, rolled):
    assert f"rolls {rolled} against" in play(f"attack Foe {dice}")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("attack Foe dice 100", "can't show 100"),
        ("attack Foe dice 6 11", "ones die can't show 11"),
        ("attack Foe total 100", "Give 0 to 99"),
        ("check Hero 70-25", "runs backwards"),
        ("check Hero 30", "two ends"),
        ("check Hero tricky", "no Success Range"),
        ("widen Foe 90-100", "leaves 0 to 99"),
        ("discard Hero", "no loot"),
    ],
)
def test_what_cant_be_is_refused(play, line, cause):
    play.refuses(line, cause)


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["aid"], "Hero: 50 → 52"),
        (["aid Ally"], "Ally: 10 → 17"),
        (["defend", "next", "next", "attack Hero total 50"], "Hero: 50 → 46"),
        (["defend Ally", "next", "next", "attack Ally total 50"], "Hero: 50 → 41"),
        (["ploy silver total 50", "next", "next"], "Foe is stalled"),
        (["attack Foe total 99", "damage total 50"], "Foe: 20 → 8"),
        (["modifier Hero 10 flanking", "attack Foe total 20"], "20 + 10 flanking = 30"),
        (["widen Foe 5", "attack Foe total 25"], "HR 25-75. Hit"),
        (["check Hero 25 to 70 total 70"], "SR 25-70. Success"),
        (["add Foe", "damage Foe 19", "attack Foe total 50", "Foe 2 total 50"], "Foe 2: 20 → 11"),
        (["next", "next", "attack Hero total 5", "counter total 50"], "Foe: 20 → 11"),
        (["next", "next", "attack Hero total 5", "something else", "aid Ally"], "Ally: 10 → 17"),
    ],
)
def test_each_action_and_each_answer(play, lines, told):
    assert told in play(*lines)


def test_our_dice_never_finish_a_percentile_roll(play):
    play("attack Foe dice 70")
    play.table.leave_to_the_computer()
    assert play.question["text"] == "The tens die shows 70. Now the ones die."


def test_a_newcomer_can_be_asked_for_its_roll(play):
    play("dice all real", "add Ally")
    assert (play.question["kind"], play.table.view("Foe")["question"]) == ("die", None)
    assert play.table.view("Hero")["question"]["who"] == "Ally 2"


def test_the_gm_sees_who_is_drawing_attention(play):
    play("aid")
    assert play["Hero"]["conditions"] == ["drawing attention (until own turn)"]


def test_free_will_is_the_improvised_action_and_takes_the_turn_unless_declined(play):
    play("try pray", "decline", "try throw sand")
    assert "SR 20-80. Success" in play("check moderate dice 2 0")
    play("stall Foe 2", "widen Foe 0-9", "done")
    play.refuses("try again", "one action")
    assert "HR 0-9, 30-70" in play["Foe"]["status"]


def test_an_escape_by_free_will(play):
    play("try run", "allow", "escape", "done", "next")
    view = play.table.view()
    assert (view["over"], view["escaped"], view["winner"]) == (True, True, None)


@pytest.mark.parametrize("lines", [["attack Foe total 0"], ["try leap", "check easy total 0"]])
def test_the_gm_is_asked_about_a_misfortune(play, lines):
    play(*lines)
    assert (play.question["who"], "goes wrong for Hero" in play.question["text"]) == (None, True)
    assert play.table.view("Hero")["question"] is None
    play("damage Hero 3", "add Foe", "done")
    assert (play["Hero"]["health"], "Luck 2" in play["Hero"]["status"], play.question) == (
        47,
        True,
        None,
    )
    play("undo")
    assert play["Hero"]["health"] == 50


def test_it_does_on_the_computers_turn_too(play):
    play("control foes computer", "questions Hero reflex never", "next", "next total 0")
    assert "goes wrong for Foe" in play.question["text"]
    play("note It bites its tongue.", "done")
    assert play.turn == (2, "Hero")


@pytest.mark.parametrize(
    ("answers", "heros", "allys"),
    [
        (["accept"], ["Fang (rare)"], []),
        (["set aside"], [], []),
        (
            ["change", "discard Hero fang", "give Ally common Old boot", "done"],
            [],
            ["Old boot (common)"],
        ),
        (["accept", "give Hero uncommon"], ["Fang (rare)", "an uncommon item"], []),
    ],
)
def test_the_gm_accepts_changes_or_sets_aside_the_loot(play, answers, heros, allys):
    assert "Hero gets Fang (rare)" in play("damage Foe 20", "next")
    for answer in answers:
        assert not play.question or "Fang" not in str(play.table.view("Hero"))
        play(answer)
    party = play.table.party()
    assert [fracas.sheet(party, name)["inventory"] for name in ("Hero", "Ally")] == [heros, allys]
    assert len(play.table.view("Hero")["loot"]) == len(heros + allys)


def test_the_party_keeps_its_luck_and_its_dead(play):
    play("set Hero luck 0", "damage heroes 99", "next")
    after = fracas.load(play.table.party("night")).combatants
    assert [(each.state, each.sheet.luck) for each in after] == [("dead", 0), ("dead", 0)]


def test_a_latecomer_goes_on_the_gms_roll(play):
    play("add Foe")
    assert play["Foe 2"]["initiative"] == play["Foe"]["initiative"]


@pytest.mark.parametrize("delays", [[], ["delay"], ["delay", "next"]])
def test_a_stall_of_1_on_ones_own_turn_takes_just_that_turn(live, delays):
    play = live(hero(), hero("Ally"), foe(), game="pow")
    play(*delays, "stall Hero 1")
    assert "Round 2" in play(*["next"] * (2 if delays else 3))
    assert "Hero attacks" in play("attack Foe total 5")
