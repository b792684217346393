"""The GM's screen, by mouse and by keys."""

import re

from playwright.sync_api import expect

from tests.games.novus import kit as novus
from tests.games.pow import kit as pow
from tests.games.toad import kit as toad
from tests.web.fight.kit import BOUNCE, Screen, in_step
from tests.web.kit import PHONE, fits
from tests.web.squares import click_square, squares_marked

FOES = "Ash", "Birch", "Cedar", "Damson"


def grove(evening, **keys):
    foes = [pow.foe(name, hp=20, hit_range="0-49") for name in FOES]
    evening.fight("pow", pow.hero(player=True), *foes, rules={"luck_rolls": False}, **keys)
    return evening.gm


def health_of(screen):
    return [screen.row(name).locator(".fight-health").inner_text() for name in FOES]


def test_an_attack_is_one_click_or_three_keys_and_dice_go_where_they_are_wanted(evening):
    gm = grove(evening, lines=["dice Hero real"])
    expect(gm.target("Birch")).to_have_accessible_name("Attack Birch, 50% to hit")
    gm.press(gm.target("Birch"))
    gm.keys(*"7 3", "Enter")
    expect(gm.latest).to_contain_text(re.compile("attacks Birch.*73", re.S))
    expect(gm.page.locator(".fight-attack")).to_have_count(0)  # It has acted.

    gm.keys("u")
    gm.keys("a", "3", "Enter")
    gm.keys(*"8 0", "Enter")
    expect(gm.latest).to_contain_text(re.compile("attacks Cedar.*80", re.S))


def test_damaging_three_is_five_clicks_and_a_number(evening):
    gm = grove(evening)
    for name in "Ash", "Birch", "Damson":
        gm.page.get_by_label(f"Choose {name}").click()
    gm.button("Damage").click()
    gm.page.keyboard.type("7")
    gm.press(gm.button("Do it"))
    assert health_of(gm) == ["13/20", "13/20", "20/20", "13/20"]
    expect(gm.row("Ash")).to_have_class(re.compile("wounded"))
    expect(evening.tv.row("Ash")).to_have_class(re.compile("wounded"))

    for key in "ArrowDown", "x", "ArrowDown", "x", "d", "5":
        gm.page.keyboard.press(key)
    gm.form.get_by_role("group", name="Half for those who saved").get_by_label("Birch").check()
    gm.keys("Enter")
    assert health_of(gm) == ["8/20", "11/20", "20/20", "13/20"]
    gm.keys("u")
    expect(gm.page.locator(".fight-said")).to_have_text("Undid “Damage” on Ash and Birch.")


def test_a_whole_fight_is_run_from_the_keyboard(evening):
    cast = novus.hero(player=True, bonus=15), novus.foe("Orc", hits=30), novus.foe("Imp", hits=9)
    evening.fight("novus", *cast, lines=["undo"])
    gm, press = evening.gm, evening.gm.page.keyboard.press
    gm.keys("n")
    gm.keys("ArrowDown", "c", *"pron", "Enter")
    expect(gm.row("Orc")).to_contain_text("prone")
    gm.keys("e", "ArrowDown", "Enter")
    expect(gm.row("Orc")).not_to_contain_text("prone")
    press("+")
    expect(gm.form.get_by_role("option", name="Granary Rat")).to_be_attached()
    gm.keys(*"gran", "Tab", "2", "Enter")
    expect(gm.row("Granary Rat 2")).to_be_visible()
    press("f")
    gm.page.keyboard.type("note\n")
    expect(gm.form).to_be_visible()
    gm.keys(*"Rats", "Enter")
    expect(gm.latest).to_contain_text("Rats")
    press("?")
    expect(gm.page.get_by_role("dialog", name="Keys")).to_contain_text("Find any action")
    press("Escape")
    expect(gm.page.get_by_role("dialog")).to_have_count(0)

    def answer_all():
        while gm.question.count():
            gm.page.wait_for_timeout(BOUNCE)
            gm.keys("1", "Enter")

    for _ in range(80):
        if "is over" in gm.now.inner_text():
            break
        if gm.page.locator(".fight-attack").count():
            gm.keys("a", "Enter")
            answer_all()
        else:
            gm.page.wait_for_timeout(BOUNCE)
        gm.keys("n")
        answer_all()
    expect(gm.now).to_contain_text("The fight is over")


def test_a_boon_says_its_cost_and_no_second_enter_spends_or_drops_it(evening):
    cast = novus.hero(player=True, bonus=10), novus.foe(defense=15, hits=200)
    evening.fight("novus", *cast, lines=["dice Hero real"])
    gm = evening.gm
    gm.keys("a", "Enter")
    gm.keys(*"9 8", "Enter")  # 27 beats 15 by 12.
    before = gm.revision
    gm.page.keyboard.press("Enter")
    in_step(gm)
    assert gm.revision == before
    options = gm.question.locator(".fight-answers button")
    expect(options.first).to_contain_text("the computer's choice")
    expect(options.filter(has_text="Daze Foe")).to_contain_text("1 point. The foe is at −4")
    expect(evening.phone.question).not_to_contain_text("the computer's choice")


