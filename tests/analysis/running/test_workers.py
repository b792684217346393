import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import psutil
import pytest

import fracas

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Sends POSIX signals.")


def test_the_standard_spawn_pool_gives_the_same_totals():
    with ProcessPoolExecutor(2, mp_context=multiprocessing.get_context("spawn")) as pool:
        shared = fracas.simulate("novus-gatehouse", 60, seed=1, executor=pool)
    assert shared == fracas.simulate("novus-gatehouse", 60, seed=1, jobs=1)


SCRIPT = """
import os, time, fracas
from fracas.games.novus import Brute

class Slow(Brute):
    def __init__(self):
        super().__init__()
        open(f"{os.getpid()}.pid", "w").close()
        time.sleep(0.005)

print(fracas.simulate("novus-duel", 300, seed=1, tactics=Slow, jobs=2).attacks)
"""


def test_a_script_with_its_own_tactics_needs_no_main_guard(write, tmp_path):
    done = subprocess.run(
        [sys.executable, write("mine.py", SCRIPT)], capture_output=True, text=True
    )
    expected = fracas.simulate("novus-duel", 300, seed=1, tactics="brute").attacks
    assert (done.stdout, done.stderr) == (f"{expected}\n", "")
    assert len(list(tmp_path.glob("*.pid"))) > 1


@pytest.fixture
def running():
    """A simulation that would take hours, and its family once both workers exist."""
    command = [sys.executable, "-m", "fracas", "simulate", "novus-ambush", "-n", "1000000000"]
    process = psutil.Popen(
        [*command, "--jobs", "2", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    deadline = time.monotonic() + 60
    while len(workers_of(process)) < 2 and time.monotonic() < deadline:
        time.sleep(0.01)
    family = process.children(recursive=True)
    yield process, family
    for each in [process, *family]:
        if is_alive(each):
            each.kill()


def workers_of(process):
    return [each for each in process.children() if "--process-name" in each.cmdline()]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def all_end(family):
    deadline = time.monotonic() + 20
    while any(map(is_alive, family)) and time.monotonic() < deadline:
        time.sleep(0.05)
    return len(family) >= 2 and not any(map(is_alive, family))


@posix_only
@pytest.mark.parametrize("after", [0, 1.5], ids=["as the workers start", "midway"])
def test_ctrl_c_prints_the_results_so_far_and_leaves_no_worker(running, after):
    process, family = running
    time.sleep(after)
    os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate(timeout=60)
    result = json.loads(out)
    assert (process.returncode, err, result["interrupted"]) == (130, b"", True)
    assert 0 < result["fights"] == sum(result["wins"].values()) + result["draws"]
    assert all_end(family)


@posix_only
@pytest.mark.one_build
def test_workers_leave_when_their_parent_is_killed(running):
    process, family = running
    time.sleep(1)
    process.kill()
    process.communicate(timeout=60)
    assert all_end(family)


@posix_only
@pytest.mark.one_build
def test_a_lost_worker_is_a_clear_error(running):
    process, family = running
    workers_of(process)[0].kill()
    _, err = process.communicate(timeout=60)
    assert (process.returncode, b"Traceback" in err) == (1, False)
    assert b"a worker process was lost" in err
    assert all_end(family)
