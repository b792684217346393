"""A long job, in a process of its own so that the short ones needn't wait for it."""

import asyncio
import math
import time
from collections.abc import Callable
from functools import partial
from multiprocessing import Pipe
from typing import Any, TypeVar

from fracas.core.errors import Stopped
from fracas.web.server.background import Worker

T = TypeVar("T")

PAUSE = 0.25  # Seconds between looks at how it is going.
SECONDS_TO_STOP = 2.0  # After which it is ended.

pipe: Any = None  # In the job's own process, its end of the pipe.


class LongJob:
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
