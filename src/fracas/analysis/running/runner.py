"""Cuts runs of fights into batches, and plays them here or in workers."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from fracas.analysis.running.builds import is_build_ready
from fracas.analysis.running.jobs import TacticsChoice, check_range, check_share
from fracas.analysis.running.workers import cores, local_pool
from fracas.core.errors import FracasError, InputError

# Ctrl-C has to wait for a compiled batch, so each is short.
BATCH_SECONDS = 0.1
LONGEST_BATCH = 0.3
MOST_GROWTH = 8
# Less work than this is done before workers could start.
WORTH_A_POOL = 0.5
MOST_JOBS = 256
STALLED_SECONDS = 1.0
MOST_FIGHTS = 10**12
USUAL_FIGHTS = 10_000
FIRST_LOOK = 100
FINEST = 0.00001

Progress = Callable[[int], bool | None]


@dataclass(frozen=True)
class Effort:
    """A number of fights, or else as many as make the margin of error that small."""

    fights: int | None = None
    precision: float | None = None

    def __post_init__(self) -> None:
        if self.fights is not None and self.precision is not None:
            raise InputError("a number of fights (-n) and a --precision were both given. Keep one.")
        if self.fights is not None:
            check_range("the number of fights", self.fights, 1, MOST_FIGHTS)
        if self.precision is not None:
            check_share("the precision", self.precision, FINEST, 0.5, "0.005 for ± 0.5%")

    def wanted(self, done: int, widest: Callable[[], float]) -> int:
        """How many to have played before looking again. No more than `done`, if that is enough.

        The looks depend on the results alone, so a seed stops at the same fight on any workers.
        """
        if self.precision is None:
            return self.fights or USUAL_FIGHTS
        if done == 0:
            return FIRST_LOOK
        shortfall = widest() / self.precision
        return done if shortfall <= 1 else math.ceil(done * min(4, max(1.01, shortfall**2)))


class Sum(Protocol):
    fights: int

    def add(self, later: Self) -> None: ...


S = TypeVar("S", bound=Sum)


@dataclass(frozen=True)
class Run(Generic[S]):
    """`play(first, count)` goes to a worker, and `take` is given what it returns, in order."""

    play: Callable[[int, int], S]
    take: Callable[[S], None]
    fights: range


@dataclass
class Batch:
    run: Run[Any]
    fights: range
    future: Future[tuple[Any, float]] | None = None


class Runner(ExitStack):
    """Batches are taken in order, so a run that is stopped equals a shorter one.

    It keeps its workers from one run to the next, until its `with` block ends.
    """

    def __init__(
        self,
        jobs: int | None = None,
        executor: Executor | None = None,
        cluster: str | None = None,
        progress: Progress | None = None,
    ) -> None:
        super().__init__()
        if jobs is not None:
            check_range("the number of jobs", jobs, 1, MOST_JOBS)
        if cluster is not None and executor is not None:
            raise InputError("a cluster and an executor were both given. Keep one.")
        self.jobs = jobs or (0 if executor is None else cores())  # 0 until workers are wanted.
        self.executor, self.cluster, self.progress = executor, cluster, progress
        self.has_own_pool = executor is None and cluster is None
        self.had_build = False  # When our pool started.
        self.size = 1  # Of the next batch.
        self.played = 0
        self.seconds = 0.0
        self.stopped = False

    def play(self, runs: Iterable[Run[Any]]) -> None:
        """Later runs start while earlier ones finish, so that many short ones fill a cluster."""
        queue: deque[Batch] = deque()
        waiting = (Batch(run, run.fights) for run in runs if run.fights)
        try:
            while not self.stopped and self.hand_out(queue, waiting):
                self.take_in(queue)
        except BrokenExecutor as error:
            advice = ", or use one process with `--jobs 1`" if self.has_own_pool else ""
            raise FracasError(f"a worker process was lost. Try again{advice}.") from error
        finally:
            for batch in queue:
                if batch.future is not None:
                    batch.future.cancel()

    def play_to(
        self, effort: Effort, play: Callable[[int, int], S], into: S, widest: Callable[[], float]
    ) -> bool:
        """Play as many as the effort calls for. False if it was stopped first."""
        while (wanted := effort.wanted(into.fights, widest)) > into.fights:
            if self.stopped:
                return False
            self.play([Run(play, into.add, range(into.fights, wanted))])
        return True

    def hand_out(self, queue: deque[Batch], waiting: Iterator[Batch]) -> bool:
        """Keep two batches ready for each worker. False once there are none left."""
        place = 0
        while place == 0 or (self.executor and place < 2 * self.jobs):
            if place == len(queue):
                if (following := next(waiting, None)) is None:
                    break
                queue.append(following)
            batch = queue[place]
            place += 1
            if batch.future is None:
                self.find_workers(len(batch.fights))
                if rest := batch.fights[self.size :]:
                    batch.fights = batch.fights[: self.size]
                    queue.insert(place, Batch(batch.run, rest))
                if self.executor is not None:
                    batch.future = self.executor.submit(play_briefly, batch.run.play, batch.fights)
        return bool(queue)

    def take_in(self, queue: deque[Batch]) -> None:
        batch = queue[0]
        if batch.future is None:
            result, seconds = play_briefly(batch.run.play, batch.fights)
        elif self.is_stopped_awaiting(batch.future):
            return
        else:
            result, seconds = batch.future.result()
        queue.popleft()
        if rest := batch.fights[result.fights :]:
            queue.appendleft(Batch(batch.run, rest))
        self.played += result.fights
        self.seconds += seconds
        fits = int(result.fights * BATCH_SECONDS / max(seconds, 1e-9))
        self.size = max(1, min(fits, self.played * MOST_GROWTH))
        batch.run.take(result)
        self.tell_progress()

    def is_stopped_awaiting(self, future: Future[Any]) -> bool:
        """A cluster can stall for minutes, which mustn't cost the results so far."""
        if self.cluster is not None and self.played:
            while not self.stopped and wait([future], STALLED_SECONDS).not_done:
                self.tell_progress()
        return self.stopped

    def tell_progress(self) -> None:
        self.stopped = self.progress is not None and self.progress(self.played) is False

    def find_workers(self, to_play: int) -> None:
        if self.executor is not None:
            if self.has_own_pool and not self.had_build and is_build_ready():
                self.start_pool()  # The old one still finishes the batches that it has.
        elif self.cluster is not None:
            from fracas.analysis.running.cluster.connection import cluster_at

            self.executor, slots = self.enter_context(cluster_at(self.cluster))
            self.jobs = self.jobs or slots
        elif self.jobs != 1 and self.is_worth_a_pool(to_play):
            self.jobs = self.jobs or cores()
            if self.jobs > 1:
                self.start_pool()

    def start_pool(self) -> None:
        self.had_build = is_build_ready()
        self.executor = self.enter_context(local_pool(self.jobs))

    def is_worth_a_pool(self, to_play: int) -> bool:
        # The first few fights are too few to go by.
        if self.seconds < BATCH_SECONDS / 10:
            return False
        return (self.played + to_play) * self.seconds / self.played > WORTH_A_POOL


@dataclass(frozen=True)
class Plan:
    """How a question's fights are to be played. With no `seed`, it gets a new one."""

    effort: Effort
    seed: int | None
    tactics: TacticsChoice
    runner: Runner


def play_briefly(play: Callable[[int, int], S], fights: range) -> tuple[S, float]:
    """As many as there is time for, since they may be far slower than the last run's."""
    started = time.perf_counter()
    result = play(fights.start, 1)
    while True:
        done, seconds = result.fights, time.perf_counter() - started
        fits = int(done * (LONGEST_BATCH - seconds) / max(seconds, 1e-9))
        more = min(len(fights) - done, done * MOST_GROWTH, fits)
        if more < 1:
            return result, seconds
        result.add(play(fights[done], more))
