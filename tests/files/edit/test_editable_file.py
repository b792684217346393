import json
import tomllib

import pytest

from fracas.core.errors import InputError
from fracas.files.edit.editable_file import ChangedOnDisk, EditableFile

TEXT = '# Café.\ngame = "pow"\n'


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a.toml").write_bytes(TEXT.encode())
    return tmp_path / "a.toml"


def test_it_can_be_saved_again_and_again_and_leaves_nothing_else(path):
    file, data = EditableFile.open(path)
    for name in ("One", "Two"):
        file.save(data | {"name": name}, path)
    assert path.read_text(encoding="utf-8") == TEXT + 'name = "Two"\n'
    assert list(path.parent.iterdir()) == [path]


def test_a_file_that_changed_on_disk_is_not_saved_over(path):
    file, data = EditableFile.open(path)
    path.write_text("# Theirs.")
    with pytest.raises(ChangedOnDisk, match=r"a\.toml has been changed elsewhere"):
        file.save(data, path)
    assert path.read_text() == "# Theirs."


def test_another_file_is_not_saved_over(path):
    with pytest.raises(InputError, match=r"a\.toml is taken"):
        EditableFile().save({"game": "toad"}, path)
    assert path.read_bytes() == TEXT.encode()


def test_a_file_that_was_deleted_meanwhile_is_written_again(path):
    file, data = EditableFile.open(path)
    path.unlink()
    file.save(data, path)
    assert path.read_bytes() == TEXT.encode()


def test_a_file_from_windows_keeps_its_line_ends_and_its_accents(path):
    path.write_bytes(TEXT.replace("\n", "\r\n").encode("cp1252"))
    file, data = EditableFile.open(path)
    file.save(data | {"name": "A"}, path)
    assert path.read_bytes() == (TEXT + 'name = "A"\n').replace("\n", "\r\n").encode()


def test_json_stays_json_unless_it_is_saved_as_toml(tmp_path):
    path = tmp_path / "a.json"
    path.write_text('{"$schema": "s.json", "game": "pow", "grid": null}')
    file, data = EditableFile.open(path)
    file.save(data | {"name": "A"}, path)
    assert json.loads(path.read_text()) == data | {"name": "A"}
    file.save(data, tmp_path / "a.toml")
    assert tomllib.loads((tmp_path / "a.toml").read_text()) == {"$schema": "s.json", "game": "pow"}


def test_a_folder_that_is_gone_is_a_clear_error(tmp_path):
    with pytest.raises(InputError, match=r"a\.toml can't be written"):
        EditableFile().save({"game": "pow"}, tmp_path / "gone" / "a.toml")
