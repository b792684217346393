"""Rosters in the served folder, with no browser."""

import pytest

from fracas.core.errors import InputError
from fracas.files.rosters import workbooks
from fracas.web.builder import paste_dialog
from fracas.web.builder.balance.menus import other_fights
from fracas.web.builder.balance.questions import THIS_FIGHT, ChosenDay
from fracas.web.builder.bestiary_dialog import creatures, sources
from fracas.web.builder.draft import Draft
from fracas.web.builder.lineup import Lineup
from fracas.web.home.listing import folder_items
from fracas.web.home.uploads import keep_if_readable
from fracas.web.server.folder import Folder
from tests.files.rosters.printed_blocks import BOTH
from tests.files.rosters.workbooks_kit import xlsx
from tests.systems import needs_links

DUEL = """\
Name,Side,PC,Hits,DEF,Attacks,Page
Ada,party,x,60,18,Sword +12 (8),1
Imp,imps,,9,"12,0",Bite +1 (2),7
"""
WOLVES = "Name,HP,Hit Range,Attacks\nWolf,12,10-40,Bite 1d6\n"
EITHER = "Name,Page,Max Health,DEF\nRat,3,5,9\n"  # Novus and ToAd know the same of these.
BLOCK = "Hits: 65  DEF: 19  AR: 8  Attacks: Falchion +16 (10)"
UNRELATED = {
    "notes.md": "# The ford\nWeight: heavy. Move: they went north.\nDamage: lots\n",
    "todo.txt": "Buy dice.\n",
    "players.csv": "Character,Player,Class\nAda,Sam,Mage\n",
    "loot.csv": "Name,Weight,Qty\nCrown,3,1\n",
    "swords.csv": "Name,Damage,Weight\nSabre,1d8,3\n",
    "study.csv": "Orc.count,chance,low,high\n1,0.9,0.8,1\n",
    "empty.tsv": "",
}


@pytest.fixture
def holding(folder):
    def holding(files):
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
        return Folder(folder)

    return holding


def listed(folder):
    return {item.name: item for item in folder_items(folder)[0]}


def test_rosters_are_listed_and_other_files_are_put_aside(holding):
    folder = holding(UNRELATED | {"duel.csv": DUEL, "orc.txt": BLOCK, "~$duel.xlsx": "lock"})
    (duel, orc), others = folder_items(folder)
    assert (duel.about, duel.is_a_fight, orc.name) == ("Ada against Imp", True, "orc.txt")
    assert '"Page"' in duel.warnings[0].cause
    assert {each.name for each in others} == set(UNRELATED)


def test_a_roster_with_a_bad_cell_stays_in_view_until_it_is_mended(holding):
    item = listed(holding({"w.csv": WOLVES.replace("10-40", "25-Oct")}))["w.csv"]
    assert "cell C2" in item.problems[0].place.position
    assert listed(holding({"w.csv": WOLVES}))["w.csv"].game == "pow"


def test_a_workbook_that_hasnt_changed_isnt_read_again(folder, monkeypatch):
    (folder / "w.xlsx").write_bytes(xlsx([line.split(",") for line in WOLVES.splitlines()]))
    assert listed(Folder(folder))["w.xlsx"].about == "Wolf"
    monkeypatch.delattr(workbooks, "run_reader")
    assert listed(Folder(folder))["w.xlsx"].about == "Wolf"


def test_a_roster_whose_columns_dont_tell_serves_either_game(holding):
    folder = holding({"rats.csv": EITHER})
    assert set(listed(folder)["rats.csv"].games) == {"novus", "toad"}
    for game in "novus", "toad":
        draft = Draft.new(folder, game)
        assert "rats.csv" in sources(draft)
        Lineup(draft).pull("rats.csv", "Rat", is_player=False)
        for each in draft, Draft.open(folder, "rats.csv", game):
            assert each.load().find("Rat").health == 5


def test_a_builder_is_offered_its_own_games_rosters_and_their_warnings(holding):
    draft = Draft.new(holding(UNRELATED | {"duel.csv": DUEL, "wolves.csv": WOLVES}), "novus")
    assert [name for name in sources(draft) if "." in name] == ["duel.csv"]
    found, [warning] = creatures(draft, "duel.csv")
    assert list(found.items()) == [("Ada", True), ("Imp", False)]
    assert '"Page"' in warning.cause


def test_a_bestiary_that_is_too_long_for_a_fight_is_offered_too(holding):
    rats = "".join(f"Rat {n},,{n},9,0\n" for n in range(1, 2_001))
    long = f"Name,PC,Hits,DEF,AR\n{rats}Others\nAda,x,9,9,0\nOrc x3,,7,9,0\n"
    draft = Draft.new(holding({"long.csv": long}), "novus")
    assert "long.csv" in sources(draft)
    found, _ = creatures(draft, "long.csv")
    assert list(found.items())[1_999:] == [("Rat 2000", False), ("Ada", True), ("Orc", False)]
    Lineup(draft).pull("long.csv", "Orc", is_player=False)
    assert draft.load().find("Orc").health == 7


def test_an_included_roster_keeps_its_players_and_counts(holding):
    lineup = Lineup(Draft.new(holding({"us.csv": "Name,PC,Qty,Hits\nAda,x,2.0,9\n"}), "novus"))
    lineup.include("us.csv")
    assert [(each.names, each.side) for each in lineup.members] == [(["Ada 1", "Ada 2"], "party")]


