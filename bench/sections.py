"""The measurements. Speed drifts, so what is compared takes turns, and medians are reported."""

import asyncio
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from bench import scripts
from bench.campaigns import notes
from bench.load import Load
from bench.scripts import DELETE, ROLLS
from bench.stage import FLOOR_ROLL, GUILDS, Stage, dw2bot, floor
from bench.steps import Step, untimed

SIZES = (50, 500)
WARM_UP = 1000
FLAT = 1.05

Pairs = list[tuple[float, float]]


@dataclass
class Run:
    """How much to measure, and what has been found."""

    rounds: int
    only: str = ""
    commands: int = 100_000
    targets: list[Sequence[str]] = field(default_factory=list)
    details: dict[tuple[str, ...], list[Sequence[str]]] = field(default_factory=dict)

    def wants(self, name: str) -> bool:
        return bool(re.search(self.only, name, re.IGNORECASE))

    def target(self, what: str, target: str, measured: str, met: bool) -> None:
        self.targets.append((what, target, measured, "yes" if met else "**no**"))

    def compare(self, headings: tuple[str, ...], name: str, pairs: Pairs, unit: str) -> float:
        """Note both medians and the median of the rounds' ratios, and return that."""
        ratio = median(second / first for first, second in pairs)
        sides = (format(median(side), unit) for side in zip(*pairs, strict=True))
        self.details.setdefault((*headings, "Ratio"), []).append((name, *sides, f"{ratio:.2f}"))
        return ratio

    def script(self, steps: list[Step]) -> list[Step]:
        """As far as the last step that is wanted, and then back to a blank campaign."""
        steps = [step._replace(timed=step.timed and self.wants(step.name)) for step in steps]
        while steps and not steps[-1].timed:
            steps.pop()
        return steps and [*steps, *untimed(*DELETE)]


async def _alternate(run: Run, *sides: Callable[..., Awaitable[Load]]) -> Pairs:
    first, second = sides
    for side in sides:
        await side(count=WARM_UP)
    return [
        ((await first(seconds=0.5)).rate, (await second(seconds=0.5)).rate)
        for _ in range(run.rounds)
    ]


def _listed(ratios: dict[str, float]) -> str:
    return "; ".join(f"{name} {ratio:.2f}" for name, ratio in ratios.items())


async def roll(run: Run) -> None:
    ratios = {}
    async with floor() as low, dw2bot() as bot:
        for option in filter(run.wants, ROLLS):
            sides = partial(low.play, FLOOR_ROLL), partial(bot.play, ROLLS[option])
            headings = ("Sustained, a second", "Floor", "dw2bot")
            pairs = await _alternate(run, *sides)
            ratios[f"`{option}:`"] = run.compare(headings, f"/roll {option}:", pairs, ",.0f")
    if ratios:
        what = "`/roll`, synced to disk before its reply"
        run.target(
            what, "at least 0.6 of the floor's rate", _listed(ratios), min(ratios.values()) >= 0.6
        )


async def _bursts(run: Run, title: str, script: list[Step], rounds: int) -> dict[str, float]:
    """Every guild takes a step, and then the floor answers as many. The first round warms up."""
    if not (script := run.script(script)):
        return {}
    rates: defaultdict[str, Pairs] = defaultdict(list)
    async with floor() as low, dw2bot(seeded=0) as bot:
        for _ in range(rounds + 1):
            for step in script:
                burst = await bot.play([step], count=GUILDS)
                if step.timed:
                    beside = await low.play(FLOOR_ROLL, count=GUILDS)
                    rates[step.name].append((beside.rate, burst.rate))
    headings = (f"{title}, a second", "Floor", "dw2bot")
    return {name: run.compare(headings, name, pairs[1:], ",.0f") for name, pairs in rates.items()}


async def table(run: Run) -> None:
    if ratios := await _bursts(run, "At the table", scripts.TABLE, run.rounds):
        worst, met = min(ratios, key=ratios.__getitem__), sum(r >= 0.4 for r in ratios.values())
        run.target(
            "Every other table command, button and completion",
            "at least 0.4",
            f"{met} of {len(ratios)} do; median {median(ratios.values()):.2f}; "
            f"lowest {ratios[worst]:.2f} ({worst})",
            met == len(ratios),
        )


async def upkeep(run: Run) -> None:
    await _bursts(run, "Upkeep (no target)", scripts.UPKEEP, min(run.rounds, 2))


async def memory(run: Run) -> None:
    rolls, tenth = [*ROLLS["stat"], *ROLLS["move"]], run.commands // 10
    async with floor() as low, dw2bot() as bot:
        await low.play(FLOOR_ROLL, count=tenth)
        base, weights = low.bot.rss / 1e6, []
        for n in range(1, 11):
            await bot.play(rolls, count=tenth)
            weights.append(bot.bot.rss / 1e6)
            headings = ("Memory in MB", "Floor", "dw2bot")
            if n in (1, 2, 5, 10):
                run.compare(headings, f"After {n * tenth:,} rolls", [(base, weights[-1])], ".1f")
    peak, growth = max(weights), weights[-1] / weights[0]
    run.target(
        f"Memory with {GUILDS} guilds",
        f"at most 1.6 times the floor's, and flat over {run.commands:,} commands",
        f"{peak / base:.2f} ({peak:.0f} MB against {base:.0f}); "
        f"{growth - 1:+.1%} after the first {tenth:,}",
        peak / base <= 1.6 and growth <= FLAT,
    )


