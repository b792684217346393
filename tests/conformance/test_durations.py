"""Conditions are timed among random delays, reorderings, arrivals and removals, in every game."""

import random
from collections import defaultdict
from contextlib import suppress

import pytest

from fracas.core.errors import IllegalAction
from fracas.table.commands.lines import read
from fracas.table.commands.perform import carry_out
from fracas.table.state.saved_fight import opening_copy
from tests.table.kit import KITS

ROUNDS_OF_DOSES, LONGEST = 3, 3


class Scramble:
    """No one attacks, and the two who are never removed keep the fight going."""

    def __init__(self, game, seed):
        kit, self.rng = KITS[game], random.Random(seed)
        everyone = [kit.hero("Ann"), kit.foe("Bo"), kit.hero("Cy"), kit.foe("Di")]
        self.work = opening_copy(kit.encounter(*everyone), seed)
        self.do("start")

    def do(self, line):
        carry_out(self.work, read(self.work, line)[0])
        self.work.load(self.work.state())  # As a save would have it.

    def a_line(self):
        rng, here = self.rng, [each.name for each in self.work.present]
        one, other = rng.sample(here, 2)
        lines = ["next"] * 6 + ["delay", f'delay after "{one}"', f'delay after "{other}"']
        lines += [f'initiative "{one}" {rng.randrange(40)}', f'order "{one}" before "{other}"']
        lines += ["add Di"] * (len(self.work.seats) < 6)
        lines += [f'remove "{one}"'] * (one not in ("Ann", "Bo"))
        lines += [f'present "{name}"' for name in self.work.named if name not in here][:1]
        return rng.choice(lines)

    def moments(self):
        """Gives each line before it is done, until every dose has had time to end."""
        while self.work.fight.round <= ROUNDS_OF_DOSES + LONGEST + 1:
            yield (line := self.a_line())
            with suppress(IllegalAction):
                self.do(line)

    def is_time_for_a_dose(self):
        return self.work.fight.round <= ROUNDS_OF_DOSES and self.rng.random() < 0.4


@pytest.mark.parametrize("game", KITS)
def test_a_condition_for_n_rounds_covers_n_of_its_victims_turns(game):
    checked = 0
    for seed in range(10):
        play, given, covered = Scramble(game, seed), {}, defaultdict(list)
        for line in play.moments():
            if play.is_time_for_a_dose():
                name, victim = f"dose{len(given)}", play.rng.choice(["Ann", "Bo"])
                given[name] = play.rng.randint(1, LONGEST)
                play.do(f"condition {victim} {name} for {given[name]}")
            if line == "next":
                for condition in play.work.fight.acting.conditions:
                    covered[condition.name].append(play.work.fight.round)
        assert {name: len(rounds) for name, rounds in covered.items()} == given, seed
        assert all(rounds == list(range(rounds[0], rounds[-1] + 1)) for rounds in covered.values())
        assert not any(each.conditions for each in play.work.fight.combatants), seed
        checked += len(given)
    assert checked > 50


@pytest.mark.parametrize("game", KITS)
def test_one_that_takes_turns_away_takes_n(game):
    for seed in range(10):
        play, owed, taken = Scramble(game, seed), 0, []
        for line in play.moments():
            if play.is_time_for_a_dose() and not play.work.named["Bo"].conditions:
                owed += (rounds := play.rng.randint(1, LONGEST))
                play.do(f"condition Bo frozen on turn for {rounds}")
            acting = play.work.fight.acting
            if line == "next" and acting.name == "Bo" and not acting.conditions:
                taken.append(play.work.fight.round)
        assert len(set(taken)) == len(taken) == ROUNDS_OF_DOSES + LONGEST + 1 - owed, seed
