import re

import pytest
from playwright.sync_api import expect

from fracas.core.game.description import games
from fracas.table.table import Table
from tests.web.kit import PHONE, connected, fits, serious_faults, upload, visit

FIGHT = """game = "novus"
name = "<i>Ford</i>"
include = ["novus-party"]
[[combatants]]
name = "<b>Orc</b>"
side = "orcs"
hits = 20
defense = 15
"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def health_in(save):
    with Table.open(save) as table:
        return {row["name"]: row["health"] for row in table.view()["combatants"]}


def test_one_click_starts_a_fight_and_a_double_click_only_one(served):
    tv, page = served.open(served.tv), served.open(served.gm)
    start = page.get_by_role("button", name="Start novus-ambush", exact=True)
    start.evaluate("button => { button.click(); button.click(); }")
    expect(page).to_have_url(f"{served.gm}/fight")
    expect(tv.get_by_text("Brannoc").first).to_be_visible()
    assert [each.name for each in served.folder.glob("*.fracas")] == ["novus-ambush.fracas"]


def test_one_click_resumes_a_fight_and_it_is_on_the_table_after_a_restart(serve):
    served = serve("novus-ambush")
    served.restart("pow-duel")
    page = served.open(served.gm)
    press(page, "Resume novus-ambush.fracas")
    expect(page.get_by_text("Brannoc", exact=True).first).to_be_visible()
    served.arguments = ()
    served.restart()
    current = served.open(served.gm).get_by_role("article").filter(has_text="On the table")
    expect(current).to_contain_text("novus-ambush.fracas")


def test_one_click_takes_the_party_as_it_stands_into_a_fight_of_its_own_game(serve):
    served = serve("novus-ambush")
    first = served.folder / "novus-ambush.fracas"
    whole = health_in(first)["Brannoc"]
    with Table.open(first) as table:
        table.do("damage Brannoc 17")
    page = served.open(served.gm)
    expect(page.get_by_role("button", name=re.compile("the party in (pow|toad)"))).to_have_count(0)
    press(page, "Start with the party in novus-goblins")
    expect(page).to_have_url(f"{served.gm}/fight")
    second = health_in(served.folder / "novus-goblins.fracas")
    assert second["Brannoc"] == whole - 17
    assert "Halvard" not in second

    visit(page, served.gm).get_by_label("Rest first").click()
    page.get_by_role("option", name="A night's rest").click()
    press(page, "Start with the party in novus-ambush")
    expect(page).to_have_url(f"{served.gm}/fight")
    assert health_in(served.folder / "novus-ambush-2.fracas")["Brannoc"] > whole - 17


def test_a_fight_with_no_party_says_so_and_starts_nothing(serve):
    served = serve("novus-duel")
    page = served.open(served.gm)
    press(page, "Start with the party in novus-goblins")
    expect(page.get_by_role("alert")).to_contain_text("Orc against ogre has no party")
    assert not (served.folder / "novus-goblins.fracas").exists()


def test_broken_files_and_uploads_show_their_errors_beside_the_sound_ones(served, write):
    write("served/notes.txt", "Buy dice.")
    write("served/broken.toml", "game = novus")
    write("served/torn.fracas", "torn")
    write("served/sound.toml", FIGHT)
    page = served.open(served.gm)
    expect(page.get_by_text("broken.toml, line 1")).to_be_visible()
    expect(page.get_by_text("torn.fracas is not a fracas save")).to_be_visible()
    expect(page.get_by_role("button", name="Start broken.toml")).to_have_count(0)
    expect(page.get_by_role("button", name="Start sound.toml")).to_be_visible()
    expect(page.get_by_text("notes.txt")).to_be_hidden()

    assert not page.locator("input[type=file]").get_attribute("accept")  # iOS would grey out .toml.
    upload(page, write("map.gif", "x"))
    expect(page.get_by_role("alert")).to_contain_text('"map.gif" isn\'t a .toml')
    roster = "Name,Side,Hits,DEF,Page\nOrc,a,9,12,1\nImp,b,{},12,2\n"
    upload(page, write("duel.csv", roster.format("lots")))
    expect(page.get_by_role("alert")).to_contain_text("duel.csv, cell C3")
    upload(page, write("duel.csv", roster.format(9)))
    expect(page.get_by_text('sheet: "Page"')).to_be_visible()
    upload(page, write("duel.csv", roster.format(7)))
    press(page, "Replace it")
    expect(page.get_by_text("Deleted files (1)")).to_be_visible()
    assert (served.folder / "duel.csv").read_text() == roster.format(7)
    assert serious_faults(page) == []
    press(page, "Start duel.csv")
    expect(page).to_have_url(f"{served.gm}/fight")


def test_broken_house_rules_are_named_and_can_be_reached(served, write):
    write("served/house-rules.toml", "[novus]\nsnags = 'often'")
    page = served.open(served.gm)
    expect(page.get_by_text("house-rules.toml, [novus]").first).to_be_visible()
    page.get_by_role("link", name="House rules").click()
    expect(page).to_have_url(f"{served.gm}/rules")
    upload(connected(page), write("house-rules.toml", "[pow]\nattacks_a_kill = 3"))
    press(page, "Replace it")
    expect(page.get_by_label("Attacks a kill")).to_have_value("3")


def test_names_are_shown_as_text_and_files_are_renamed_copied_and_deleted(serve, write):
    write("served/ford.toml", FIGHT)
    served = serve("ford.toml")
    page = served.open(served.gm, color_scheme="dark")
    expect(page.get_by_role("heading", name="<i>Ford</i>")).to_have_count(2)
    expect(page.get_by_text("against <b>Orc</b>")).to_be_visible()
    expect(page.locator("main b, main i:not(.q-icon)")).to_have_count(0)

    press(page, "Rename ford.toml")
    page.get_by_label("File name").fill("a/b")
    press(page, "Rename it")
    expect(page.get_by_role("dialog")).to_contain_text("won't do for a file")
    assert serious_faults(page) == []
    page.get_by_label("File name").fill("weir")
    press(page, "Rename it")
    press(page, "Copy weir.toml")
    page.get_by_role("button", name="Delete weir-copy.toml").dblclick()
    press(page, "Undo")
    expect(page.get_by_text("weir-copy.toml is back")).to_be_visible()
    press(page, "Delete ford.fracas")
    press(page, "Delete it")
    expect(page.get_by_text("ford.fracas is deleted")).to_be_visible()
    visit(page, served.gm).get_by_text("Deleted files (1)").click()
    press(page, "Put it back: ford.fracas")
    expect(page.get_by_label("Resume ford.fracas")).to_be_visible()


def test_the_ways_into_the_builder(served, write):
    write("served/orcs & co.toml", FIGHT)
    page = served.open(served.gm)
    build = f"/gm/{served.access.gm}/build"
    for game in games().values():
        new = page.get_by_role("link", name=f"New {game.title} encounter")
        expect(new).to_have_attribute("href", f"{build}?game={game.name}")
    edit = page.get_by_role("link", name="Edit orcs & co.toml")
    expect(edit).to_have_attribute("href", f"{build}?file=orcs+%26+co.toml")
    press(page, "Edit a copy of novus-ambush")
    expect(page).to_have_url(f"{served.gm}/build?file=my-novus-ambush.toml")
    expect(visit(page, served.gm).get_by_label("Start my-novus-ambush.toml")).to_be_visible()


def test_long_names_fit_a_phone(serve, write):
    name = "w" * 90
    write(f"served/{name}.toml", FIGHT.replace("<i>Ford</i>", name))
    served = serve(f"{name}.toml")
    served.seat("Brannoc", "Isaude", "Tamsin", "Odo", label=name)
    for url in served.gm, f"{served.gm}/phones":
        assert fits(served.open(url, PHONE))


@pytest.mark.parametrize(("system", "other"), [("light", "dark"), ("dark", "light")])
def test_the_theme_is_the_systems_until_it_is_switched(served, system, other):
    def is_in(theme):
        expect(page.locator("body")).to_have_class(re.compile(f"body--{theme}"))
        expect(page.locator("html")).to_have_css("color-scheme", theme)

    page = served.open(served.gm, color_scheme=system)
    is_in(system)
    press(page, "Switch between light and dark")
    is_in(other)
    expect(visit(page, served.tv).locator("html")).to_have_css("color-scheme", other)
