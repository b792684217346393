"""A draft outlives the page and the server. A second `resume` stands for a restart."""

import json

import pytest

from fracas.core.errors import InputError
from fracas.files.edit.editable_file import ChangedOnDisk
from fracas.web.builder.draft import Draft
from fracas.web.home.listing import folder_items
from fracas.web.server.folder import Folder

DEN = '# Björn\'s den.\r\ngame = "pow"\r\nname = "Den"\r\n'.encode("cp1252")


@pytest.fixture
def den(folder):
    (folder / "den.toml").write_bytes(DEN)
    return folder / "den.toml"


def resume(folder, name="den.toml", game=None):
    return Draft.resume(Folder(folder), name, game)


def retitle(draft, title):
    draft.data["name"] = title
    draft.keep()
    return draft


def drafts(folder):
    return list(folder.glob(".*"))


def test_a_draft_comes_back_and_is_saved_into_its_file_with_the_comments(folder, den):
    retitle(resume(folder), "Lair")
    assert den.read_bytes() == DEN
    assert resume(folder).save() == "den.toml"
    assert den.read_bytes().decode() == DEN.decode("cp1252").replace('"Den"', '"Lair"')
    assert drafts(folder) == []


@pytest.mark.parametrize(("name", "game"), [(None, "toad"), ("pow-duel", None), ("a.csv", "pow")])
def test_a_draft_with_no_file_comes_back_and_is_not_listed(folder, name, game):
    (folder / "a.csv").write_text("Name,HP,Hit Range\nRat,3,10-40\n")
    listed = folder_items(Folder(folder))
    before = retitle(resume(folder, name, game), "Lair")
    assert folder_items(Folder(folder)) == listed
    after = resume(folder, name, game)
    assert (after.data, after.copy_of, after.save()) == (before.data, before.copy_of, "lair.toml")
    assert not resume(folder, name, game).is_changed


def test_a_draft_goes_once_it_is_discarded_or_changed_back(folder, den):
    retitle(resume(folder), "Lair").store.remove()
    assert drafts(folder) == []
    retitle(retitle(resume(folder), "Lair"), "Den")
    assert drafts(folder) == []


def test_a_draft_outlives_its_file_and_is_not_saved_over_a_newer_one(folder, den):
    retitle(resume(folder), "Lair")
    den.write_bytes(DEN + b"max_rounds = 9\r\n")
    with pytest.raises(ChangedOnDisk):
        resume(folder).save()
    den.unlink()
    assert resume(folder).data == {"game": "pow", "name": "Lair"}


def test_saving_in_one_tab_leaves_the_draft_of_another(folder, den):
    first = retitle(resume(folder), "Lair")
    retitle(resume(folder), "Cave")
    retitle(first, "Lairs").save()
    assert resume(folder).data["name"] == "Cave"


def test_format_1_is_read_and_a_newer_or_damaged_draft_is_left_alone(folder):
    retitle(resume(folder, None, "pow"), "Lair")
    (path,) = drafts(folder)
    stored = {"format": 1, "game": "pow", "data": {"name": "Cave"}, "saved": {}}
    path.write_text(json.dumps(stored))
    assert resume(folder, None, "pow").data == {"name": "Cave"}
    for text, cause in (json.dumps(stored | {"format": 2}), "newer fracas"), ("{", "damaged"):
        path.write_text(text)
        with pytest.raises(InputError, match=cause):
            resume(folder, None, "pow")
        assert path.read_text() == text
