"""The news of a tick, as players get it."""

import asyncio
import logging

import aiohttp
import discord

from cogs.delivery import messages
from cogs.reply import Button, Colour, Reply, escape
from cogs.turn import Turn
from cogs.world.maps import picture
from cogs.world.views import Sight, bulletin
from rules.core import Refusal
from rules.names import fold, listed

log = logging.getLogger(__name__)

_NEEDED = {
    "view_channel": "View Channel",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
}


async def report(turn: Turn, tick: int) -> Reply:
    if tick not in turn.campaign.chronicle:
        raise Refusal("I have no report for that tick. /worldtick runs a new one.")
    sight = Sight(turn, public=True)
    news = sight.news(turn.campaign.chronicle[tick])
    quiet = "" if news else "All is quiet. Nothing has changed that a traveller would notice."
    reply = Reply(f"News of the world · tick {tick}", quiet, Colour.WORLD, bulletin(news))
    await asyncio.sleep(0)  # On a large map each part is slow, so other tables go in between.
    if world := sight.world:
        try:
            reply.attachment = await picture(
                turn, world, {fold(change.steading) for change in news}
            )
        except Exception:
            log.exception("The report goes out without its map")
    return reply


async def post(turn: Turn, tick: int) -> Reply:
    """Post the report, and return what to tell the GM about that."""
    reply = await report(turn, tick)
    target = turn.campaign.settings.reports or turn.interaction.channel_id or 0
    problem = _missing_permissions(turn, target)
    try:
        for n, message in enumerate([] if problem else messages(reply, turn.number)):
            # With a nonce, a retry after a server error cannot post twice.
            params = message.encoded(nonce=f"{turn.interaction.id}-{n}", enforce_nonce=True)
            await turn.interaction.client.http.send_message(target, params=params)
    except discord.Forbidden:
        problem = f"I need {listed([*_NEEDED.values(), 'Send Messages'])} in <#{target}>."
    except discord.NotFound:
        problem = "The report channel is gone. `/campaign setup` names another."
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        problem = f"Discord did not take it: {escape(getattr(error, 'text', '') or 'no answer')}."
    if not problem:
        where = "posted" if target == turn.interaction.channel_id else f"in <#{target}>"
        text = f"The report is {where}. `/undo` takes the whole tick back."
        return Reply(f"Tick {tick} is applied", text, Colour.GOOD, private=True, replaces=True)
    buttons = [
        Button("Try again", "post_report", (tick,)),
        Button("Post it here", "report_here", (tick,)),
    ]
    title = f"Tick {tick} is applied, but its report is not posted"
    return Reply(title, problem, Colour.BAD, buttons=buttons, private=True, replaces=True)


def _missing_permissions(turn: Turn, target: int) -> str:
    interaction, guild = turn.interaction, turn.interaction.guild
    channel = guild and guild.get_channel_or_thread(target)
    if target == interaction.channel_id:
        held, in_thread = (
            interaction.app_permissions,
            isinstance(interaction.channel, discord.Thread),
        )
    elif guild and channel:
        held, in_thread = channel.permissions_for(guild.me), isinstance(channel, discord.Thread)
    else:
        return ""  # An archived thread is not cached. Discord will say.
    send = (
        {"send_messages_in_threads": "Send Messages in Threads"}
        if in_thread
        else {"send_messages": "Send Messages"}
    )
    missing = [name for flag, name in (send | _NEEDED).items() if not getattr(held, flag)]
    return f"I need {listed(missing)} in <#{target}>." if missing else ""