def test_a_roster_is_a_fight_of_a_gauntlet(holding):
    draft = Draft.open(holding(UNRELATED | {"wolves.csv": WOLVES}), "pow-moor").frozen()
    assert [name for name in other_fights(draft) if not name.endswith(".toml")] == ["wolves.csv"]
    with draft.folder.confined():
        _, later = ChosenDay((THIS_FIGHT, "wolves.csv")).load(draft)
    assert [each.name for each in later.combatants if not each.player] == ["Wolf"]


@pytest.mark.parametrize(("name", "saved"), [("", "duel-2.toml"), ("duel.csv", "duel.csv.toml")])
def test_a_roster_is_saved_as_a_new_tidy_file(holding, name, saved):
    folder = holding({"duel.csv": DUEL})
    draft = Draft.open(folder, "duel.csv")
    draft.data["combatants"][1]["hits"] = 11
    assert draft.save(name) == saved
    ada, imp = folder.read(saved).data["combatants"]
    assert (ada["player"], imp["defense"], imp["hits"]) == (True, 12, 11)
    assert (folder.path / "duel.csv").read_text() == DUEL
    assert folder.load("duel.csv").find("Imp").health == 9


def test_pasted_blocks_join_the_foes_under_free_names(holding):
    lineup = Lineup(Draft.open(holding({"duel.csv": DUEL}), "duel.csv"))
    tables, _ = paste_dialog.read(f"Imp\n{BLOCK}\n\nOrc\n{BLOCK}", "novus")
    added = lineup.add_all(tables)
    assert [(each.name, each.side) for each in added] == [("Imp (2)", "imps"), ("Orc", "imps")]
    assert lineup.draft.load().find("Imp (2)").health == 65


def test_a_paste_that_the_box_cut_short_is_refused():
    with pytest.raises(InputError, match="too long"):
        paste_dialog.read(BLOCK.ljust(paste_dialog.LONGEST), "novus")


@pytest.mark.parametrize(
    ("name", "text", "game", "cause"),
    [
        ("a.csv", DUEL.replace("60", "lots"), None, "cell D2"),
        ("a.csv", "Name,Game,HP\nRat,pow,3\n", "novus", 'is for "pow"'),
        ("a.csv", EITHER.replace("9", "fast"), None, "cell D2"),
        ("a.txt", "Buy dice.", None, "no stat block"),
        ("a.xlsx", "PK\x03\x04torn", None, "damaged"),
        ("a.toml", "game = novus", None, "line 1"),
        ("a.json", "{}", None, "`game` is missing"),
    ],
)
def test_an_upload_that_cant_be_read_says_why_and_isnt_kept(folder, name, text, game, cause):
    with pytest.raises(InputError, match=cause):
        keep_if_readable(Folder(folder), name, text.encode(), game)
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize("game", [None, "toad"])
def test_an_upload_whose_columns_dont_tell_is_kept(folder, game):
    assert keep_if_readable(Folder(folder), "rats.csv", EITHER.encode(), game) == "rats.csv"


@needs_links
def test_a_roster_reaches_nothing_outside_and_none_outside_is_reached(holding, write, tmp_path):
    write("private.csv", DUEL)
    folder = holding({"thief.csv": "Name,Hits,DEF,From\nImp,3,9,../private.csv\n"})
    (folder.path / "link.csv").symlink_to(tmp_path / "private.csv")
    assert folder.tables_and_texts() == ["thief.csv"]
    pasted = Lineup(Draft.new(folder, "novus"))
    pasted.add_all(paste_dialog.read("Name\tHits\tFrom\nImp\t3\t../private.csv", "novus")[0])
    for attempt in (
        pasted.draft.load,
        lambda: folder.load("thief.csv"),
        lambda: folder.load("link.csv"),
        lambda: folder.games_of("link.csv"),
        lambda: Draft.open(folder, "link.csv"),
        lambda: Draft.open(folder, "../private.csv"),
    ):
        with pytest.raises(InputError, match="outside the folder"):
            attempt()
    with pytest.raises(InputError, match="no file or example"):
        folder.load("link")


def unread(text):
    causes = [each.cause for each in paste_dialog.read(text, "novus")[1]]
    return [each for each in causes if each.startswith("Line")]


def test_a_paste_shows_each_line_that_wasnt_read():
    text = f"Orc\n{BLOCK}\nIt runs from any torch.\n\nGoblin\nIt lives in caves.\n\nRat\n"
    assert unread(f"{text}Hits: 5  DEF: 10  Morale: low\nNotes: furry") == [
        "Line 3 isn't read: It runs from any torch.",
        "Line 5 isn't read: Goblin",
        "Line 6 isn't read: It lives in caves.",
        "Line 9 isn't read: Morale: low",
    ]
    table = "Name\tHits\tDEF\tPage\nOrc\t5\t12\t3\nSee the map\n"
    assert unread(table) == ["Line 3 isn't read: See the map"]


@pytest.mark.parametrize("text", [BOTH, BLOCK, "**Orc**\n\n| Hits | DEF |\n|--|--|\n| 5 | 12 |"])
def test_a_paste_that_was_all_read_shows_no_line(text):
    assert unread(text) == []
