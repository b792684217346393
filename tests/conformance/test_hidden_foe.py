"""A player is sent the same with and without a foe who hides or is yet to come, in every game."""

import json
import random
from pathlib import Path

import pytest

import fracas
from fracas.core.dice.generator import Generator
from fracas.core.game.engine import engine_of
from fracas.table.requests import Handler, Request
from fracas.table.state import saved_fight
from fracas.table.state.live_source import LiveSource
from fracas.table.table import Table
from fracas.table.views.screens import Screens, Viewer
from tests.conformance.encounters import SETTINGS, SHEETS

PARTY, FOES = ("Ada", "Bram"), ("Orc", "Troll")
PLAYER, TV = Viewer(combatants=PARTY), Viewer(is_shared=True)
MOVES = 30


def encounter_of(game, seed, lurking):
    """On a grid the lurker is walled in. The foes don't play `smart`, which counts its allies."""
    rng = random.Random(seed)
    cast = [
        {"name": name, "side": "red" if name in PARTY else "blue", "player": name in PARTY}
        | SHEETS[game](rng)
        | {"at": [place, place % 2], "hidden": False}
        for place, name in enumerate([*PARTY, *FOES, "Lurker"])
    ]
    for key in ("traits", "powers"):  # It is to do nothing.
        cast[-1].pop(key, None)
    lurker = cast.pop() | {"at": [8, 0]} | lurking
    plain = next(name for name in engine_of(game).tactics if name != "smart")
    written = {"game": game, "tactics": plain} | (SETTINGS[game](rng) if game in SETTINGS else {})
    cast.insert(rng.randrange(5), lurker)
    if seed % 2:
        written["grid"] = {"size": [9, 3], "walls": [[x, y] for x in (6, 7) for y in range(3)]}
    else:
        cast = [{key: each[key] for key in each if key != "at"} for each in cast]
    written["combatants"] = [each for each in cast if lurking or each["name"] != "Lurker"]
    # Random sheets summon the first of each side of a random encounter.
    return fracas.load(
        json.loads(json.dumps(written).replace("red A", "Ada").replace("blue A", "Orc"))
    )


class Evening:
    """The player presses things at random, and the GM has the computer play the foes."""

    def __init__(self, table, seed):
        self.table, self.screens, self.rng = table, Screens(table.saved), random.Random(seed)
        self.received, self.latest, self.passed = [], {}, 0
        self.until_now = []  # All that was received while both sides had someone up in sight.

    def receive(self):
        """As the server does, it sends a screen only when that has changed."""
        states = *self.screens.of([PLAYER, TV]), self.table.view("Ada", log=False)
        for who, state in enumerate(states):
            if self.latest.get(who) != state:
                self.latest[who] = state
                self.received.append(state)

    def gm(self, line):
        self.table.do(line)
        self.receive()

    def send(self, **data):
        request = Request(revision=self.latest[0]["revision"], **data)
        try:
            reply = Handler(self.table, self.screens, PLAYER, request).respond()
        except fracas.FracasError as error:
            reply = str(error)
        self.received.append(reply)
        self.receive()

    def play(self):
        rng, ranks = self.rng, self.rng.sample(range(10, 90, 10), 5)
        present = [each.name for each in self.table.working_copy().present]
        self.receive()
        self.gm("dice all program")
        for name, rank in zip([*PARTY, *FOES, "Lurker"], ranks, strict=True):
            if name in present:
                self.gm(f"initiative {name} {rank}")
        self.gm("start")
        for _ in range(MOVES):
            while (view := self.table.view(log=False))["turn"] == "Lurker" and not view["question"]:
                self.passed += 1
                self.gm("next")
            rows = [each for each in view["combatants"] if each["name"] != "Lurker"]
            if len({each["side"] for each in rows if each["state"] == "up"}) < 2:
                return
            self.until_now = list(self.received)
            self.move(view, rng)

    def move(self, view, rng):
        screen = self.latest[0]
        if screen["question"]:
            self.send(kind="answer", option=rng.randrange(len(screen["question"]["options"])))
        elif view["question"]:
            self.gm(view["question"]["options"][0])
        elif screen["actor"] is None:
            self.gm("auto")
        elif rng.random() < 0.3:
            self.send(kind="form", action="next")
        elif screen["ground"] and rng.random() < 0.3:
            self.send(kind="step", square=(rng.randrange(9), rng.randrange(3)))
        else:
            action = rng.choice(["attack", "delay", *(each["name"] for each in screen["actions"])])
            self.send(kind="form", action=action, values={"target": rng.randrange(5)})


def evening_of(game, seed, lurking):
    """Everyone else gets the same dice either way, from one stream for all the commands."""
    encounter, dice = encounter_of(game, seed, lurking), Generator(seed)
    names, usual = [each.name for each in encounter.everyone], LiveSource.roll

    def roll(source, roll, who, purpose):
        is_the_lurkers = 0 <= who < len(names) and names[who] == "Lurker"
        return roll.throw(Generator(0)) if is_the_lurkers else usual(source, roll, who, purpose)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(saved_fight, "Generator", lambda *_: dice)
        patch.setattr(LiveSource, "roll", roll)
        with Table.create(encounter, Path(f"{seed} {bool(lurking)}.fracas"), seed) as table:
            evening = Evening(table, seed)
            evening.play()
    return evening


@pytest.mark.parametrize("game", SHEETS)
@pytest.mark.parametrize("how", [{"hidden": True}, {"arrives": MOVES + 1}], ids=["hidden", "wave"])
def test_a_player_receives_the_same_until_the_last_foe_in_sight_falls(game, how):
    compared = passed = 0
    for seed in range(2):
        plain, lurked = (evening_of(game, seed, lurking) for lurking in ({}, how))
        for expected, received in zip(plain.until_now, lurked.until_now, strict=True):
            assert received == expected
        compared, passed = compared + len(plain.until_now), passed + lurked.passed
    assert compared > 40
    assert (passed > 0) == ("hidden" in how)
