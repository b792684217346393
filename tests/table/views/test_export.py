from pathlib import Path

import pytest

import fracas
from tests.games.novus.kit import character, foe

MEND = {"name": "Mend", "tn": 0, "healing": 1}


@pytest.fixture
def save(live):
    """Hero ends 30 hits down, with a Fate Point, one Mend and the potion spent, and no Club."""
    mage = character(
        player=True,
        stats={"con": 12},
        weapons=["Club", "Dagger"],
        spells=[MEND],
        items=[{"name": "Potion", "healing": 1}],
    )
    play = live(mage, character("Ally", player=True), foe(defense=41))
    play("cast Mend dice 1 10", "force cast Potion", "questions Hero fate never")
    play("force attack Foe dice 5 6", "damage Hero 18", "damage Ally 99", "end")
    return play.table.path


def as_it_stands(party):
    encounter = fracas.load("novus-ambush", party=party)
    sheet = fracas.sheet(encounter, "Hero")
    assert [each["name"] for each in sheet["attacks"]] == ["Dagger", "Dagger (thrown)"]
    assert (sheet["fate_points"], encounter.find("Ally").state) == (1, "dead")
    return sheet["health"], [each["used"] for each in sheet["spells"]]


def test_a_save_is_a_party(save):
    assert as_it_stands(save) == (42 - 30, [1, 1])


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ([], (12, [1, 1])),
        (["--rest", "hour"], (12, [1, 1])),
        (["--rest", "night"], (12 + 5, [0, 1])),
    ],
)
def test_the_party_is_written_out_rested_or_not(save, command, rest, expected):
    before = save.read_bytes()
    assert command("export", save, "party.toml", *rest)[0] == 0
    assert as_it_stands("party.toml") == expected
    assert save.read_bytes() == before


@pytest.mark.parametrize("name", ["Halvard", "Quillon", "Sorrel", "Emeric"])
def test_nothing_on_a_sheet_is_lost(command, name):
    command("export", "novus-heroes", "party.toml")
    assert fracas.sheet("party.toml", name) == fracas.sheet("novus-heroes", name)


def test_the_log_is_markdown_in_which_names_stay_text(live, command):
    play = live(character("<b>*A*"), foe(defense=11))
    play("attack Foe dice 5 6", "secret Hush.")
    command("export", play.table.path, "log.md")
    command("export", play.table.path, "theirs.md", "--as", "Foe")
    log = Path("log.md").read_text(encoding="utf-8")
    assert "\n## Round 1\n" in log
    assert "\n- \\<b\\>\\*A\\* attacks Foe" in log
    assert "Hush" in log
    assert "Hush" not in Path("theirs.md").read_text(encoding="utf-8")


def test_an_export_that_someone_has_put_a_heading_on_is_theirs(save, command):
    command("export", save, "party.toml")
    text = f"# Years of work.\n{Path('party.toml').read_text()}"
    Path("party.toml").write_text(text)
    assert (command("export", save, "party.toml")[0], Path("party.toml").read_text()) == (2, text)


def test_it_replaces_only_an_export_unless_forced(save, command, write):
    mine = write("mine.toml", "# Years of work.")
    assert command("export", save, mine)[0] == 2
    assert Path(mine).read_text() == "# Years of work."
    assert command("export", save, mine, "--force")[0] == command("export", save, mine)[0] == 0


@pytest.mark.parametrize("name", ["party.toml", "log.md"])
def test_an_export_that_was_edited_is_kept(save, command, name):
    assert command("export", save, name)[0] == 0
    edited = Path(name).read_text(encoding="utf-8") + "\n# Owes the smith 5 gold."
    Path(name).write_text(edited, encoding="utf-8")
    assert command("export", save, name)[0] == 2
    assert Path(name).read_text(encoding="utf-8") == edited


@pytest.mark.parametrize(
    ("note", "written"),
    [
        ("- 5 gold", r"- \- 5 gold"),
        ("+ a ring", r"- \+ a ring"),
        ("---", r"- \---"),
        ("12. Night", r"- 12\. Night"),
        ("1.5 miles on", "- 1.5 miles on"),
    ],
)
def test_a_note_that_looks_like_a_list_is_text_in_the_log(live, command, note, written):
    play = live()
    play(f"note {note}")
    command("export", play.table.path, "log.md")
    assert written in Path("log.md").read_text(encoding="utf-8").split("\n")
