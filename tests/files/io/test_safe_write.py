import errno
import os
import stat
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from fracas.files.io.safe_write import write_safely, writing_safely


def fail(*_):
    raise OSError(errno.EPERM, "Operation not permitted")


@pytest.fixture
def taken(tmp_path):
    (tmp_path / "den.toml").write_bytes(b"old")
    return tmp_path / "den.toml"


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


def test_a_file_is_replaced_when_asked(taken):
    write_safely(taken, b"new", replace=True)
    assert contents(taken.parent) == {"den.toml": b"new"}


@pytest.mark.parametrize("link", [os.link, fail], ids=["links", "no links"])
def test_otherwise_only_a_free_name_is_written(taken, monkeypatch, link):
    monkeypatch.setattr(os, "link", link)
    with pytest.raises(FileExistsError):
        write_safely(taken, b"new", replace=False)
    write_safely(taken.with_name("road.toml"), b"new", replace=False)
    assert contents(taken.parent) == {"den.toml": b"old", "road.toml": b"new"}


def test_a_block_that_fails_changes_nothing(taken):
    with pytest.raises(OSError, match="permitted"), writing_safely(taken, replace=True) as half:
        fail(half.write_bytes(b"ne"))
    assert contents(taken.parent) == {"den.toml": b"old"}


def test_what_cannot_be_synced_is_not_put_in_place(taken, monkeypatch):
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="permitted"):
        write_safely(taken, b"new", replace=True)
    assert contents(taken.parent) == {"den.toml": b"old"}


def test_on_macos_the_drive_is_flushed_before_the_file_takes_its_place(taken, monkeypatch):
    asked = []

    def refuse(_, request):
        fail(asked.append((request, taken.read_bytes())))

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=refuse, F_FULLFSYNC="full"))
    write_safely(taken, b"new", replace=True)
    assert (asked, taken.read_bytes()) == ([("full", b"old")], b"new")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_a_file_with_a_mode_is_private_until_it_is_whole(taken):
    with writing_safely(taken, replace=True, mode=0o664) as temporary:
        assert stat.S_IMODE(temporary.stat().st_mode) == 0o600
    assert stat.S_IMODE(taken.stat().st_mode) == 0o664


def test_the_new_file_is_made_in_its_own_folder_so_as_to_inherit_its_permissions(taken):
    with writing_safely(taken, replace=True, mode=0o600) as temporary:
        assert temporary.parent == taken.parent


@pytest.fixture
def as_on_windows(monkeypatch):
    """What is read-only can be neither replaced nor deleted."""
    replace, unlink = Path.replace, Path.unlink

    def writable(path):
        return path if path.stat().st_mode & stat.S_IWUSR else fail()

    monkeypatch.setattr(Path, "replace", lambda old, new: replace(old, writable(new)))
    monkeypatch.setattr(Path, "unlink", lambda path: unlink(writable(path)))


def test_a_read_only_file_is_replaced_when_asked_and_stays_read_only(taken, as_on_windows):
    taken.chmod(0o444)
    write_safely(taken, b"new", replace=True)
    assert contents(taken.parent) == {"den.toml": b"new"}
    assert stat.S_IMODE(taken.stat().st_mode) == 0o444


def test_one_that_cannot_be_replaced_is_left_as_it_was(taken, as_on_windows, monkeypatch):
    taken.chmod(0o444)
    monkeypatch.setattr(Path, "replace", fail)
    with pytest.raises(PermissionError):
        write_safely(taken, b"new", replace=True)
    assert contents(taken.parent) == {"den.toml": b"old"}
    assert stat.S_IMODE(taken.stat().st_mode) == 0o444


def test_what_a_killed_write_left_goes_with_the_next_write(tmp_path):
    killed = (
        "import os, pathlib; from fracas.files.io.safe_write import writing_safely\n"
        "with writing_safely(pathlib.Path('a'), replace=True): os._exit(9)"
    )
    subprocess.run([sys.executable, "-c", killed], check=False)
    assert len(list(tmp_path.iterdir())) == 1
    (tmp_path / ".fracas-notes.new").touch()
    with writing_safely(tmp_path / "b", replace=True) as in_use:
        write_safely(tmp_path / "c", b"", replace=True)
        assert in_use.exists()
    assert sorted(each.name for each in tmp_path.iterdir()) == [".fracas-notes.new", "b", "c"]
