"""A real scheduler and real workers, on this machine alone."""

import json
import os
import subprocess
import sys
import time

from distributed import Client

# Dask serves its health pages even with no dashboard, by default on a fixed port.
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
NO_FRACAS = {"fracas.py": "raise ModuleNotFoundError('No module named fracas', name='fracas')"}


def eventually(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Cluster:
    """Its scheduler has no fracas, and gives a task up as soon as one worker dies with it."""

    def __init__(self, folder):
        self.folder = folder
        self.processes = []
        self.started = {}
        self.client = None

    def __enter__(self):
        try:
            self.open()
        except BaseException:
            self.__exit__()
            raise
        return self

    def open(self):
        card = self.folder / "scheduler.json"
        options = ["--port", "0", "--scheduler-file", str(card)]
        self.scheduler = self.start("scheduler", options, NO_FRACAS)
        eventually(lambda: card.exists() and card.read_text().endswith("}"))
        self.address = json.loads(card.read_text())["address"]
        self.client = Client(self.address, set_as_default=False)

    def __exit__(self, *_error):
        try:
            if self.client is not None:
                self.client.close()
        finally:
            for process in self.processes:
                process.kill()
                process.wait()

    def start(self, command, options, files):
        """The `files` are imported ahead of whatever is installed."""
        home = self.folder / str(len(self.processes))
        home.mkdir()
        for name, text in files.items():
            (home / name).parent.mkdir(exist_ok=True)
            (home / name).write_text(text)
        settings = {
            "PYTHONPATH": os.pathsep.join([str(home), *sys.path]),
            "DASK_TEMPORARY_DIRECTORY": str(home),
            "DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "0",
            "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False",
        }
        with (home / "log").open("w") as log:
            process = subprocess.Popen(
                [sys.executable, "-m", f"distributed.cli.dask_{command}", *LOOPBACK, *options],
                cwd=home,
                env=os.environ | settings,
                stdout=log,
                stderr=log,
            )
        self.processes.append(process)
        return process

    def add_worker(self, files=None):
        before = self.workers()
        options = [self.address, "--nthreads", "1", "--no-nanny"]
        process = self.start("worker", options, files or {})
        eventually(lambda: self.workers() - before)
        [address] = self.workers() - before
        self.started[address] = process
        return address

    def kill(self, *addresses):
        for address in addresses:
            self.started.pop(address).kill()
        eventually(lambda: self.workers().isdisjoint(addresses))

    def workers(self):
        return set(self.client.nthreads())

    def tasks(self):
        return self.client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks))