def test_the_chance_follows_each_field_and_escape_closes_the_form(evening):
    evening.fight("novus", novus.hero(player=True, bonus=5), novus.foe(defense=16))
    gm = evening.gm
    gm.page.keyboard.press("a")
    shown = gm.form.locator(".fight-targets small")
    plain = shown.inner_text()
    gm.button("More options").click()
    gm.form.get_by_label("Called shot").select_option("head")
    expect(shown).not_to_have_text(plain)
    assert float(shown.inner_text().split("%")[0]) < float(plain.split("%")[0]) / 3
    gm.page.keyboard.press("Escape")
    expect(gm.form).to_have_count(0)


def test_remove_and_a_change_of_side_ask_first_and_redo_is_greyed(evening):
    gm = grove(evening)
    expect(gm.button("Redo")).to_be_disabled()
    for words, value, yes in ("remove", "", "Remove"), ("change side", "foes", "Change side"):
        gm.row("Hero").click()
        gm.button("Find…").click()
        gm.page.keyboard.type(f"{words}\n")
        expect(gm.form).to_be_visible()
        before = gm.revision
        gm.page.keyboard.type(f"{value}\n\n")
        expect(gm.confirm).to_contain_text(f"{yes}: Hero?")
        in_step(gm)
        assert gm.revision == before
        gm.press(gm.confirm.get_by_role("button", name=yes))
        gm.press(gm.button("Undo"))
        expect(gm.button("Redo")).to_be_enabled()


def test_the_stat_block_follows_the_choice_with_its_powers_and_notes(evening):
    howl = {"name": "Howl", "damage": 8, "every": 2}
    evening.fight("pow", pow.hero(player=True), pow.foe(powers=[howl], notes="Fears bells."))
    evening.gm.row("Foe").click()
    block = evening.gm.page.get_by_role("region", name="Stat block")
    for words in "Howl ready", "8 damage", "Fears bells.":
        expect(block.get_by_text(words)).to_be_in_viewport()


def test_reinforcements_after_a_win_say_that_the_fight_goes_on(evening):
    gm = grove(evening, lines=["damage foes 99", "next", "accept"])
    expect(gm.now).to_contain_text("The fight is over")
    gm.type("add Ash")
    expect(gm.now).to_contain_text("the fight goes on")
    gm.press(gm.button("Go on"))
    expect(gm.now).to_contain_text("'s turn")


def test_the_timer_is_on_every_screen_and_starts_again_with_each_turn(evening):
    gm = grove(evening)
    gm.page.get_by_label("Turn timer").select_option("120")
    for each in evening.screens:
        expect(each.page.get_by_role("timer")).to_have_text(re.compile(r"1:5[0-7]"))
    gm.keys("n")
    expect(evening.tv.page.get_by_role("timer")).to_have_text(re.compile("2:00|1:59"))
    gm.page.get_by_label("Turn timer").select_option("0")
    expect(evening.phone.page.get_by_role("timer")).to_have_count(0)


def test_the_chart_follows_the_fight_and_undo_stays_in_view_on_a_gms_phone(evening):
    grove(evening)
    gm = Screen(evening.served.open(f"{evening.served.gm}/fight", PHONE))
    gm.type("damage Hero 500")
    gm.page.get_by_title("Chance of winning").click()
    expect(gm.page.get_by_role("dialog")).to_contain_text(re.compile(r"<1%\s+foes\s+>99%"))
    gm.button("Close").click()
    gm.log.scroll_into_view_if_needed()
    expect(gm.button("Undo")).to_be_in_viewport()
    assert fits(gm.page)
    gm.page.context.close()


def test_with_a_form_open_the_map_fills_it_and_the_last_click_wins(evening):
    spell = {"name": "Burst", "score": 20, "damage": "5^0", "toll": 1, "range": 20, "seconds": 6}
    spell["blast"] = {"strength": 20, "radius": 1}
    cast = toad.hero(player=True, at=[0, 2], spells=[spell]), toad.foe(at=[4, 2])
    evening.fight("toad", *cast, grid={"size": [12, 5]}, lines=["questions all all never"])
    gm, before = evening.gm, evening.gm.revision
    gm.button("Heal").click()
    click_square(gm.page, 1, 1)
    gm.button("Cast").click()
    click_square(gm.page, 8, 2)
    # Whole, half and a quarter: one, two and three steps from the middle.
    rings = [squares_marked(gm.page, each) for each in ("blast", "half", "quarter")]
    assert [{x for x, y in ring if y == 2} for ring in rings] == [{7, 8, 9}, {6, 10}, {5, 11}]
    assert gm.revision == before

    gm.page.locator(".map-token[aria-label=Foe]").click()
    expect(gm.form.get_by_label("Square")).to_have_value("")
    gm.press(gm.button("Do it"))
    assert squares_marked(gm.page, "aims") == {(4, 2)}


def test_names_and_notes_are_text(evening):
    one = pow.hero("<b>Orc</b>", side="<u>us</u>", player=True)
    evening.fight("pow", one, pow.foe("{{ 6 * 7 }}"), lines=["note <img src=x onerror=alert(1)>"])
    for each in evening.screens:
        expect(each.latest).to_contain_text("<img src=x onerror=alert(1)>")
        expect(each.row("<b>Orc</b>")).to_be_visible()
        expect(each.row("{{ 6 * 7 }}")).to_be_visible()
        assert each.page.locator(".fight :is(img, u), .fight-name b").count() == 0
    gm = evening.gm
    gm.page.get_by_label("Command").fill("damage Nobody 3")
    gm.page.keyboard.press("Enter")
    expect(gm.error).to_contain_text("Nobody")
    expect(gm.page.get_by_label("Command")).to_have_value("damage Nobody 3")
