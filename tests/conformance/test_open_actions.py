"""What is listed as open is what the rules accept, in every game."""

import random
from itertools import product

import pytest

import fracas
from fracas.core.errors import FracasError
from fracas.core.live.actions import Command, Ways
from fracas.table.commands.lines import legal_lines, read
from fracas.table.commands.perform import perform
from fracas.table.state.unseen import unaware
from tests.conformance.encounters import SHEETS, random_encounter
from tests.table.working_copies import random_copies


def is_accepted(work, command):
    scratch = work.scratch()
    for seat in scratch.seats:
        seat.book_dice = False
    try:
        perform(scratch, command)
    except FracasError:
        return False
    return True


@pytest.mark.parametrize("game", SHEETS)
def test_why_not_finds_a_rule_just_when_the_action_is_refused(game):
    rng, verdicts = random.Random(1), []
    for work in random_copies(game, range(12), turns=6):
        fight = work.fight
        if rng.random() < 0.5:  # So that some are in the middle of their turn.
            perform(work, read(work, rng.choice(legal_lines(work, None)))[0])
        if fight.over or not fight.acting.up:
            continue
        for action in work.live.actions:
            before, tried = work.state(), Ways(action, fight, fight.acting).tried
            every = list(product(*tried.values()))
            for values in rng.sample(every, min(2, len(every))):
                slots = {k: v for k, v in zip(tried, values, strict=True) if v is not None}
                with unaware(work, fight.acting, slots):
                    why_not = action.why_not(fight, fight.acting, **slots)
                command = Command.of(action, slots)
                assert is_accepted(work, command) == (not why_not), (command, why_not)
                verdicts.append(not why_not)
            assert work.state() == before
    assert min(verdicts.count(True), verdicts.count(False)) > 10


@pytest.mark.parametrize("game", SHEETS)
@pytest.mark.parametrize("seed", range(4))
def test_a_fight_can_be_played_from_its_legal_lines_alone(game, seed):
    rng, played = random.Random(seed), set()
    with fracas.play(random_encounter(game, seed), save="a.fracas", seed=seed) as table:
        for _ in range(60):
            if lines := table.legal():
                word = rng.choice(sorted({line.split()[0] for line in lines}))
                table.do(rng.choice([line for line in lines if line.split()[0] == word]))
                played.add(word)
        assert bool(table.legal()) != table.view(log=False)["over"]
    assert "next" in played
    assert len(played) > 1
