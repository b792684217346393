import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from fracas.cli import settling
from fracas.table.party.origin import Origin
from fracas.table.table import Table
from tests.table.party.kit import PARTY, edit, entry, fight, history, text


@pytest.fixture(autouse=True)
def a_fight(write, in_an_empty_folder):
    write("party.toml", PARTY)
    fight("damage Ada 12", "award Ada 5 gp")


def test_settle_shows_the_changes_and_writes_them_once(command):
    code, out, _ = command("settle", "one.fracas", "--dry-run", "--json")
    assert (code, text(), json.loads(out)["written"]) == (0, PARTY, False)
    assert {"key": "Ada.health", "before": 50, "after": 38, "taken": True} in json.loads(out)[
        "changes"
    ]
    assert (
        "Written to party.toml." in command("settle", "one.fracas", "--set", "Bram.xp_earned=7")[1]
    )
    assert (entry("Ada")["health"], entry("Bram")["xp_earned"]) == (38, 7)
    assert "Rats is settled in party.toml" in command("settle", "one.fracas")[1]
    assert command("settle", "one.fracas", "--undo")[0] == 0
    assert text() == PARTY


def test_a_clash_stops_a_script_until_it_says_which_to_keep(command):
    edit("hits = 50", "hits = 50\nhealth = 44")
    code, out, err = command("settle", "one.fracas")
    assert (code, history()) == (2, [])
    assert "The file has changed this too, from 50 to 44." in out
    assert "--take or --skip for Ada.health" in err
    assert command("settle", "one.fracas", "--skip", "Ada.health")[0] == 0
    assert (entry("Ada")["health"], entry("Ada")["purse"]) == (44, {"gp": 15})


@pytest.mark.parametrize(("last", "health"), [("yes", 40), ("no", None)])
def test_a_terminal_is_asked_and_can_amend(command, monkeypatch, write, last, health):
    monkeypatch.setattr(settling, "can_ask", lambda: True)
    with open(write("typed", f"Ada.helth=3\nAda.health = 40\n{last}\n")) as typed:  # noqa: PTH123
        monkeypatch.setattr(sys, "stdin", typed)
        assert 'Did you mean "health"?' in command("settle", "one.fracas")[1]
    assert entry("Ada").get("health") == health


def test_into_names_a_file_that_has_moved(command, tmp_path):
    (tmp_path / "party.toml").rename("us.toml")
    assert "party.toml, which isn't there" in command("settle", "one.fracas", "--dry-run")[1]
    command("settle", "one.fracas", "--into", "us.toml")
    assert entry("Ada", "us.toml")["health"] == 38


def test_into_names_a_new_file_and_takes_a_fight_back_out_of_one_that_has_moved(command, tmp_path):
    assert "into a new file, us.toml" in command("settle", "one.fracas", "--into", "us.toml")[1]
    assert (entry("Ada", "us.toml")["health"], text()) == (38, PARTY)
    (tmp_path / "us.toml").rename("them.toml")
    assert command("settle", "one.fracas", "--undo", "--into", "them.toml")[0] == 0
    assert "health" not in entry("Ada", "them.toml")


def test_settling_again_tells_a_save_that_was_killed_that_it_is_done(command):
    command("settle", "one.fracas")
    with Table.open(Path("one.fracas")) as table:
        replace(Origin.read(table.saved), is_done=False).write(table.saved)
        command("settle", "one.fracas")
        assert Origin.read(table.saved).is_done


def test_rest_writes_to_a_party_s_file_and_never_to_an_example(command):
    command("settle", "one.fracas")
    assert command("rest", "party", "night")[0] == 0
    assert entry("Ada")["health"] > 50 - 12
    assert history()[-1] == "Rested a night"
    assert "never written to" in command("rest", "novus-party", "night")[2]
