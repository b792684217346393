import random
import re
import tomllib

import pytest

from fracas.files.edit.toml_patch import patch_toml
from fracas.files.io.finding import examples

TEXT = """\
# The cellar.
game = "novus"  # First edition.

# The heroes.
[[combatants]]
name = 'Ada'  # The veteran.
Armor-Rating = 0x10  # From the ring.
weapons = [
  "Club",  # Her father's.
  "Dagger",
]

# The monsters.
[[combatants]]
name = "Rat"
hits = 9  # Hungry.

# The boss.
[[combatants]]
name = "Ogre"
hits = 90  # Fed.
[combatants.stats]
str = 25  # Huge.

# The end.
"""


@pytest.fixture
def data():
    return tomllib.loads(TEXT)


def test_with_no_change_not_a_byte_differs(data):
    assert patch_toml(TEXT, data) == TEXT


def test_a_changed_value_keeps_its_spelling_and_its_comment(data):
    del data["combatants"][0]["Armor-Rating"]
    data["combatants"][0]["armor_rating"] = 3
    assert patch_toml(TEXT, data) == TEXT.replace("0x10", "3")


def test_a_new_key_goes_above_the_comment_that_heads_the_next_table(data):
    data["combatants"][1]["count"] = 2
    data["max_rounds"] = 5
    wanted = TEXT.replace("Hungry.\n", "Hungry.\ncount = 2\n")
    assert patch_toml(TEXT, data) == wanted.replace("edition.\n", "edition.\nmax_rounds = 5\n")


def test_a_list_keeps_the_comments_of_the_items_that_stay(data):
    data["combatants"][0]["weapons"][1] = "Sling"
    assert patch_toml(TEXT, data) == TEXT.replace("Dagger", "Sling")


def test_removing_a_table_and_renaming_the_next_keeps_the_comments_of_the_next(data):
    del data["combatants"][1]
    data["combatants"][1]["name"] = "Troll"
    text = patch_toml(TEXT, data)
    assert '# The boss.\n[[combatants]]\nname = "Troll"\nhits = 90  # Fed.\n' in text
    assert "Hungry" not in text


@pytest.mark.parametrize("gone", [[0], [1], [2], [0, 1], [1, 2], [0, 1, 2]])
def test_comments_between_tables_outlast_any_of_them(data, gone):
    data["combatants"] = [each for n, each in enumerate(data["combatants"]) if n not in gone]
    if not data["combatants"]:
        del data["combatants"]
    text = patch_toml(TEXT, data)
    assert re.findall("^#.*", text, re.MULTILINE) == re.findall("^#.*", TEXT, re.MULTILINE)


def test_a_new_file_is_written_as_a_person_would():
    data = {
        "game": "pow",
        "combatants": [
            {"name": "A", "attacks": [{"name": "Bite", "damage": "1d4"}]},
            {"name": "B"},
        ],
        "name": 'The "pit"',
        "grid": {"size": [3, 4]},
    }
    assert patch_toml("", data) == (
        'game = "pow"\nname = "The \\"pit\\""\n\n'
        '[[combatants]]\nname = "A"\nattacks = [{ name = "Bite", damage = "1d4" }]\n\n'
        '[[combatants]]\nname = "B"\n\n'
        "[grid]\nsize = [3, 4]\n"
    )


LAYOUTS = {
    "nested": TEXT,
    "inline": '# A\ngame = "pow"\ncombatants = [\n{name="A",hp=1}, # a\n{name="B",hp=2}\n]\n# B',
    "dotted": '# A\ngrid.size = [3, 3]\ngrid.walls = []\n# B\n[[combatants]]\nname = "A"\n'
    "stats.str = 1\nstats.dex = 2\n# C\n",
    "interleaved": '# A\n[[combatants]]\nname = "A"\n# B\n[grid]\nsize = [1, 1]\n# C\n'
    '[[combatants]]\nname = "B"\n[[combatants.attacks]]\nname = "x"\n# D\n[rules]\nboons = true\n',
} | {name: path.read_text(encoding="utf-8") for name, path in examples().items()}


def edit(data, dice):
    """One of the changes that a form can make, to any table or list."""
    holder = data
    while dice.random() < 0.8:
        values = holder.values() if isinstance(holder, dict) else holder
        holder = dice.choice([each for each in values if isinstance(each, dict | list)] or [holder])
    fresh = dice.choice([7, "é\n", True, [1, 2], {"name": "New", "at": [0, 1]}])
    if isinstance(holder, dict):
        key = dice.choice([*holder, "added", "two words"])
        if dice.random() < 0.4:
            holder.pop(key, None)
        else:
            holder[key] = fresh
    elif holder and dice.random() < 0.5:
        holder.pop(dice.randrange(len(holder)))
    else:
        holder.insert(dice.randint(0, len(holder)), {"name": f"New {dice.random()}"})


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_any_edits_are_written_and_lose_no_line_of_comment(text):
    for seed in range(12):
        data, dice = tomllib.loads(text), random.Random(seed)
        for _ in range(3):
            edit(data, dice)
        redrafted = patch_toml(text, data)
        assert redrafted is not None, seed
        assert tomllib.loads(redrafted) == data
        assert all(line in redrafted for line in re.findall("^# .*", text, re.MULTILINE)), seed
