import pytest

from fracas import FracasError
from fracas.table.requests import Handler, Request
from fracas.table.views.screens import Screens, Viewer
from tests.games.novus import kit as novus
from tests.games.novus.kit import foe, hero
from tests.games.toad import kit as toad
from tests.table.kit import screen

GM, ADA, BRAM = Viewer(is_gm=True), Viewer(combatants=("Ada",)), Viewer(combatants=("Bram",))
TV = Viewer(is_shared=True)


@pytest.fixture
def play(live):
    return live(hero(name="Ada", player=True), hero(name="Bram", player=True), foe())


def ask(play, viewer, kind, **data):
    data = {"kind": kind, "revision": screen(play, viewer)["revision"], **data}
    try:
        return Handler(play.table, Screens(play.table.saved), viewer, Request(**data)).respond()
    except FracasError as error:
        return {"error": str(error)}


def refused(play, viewer, kind, **data):
    before = play.state()
    reply = ask(play, viewer, kind, **data)
    assert play.state() == before
    return reply["error"]


def test_a_player_acts_on_their_turn(play):
    play("dice Ada real")
    assert "error" not in ask(play, ADA, "form", action="attack", values={"target": 2})
    assert (play.question["who"], play.question["kind"]) == ("Ada", "die")


@pytest.mark.parametrize("viewer", [BRAM, TV, Viewer(combatants=("Nobody",))])
@pytest.mark.parametrize("actor", [None, 0, 1])
def test_no_one_acts_for_another_or_out_of_turn(play, viewer, actor):
    for action, values in ("attack", {"target": 2}), ("next", {}):
        error = refused(play, viewer, "form", action=action, values=values, actor=actor)
        assert error == "You can act only for your own, on their turn."


@pytest.mark.parametrize("word", ["undo", "redo", "cancel", "damage", "auto", "reveal", "end"])
def test_the_gms_commands_are_the_gms(play, word):
    assert refused(play, ADA, "line", line=word) == "Only the GM can do that."
    assert refused(play, ADA, "form", action=word, values={}) == "Only the GM can do that."


def test_a_player_can_neither_force_nor_slip_in_dice(play):
    play("dice Ada real", "spend 5")
    assert "point" in refused(play, ADA, "form", action="attack", values={"target": 2}, forced=True)
    play("undo")
    ask(play, ADA, "form", action="attack", values={"target": 2}, dice="9 9")
    assert play.question["kind"] == "die"
    play("cancel")
    values = {"target": 2, "distance": "1 dice 9 9"}
    assert "whole number" in refused(play, ADA, "form", action="attack", values=values)


def test_a_ruling_inside_an_action_is_the_gms(sit_at):
    play, hild = sit_at("toad-duel"), Viewer(combatants=("Hild",))
    attack = next(each for each in screen(play, hild)["actions"] if each["name"] == "attack")
    assert {"sneak", "exerting"} & {each["name"] for each in attack["fields"]} == {"exerting"}
    error = refused(play, hild, "form", action="attack", values={"target": 1, "sneak": True})
    assert error == "Sneak is for the GM to say."


def test_a_question_is_its_owners_or_the_gms(play):
    play("attack Foe dice real")
    assert [bool(screen(play, each)["question"]) for each in (GM, ADA, BRAM, TV)] == [1, 1, 0, 0]
    for viewer in BRAM, TV:
        assert refused(play, viewer, "answer", text="2 2") == "No question is open for you."
    ask(play, ADA, "answer", text="2")
    ask(play, GM, "answer", text="3")
    assert any("attacks Foe" in line and "2 + 3" in line for line in screen(play, ADA)["log"])


def test_a_player_cannot_rule_on_their_own_improvising(play):
    ask(play, ADA, "form", action="try", values={"text": "to swing from the lamp"})
    assert refused(play, ADA, "answer", option=0) == "No question is open for you."
    assert "question is open" in refused(play, ADA, "form", action="next", values={})


def test_spare_dice_never_become_an_enemys_roll(sit_at):
    play, kael = sit_at("pow-duel"), Viewer(combatants=("Kael",))
    play("control Werewolf computer", "dice Kael real")
    if play.turn[1] != "Kael":
        play("next")
    ask(play, kael, "form", action="attack", values={"target": screen(play, kael)["mine"][0] ^ 1})
    assert "more di" in refused(play, kael, "answer", text="60 3 3 5 5 5 5")


