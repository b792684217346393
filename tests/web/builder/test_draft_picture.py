import pytest

from fracas.core.errors import InputError
from fracas.files.maps.map_file import read_map
from fracas.files.maps.segments import segments_of
from fracas.web.builder.draft_picture import DraftPicture
from fracas.web.server.consent import NeedsConsent
from tests.files.maps.kit import export, picture, portal, two_rooms
from tests.web.builder.test_draft_map import LAIR, map_of

FIGHTERS = """
[[combatants]]
name = "Ada"
player = true
hp = 20
hit_range = "40-59"
attacks = [{ name = "Sword", damage = "1d8" }]

[[combatants]]
name = "Imp"
hp = 4
hit_range = "5-60"
attacks = [{ name = "Claw", damage = "1d2" }]
count = 3
"""
# A small dungeon in a large void, with a pillar where the foes would stand.
DUNGEON = [[(2, 2), (10, 2), (10, 6), (2, 6), (2, 2)], [(9, 5), (9, 6)], [(9, 5), (10, 5)]]


def using(folder, name, content, text=f'game = "pow"\n{FIGHTERS}', anyway=False):
    (folder / "a.toml").write_text(text)
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    own = DraftPicture(map_of(folder))
    own.use(read_map(folder / name, name.endswith("vtt")), anyway)
    return own


def segment(*ends):
    return segments_of(ends)[0]


@pytest.mark.parametrize("at", ["", "at = [[30, 30], [0, 0], [9, 5]]\n"])
def test_an_import_puts_everyone_inside_where_they_can_meet(folder, at):
    text = f'game = "pow"\n{FIGHTERS}{at}'
    encounter = using(folder, "a.dd2vtt", export((12, 10), DUNGEON), text).draft.load()
    assert encounter.warnings == []
    assert all(encounter.grid.connects(each.at, (3, 3)) for each in encounter.combatants)


def test_an_import_asks_before_it_replaces_a_text_map_and_then_needs_none_of_its_letters(folder):
    with pytest.raises(NeedsConsent, match="takes the place of the walls"):
        using(folder, "a.dd2vtt", two_rooms(), LAIR)
    own = using(folder, "a.dd2vtt", two_rooms(), LAIR, anyway=True)
    assert own.grid.table == {"from": "a.dd2vtt"}
    assert own.draft.load().scenario.goals[1].squares == [(3, 0)]
    with pytest.raises(InputError, match="is 8 × 4, and can't be cut"):
        own.map.resize(7, 4)


def test_a_picture_goes_under_a_text_map(folder):
    own = using(folder, "a.png", picture((7, 5)), LAIR)
    assert own.grid.values("image", "square_pixels") == ["a.png", 32]
    assert "###X###" in own.grid.text


def test_a_big_token_is_never_left_astride_a_wall(folder):
    own = using(folder, "a.dd2vtt", two_rooms(), LAIR, anyway=True)
    own.map.move("Ogre", (5, 0))
    with pytest.raises(InputError, match="A wall would run through Ogre"):
        own.map.move("Ogre", (6, 2))
    own.map.draw_line(segment((6, 0), (6, 2)), "wall")
    assert own.draft.load().find("Ogre").at != (5, 0)


def test_a_drag_over_the_pictures_squares_lines_the_grid_up(folder):
    own = using(folder, "cave 10x5.png", picture((10, 5), pixels=100))
    assert (own.frame, own.map.size) == ((0, 0, 100, 100), (10, 5))
    own.line_up_with([(3.7, 2.6), (2.2, 1.1)], squares=3)
    assert (own.frame, own.map.size) == ((20, 10, 50, 50), (20, 10))
    with pytest.raises(InputError, match="up to 500 squares"):
        own.line_up(1, (0, 0))
    own.take_off()
    assert own.grid.table == {"size": [20, 10]}


def test_a_door_cuts_its_gap_in_a_drawn_wall_but_not_in_an_imported_one(folder):
    draft_map = using(folder, "a.dd2vtt", two_rooms()).map
    for ends in ((2, 0), (2, 3)), ((2, 3), (0, 3)):
        draft_map.draw_line(segment(*ends), "wall")
    draft_map.draw_line(segment((2, 2), (2, 1)), "door")
    assert draft_map.grid.table["lines"] == [[[2, 0], [2, 1]], [[2, 2], [2, 3], [0, 3]]]
    assert draft_map.ground().allows_step((1, 1), (2, 1))
    with pytest.raises(InputError, match="An imported wall runs there"):
        draft_map.draw_line(segment((4, 2), (4, 3)), "door")

    draft_map.lines().erase_at((2.1, 2.6))
    draft_map.lines().erase_across(segment((1, 1.5), (5, 1.5)))
    assert draft_map.grid.table["lines"] == [[[2, 0], [2, 1]], [[2, 3], [0, 3]]]
    assert draft_map.grid.table["openings"] == [{"ends": [[4, 1], [4, 2]], "kind": "gap"}]
    with pytest.raises(InputError, match="part of the imported map"):
        draft_map.lines().erase_at((4, 3))


def test_an_imported_opening_goes_through_every_kind_and_leaves_no_trace(folder):
    own = using(folder, "a.dd2vtt", export(portals=[portal((4, 1), (4, 2), closed=False)]))
    kinds = [own.map.lines().change(segment((4, 1), (4, 2))) for _ in range(5)]
    assert kinds == ["wall", "gap", "door", "open door", "window"]
    assert own.grid.table == {"from": "a.dd2vtt"}
    own.map.lines().change(segment((4, 1), (4, 2)))
    own.take_off()
    assert own.grid.table == {"size": [8, 4]}


def test_the_draft_watches_its_map(folder):
    draft = using(folder, "a.dd2vtt", two_rooms()).draft
    before = draft.stamps()
    (folder / "a.dd2vtt").write_text(export((9, 9)))
    assert draft.stamps() != before
    assert draft.own_map().export.imported.size == (9, 9)
