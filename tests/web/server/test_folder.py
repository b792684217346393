import os
import pickle

import pytest

import fracas
from fracas.core.errors import InputError
from fracas.files.io.finding import examples
from fracas.web.server.folder import Folder
from fracas.web.server.settings import NAME, SettingsFile
from tests.systems import CAN_LINK, needs_links

OUTSIDE = "outside the folder being served"
BEAST = 'game = "novus"\n[[combatants]]\nname = "Zyxxat"\nside = "b"\nhits = 9\ndefense = 9\n'
WAYS_OUT = [
    "../private/diary.toml",
    "../private/diary",
    "..\\private\\diary.toml",
    "{home}/private/diary.toml",
    "~/private/diary.toml",
    pytest.param("link.toml", marks=needs_links),
    pytest.param("link", marks=needs_links),
    pytest.param("door/diary.toml", marks=needs_links),
    pytest.param("door/../private/diary.toml", marks=needs_links),
]


@pytest.fixture
def served(folder, tmp_path, write, monkeypatch):
    """A folder with a private one beside it, and two links that lead there."""
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    write("private/diary.toml", BEAST)
    if CAN_LINK:
        (folder / "link.toml").symlink_to(tmp_path / "private/diary.toml")
        (folder / "door").symlink_to(tmp_path / "private")
    return Folder(folder)


def refusal(act, *arguments):
    with pytest.raises(InputError) as caught:
        act(*arguments)
    return str(caught.value)


@pytest.mark.parametrize("way", WAYS_OUT)
@pytest.mark.parametrize(
    "line", ["include = ['{}']", "[[combatants]]\nname = 'Zyxxat'\nside = 'a'\nfrom = '{}'"]
)
def test_a_file_can_draw_on_nothing_outside(served, write, tmp_path, way, line):
    write("served/fight.toml", 'game = "novus"\n' + line.format(way.format(home=tmp_path)))
    assert OUTSIDE in refusal(served.load, "fight.toml")
    # The way is a real one, and the terminal may still take it.
    assert fracas.load("served/fight.toml").find("Zyxxat")


@pytest.mark.parametrize("way", WAYS_OUT)
def test_nothing_outside_can_be_named(served, tmp_path, way):
    name = way.format(home=tmp_path)
    assert OUTSIDE in refusal(served.load, name)
    assert OUTSIDE in refusal(served.resolve, name if "." in name else f"{name}.toml")


@pytest.mark.parametrize(
    ("there", "missing"),
    [
        ("../private/diary.toml", "../private/dairy.toml"),
        ("../private", "../privet"),
        ("../private/../served/own.toml", "../privet/../served/own.toml"),
    ],
)
def test_a_refusal_tells_nothing_of_what_is_out_there(served, write, there, missing):
    write("served/own.toml", BEAST)
    assert refusal(served.load, there).replace(there, missing) == refusal(served.load, missing)


def test_only_files_in_reach_are_suggested(served, write):
    write("served/goblins.toml", BEAST)
    write("served/.hidden.toml", BEAST)
    assert 'Did you mean "goblins.toml"?' in refusal(served.load, "gobblins.toml")
    assert "link.toml" not in refusal(served.load, "lnik.toml")
    assert ".hidden" not in refusal(served.load, "hidden.toml")


@pytest.mark.parametrize(
    "name", [NAME, f"sub/../{NAME}", pytest.param("keys.json", marks=needs_links)]
)
def test_the_tokens_are_out_of_reach_by_any_name(served, name):
    SettingsFile(served.path)
    if CAN_LINK:
        (served.path / "keys.json").symlink_to(served.path / NAME)
    assert OUTSIDE in refusal(served.load, name)
    assert OUTSIDE in refusal(served.resolve, name)
    assert served.encounters() == []


@pytest.mark.parametrize("name", ["", ".", "..", "a\0.toml"])
def test_what_is_no_name_of_a_file_is_refused(served, name):
    assert refusal(served.resolve, name)
    assert refusal(served.load, name)


@needs_links
def test_subfolders_examples_and_links_within_are_in_reach(served, write):
    write("served/beasts.toml", BEAST)
    (served.path / "alias.toml").symlink_to(served.path / "beasts.toml")
    write("served/act/one.toml", 'game = "novus"\ninclude = ["../alias", "novus-party"]')
    names = [each.name for each in served.load("act/one.toml").combatants]
    assert names == ["Zyxxat", "Brannoc", "Isaude", "Tamsin", "Odo"]
    assert all(served.load(name) for name in examples())


def test_an_example_takes_the_served_folders_house_rules_and_not_the_present_ones(served, write):
    write("house-rules.toml", "[novus]\nno_such_rule = 1")
    write("served/house-rules.toml", "[novus]\nsnags = false")
    assert served.load("novus-ambush").house_rules == {"snags": False}


@needs_links
@pytest.mark.parametrize("name", ["novus-ambush", "own.toml"])
def test_house_rules_that_lead_outside_are_not_read(served, write, tmp_path, name):
    write("served/own.toml", BEAST)
    (served.path / "house-rules.toml").symlink_to(tmp_path / "private/diary.toml")
    assert refusal(served.load, name).startswith(f'"house-rules.toml" is hidden, or {OUTSIDE}')


def test_the_lists_hold_only_the_folders_own_files(served, write):
    for name in "b.toml", "A.json", "house-rules.toml", "notes.txt", "old.fracas", "new.fracas":
        write(f"served/{name}", "")
    (served.path / "folder.toml").mkdir()
    os.utime(served.path / "old.fracas", (1, 1))
    assert served.encounters() == ["A.json", "b.toml"]
    assert served.saves() == ["new.fracas", "old.fracas"]


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("Orcs.TOML", "Orcs.toml"),
        ("../private/diary.toml", "diary.toml"),
        ("C:\\Users\\gm\\orcs.json", "orcs.json"),
        (f"{NAME}.json", "fracas-table.json"),
        ("<b>Orc.toml", "_b_Orc.toml"),
        ("nul.toml", "_nul.toml"),
        pytest.param("link.toml", "link-2.toml", marks=needs_links),
        ("x" * 300 + ".toml", "x" * 60 + ".toml"),
    ],
)
def test_an_upload_lands_in_the_folder_under_a_plain_name(served, tmp_path, given, kept):
    assert served.upload(given, b"new") == kept
    assert (served.path / kept).read_bytes() == b"new"
    assert (tmp_path / "private/diary.toml").read_text() == BEAST


def test_an_upload_never_overwrites(served):
    assert [served.upload("a.toml", data) for data in (b"1", b"2")] == ["a.toml", "a-2.toml"]
    assert (served.path / "a.toml").read_bytes() == b"1"


def test_an_upload_of_another_kind_or_too_large_is_refused(served):
    assert "isn't a .toml, .json, .csv" in refusal(served.upload, NAME, b"")
    assert "5 MB" in refusal(served.upload, "a.toml", bytes(5_000_001))
    assert served.encounters() == []


def test_it_can_be_sent_to_another_process(served):
    assert pickle.loads(pickle.dumps(served)) == served


def test_a_name_may_begin_with_a_tilde(folder, monkeypatch):
    monkeypatch.setattr(os.path, "expanduser", lambda _: "/home/elsewhere")
    assert Folder(folder).resolve("~ford.fracas") == folder.resolve() / "~ford.fracas"
