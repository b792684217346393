import tomllib

import pytest

from fracas.files.edit.editable_table import EditableTable
from fracas.files.io.finding import examples
from fracas.files.schema.faults import faults_in
from fracas.files.schema.fields import Field, fields_of
from fracas.files.schema.forms import forms_of
from fracas.files.schema.longhand import from_text, longhand, shortened


def filling(game, own, inherited=None):
    return EditableTable(fields_of(forms_of(game).combatant), own, inherited)


def test_a_key_keeps_its_spelling_and_the_others_are_left_alone():
    own = {"Armor-Rating": 2, "weapons": "Dagger", "mystery": 1}
    filling("novus", own).set(("armor_rating",), 3)
    assert own == {"Armor-Rating": 3, "weapons": "Dagger", "mystery": 1}


def test_a_figure_that_was_spelt_out_stays_while_its_neighbor_is_edited():
    own = {"stats": {"str": 12}}
    form = filling("novus", own, {"stats": {"str": 12, "dex": 9}})
    form.set(("stats", "dex"), 14)
    assert own == {"stats": {"str": 12, "dex": 14}}
    form.set(("stats", "dex"), 9)
    assert own == {"stats": {"str": 12}}


def test_shorthand_is_written_out_only_while_it_has_more_to_say():
    own = {"weapons": ["Dagger", "Club"]}
    form = filling("novus", own)
    form.set(("weapons", 0, "bonus"), 2)
    assert own == {"weapons": [{"name": "Dagger", "bonus": 2}, "Club"]}
    form.set(("weapons", 0, "bonus"), None)
    assert own == {"weapons": ["Dagger", "Club"]}


def test_only_what_differs_from_an_inherited_sheet_is_written():
    own, inherited = {}, {"hits": 9, "stats": {"STR": 4, "dex": 14}}
    form = filling("novus", own, inherited)
    form.set(("stats", "str"), 6)
    form.set(("hits",), 9)
    assert own == {"stats": {"str": 6}}
    assert inherited == {"hits": 9, "stats": {"STR": 4, "dex": 14}}


def test_a_table_that_merges_with_an_inherited_one_is_never_shortened():
    own = {}
    filling("toad", own, {"defense": {"dodge": 4}}).set(("defense", "total"), 7)
    assert own == {"defense": {"total": 7}}


def test_emptying_an_inherited_list_is_written_down():
    own = {}
    filling("novus", own, {"armor": ["Chain"]}).set(("armor",), [])
    filling("pow", own, {"loot": {"rare": "Gem"}}).set(("loot", "rare"), [])
    assert own == {"armor": [], "loot": {"rare": []}}


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        ("int", " −3 ", -3),
        ("int", "+4", 4),
        ("int", "2.5", "2.5"),
        ("number", ".5", 0.5),
        ("number", "nan", "nan"),
        ("notation", "05", "05"),
        ("text", "  ", None),
    ],
)
def test_what_is_typed_is_a_number_only_where_one_belongs(kind, text, value):
    assert repr(from_text(Field("key", kind), text)) == repr(value)


def test_a_fault_is_found_by_the_route_to_its_field_through_shorthand():
    values = {
        "name": "A",
        "Weapons": ["Club", "Brodsword"],
        "attacks": {"name": "Bite", "bonus": 1},
    }
    faults = faults_in(forms_of("novus").combatant, values)
    assert set(faults) == {("weapons", 1, "name"), ("attacks", 0, "damage")}
    assert "Broadsword" in str(faults["weapons", 1, "name"])


@pytest.mark.parametrize("path", examples().values(), ids=examples())
def test_every_example_sheet_means_the_same_after_passing_through_the_form(path):
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    form = forms_of(data["game"]).combatant
    for entry in data["combatants"]:
        entry.pop("at", None)
        again = shortened(fields_of(form), longhand(fields_of(form), entry))
        assert faults_in(form, again) == faults_in(form, entry)
        if not faults_in(form, entry):
            assert form(**again).model_dump(mode="json") == form(**entry).model_dump(mode="json")
