import tomllib

import pytest

from fracas.core.errors import InputError
from fracas.web.builder.house_draft import HouseDraft
from fracas.web.server.consent import NeedsConsent
from fracas.web.server.folder import Folder


def test_changes_outlive_a_restart_and_join_those_made_elsewhere(folder):
    path = folder / "house-rules.toml"
    path.write_text("[pow]\nluck_rolls = false\n")
    draft = HouseDraft(Folder(folder), "pow")
    draft.figures.clear()
    draft.figures["attacks_a_kill"] = 2
    draft.keep()
    path.write_text("[pow]\nluck_rolls = false\nother = 1\n[novus]\nboons = false\n")
    HouseDraft(Folder(folder), "pow").save()
    expected = {"pow": {"other": 1, "attacks_a_kill": 2}, "novus": {"boons": False}}
    assert tomllib.loads(path.read_text()) == expected
    assert list(folder.iterdir()) == [path]


def test_it_asks_before_replacing_a_figure_that_was_changed_elsewhere(folder):
    draft, path = HouseDraft(Folder(folder), "pow"), folder / "house-rules.toml"
    draft.figures["attacks_a_kill"] = 2
    path.write_text("[pow]\nattacks_a_kill = 7\n")
    with pytest.raises(NeedsConsent, match="Attacks a kill"):
        draft.save()
    assert "= 7" in path.read_text()
    draft.save(anyway=True)
    assert path.read_text() == "[pow]\nattacks_a_kill = 2\n"


def test_rules_that_are_no_table_are_not_written_over(folder):
    (folder / "house-rules.toml").write_text("[[pow]]\nattacks_a_kill = 7\n")
    with pytest.raises(InputError, match=r"Head it \[pow\]"):
        HouseDraft(Folder(folder), "pow")
