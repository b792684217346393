"""A thread for Dask's client, so that it can be silenced and stopped whatever state it is in."""

import asyncio
import logging
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager

LOGGERS = ("asyncio", "distributed", "tornado")


@contextmanager
def quiet_loop() -> Iterator[asyncio.AbstractEventLoop]:
    """Dask logs tracebacks for what we report ourselves. The caller's own clients still log."""
    started: Future[asyncio.AbstractEventLoop] = Future()
    finished = asyncio.Event()

    async def serve() -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(lambda _loop, _context: None)
        started.set_result(loop)
        await finished.wait()

    thread = threading.Thread(target=lambda: asyncio.run(serve()), name="cluster", daemon=True)
    with logs_dropped(thread):
        thread.start()
        loop = started.result()
        try:
            yield loop
        finally:
            loop.call_soon_threadsafe(finished.set)
            thread.join(timeout=1)


@contextmanager
def logs_dropped(thread: threading.Thread) -> Iterator[None]:
    def is_from_elsewhere(record: logging.LogRecord) -> bool:
        return record.thread != thread.ident

    with ExitStack() as filters:
        for name in list(logging.root.manager.loggerDict):
            if name.partition(".")[0] in LOGGERS:
                logger = logging.getLogger(name)
                logger.addFilter(is_from_elsewhere)
                filters.callback(logger.removeFilter, is_from_elsewhere)
        yield
