"""Renaming, copying, deleting and replacing the folder's files, with no browser."""

from contextlib import closing

import pytest

from fracas.core.errors import InputError
from fracas.files.edit.editable_file import EditableFile
from fracas.web.builder.draft import Draft
from fracas.web.home import bin, filing
from fracas.web.home.listing import encounter_item, example_items
from fracas.web.home.replacing import earlier_version, replace_file
from fracas.web.home.uploads import keep_if_readable, replacing_question
from fracas.web.server.consent import NeedsConsent
from fracas.web.server.folder import Folder
from fracas.web.site import Site
from tests.files.maps.kit import picture, two_rooms

WOLVES = "Name,HP,Hit Range,Attacks\nWolf,12,10-40,Bite 1d6\n"
PARTY = 'game = "pow"\ncombatants = [{ name = "Ada", hp = 9, hit_range = "5-60", player = true }]\n'
DEN = """game = "pow"
name = "The den"  # By the river.
include = ["party"]

[[combatants]]
name = "Wolf"
from = "wolves.csv"
"""


@pytest.fixture
def site(folder):
    for name, text in {"wolves.csv": WOLVES, "party.toml": PARTY, "den.toml": DEN}.items():
        (folder / name).write_text(text)
    site = Site(Folder(folder), network=None)
    with closing(site.room):
        yield site


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.glob("[!.]*") if each.is_file()}


def test_encounters_follow_a_file_that_is_renamed_and_keep_their_comments(site, folder):
    (folder / "later").mkdir()
    (folder / "later/cave.toml").write_text('game = "pow"\ninclude = "../party.toml"\n')
    assert filing.rename(site, "wolves.csv", "pack") == "pack.csv"
    assert filing.rename(site, "party.toml", " heroes.toml ") == "heroes.toml"
    expected = DEN.replace("wolves", "pack").replace('"party"', '"heroes.toml"')
    assert (folder / "den.toml").read_text() == expected
    assert site.folder.load("later/cave.toml").find("Ada").health == 9
    filing.rename(site, "den.toml", "lair", "The lair")
    assert (folder / "lair.toml").read_text() == expected.replace("The den", "The lair")
    assert set(contents(folder)) == {"pack.csv", "heroes.toml", "lair.toml"}


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ("den", "is taken"),
        ("wolves", "for wolves.csv"),
        ("pow-duel", "the example pow-duel"),
        ("house-rules", "kept for the house rules"),
        *((each, "won't do") for each in ("", "../up", ".hidden", "nul", "a?")),
    ],
)
def test_a_name_that_wont_do_changes_nothing(site, folder, wanted, cause):
    before = contents(folder)
    with pytest.raises(InputError, match=cause):
        filing.rename(site, "party.toml", wanted)
    assert contents(folder) == before


def test_a_rename_that_something_couldnt_follow_is_refused(site, folder):
    draft = Draft.resume(site.folder, "den.toml", None)
    draft.data["name"] = "Unsaved"
    draft.keep()
    for name in "den.toml", "party.toml":
        with pytest.raises(InputError, match=r"changes to den\.toml that aren't saved"):
            filing.rename(site, name, "other")
    draft.save()
    (folder / "more.csv").write_text("Name,HP,Hit Range,From\nWolf,5,10-40,wolves.csv\n")
    with pytest.raises(InputError, match=r"From column of more\.csv"):
        filing.rename(site, "wolves.csv", "pack")


def test_a_rename_that_fails_half_way_is_taken_back(site, folder, monkeypatch):
    (folder / "pit.toml").write_text(DEN)
    before, save = contents(folder), EditableFile.save

    def save_but_the_pit(file, data, path):
        if path.name == "pit.toml":
            raise InputError("pit.toml can't be written.")
        save(file, data, path)

    monkeypatch.setattr(EditableFile, "save", save_but_the_pit)
    with pytest.raises(InputError, match="can't be written"):
        filing.rename(site, "party.toml", "heroes")
    assert contents(folder) == before


def test_the_table_and_its_seats_follow_a_rename(site):
    site.start("den.toml")
    site.access.give_enemies(site.access.add_seat(["Wolf"]), ["Wolf"], site.room.fight)
    for old, new in ("den.fracas", "monday"), ("den.toml", "lair"), ("party.toml", "heroes"):
        filing.rename(site, old, new)
    assert site.access.seats[0].enemies == {site.room.fight: ("Wolf",)}
    site.open("lair.toml")
    assert (site.current, site.changed, site.folder.saves()) == (
        "monday.fracas",
        None,
        ["monday.fracas"],
    )


def test_a_copy_says_that_it_is_one(site, folder):
    assert [filing.copy(site.folder, "den.toml") for _ in "12"] == [
        "den-copy.toml",
        "den-copy-2.toml",
    ]
    assert (folder / "den-copy.toml").read_text() == DEN.replace("The den", "The den (copy)")
    assert (folder / filing.copy(site.folder, "wolves.csv")).read_text() == WOLVES


