"""The world with no Discord: ticking a file of notes, and rolling a region."""

from pathlib import Path
from random import Random

import click
import orjson

from rules.core import Dice, Refusal
from rules.files import decode
from rules.names import fold
from rules.state.chronicle import Change
from rules.state.steading import World, world_of
from rules.world.imports import doubtful_links, require_steadings
from rules.world.news import RANK_FIELDS, by_steading
from rules.world.notation import write_notes, write_tag
from rules.world.notes import Reading, check_size, read_notes
from rules.world.region import roll_region
from rules.world.secrets import Secrets
from rules.world.tick import unattended
from rules.world.tick.hooks import Hook


def seeded_dice(seed: int | None) -> Dice:
    chance = Random(seed)
    return lambda sides: chance.randint(1, sides)


def print_region(steadings: int, seed: int | None) -> None:
    click.echo(write_notes(roll_region(seeded_dice(seed), steadings)).encode(), nl=False)


def tick_notes(data: bytes, ticks: int, as_json: bool, picture: Path | None, players: bool) -> None:
    check_size(len(data))
    reading = read_notes(decode(data))
    _warn(reading, players)
    require_steadings(reading)
    first: World = world_of(reading.steadings)
    world, news, known = first, [], []
    hooks: tuple[Hook, ...] = ()
    for later, result in unattended(first, {}, ticks):
        # By the world before it, since a tick may take away the tags that its news quotes.
        known.append(Secrets(world).known_news(result.changes))
        news.append(list(result.changes))
        world, hooks = later, result.hooks

    if picture:
        try:
            _draw(picture, first, world, known[-1] if known else [])
        except ImportError as error:
            raise Refusal(
                f"The map needs pygraphviz, which does not load ({error}). "
                "See “The map” in docs/hosting.md, or leave out --map."
            ) from None
    if players:
        world, news, hooks = Secrets(world).known_world(), known, ()
    write = _json if as_json else _report
    click.echo(write(world, news, hooks).encode())


def _warn(reading: Reading, players: bool) -> None:
    warnings = [
        *(f"Line {remark.line}, not understood: {remark.text}" for remark in reading.unread),
        *(f"Line {remark.line}, assumed: {remark.text}" for remark in reading.assumptions),
        *(f"Worth a look: {doubt}" for doubt in doubtful_links({}, reading)),
    ]
    if warnings and players:  # They quote the GM's notes, and would share the screen.
        warnings = ["I have remarks on these notes. Run this without --players to read them."]
    for warning in warnings:
        click.echo(warning, err=True)


def _draw(path: Path, first: World, last: World, known_news: list[Change]) -> None:
    """A map is made to be posted, so it is always the players'."""
    from cogs.atlas import chart_of, draw  # Only a map needs Graphviz.

    if not (first := Secrets(first).known_world()):
        raise Refusal("Every steading is Hidden, so the players' map would be empty.")
    # Laid out from the file as it stands, so that places stay put however many ticks pass.
    chart = chart_of(first)
    changed = {fold(change.steading) for change in known_news}
    path.write_bytes(
        draw(Secrets(last).known_world(), chart, title="The campaign map", changed=changed).png
    )


def _json(world: World, news: list[list[Change]], hooks: tuple[Hook, ...]) -> str:
    steadings = [
        {
            "name": s.name,
            **{scale: getattr(s, scale) for scale in RANK_FIELDS},
            "tags": [*map(write_tag, s.tags), *(["Hidden"] if s.hidden else [])],
            **({"note": s.note} if s.note else {}),
        }
        for s in world.values()
    ]
    changes = [
        {"tick": n, "step": change.step, "steading": change.steading, "text": change.text}
        for n, changes in enumerate(news, 1)
        for change in changes
    ]
    document = {"steadings": steadings, "changes": changes, "hooks": [h._asdict() for h in hooks]}
    return orjson.dumps(document, option=orjson.OPT_INDENT_2).decode()


def _report(world: World, news: list[list[Change]], hooks: tuple[Hook, ...]) -> str:
    lines = []
    for n, changes in enumerate(news, 1):
        lines += [f"Tick {n}", ""] if changes else [f"Tick {n}: all is quiet.", ""]
        for name, own in by_steading(changes):
            lines.append(name)
            for change in own:
                lines += [f"  {change.story}", *(f"    {effect}" for effect in change.effects)]
            lines.append("")
    if hooks:
        lines += ["For the GM: what the party could do", "", *(f"  {h.text}" for h in hooks), ""]
    heading = ["The world now", ""] if news else []
    return "\n".join([*lines, *heading, write_notes(world.values()).rstrip()])
