"""Posts to a channel, and the advice for each way in which Discord refuses one."""

import discord
import pytest

from cogs.cog import Cog, command
from cogs.posting import NotPosted, post
from cogs.reply import Attachment, Reply


class Poster(Cog):
    @command("Post the news")
    async def news(self, turn):
        reply = Reply("News", "word " * 1000, attachment=Attachment("news.txt", b"text"))
        try:
            await post(turn.interaction, self.target, reply, turn.number, nonce="tick 1")
        except NotPosted as problem:
            return Reply("", str(problem), private=True)
        return Reply("Posted", private=True)


@pytest.fixture
async def reports(server):
    channel, bot = server.guild.create_text_channel("reports"), server.env.bot
    await server.env.settle()
    with server.env.time_context():
        await bot.add_cog(cog := Poster(bot))
        await bot.tree.sync()
    cog.target = channel.id
    return channel


async def test_each_message_of_a_post_has_a_nonce_that_a_repeat_shares(server, reports):
    for _ in range(2):
        assert (await server.gm.slash("news")).title == "Posted"
    sent = [
        r.json for r in server.env.http_requests if r.path == f"/channels/{reports.id}/messages"
    ]
    nonces = [body["nonce"] for body in sent if body["enforce_nonce"]]
    assert nonces[:2] == nonces[2:] and len(set(nonces)) == 2
    assert [len(message.attachments) for message in reports.history()[:2]] == [0, 1]


@pytest.mark.parametrize(
    ("status", "code", "advice"),
    [
        (403, 50013, "I need Send Messages, View Channel, Embed Links and Attach Files in"),
        (403, 50001, "I need View Channel in"),
        (403, 160005, "is locked"),
        (400, 50083, "is archived"),
        (404, 10003, "is gone"),
        (503, 0, "Discord did not take it"),
    ],
)
async def test_a_refused_post_gets_the_advice_for_its_cause(server, reports, status, code, advice):
    server.env.inject_error("POST", "/channels/*/messages", status=status, code=code)
    assert advice in (await server.gm.slash("news")).text


async def test_a_channel_out_of_sight_may_be_a_private_thread(server, reports):
    server.env.bot.get_cog("Poster").target = 1234
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)
    assert "private thread, mention me" in (await server.gm.slash("news")).text


async def test_nothing_is_posted_that_would_lose_its_embed(server, reports):
    overwrites = {server.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    bare = server.guild.create_text_channel("bare", overwrites=overwrites)
    await server.env.settle()
    server.env.bot.get_cog("Poster").target = bare.id
    assert f"I need Embed Links in <#{bare.id}>." in (await server.gm.slash("news")).text
    assert not bare.history()
