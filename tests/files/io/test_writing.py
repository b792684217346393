import sys
from pathlib import Path

import pytest

from fracas import InputError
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


@posix_only
def test_a_link_stays_a_link_and_a_file_keeps_its_mode():
    Output(OUT, "study").write("first")
    OUT.chmod(0o600)
    Path("link.csv").symlink_to(OUT)
    Output(Path("link.csv"), "study").write("second")
    assert Path("link.csv").is_symlink()
    assert (OUT.read_text(), OUT.stat().st_mode & 0o777) == ("second", 0o600)
