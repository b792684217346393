import pytest

from fracas.core.errors import InputError, Place, Remedy
from fracas.files.load.build_encounter import build
from fracas.files.load.gather import gather
from fracas.files.load.read import read_input
from tests.files.kit import HEAD, entry, names


def details_of(file):
    with pytest.raises(InputError) as caught:
        build(gather(read_input(file)))
    return caught.value.details


def test_building_reads_no_file(write, tmp_path):
    write("party.toml", HEAD + entry("Hale", "hits = 70"))
    write("house-rules.toml", "[novus]\nstunning_blow_tn = 3\n")
    recipe = gather(read_input(write("den.toml", HEAD + 'include = ["party.toml"]\n')))
    for file in tmp_path.glob("*.toml"):
        file.unlink()
    encounter = build(recipe)
    assert (names(encounter), encounter.house_rules) == (["Hale"], {"stunning_blow_tn": 3})


def test_a_problem_has_its_file_cell_combatant_and_key_apart(write):
    [problem] = details_of(write("den.csv", "Name,Hits,DEF,Count\nOrc,9,12,-1\n"))
    assert problem.places == (Place("den.csv", "cell D2", "Orc", "count"),)
    assert (problem.cause, problem.fix) == ("-1 is too low.", "Give 1 or more.")


def test_advice_about_a_flag_is_a_remedy(write):
    [problem] = details_of(write("den.csv", "Name,Side\nOrc,foes\n"))
    assert problem.fix is Remedy.NAME_GAME