def test_a_stale_request_is_refused(play):
    seen = play.table.view()["revision"]
    ask(play, ADA, "form", action="next", values={})
    assert "moved on" in refused(play, GM, "form", action="next", values={}, revision=seen)


def test_a_player_chooses_their_own_dice(play):
    ask(play, BRAM, "dice", real=True)
    assert [play[name]["marks"] for name in ("Ada", "Bram")] == [[], ["real dice"]]
    assert refused(play, TV, "dice", real=True)


@pytest.mark.parametrize("name", ["with", "party", "dice 4", "Orc, the Red", 'The "Duke"', "all"])
def test_a_form_reaches_any_name(live, name):
    play = live(hero(player=True), foe(name=name, hits=30), foe(name="Other", hits=30))
    ask(play, GM, "form", action="damage", values={"combatants": [1], "amount": "7"})
    assert [play[each]["health"] for each in (name, "Other")] == [23, 30]


def test_two_in_one_disguise_are_told_apart(live):
    play = live(hero(name="Ada", player=True), foe(name="Spy"), foe(name="Thug"))
    play("disguise Spy Guard", "disguise Thug Guard")
    ask(play, ADA, "form", action="attack", values={"target": 2})
    assert any("attacks Thug" in line for line in play.table.view()["log"])


def test_a_form_is_a_command_and_is_never_read_as_a_line(play):
    ask(play, ADA, "form", action="try", values={"text": 'a "trick" dice 9 9'})
    assert 'Ada tries: a "trick" dice 9 9.' in screen(play, ADA)["log"]
    ask(play, GM, "answer", option=0)
    ask(play, GM, "form", action="damage", values={"combatants": [2], "amount": "d6"}, dice="4")
    play("done")
    assert play["Foe"]["health"] == 96
    assert play("undo") == "Undid “Improvise”."


def test_a_refusal_and_a_sheet_keep_a_true_name(live):
    play = live(hero(name="Ada", player=True), foe(name="Spy"), foe(name="Thug"))
    play("disguise Spy Guard")
    assert refused(play, ADA, "sheet", who=1) == "That sheet is the GM's secret."
    play("open Spy")
    assert "Guard" in str(sheet := ask(play, ADA, "sheet", who=1))
    play("flee Spy")
    error = refused(play, ADA, "form", action="attack", values={"target": 1})
    assert "Guard" in error
    assert "Spy" not in f"{sheet} {error}"


@pytest.mark.parametrize("place", [-1, 2, "1", True, 1.0])
def test_the_hidden_cannot_be_reached_by_number(live, place):
    play = live(hero(name="Ada", player=True), foe(), foe(name="Lurker"))
    play("hide Lurker")
    assert "not on the list" in refused(
        play, ADA, "form", action="attack", values={"target": place}
    )


def test_on_a_grid_the_map_says_how_far_and_not_the_player(sit_at):
    play, hild = sit_at("toad-crypt"), Viewer(combatants=("Hild",))
    for values in {"distance": "1"}, {"caught": [4]}:
        error = refused(play, hild, "form", action="attack", values={"target": 7, **values})
        assert error.endswith("is for the GM to say.")


def test_a_player_cannot_turn_to_book_dice(sit_at):
    play, hild = sit_at("toad-duel"), Viewer(combatants=("Hild",))
    play("questions all all never", "attack Troll dice real")
    assert "Only the GM" in refused(play, hild, "answer", text="book 99")


def test_where_no_rule_moves_a_token_only_the_gm_does(live):
    sheet = {"hp": 9, "hit_range": "0-50", "attacks": [{"name": "Club", "damage": "1"}]}
    cast = [sheet | {"name": n, "side": n, "at": [x, 0]} for x, n in enumerate(["Ada", "Grub"])]
    play = live(cast[0] | {"player": True}, cast[1], game="pow", grid={"size": [8, 8]})
    assert refused(play, ADA, "step", square=[7, 7]) == "Only the GM can do that."
    ask(play, GM, "step", square=[7, 7])
    assert play["Ada"]["at"] == [7, 7]


def test_the_forms_of_a_reflex_are_those_of_the_one_reacting(sit_at):
    play = sit_at("pow-moor")
    play("attack Sable dice 0 5")
    play(next(each for each in play.question["options"] if "else" in each))
    shown = screen(play, GM)
    assert shown["combatants"][shown["actor"]]["name"] == "Sable"
    values = {"target": shown["acting"], "weapon": 0}
    assert "error" not in ask(
        play, GM, "form", action="attack", values=values, actor=shown["actor"]
    )
    assert any(each.startswith("Sable attacks Werewolf") for each in screen(play, GM)["log"])


