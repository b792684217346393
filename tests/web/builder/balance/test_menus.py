import pytest

from fracas import load, sheet
from fracas.core.errors import InputError
from fracas.files.io.confinement import EXAMPLES
from fracas.files.vary.keys import Keys
from fracas.files.vary.numeric_key import NumericKey
from fracas.files.vary.study_values import StudyValues
from fracas.web.builder.balance.menus import THE_FIGHT, figures, other_fights, subjects
from fracas.web.builder.draft import Draft
from fracas.web.server.folder import Folder

IMPS = 'game = "pow"\nname = "Imps"\n[[combatants]]\nname = "Imp"\nhp = 4\nhit_range = "5-60"\n'


def by_label(example, subject):
    return {each.label: each for each in figures(Keys(load(example)), subject)}


def sheets(encounter):
    return [(each.tactics, sheet(encounter, each.name)) for each in encounter.everyone]


def test_the_enemies_or_the_party_come_first_and_then_sides_of_several():
    keys = Keys(load("novus-ambush"))
    party, enemies = ["Brannoc", "Isaude", "Tamsin", "Odo"], ["Orc", "Ogre"]
    last = ["party", "raiders", THE_FIGHT]
    assert list(subjects(keys, party_first=False)) == [*enemies, *party, *last]
    assert list(subjects(keys, party_first=True)) == [*party, *enemies, *last]
    assert list(subjects(Keys(load("pow-duel")), True)) == ["Kael", "Werewolf", THE_FIGHT]


@pytest.mark.parametrize(
    ("example", "subject", "first"),
    [
        ("novus-ambush", "Orc", ["Orc.count", "Orc.hits"]),
        ("novus-ambush", "Brannoc", ["Brannoc.hits", "Brannoc.count"]),
        ("toad-duel", "Troll", ["Troll.vit", "Troll.count"]),
        ("pow-duel", "Werewolf", ["Werewolf.hp", "Werewolf.count"]),
    ],
)
def test_count_and_health_lead_in_every_game(example, subject, first):
    assert [each.key for each in by_label(example, subject).values()][:2] == first


@pytest.mark.parametrize(
    ("example", "subject"),
    [("novus-duel", "Orc"), ("toad-duel", "Hild"), ("pow-moor", "party"), ("pow-moor", THE_FIGHT)],
)
def test_the_menu_agrees_with_the_dial_and_starts_from_the_fight_as_it_is(example, subject):
    encounter = load(example)
    for figure in figures(Keys(encounter), subject):
        if figure.can_be_balanced:
            assert NumericKey([encounter], figure.key).was == figure.now
            continue
        with pytest.raises(InputError, match="to turn"):
            NumericKey([encounter], figure.key)
        if figure.choices and subject != "party":
            first = {figure.key: next(iter(figure.choices.values()))}
            varied = StudyValues([encounter], {figure.key: first.values()}).fights_with(first)[0]
            assert sheets(varied) == sheets(encounter)


def test_a_side_has_only_the_figures_that_all_of_it_has():
    assert "Attacks: Trident: Damage" in by_label("pow-moor", "Kael")
    assert "Attacks: Trident: Damage" not in by_label("pow-moor", "party")


def test_weapons_armor_tactics_and_switches_are_offered_and_numbers_are_not():
    his = by_label("novus-ambush", "Brannoc")
    assert list(his["Weapons"].choices.values())[:2] == [["Broadsword", "Dagger"], "Broadsword"]
    assert his["Armor"].choices.items() >= {"Plate": "Plate", "none": None}.items()
    assert his["Hits"].choices == {}
    tactics = by_label("pow-duel", "Kael")["Tactics"].choices
    assert list(tactics) == ["plain", "smart", "brute", "expert"]
    switch = by_label("pow-duel", THE_FIGHT)["Rules: Luck rolls"]
    assert list(switch.choices.values()) == [False, True]


def test_other_fights_are_sound_ones_of_the_same_game(folder):
    (folder / "this.toml").write_text(IMPS)
    (folder / "imps.toml").write_text(IMPS)
    (folder / "party.toml").write_text(IMPS + "player = true\n")
    (folder / "broken.toml").write_text("game = ")
    (folder / "other.toml").write_bytes((EXAMPLES / "toad-duel.toml").read_bytes())
    found = other_fights(Draft.open(Folder(folder), "this.toml").frozen())
    fights = "duel", "escape", "lair", "moor", "siege", "tollgate"
    ours = [str(EXAMPLES / f"pow-{name}.toml") for name in fights]
    assert list(found) == ["imps.toml", *ours]
    assert found["imps.toml"] == "Imps (imps.toml)"


def test_a_side_leads_with_each_ones_count_and_health():
    first = list(by_label("novus-ambush", "raiders").items())[:4]
    assert [(label, each.key) for label, each in first] == [
        ("Orc: Count", "Orc.count"),
        ("Orc: Hits", "Orc.hits"),
        ("Ogre: Hits", "Ogre.hits"),
        ("Ogre: Count", "Ogre.count"),
    ]
