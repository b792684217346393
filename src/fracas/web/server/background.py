"""Low-priority processes for simulations, so that they never hold up a screen."""

import asyncio
import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, ThreadPoolExecutor
from functools import partial
from multiprocessing import Pipe
from typing import Any, TypeVar

import psutil

from fracas.analysis import interrupts_held, is_build_ready, new_pool
from fracas.core.errors import FracasError, Stopped

T = TypeVar("T")

LOWEST_PRIORITY = psutil.IDLE_PRIORITY_CLASS if psutil.WINDOWS else 19
PAUSE = 0.25  # Seconds between looks at a long job's progress.
SECONDS_TO_STOP = 2.0  # After which one that was asked to stop is ended.

pipe: Any = None  # In a long job's own process, its end of the pipe.


class Worker:
    """Jobs wait in a thread's queue. There they can be cancelled, and in the pool's they can't."""

    def __init__(self, prepare: Callable[[], object] = int) -> None:
        """`prepare` is run in each new process."""
        self.prepare = prepare
        self.queue = ThreadPoolExecutor(1, "background")
        self.lock = threading.Lock()
        self.pool: Any = None
        self.had_build = False
        self.is_stopped = False
        workers.add(self)

    async def do(self, function: Callable[..., T], *args: Any) -> T:
        return await asyncio.wrap_future(self.queue.submit(self.run, function, *args))

    def run(self, function: Callable[..., T], *args: Any) -> T:
        if not self.had_build and is_build_ready():
            self.had_build = True
            self.end_process()  # The next will be compiled.
        try:
            with self.lock, interrupts_held():
                if self.is_stopped:
                    raise CancelledError
                if self.pool is None:
                    self.pool = new_pool(1, partial(start, self.prepare, LOWEST_PRIORITY))
                job = self.pool.submit(function, *args)
            result: T = job.result()
        except Exception as error:
            if self.is_stopped:
                raise CancelledError from None
            if not isinstance(error, BrokenExecutor):
                raise
            self.end_process()
            raise FracasError("The simulation's process ended unexpectedly. Try again.") from error
        return result

    def end_process(self) -> None:
        with self.lock:
            if self.pool is not None:
                self.pool.shutdown(kill_workers=True)
                self.pool = None

    def stop(self) -> None:
        self.is_stopped = True
        self.queue.shutdown(wait=False, cancel_futures=True)
        self.end_process()
        workers.discard(self)


def start(prepare: Callable[[], object], priority: int) -> None:
    psutil.Process().nice(priority)
    prepare()


workers: set[Worker] = set()
worker = Worker()


async def in_background(function: Callable[..., T], *args: Any) -> T:
    """Jobs run one at a time, in order. One that is cancelled while it waits never runs."""
    return await worker.do(function, *args)


def stop() -> None:
    """End every process and cancel every job. A later job starts another process."""
    global worker
    stopping, worker = list(workers), Worker()
    for each in stopping:
        each.stop()


class LongJob:
    """It has a process of its own, so that the short jobs needn't wait for it."""

    def __init__(self, on_progress: Callable[[int], object]) -> None:
        self.on_progress = on_progress
        self.stopped_at = math.inf

    def stop(self) -> None:
        """It may still return what it has so far. If not, `run` raises `Stopped`."""
        self.stopped_at = min(self.stopped_at, time.monotonic())

    async def run(self, function: Callable[..., T], *args: Any) -> T:
        """After `args`, the function is given a `progress` such as `simulate` takes."""
        ours, theirs = Pipe()
        worker = Worker(partial(connect, theirs))
        job = asyncio.ensure_future(worker.do(function, *args, progress))
        try:
            while not (await asyncio.wait([job], timeout=PAUSE))[0]:
                played = None
                while ours.poll():
                    played = ours.recv()
                if self.stopped_at < math.inf:
                    ours.send("stop")
                elif played is not None:
                    self.on_progress(played)
                if time.monotonic() > self.stopped_at + SECONDS_TO_STOP:
                    raise Stopped("it was stopped before it had an answer.")
            return job.result()
        finally:
            job.cancel()
            await asyncio.to_thread(worker.stop)
            ours.close()
            theirs.close()


def connect(end: Any) -> None:
    global pipe
    pipe = end


def progress(played: int) -> bool:
    pipe.send(played)
    return not pipe.poll()
