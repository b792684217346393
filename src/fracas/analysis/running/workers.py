"""A pool of local processes that Ctrl-C doesn't upset and that never outlives us.

It is loky's, because the standard pool runs the caller's script again in each worker, and can't
send tactics that were written in a notebook.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Any


def cores() -> int:
    from loky import cpu_count  # A quick simulation needs no pool, and loky is slow to import.

    return int(cpu_count())


def new_pool(jobs: int, prepare: Callable[[], object] = int) -> Any:
    """Its first job starts every worker, and `prepare` is run in each."""
    from loky import ProcessPoolExecutor

    return ProcessPoolExecutor(jobs, initializer=start_worker, initargs=(os.getpid(), prepare))


@contextmanager
def local_pool(jobs: int) -> Iterator[Executor]:
    pool = new_pool(jobs)
    try:
        with interrupts_held():
            pool.submit(int)
        yield pool
    except BaseException:
        pool.shutdown(kill_workers=True)
        raise
    pool.shutdown()


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A process started in here can't be interrupted while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    # Starting the tracker unblocks SIGINT, so it has to be running already.
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def start_worker(parent: int, prepare: Callable[[], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with, args=(parent,), daemon=True).start()
    prepare()


def leave_with(parent: int) -> None:
    """End this worker if its parent is killed outright."""
    if sys.platform == "win32":
        from multiprocessing import parent_process

        if (process := parent_process()) is None:
            return
        process.join()
    else:
        while os.getppid() == parent:
            time.sleep(0.5)
    os._exit(1)
