"""Closed-loop load: as each operation ends, another begins."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from time import perf_counter
from typing import NamedTuple


class Load(NamedTuple):
    seconds: float
    latencies: list[float]  # In seconds, sorted.

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    def percentile(self, percent: float) -> float:
        return self.latencies[math.ceil(len(self.latencies) * percent / 100) - 1]


async def load(
    operation: Callable[[int], Awaitable[object]],
    *,
    count: int = 1_000_000,
    seconds: float = 600,
    in_flight: int = 32,
    done: Callable[[], bool] = lambda: False,
) -> Load:
    """Await `operation(0)`, `operation(1)` and so on, until done, or out of count or time."""
    numbers = iter(range(count))
    latencies = []
    start = perf_counter()

    async def work() -> None:
        for number in numbers:
            began = perf_counter()
            if began - start >= seconds or done():
                return
            await operation(number)
            latencies.append(perf_counter() - began)

    async with asyncio.TaskGroup() as workers:
        for _ in range(in_flight):
            workers.create_task(work())
    return Load(perf_counter() - start, sorted(latencies))
