"""Saves of format 1 play on by the corrected rules. The scripts in `saves` have their files."""

import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

import fracas
from fracas.games.pow.live.saving import with_its_effect
from fracas.table.state.fight_setup import codec_of
from fracas.table.storage.save import Save, SaveError
from fracas.table.table import Table
from tests.table.kit import Play
from tests.table.storage.test_save import read_only

SAVES = Path(__file__).parent / "saves"


def copy_of(name, folder="."):
    return Path(shutil.copy(SAVES / f"{name}.fracas", Path(folder, "old.fracas")))


def format_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def costs(table):
    """Of a natural attack, a natural one of stated cost, and one that isn't natural."""
    return [each["action_points"] for each in table.sheet("Wolf").data["attacks"][:3]]


@pytest.mark.parametrize(
    ("name", "attacks", "a_shot", "an_hour"),
    [
        ("novus-defaults", [3, 4, 4], "− 4 range", 0),
        ("novus-house", [5, 4, 5], "− 3 range", 16 // 8),
    ],
)
def test_old_defaults_move_and_a_gms_figures_stay(name, attacks, a_shot, an_hour):
    path = copy_of(name)
    with Table.open(path) as table:
        assert costs(table) == attacks
        assert a_shot in Play(table)("attack Archer with Spines range 20 dice 5 5")
    with Table.open(path) as table:
        play = Play(table)
        play("undo", "undo")  # To the sheet as it was before the GM edited it.
        assert (play["Wolf"]["health"], costs(table)) == (50, attacks)
        assert table.sheet("Archer").data["move"] == 2 * 10
        play("end", "rest hour")
        assert play["Archer"]["health"] == 10 + an_hour


@pytest.mark.parametrize("game", ["novus", "toad", "pow"])
def test_only_a_command_that_is_carried_out_changes_the_file(game, command):
    path = copy_of(f"{game}-redo")
    before = path.read_bytes()
    assert command("show", path)[0] == command("export", path, "log.md")[0] == 0
    with Table.open(path) as table:
        table.resume()
        Play(table).refuses("damage Nobody 1", "Nobody")
        assert (path.read_bytes(), format_of(path)) == (before, 1)
        Play(table)("redo")
    assert format_of(path) == 4


def test_pows_ploys_are_as_their_example_had_them():
    with Table.open(copy_of("pow-2")) as table:
        ploys = table.working_copy().fight.ploys
    assert [(e.effect.name, e.on, e.lose_turns, e.escape) for e in ploys] == [
        ("Silver dust", "Werewolf", 2, False),
        ("Shiny mirror", "Gremlin", 0, True),
    ]


def test_an_old_ploys_dice_and_condition_become_its_effect():
    hymn, codec = fracas.load("pow-tollgate").setting.ploys[2], codec_of("pow")
    old = {key: value for key, value in codec.encode(hymn).items() if key != "effect"}
    old |= {"damage": None, "healing": {"$": "dice", "of": "1d4"}, "condition": "heartened"}
    old |= {"affects": "damage", "modifier": 1, "rounds": 3}
    assert codec.encode(codec.decode(with_its_effect(old))) == codec.encode(hymn)


def test_a_migration_that_is_cut_short_leaves_nothing_behind(monkeypatch):
    path, set_fact = copy_of("novus-defaults"), Save.set_fact
    before = path.read_bytes()

    def fail_at_the_last(save, key, data):
        if key == "cursor":
            raise KeyboardInterrupt
        set_fact(save, key, data)

    monkeypatch.setattr(Save, "set_fact", fail_at_the_last)
    with Table.open(path) as table, pytest.raises(KeyboardInterrupt):
        table.do("next")
    assert path.read_bytes() == before


def test_it_runs_once_though_two_windows_opened_the_old_save(monkeypatch):
    path, upgrade, upgrades = copy_of("novus-defaults"), Save.upgrade, []
    monkeypatch.setattr(Save, "upgrade", lambda *given: upgrades.append(upgrade(*given)))
    with Table.open(path) as first, Table.open(path) as second:
        for table in first, second, first:
            table.do("damage Wolf 1")
        assert (len(upgrades), Play(second)["Wolf"]["health"], costs(second)[0]) == (1, 60 - 3, 3)


def test_a_turn_that_was_under_way_before_declaring_gets_no_second_set_of_points():
    with Table.open(copy_of("novus-3")) as table:
        play = Play(table)
        play("move", "move", "move", "move")
        play.refuses("declare dodge", "first action has been taken")


def test_a_new_save_keeps_a_figure_that_was_once_the_default(live):
    with Table.open(live(rules={"range_penalty": -2}).table.path) as table:
        assert table.working_copy().fight.house.range_penalty == -2


@pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX modes.")
def test_a_read_only_save_opens_by_the_corrected_rules():
    with tempfile.TemporaryDirectory() as name:
        path = copy_of("novus-defaults", name)
        path.chmod(0o444)
        Table.open(path).close()  # Imports what it needs, while we still may read anything.
        with read_only(Path(name)), Table.open(path) as table:
            assert costs(table) == [3, 4, 4]
            with pytest.raises(SaveError, match="read-only"):
                table.do("next")
        assert path.read_bytes() == (SAVES / "novus-defaults.fracas").read_bytes()


def test_toad_sheets_that_a_file_may_no_longer_give_can_be_copied_and_edited():
    with Table.open(copy_of("toad-loose")) as table:
        assert table.sheet("Troll").data["defenses"]["surprise"] == 8
        play = Play(table)
        play("add Troll", "set Hild vit 30")
        assert (play["Troll 2"]["health"], play["Hild"]["health"]) == (36, 30 - 2)


@pytest.mark.parametrize("party", ["old.fracas", "party.toml"])
def test_such_a_party_goes_on_with_the_zeros_that_it_played_by(party, command):
    assert command("export", copy_of("toad-loose"), "party.toml")[0] == 0
    hild = fracas.load("toad-duel", party=party).find("Hild")
    assert [each["damage"] for each in hild.written["attacks"]] == ["8^0", 4]
    assert (hild.health, hild.written["defense"]) == (24 - 2, {"total": 0, "surprise": 2})
