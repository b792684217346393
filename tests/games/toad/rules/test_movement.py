import pytest

import fracas
from fracas.core.combat.tactics import facing
from fracas.core.dice.generator import Generator
from fracas.core.dice.source import Source
from fracas.core.events.log import Log
from fracas.core.events.records import Moved
from fracas.core.game.engine import engine_of
from fracas.core.map.grid import distance, neighbor
from fracas.games.toad import approach, move, set_pace
from fracas.games.toad.rules.condition_changes import knock_down
from tests.conformance.encounters import random_encounter
from tests.games.toad.kit import MISS, Scene, foe, hero


@pytest.mark.parametrize(
    ("pace", "natural", "steps", "penalty"),
    [
        ("walking", "walking", 5, 0),
        ("running", "walking", 10, -3),
        ("sprinting", "walking", 10 + 4, -6),
        ("swimming", "walking", 5, -6),
        ("climbing", "flying", 5, -6),
        ("flying", "walking", 5, -6),
        ("flying", "flying", 5, 0),
    ],
)
def test_a_pace_penalizes_an_action_even_before_the_move(pace, natural, steps, penalty):
    scene = Scene(
        hero(at=[1, 0], exertion=4, moves_by=natural), foe(at=[0, 0]), grid={"size": [30, 1]}
    )
    scene.do(set_pace, pace)
    scene.attack(MISS)
    with pytest.raises(fracas.IllegalAction, match=f"has {steps} left"):
        scene.do(move, (2 + steps, 0))
    scene.do(move, (1 + steps, 0))
    assert (scene.score(), scene.hero.at) == (20 + penalty, (1 + steps, 0))


def test_it_is_declared_first():
    scene = Scene()
    scene.attack(MISS)
    with pytest.raises(fracas.IllegalAction, match="declared before any action"):
        scene.do(set_pace, "running")


def test_its_penalty_reaches_a_retaliation_in_that_round_and_no_later():
    scene = Scene()
    scene.do(set_pace, "running")
    for score in 17, 20:
        scene.next()
        scene.attack(9, 1, MISS, MISS, answers={"response": "retaliate"})
        assert scene.score() == score


def test_running_drains_a_vit_a_minute():
    scene, left = Scene(), []
    for _ in range(40):
        scene.do(set_pace, "running")
        scene.next(2)
        left.append(scene.hero.health)
    assert left == [100] * 19 + [99] * 20 + [98]


def test_sprinting_drains_a_vit_a_round_and_uses_the_exertion_bonus():
    scene = Scene(hero(exertion=4), foe())
    scene.do(set_pace, "sprinting")
    with pytest.raises(fracas.IllegalAction, match="once a round"):
        scene.attack(effort=True)
    scene.next()
    assert scene.hero.health == 99


def test_the_overloaded_and_the_knocked_down_cant_move():
    scene = Scene(hero(at=[0, 0], load=101, max_lift=100), foe(at=[5, 5]))
    with pytest.raises(fracas.IllegalAction, match="Max Lift"):
        scene.do(move, (1, 1))
    scene.next()
    knock_down(scene.fight, scene.foe)
    with pytest.raises(fracas.IllegalAction, match="must get up"):
        scene.do(approach, scene.hero)


def corridor(width=3, **keys):
    """The foe is in the middle of it, and faces the hero."""
    return Scene(hero(at=[0, 1], spm=9, **keys), foe(at=[2, 1]), grid={"size": [6, width]})


def test_no_one_passes_through_the_steps_beside_an_opponent():
    with pytest.raises(fracas.IllegalAction, match="left and right"):
        corridor().do(move, (4, 1))


def test_one_may_stop_there_and_go_on_next_turn():
    scene = corridor()
    scene.do(move, (2, 0))
    with pytest.raises(fracas.IllegalAction, match="move has ended"):
        scene.do(move, (3, 0))
    scene.next(2)
    scene.do(move, (4, 1))
    assert (scene.hero.at, scene.hero.health) == ((4, 1), 100)  # And no one strikes at a mover.


def test_with_room_one_goes_around_and_with_the_skill_straight_by():
    around, by = corridor(width=4), corridor(slips_past=True)
    for scene in around, by:
        scene.do(move, (3, 0))
    assert (around.last("Moved").squares, by.last("Moved").squares) == (5, 3)


def fewest_steps(fight, mover, goal):
    """By a plain search, written apart from the engine's."""
    enemies = [each for each in fight.combatants if each.up and each.side != mover.side]
    turns = () if mover.sheet.slips_past else (2, 6)
    stops = {neighbor(e.at, (facing(fight, e) + turn) % 8) for e in enemies for turn in turns}
    steps, queue = {mover.at: 0}, [mover.at]
    for here in queue:
        for there in (neighbor(here, way) for way in range(8)):
            is_open = fight.board.grid.allows_step(here, there) and there not in steps
            if is_open and all(there != enemy.at for enemy in enemies):
                steps[there] = steps[here] + 1
                queue += [there] * (there not in stops)
    return steps.get(goal)


def check_moves(before, events):
    """Each is of just the fewest legal steps. Nothing that bars a way changes before a move."""
    moves = [event for event in events if isinstance(event, Moved)]
    who = before.acting
    for moved in moves:
        assert moved.who == who.name
        assert fewest_steps(before, who, moved.to) == moved.squares >= distance(who.at, moved.to)
        before.follow(who, [moved.to])
    assert sum(moved.squares for moved in moves) <= 2 * who.sheet.spm + who.sheet.exertion
    return len(moves)


def on_foot(written):
    """An even seed has no terrain. With this, everyone fills one square, and walks."""
    for each in written["combatants"]:
        each |= {"squares": 1, "flight": 0}
    return written


def test_no_move_of_the_computers_breaks_the_passing_rule_or_is_longer_than_it_need_be():
    engine, moves = engine_of("toad"), 0
    encounters = [fracas.load(on_foot(random_encounter("toad", 2 * seed))) for seed in range(60)]
    for seed, encounter in enumerate([*encounters, *[fracas.load("toad-crypt")] * 20]):
        tactics = [engine.tactics[each.tactics]() for each in encounter.combatants]
        fight = engine.referee.set_up(encounter, Source(Generator(seed), tactics), Log(kept=True))
        engine.referee.begin(fight)
        while not fight.over and not engine.referee.is_stalemate(fight):
            before, told = fight.copy(), len(fight.log.events)
            tactics[fight.acting.played_by].play(fight, fight.acting)
            moves += check_moves(before, fight.log.events[told:])
            engine.referee.next_turn(fight)
    assert moves > 500
