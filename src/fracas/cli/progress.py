"""A progress bar, and Ctrl-C as a request to stop at the next batch. A second stops at once."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext


@contextmanager
def showing_progress(total: int | None) -> Iterator[Callable[[int], bool]]:
    """Gives a function to tell of progress, which answers whether to carry on.

    The `total` is None if it depends on how the fights go.
    """
    shown = bar(total) if sys.stderr.isatty() else nullcontext(lambda done: None)
    with noting_interrupts() as interrupted, shown as advance:

        def carry_on(done: int) -> bool:
            advance(done)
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
