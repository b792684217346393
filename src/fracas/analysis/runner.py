"""Cuts a simulation into batches, and plays them here or in workers."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future

from fracas.analysis.batch import Job, Totals, play_batch
from fracas.analysis.workers import cores, local_pool
from fracas.core.errors import FracasError

# Ctrl-C has to wait for a compiled batch, so each is short.
BATCH_SECONDS = 0.1
MOST_GROWTH = 8
# Less work than this is done before workers could start.
WORTH_A_POOL = 0.5


class Runner:
    """Batches are added in order, so a run that is stopped equals a shorter one."""

    def __init__(self, job: Job, fights: int, carry_on: Callable[[int], bool]) -> None:
        self.job = job
        self.fights = fights
        self.carry_on = carry_on
        self.totals = Totals(job.encounter)
        self.handed_out = 0
        self.batch = 1
        self.seconds = 0.0
        self.stopped = False

    def run(self, jobs: int | None, executor: Executor | None) -> Totals:
        if executor is not None:
            self.run_in(executor, jobs or cores())
            return self.totals
        while self.has_work():
            if jobs != 1 and self.is_worth_a_pool():
                jobs = jobs or cores()
                if jobs > 1:
                    with local_pool(jobs) as pool:
                        self.run_in(pool, jobs)
            else:
                self.take_in(*play_batch(self.job, *self.hand_out()))
        return self.totals

    def run_in(self, executor: Executor, jobs: int) -> None:
        running: deque[Future[tuple[Totals, float]]] = deque()
        try:
            while running or self.has_work():
                while self.has_work() and len(running) < 2 * jobs:
                    running.append(executor.submit(play_batch, self.job, *self.hand_out()))
                self.take_in(*running.popleft().result())
                if self.stopped:
                    break
        except BrokenExecutor as error:
            raise FracasError(
                "a worker process was lost. Try again, or use one process with `--jobs 1`."
            ) from error
        finally:
            for future in running:
                future.cancel()

    def has_work(self) -> bool:
        return self.handed_out < self.fights and not self.stopped

    def is_worth_a_pool(self) -> bool:
        # The first few fights are too few to go by.
        if self.seconds < BATCH_SECONDS / 10:
            return False
        return (self.fights - self.handed_out) * self.seconds / self.totals.fights > WORTH_A_POOL

    def hand_out(self) -> tuple[int, int]:
        first, count = self.handed_out, min(self.batch, self.fights - self.handed_out)
        self.handed_out += count
        return first, count

    def take_in(self, totals: Totals, seconds: float) -> None:
        self.totals.add(totals)
        self.seconds += seconds
        fits = int(totals.fights * BATCH_SECONDS / max(seconds, 1e-9))
        self.batch = max(1, min(fits, totals.fights * MOST_GROWTH))
        self.stopped = not self.carry_on(self.totals.fights)
