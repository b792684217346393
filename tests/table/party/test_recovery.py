from pathlib import Path

import pytest

import fracas
from fracas.table.party.party_file import PartyFile
from fracas.table.party.recovery import offer
from tests.table.party.kit import edit, entry, history, text


def offered(recovery):
    return offer(PartyFile.open(Path("party.toml")), recovery)


def test_tending_is_only_an_offer_and_uses_the_potions_that_are_needed():
    edit("hits = 40", "hits = 40\nhealth = 30")
    before, tending = text(), offered("tending")
    assert text() == before
    tending.result.save()
    assert "health" not in entry("Bram")
    assert entry("Ada")["items"][0]["used"] == (40 - 30) / 5
    assert history() == ["Tended the hurt"]


def test_a_rest_is_logged_and_taken_once_and_asking_again_gets_the_same_dice():
    edit("hits = 40", "hits = 40\nhealth = 3\nskills = { first_aid = 9 }")
    first, second = offered("night"), offered("night")
    assert first.changes
    assert (first.changes, first.story) == (second.changes, second.story)
    first.result.save()
    with pytest.raises(fracas.InputError, match="changed elsewhere"):
        second.result.save()
    assert history() == ["Rested a night"]
