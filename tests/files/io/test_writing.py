import errno
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from fracas import InputError
from fracas.core import errors
from fracas.files.io.writing import Output

OUT = Path("out.csv")

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX links and modes.")


def test_our_own_output_is_replaced_until_someone_edits_it():
    for text in "first", "second":
        Output(OUT, "study").write(text)
    OUT.write_text("second, and mine")
    with pytest.raises(InputError, match=r"didn't write it as it is now.*--force"):
        Output(OUT, "study")
    Output(OUT, "study", force=True).write("third")
    assert OUT.read_text() == "third"


def test_an_edit_that_is_made_while_the_work_is_done_is_kept():
    Output(OUT, "study").write("first")
    output = Output(OUT, "study")
    OUT.write_text("mine")
    with pytest.raises(InputError):
        output.write("second")
    assert OUT.read_text() == "mine"


@pytest.mark.parametrize("kind", ["report", None])
def test_output_of_another_kind_is_not_replaced(kind):
    Output(OUT, "study").write("first")
    with pytest.raises(InputError, match="exists"):
        Output(OUT, kind)


def test_a_read_only_file_is_not_replaced():
    Output(OUT, "study").write("first")
    OUT.chmod(0o444)
    with pytest.raises(InputError, match="read-only"):
        Output(OUT, "study")


@contextmanager
def open_in_excel(path):
    """Others may read it, and no more. Only Windows has such locks, so elsewhere we play them."""
    if sys.platform == "win32":
        import _winapi as windows

        access, share_reading = windows.GENERIC_READ | windows.GENERIC_WRITE, 1
        handle = windows.CreateFile(
            str(path), access, share_reading, 0, windows.OPEN_EXISTING, 0, 0
        )
        try:
            yield
        finally:
            windows.CloseHandle(handle)
        return

    def locked(file, mode="r", **options):
        if file.name == path.name and mode not in ("r", "rb"):
            raise PermissionError(errno.EACCES, "Permission denied", str(file))
        return unlocked(file, mode, **options)

    unlocked = Path.open
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(errors, "OPEN_FILES_ARE_LOCKED", True)
        patch.setattr(Path, "open", locked)
        yield


def test_a_file_that_excel_has_open_is_refused_before_the_work_and_after_until_it_is_closed():
    Output(OUT, "study").write("first")
    output, advice = Output(OUT, "study"), r"have out\.csv open\)\. Close it and try again\.$"
    with open_in_excel(OUT):
        with pytest.raises(InputError, match=advice):
            Output(OUT, "study", force=True)
        with pytest.raises(InputError, match=advice):
            output.write("second")
    assert OUT.read_text() == "first"
    output.write("second")
    assert OUT.read_text() == "second"


@posix_only
def test_a_link_stays_a_link_and_a_file_keeps_its_mode():
    Output(OUT, "study").write("first")
    OUT.chmod(0o600)
    Path("link.csv").symlink_to(OUT)
    Output(Path("link.csv"), "study").write("second")
    assert Path("link.csv").is_symlink()
    assert (OUT.read_text(), OUT.stat().st_mode & 0o777) == ("second", 0o600)
