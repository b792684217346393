from pathlib import Path

import pytest

import fracas
from fracas.table.party.belongings import found, handed, things_of
from fracas.table.party.party_file import PartyFile
from tests.table.party.kit import edit, entry, text


def hand(words, many, giver="Ada", taker="Bram"):
    file = PartyFile.open(Path("party.toml"))
    [thing] = [each for each in things_of(file, giver) if each.words() == words]
    handed(file, thing, many, giver, taker).save()


def find(name, many, weight=0, taker="Bram"):
    file = PartyFile.open(Path("party.toml"))
    handed(file, found(file, name, many, weight), many, "", taker).save()


def has(name):
    return [each.words() for each in things_of(PartyFile.open(Path("party.toml")), name)]


def test_coins_and_doses_are_split_and_go_together_again():
    edit("uses = 3", "uses = 4, used = 1")
    hand("10 gp", 4)
    hand("3 × Salve", 1)
    hand("2 × Salve", 2)
    assert (has("Ada"), has("Bram")) == (["6 gp", "Rapier", "Main Gauche"], ["4 gp", "3 × Salve"])
    assert entry("Bram")["items"] == [{"name": "Salve", "healing": "5", "uses": 3}]
    assert "# Her grandmother's." in text()


def test_a_find_may_weigh_next_to_nothing():
    find("Mote", 1, weight=1e-320)
    assert has("Bram") == ["Mote"]


def test_a_dose_that_has_been_drunk_is_not_there_to_hand_over():
    edit("uses = 3", "used = 1")
    assert has("Ada") == ["10 gp", "Rapier", "Main Gauche"]


def test_a_weapon_that_is_handed_over_leaves_the_off_hand():
    hand("Main Gauche", 1)
    assert (entry("Ada")["weapons"], entry("Bram")["weapons"]) == (["Rapier"], ["Main Gauche"])
    assert "off_hand" not in entry("Ada")


def test_what_is_found_weighs_on_whoever_holds_it():
    find("Anvil", 1, weight=45)
    find("GP", 3)
    assert (fracas.sheet("party.toml", "Bram")["load"], has("Bram")) == (45, ["Anvil", "3 gp"])
    hand("Anvil", 1, "Bram", "Ada")
    assert [fracas.sheet("party.toml", name)["load"] for name in ("Ada", "Bram")] == [45, 0]
    hand("Anvil", 1, "Ada", "")
    assert "Anvil" not in text()


def test_more_than_there_is_and_an_unlike_namesake_are_refused():
    edit("defense = 18", 'defense = 18\nitems = [{ name = "Salve", healing = "9", uses = 1 }]')
    before = text()
    with pytest.raises(fracas.InputError, match="from 1 to 10"):
        hand("10 gp", 11)
    with pytest.raises(fracas.InputError, match="Bram has another Salve"):
        hand("3 × Salve", 1)
    assert text() == before


@pytest.mark.parametrize(
    ("game", "keys"), [("toad", "vit = 9"), ("pow", 'hp = 9\nhit_range = "1-50"')]
)
def test_finds_and_single_doses_change_hands_in_the_other_games(write, game, keys):
    one = f"[[combatants]]\nplayer = true\n{keys}\n" + 'items = [{ name = "Tonic", healing = 2 }]'
    write("party.toml", f'game = "{game}"\n{one}\nname = "Ada"\n{one}\nname = "Bram"\n')
    find("Rope", 2, taker="Ada")
    hand("2 × Rope", 1)
    hand("Tonic", 1)
    assert (has("Ada"), has("Bram")) == (["Rope"], ["Rope", "2 × Tonic"])
