"""Goals, cues and summonings keep up with those whom they name."""

import pytest

from fracas.files.edit.editable_table import EditableTable
from fracas.files.schema.fields import fields_of
from fracas.files.schema.forms import forms_of
from fracas.web.server.consent import NeedsConsent
from tests.web.builder.test_draft import lineup_of, named

CAMP = """game = "pow"
goals = [{ name = "Behead", defeat = "orc chief" }, { capture = ["Orc Chief", "Orc 2"] }]

[[combatants]]
name = "Ada"
player = true
hp = 20
hit_range = "40-59"

[[combatants]]
name = "Orc Chief"
hp = 9
hit_range = "5-60"

[[combatants]]
name = "Orc"
count = 2
hp = 9
hit_range = "5-60"
arrives = "when Orc Chief is bloodied"
flees_without = "Orc Chief"
powers = [
  { name = "Horn", summons = "Orc Chief" },
  { name = "Howl", damage = 2, tags = "fear, cold" },
]
"""


@pytest.fixture
def lineup(folder):
    (folder / "a.toml").write_text(CAMP)
    return lineup_of(folder, "a.toml")


def type_names(lineup, old, *names):
    member = named(lineup, old)
    for name in names:
        member.own["name"] = name
        lineup.renamed(member)
    lineup.draft.save()
    return lineup.draft.path.read_text()


def test_they_follow_a_name_that_is_typed_by_way_of_anothers_and_a_blank(lineup):
    text = type_names(lineup, "Orc Chief", "Orc C", "Orc", "O", "", "B", "Boss")
    assert text == CAMP.replace("Orc Chief", "Boss").replace("orc chief", "Boss")


def test_they_follow_one_of_a_count(lineup):
    text = type_names(lineup, "Orc", "Imp")
    assert text == CAMP.replace('"Orc"', '"Imp"').replace("Orc 2", "Imp 2")


def test_it_asks_before_a_removal_takes_them_along(lineup):
    with pytest.raises(NeedsConsent) as question:
        lineup.remove(named(lineup, "Orc Chief"))
    assert str(question.value) == (
        'That also removes the goal "Behead", Orc Chief from goal 2, '
        "Orc's cue to arrive, Orc's cue to flee and Orc's \"Horn\". Go ahead?"
    )
    assert not lineup.draft.is_changed
    lineup.remove(named(lineup, "Orc Chief"), anyway=True)
    fight = lineup.draft.load()
    assert [each.names for each in fight.scenario.goals] == [["Orc 2"]]
    assert [each.effect.name for each in fight.find("Orc 1").abilities.powers] == ["Howl"]


def test_a_pasted_cue_means_the_one_that_was_pasted_with_it(lineup):
    _, wave = lineup.add_all([{"name": "Ada"}, {"name": "Imp", "arrives": "Ada falls"}])
    assert wave.own["arrives"] == "Ada (2) falls"


def test_an_open_form_catches_up_and_keeps_words_with_commas_apart(lineup):
    orc = named(lineup, "Orc")
    form = EditableTable(fields_of(forms_of("pow").combatant), orc.own)
    type_names(lineup, "Orc Chief", "Boss")
    form.reread()
    form.set(("powers", 1, "damage"), 3)
    horn, howl = (e.effect for e in lineup.draft.load().find("Orc 1").abilities.powers)
    assert (horn.summons, howl.tags) == ("Boss", ["fear", "cold"])
    assert orc.own["powers"][1] == {"name": "Howl", "damage": 3, "tags": "fear, cold"}
