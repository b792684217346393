from contextlib import suppress

import pytest

from fracas.core.errors import IllegalAction
from fracas.table.commands.lines import lines_of, read
from fracas.table.commands.perform import perform, slots_of
from fracas.table.state.sight import Sight
from fracas.table.views.battle_map import blast_of, map_of, move_to
from tests.games.novus import kit as novus
from tests.games.pow import kit as pow
from tests.games.toad.kit import BOLT, BOW, GUARD, SWORD, foe, hero
from tests.table.working_copies import copy_of, random_copies

FIELDS = ("name", "side", "at", "facing", "state", "active")
FLASK = {**BOW, "name": "Flask", "blast": {"strength": 20, "radius": 1}}
STORM = {**BOLT, "name": "Storm", "seconds": 1, "blast": {"strength": 20, "radius": 1}}


@pytest.fixture
def toad(live):
    def toad(*combatants, size=(20, 12), walls=()):
        play = live(*combatants, game="toad", grid={"size": list(size), "walls": list(walls)})
        play("questions all all never")
        return play

    return toad


def drawn_for(play, side=None):
    return map_of(Sight(copy_of(play), side))


def blast(play, line, side=None):
    work = copy_of(play)
    command, _ = read(work, line)
    rings = blast_of(Sight(work, side), work.fight.acting, command.action, slots_of(work, command))
    return [square for ring in rings.values() for square in ring]


def line(play, square):
    work = copy_of(play)
    return lines_of(work, [move_to(Sight(work, None), work.fight.acting, square)])[0]


def test_with_no_grid_there_is_no_drawn_for(live):
    play = live()
    assert drawn_for(play)["ground"] is None
    with pytest.raises(IllegalAction, match="no grid"):
        line(play, (1, 1))


def test_it_has_the_ground_and_everyone_who_is_on_it(toad):
    everyone = hero(at=[0, 0]), foe(at=[3, 0]), foe("Dead", at=[3, 1]), foe("Fled", at=[3, 2])
    play = toad(*everyone, size=(4, 3), walls=[[1, 2]])
    play("damage Dead 999^999", "flee Fled")
    drawn = drawn_for(play)
    assert drawn["ground"] == {"width": 4, "height": 3, "walls": [[1, 2]]}
    assert [list(map(each.get, FIELDS)) for each in drawn["tokens"]] == [
        ["Hero", 0, [0, 0], [1, 0], "up", True],
        ["Foe", 1, [3, 0], [-1, 0], "up", False],
        ["Dead", 1, [3, 1], None, "dead", False],
    ]


def test_before_the_fight_no_one_is_acting(live):
    drawn = drawn_for(live(novus.hero(at=[0, 0]), novus.foe(at=[3, 0]), started=False))
    assert not any(each["active"] for each in drawn["tokens"])
    assert not any(drawn["marks"].values())


@pytest.mark.parametrize("game", ["novus", "toad"])
def test_the_line_to_a_square_gets_there_this_turn_only_if_it_is_marked(game):
    reached = refused = 0
    for turn, work in enumerate(random_copies(game, range(14), turns=9, on_a_grid=True)):
        if turn % 4:
            continue
        state = work.state()
        reach = map_of(Sight(work, None))["marks"]["reach"]
        assert work.state() == state
        for square in [(x, y) for x in range(12) for y in range(8)]:
            command = move_to(Sight(work, None), work.fight.acting, square)
            work.log.events.clear()
            if list(square) in reach:
                perform(work, command)
                met_the_hidden = any(getattr(e, "secret", False) for e in work.log.events)
                assert (work.fight.acting.at == square) != met_the_hidden
                reached += 1
            else:
                mover, start = work.fight.acting, work.fight.acting.at
                with suppress(IllegalAction):
                    perform(work, command)
                    assert mover.at != square
                    assert mover.rest_of_move[-1] == square  # In Novus it can run over.
                assert mover.at == start or mover.rest_of_move
                refused += 1
            work.load(state)
    assert min(reached, refused) > 100


