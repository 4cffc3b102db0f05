"""Runs slow, pure work in another process, so that no table waits for another's world."""

import asyncio
import os
from collections.abc import Callable
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

WORKERS = 2
IDLE_SECONDS = 120


def _yield_to_the_bot() -> None:
    if hasattr(os, "nice"):
        os.nice(5)


async def aside(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    # Workers start on first use and leave when idle, so a bot that only rolls has none.
    from loky import get_reusable_executor

    pool = get_reusable_executor(WORKERS, timeout=IDLE_SECONDS, initializer=_yield_to_the_bot)
    result: T = await asyncio.wrap_future(pool.submit(work, *args, **kwargs))
    return result
