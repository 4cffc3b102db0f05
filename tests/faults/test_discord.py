"""Discord fails, drops the line or splits into shards."""

import pytest

from bench import errors
from bench.campaigns import ASH, GM
from bench.process import until
from bench.steps import slash
from tests.faults.rig import landed


@pytest.mark.parametrize("error", [errors.RATE_LIMITED, errors.SERVER_ERROR], ids=["429", "500"])
async def test_a_reply_is_retried_and_the_change_is_not(live, error):
    live.discord.deadline = 30  # discord.py waits a second before it tries again.
    live.discord.fail("callback", error)
    hit = await landed(live.hit(3))
    assert hit.sent[0].status == error.status
    assert await live.harm() == 3


async def test_a_callback_that_was_taken_but_retried_keeps_its_follow_ups(live):
    live.discord.fail("callback", errors.SERVER_ERROR, accepted=True)
    secret = await live.take(slash(ASH, "roll", "rolls in secret", stat="WIS", secret=True))
    assert [sent.status for sent in secret.sent] == [500, 400, 200]

    live.discord.fail("callback", errors.SERVER_ERROR, accepted=True)
    hit = await landed(live.hit(3))
    await until(lambda: len(hit.sent) > 1)
    assert await live.bot.terminate() == 0
    assert [sent.status for sent in hit.sent] == [500, 400], "there is nothing to apologise for"


async def test_a_change_whose_reply_was_lost_is_in_the_log(live):
    live.discord.fail("callback", errors.UNKNOWN_INTERACTION, times=2)  # The apology is lost too.
    hit = live.hit(3)
    await until(lambda: "did not take the answer" in live.bot.output)
    assert not hit.callback
    live.discord.rest.faults.clear()
    log = await live.slash(ASH, "log").says("The log")
    assert log.text.count("Ash takes 3 damage") == 1


async def test_a_press_on_a_message_whose_embeds_are_suppressed_is_answered(live):
    asked = await live.slash(ASH, "mark").says(r"\[Angry")
    live.discord.suppress_embeds(asked.message)
    await live.discord.press(asked.message, ASH, "Angry").says("Ash marks Angry")
    assert "ERROR" not in live.bot.output


async def test_a_dropped_gateway_is_resumed_and_nothing_is_missed_or_repeated(live):
    live.discord.deadline = 30  # discord.py waits a random while before it reconnects.
    before = [live.hit(1) for _ in range(3)]
    await before[0]
    live.discord.gateway.drop()
    meanwhile = [live.hit(1) for _ in range(3)]
    for hit in before + meanwhile:
        await landed(hit)
    assert await live.harm() == 6
    assert live.discord.gateway.sessions[0].resumes == 1


async def test_a_report_that_was_not_posted_can_be_after_a_restart(rig):
    await rig.start()
    await rig.map_out(12)
    posts = rig.discord.rest.posts[rig.guilds[0].channel]
    rig.discord.fail("post", errors.MISSING_PERMISSIONS)
    tick = await rig.slash(GM, "worldtick", auto=True).says("Tick 1 .* not posted\n.*Send Messages")
    assert not posts

    await rig.crash_and_restart()
    rig.discord.fail("post", errors.SERVER_ERROR)
    await rig.discord.press(tick.message, GM, "Try again").says("Tick 1 is applied\n")
    assert sum("News of the world · tick 1" in post.text for post in posts) == 1
    assert [file.name for file in posts[-1].files] == ["map.png"]


@pytest.mark.parametrize("rig", [2], indirect=True)
@pytest.mark.parametrize("processes", [1, 2])
async def test_two_shards_serve_every_guild(rig, processes):
    if processes == 1:
        await rig.start()
    else:
        bots = [await rig.launch(SHARD_COUNT="2", SHARD_IDS=str(shard)) for shard in (0, 1)]
        for shard, bot in enumerate(bots):
            await bot.ready([shard])
    await rig.seed()
    hits = [rig.hit(1, guild) for guild in rig.guilds * 5]
    for hit in hits:
        await landed(hit)
    assert rig.stored(*hits) == len(hits)
    for guild in rig.guilds:
        assert await rig.harm(guild) == 5
    assert sorted(rig.discord.gateway.sessions) == [0, 1]