def test_in_novus_each_action_point_is_one_move(live):
    play = live(novus.hero(at=[0, 0], move=10), novus.foe(at=[19, 0]), grid={"size": [20, 1]})
    marks = drawn_for(play)["marks"]
    assert marks["reach"] == [[x, 0] for x in range(1, 11)]  # 5 points of 10 ft, at 5 ft a square.
    assert marks["far"] == marks["reach"][2:]
    play("spend 4")
    assert drawn_for(play)["marks"] == {"reach": [[1, 0], [2, 0]], "far": [], "flanks": []}
    play("condition Hero prone")
    assert drawn_for(play)["marks"]["reach"] == []
    play.refuses(line(play, (1, 0)), "prone")


def test_in_toad_the_slowest_pace_that_gets_there_is_taken(toad):
    play = toad(hero(at=[0, 0], exertion=2), foe(at=[19, 0]), size=(20, 1))
    assert [line(play, (x, 0)) for x in (5, 6, 10, 12, 13)] == [
        "move 5 0",
        "move 6 0 by running",
        "move 10 0 by running",
        "move 12 0 by sprinting",
        "move 13 0",
    ]
    play("move 2 0", "force attack Foe dice 29")
    # It is too late to run, and 3 steps are left.
    assert sorted(drawn_for(play)["marks"]["reach"]) == [[x, 0] for x in (0, 1, 3, 4, 5)]


def test_in_toad_no_one_passes_an_opponents_side(toad):
    play = toad(hero(at=[0, 1]), foe(at=[2, 1]), size=(6, 3))
    assert max(x for x, _ in drawn_for(play)["marks"]["reach"]) == 2


def test_in_a_game_with_no_rule_for_moving_the_gm_places_them(live):
    everyone = pow.hero(at=[0, 0]), pow.hero("Hero 2", at=[0, 1]), pow.foe(at=[4, 4])
    play = live(*everyone, game="pow")
    assert not any(drawn_for(play)["marks"].values())
    play(line(play, (2, 3)))
    assert play["Hero"]["at"] == [2, 3]


@pytest.mark.parametrize(("reach", "flanks"), [(1, [[6, 5]]), (2, [[6, 5], [7, 5]])])
def test_flanks_are_the_squares_from_which_an_attack_meets_a_flanked_foe(toad, reach, flanks):
    me = hero(at=[7, 4], attacks=[{**SWORD, "reach": reach}])
    play = toad(me, hero("Friend", at=[4, 5]), foe(at=[5, 5], defense=GUARD))
    play("force as Foe attack Friend dice 29")
    assert drawn_for(play)["marks"]["flanks"] == flanks
    for square in [(6, 4), (6, 5), (6, 6), (7, 5), (5, 4)]:
        play(line(play, square))
        assert ("flanked" in play("force attack Foe dice 19")) == (list(square) in flanks)
        play("undo", "undo")


def test_no_one_flanks_with_itself(toad):
    play = toad(hero(at=[4, 5], spm=9), foe(at=[5, 5]))
    play("force as Foe attack Hero dice 29")
    marks = drawn_for(play)["marks"]
    assert [6, 5] in marks["reach"]
    assert marks["flanks"] == []


def test_a_blast_covers_the_squares_of_those_it_then_strikes(toad):
    squares = [[x, y] for x in range(6, 16) for y in (2, 5)]
    foes = [foe(f"At {x} {y}", at=[x, y]) for x, y in squares]
    play = toad(hero(at=[0, 5], attacks=[FLASK]), *foes, walls=[[9, 3], [10, 3]])
    covered = blast(play, "attack Hero at 9 5")
    told = play("attack At 9 5 dice 5")
    struck = [[x, y] for x, y in squares if f"On At {x} {y}:" in told]
    assert [each for each in squares if each in covered] == struck
    assert [7, 2] in struck
    assert [9, 2] not in struck  # It is behind the wall.
    assert [15, 5] not in struck
    assert [9, 3] not in covered


def test_a_slow_spell_shows_where_it_will_go_off(toad):
    play = toad(hero(at=[0, 5], spells=[STORM]), foe(at=[9, 5]))
    aimed = blast(play, "cast Storm at 9 4")
    play("cast Storm at 9 4", "next", "next")
    assert drawn_for(play)["terrain"]["aims"] == [[9, 4]]
    assert "aims" not in drawn_for(play, "foes")["terrain"]
    assert blast(play, "release") == aimed != blast(play, "release at 8 8")


