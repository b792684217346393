"""scripts/run on a tiny checkout. Its pip is a stand-in, which compiles when a test lets it."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from tests.systems import IS_WINE

pytestmark = pytest.mark.one_build

SCRIPTS = Path(__file__).parents[1] / "scripts"
PROJECT = """
[project]
version = "1"
dependencies = ["something"]
entry-points = {}
"""
MAIN = """
import subprocess, sys, fracas
SHOW = "import fracas.rules; print(fracas.rules.EDITION, fracas.COMPILED, flush=True)"
exec(SHOW)
for line in sys.stdin if sys.argv[1] == "table" else ():
    exec(SHOW) if line == "self\\n" else subprocess.run([sys.executable, "-c", SHOW])
"""
STAND_INS = """
import time, zipfile

def create():
    clear()
    run([sys.executable, "-m", "venv", "--without-pip", str(HOME)])

def pip(verb, *arguments):
    with (ROOT / "pip.log").open("a") as log:
        print(verb, os.getpid(), file=log)
    if verb == "install":
        return time.sleep(float(os.environ.get("INSTALL_SECONDS", 0)))
    if (ROOT / "offline").exists():
        sys.exit("No network.")
    source = Path(arguments[-1], "src")
    with zipfile.ZipFile(Path(arguments[-2], "fracas.whl"), "w") as wheel:
        wheel.writestr("fracas/__init__.py", f"COMPILED = {(ROOT.parent / 'cc').exists()}")
        while (ROOT / "hold").exists():
            time.sleep(0.02)
        for name in ("fracas/__main__.py", "fracas/rules.py"):
            wheel.write(source / name, name)
"""


def until(condition):
    deadline = time.monotonic() + 120  # The builder has the lowest priority.
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Checkout:
    def __init__(self, root):
        self.root = root
        self.started = []
        self.compiler = root.parent / "cc"
        self.compiler.touch()
        shutil.copytree(SCRIPTS, root / "scripts")
        with (root / "scripts/environment.py").open("a") as file:
            file.write(STAND_INS)
        (root / "src/fracas").mkdir(parents=True)
        files = dict.fromkeys(["setup.py", "README.md", "LICENSE", "pip.log"], "")
        files |= {"src/fracas/__init__.py": "COMPILED = False", "src/fracas/__main__.py": MAIN}
        for name, text in (files | {"pyproject.toml": PROJECT}).items():
            (root / name).write_text(text)
        self.edit(1)

    def edit(self, edition):
        (self.root / "src/fracas/rules.py").write_text(f"EDITION = {edition}")

    def start(self, *arguments, **variables):
        ours = {k: v for k, v in os.environ.items() if k != "FRACAS_INTERPRETED"}
        self.started.append(
            subprocess.Popen(
                [sys.executable, self.root / "scripts/run", *arguments],
                env=ours | {"CC": str(self.compiler)} | variables,
                text=True,
                **dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE),
            )
        )
        return self.started[-1]

    def run(self, **variables):
        """It returns only once nothing has the command's pipes open."""
        out, self.said = self.start("simulate", **variables).communicate(timeout=60)
        assert self.started[-1].returncode == 0, self.said
        return out.strip()

    def calls(self, verb):
        """The process that made each such call to pip."""
        lines = (self.root / "pip.log").read_text().splitlines()
        return [int(line.split()[1]) for line in lines if line.startswith(verb)]

    def builder(self):
        until(lambda: self.calls("wheel"))
        return psutil.Process(self.calls("wheel")[-1])

    def found(self, pattern):
        return list(self.root.glob(f".venv-scripts/builds/{pattern}"))

    def finish(self, pattern="*/compiled", count=1):
        (self.root / "hold").unlink(missing_ok=True)
        until(lambda: len(self.found(pattern)) == count)


@pytest.fixture
def checkout(tmp_path):
    made = Checkout(tmp_path / "my checkout")
    yield made
    (made.root / "hold").unlink(missing_ok=True)
    for each in made.started:
        with each:
            each.stdin.close()


