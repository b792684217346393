"""An executor on Dask's client, which has a thread of its own so that it can always be stopped."""

import asyncio
import logging
import pickle
import threading
import time
import warnings
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pkgutil import resolve_name
from typing import Any, NoReturn, ParamSpec, TypeVar
from uuid import uuid4

from distributed import Client, KilledWorker
from distributed.versions import VersionMismatchWarning

from fracas.analysis.running.cluster import transport
from fracas.analysis.running.cluster.transport import packed, unpacked
from fracas.core.errors import FracasError
from fracas.core.text.shell import for_shell

LOGGERS = ("asyncio", "distributed", "tornado")

SECONDS_TO_ANSWER = 10.0
SECONDS_FOR_A_WORKER = 5.0
# Long enough for Dask to restart a worker.
SECONDS_TO_RECOVER = 10.0
SECONDS_BETWEEN_LOOKS = 0.25
# When this many are lost with one batch, it is taken to be what kills them.
MOST_LOSSES = 12
P = ParamSpec("P")
T = TypeVar("T")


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


class ClusterExecutor(Executor):
    """Its coroutines run on `loop`, which is another thread's."""

    def __init__(self, address: str, loop: asyncio.AbstractEventLoop) -> None:
        self.address, self.loop = address, loop
        self.client: Any = None
        self.watching: asyncio.Future[bytes]  # It can only end in an error.

    def open(self, seconds: float) -> int:
        """Gives the number of workers. Their threads share one core, so those don't count."""
        with warnings.catch_warnings(action="ignore", category=VersionMismatchWarning):
            self.start(self.connect(seconds)).result()
        return self.start(self.find_workers()).result()

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self.start(self.send(packed(partial(fn, *args, **kwargs))))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Never waits for a batch: a scheduler drops the tasks of a client that leaves."""
        self.start(self.close()).result()

    def start(self, coroutine: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop)

    async def connect(self, seconds: float) -> None:
        try:
            self.client = Client(  # type: ignore[no-untyped-call]
                self.address, timeout=seconds, set_as_default=False, asynchronous=True
            )
            await asyncio.wait_for(self.client, seconds)
        except Exception as error:  # There is no telling what another program's reply will raise.
            raise self.fault(
                "what is there doesn't answer as a Dask scheduler. Give the address that follows "
                '"Scheduler at" in its log, and use one version of `distributed` on every machine.'
            ) from error

    async def close(self) -> None:
        if self.client is not None:
            with suppress(Exception):
                await self.client.close(timeout=1)

    async def find_workers(self) -> int:
        workers = await self.count_workers(SECONDS_FOR_A_WORKER)
        if not workers:
            command = for_shell("dask", "worker", self.address)
            raise self.fault(f"it has no workers. Start some with `{command}`.")
        self.watching = asyncio.create_task(self.watch())
        await self.check_workers()
        return workers

    async def watch(self) -> NoReturn:
        while await self.count_workers(SECONDS_TO_RECOVER):
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
        raise self.fault("all its workers were lost. Start them again, and try again.")

    async def count_workers(self, seconds: float) -> int:
        """Waits that long for there to be any."""
        deadline = time.monotonic() + seconds
        while True:
            try:
                workers = await asyncio.wait_for(self.client.nthreads(), SECONDS_TO_ANSWER)
            except Exception as error:
                raise self.scheduler_lost() from error
            if workers or time.monotonic() > deadline:
                return len(workers)
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)

    async def check_workers(self) -> None:
        """One that doesn't answer is passed over, since each batch checks its own worker too."""
        builds = await self.ask_workers(f"{transport.__name__}:BUILD")
        for worker, build in builds.items():
            if isinstance(build, ImportError | AttributeError):
                version = (await self.ask_workers("fracas:__version__")).get(worker)
                if not isinstance(version, str):
                    raise transport.no_fracas(worker)
                build = {"fracas": f"{version} (rules unknown)"}
            if isinstance(build, dict):
                transport.check_build(worker, build, transport.BUILD)

    async def ask_workers(self, name: str) -> dict[str, object]:
        """Asking needs only the standard library there."""
        try:
            asking = self.client.run(resolve_name, name, on_error="return")
            return dict(await asyncio.wait_for(asking, SECONDS_TO_ANSWER))
        except OSError:
            return {}

    async def send(self, call: bytes) -> Any:
        losses = 0
        while losses < MOST_LOSSES:
            try:
                reply = await self.reply_to(call)
            except KilledWorker as error:
                losses += error.allowed_failures + 1
            except FracasError:
                raise
            except (CancelledError, OSError) as error:
                raise self.scheduler_lost() from error
            except Exception as error:
                await self.check_workers()
                raise self.fault(
                    f"Dask couldn't run a batch ({error}). "
                    "Use one version of Python and of `distributed` on every machine."
                ) from error
            else:
                return unpacked(reply)
        raise self.fault(
            f"{losses} workers were lost while they had the same batch. "
            "Look in their logs for the cause, such as too little memory."
        )

    async def reply_to(self, call: bytes) -> bytes:
        if self.client.status != "running":
            raise self.scheduler_lost()
        task = self.client.submit(pickle.loads, call, key=f"fracas-{uuid4().hex}", pure=False)
        reply: asyncio.Future[bytes] = asyncio.ensure_future(task)
        try:
            await asyncio.wait([reply, self.watching], return_when=asyncio.FIRST_COMPLETED)
            return reply.result() if reply.done() else self.watching.result()
        finally:
            reply.cancel()
            task.release()

    def scheduler_lost(self) -> FracasError:
        return self.fault("its scheduler was lost. Check that it is running, and try again.")

    def fault(self, message: str) -> FracasError:
        return FracasError(f"cluster {self.address}: {message}")