def test_rolling_ones_own_dice_is_a_setting_and_no_step(play):
    play("damage Foe 1", "damage Foe 2", "undo")
    ask(play, BRAM, "dice", real=True)
    assert play("redo") == "Redid `damage Foe 2`."
    ask(play, ADA, "dice", real=True)
    assert [play("undo"), play("undo")] == ["Undid `damage Foe 2`.", "Undid `damage Foe 1`."]
    assert [play[name]["marks"] for name in ("Ada", "Bram")] == [["real dice"]] * 2
    play("dice Bram program", "attack Foe")
    assert (play["Bram"]["marks"], play.question["kind"]) == ([], "die")
    ask(play, ADA, "dice", real=False)
    assert any("Ada attacks Foe" in line for line in screen(play, ADA)["log"])


def test_a_seat_plays_a_pet_but_not_an_enemy_of_its_name_unless_the_gm_says_so(live):
    seat = Viewer(combatants=("Wolf",))
    assert screen(live(hero("Wolf"), hero(player=True), foe()), seat)["actor"] == 0
    play = live(foe("Wolf"), hero(player=True), foe("Lurker", hidden=True))
    shown = screen(play, seat)
    assert (shown["mine"], [each["health"] for each in shown["combatants"]]) == ([], ["unhurt"] * 2)
    assert "only for your own" in refused(play, seat, "form", action="next", values={})
    given = screen(play, Viewer(combatants=("Wolf",), enemies=("Wolf",)))
    assert (given["actor"], len(given["combatants"])) == (0, 3)


def test_a_secret_step_does_not_outdate_a_players_screen(play):
    seen = screen(play, ADA)["revision"]
    play("secret It is a trap.", "add Foe hidden")
    assert "error" not in ask(play, ADA, "form", action="next", values={}, revision=seen)


def test_a_delay_is_for_someone_in_sight(live):
    play = live(hero("Ada", player=True), foe("Lurker", hidden=True), foe())
    ask(play, ADA, "form", action="delay", values={})
    assert [play.turn[1], *play.turns(2)] == ["Lurker", "Foe", "Ada"]
    play = live(foe(), hero("Ada", player=True), foe("Lurker", hidden=True))
    play("next")
    assert "delay" not in [each["name"] for each in screen(play, ADA)["actions"]]
    assert "yet to act" in refused(play, ADA, "form", action="delay", values={})


@pytest.mark.parametrize(("game", "kit"), [("novus", novus), ("toad", toad)])
@pytest.mark.parametrize("square", [[3, 0], [4, 0]])
def test_a_move_onto_or_through_a_hidden_foe_stops_short(live, game, kit, square):
    cast = kit.hero("Ada", player=True, at=[0, 0]), kit.foe("Lurker", at=[3, 0], hidden=True)
    play = live(*cast, kit.foe(at=[8, 0]), game=game, grid={"size": [9, 1]})
    assert square in screen(play, ADA)["marks"]["reach"]
    assert "error" not in ask(play, ADA, "step", square=square)
    assert play["Ada"]["at"] == [2, 0]
    assert play.table.view()["log"][-1] == "(GM) Lurker, who is hidden, is in the way."
    assert screen(play, ADA)["log"][-1] == "Ada is stopped short."


@pytest.mark.parametrize("action", ["approach", "charge"])
@pytest.mark.parametrize("lurks_at", [1, 3])
def test_so_does_an_approach_or_a_charge_which_then_strikes_no_one(live, action, lurks_at):
    lurker = toad.foe("Lurker", at=[lurks_at, 0], hidden=True)
    cast = toad.hero("Ada", player=True, at=[0, 0]), toad.foe(at=[5, 0]), lurker
    play = live(*cast, game="toad", grid={"size": [9, 1]})
    assert "error" not in ask(play, ADA, "form", action=action, values={"target": 1})
    assert (play["Ada"]["at"], play.question) == ([lurks_at - 1, 0], None)
    assert not any("attacks" in line for line in play.table.view()["log"])


def test_a_player_can_cancel_their_action_only_until_a_die_is_given(play):
    play("dice Ada real", "attack Foe")
    assert refused(play, BRAM, "cancel") == "It is too late to cancel. The GM can undo it."
    ask(play, ADA, "cancel")
    assert play.question is None
    play("attack Foe", "1")
    assert "too late" in refused(play, ADA, "cancel")
    play("cancel", "try a trick", "allow")
    assert "too late" in refused(play, ADA, "cancel")
