"""No change to who is in the fight costs anyone their sheet."""

import pytest

from fracas.core.errors import InputError
from fracas.web.builder.paste_dialog import read
from tests.web.builder.test_draft import lineup_of, named

ORC = '{ name = "Orc", hp = 9, hit_range = "5-60" }'
CHIEF = '{ name = "Chief", kind = "orc" }'
ADA = '{ name = "Ada", hp = 20, hit_range = "40-59", player = true }'


def write(folder, name, *combatants, include=()):
    text = f'game = "pow"\ninclude = {list(include)}\ncombatants = [{", ".join(combatants)}]\n'
    (folder / name).write_text(text)
    return lineup_of(folder, name)


def healths(encounter):
    return {each.name: each.full_health for each in encounter.combatants}


def test_a_party_and_a_namesake_of_one_of_them_stay_apart_until_it_leaves_again(folder):
    write(folder, "party.toml", ADA)
    lineup = write(folder, "a.toml", ORC.replace("Orc", "ada"), CHIEF.replace("orc", "Ada"))
    assert lineup.include("party.toml") == {"ada": "ada (2)"}
    assert healths(lineup.draft.load()) == {"Ada": 20, "ada (2)": 9, "Chief": 9}
    lineup.exclude("party.toml")
    assert healths(lineup.draft.load()) == {"ada (2)": 9, "Chief": 9}


def test_two_included_files_with_one_name_are_refused(folder):
    for name in ("party.toml", "rivals.toml"):
        write(folder, name, ADA)
    lineup = write(folder, "a.toml", ORC, include=["party.toml"])
    with pytest.raises(InputError, match="has Ada already"):
        lineup.include("rivals.toml")
    assert not lineup.draft.is_changed


def test_a_pasted_kind_means_the_row_that_was_pasted_with_it(folder):
    lineup = write(folder, "a.toml", ORC)
    tables, _ = read("Name\tKind\tHP\tHit Range\nChief\tOrc\t\t\nOrc\t\t30\t10-40\n", "pow")
    lineup.add_all(tables)
    assert healths(lineup.draft.load()) == {"Orc": 9, "Chief": 30, "Orc (2)": 30}


def test_a_new_group_takes_no_ones_numbered_name(folder):
    lineup = write(folder, "a.toml", ORC.replace("Orc", "Imp 2"))
    lineup.add({"name": "Imp", "count": 2, "hp": 4, "hit_range": "5-60"})
    assert healths(lineup.draft.load()) == {"Imp 2": 9, "Imp (2) 1": 4, "Imp (2) 2": 4}


def test_typing_a_name_keeps_its_sheet_for_others_and_never_amends_an_included_one(folder):
    write(folder, "party.toml", ADA)
    lineup = write(folder, "a.toml", ORC, CHIEF, include=["party.toml"])
    orc = named(lineup, "Orc")
    for name in ("", "A", "Ada"):
        orc.own["name"] = name
        lineup.renamed(orc)
    assert healths(lineup.draft.load()) == {"Ada": 20, "Ada (2)": 9, "Chief": 9}


def test_a_sheet_that_is_removed_stays_with_those_who_took_it_as_it_was_last_edited(folder):
    lineup = write(folder, "a.toml", ORC, CHIEF)
    named(lineup, "Orc").own["hp"] = 12
    lineup.remove(named(lineup, "Orc"))
    assert healths(lineup.draft.load()) == {"Chief": 12}


def test_a_form_starts_from_the_sheet_as_it_was_last_edited(folder):
    lineup = write(folder, "a.toml", ORC, CHIEF)
    named(lineup, "Orc").own["hp"] = 12
    lineup.refresh(chief := named(lineup, "Chief"))
    assert chief.value("hp") == 12


def test_only_those_who_were_merely_placed_leave_with_their_file(folder):
    write(folder, "party.toml", ADA, ORC)
    own = '{ name = "Ada", hp = 5, at = [0, 0] }', '{ name = "Orc", at = [1, 1] }'
    lineup = write(folder, "a.toml", *own, CHIEF[:-1] + ", at = [2, 2] }", include=["party.toml"])
    lineup.exclude("party.toml")
    assert healths(lineup.draft.load()) == {"Ada": 5, "Chief": 9}


def sides(lineup):
    return {each.name: each.side for each in lineup.draft.load().combatants}


@pytest.mark.parametrize(
    ("others", "side"), [((), "enemies"), ((ORC[:-1] + ', side = "orcs" }',), "orcs")]
)
def test_all_of_a_bestiary_join_one_side_and_leave_together(folder, others, side):
    rows = "Wolf,wolves,5,10-40\nImp,imps,5,10-40\nDog,party,5,10-40\n"
    (folder / "all.csv").write_text(f"Name,Side,HP,Hit Range\n{rows}")
    lineup = write(folder, "a.toml", ADA, *others)
    before = sides(lineup)
    lineup.include("all.csv")
    assert sides(lineup) == before | {"Wolf": side, "Imp": side, "Dog": "party"}
    lineup.exclude("all.csv")
    assert sides(lineup) == before


@pytest.mark.parametrize("players", [(ADA,), ()])
def test_a_foe_never_joins_its_namesake_on_the_partys_side(folder, players):
    write(folder, "beasts.toml", ORC)
    friend = '{ name = "Orc", from = "beasts.toml", side = "party" }'
    lineup = write(folder, "a.toml", *players, friend)
    for _ in range(2):
        lineup.pull("beasts.toml", "Orc", is_player=False)
    expected = {"Orc": "party", "Orc (2) 1": "enemies", "Orc (2) 2": "enemies"}
    assert sides(lineup).items() >= expected.items()
