import re
import tomllib

import pytest
from playwright.sync_api import expect

from fracas import load
from fracas.files.io.confinement import EXAMPLES
from tests.files.rosters.printed_blocks import BOTH, SHEETS, sheets_in
from tests.web.builder.kit import (
    HERO,
    add,
    box,
    choose,
    fill,
    member,
    part,
    press,
    save,
)
from tests.web.builder.test_draft_map import LAIR
from tests.web.kit import PHONE, connected, fits, serious_faults, upload, visit
from tests.web.squares import click_square

BY_HAND = """\
# The fourth evening.
Game = "pow"

[[combatants]]
name = "Ada"  # the veteran
player = true
HP = 20  # after the feast
Hit-Range = "40-59"
attacks = [{ name = "Sword", damage = "1d8" }]

# They come up the stairs.
[[combatants]]
name = "Mire Toad"
from = "pow-bestiary"
"""

CUT_SHORT = """[...document.querySelectorAll(".q-select :is(input, .ellipsis), .scrolls")]
  .filter((each) => each.clientWidth > 4 && each.scrollWidth > each.clientWidth + 1)
  .map((each) => each.value || each.innerText)"""

WAKE = """new Promise((reconnected) => {
  window.socket.once("connect", reconnected);
  document.dispatchEvent(new Event("visibilitychange"));
})"""


@pytest.fixture(scope="module")
def server(serve_once):
    return serve_once()


@pytest.fixture
def served(server):
    yield server
    server.clear()
    for path in (*server.folder.glob("[!.]*"), *server.folder.glob(".fracas-draft*")):
        path.unlink()


