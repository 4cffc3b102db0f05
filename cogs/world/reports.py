"""The news of a tick, as players get it."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from cogs.posting import NotPosted, post
from cogs.reply import Attachment, Button, Colour, Reply, Section, escape
from cogs.turn import Turn
from cogs.worker import run_in_worker
from cogs.world.maps import CannotDraw, campaign_map
from cogs.world.views import story
from rules.core import Refusal
from rules.state.chronicle import Change
from rules.state.world import WorldState
from rules.world.chronicle import within
from rules.world.events import TickApplied
from rules.world.news import by_steading, some
from rules.world.secrets import Secrets
from rules.world.travel import whereabouts

log = logging.getLogger(__name__)

MAX_REPORT = 10_000
"""A report of more characters than this is a summary and a file."""
SUMMARY = 3000


def _size(group: tuple[str, list[Change]]) -> int:
    name, changes = group
    return len(name) + sum(len(change.text) for change in changes)


def _write(campaign: WorldState, tick: int, news: Sequence[Change]) -> list[Reply]:
    """It leads with where the party is, and then with where it has been."""
    here, visited = whereabouts(campaign)
    marks = {here.id: " · the party is here"} if here else {}
    marks |= {s.id: " · the party has been here" for s in visited}
    order = {id_: n for n, id_ in enumerate(marks)}
    groups = sorted(by_steading(news), key=lambda g: order.get(g[1][0].steading_id, len(order)))
    lines = [] if news else ["All is quiet. Nothing has changed that a traveller would notice."]
    if news and here and all(change.steading_id != here.id for change in news):
        lines.append(f"All is quiet at {escape(here.name)}, where the party is.")
    files = []
    if sum(map(_size, groups)) > MAX_REPORT:
        lines.append(f"Places with news: {len(groups)}. The file below has them all.")
        text = "\n\n".join("\n".join([name, *(c.text for c in own)]) for name, own in groups)
        file = Attachment(f"tick-{tick}.txt", f"{text}\n".encode())
        files.append(Reply(f"All the news of tick {tick}", colour=Colour.WORLD, attachment=file))
        groups = list(within(groups, _size, SUMMARY))
    sections = [
        Section(name + marks.get(own[0].steading_id, ""), story(own)) for name, own in groups
    ]
    title = f"News of the world · tick {tick}"
    line = f"News from {some(name for name, _ in groups)}" if groups else ""
    return [Reply(title, "\n".join(lines), Colour.WORLD, sections, line=line), *files]


async def report(turn: Turn, tick: int) -> list[Reply]:
    campaign = turn.campaign
    if tick not in campaign.chronicle:
        raise Refusal("I have no report for that tick. /worldtick runs a new one.")
    known_news = Secrets.of(campaign).known_news
    news = await run_in_worker(turn.guild.id, known_news, campaign.chronicle[tick])
    replies = _write(campaign, tick, news)
    told_of = {change.steading_id for change in news}
    changed = {key for key, s in campaign.steadings.items() if s.id in told_of}
    if not all(s.hidden for s in campaign.steadings.values()):
        try:
            with suppress(CannotDraw):
                replies[0].attachment = await campaign_map(turn, gm_only=False, changed=changed)
        except Exception:
            log.exception("The report goes out without its map")
    return replies


async def post_report(turn: Turn, tick: int) -> Reply:
    """Returns what to tell the GM about it."""
    target = turn.campaign.settings.reports or turn.interaction.channel_id or 0
    try:
        for n, reply in enumerate(await report(turn, tick)):
            await post(turn.interaction, target, reply, turn.number, f"{turn.interaction.id}-{n}")
    except (NotPosted, Refusal) as problem:
        if tick not in turn.campaign.chronicle:
            raise
        buttons = [
            Button("Try again", "report_again", (tick,)),
            Button("Post it here", "report_here", (tick,)),
        ]
        title = f"Tick {tick} is applied, but its report is not posted"
        return Reply(title, str(problem), Colour.BAD, buttons=buttons, private=True, replaces=True)
    where = "posted" if target == turn.interaction.channel_id else f"in <#{target}>"
    text = f"The report is {where}."
    if TickApplied(number=tick) in await turn.would_undo():
        text += " Until anything else changes, `/undo` takes the whole tick back."
    return Reply(f"Tick {tick} is applied", text, Colour.GOOD, private=True, replaces=True)
