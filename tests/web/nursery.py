"""A process that has imported the table and read the examples, and forks a server when asked.

That work takes longer than most tests do. Each server is still a fresh process, with nothing of
any other's.
"""

import gc
import json
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import psutil


def environment():
    """NiceGUI behaves otherwise when it sees that pytest is running."""
    return {name: value for name, value in os.environ.items() if name != "PYTEST_CURRENT_TEST"}


class Nursery:
    def __init__(self):
        self.path = os.environ.get("PYTHONPATH")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen(
            [sys.executable, "-P", __file__], env=environment(), **pipes
        )

    def fork(self, command, log):
        if os.environ.get("PYTHONPATH") != self.path:  # A test has asked for the other build.
            with closing(Nursery()) as other:
                return other.fork(command, log)
        order = [command, str(log), str(Path.cwd()), environment()]
        print(json.dumps(order), file=self.process.stdin, flush=True)
        return Forked(int(self.process.stdout.readline()))

    def close(self):
        self.process.kill()
        self.process.communicate()


class Forked(psutil.Process):
    """Enough of a `Popen`. It isn't our child, so its exit code is lost."""

    def poll(self):
        return None if self.is_running() else "ended"

    def send_signal(self, number):
        with suppress(psutil.NoSuchProcess):
            super().send_signal(number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def warm_up():
    import fracas.cli.app
    import fracas.web.serve  # noqa: F401
    from fracas.web.home.listing import example_items
    from fracas.web.server.folder import Folder

    with tempfile.TemporaryDirectory() as empty:
        example_items(Folder(empty))
    gc.freeze()


def become_a_server(command, log, folder, variables):
    from fracas.__main__ import main
    from fracas.web.server import background

    # The other tests keep every core busy, and would starve its simulations for minutes.
    background.LOWEST_PRIORITY = psutil.Process().nice()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    with Path(os.devnull).open("rb") as nothing, Path(log).open("ab") as output:
        for number, file in enumerate([nothing, output, output]):
            os.dup2(file.fileno(), number)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    sys.argv[1:] = command
    sys.exit(main())


if __name__ == "__main__":
    warm_up()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # So that none is left as a zombie.
    for line in sys.stdin:
        if not (child := os.fork()):
            become_a_server(*json.loads(line))
        print(child, flush=True)
