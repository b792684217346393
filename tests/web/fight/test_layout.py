"""What each screen has in view, at the size that it is made for."""

import pytest
from playwright.sync_api import expect

import fracas
from fracas.table.table import Table
from tests.games.pow import kit as pow
from tests.web.fight.kit import in_step
from tests.web.kit import serious_faults

GAMES = ("novus", "toad", "pow")
# The words that are past the edge of the window, or of any box that they are in.
CUT_OFF = """within => {
  const cut = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const range = new Range(), text = texts.currentNode;
    if (within && !text.parentElement.closest(within)) continue;
    range.selectNode(text);
    const it = range.getBoundingClientRect();
    if (!it.width || !text.data.trim()) continue;
    for (let box = text.parentElement; box; box = box.parentElement) {
      const { x, y, right, bottom } = box.getBoundingClientRect();
      const past = Math.max(x - it.x, y - it.y, it.right - right, it.bottom - bottom);
      const clips = getComputedStyle(box).overflow != "visible" && !box.matches("svg");
      if (clips && past > it.height / 8) cut.push(text.data);
    }
  }
  return cut;
}"""


def scrolls(page):
    return page.evaluate(
        "(it => it.scrollHeight > innerHeight || it.scrollWidth > innerWidth)"
        "(document.documentElement)"
    )


def in_view(*things):
    for each in things:
        expect(each).to_be_in_viewport(ratio=0.98)


@pytest.mark.parametrize("has_map", [True, False])
@pytest.mark.parametrize("game", GAMES)
def test_twelve_are_in_view_with_the_turn_the_question_and_the_last_result(evening, game, has_map):
    evening.crowd(game, 12, has_map)
    gm, phone, me = evening.gm, evening.phone, evening.player
    gm.type(f"dice {me} real", "questions all all never", f"condition {me} marked")
    gm.type(f"damage {me} 1", "note A bell rings.")
    gm.press(gm.page.locator(".fight-row .fight-attack").first)

    rows = gm.page.locator(".fight-row")
    expect(rows).to_have_count(12)
    expect(rows.locator(".fight-health.known")).to_have_count(12)
    assert gm.page.evaluate(CUT_OFF, ".fight-row :is(.fight-name, .fight-health)") == []
    for each in gm, phone:
        expect(each.now).to_contain_text(me)
        in_view(each.now, each.question, each.latest.locator("p").last)
        in_view(each.latest.get_by_text("A bell rings."))
        assert not scrolls(each.page)
    mine = phone.page.get_by_role("region", name="Yours")
    in_view(mine.locator(".fight-health.known"), mine.get_by_text("marked"))
    assert gm.page.locator(".map-floor").count() == has_map
    if has_map:
        in_view(gm.page.locator(".map-floor"))
        badges = rows.locator(".fight-badge text").all_text_contents()
        assert sorted(badges) == sorted(set(gm.page.locator(".map-token text").all_text_contents()))


@pytest.mark.parametrize(("game", "has_map"), [("novus", True), ("toad", False), ("pow", True)])
def test_nothing_on_the_tv_is_cut_off_with_thirty(evening, game, has_map):
    evening.crowd(game, 30, has_map)
    tv = evening.tv
    with Table.open(evening.save) as table:
        for line in "questions all all computer", "open all", "auto", "auto", "auto", "auto":
            table.do(line)
        table.leave_to_the_computer()
        table.do("condition all shaken")
        table.do("note " + "The roof groans, and dust sifts down. " * 12)
    expect(tv.latest).to_contain_text("roof groans")
    expect(tv.page.locator(".fight-row")).to_have_count(30)
    assert tv.page.evaluate(CUT_OFF) == []
    assert "`" not in tv.root.inner_text()
    assert not scrolls(tv.page)


def test_the_tv_pages_an_order_that_is_too_long_around_the_one_acting(evening):
    foes = [pow.foe(f"Foe {letter}{more}") for letter in "abcdefg" for more in "abcdefg"]
    encounter = fracas.load({"game": "pow", "combatants": [pow.hero(player=True), *foes]})
    with Table.create(encounter, evening.new_save(), seed=1, started=True) as table:
        table.do("questions all all never")
        for each in foes[:10]:
            table.do(f"force as Hero attack {each['name']} total 50")
        while table.view(log=False)["turn"] != "Foe gg":
            table.do("next")
    evening.show("Hero")
    tv = evening.tv
    expect(tv.page.locator(".fight-row[aria-current=true]")).to_contain_text("Foe gg")
    expect(tv.root).to_contain_text("And 14 more")
    assert tv.page.locator(".fight-strip").count() in (8, 2)
    assert tv.page.evaluate(CUT_OFF) == []
    # The same search does find what a list that scrolls has out of view.
    assert any("Foe" in each for each in evening.gm.page.evaluate(CUT_OFF))


@pytest.mark.parametrize(("game", "scheme"), [("novus", "light"), ("pow", "dark")])
def test_axe_finds_no_serious_fault(evening, game, scheme):
    evening.crowd(game, 4, has_map=game == "novus")
    gm, phone, me = evening.gm, evening.phone, evening.player
    for each in evening.screens:
        each.page.emulate_media(color_scheme=scheme)
    foe = gm.page.locator(".fight-row:has(.fight-attack) .fight-name").last.inner_text()
    gm.type(f"dice {me} real", f"force as {foe} attack {me}", "questions all all never")
    gm.type(f"condition {me} marked", f"damage {me} 2")
    gm.page.get_by_label("Turn timer").select_option("60")
    phone.button("Attack").click()
    gm.button("Condition").click()
    expect(gm.form.get_by_role("option").first).to_be_attached()
    assert [serious_faults(each.page) for each in evening.screens] == [[], [], []]

    phone.press(phone.button("Do it"))
    gm.page.keyboard.press("Escape")
    phone.tab("Order")
    in_step(gm, phone)
    assert [serious_faults(each.page) for each in (gm, phone)] == [[], []]
    gm.button("Find…").click()
    phone.page.get_by_title("Show the sheet").click()
    expect(phone.page.get_by_role("dialog")).to_be_visible()
    assert [serious_faults(each.page) for each in (gm, phone)] == [[], []]
    for each in gm, phone:
        each.button("Close").click()
