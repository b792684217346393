import pytest

from fracas.core.errors import InputError
from fracas.core.map.grid import WATER
from fracas.web.builder.draft import Draft
from fracas.web.builder.draft_map import DraftMap
from fracas.web.builder.lineup import Lineup
from fracas.web.server.consent import NeedsConsent
from fracas.web.server.folder import Folder

SQUARES = [[0, 0], [19, 3], [7, 15]]
IMPS = f'[[combatants]]\nname = "Imp"\nhp = 4\nhit_range = "5-60"\ncount = 3\nat = {SQUARES}\n'
GRID = "[grid]\nsize = [20, 20]\nwalls = [[1, 1], [5, 5], [6, 5], [7, 5]]\n"


def map_of(folder, grid=None):
    if grid is not None:
        (folder / "a.toml").write_text(f'game = "pow"\n{grid}{IMPS}')
    return DraftMap(Lineup(Draft.resume(Folder(folder), "a.toml", None)))


def type_counts(draft_map, *counts):
    imps = draft_map.lineup.members[0].own
    for count in counts:
        imps["count"] = count
        draft_map.settle()
    draft_map.lineup.draft.keep()
    return imps["at"]


@pytest.mark.parametrize("grid", [GRID, ""])
def test_retyping_a_count_moves_no_token_even_across_a_restart(folder, grid):
    assert type_counts(map_of(folder, grid), None, 1) == SQUARES[0]
    assert type_counts(map_of(folder), 12)[:3] == SQUARES
    assert type_counts(map_of(folder), 1, 3) == SQUARES


def test_one_whose_square_has_been_taken_meanwhile_gets_another_and_the_rest_keep_theirs(folder):
    type_counts(draft_map := map_of(folder, GRID), 1)
    draft_map.paint([(19, 3)], "walls")
    assert type_counts(draft_map, 3) == [[0, 0], [0, 1], [7, 15]]


def test_it_asks_before_a_resize_that_cuts_anything_off(folder):
    draft_map = map_of(folder, GRID)
    with pytest.raises(NeedsConsent, match="leaves 3 walls and 1 token off"):
        draft_map.resize(20, 4)
    assert not draft_map.lineup.draft.is_changed
    draft_map.resize(20, 16)
    assert draft_map.size == (20, 16)


LAIR = '''game = "novus"

[grid]
map = """
  ###X###
  #A..B.#
  #A....#
  #.....#
  #######
  """  # The cave.

[[combatants]]
name = "Guard"
player = true
count = 3
hits = 20
at = "A"

[[combatants]]
name = "Ogre"
hits = 40
attacks = [{ name = "Club", bonus = 5, damage = 5 }]
squares = 2
at = "B"

[[goals]]
defeat = "Ogre"

[[goals]]
reach = "X"
'''


def lair(folder, text=LAIR):
    (folder / "a.toml").write_text(text)
    return map_of(folder)


def saved(draft_map):
    draft = draft_map.lineup.draft
    draft.save()
    tokens = {name: at for name, (_, _, at) in draft_map.tokens().items()}
    assert tokens == {each.name: each.at for each in draft.load().everyone}
    return draft.path.read_text()


@pytest.mark.parametrize("quotes", ['"""', "'''"])
def test_a_stroke_edits_the_text_and_leaves_the_rest_as_it_was_written(folder, quotes):
    draft_map = lair(folder, text := LAIR.replace('"""', quotes))
    draft_map.settle()
    draft_map.paint([(2, 3), (3, 3), (4, 3), (4, 2)], "walls")  # The Ogre fills the last.
    draft_map.paint([(3, 3)], "walls")
    draft_map.paint([(6, 3)], "doors")
    assert saved(draft_map) == text.replace("#.....#", "#.#.#.+")


def test_terrain_under_a_letter_is_listed_and_a_hazard_gets_an_effect(folder):
    draft_map = lair(folder)
    draft_map.paint([(1, 1), (2, 1)], "water")
    draft_map.paint([(3, 3)], "hazards")
    assert "#A=.B.#" in saved(draft_map)
    fight = draft_map.lineup.draft.load()
    assert fight.grid.squares_of(WATER) == [(1, 1), (2, 1)]
    assert fight.scenario.hazard.damage.name == "1d6"
    draft_map.paint([(1, 1), (2, 1)], "floor")
    assert draft_map.lineup.draft.load().grid.squares_of(WATER) == []


def test_a_letter_moves_with_its_token_or_its_exits(folder):
    draft_map = lair(folder)
    draft_map.move("Ogre", (4, 2))
    draft_map.mark_exits(draft_map.goals[1], [(2, 3)])
    rows = {"#A..B.#": "#A....#", "#A....#\n  #.....#": "#A..B.#\n  #.X...#"}
    assert saved(draft_map) == LAIR.replace(
        "#A..B.#\n  #A....#\n  #.....#", "\n  ".join(rows.values())
    )


def test_a_big_one_needs_all_its_squares_and_moves_when_it_outgrows_them(folder):
    draft_map = lair(folder)
    with pytest.raises(InputError, match=r"would fill \[6, 1\], which is a wall"):
        draft_map.move("Ogre", (5, 1))
    with pytest.raises(InputError, match="Ogre is on that square"):
        draft_map.paint([(5, 2)], "doors")
    draft_map.lineup.members[1].own["squares"] = 3
    draft_map.settle()
    assert "#A.B..#" in saved(draft_map)


def test_a_wave_shares_a_square_until_it_is_there_from_the_start(folder):
    draft_map = map_of(folder, GRID)
    imps = draft_map.lineup.members[0].own
    imps |= {"arrives": 3, "at": [2, 2]}
    draft_map.settle()
    draft_map.move("Imp 2", (3, 3))
    assert imps["at"] == [3, 3]
    del imps["arrives"]
    draft_map.settle()
    assert imps["at"] == [[3, 3], [3, 2], [3, 4]]


def test_a_resize_cuts_or_pads_the_text(folder):
    draft_map = lair(folder, LAIR.replace("squares = 2\n", ""))
    draft_map.resize(8, 6)
    assert '  #######.\n  ........\n  """' in saved(draft_map)
    with pytest.raises(NeedsConsent, match="9 walls and 1 token off"):
        draft_map.resize(4, 5)
    draft_map.resize(4, 5, anyway=True)
    assert '"""\n  ###X\n  #A..\n  #A..\n  #...\n  ####\n  """' in saved(draft_map)


def test_exits_begin_a_goal_and_go_with_the_map(folder):
    draft_map = lair(folder)
    goal = draft_map.mark_exits(None, [(0, 3), (1, 3), (2, 3)])
    assert goal == {"reach": [[1, 3], [2, 3]]}
    assert draft_map.mark_exits(goal, [(1, 3)]) == {"reach": [2, 3]}
    with pytest.raises(InputError, match="is an exit"):
        draft_map.paint([(2, 3)], "walls")
    draft_map.remove()
    assert [each.name for each in draft_map.lineup.draft.load().scenario.goals] == ["Defeat Ogre"]


def test_a_ragged_text_is_left_alone_until_it_is_mended(folder):
    draft_map = lair(folder, LAIR.replace("#.....#", "#....#"))
    draft_map.settle()
    with pytest.raises(InputError, match="row 4 has 6 squares"):
        draft_map.paint([(2, 2)], "water")
    assert not draft_map.lineup.draft.is_changed
