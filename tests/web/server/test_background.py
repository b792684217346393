import asyncio
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

import fracas
from fracas.core.errors import Stopped
from fracas.table.views.forecast import moments_of, point_at
from fracas.web.server import background
from fracas.web.server.background import LongJob, in_background
from tests.analysis.running.test_workers import all_end, is_alive

pytestmark = pytest.mark.one_build


@pytest.fixture(autouse=True)
def stopped_afterward():
    yield
    background.stop()


def run(coroutine):
    """On a thread of its own, since Playwright may have a loop running on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result(60)


def test_jobs_share_one_other_process_of_the_lowest_priority():
    first, second = (run(in_background(os.getpid)) for _ in range(2))
    assert first == second != os.getpid()
    assert psutil.Process(first).nice() == getattr(psutil, "IDLE_PRIORITY_CLASS", 19)


def test_a_result_and_an_error_both_come_back(live):
    play = live()
    point = run(in_background(point_at, play.table.path, moments_of(play.table.saved)[-1]))
    assert set(point.chances) == {"heroes", "foes"}
    with pytest.raises(fracas.InputError, match="nowhere"):
        run(in_background(fracas.load, "nowhere.toml"))


def test_a_job_that_is_cancelled_while_it_waits_never_runs(tmp_path):
    async def cancel_the_second():
        first = asyncio.create_task(in_background(time.sleep, 0.3))
        second = asyncio.create_task(in_background(Path.touch, tmp_path / "ran"))
        await asyncio.sleep(0.01)
        second.cancel()
        await first
        await in_background(int)

    run(cancel_the_second())
    assert not (tmp_path / "ran").exists()


def test_a_lost_process_is_a_clear_error_and_the_next_job_gets_another():
    with pytest.raises(fracas.FracasError, match="ended unexpectedly"):
        run(in_background(os._exit, 1))
    assert run(in_background(abs, -2)) == 2


def test_stopping_ends_the_process_and_cancels_its_jobs():
    async def stop_midway():
        worker = psutil.Process(await in_background(os.getpid))
        jobs = [asyncio.create_task(in_background(time.sleep, 600)) for _ in range(2)]
        await asyncio.sleep(0.2)
        background.stop()
        await asyncio.wait(jobs)
        return is_alive(worker), [job.cancelled() for job in jobs]

    assert run(stop_midway()) == (False, [True, True])


SERVER = """
import asyncio, time
from fracas.web.server.background import in_background

async def serve():
    print(await in_background(int), flush=True)
    await in_background(time.sleep, 600)

asyncio.run(serve())
"""


def test_the_process_leaves_when_the_server_is_killed():
    with psutil.Popen([sys.executable, "-c", SERVER], stdout=subprocess.PIPE) as server:
        server.stdout.readline()
        family = server.children(recursive=True)
        server.kill()
    assert all_end(family)


async def begun(heeds_stop):
    """A job that has no end. It gives its process's id as its progress."""

    def endless(progress):
        while progress(os.getpid()) or not heeds_stop:
            time.sleep(0.01)
        return "so far"

    told = asyncio.Queue()
    made = LongJob(told.put_nowait)
    job = asyncio.create_task(made.run(endless))
    return made, job, psutil.Process(await told.get())


def test_short_jobs_pass_a_long_job_by_and_stopping_keeps_what_it_has(monkeypatch):
    async def scene():
        made, job, process = await begun(heeds_stop=True)
        assert process.nice() == getattr(psutil, "IDLE_PRIORITY_CLASS", 19)
        assert await in_background(os.getpid) != process.pid
        made.stop()
        return await job, is_alive(process)

    monkeypatch.setattr(background, "SECONDS_TO_STOP", 60)
    assert run(scene()) == ("so far", False)


def test_a_long_job_that_will_not_stop_is_ended(monkeypatch):
    async def scene():
        made, job, process = await begun(heeds_stop=False)
        made.stop()
        with pytest.raises(Stopped):
            await job
        return is_alive(process)

    monkeypatch.setattr(background, "SECONDS_TO_STOP", 0)
    assert not run(scene())


def test_a_long_job_ends_with_the_server():
    async def scene():
        _, job, process = await begun(heeds_stop=False)
        background.stop()
        await asyncio.wait([job])
        return job.cancelled(), is_alive(process)

    assert run(scene()) == (True, False)
