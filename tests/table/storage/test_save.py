import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path, PureWindowsPath

import pytest

import fracas
from fracas.table.storage.save import uri_of
from fracas.table.table import Table
from tests.games.novus.kit import foe, hero
from tests.table.kit import Play, sit_down

SOURCE = Path(__file__).parents[3] / "src"
SHARE = Path(r"\\localhost\c$")
PLAY = [sys.executable, "-m", "fracas", "play"]

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX limits and modes.")


@pytest.mark.one_build
def test_no_confirmed_step_is_lost_when_the_process_is_killed(live):
    path = live(hero(hits=100_000), foe(hits=100_000)).table.path
    moments, taken = random.Random(1), 0
    Path("lines").write_bytes(b"damage Hero, Foe 1\n" * 2_000)  # More than a pipe holds on Windows.
    for _ in range(8):
        with (
            Path("lines").open("rb") as lines,
            subprocess.Popen(
                [*PLAY, path, "--brief"], stdin=lines, stdout=subprocess.PIPE
            ) as process,
        ):
            printed = process.stdout.readline()
            time.sleep(moments.uniform(0, 0.2))
            process.kill()
            confirmed = (printed + process.stdout.read()).count(b"Foe: ")
        with Table.open(path) as table:
            table.check_all()
            (lost,) = {100_000 - each["health"] for each in table.view()["combatants"]}
        assert lost - taken in (confirmed, confirmed + 1)
        taken = lost
    assert taken > 8


def test_every_connection_asks_macos_to_reach_the_disk_itself(live):
    play = live()
    save = play.table.saved.save
    first = save.connection
    assert first.execute("PRAGMA fullfsync").fetchone() == (1,)
    os.utime(save.path, (1, 1))  # As if another window had written to it.
    play("note Hello")
    assert save.connection is not first
    assert save.connection.execute("PRAGMA fullfsync").fetchone() == (1,)


def fill_up(play):
    """Writes until it can't, and gives the number of steps that it could."""
    notes = random.Random(1)
    for written in range(1_000):
        before = play.state()
        try:
            play(f"note {notes.randbytes(500).hex()}")
        except fracas.InputError as error:
            assert play.state() == before
            return written, str(error)
    raise AssertionError("the disk never filled")


def test_a_full_disk_is_a_clear_error_and_play_goes_on_when_there_is_room(live):
    play = live()
    play.table.saved.save.connection.execute("PRAGMA max_page_count = 12")
    written, message = fill_up(play)
    assert "0.fracas can't be written: the disk is full" in message
    play.table.saved.save.connection.execute("PRAGMA max_page_count = 1000")
    play("note Room again.")
    assert sum(len(line) == 1000 for line in play.table.view()["log"]) == written > 0


@posix_only
def test_a_write_that_the_system_cuts_short_leaves_the_save_whole(live):
    import resource

    path = live().table.path
    limit = path.stat().st_size + 10_000
    done = subprocess.run(
        [*PLAY, path, "--brief"],
        input="damage Foe 1\n" * 99,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )
    assert (done.returncode, "the disk is full" in done.stderr) == (2, True)
    with Table.open(path) as table:
        table.check_all()
        assert Play(table)["Foe"]["health"] == 100 - done.stdout.count("Foe: ") < 100


@contextmanager
def read_only(folder):
    """Root may write anywhere, so for the while we are someone else."""
    is_root = os.geteuid() == 0
    folder.chmod(0o555)
    if is_root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if is_root:
            os.seteuid(0)
        folder.chmod(0o755)


@posix_only
def test_a_read_only_folder_can_be_looked_at_and_says_why_it_cannot_be_played_in():
    with tempfile.TemporaryDirectory() as name:
        path, duel = Path(name) / "a.fracas", fracas.load("novus-duel")
        with sit_down(path).table as table:
            expected = table.view()
        before = path.read_bytes()
        with read_only(Path(name)), Table.open(path) as table:
            assert table.view() == expected
            Play(table).refuses("next", "a.fracas can't be written: it or its folder is read-only")
            with pytest.raises(fracas.InputError, match="Use --save"):
                Table.create(duel, Path(name) / "b.fracas")
        assert (path.read_bytes(), list(Path(name).iterdir())) == (before, [path])