@pytest.fixture
def held(checkout):
    """One whose builds stop halfway, until `finish`."""
    (checkout.root / "hold").touch()
    return checkout


def ask(table, who):
    print(who, file=table.stdin, flush=True)
    return table.stdout.readline().strip()


def test_a_command_ends_while_the_build_goes_on_and_later_ones_are_compiled(held):
    assert held.run() == "1 False"
    assert "in the background" in held.said
    if not IS_WINE:  # It ignores the priority that a process is started with.
        assert held.builder().nice() == getattr(psutil, "IDLE_PRIORITY_CLASS", 19)
    assert held.run() == "1 False"
    held.finish()
    assert (held.run(), held.said) == ("1 True", "")
    assert held.run(FRACAS_INTERPRETED="1") == "1 False"
    assert len(held.calls("wheel")) == 1


def test_a_running_table_keeps_its_own_source_and_its_workers_take_up_its_build(held):
    table = held.start()
    assert table.stdout.readline() == "1 False\n"
    held.edit(2)
    assert held.run() == "2 False"
    assert ask(table, "worker") == "1 False"
    held.finish(count=2)
    assert held.run() == "2 True"
    assert (ask(table, "worker"), ask(table, "self")) == ("1 True", "1 False")
    table.communicate()
    until(lambda: held.run() and len(held.found("*")) == 1)


def test_a_build_of_older_source_is_never_used(checkout):
    checkout.run()
    checkout.finish()
    (checkout.root / "hold").touch()
    checkout.edit(2)
    assert checkout.run() == "2 False"


def test_source_that_was_changed_again_before_its_turn_is_never_built(held):
    held.run()
    held.builder()
    for edition in 2, 3:
        held.edit(edition)
        held.run()
    held.finish(count=2)
    assert held.run() == "3 True"
    assert len(held.calls("wheel")) == 2


def test_a_killed_build_is_not_used_and_is_begun_again(held):
    held.run()
    held.builder().kill()
    assert held.run() == "1 False"
    held.finish()
    assert held.run() == "1 True"


def test_first_starts_at_once_install_and_build_once(checkout):
    starts = [checkout.start("simulate", INSTALL_SECONDS="0.5") for _ in range(3)]
    assert [each.communicate(timeout=60)[0][0] for each in starts] == ["1"] * 3
    checkout.finish()
    assert len(checkout.calls("install")) == len(checkout.calls("wheel")) == 1


def fail(checkout):
    """Gives a function that makes the failure a day old."""
    checkout.run()
    checkout.finish("*/failure.txt")
    assert (checkout.run(), checkout.said) == ("1 False", "")
    return lambda: os.utime(checkout.found("*/failure.txt")[0], (time.time() - 86_400,) * 2)


@pytest.mark.skipif(os.name == "nt", reason="Windows takes no compiler from $CC.")
def test_with_no_compiler_it_tries_again_only_once_there_is_one(checkout):
    checkout.compiler.unlink()
    fail(checkout)()
    assert (checkout.run(), checkout.said) == ("1 False", "")
    checkout.compiler.touch()
    checkout.run()
    checkout.finish()
    assert checkout.run() == "1 True"
    assert len(checkout.calls("wheel")) == 2


def test_with_no_network_it_tries_again_later(checkout):
    (checkout.root / "offline").touch()
    a_day_passes = fail(checkout)
    assert "No network." in checkout.found("*/failure.txt")[0].read_text()
    (checkout.root / "offline").unlink()
    a_day_passes()
    checkout.run()
    checkout.finish()


def test_the_tests_install_the_build_that_a_run_made(checkout):
    checkout.run()
    checkout.finish()
    for _ in range(2):
        script = "import builds\nwith builds.installing(): pass"
        subprocess.run([sys.executable, "-c", script], cwd=checkout.root / "scripts", check=True)
    assert (len(checkout.calls("wheel")), len(checkout.calls("install"))) == (1, 2)
    assert (checkout.root / ".venv-scripts/wheels/fracas.whl").exists()
