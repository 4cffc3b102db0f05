"""Runs slow, pure work in other processes, so that no table waits for another's world.

A pool from the standard library cannot stop one job, and fails them all when a worker dies.
"""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, ParamSpec, TypeVar, cast
from weakref import WeakValueDictionary

from rules.core import Refusal

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

JOBS_AT_ONCE = 3
JOB_SECONDS = 60.0
IDLE_SECONDS = 120.0
SPARE_SECONDS = 1.0
"""One idle worker is kept for `IDLE_SECONDS`. Any more wait only for jobs that are queued."""


class WorkerDied(Exception):
    pass


class _Worker:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "cogs.worker_process", str(JOB_SECONDS + 5)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self._idle_timer: threading.Timer | None = None

    async def run(self, job: Callable[[], T]) -> T:
        if self._idle_timer:
            self._idle_timer.cancel()
        try:
            async with asyncio.timeout(JOB_SECONDS):
                result, error = await asyncio.to_thread(self._exchange, job)
        except BaseException:
            self._stop()
            raise
        self._go_idle()
        if error:
            try:
                raise error
            finally:
                del error  # Its traceback holds this frame, and so the job's upload.
        return cast(T, result)

    def _exchange(self, job: Callable[[], object]) -> Any:
        jobs, results = self._process.stdin, self._process.stdout
        assert jobs and results
        # Pickled twice, so that what cannot be loaded leaves nothing behind in the pipe.
        request = pickle.dumps(job)
        try:
            pickle.dump(request, jobs)
            jobs.flush()
            answer = pickle.load(results)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise WorkerDied(f"its exit code is {self._process.poll()}") from None
        return pickle.loads(answer)

    def _go_idle(self) -> None:
        self._idle_timer = threading.Timer(SPARE_SECONDS if _idle else IDLE_SECONDS, self._expire)
        _idle.append(self)
        self._idle_timer.daemon = True
        self._idle_timer.start()

    def _expire(self) -> None:
        with suppress(ValueError):  # It has just been given a job.
            _idle.remove(self)
            self._stop()

    def _stop(self) -> None:
        self._process.kill()
        threading.Thread(target=self._process.wait, daemon=True).start()


_idle: list[_Worker] = []
_queues: WeakValueDictionary[int | None, asyncio.Semaphore] = WeakValueDictionary()
"""One for each guild with work, and one for all of them under None."""


async def run_in_worker(
    guild: int, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    """A guild runs one job at a time, and goes to the back of the queue for its next.

    The worker imports `work` by its name, so its module should not import discord.py.
    """
    job = partial(work, *args, **kwargs)
    async with (
        _queues.setdefault(guild, asyncio.Semaphore()),
        _queues.setdefault(None, asyncio.Semaphore(JOBS_AT_ONCE)),
    ):
        try:
            # One that has been idle may have been killed meanwhile.
            with suppress(WorkerDied):
                if worker := _take_idle():
                    return await worker.run(job)
            return await _Worker().run(job)
        except TimeoutError:
            name = getattr(work, "__name__", "a job")
            log.warning("Stopped %s for guild %s after %g s", name, guild, JOB_SECONDS)
            raise Refusal(
                f"That took over {JOB_SECONDS:g} seconds, so I stopped it. "
                "Try again, or with less at once."
            ) from None


def _take_idle() -> _Worker | None:
    with suppress(IndexError):
        return _idle.pop()
    return None
