"""Files that users attach, and keeping one until its preview is confirmed."""

import time
from collections.abc import Iterable

import discord

from cogs.turn import Turn
from cogs.worker import run_in_worker
from rules.core import Refusal
from rules.files import decode
from rules.state.campaign import Upload

PREVIEW_SECONDS = 24 * 60 * 60


async def download(turn: Turn, file: discord.Attachment, limit: int) -> bytes:
    if file.size > limit:
        raise Refusal(f"That file is over the limit of {limit // 1000:,} kB. Attach a smaller one.")
    return await file.read()


async def receive(turn: Turn, file: discord.Attachment, limit: int) -> str:
    return await run_in_worker(turn.guild.id, decode, await download(turn, file, limit))


async def keep_upload(turn: Turn, text: str, about: Iterable[int] = ()) -> int:
    """Returns the token by which a button can name the upload. `about` are the users in it."""
    upload = Upload(
        token=turn.interaction.id,
        text=text,
        expires=time.time() + PREVIEW_SECONDS,
        users=tuple({turn.interaction.user.id, *about}),
    )
    await turn.play(lambda play: play.update(upload=upload))
    return upload.token
