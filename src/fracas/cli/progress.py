"""A progress bar, and Ctrl-C as a request to stop at the next batch. A second stops at once."""

import math
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from fracas import analysis
from fracas.cli.streams import complain


@contextmanager
def showing_progress(total: int | None, is_local: bool) -> Iterator[Callable[[int], bool]]:
    """Gives a function to tell of progress, which answers whether to carry on.

    The `total` is None if it depends on how the fights go. A long run on this machine is told,
    once, if it could be faster.
    """
    advise_at = time.monotonic() + analysis.LONG_RUN if is_local else math.inf
    shown = bar(total) if sys.stderr.isatty() else nullcontext(lambda done: None)
    with noting_interrupts() as interrupted, shown as advance:

        def carry_on(done: int) -> bool:
            nonlocal advise_at
            advance(done)
            if time.monotonic() >= advise_at:
                advise_at = math.inf
                if advice := analysis.speed_advice():
                    complain(advice)
            return not interrupted

        yield carry_on


@contextmanager
def noting_interrupts() -> Iterator[list[int]]:
    interrupts: list[int] = []
    if threading.current_thread() is not threading.main_thread():
        yield interrupts
        return

    def note(number: int, _frame: object) -> None:
        if interrupts:
            raise KeyboardInterrupt
        interrupts.append(number)

    before = signal.signal(signal.SIGINT, note)
    try:
        yield interrupts
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def bar(total: int | None) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = "Fighting", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "Ctrl-C stops"
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("", total=total)
        yield lambda done: progress.update(task, completed=done, total=total and max(total, done))
