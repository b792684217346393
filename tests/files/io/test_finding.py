import os
import re

import pytest

import fracas
from tests.files.kit import HEAD, entry, error_in, names

pytestmark = pytest.mark.one_build

ROSTER = "Name,Hits,DEF\nOrc,9,9\n"
YAML = "game: novus\ncombatants:\n  - name: Orc\n    hits: 9\n"


@pytest.mark.parametrize("name", ["road.toml.txt", "road"])
def test_toml_that_notepad_has_named_is_toml(write, name):
    write("road.toml.txt", f"{HEAD}max_rounds = 7\n{entry('Orc', 'hits = 9')}")
    encounter = fracas.load(name)
    assert (names(encounter), encounter.max_rounds) == (["Orc"], 7)


def test_so_are_house_rules(write):
    write("house-rules.toml.txt", "[novus]\nno_such_rule = 1")
    assert "no_such_rule" in error_in(write("road.toml", HEAD + entry("Orc")))


def test_toml_is_never_played_as_stat_blocks(write):
    assert "ends in .toml" in error_in(write("road.txt", HEAD + entry("Orc", "hits = 9")))


@pytest.mark.parametrize("name", ["a.yaml", "a.YML", "a.toml", "a.txt"])
def test_yaml_is_told_that_we_dont_read_it(write, name):
    assert "it is YAML, which we don't read" in error_in(write(name, YAML))


def test_a_users_roster_comes_before_a_bundled_example(write):
    write("novus-heroes.csv", ROSTER)
    assert names(fracas.load("novus-heroes")) == ["Orc"]


def test_a_name_that_two_tables_have_is_refused(write):
    write("orcs.csv", ROSTER)
    write("orcs.tsv", ROSTER)
    assert "could be orcs.csv or orcs.tsv" in error_in("orcs")


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("~orcs.csv", "~orcs.csv"),
        ("~orcs", "~orcs.csv"),
        ("~old/orcs.csv", "~old/orcs.csv"),
        ("~/orcs.csv", "users/me/orcs.csv"),
        ("~ada/orcs.csv", "users/ada/orcs.csv"),
    ],
)
def test_a_tilde_is_a_home_only_if_it_is_no_name_here(write, tmp_path, monkeypatch, name, file):
    def as_on_windows(name):  # Which never asks whether there is such a user.
        return re.sub("^~([^/]*)", lambda user: str(tmp_path / "users" / (user[1] or "me")), name)

    monkeypatch.setattr(os.path, "expanduser", as_on_windows)
    write(file, ROSTER)
    assert names(fracas.load(name)) == ["Orc"]
