from pathlib import Path

import platformdirs
import pytest

from fracas.cli.serve import what_to_serve
from fracas.core.errors import InputError

pytestmark = pytest.mark.one_build


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch, write):
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path / "Documents")
    for name in "Documents/fracas/own.toml", "campaign/ford.toml", "campaign/act/two.fracas":
        write(name, "")


@pytest.mark.parametrize(
    ("folder", "file", "served", "name"),
    [
        (None, None, "Documents/fracas", None),
        (None, "novus-duel", "Documents/fracas", "novus-duel"),
        (None, "own", "Documents/fracas", "own.toml"),
        (None, "campaign", "campaign", None),
        (None, "campaign/ford.toml", "campaign", "ford.toml"),
        ("~games", None, "~games", None),
        ("campaign", "ford", "campaign", "ford.toml"),
        ("campaign", "campaign/act/two.fracas", "campaign", str(Path("act/two.fracas"))),
    ],
)
def test_what_is_served(tmp_path, folder, file, served, name):
    found, fight = what_to_serve(folder and Path(folder), file)
    assert (found.resolve(), fight) == ((tmp_path / served).resolve(), name)


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(InputError, match='Did you mean "novus-duel"'):
        what_to_serve(None, "novus-dule")