def written(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


def chance(page):
    chances = part(page, "Chance of winning").last
    expect(chances).to_contain_text("The computer played")
    return float(re.search(r"wins \D?([\d.]+)%", chances.inner_text())[1])


def test_an_error_is_shown_at_its_field_and_stops_the_fight_from_starting(served):
    page = served.open(f"{served.gm}/build?game=pow", size=PHONE)
    add(page, "character", "<b>Ada</b>", "party", HERO["pow"])
    expect(part(page, "Tallied sheet")).to_contain_text("<b>Ada</b>")
    fill(part(page, "Attacks 1"), {"Damage": "2d6+STR"})
    fill(page, {"Hit Range": "70-25"})
    expect(part(page, "Attacks 1").locator(".q-field--error")).to_contain_text("STR")
    expect(page.locator(".q-field--error", has_text="Hit Range")).to_contain_text("runs backwards")
    press(page, "Start the fight")
    expect(page.get_by_text("can't start until its errors are mended")).to_be_visible()
    assert fits(page)
    fill(page, {"Hit Range": "25-70", "Damage": "2d6"})
    expect(page.locator(".q-field--error")).to_have_count(0)
    assert not list(served.folder.glob("*.toml"))


def test_a_file_written_by_hand_keeps_its_comments_and_is_never_saved_over(served):
    path = served.folder / "stairs.toml"
    path.write_text(BY_HAND)
    page = served.open(f"{served.gm}/build?file=stairs.toml")
    fill(page, {"HP": 25})
    expect(page.get_by_text("changes that aren't saved")).to_be_visible()
    save(page)
    assert path.read_text() == BY_HAND.replace("HP = 20", "HP = 25")

    path.write_text(BY_HAND + "# Edited elsewhere.\n")
    fill(page, {"HP": 30})
    press(page, "Save")
    expect(page.get_by_text("has been changed elsewhere")).to_be_visible()
    fill(page, {"File name": "stairs again"})
    save(page)
    assert path.read_text() == BY_HAND + "# Edited elsewhere.\n"
    assert load(served.folder / "stairs again.toml").find("Ada").full_health == 30


def test_the_chance_falls_as_monsters_come_from_a_bestiary_or_an_upload(served, tmp_path):
    (served.folder / "stairs.toml").write_text(BY_HAND)
    mine = 'game = "pow"\n[[combatants]]\nname = "Gnasher"\nhp = 7\nhit_range = "10-80"\n'
    (tmp_path / "mine.toml").write_text(mine)
    page = served.open(f"{served.gm}/build?file=stairs.toml")
    against_one = chance(page)
    press(page, "Add from a bestiary")
    assert serious_faults(page) == []
    page.get_by_label("Find by name").fill("toad")
    expect(page.locator(".creatures button")).to_have_count(1)
    for number in (2, 3, 4):
        press(page, "Add Mire Toad")
        expect(page.get_by_text(f"{number} × Mire Toad")).to_be_visible()
    assert chance(page) < against_one - 10

    upload(page, tmp_path / "mine.toml")
    press(page, "Add Gnasher")
    press(page, "Done")
    expect(box(page, "Name")).to_have_value("Gnasher")
    fill(page, {"HP": 12, "Name": "Old Gnasher"})
    expect(member(page, "Old Gnasher")).to_be_visible()  # The list has been drawn again.
    member(page, "Mire Toad").click()
    expect(box(page, "Count")).to_have_value("4")
    press(page, "Remove")
    press(page, "Remove it")
    save(page)
    _ada, gnasher = written(served.folder / "stairs.toml")["combatants"]
    assert gnasher == {
        "name": "Old Gnasher",
        "from": "mine.toml",
        "kind": "Gnasher",
        "side": "enemies",
        "hp": 12,
    }
    assert (served.folder / "mine.toml").read_text() == mine


def test_a_roster_is_given_its_game_and_a_pasted_block_and_is_saved_as_a_copy(served):
    (served.folder / "rats.csv").write_text("Name,Max Health,DEF,Page\nRat,3,5,9\n")
    page = served.open(f"{served.gm}/build?file=rats.csv")
    page.get_by_role("link", name="Novus").click()
    expect(page.get_by_text('sheet: "Page"')).to_be_visible()
    press(connected(page), "Paste a stat block")
    fill(page, {"Stat block": "Buy dice."})
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("no stat block")
    orc = "Orc\nHits: 65  DEF: 19  AR: 8  Attacks: Falchion +16 (10)\nIt runs from any torch."
    fill(page, {"Stat block": orc})
    expect(page.get_by_text("Line 3 isn't read: It runs from any torch.")).to_be_visible()
    assert serious_faults(page) == []
    press(page, "Add to the encounter")
    expect(part(page, "Tallied sheet")).to_contain_text("Falchion")
    save(page)
    saved = load(served.folder / "rats-2.toml")
    assert [(each.name, each.health) for each in saved.combatants] == [("Rat", 3), ("Orc", 65)]


def test_printed_blocks_are_pasted_and_match_their_source_and_fight(served):
    said = "Not played: Bite (Cinder Moth)."
    page = served.open(f"{served.gm}/build?game=novus")
    press(page, "Paste a stat block")
    fill(page, {"Stat block": BOTH})
    expect(page.get_by_text("2 combatants: Fen Reaver, Cinder Moth")).to_be_visible()
    press(page, "Add to the encounter")
    expect(part(page, "Tallied sheet")).to_contain_text("thrown stones")
    fill(part(page, "Form"), {"Side": "fen"})
    expect(part(page, "Chance of winning").first).to_contain_text(said)
    start = page.get_by_role("button", name="Start the fight")
    start.evaluate("button => { button.click(); button.click(); }")
    page.wait_for_url(re.compile("/fight$"))
    assert len(list(served.folder.glob("*.fracas"))) == 1
    expect(connected(page).get_by_role("region", name="Turn order")).to_contain_text(said)
    [file] = served.folder.glob("*.toml")
    assert sheets_in(load(file)) == SHEETS


def test_an_example_gets_a_map_a_weapon_and_travel_figures_and_is_saved_as_a_copy(served):
    before = (EXAMPLES / "novus-ambush.toml").read_bytes()
    page = served.open(f"{served.gm}/build?file=novus-ambush", color_scheme="dark")
    member(page, "Isaude").click()
    expect(part(page, "Tallied sheet")).to_contain_text("Isaude")
    press(page, "Add to weapons")
    choose(page, part(page, "Weapons 3"), "Name", "Club")
    expect(part(page, "Tallied sheet")).to_contain_text("Club")
    expect(part(page, "Spells")).to_be_visible()
    assert page.evaluate(CUT_SHORT) == []
    assert serious_faults(page) == []

    page.get_by_role("tab", name="Map").click()
    press(page, "Add a map")
    choose(page, page, "Token to move", "Orc 2")
    click_square(page, 13, 0)
    page.get_by_role("radio", name="Wall", exact=True).click()
    expect(page.get_by_text("drag to paint")).to_be_visible()
    click_square(page, 6, 1)

    page.get_by_role("tab", name="Travel").click()
    fares = part(page, "What a passage costs.")
    fill(fares, {"Vessel": "ferry", "Miles": "far"})
    press(fares, "Work it out")
    expect(fares).to_contain_text('"far" is not a number')
    fill(fares, {"Miles": 3})
    press(fares, "Work it out")
    expect(fares).to_contain_text("By ferry, 3 miles")
    party = page.get_by_role("group", name="What a party could ride")
    press(party, "Work it out")
    expect(party).to_contain_text("Brannoc")

    save(page)
    copy = served.folder / "ambush-at-the-ford.toml"
    assert load(copy).find("Orc 2").at == (13, 0)
    assert written(copy)["grid"]["walls"] == [[6, 1]]
    assert copy.read_bytes().startswith(before.splitlines()[0])
    assert (EXAMPLES / "novus-ambush.toml").read_bytes() == before


def test_a_stroke_paints_a_text_map_and_a_goal_follows_its_exit_and_a_new_name(served):
    path = served.folder / "lair.toml"
    path.write_text(LAIR)
    page = served.open(f"{served.gm}/build?file=lair.toml")
    member(page, "Ogre").click()
    expect(box(page, "Name")).to_have_value("Ogre")
    fill(page, {"Name": "Troll"})
    page.get_by_text("Abilities:").click()
    fill(page, {"Routine": "Club, Club"})
    page.get_by_role("tab", name="Map").click()
    page.get_by_role("radio", name="Hazard").click()
    expect(page.get_by_text("drag to paint")).to_be_visible()
    floor = page.locator(".map-floor")
    side = floor.bounding_box()["width"] / 7
    start, end = ({"x": x * side, "y": 3.5 * side} for x in (1.5, 3.5))
    floor.drag_to(floor, source_position=start, target_position=end)
    fill(part(page, "Hazard"), {"Name": "Embers", "Tags": "fire, magic"})
    page.get_by_role("radio", name="Exit").click()
    expect(page.get_by_text("drag over the squares")).to_be_visible()  # The map has moved down.
    click_square(page, 5, 3)
    expect(box(page, "The map as text")).to_have_value(re.compile(r"#\^\^\^\.X#"))
    page.get_by_role("tab", name="Settings").click()
    fill(part(page, "Goals 2"), {"Name": "Flee"})
    save(page)
    fight = load(path)
    assert fight.find("Troll").abilities.routine == ["Club", "Club"]
    assert (fight.scenario.hazard.name, fight.scenario.hazard.tags) == ("Embers", ["fire", "magic"])
    assert written(path)["goals"] == [{"defeat": "Troll"}, {"reach": "X", "name": "Flee"}]


def test_house_rules_are_labelled_checked_and_saved_beside_the_other_games(served):
    path = served.folder / "house-rules.toml"
    path.write_text("# Agreed in May.\n[novus]\nboons = false\n")
    page = served.open(f"{served.gm}/rules?game=pow", size=PHONE)
    rule = page.locator(".rule", has=page.get_by_label("Attacks a kill"))
    expect(rule).to_contain_text("House rule")
    fill(page, {"Rare from": 70})
    expect(page.locator(".q-field--error")).to_contain_text('70 is below "Uncommon from"')
    assert serious_faults(page) == []
    fill(page, {"Rare from": "", "Attacks a kill": "many"})
    expect(rule.locator(".q-field--error")).to_contain_text("whole number")
    press(page, "Save")
    expect(page.get_by_text("Nothing was saved")).to_be_visible()
    assert "pow" not in written(path)
    fill(page, {"Attacks a kill": 2})
    save(page)
    assert fits(page)
    assert path.read_text().startswith("# Agreed in May.\n")
    assert written(path) == {"novus": {"boons": False}, "pow": {"attacks_a_kill": 2}}


def test_a_fights_own_rules_start_from_the_groups_and_a_stray_key_can_be_removed(served):
    (served.folder / "house-rules.toml").write_text("[pow]\nluck_rolls = false\n")
    (served.folder / "stairs.toml").write_text(BY_HAND.replace("player =", "colour = 1\nplayer ="))
    page = served.open(f"{served.gm}/build?file=stairs.toml")
    expect(page.locator(".stray")).to_contain_text('no key "colour"')
    press(page, "Remove colour")
    page.get_by_role("tab", name="Settings").click()
    luck = part(page, "House rules for this fight alone").get_by_role("checkbox", name="Luck rolls")
    expect(luck).not_to_be_checked()
    luck.click()
    page.get_by_text("More: Own turn rolls").click()
    fill(page, {"Rare from": 70})
    expect(page.locator(".q-field--error")).to_contain_text('70 is below "Uncommon from"')
    assert serious_faults(page) == []
    fill(page, {"Rare from": ""})
    page.get_by_role("tab", name="Combatants").click()
    member(page, "Mire Toad").click()
    expect(box(part(page, "Form"), "Name")).to_have_value("Mire Toad")
    page.get_by_role("checkbox", name="No treasure at all").click()
    save(page)
    assert written(served.folder / "stairs.toml")["combatants"][1]["treasure"] == {}
    assert load(served.folder / "stairs.toml").house_rules == {"luck_rolls": True}


def test_a_file_that_changes_elsewhere_is_taken_up_and_typing_goes_on(served):
    party, rules = served.folder / "party.toml", served.folder / "house-rules.toml"
    ada = 'game = "pow"\ncombatants = [{{ name = "Ada", hp = {}, hit_range = "10-40" }}]'
    party.write_text(ada.format(11))
    (served.folder / "den.toml").write_text('game = "pow"\ninclude = ["party.toml"]')
    page = served.open(f"{served.gm}/build?file=den.toml")
    hp, chance = box(part(page, "Form"), "HP"), part(page, "Chance of winning").first
    expect(hp).to_have_value("11")
    party.write_text(ada.format(12))
    expect(hp).to_have_value("12")

    hp.press("End")
    rules.write_text("[pow]\nattacks_a_kill = 'many'\n")
    expect(chance).to_contain_text("once the errors are mended")
    page.keyboard.type("3")
    expect(hp).to_have_value("123")
    page.get_by_label("Title of this").focus()
    rules.unlink()
    expect(chance).to_contain_text("once there are two sides")
    page.keyboard.type("Den")
    save(page)
    den = written(served.folder / "den.toml")
    assert (den["name"], den["combatants"]) == ("Den", [{"name": "Ada", "hp": 123}])


def test_a_file_outside_the_folder_is_not_opened(served):
    (served.folder.parent / "outside.toml").write_text(BY_HAND)
    page = served.open(f"{served.gm}/build?file=../outside.toml")
    expect(page.get_by_role("alert").first).to_contain_text("outside")
    assert "Ada" not in page.content()


def test_a_fault_is_at_its_field_or_else_at_the_top_and_in_the_browsers_words(served):
    (served.folder / "odd.toml").write_text(
        """game = "pow"
        combatants = [
            { name = "Ada", hp = 5, hit_range = "10-40", zzzzzz = 1 },
            { name = "Bo", hp = 'combatant "Ada"', hit_range = "10-40" },
        ]"""
    )
    page = served.open(f"{served.gm}/build?file=odd.toml")
    expect(part(page, "Form")).to_contain_text("check its spelling")
    at_the_top = page.get_by_role("alert").filter(has_text='Combatant "Bo", hp')
    expect(at_the_top).to_be_visible()
    expect(at_the_top).not_to_contain_text("zzzzzz")
    expect(page.locator("body")).not_to_contain_text("fracas schema")


def test_changes_can_be_undone_and_outlive_a_waking_tab_and_a_killed_server(served):
    page = served.open(size=PHONE)
    lines, dead = [], []

    def relay(near):
        far = near.connect_to_server()
        near.on_message(lambda message: near in dead or far.send(message))
        far.on_message(lambda message: near in dead or near.send(message))
        lines.append(near)

    page.route_web_socket("**/_nicegui_ws/**", relay)
    visit(page, f"{served.gm}/build?file=pow-duel")
    fill(page, {"HP": 77})
    expect(part(page, "Tallied sheet")).to_contain_text("77")
    assert fits(page)

    page.wait_for_function("window.ackedMessageId > 0")  # The server forgets its first messages.
    dead.extend(lines)
    page.evaluate(WAKE)
    press(page, "Undo")  # A reload would have left nothing to undo.
    expect(box(page, "HP")).to_have_value("30")
    press(page, "Redo")
    expect(box(page, "HP")).to_have_value("77")

    served.restart(kill=True)
    expect(page.get_by_text("as you left it")).to_be_visible()
    expect(box(connected(page), "HP")).to_have_value("77")
    press(page, "Discard changes")
    press(page, "Discard them")
    expect(box(page, "HP")).to_have_value("30")
    assert not list(served.folder.glob(".fracas-draft*"))
