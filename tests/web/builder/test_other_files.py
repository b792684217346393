"""A save or an upload breaks no other encounter unasked."""

import pytest

from fracas.web.builder.draft import Draft
from fracas.web.server.consent import NeedsConsent
from fracas.web.server.folder import Folder
from tests.web.builder.test_lineup import ADA, ORC, healths, write

USERS = {
    "amends her": (['{ name = "ada", hp = 5 }'], ["party"], "ada"),
    "takes her sheet": (['{ name = "Ada", from = "party" }'], [], "Ada"),
    "takes it by kind": (['{ name = "Twin", kind = "Ada" }'], ["party"], "Twin"),
    "has her new name": ([ORC.replace("Orc", "Bea")], ["party"], "Bea"),
}


@pytest.mark.parametrize(("own", "include", "upset"), USERS.values(), ids=USERS)
def test_it_asks_before_renaming_someone_whom_another_file_names(folder, own, include, upset):
    draft = write(folder, "party.toml", ADA).draft
    write(folder, "den.toml", *own, include=include)
    draft.data["combatants"][0]["name"] = "Bea"
    with pytest.raises(NeedsConsent, match=rf"den.toml \({upset}\)"):
        draft.save()
    assert healths(Folder(folder).load("party.toml")) == {"Ada": 20}
    draft.save(anyway=True)
    assert healths(Folder(folder).load("party.toml")) == {"Bea": 20}


def test_a_file_that_only_includes_her_or_is_broken_already_is_no_reason_to_ask(folder):
    draft = write(folder, "party.toml", ADA).draft
    write(folder, "den.toml", ORC, '{ name = "Lost", from = "party" }', include=["party"])
    (folder / "torn.toml").write_text("game = ")
    draft.data["combatants"][0]["name"] = "Bea"
    assert draft.save() == "party.toml"


@pytest.mark.parametrize("name", ["pow-bestiary", "rats"])
def test_a_name_that_would_hide_another_file_is_asked_about_or_numbered(folder, name):
    (folder / "rats.csv").write_text("Name,HP,Hit Range\nRat,3,10-40\n")
    with pytest.raises(NeedsConsent, match=f"take the place of .*{name}"):
        Draft.new(Folder(folder), "pow").save(name)
    assert Folder(folder).upload(f"{name}.json", b"{}") == f"{name}-2.json"
    assert Folder(folder).load(name).combatants
