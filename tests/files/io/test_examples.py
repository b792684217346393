from pathlib import Path

import pytest

import fracas
from fracas.files.io.examples import copy_example
from fracas.files.io.finding import examples
from tests.files.kit import HEAD, entry, names


@pytest.mark.parametrize("name", examples())
def test_every_example_loads_without_a_warning_and_the_same_once_copied(name):
    bundled, copied = fracas.load(name), fracas.load(copy_example(name, Path("out"))[0])
    assert (bundled.warnings, names(bundled)) == ([], names(copied))


def test_a_copy_overwrites_nothing(write):
    party = write("novus-party.toml", "# Mine.")
    assert Path(party) not in copy_example("novus-ambush", Path())
    assert Path(party).read_text() == "# Mine."
    with pytest.raises(fracas.InputError, match="is taken"):
        copy_example("novus-ambush", Path())


def test_the_users_own_file_beats_an_example_of_its_name(write):
    write("novus-party.toml", HEAD + entry("Mine", "hits = 1"))
    assert names(fracas.load("novus-party")) == ["Mine"]


def test_the_bestiary_runs_from_pushover_to_deadly():
    creatures = names(fracas.load("novus-bestiary"))

    def party_wins(name):
        creature = {"name": name, "from": "novus-bestiary"}
        fight = {"game": "novus", "include": ["novus-heroes"], "combatants": [creature]}
        return fracas.simulate(fight, 100, seed=1).chance()

    assert len(creatures) == 19
    assert party_wins(creatures[0]) == 1
    assert party_wins(creatures[-1]) < 0.3
