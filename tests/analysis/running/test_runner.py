from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import nullcontext
from functools import partial
from types import SimpleNamespace

import pytest

from fracas.analysis.running import runner as running
from fracas.analysis.running.cluster import connection
from fracas.analysis.running.runner import BATCH_SECONDS, LONGEST_BATCH, Effort, Run, Runner
from fracas.core.errors import FracasError, InputError

pytestmark = pytest.mark.one_build

QUICK = 2**-10
SLOW = 2**-4


class Played:
    def __init__(self, fights=()):
        self.each = list(fights)

    @property
    def fights(self):
        return len(self.each)

    def add(self, later):
        self.each += later.each


@pytest.fixture(autouse=True)
def play(monkeypatch):
    """Plays fights that each take so many seconds, by a clock that nothing else moves."""
    clock = SimpleNamespace(now=0.0, perf_counter=lambda: clock.now)
    monkeypatch.setattr(running, "time", clock)

    def play(name, seconds, first, count):
        clock.now += seconds * count
        return Played((name, index) for index in range(first, first + count))

    return lambda name, seconds=QUICK: partial(play, name, seconds)


class Workers(Executor):
    """Plays the first `willing` batches at once, and leaves the rest waiting."""

    def __init__(self, willing=10_000):
        self.willing = willing
        self.futures = []

    def submit(self, function, *arguments):
        future = Future()
        self.futures.append(future)
        if len(self.futures) <= self.willing:
            future.set_result(function(*arguments))
        return future


class LostWorkers(Executor):
    def submit(self, *_call):
        raise BrokenExecutor


@pytest.fixture(params=["here", "in workers"])
def where(request):
    return {"jobs": 1} if request.param == "here" else {"jobs": 3, "executor": Workers()}


def numbered(name, *bounds):
    return [(name, index) for index in range(*bounds)]


def test_several_runs_are_taken_in_order_with_each_fight_once(play, where):
    taken = Played()
    spans = {"a": range(500), "none": range(0), "b": range(40, 43), "c": range(250)}
    Runner(**where).play(Run(play(name), taken.add, span) for name, span in spans.items())
    assert taken.each == numbered("a", 500) + numbered("b", 40, 43) + numbered("c", 250)


def test_later_runs_start_before_the_first_is_taken(play):
    workers, handed_out = Workers(), []
    run = Run(play("a"), lambda _: handed_out.append(len(workers.futures)), range(1))
    Runner(3, workers).play([run] * 10)
    assert handed_out[0] == 2 * 3


def test_batches_grow_until_they_fill_their_time(play):
    batches = []
    Runner(1).play([Run(play("a"), batches.append, range(300))])
    full = int(BATCH_SECONDS / QUICK)
    assert [each.fights for each in batches[:4]] == [1, 8, 8 * (1 + 8), full]


def test_a_batch_is_cut_short_when_fights_get_slower_and_the_rest_follow(play, where):
    batches = []
    runner = Runner(**where)
    runner.play([Run(play("quick"), Played().add, range(1000))])
    runner.play([Run(play("slow", SLOW), batches.append, range(150))])
    assert max(each.fights for each in batches) == int(LONGEST_BATCH / SLOW)
    assert [fight for each in batches for fight in each.each] == numbered("slow", 150)


def test_a_fight_that_is_longer_than_a_batch_is_still_played(play, where):
    taken = Played()
    Runner(**where).play([Run(play("a", 10), taken.add, range(3))])
    assert taken.each == numbered("a", 3)


def test_stopping_keeps_just_the_fights_that_were_told_of(play, where):
    taken, told = Played(), []
    runner = Runner(**where, progress=lambda played: told.append(played) or played < 50)
    assert not runner.play_to(Effort(1000, None), play("a"), taken, lambda: 1.0)
    runner.play([Run(play("later"), taken.add, range(5))])
    assert told[-2] < 50 <= told[-1] < 1000
    assert taken.each == numbered("a", told[-1])


def test_stopping_at_the_last_fight_is_finishing(play):
    runner = Runner(1, progress=lambda played: played < 20)
    assert runner.play_to(Effort(20, None), play("a"), Played(), lambda: 1.0)


def test_stopping_cancels_the_batches_that_wait(play):
    workers = Workers(willing=1)
    Runner(2, workers, progress=lambda _: False).play([Run(play("a"), Played().add, range(99))])
    assert [each.cancelled() for each in workers.futures] == [False, True, True, True]


def test_a_cluster_that_has_stalled_can_be_stopped(play, monkeypatch):
    monkeypatch.setattr(connection, "cluster_at", lambda _: nullcontext((Workers(willing=1), 2)))
    monkeypatch.setattr(running, "STALLED_SECONDS", 0)
    taken, answers = Played(), [True, True, False]
    with Runner(cluster="stalled", progress=lambda _: answers.pop(0)) as runner:
        runner.play([Run(play("a"), taken.add, range(99))])
    assert (taken.each, answers) == (numbered("a", 1), [])


def test_one_process_is_advised_only_in_place_of_our_own_pool(play, monkeypatch):
    monkeypatch.setattr(running, "local_pool", lambda _: nullcontext(LostWorkers()))
    runs = [Run(play("a", SLOW), Played().add, range(99))]
    with pytest.raises(FracasError, match="--jobs 1"):
        Runner(2).play(runs)
    with pytest.raises(FracasError, match=r"was lost\. Try again\.$"):
        Runner(2, LostWorkers()).play(runs)


def test_a_cluster_and_an_executor_are_not_both_taken():
    with pytest.raises(InputError, match="Keep one"):
        Runner(executor=Workers(), cluster="any")