def test_a_blast_whose_victims_are_named_covers_just_them(toad):
    play = toad(hero(at=[0, 5], attacks=[FLASK]), foe(at=[9, 5]), foe("Far", at=[19, 0]))
    assert blast(play, "attack Foe half Far") == [[9, 5], [19, 0]]


@pytest.mark.parametrize(
    "line",
    ["attack Foe", "cast Storm", "cast Storm at 40 40", "cast Storm at 3 5", "release", "stand"],
)
def test_what_is_no_blast_or_has_no_aim_covers_nothing(toad, line):
    play = toad(hero(at=[0, 5], spells=[STORM]), foe(at=[9, 5]), walls=[[2, 5]])
    assert blast(play, line) == []


@pytest.mark.parametrize("hide", ["hide Spy", "condition Spy hidden"])
def test_one_who_is_hidden_changes_nothing_in_a_players_map(toad, hide):
    """Seen, it would bar the corridor, be flanked, turn a head and have a side of its own."""
    me, others = hero(at=[0, 1]), [hero("Friend", at=[4, 1]), foe(at=[9, 1])]
    play = toad(me, foe("Spy", side="spies", at=[3, 1]), *others, size=(10, 3))
    play("force as Spy attack Friend dice 29")
    seen = drawn_for(play, "heroes")
    assert seen["marks"]["flanks"] == [[2, 1]]
    play(hide)
    assert drawn_for(play, "heroes") == drawn_for(toad(me, *others, size=(10, 3)), "heroes")
    assert drawn_for(play)["tokens"] == seen["tokens"]


def test_a_spell_that_follows_someone_doesnt_show_where_they_hide(toad):
    play = toad(hero(at=[0, 5], spells=[STORM]), foe(at=[9, 5]))
    play("cast Storm on Foe", "hide Foe", "place Foe 8 8")
    assert [8, 8] in blast(play, "release")
    assert blast(play, "release", "heroes") == []


def test_a_player_gets_false_names_and_nothing_of_an_enemys_turn(toad):
    play = toad(hero(at=[0, 0]), foe(at=[5, 0], attacks=[FLASK]))
    play("disguise Foe as Stranger", "next")
    drawn = drawn_for(play, "heroes")
    assert [(each["name"], each["active"]) for each in drawn["tokens"]] == [
        ("Hero", False),
        ("Stranger", True),
    ]
    assert not any(drawn["marks"].values())
    assert drawn_for(play, "foes")["marks"]["reach"]
    assert blast(play, "attack Hero", "foes")
    assert blast(play, "attack Hero", "heroes") == []


def test_it_has_terrain_sizes_moves_by_cost_and_only_ones_own_ways_out(live):
    goals = [{"reach": [0, 1]}, {"name": "Run", "side": "foes", "reach": [7, 1]}]
    everyone = hero(at=[0, 0], player=True, spm=4), foe(at=[5, 0], squares=2)
    play = live(*everyone, game="toad", grid={"map": ".~~.+...\n.####..."}, goals=goals)
    drawn = drawn_for(play, "heroes")
    assert drawn["terrain"] == {"difficult": [[1, 0], [2, 0]], "doors": [[4, 0]], "exits": [[0, 1]]}
    assert [each["size"] for each in drawn["tokens"]] == [1, 2]
    assert drawn["marks"]["far"] == [[3, 0]]  # 2 + 2 + 1 is past a walk of 4, and the door is shut.


@pytest.mark.parametrize("area", ["cone 3", "line 5", "radius 1"])
def test_a_powers_area_covers_the_squares_of_those_that_it_then_catches(toad, area):
    squares = [[x, y] for x in (1, 2, 3, 4) for y in (3, 5, 6)]
    foes = [foe(f"At {x} {y}", at=[x, y]) for x, y in squares]
    breath = {"name": "Breath", "area": area, "range": 9, "condition": "blind"}
    play = toad(hero(at=[0, 5], powers=[breath]), *foes)
    covered = blast(play, "use Breath at 3 5")
    play("use Breath at 3 5")
    caught = [[x, y] for x, y in squares if play[f"At {x} {y}"]["conditions"]]
    assert [each for each in squares if each in covered] == caught
    assert 0 < len(caught) < len(squares)
