"""The draft, its lineup and its map, with no browser."""

import pytest

from fracas.core.errors import InputError
from fracas.files.io.finding import examples
from fracas.web.builder.draft import Draft
from fracas.web.builder.draft_map import DraftMap
from fracas.web.builder.lineup import Lineup
from fracas.web.builder.review import tally
from fracas.web.server.folder import Folder

BAND = 'game = "pow"\n[[combatants]]\nname = "Imp"\nhp = 4\nhit_range = "5-60"\ncount = 3\n'


def lineup_of(folder, name):
    return Lineup(Draft.open(Folder(folder), name))


def named(lineup, name):
    return next(each for each in lineup.members if each.name == name)


def summary(encounter):
    return [(e.name, e.side, e.at, e.health, e.written) for e in encounter.everyone]


@pytest.mark.parametrize("name", examples())
def test_a_copy_of_an_example_is_the_same_fight_with_the_same_sheets(folder, name):
    lineup, original = lineup_of(folder, name), Folder(folder).load(name)
    assert summary(Folder(folder).load(lineup.draft.save())) == summary(original)
    assert [n for each in lineup.members for n in each.names] == [e.name for e in original.everyone]
    for member in lineup.members:
        assert tally(lineup.draft, member).sheet.title.startswith(member.name)


def test_a_new_file_takes_neither_anothers_name_nor_an_examples(folder):
    (folder / "pow-duel-2.json").write_text("{}")
    draft = Draft.new(Folder(folder), "pow")
    draft.data["name"] = "PoW duel"
    assert draft.save() == "pow-duel-3.toml"


@pytest.mark.parametrize("name", ["../up", "a/b.toml", "~", ".hidden", "House-Rules", "a\0"])
def test_a_file_name_that_is_no_encounters_is_refused(folder, name):
    with pytest.raises(InputError):
        Draft.new(Folder(folder), "pow").save(name)
    assert not [each for each in folder.parent.rglob("*") if each.is_file()]


def test_one_of_an_included_count_can_be_amended_and_stays_when_the_rest_leave(folder):
    (folder / "band.toml").write_text(BAND)
    text = 'game = "pow"\ninclude = "band.toml"\n[[combatants]]\nNAME = "imp 2"\nhp = 9\n'
    (folder / "a.toml").write_text(text)
    lineup = lineup_of(folder, "a.toml")
    assert [each.value("hp") for each in lineup.members] == [4, 9, 4]
    lineup.exclude("band.toml")
    assert [(e.name, e.health) for e in lineup.draft.load().combatants] == [("imp 2", 9)]


def test_a_sheet_that_is_copied_here_is_the_same_and_needs_no_other_file(folder):
    lineup = lineup_of(folder, "novus-gatehouse")
    before = summary(lineup.draft.load())
    lineup.write_out(knight := named(lineup, "Sir Maudry"))
    assert not {"from", "kind"} & set(knight.own)
    assert summary(lineup.draft.load()) == before


def test_a_duplicate_has_the_same_sheet_and_side_and_a_square_of_its_own(folder):
    lineup = lineup_of(folder, "novus-gatehouse")
    lineup.copy(named(lineup, "Fen Witch"))
    DraftMap(lineup).settle()
    first, second = (lineup.draft.load().find(name) for name in ("Fen Witch", "Fen Witch (2)"))
    assert (second.written, second.side) == (first.written, "garrison")
    assert max(abs(a - b) for a, b in zip(first.at, second.at, strict=True)) == 1


def test_a_larger_count_gets_squares_and_the_others_keep_theirs(folder):
    lineup = lineup_of(folder, "novus-gatehouse")
    named(lineup, "Road Bandit").own["count"] = 30
    DraftMap(lineup).settle()
    encounter = lineup.draft.load()  # It would refuse a square that is shared, or a wall.
    assert [encounter.find(f"Road Bandit {n}").at for n in (1, 2)] == [(11, 4), (11, 6)]


def test_a_token_and_a_wall_never_share_a_square(folder):
    draft_map = DraftMap(lineup_of(folder, "novus-gatehouse"))
    with pytest.raises(InputError, match="is a wall"):
        draft_map.move("Halvard", (9, 0))
    with pytest.raises(InputError, match="Quillon is on that square"):
        draft_map.paint([(5, 6)], "walls")
    assert not draft_map.lineup.draft.is_changed


def test_a_smaller_map_keeps_everyone_on_it_if_there_is_room(folder):
    draft_map = DraftMap(lineup_of(folder, "novus-gatehouse"))
    with pytest.raises(InputError, match="no room"):
        draft_map.resize(2, 2)
    draft_map.resize(10, 4, anyway=True)
    assert draft_map.grid.listed("walls") == [(9, 0), (9, 1), (9, 2), (9, 3)]
    assert len(draft_map.lineup.draft.load().combatants) == 9


def test_adding_a_map_and_removing_it_leaves_the_file_as_it_was(folder):
    draft_map = DraftMap(lineup_of(folder, "novus-ambush"))
    draft_map.create()
    assert draft_map.lineup.draft.load().grid is not None
    draft_map.remove()
    assert not draft_map.lineup.draft.is_changed


def test_a_fault_that_only_the_tally_finds_is_at_its_field_too(folder):
    (folder / "band.toml").write_text(BAND + "health = 5\n")
    lineup = lineup_of(folder, "band.toml")
    faults = tally(lineup.draft, lineup.members[0]).faults
    assert {key: str(each) for key, each in faults.items()} == {
        ("health",): "5 is more than its full 4. Lower it."
    }
