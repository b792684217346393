"""The tags and field names that saves of format 1 hold, which no rename may change."""

import dataclasses
import json
from pathlib import Path

import pytest

from fracas.table.state.fight_setup import codec_of

SAVED = json.loads((Path(__file__).parent / "saves/fields-1.json").read_text(encoding="utf-8"))

# The migration to format 3 makes these anew, so the old ones are never read.
REMADE = {"novus": "Sheet Weapon Spell Poison", "toad": "Sheet Weapon Spell Blast", "pow": "Ploy"}
READ = [(game, tag) for game in SAVED for tag in SAVED[game] if tag not in REMADE[game].split()]


@pytest.mark.parametrize(("game", "tag"), READ)
def test_its_class_has_every_field_and_any_new_one_has_a_default(game, tag):
    fields = dataclasses.fields(codec_of(game).classes[tag])
    required = {f.name for f in fields if f.default is f.default_factory is dataclasses.MISSING}
    assert required <= set(SAVED[game][tag].split()) <= {each.name for each in fields}
