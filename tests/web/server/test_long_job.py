import asyncio
import os
import time

import psutil
import pytest

from fracas.core.errors import Stopped
from fracas.web.server import background, long_job
from fracas.web.server.background import in_background
from fracas.web.server.long_job import LongJob
from tests.analysis.running.test_workers import is_alive
from tests.web.server.test_background import run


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


def test_short_jobs_pass_it_by_and_stopping_keeps_what_it_has(monkeypatch):
    async def scene():
        made, job, process = await begun(heeds_stop=True)
        assert process.nice() == getattr(psutil, "IDLE_PRIORITY_CLASS", 19)
        assert await in_background(os.getpid) != process.pid
        made.stop()
        return await job, is_alive(process)

    monkeypatch.setattr(long_job, "SECONDS_TO_STOP", 60)
    try:
        assert run(scene()) == ("so far", False)
    finally:
        background.stop()


def test_one_that_will_not_stop_is_ended(monkeypatch):
    async def scene():
        made, job, process = await begun(heeds_stop=False)
        made.stop()
        with pytest.raises(Stopped):
            await job
        return is_alive(process)

    monkeypatch.setattr(long_job, "SECONDS_TO_STOP", 0)
    assert not run(scene())


def test_it_ends_with_the_server():
    async def scene():
        _, job, process = await begun(heeds_stop=False)
        background.stop()
        await asyncio.wait([job])
        return job.cancelled(), is_alive(process)

    assert run(scene()) == (True, False)
