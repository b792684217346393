"""Low-priority processes for simulations, so that they never hold up a screen."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, ThreadPoolExecutor
from typing import Any, TypeVar

from fracas.analysis.running.workers import interrupts_held, start_worker
from fracas.core.errors import FracasError

T = TypeVar("T")

NICEST = 19
IDLE_PRIORITY_CLASS = 0x40


class Worker:
    """Jobs wait in a thread's queue. There they can be cancelled, and in the pool's they can't."""

    def __init__(self, prepare: Callable[[], object] = int) -> None:
        """`prepare` is run in each new process."""
        self.prepare = prepare
        self.queue = ThreadPoolExecutor(1, "background")
        self.lock = threading.Lock()
        self.pool: Any = None
        self.is_stopped = False
        workers.add(self)

    async def do(self, function: Callable[..., T], *args: Any) -> T:
        return await asyncio.wrap_future(self.queue.submit(self.run, function, *args))

    def run(self, function: Callable[..., T], *args: Any) -> T:
        from loky import ProcessPoolExecutor

        try:
            with self.lock, interrupts_held():
                if self.is_stopped:
                    raise CancelledError
                if self.pool is None:
                    setup = os.getpid(), self.prepare
                    self.pool = ProcessPoolExecutor(1, initializer=start, initargs=setup)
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


def start(parent: int, prepare: Callable[[], object]) -> None:
    start_worker(parent)
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(-1), IDLE_PRIORITY_CLASS)  # −1 is this process.
    else:
        os.nice(NICEST)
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
