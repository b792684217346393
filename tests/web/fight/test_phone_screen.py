"""A player's phone."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.games.novus import kit as novus
from tests.games.pow import kit as pow
from tests.games.toad import kit as toad
from tests.web.fight.kit import Screen, in_step
from tests.web.fight.wire import Wire
from tests.web.kit import PHONE, fits, visit
from tests.web.squares import click_square

FIVE_SECONDS = 5_000


def duel(evening, *lines):
    cast = novus.hero(player=True, bonus=1), novus.hero("Pal", player=True), novus.foe(defense=15)
    evening.fight("novus", *cast, lines=lines)
    return evening.gm, evening.phone


def test_a_half_typed_die_survives_another_players_action_and_a_miss_shows(evening):
    gm, phone = duel(evening, "dice Hero real")
    pal = Screen(evening.served.open(evening.served.seat("Pal"), PHONE))
    phone.button("Attack").click()
    phone.press(phone.button("Do it"))
    first, second = phone.question.get_by_label("d10").all()
    expect(first).to_have_attribute("inputmode", "numeric")
    expect(first).to_have_attribute("autocorrect", "off")
    phone.page.keyboard.type("4")

    pal.tab("More")
    pal.press(pal.page.get_by_label("I roll my own dice"), watcher=phone)
    gm.type("damage Foe 1", "condition Hero marked")
    expect(phone.root).to_contain_text("marked")
    expect(first).to_have_value("4")
    expect(first).to_be_focused()
    second.fill("3")
    phone.press(phone.button("Enter"))
    expect(phone.latest.get_by_text("Miss")).to_be_in_viewport()
    assert evening.served.access.seats[-1].own_dice


def test_a_slip_can_be_cancelled_and_a_refusal_goes_when_the_fight_moves_on(evening):
    gm, phone = duel(evening, "dice Hero real")
    before = gm.revision
    for button in "Attack", "End turn":
        phone.button(button).click()
        phone.button("Cancel").click()
    assert gm.revision == before
    phone.button("Attack").click()
    phone.press(phone.button("Do it"))
    phone.page.keyboard.type("11\n")
    expect(phone.error).to_contain_text("can't show 11")
    expect(phone.question.get_by_label("d10").first).to_have_value("11")
    phone.press(phone.button("Cancel"))
    expect(phone.error).to_have_count(0)
    expect(gm.question).to_have_count(0)


def test_a_question_comes_in_front_of_a_sheet_whatever_the_name(evening):
    name = "Sir " + "Bartholomew " * 6 + "the Long"
    evening.fight("toad", toad.hero(name, player=True), toad.foe(), lines=["next"])
    gm, phone = evening.gm, evening.phone
    phone.page.get_by_title("Show the sheet").click()
    expect(phone.page.get_by_role("dialog")).to_be_visible()
    gm.press(gm.target(name))
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    expect(phone.question).to_be_in_viewport(ratio=1)
    expect(phone.question).to_contain_text("The next turn, for an attack back")
    expect(evening.tv.root).to_contain_text("Waiting for Sir")
    assert fits(phone.page)


def test_a_ploy_is_explained_and_the_gm_is_shown_what_is_proposed(evening):
    ploy = {"name": "Sand", "on": "Foe", "success_range": "20-60", "lose_turns": 1}
    evening.fight("pow", pow.hero(player=True), pow.foe(), ploys=[ploy])
    gm, phone = evening.gm, evening.phone
    phone.button("Ploy").click()
    expect(phone.form).to_contain_text("On Foe. Success Range 20-60: they lose 1 turn.")
    phone.button("Cancel").click()
    phone.button("Improvise").click()
    phone.step(lambda: phone.page.keyboard.type("to ring the bell\n"))
    expect(gm.question).to_contain_text("Hero tries: to ring the bell")
    gm.question.get_by_role("option", name="hard").click()
    gm.press(gm.button("Set the roll"))
    expect(gm.latest).to_contain_text("Hero rolls")


def test_a_player_declares_at_one_tap_and_the_gm_waits_for_no_one(evening):
    evening.fight("novus", novus.character(name="Odo", player=True), novus.foe(), lines=["next"])
    phone = evening.phone
    declaring = phone.page.get_by_role("region", name="Declare for Odo")
    phone.press(declaring.get_by_role("button", name="Dodge 2 AP, +3 DEF"))
    expect(evening.gm.row("Odo")).to_contain_text("dodging +3")


def test_a_large_map_fits_and_zooms_and_a_move_waits_for_a_second_tap(evening):
    cast = toad.hero(player=True, at=[44, 3]), toad.foe(at=[2, 2])
    evening.fight("toad", *cast, grid={"size": [50, 30]})
    phone = evening.phone
    phone.tab("Map")
    floor, token = (phone.page.locator(e) for e in (".map-floor", ".map-token[aria-label=Hero]"))
    expect(floor).to_be_in_viewport(ratio=1)
    phone.button("Zoom in").click(click_count=3)
    phone.page.wait_for_function(
        "document.querySelector('.map-floor').getBoundingClientRect().width > 50 * 24"
    )
    expect(token).to_be_in_viewport(ratio=1)
    click_square(phone.page, 43, 2)
    expect(token).to_have_attribute("data-at", "44 3")
    phone.press(phone.button("Move here"))
    expect(token).to_have_attribute("data-at", "43 2")


def test_a_seat_with_no_one_here_says_so(evening):
    duel(evening)
    evening.served.access.assign(evening.token, ["Elsewhere"])
    expect(evening.phone.root).to_contain_text("You have no one in this fight")


@pytest.mark.parametrize("how", ["broken", "silent"])
def test_a_phone_that_is_cut_off_says_so_and_catches_up_on_the_same_page(evening, how):
    gm, _ = duel(evening, "dice Hero real", "attack Foe")
    with closing(Wire(evening.served.port)) as wire:
        page = evening.served.open(size=PHONE)
        phone = Screen(visit(page, f"http://127.0.0.1:{wire.port}/seat/{evening.token}"))
        page.evaluate("window.isTheSamePage = true")
        phone.question.get_by_label("d10").first.fill("6")
        warning = page.get_by_text("Cut off from the table")

        wire.cut(how)
        expect(warning).to_be_in_viewport(timeout=FIVE_SECONDS)
        phone.button("Roll for me").click()
        expect(phone.error).to_contain_text("wasn't sent")
        gm.type("damage Hero 7")
        wire.state = "whole"
        expect(page.get_by_role("region", name="Yours")).to_contain_text("93/100")
        expect(warning).to_have_count(0)
        assert page.evaluate("window.isTheSamePage")
        expect(phone.question.get_by_label("d10").first).to_have_value("6")
        phone.press(phone.button("Roll for me"))
        in_step(gm)
        page.hosts.clear()
        page.context.close()
