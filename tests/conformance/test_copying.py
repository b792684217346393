"""A copy of a fight, and a fight that has been saved, are that same fight in every game."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fracas
from fracas.core.combat.conditions import Condition
from fracas.core.dice.generator import Generator
from fracas.core.dice.source import Source
from fracas.core.events.log import SILENT, Log
from fracas.core.game.engine import engine_of
from fracas.table.state.snapshot import fight_in
from tests.conformance.encounters import SHEETS, random_encounter
from tests.table.working_copies import random_copies

# What play never changes, so that copies share it.
SHARED = {"encounter", "entrant", "sheet", "house", "grid", "ending"}
# What a fight is given, and what is only remembered to save looking again.
NOT_STATE = {"source", "log", "known_weakest", "known_goal", "is_goal_known"}
# What a save works out afresh, and what only a simulation reads.
NOT_SAVED = {"down", "anyone_hidden", "counts"}


def fields_of(thing):
    try:
        return thing.__getstate__() or {}
    except TypeError:  # A compiled class that can't be pickled.
        return {name: getattr(thing, name) for name in type(thing).__mypyc_attrs__}


def contents(thing, skipped):
    """Every field at every depth, whatever a game has added."""
    if thing is None or isinstance(thing, int | float | str):
        return thing
    if isinstance(thing, list | tuple | dict):
        parts = thing.items() if isinstance(thing, dict) else thing
        return [contents(each, skipped) for each in parts]
    if type(thing).__name__ == "Board":
        return thing.sides, thing.occupants, list(thing.floor)
    fields = {k: v for k, v in fields_of(thing).items() if k not in skipped}
    return {name: contents(value, skipped) for name, value in fields.items()}


def state_of(fight, skipped=()):
    return json.dumps(contents(fight, {*SHARED, *NOT_STATE, *skipped}), sort_keys=True)


def play_turns(referee, fight, tactics, turns):
    for _ in range(turns):
        if not fight.over:
            if not fight.round_ended:
                tactics[fight.acting.played_by].play(fight, fight.acting)
            referee.next_turn(fight)


@pytest.mark.parametrize("game", SHEETS)
@settings(max_examples=40)
@given(seed=st.integers(0, 10_000), turns=st.integers(0, 25))
def test_playing_on_from_a_copy_is_playing_on_from_the_fight_and_leaves_it_alone(game, seed, turns):
    encounter, engine = fracas.load(random_encounter(game, seed)), engine_of(game)

    def new_tactics(fight):
        fight.source.choosers = [engine.tactics[e.entrant.tactics]() for e in fight.combatants]
        return fight.source.choosers

    fight = engine.referee.set_up(encounter, Source(Generator(seed), []), Log(kept=True))
    tactics = new_tactics(fight)
    engine.referee.begin(fight)
    play_turns(engine.referee, fight, tactics, turns)
    before, told = state_of(fight), len(fight.log.events)

    copy = fight.copy(log=Log(kept=True))
    assert state_of(copy) == before
    play_turns(engine.referee, copy, new_tactics(copy), 30)
    assert (state_of(fight), len(fight.log.events)) == (before, told)

    play_turns(engine.referee, fight, new_tactics(fight), 30)
    assert state_of(fight) == state_of(copy)
    assert fight.log.events[told:] == copy.log.events


def scramble(thing, found):
    """Give each plain field a value that no constructor would, so that none is copied by luck."""
    kept = {"index", "side", "name", "state", "up", "sides_up", "party", "close_quarters"}
    kept |= {"is_eventful", "has_places", "is_resolving", "is_goal_known", "arrives", "size"}
    kept |= {"leeway"}
    for name, value in fields_of(thing).items():
        if name not in kept and isinstance(value, int | str):
            changed = not value if isinstance(value, bool) else value + type(value)(1)
            setattr(thing, name, changed)
            found.append(name)


@pytest.mark.parametrize("game", SHEETS)
def test_a_copy_has_every_field_that_the_constructors_set(game):
    work, found = next(random_copies(game, [0], turns=1)), []
    fight = work.fight
    fight.acting.conditions.append(Condition("odd"))
    for each in fight, fight.acting, fight.acting.conditions[-1]:
        scramble(each, found)
    assert {"round", "health", "left"} < set(found)
    assert state_of(fight.copy()) == state_of(fight)


@pytest.mark.parametrize("game", SHEETS)
def test_a_save_has_every_field_too(game):
    """One that it lacked would be forgotten between any two commands."""
    for work in random_copies(game, range(12), turns=15):
        state = json.loads(json.dumps(work.state()))
        loaded = fight_in(state, work.setup, work.source, SILENT, 1)
        assert state_of(loaded, NOT_SAVED) == state_of(work.fight, NOT_SAVED)