@pytest.mark.skipif(sys.platform == "win32", reason="There the next test uses a real share.")
def test_sqlite_is_given_the_path_of_a_share_whole():
    path = PureWindowsPath(r"\\nas\games\100% über #1?.fracas")
    sql(str(path), "PRAGMA user_version = 7")  # Here it is only a file with an odd name.
    with closing(sqlite3.connect(uri_of(path), uri=True)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (7,)


@pytest.mark.skipif(not SHARE.is_dir(), reason="Needs Windows's share of C:.")
def test_a_save_on_a_share_is_made_played_and_opened_again(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "resolve", Path.absolute)  # Or Wine would turn it back into C:.
    path = Path(SHARE, *tmp_path.parts[1:], "100% über #1.fracas")
    with sit_down(path).table as table:
        Play(table)("damage Foe 2")
    with Table.open(path) as table:
        assert Play(table)["Foe"]["health"] == 98


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def scribble(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2 :] = random.Random(1).randbytes(len(data) - len(data) // 2)
    path.write_bytes(data)


SPOILERS = {
    "text": (lambda path: path.write_text("hello"), "not a fracas save"),
    "empty": (lambda path: path.write_bytes(b""), "not a fracas save"),
    "another database": (lambda path: sql(path, "PRAGMA application_id = 0"), "not a fracas save"),
    "newer": (lambda path: sql(path, "PRAGMA user_version = 999"), "newer fracas"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:5_000]), "damaged"),
    "scribbled on": (scribble, "damaged"),
    "a step spoiled": (
        lambda path: sql(path, "UPDATE steps SET state = 7 WHERE number = 1"),
        "damaged",
    ),
    "steps missing": (lambda path: sql(path, "DELETE FROM steps"), "damaged"),
}


@pytest.mark.parametrize("spoiler", SPOILERS)
@pytest.mark.parametrize(
    "line", ["play {}", "show {}", "export {} a.md", "fight novus-duel --party {}"]
)
def test_a_bad_save_is_refused_by_name_and_left_untouched(command, spoiler, line):
    path = Path("bad.fracas")
    sit_down(path).table.close()
    spoil, message = SPOILERS[spoiler]
    spoil(path)
    before = path.read_bytes()
    code, _, err = command(*line.format(path).split())
    assert (code, err.startswith("bad.fracas "), message in err) == (2, True, True)
    assert (path.read_bytes(), list(Path().iterdir())) == (before, [path])


def test_a_new_fight_never_overwrites_anything(live, command):
    path = live().table.path
    before = path.read_bytes()
    code, _, err = command("play", "novus-duel", "--save", path)
    assert (code, "exists already" in err, path.read_bytes()) == (2, True, before)


def test_a_save_keeps_the_house_rules_it_began_with(live, write):
    play = live(rules={"dodge_defense": 7})
    write("house-rules.toml", "[novus]\ndodge_defense = 1")
    with Table.open(play.table.path) as table:
        assert "+7 DEF" in Play(table)("dodge")


@pytest.mark.one_build
def test_a_save_from_either_build_opens_in_the_other():
    paths = filter(None, [str(SOURCE), os.environ.get("PYTHONPATH")])
    builds = [os.environ, os.environ | {"PYTHONPATH": os.pathsep.join(paths)}]
    shown = []
    for name, (first, second) in {"a.fracas": builds, "b.fracas": builds[::-1]}.items():
        start = [*PLAY, "novus-gatehouse", "--seed", "1", "--save", name]
        for line, build in (start, first), ([*PLAY, name], second):
            subprocess.run(line, input=b"auto\n" * 9, env=build, capture_output=True, check=True)
        with Table.open(Path(name)) as table:
            shown.append(Play(table).state())
    assert shown[0] == shown[1]
    assert shown[0][0]["round"] > 1


@posix_only
@pytest.mark.parametrize("put", [shutil.copyfile, os.replace])
def test_a_save_that_is_replaced_while_open_says_so_and_spoils_neither(live, put):
    play, other = live(), live(hero("Other", hits=7), foe())
    other.table.close()
    theirs = other.table.path.read_bytes()
    put(other.table.path, play.table.path)
    for line in "damage Foe 1", "show":
        with pytest.raises(fracas.InputError, match="replaced by another fight"):
            play(line)
    assert play.table.path.read_bytes() == theirs


@posix_only
def test_a_save_that_is_moved_while_open_says_so_until_it_is_back(live):
    play = live()
    away = play.table.path.rename("away.fracas")
    with pytest.raises(fracas.InputError, match="moved or deleted"):
        play("damage Foe 1")
    away.rename(play.table.path)
    play("damage Foe 2")
    assert play["Foe"]["health"] == 98


@posix_only
def test_an_earlier_copy_of_the_same_fight_is_taken_up(live):
    play = live()
    shutil.copyfile(play.table.path, "backup")
    play("damage Foe 5")
    Path("backup").replace(play.table.path)
    play("damage Foe 2")
    assert play["Foe"]["health"] == 98
