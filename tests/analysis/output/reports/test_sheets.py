import json
from pathlib import Path

import pytest

import fracas
from fracas.core.game.description import find_game
from fracas.table.table import Table
from tests.analysis.output.reports.kit import Reading, fight, foe, hero, text_of

pytestmark = pytest.mark.one_build


def printed(source, name=None):
    """Each page, by its heading."""
    fracas.sheet(source, name, report="r.html")
    page = Reading(Path("r.html").read_text(encoding="utf-8"))
    return {each.findtext("h2"): each for each in page.root.iter("section")}


def tracks(page):
    rows = page.find("table[@class='tracks']").iter("tr")
    return [text_of(row) for row in rows if row.find("td[@class='figure']") is not None]


def test_each_player_character_has_a_page_and_no_foe_does():
    pages = printed(fight(hero(health=4), hero(name="Away", absent=True), foe()))
    assert {title: tracks(page) for title, page in pages.items()} == {
        "Hero (party)": ["Hero 4 of 10"],
        "Away (party)": ["Away 10 of 10"],
    }


def test_a_name_gives_just_that_page():
    assert list(printed(fight(), "foe")) == ["Foe (foes)"]


def test_with_no_players_those_who_share_a_sheet_share_a_page():
    monsters = fight(foe(count=2), foe(name="Foe 3", hp=30), foe(name="Rat"))
    pages = printed(monsters)
    assert list(pages) == ["Foe × 2 (foes)", "Foe 3 (foes)", "Rat (foes)"]
    assert tracks(pages["Foe × 2 (foes)"]) == ["Foe 1 9 of 9", "Foe 2 9 of 9"]
    listed = [(each["names"], each["hp"]) for each in fracas.sheet(monsters)["sheets"]]
    assert listed == [(["Foe 1", "Foe 2"], 9), (["Foe 3"], 30), (["Rat"], 9)]


def test_a_page_keeps_from_its_player_what_the_table_would():
    encounter = fight(hero(), hero(name="Sage", knows_range=True), foe())
    pages = printed(encounter) | printed(encounter, "Foe")
    assert ["Hit Range" in text_of(each) for each in pages.values()] == [False, True, True]
    assert "hit_range" in fracas.sheet(encounter, "Hero")


def test_a_save_gives_them_as_they_stand():
    with Table.create(fracas.load(fight()), Path("f.fracas"), started=True) as table:
        table.do("damage Hero 3")
    assert tracks(printed("f.fracas")["Hero (party)"]) == ["Hero 7 of 10"]
    assert fracas.sheet("f.fracas", "Hero")["health"] == 7


def test_names_stay_text():
    [(title, page)] = printed(fight(hero(name="<b>Zoë</b> & co"))).items()
    assert title == "<b>Zoë</b> & co (party)"
    assert page.find(".//b") is None


@pytest.mark.parametrize("game", ["novus", "toad", "pow"])
def test_every_page_carries_its_games_credit(game):
    pages, found = printed(f"{game}-heroes"), find_game(game)
    assert len(pages) == len(fracas.load(f"{game}-heroes").combatants)
    assert all(found.credit in text_of(e) and found.notice in text_of(e) for e in pages.values())


def test_only_a_report_is_written_over_unless_by_force():
    Path("r.html").write_text("mine")
    with pytest.raises(fracas.InputError, match="--force"):
        printed(fight())
    fracas.sheet(fight(), report="r.html", force=True)
    assert printed(fight())


def test_the_command_shows_lists_or_writes_them(command):
    names = [each.name for each in fracas.load("novus-party").combatants]
    assert all(f"{name} (party)" in command("sheet", "novus-party")[1] for name in names)
    listed = json.loads(command("sheet", "novus-party", "--report", "r.html", "--json")[1])
    assert [each["names"] for each in listed["sheets"]] == [[name] for name in names]
    assert (
        "r.html, with 1 sheet." in command("sheet", "novus-party", "Odo", "--report", "r.html")[1]
    )
