"""Jobs in other processes. They wait for files, so that nothing here depends on speed."""

import asyncio
import os
import signal
import sys

import psutil
import pytest

from bench.process import until
from cogs import worker
from cogs.worker import JOBS_AT_ONCE, WorkerDied, run_in_worker
from rules.core import Refusal
from rules.names import checked_name

HELD = """
import os, pathlib, time
gate = pathlib.Path(gate)
gate.with_suffix(f".{os.getpid()}").touch()
while not gate.exists():
    time.sleep(0.01)
"""


class Job:
    """It runs until it is released."""

    def __init__(self, guild, gate):
        self.gate = gate
        self.task = asyncio.create_task(run_in_worker(guild, exec, HELD, {"gate": str(gate)}))

    @property
    def pids(self):
        return [int(each.suffix[1:]) for each in self.gate.parent.glob(f"{self.gate.name}.*")]

    async def begun(self):
        await until(lambda: self.pids)
        return self

    async def release(self):
        self.gate.touch()
        await self.task


async def gone(pid):
    await until(lambda: not psutil.pid_exists(pid))


async def test_a_guild_with_many_jobs_holds_up_no_other(tmp_path):
    jobs = [Job(1, tmp_path / f"job{n}") for n in range(JOBS_AT_ONCE + 1)]
    await jobs[0].begun()
    assert await asyncio.wait_for(run_in_worker(2, abs, -3), 30) == 3
    assert not any(job.pids for job in jobs[1:])
    for job in jobs:
        await job.release()


async def test_guilds_take_turns_and_spare_workers_leave(tmp_path):
    running = [await Job(n, tmp_path / f"job{n}").begun() for n in range(JOBS_AT_ONCE)]
    again, newcomer = Job(0, tmp_path / "again"), Job(99, tmp_path / "newcomer")
    await asyncio.sleep(0)
    await running[0].release()
    await newcomer.begun()
    assert not again.pids
    jobs = [*running, newcomer, again]
    for job in jobs:
        await job.release()
    pids = {pid for job in jobs for pid in job.pids}
    await until(lambda: sum(map(psutil.pid_exists, pids)) == 1)


async def test_a_job_that_hangs_is_stopped_and_the_next_one_runs(tmp_path, monkeypatch, caplog):
    pid = await run_in_worker(1, os.getpid)
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="so I stopped it"):
        patch.setattr(worker, "JOB_SECONDS", 0.2)
        await Job(1, tmp_path / "job").task
    await gone(pid)
    assert "Stopped exec for guild 1" in caplog.text
    assert await run_in_worker(1, abs, -3) == 3


async def test_a_cancelled_job_takes_its_process_with_it(tmp_path):
    job = await Job(1, tmp_path / "job").begun()
    job.task.cancel()
    await gone(*job.pids)


async def test_a_worker_that_dies_fails_only_its_own_job(tmp_path):
    other = await Job(2, tmp_path / "job").begun()
    with pytest.raises(WorkerDied):
        await run_in_worker(1, os._exit, 1)
    await other.release()
    assert len(other.pids) == 1


async def test_a_worker_killed_while_idle_fails_no_job():
    os.kill(await run_in_worker(1, os.getpid), signal.SIGTERM)
    assert await run_in_worker(2, abs, -3) == 3


async def test_an_idle_worker_leaves(monkeypatch):
    monkeypatch.setattr(worker, "IDLE_SECONDS", 0.05)
    await gone(await run_in_worker(1, os.getpid))


async def test_errors_come_back_and_printing_does_no_harm():
    with pytest.raises(Refusal, match="Give a name"):
        await run_in_worker(1, checked_name, "")
    with pytest.raises(ValueError, match="In the worker"):
        await run_in_worker(1, int, "x")
    assert await run_in_worker(1, print, "noise", flush=True) is None


async def test_a_worker_does_not_carry_the_bot():
    modules = await run_in_worker(1, eval, "list(__import__('sys').modules)")
    assert "discord" in sys.modules and "discord" not in modules
