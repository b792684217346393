import json

import pytest

from tests.games.novus.kit import foe, hero
from tests.games.pow import kit as pow
from tests.games.toad import kit as toad
from tests.table.kit import KITS, four


def log_of(play):
    return play.table.view("Hero")["log"]


def seen_by(play):
    return json.dumps(play.table.view("Hero"), ensure_ascii=False)


def test_a_hidden_guard_leaves_the_boon_quick_guard_alone(live):
    play = live(hero(player=True, bonus=19), foe(), foe("Guard"))
    play("hide Guard", "attack Foe dice 5 6", "Quick Guard")
    assert "  Hero takes Quick Guard." in log_of(play)
    assert play.table.view("Hero")["combatants"][0]["conditions"] == play["Hero"]["conditions"]


def test_a_hidden_up_leaves_everyone_up(live):
    play = live(hero(player=True), foe(), foe("Up"))
    play("hide Up", "condition Hero prone", "stand")
    assert "Hero stands up." in log_of(play)
    assert [each["state"] for each in play.table.view("Hero")["combatants"]] == ["up", "up"]


def test_a_hidden_orc_leaves_a_players_own_sheet_and_other_orcs_alone(live):
    slayer = [{"name": "Orc Slayer", "bonus": 10, "damage": 10}]
    play = live(hero(player=True, attacks=slayer), foe("Orc"), foe("Orc 2"))
    play("hide Orc", "attack Orc 2 dice 5 6")
    assert "Hero attacks Orc 2 with Orc Slayer: 5 + 6 + 10 = 21. Hit." in log_of(play)


def test_a_players_own_words_stand_but_not_those_given_to_an_enemy(live):
    play = live(hero(player=True), foe("Werewolf"))
    play("disguise Werewolf Shepherd", "try asking is he the werewolf?", "decline", "next")
    play("try to turn into a werewolf", "decline")
    assert [line for line in log_of(play) if "tries" in line] == [
        "Hero tries: asking is he the werewolf?."
    ]


@pytest.mark.parametrize(
    ("secret", "note", "is_shown"),
    [
        ("Vampire Lord", "The Vampire smiles.", False),
        ("Vampire Lord", "A VAMPIRE'S kiss.", False),
        ("Vampire Lord", "Vampires, they say.", False),
        ("Vampire Lord", "He is lordly.", True),
        ("Zoë the 2", "The bell strikes 2.", True),
        ("Zoë the 2", "It is Zoe—run!", False),
        ("Orc Shaman", "The Orc roars.", True),
        ("Orc Shaman", "A shaman chants.", False),
        ("Orc 2", "Orc 2 creeps round.", False),
        ("吸血鬼", "あれは吸血鬼だ", False),
    ],
)
def test_a_note_with_a_telling_word_is_held_back_while_the_secret_lasts(
    live, secret, note, is_shown
):
    play = live(hero(player=True), foe("Orc 1"), foe(secret))
    told = play(f'hide "{secret}"', f"note {note}")
    assert (note in log_of(play)) == is_shown
    assert ("kept from the players" in told) != is_shown
    assert "kept from" not in seen_by(play)
    play(f'reveal "{secret}"')
    assert note in log_of(play)


def test_the_gm_can_show_a_note_anyway(live):
    play = live(hero(player=True), foe("Vampire"))
    told = play("disguise Vampire Count", "force note They say a vampire lives here.")
    assert "kept from" not in told
    assert "They say a vampire lives here." in log_of(play)


def test_a_disguise_has_no_side_and_its_attacks_no_names(live):
    drain = [{"name": "Life Drain", "bonus": 10, "damage": 200}]
    play = live(foe("Wight", side="undead", attacks=drain), hero(player=True))
    play("disguise Wight Old Monk", "attack Hero dice 5 6", "next")
    assert "Old Monk attacks Hero. Hit." in log_of(play)
    assert play.table.view("Hero")["winner"] == "another side"
    assert not any(word in seen_by(play) for word in ("Wight", "undead", "Drain"))


def test_a_condition_or_a_modifier_that_the_gm_named_gives_nothing_away(live):
    play = live(hero(player=True), foe(), foe("Vampire"))
    play("hide Vampire", "modifier Hero -2 the vampire's stare", "condition Foe vampire-bitten")
    play("condition Hero cursed -1", "attack Foe dice 5 6")
    assert "vampire" not in seen_by(play).lower()
    assert "cursed" in seen_by(play)


@pytest.mark.parametrize(
    ("secret", "asked"), [("disguise Troll Old Man", "Old Man"), ("hide Troll", "Someone unseen")]
)
def test_a_question_is_worded_with_the_names_that_its_owner_knows(live, secret, asked):
    play = live(toad.foe("Troll"), toad.hero(player=True), game="toad")
    play("questions Troll all never", secret, "attack Hero")
    assert play.question["text"] == "Troll attacks. Parry or retaliate?"
    assert play.table.view("Hero")["question"]["text"] == f"{asked} attacks. Parry or retaliate?"


def test_opening_a_disguised_foe_shows_no_sheet_that_would_name_it(live):
    bite = [{"name": "Werewolf Bite", "bonus": 10, "damage": 1}]
    play = live(foe("Werewolf", attacks=bite), foe("Spy"), hero(player=True))
    play("disguise Werewolf Shepherd", "disguise Spy Monk", "open foes", "attack Hero dice 5 6")
    assert "Werewolf" not in seen_by(play)
    assert [each["name"] for each in play.table.view("Hero")["sheets"]] == ["Monk", "Hero"]


def test_loot_that_is_named_for_a_disguised_foe_gives_nothing_away(live):
    fang = pow.foe("Werewolf", loot={"common": "Werewolf fang"})
    play = live(pow.hero(player=True), fang, game="pow")
    play("disguise Werewolf Shepherd", "give Hero common Werewolf fang", "give Hero rare Ring")
    assert "Werewolf" not in seen_by(play)
    assert "Ring" in seen_by(play)


@pytest.mark.parametrize("game", KITS)
def test_a_disguised_foes_change_of_side_waits_for_reveal(live, game):
    play = four(live, game)
    play("disguise B as Monk", "side B new cult")
    assert "cult" not in json.dumps(play.table.view("A"))
    play("reveal B")
    assert "B goes over to cult." in play.table.view("A")["log"]


@pytest.mark.parametrize("game", KITS)
def test_one_more_of_a_disguised_kind_is_hidden_on_any_side(live, game):
    play = four(live, game)
    play("disguise B as Monk", "add B side new cult")
    assert {each["name"] for each in play.table.view("A")["combatants"]} == {"A", "Monk", "C", "D"}
