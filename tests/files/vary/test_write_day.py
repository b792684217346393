from pathlib import Path

import pytest

from fracas.api.many_fights import in_turn
from fracas.core.errors import InputError
from fracas.files.vary.numeric_key import NumericKey
from fracas.files.vary.write_day import DayWriter

US = 'game = "pow"\ncombatants = [{ name = "Ana", player = true, hp = 9, hit_range = "0-9" }]\n'
FIGHT = """game = "pow"
name = "{}"
include = ["us.toml"]

[[combatants]]
name = "Rat"
hp = 5  # half starved
hit_range = "0-9"
"""


@pytest.fixture(autouse=True)
def files(write):
    write("us.toml", US)
    for name in ("ford", "cave"):
        write(f"{name}.toml", FIGHT.format(name))


def written(key, out, files=("ford.toml", "cave.toml"), force=False):
    varied = NumericKey(in_turn(files), key)
    DayWriter(varied.keys, varied.found, Path(out), force).write(varied.variations_at(20))


def test_a_file_takes_the_one_fight_that_changes_with_its_comments_and_its_party():
    written("2:Rat.hp", "new.toml")
    assert Path("new.toml").read_text() == FIGHT.format("cave").replace("hp = 5", "hp = 20")


def test_a_folder_takes_the_whole_day_and_is_replaced_only_by_force():
    written("Rat.hp", "day")
    day = in_turn(sorted(Path("day").iterdir()))
    assert [(f.name, f.find("Rat").health, f.find("Ana").health) for f in day] == [
        ("ford", 20, 9),
        ("cave", 20, 9),
    ]
    with pytest.raises(InputError, match="exists"):
        written("2:Rat.hp", "day")
    written("2:Rat.hp", "day", force=True)
    assert [f.find("Rat").health for f in in_turn(sorted(Path("day").iterdir()))] == [5, 20]


def test_one_whom_the_first_file_holds_is_changed_there_for_the_whole_day():
    written("Kael.hp", "new.toml", ["pow-duel", "cave.toml"])
    assert in_turn(["new.toml", "cave.toml"])[1].find("Kael").full_health == 20


@pytest.mark.parametrize(
    ("key", "message"),
    [("Rat.hp", "in fights 1 and 2.* a folder"), ("Ana.hp", "Ana's sheet is in us.toml")],
)
def test_a_file_that_would_not_give_the_same_day_is_refused(key, message):
    with pytest.raises(InputError, match=message):
        written(key, "new.toml")