async def scale(run: Run) -> None:
    cases = {
        "10,000 guilds": (10_000, {}),
        "500 steadings in each guild": (GUILDS, {"steadings": 500}),
        "100,000 entries over all guilds": (GUILDS, {"entries": 100_000 // GUILDS}),
        "100,000 entries in one guild": (1, {"entries": 100_000}),
    }
    headings, ratios = ("/roll at scale, a second", "Small", "Large"), {}
    for name in filter(run.wants, cases):
        guilds, size = cases[name]
        few = min(guilds, GUILDS)
        async with dw2bot(few, few) as small, dw2bot(guilds, guilds, **size) as large:
            one, other = (
                partial(stage.play, ROLLS["stat"], len(stage.tables)) for stage in (small, large)
            )
            cold = await other(count=guilds)
            pairs = await _alternate(run, one, other)
            ratios[name] = run.compare(headings, name, pairs, ",.0f")
            if guilds > GUILDS:
                first = [(warm, cold.rate) for warm, _ in pairs]
                run.compare(headings, f"{name}, the first roll in each", first, ",.0f")
            weights = [(small.bot.rss / 1e6, large.bot.rss / 1e6)]
            run.compare(("Memory at scale in MB", "Small", "Large"), name, weights, ".1f")
    if ratios:
        run.target(
            "`/roll` with 10,000 guilds, with 500 steadings, or with 100,000 journal entries",
            "within 20% of the small case",
            _listed(ratios),
            min(ratios.values()) >= 0.8,
        )


async def _milliseconds(work: Awaitable[object]) -> float:
    began = perf_counter()
    await work
    return (perf_counter() - began) * 1000


async def world(run: Run) -> None:
    times: defaultdict[str, Pairs] = defaultdict(list)
    async with dw2bot(2, seeded=0) as bot:
        small, large = bot.tables
        # The first round starts the workers.
        for warm in [False] + [True] * min(run.rounds, 3):
            for one, other in zip(*(run.script(scripts.world(n)) for n in SIZES), strict=True):
                pair = await _milliseconds(small.take(one)), await _milliseconds(large.take(other))
                if warm and one.timed:
                    times[one.name].append(pair)
        weight = f"{bot.bot.rss / 1e6:.0f}"
    headings = ("The world, in ms", "50 steadings", "500 steadings")
    ratios = {name: run.compare(headings, name, pairs, ",.1f") for name, pairs in times.items()}
    run.details["Memory with workers", "MB"] = [("After the world commands", weight)]
    aimed = re.compile("worldtick|question|remaining|Apply|[Ii]mport|forecast").search
    if worst := max(filter(aimed, ratios), key=ratios.__getitem__, default=None):
        run.target(
            "Tick, import, forecast and each tick question, at 500 steadings against 50",
            "at most 12 times the time",
            f"highest {ratios[worst]:.1f} ({worst})",
            ratios[worst] <= 12,
        )


async def _beside(bot: Stage, steps: Iterable[Step]) -> Load:
    """Rolls in every other guild, for just as long as the last guild takes over its steps."""
    async with asyncio.TaskGroup() as group:
        work = group.create_task(bot.tables[-1].take(*steps))
        return await bot.play(ROLLS["stat"], done=work.done, seconds=60)


async def neighbours(run: Run) -> None:
    works = {
        "imports": scripts.importing(500),
        "draws": [scripts.MAP],
        "ticks": [scripts.AUTO_TICK],
    }
    loads: defaultdict[str, list[tuple[Load, Load]]] = defaultdict(list)
    async with dw2bot(GUILDS + 1) as bot:
        await bot.play(ROLLS["stat"], count=WARM_UP)
        for _ in range(min(run.rounds, 5)):
            for name, steps in works.items():
                if run.wants(name):
                    quiet = await bot.play(ROLLS["stat"], seconds=0.7)
                    loads[name].append((quiet, await _beside(bot, steps)))
                else:
                    await bot.tables[-1].take(*steps)
            await bot.tables[-1].take(*DELETE)
    ratios = {}
    for name, rounds in loads.items():
        for label, percent in (("slowest", 100), ("p99", 99)):
            pairs = [(a.percentile(percent) * 1e3, b.percentile(percent) * 1e3) for a, b in rounds]
            headings = ("/roll in ms while another guild…", "Quiet", "Busy")
            ratios[name] = run.compare(headings, f"{name}: {label}", pairs, ".1f")
    if ratios:
        run.target(
            "`/roll` in other guilds while one ticks, imports or draws 500 steadings",
            "p99 at most 3 times the quiet p99",
            _listed(ratios),
            max(ratios.values()) <= 3,
        )


async def start(run: Run) -> None:
    times = defaultdict(list)
    program = str(Path(sys.executable).with_name("dw2bot"))
    lines = ["--help", *(f"tick {n}.txt{more}" for more in ("", " --map map.png") for n in SIZES)]
    with TemporaryDirectory() as folder:
        for size in SIZES:
            await asyncio.to_thread(Path(folder, f"{size}.txt").write_text, notes(size))
        call = partial(subprocess.run, cwd=folder, check=True, capture_output=True)
        for _ in range(min(run.rounds, 3)):
            for line in filter(run.wants, lines):
                ended = asyncio.to_thread(call, [program, *line.split()])
                times[f"dw2bot {line}"].append(await _milliseconds(ended))
            for name, staged, steps in (
                ("dw2bot run, until it answers", dw2bot, ROLLS["stat"]),
                ("The floor, until it answers", floor, FLOOR_ROLL),
            ):
                if run.wants(name):
                    async with staged() as stage:
                        await stage.play(steps, count=1)
                        times[name].append((perf_counter() - stage.started) * 1000)
    run.details["Starting", "ms"] = [(name, f"{median(ms):,.0f}") for name, ms in times.items()]


SECTIONS = {
    section.__name__: section
    for section in (roll, table, upkeep, memory, scale, world, neighbours, start)
}
