import pytest

import fracas
from tests.files.kit import HEAD, entry, error_in, names

ORC = entry(
    "Orc",
    'side = "orcs"',
    "count = 2",
    "at = [[1, 1], [2, 2]]",
    "hits = 30",
    "health = 5",
    "flees_at = 0.5",
    "stats = { str = 16, con = 13 }",
    'weapons = ["Mace", "Dagger"]',
)


@pytest.fixture
def load(write):
    write("pack/orcs.toml", HEAD + 'tactics = "plain"\n[rules]\nboons = false\n' + ORC)
    return lambda text: fracas.load(write("fight.toml", HEAD + text))


INCLUDE = 'include = ["pack/orcs.toml"]\n'


def test_include_brings_combatants_first_and_nothing_else(load):
    fight = load(INCLUDE + entry("Elf", "hits = 1"))
    assert names(fight) == ["Orc 1", "Orc 2", "Elf"]
    assert (fight.house_rules, fight.combatants[0].tactics, fight.grid) == ({}, "smart", None)


def test_an_include_is_found_from_the_file_that_names_it(load, write):
    write("pack/all.toml", 'include = "orcs.toml"')
    assert names(load("include = ['pack\\all.toml']")) == ["Orc 1", "Orc 2"]


def test_an_entry_with_an_included_name_amends_it(load):
    fight = load(INCLUDE + entry("ORC", "surprised = true") + entry("orc 2", "health = 9"))
    found = [(each.name, each.surprised, each.health) for each in fight.combatants]
    assert found == [("Orc 1", True, 5), ("Orc 2", True, 9)]


def test_the_absent_stay_out_of_the_fight(load):
    assert names(load(INCLUDE + entry("Orc 1", "absent = true"))) == ["Orc 2"]


def test_a_misspelt_amendment_is_not_a_new_enemy(load):
    with pytest.raises(fracas.InputError, match=r'amends no one\. Did you mean "Orc"'):
        load(INCLUDE + entry("Orcc", "absent = true"))


def test_from_brings_the_sheet_and_no_side_count_square_or_wound(load):
    (chief,) = load(entry("Grishnak", 'from = "pack/orcs.toml"', 'kind = "orc"')).combatants
    assert (chief.name, chief.side, chief.at, chief.health) == ("Grishnak", "enemies", (0, 0), 30)
    assert (chief.tactics, chief.flees_at) == ("smart", 0.5)


def test_keys_beside_from_override_it_merging_tables_and_replacing_lists(load):
    fight = load(entry("Orc", 'from = "pack/orcs"', "stats = { STR = 19 }", 'weapons = ["Club"]'))
    sheet = fracas.sheet(fight, "Orc")
    assert (sheet["stats"]["str"], sheet["stats"]["con"]) == (19, 13)
    assert [each["name"] for each in sheet["attacks"]] == ["Club"]


def test_a_kind_alone_is_looked_for_in_the_same_file(load):
    assert load(INCLUDE + entry("Chief", 'kind = "Orc"')).find("Chief").full_health == 30


def test_a_fault_is_placed_in_the_file_that_holds_it(write):
    write("bad.toml", entry("Orc", "hits = -5"))
    message = error_in(
        write("fight.toml", HEAD + entry("Chief", 'from = "bad.toml"', 'kind = "Orc"'))
    )
    assert message == 'bad.toml, combatant "Orc", hits: -5 is too low. Give 1 or more.'


def chain(write, depth):
    for n in range(depth):
        write(f"{n}.toml", HEAD + f'include = ["{n + 1}.toml"]')
    write(f"{depth}.toml", entry("Orc", "hits = 1"))
    return "0.toml"


def test_includes_go_ten_deep(write):
    assert names(fracas.load(chain(write, 10))) == ["Orc"]
    assert "limit of 10 deep" in error_in(chain(write, 11))


@pytest.mark.parametrize(
    ("text", "other", "message"),
    [
        ('include = ["b.toml"]', 'include = ["a.toml"]', "loop: a.toml → b.toml → a.toml"),
        ('include = ["b.toml", "./b.toml"]', ORC, "included twice"),
        ('include = ["b.toml"]', 'game = "chess"', 'b.toml is for "chess"'),
        ('include = ["c.toml"]', "", 'no file or example called "c.toml"'),
        ("include = [3]", "", "Give a file's name"),
        (entry("Orc", 'from = "b.toml"'), entry("Orc", 'from = "a.toml"'), "taken from itself"),
        (entry("Ork", 'from = "b.toml"'), ORC, 'Did you mean "Orc"?'),
    ],
)
def test_bad_references(write, text, other, message):
    write("b.toml", other)
    assert message in error_in(write("a.toml", HEAD + text))
