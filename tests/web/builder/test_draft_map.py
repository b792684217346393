import pytest

from fracas.web.builder.consent import NeedsConsent
from fracas.web.builder.draft import Draft
from fracas.web.builder.draft_map import DraftMap
from fracas.web.builder.lineup import Lineup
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
    draft_map.toggle_wall((19, 3))
    assert type_counts(draft_map, 3) == [[0, 0], [0, 1], [7, 15]]


def test_it_asks_before_a_resize_that_cuts_anything_off(folder):
    draft_map = map_of(folder, GRID)
    with pytest.raises(NeedsConsent, match="leaves 3 walls and 1 token off"):
        draft_map.resize(20, 4)
    assert not draft_map.lineup.draft.is_changed
    draft_map.resize(20, 16)
    assert draft_map.size == (20, 16)
