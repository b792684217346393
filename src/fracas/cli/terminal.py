"""Live play's two ways in: a person at a prompt, and a script on stdin."""

import io
import sys
from collections.abc import Iterable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from fracas.cli.drawing import say, show
from fracas.cli.streams import complain
from fracas.core.errors import FracasError, IllegalAction, InputError
from fracas.files import decode
from fracas.table.completion import completions
from fracas.table.table import Outdated, Reply, Table
from fracas.table.views.pages import status_page, worded


class Names(Completer):
    def __init__(self, table: Table) -> None:
        self.table = table

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterable[Completion]:
        for text, replaced in completions(self.table, document.text_before_cursor):
            yield Completion(text, -replaced)


def present(table: Table, reply: Reply, status: bool = True) -> int:
    """Show a reply and how things now stand. Returns the revision that was shown."""
    if reply.lines:
        say("\n".join(reply.lines))
    if reply.page:
        show(reply.page, as_json=False)
    view = table.view(log=False)
    if reply.changed and view["question"]:
        say(worded(view["question"]))
    elif reply.changed and status:
        print()
        show(status_page(view), as_json=False)
    sys.stdout.flush()
    return int(view["revision"])


def converse(table: Table) -> None:
    session: PromptSession[str] = PromptSession(completer=Names(table), complete_while_typing=False)
    seen = table.view(log=False)["revision"]
    while True:
        try:
            line = session.prompt("> ")
            if not line.strip():
                continue
            reply = table.do(line, seen)
            if reply.quit:
                return
            shown = present(table, reply)
            if reply.changed or (reply.page and "revision" in reply.page.data):
                seen = shown
        except Outdated as error:
            complain(str(error))
            seen = present(table, Reply(changed=True))
        except FracasError as error:
            complain(explained(error))
        except KeyboardInterrupt:
            say("`quit` or Ctrl-D leaves. Everything is saved.")
        except EOFError:
            return


def explained(error: FracasError) -> str:
    text = str(error)
    return text + " The GM can `force` it." * (isinstance(error, IllegalAction) and error.forceable)


def script_lines() -> Iterator[str]:
    """As they come, however they are encoded, and without a byte-order mark."""
    if not isinstance(sys.stdin, io.TextIOWrapper):
        yield from sys.stdin
        return
    for raw in sys.stdin.buffer:
        if raw.startswith((b"\xff\xfe", b"\xfe\xff")):
            raw += sys.stdin.buffer.read()
        yield from decode(raw).removesuffix("\n").split("\n")


def follow_script(table: Table, lines: Iterable[str], status: bool) -> None:
    """The tactics settle any question that the script passes over."""
    has_spoken = False
    for number, raw in enumerate(lines, start=1):
        line = raw.strip()
        if not line or line.startswith("#"):
            continue
        has_spoken = True
        try:
            if not table.answers(line):
                present(table, table.leave_to_the_computer(), status)
            say(f"> {line}")
            reply = table.do(line)
        except FracasError as error:
            raise InputError(f"line {number}: {explained(error)}") from None
        if reply.quit:
            return
        present(table, reply, status)
    if has_spoken:
        present(table, table.leave_to_the_computer(), status)