def test_deleting_asks_about_what_is_in_use_and_can_be_undone_later(site, folder):
    site.start("den.toml")
    before = contents(folder)
    for name, question in ("den.fracas", "on the table"), ("party.toml", "used by den.toml"):
        with pytest.raises(NeedsConsent, match=question):
            filing.delete(site, name)
        filing.delete(site, name, anyway=True)
    filing.delete(site, "den.toml")
    assert (site.current, set(contents(folder))) == (None, {"wolves.csv"})
    for each in bin.deleted_in(Folder(folder)):
        filing.restore(site, each)
    assert (contents(folder), bin.deleted_in(site.folder)) == (before, [])


@pytest.mark.parametrize(
    ("name", "kept"),
    [("Wolves.CSV", "wolves.csv"), ("wolves (1).csv", "wolves.csv"), ("wolves.tsv", "wolves.tsv")],
)
def test_a_corrected_roster_reaches_its_encounters_and_the_old_one_is_kept(site, name, kept):
    new = WOLVES.replace("12", "30").replace(",", "\t" if "tsv" in name else ",").encode()
    assert earlier_version(site.folder, name) == "wolves.csv"
    question = replacing_question(site.folder, "wolves.csv", name, new, None)
    assert question == "wolves.csv is here already. It is used by den.toml."
    assert replace_file(site.folder, "wolves.csv", name, new) == kept
    assert site.folder.load("den.toml").find("Wolf").health == 30
    assert [each.path.read_text() for each in bin.deleted_in(site.folder)] == [WOLVES]


def test_putting_back_a_replaced_file_swaps_the_two(site, folder):
    replace_file(site.folder, "wolves.csv", "wolves.csv", b"new")
    [old] = bin.deleted_in(site.folder)
    with pytest.raises(NeedsConsent, match="Swap"):
        filing.restore(site, old)
    filing.restore(site, old, anyway=True)
    assert (folder / "wolves.csv").read_text() == WOLVES
    assert [each.path.read_text() for each in bin.deleted_in(site.folder)] == ["new"]


def test_a_replacement_with_an_error_is_refused_and_one_with_a_gap_is_warned_of(site, folder):
    def question(text):
        return replacing_question(site.folder, "wolves.csv", "wolves.csv", text.encode(), None)

    before = contents(folder)
    with pytest.raises(InputError, match=r"wolves\.csv, cell B2"):
        question(WOLVES.replace("12", "lots"))
    assert "lacks combatants who are named in den.toml" in question(WOLVES.replace("Wolf", "Imp"))
    assert contents(folder) == before


def test_house_rules_are_uploaded_only_if_they_are_sound(site, folder):
    with pytest.raises(InputError, match=r"house-rules\.toml, \[toad\], check_die"):
        keep_if_readable(site.folder, "house-rules.toml", b"[toad]\ncheck_die = 'big'", None)
    assert not (folder / "house-rules.toml").exists()
    keep_if_readable(site.folder, "house-rules (1).toml", b"[pow]\nattacks_a_kill = 2", None)
    assert site.folder.load("den.toml").house_rules == {"attacks_a_kill": 2}
    assert earlier_version(site.folder, "House-Rules.toml.txt") == "house-rules.toml"


def test_monsters_alone_are_started_with_a_party_even_on_a_map(site, folder):
    wall = "[grid]\nsize = [9, 3]\nwalls = [[6, 0], [6, 1], [6, 2]]\n"
    alone = DEN.replace('include = ["party"]', "") + f"at = [0, 1]\n{wall}"
    (folder / "alone.toml").write_text(alone)
    names = "alone.toml", "wolves.csv", "party.toml", "den.toml"
    assert [encounter_item(site.folder, e).has_only_foes for e in names] == [1, 1, 0, 0]
    assert not any(each.has_only_foes for each in example_items(site.folder))
    site.start("den.toml")
    assert site.folder.load("alone.toml", site.party("den.fracas")).find("Ada").at == (5, 1)


@pytest.mark.parametrize(("key", "name"), [("from", "den.dd2vtt"), ("image", "den.png")])
def test_an_encounter_follows_its_map_which_isnt_deleted_unasked(site, key, name):
    folder, suffix = site.folder, name.removeprefix("den")
    folder.keep(name, two_rooms().encode() if key == "from" else picture())
    folder.resolve("on.toml").write_text(f'game = "pow"\n[grid]\n{key} = "{name}"\n')
    assert filing.rename(site, name, "cave") == f"cave{suffix}"
    assert f'{key} = "cave{suffix}"' in folder.resolve("on.toml").read_text()
    assert earlier_version(folder, f"cave (1){suffix}") == f"cave{suffix}"
    with pytest.raises(NeedsConsent, match=r"is used by on\.toml"):
        filing.delete(site, f"cave{suffix}")


def test_the_examples_follow_the_house_rules_though_they_are_remembered(site, folder):
    def at_fault():
        return {each.game for each in example_items(site.folder) if each.problems}

    assert at_fault() == set()
    for rules, is_sound in ("attacks_a_kill = 2", True), ("attacks_a_kill = x", False):
        (folder / "house-rules.toml").write_text(f"[pow]\n{rules}")
        assert ("pow" not in at_fault()) is is_sound
    (folder / "house-rules.toml").write_text("[pow]\nattacks_a_kill = 'x'")
    assert "pow" in at_fault()
    (folder / "house-rules.toml").unlink()
    assert at_fault() == set()
