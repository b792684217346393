"""What must hold in every game, on any encounter."""

import json
import random
import re
from itertools import product

import pytest

import fracas
from fracas.analysis.running.workers import local_pool
from fracas.core.dice.generator import Generator
from fracas.core.dice.source import Chooser, WatchedSource
from fracas.core.events.log import Log
from fracas.core.expert.tactics import Expert
from fracas.core.game.description import games
from fracas.core.game.engine import engine_of
from fracas.core.map.occupancy import EMPTY
from tests.conformance.encounters import BUILT_IN, SHEETS, random_encounter

FIGHTS = 6


@pytest.fixture(params=[(game, seed) for game in SHEETS for seed in range(40)], ids=str)
def encounter(request):
    return fracas.load(random_encounter(*request.param))


@pytest.fixture(scope="module")
def pool():
    with local_pool(2) as pool:
        yield pool


def test_every_game_is_in_the_suite():
    assert set(games()) == {*BUILT_IN, *SHEETS}


def test_fights_end_and_a_side_wins_only_by_a_goal_or_when_no_other_is_up(encounter):
    for index in range(FIGHTS):
        fight = fracas.fight(encounter, seed=1, index=index)
        standing = {each.side for each in fight.combatants if each.state == "up"}
        assert 1 <= fight.rounds <= encounter.max_rounds
        if re.search("^Goal (met|lost)", str(fight), re.M):
            assert encounter.scenario.goals
        elif len(standing) < 2:
            # A side may win with a wave that is yet to come, or be waiting for one.
            waves = {each.side for each in encounter.combatants if each.arrives}
            assert fight.winner in standing | waves or (
                fight.winner is None and (waves or not standing)
            )
        elif fight.rounds < encounter.max_rounds and not fight.escaped:
            assert fight.winner is None
            # Only a stalemate may stop early.
            last_rounds = str(fight).split("\nRound ")[-5:]
            assert not any("rolls" in each or "moves" in each for each in last_rounds)
        assert all(each.health <= each.full_health for each in fight.combatants)


@pytest.mark.parametrize(("game", "seed"), list(product(SHEETS, range(4))))
def test_expert_takes_legal_turns_and_a_seed_repeats(game, seed):
    encounter = fracas.load(random_encounter(game, seed))
    encounter.max_rounds = 2
    tactics = {"red": lambda: Expert(game, playouts=2)}
    first, again = (str(fracas.fight(encounter, seed=1, tactics=tactics)) for _ in range(2))
    assert first == again


def test_a_seed_repeats_and_can_be_told_in_words_and_json(encounter):
    first, again = (fracas.fight(encounter, seed=1) for _ in range(2))
    assert json.dumps(first.to_dict()) == json.dumps(again.to_dict())
    assert str(first) == str(again) != str(fracas.fight(encounter, seed=2))


def test_jobs_change_nothing(encounter, pool):
    alone = fracas.simulate(encounter, FIGHTS, seed=1, jobs=1)
    assert fracas.simulate(encounter, FIGHTS, seed=1, jobs=2, executor=pool) == alone


def test_a_fight_by_its_index_is_the_one_that_was_simulated(encounter):
    result = fracas.simulate(encounter, FIGHTS, seed=1, jobs=1)
    fights = [fracas.fight(encounter, seed=1, index=index) for index in range(FIGHTS)]
    winners, rounds = [each.winner for each in fights], [each.rounds for each in fights]
    assert result.wins == {side: winners.count(side) for side in encounter.sides}
    assert result.draws + result.escapes == winners.count(None)
    assert result.rounds == {length: rounds.count(length) for length in rounds}
    for place, prospects in enumerate(result.combatants):
        ends = [each.combatants[place] for each in fights]
        assert prospects.mean_health == sum(max(0, end.health) for end in ends) / FIGHTS
        assert prospects.down == sum(end.state in ("down", "dead") for end in ends) / FIGHTS
        assert prospects.dead == sum(end.state == "dead" for end in ends) / FIGHTS


class Whim(Chooser):
    def __init__(self):
        super().__init__()
        self.random = random.Random(1)

    def choose(self, question):
        return self.random.choice(question.options())


def test_any_answer_on_offer_is_legal_and_no_two_ever_share_a_square(encounter):
    engine = engine_of(encounter.game)
    tactics = [engine.tactics[each.tactics]() for each in encounter.combatants]
    for index in range(FIGHTS):
        log = Log(kept=True)
        source = WatchedSource(Generator(1, index), [Whim()] * len(tactics))
        fight = engine.referee.set_up(encounter, source, log)
        engine.referee.begin(fight)
        while not fight.over:
            if not fight.round_ended:  # Or else no one could act in the last round.
                assert fight.acting.up
                tactics[fight.acting.played_by].play(fight, fight.acting)
            if encounter.grid:
                squares = [
                    (each.at[0] + x, each.at[1] + y)
                    for each in fight.combatants
                    for x, y in product(range(each.size), repeat=2)
                    if each.up
                ]
                assert len(set(squares)) == len(squares)
                assert sorted(set(fight.board.occupants) - {EMPTY}) == [
                    each.index for each in fight.combatants if each.up
                ]
                assert all(map(fight.board.is_open, squares))
            engine.referee.next_turn(fight)
        assert engine.narration.story(log.events)
