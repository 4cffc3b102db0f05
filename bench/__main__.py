"""`python -m bench` prints the benchmark as Markdown."""

import gc
from collections.abc import Sequence
from time import perf_counter

import click
import uvloop

from bench.sections import SECTIONS, Run


def markdown(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [headings, ["---"] * len(headings), *rows])


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
@click.option("-k", "only", default="", help="Only rows whose name matches this expression.")
@click.option("--rounds", default=7, type=click.IntRange(1, 100), help="Turns for each side.")
@click.option(
    "--commands", default=100_000, type=click.IntRange(10, 10**6), help="Rolls, for memory."
)
def main(sections: Sequence[str], only: str, rounds: int, commands: int) -> None:
    """Measure a real dw2bot process against a plain discord.py bot: all sections, or these."""
    run = Run(rounds, only, commands)
    # A pause in this process would be read as the bot's.
    gc.freeze()
    gc.set_threshold(50_000)
    try:
        for name in sections or SECTIONS:
            began = perf_counter()
            uvloop.run(SECTIONS[name](run))
            click.echo(f"{name} took {perf_counter() - began:.0f} s", err=True)
    finally:
        tables = {("What", "Target", "Measured", "Met"): run.targets} | run.details
        click.echo("\n".join(markdown(*table) for table in tables.items() if table[1]), nl=False)


if __name__ == "__main__":
    main()
