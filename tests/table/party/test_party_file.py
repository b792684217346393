"""Parties whose files are laid out in other ways than one entry each, in UTF-8 TOML."""

import json
import tomllib
from pathlib import Path

import pytest

import fracas
from fracas.table.party.belongings import found, handed, things_of
from fracas.table.party.party_file import PartyFile
from fracas.table.party.recovery import offer
from tests.table.party.kit import PARTY, edit, entry, fight, history, settle, text

ADA, BRAM = PARTY.split("# He joined at the ford.\n")


def healths(file="party.toml"):
    return {each.name: each.health for each in fracas.load(file).combatants}


@pytest.mark.parametrize("keys", [{}, {"party": "party.toml", "include": []}])
def test_a_party_of_included_files_is_kept_in_the_one_that_holds_it_together(write, keys):
    write("ada.toml", ADA)
    write("bram.toml", BRAM)
    write("party.toml", 'game = "novus"\ninclude = ["ada", "bram"]\n')
    settle(fight("damage Ada 2", "damage Bram 9", **keys))
    assert (healths(), len(history())) == ({"Ada": 50 - 2, "Bram": 40 - 9}, 1)
    assert text("ada.toml") == ADA
    offer(PartyFile.open(Path("party.toml")), "night").result.save()
    edit("hits = 50", "hits = 60", "ada.toml")
    assert healths() == {"Ada": 60, "Bram": 40 - 9 + 5}
    assert "Ada" not in text()


def test_a_file_that_only_adds_a_friend_to_the_party_is_not_the_party_s(write):
    guide = '[[combatants]]\nname = "Guide"\nside = "party"\nhits = 9\ndefense = 9\n'
    write("escorted.toml", f'game = "novus"\ninclude = "party"\n{guide}')
    settle(fight("damage party 2", include=["escorted"]))
    assert (entry("Ada")["health"], entry("Guide", "escorted.toml")["health"]) == (48, 7)


def test_a_party_s_file_that_includes_a_roster_is_settled_whole(write):
    write("us.csv", "Name,Player,Count,Hits,DEF,Attacks\nOdo,yes,2,59,15,Club +9 (6)\n")
    edit('game = "novus"', 'game = "novus"\ninclude = "us.csv"')
    settle(fight("damage Ada, Odo 2 9"))
    assert healths() == {"Odo 1": 59, "Odo 2": 50, "Ada": 41, "Bram": 40}
    assert not Path("my-party.toml").exists()


def test_an_included_example_s_off_hand_weapon_can_be_handed_over(write):
    write("party.toml", 'game = "novus"\ninclude = "novus-heroes"\n')
    file = PartyFile.open(Path("party.toml"))
    [thing] = [each for each in things_of(file, "Quillon") if each.words() == "Main Gauche"]
    sheet = handed(file, thing, 1, "Quillon", "Sorrel").sheet("Quillon")
    assert ("off_hand" in sheet, len(sheet["weapons"])) == (False, 3 - 1)


def test_each_of_a_count_gets_an_entry_and_stays_with_the_party():
    edit("hits = 40", "hits = 40\ncount = 2")
    assert "Each Bram gets an entry" in settle(fight("damage Bram 2 9")).notes[0]
    assert healths() == {"Ada": 50, "Bram 1": 40, "Bram 2": 31}
    assert {each.kind for each in fracas.load("party.toml").combatants} == {"Ada", "Bram"}


def test_a_file_that_names_no_game_is_settled_and_then_does():
    edit('game = "novus"', "")
    settle(fight("damage Ada 2"))
    assert healths()["Ada"] == 48


def test_a_line_that_goes_leaves_its_comment():
    edit("hits = 50", "hits = 50\nhealth = 45  # Since the ford.")
    settle(fight("heal Ada 5"))
    assert "hits = 50\n# health = 45  # Since the ford.\ndefense = 20" in text()


def test_a_file_in_utf_16_keeps_its_line_ends():
    Path("party.toml").write_bytes(PARTY.replace("\n", "\r\n").encode("utf-16"))
    settle(fight("damage Ada 2"))
    written = Path("party.toml").read_bytes()
    assert written.count(b"\n") == written.count(b"\r\n")


def test_a_json_file_keeps_its_layout(write):
    ada, bram = map(json.dumps, tomllib.loads(PARTY)["combatants"])
    lines = f'{{\n\t"game": "novus",\n\t"combatants": [\n\t\t{ada},\n\t\t{bram}\n\t]'
    write("party.json", f"{lines}\n}}\n")
    settle(fight("damage Bram 2", "award Ada 5 gp", include=["party.json"]))
    lines = lines.replace('"gp": 10', '"gp": 15').replace(bram, f'{bram[:-1]}, "health": 38}}')
    assert text("party.json").startswith(f'{lines},\n\t"history": [\n\t\t{{\n\t\t\t"on"')


def test_a_file_that_has_been_renamed_meanwhile_is_not_made_again():
    offered = offer(PartyFile.open(Path("party.toml")), "night")
    Path("party.toml").rename("us.toml")
    with pytest.raises(fracas.InputError, match="changed elsewhere"):
        offered.result.save()


def test_a_count_that_no_list_could_hold_is_refused(write):
    pell = 'name = "Pell"\nplayer = true\nhp = 9\nhit_range = "10-60"'
    write("party.toml", f'game = "pow"\n[[combatants]]\n{pell}\n')
    file = PartyFile.open(Path("party.toml"))
    with pytest.raises(fracas.InputError, match="from 0 to 10,000"):
        handed(file, found(file, "Rope", 10**30), 10**30, "", "Pell")
