"""What holds for every reply: text stays text, limits are kept, and errors get an answer."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.reply import Button, Reply, Section, escape, pages
from rules.outcome import resolve
from tests.limits import check_payload


@pytest.mark.parametrize(
    ("typed", "escaped"),
    [
        ("Bob\\", "Bob\\\\"),
        ("*Ash*", r"\*Ash\*"),
        ("a_b_c", r"a\_b\_c"),
        ("@everyone", r"\@everyone"),
        ("<@1> <t:1:R>", r"\<@1> \<t\:1:R>"),
        ("[a](x) **b** [c](y)", r"\[a\](x) \*\*b\*\* \[c\](y)"),
        (
            "# big\n> quote\n- item\n1. one\n-# small",
            "\\# big\n\\> quote\n\\- item\n1\\. one\n\\-# small",
        ),
        ("https://x.y :smile:", r"https\://x.y \:smile:"),
        ("Fen's End: 2d6-1", "Fen's End: 2d6-1"),
    ],
)
def test_text_stays_text(typed, escaped):
    assert escape(typed) == escaped


@pytest.mark.parametrize(
    "name", ["Bob\\", "*Ash*", "a_b_c", "@everyone", "x'); DROP TABLE parts;--", "a:b"]
)
async def test_names_and_notes_are_shown_as_typed_and_nobody_is_pinged(server, name):
    await server.ash.slash("pc create", name=name)
    await server.gm.slash("steading add", name=name, tags="Poor")
    await server.restart()
    edit = await server.gm.slash("steading edit", name=name)
    seen = [
        await server.ash.slash("roll", note=name),
        await server.ash.slash("sheet"),
        await server.ash.slash("log"),
        await server.ash.slash("steading show", name=name),
        await server.gm.submit(edit, edit.form_text),
    ]
    assert all(escape(name) in reply.text and not reply.pings for reply in seen)


def units(text):
    return len(text.encode("utf-16-le")) // 2


_TEXT = st.builds(
    lambda piece, times: piece * times, st.text("ab🎲 \n*\\", max_size=9), st.integers(0, 900)
)


@given(_TEXT, st.lists(st.tuples(_TEXT, st.integers(0, 30)), max_size=30))
def test_pages_fit_and_lose_nothing(body, parts):
    sections = [
        Section(f"§{n}", escape(text), [Button("x", "y")] * count)
        for n, (text, count) in enumerate(parts)
    ]
    made = pages(Reply("*" * 200, escape(body), sections=sections, footer="f" * 100))
    for page in made:
        check_payload({"embeds": [page.embed]})
        assert len(page.rows) <= 5
        fields = [(f["name"], f["value"]) for f in page.embed.get("fields", ())]
        description = page.embed.get("description", "")
        assert units(description) <= 4096 and all(units(value) <= 1024 for _, value in fields)
        assert units(description + "".join(map("".join, fields))) <= 6000
    shown = "".join(
        page.embed.get("description", "")
        + "".join(f["value"] for f in page.embed.get("fields", ()))
        for page in made
    )
    assert re.sub(r"[^ab🎲]", "", shown) == re.sub(
        r"[^ab🎲]", "", body + "".join(text for text, _ in parts)
    )
    assert sum(len(row) for page in made for row in page.rows) == sum(count for _, count in parts)


async def test_the_largest_table_with_the_longest_names_stays_within_limits(server):
    """The fixture holds every request to Discord's limits. This makes the largest ones."""

    def long(n, size=60):
        return f"{n:02}".ljust(size, "*")

    gm, ash = server.gm, server.ash
    effects = [
        {
            "name": long(n),
            "text": long(n, 500),
            "tracks": [{"name": long(n * 3 + t), "max": 3, "instead": True} for t in range(3)],
            "actions": [
                {"name": long(a), "text": long(a, 500), "gain": {"adv": 5}} for a in range(5)
            ],
            "modifiers": [{"damage": 1, "ask": long(m)} for m in range(9)] + [{"adv": 5}],
        }
        for n in range(12)
    ]
    await gm.slash("effect upload", file=("e.yaml", json.dumps({"effects": effects}).encode()))
    await gm.slash("campaign setup", unnamed=True, severity=True, name=long(0))
    for n in range(20):
        await ash.slash("pc create", name=long(n), **{"class": long(n)})
        await ash.slash("pc edit", treasure=9, xp=4)
        for stat in ("STR", "DEX", "INT", "WIS"):
            await ash.slash("mark", condition=stat, why=long(n, 200))
        await gm.slash(
            "threat add",
            name=long(n),
            goal=long(n, 200),
            developments=";".join([long(n, 200)] * 10),
        )
    assert "holds 20 PCs" in (await ash.slash("pc create", name="One more")).text
    for effect in effects:
        await ash.slash("effect add", name=effect["name"])
    for n in range(19):
        await ash.slash("aid", who=long(19), pc=long(n))
    await ash.complete("effect use", "name")
    seen = [
        await ash.slash("roll", move="Trade Blows", bonus=-1, note=long(0, 200)),
        await ash.slash("roll", move="Spout Lore", bonus=9),
        await ash.slash("dice", dice="100d1000", adv=1, damage=True),
        await ash.slash("comfort", who=long(0), yeses=3),
        *[
            await ash.slash(command)
            for command in ("mark", "camp", "downtime", "sheet", "party", "log")
        ],
        *[await gm.slash(command) for command in ("threat list", "session end")],
    ]
    for reply in seen:
        if reply.buttons:
            seen_after = await (ash if reply in seen[:10] else gm).press(reply, reply.buttons[-1])
            assert "Sorry" not in seen_after.text
    assert all(escape(long(n)) in seen[8].text for n in range(20)), "the party is split, not cut"


async def test_the_largest_world_stays_within_limits(server):
    names = [f"{n:03}".ljust(60, "_") for n in range(500)]
    burdens = ", ".join(f'Need ("{n}{"*" * 190}")' for n in range(18))
    lines = [
        f'"{name}": town, Moderate, Steady, Watch, Trade ("{names[n - 1]}")'
        for n, name in enumerate(names)
    ]
    lines[:12] = [f"{line}, {burdens}" for line in lines[:12]]
    await server.gm.slash("campaign new", name="West")  # Its buttons carry a longer number.
    await server.map_out("\n".join(lines))
    assert "500" in (await server.gm.slash("steading add", name="One more", tags="Poor")).text
    question = await server.gm.slash("worldtick")
    preview = await server.gm.press(question, "Take the remaining suggestions")
    applied = await server.gm.press(preview, "Apply")
    [news] = [file for m in applied.messages for file in m.attachments if ".txt" in file.filename]
    with server.env.time_context():
        assert names[11] in (await news.read()).decode()
    for command in ("steading list", "world forecast", "world map", "log"):
        assert (await server.gm.slash(command)).messages
    form = await server.gm.slash("steading edit", name=names[0])
    assert form.form_text and "Fix it" in (await server.gm.submit(form, tags="Poor, Rich")).buttons
    assert len((await server.export())["steadings"]) == 500


@pytest.mark.parametrize("way", ["command", "button", "form"])
async def test_an_unexpected_error_is_logged_rolled_back_and_apologised_for(
    table, monkeypatch, way
):
    await table.map_out("Pit: village")
    asked, form = await table.ash.slash("mark"), await table.gm.slash("steading edit", name="Pit")
    before = await table.export()

    def fail_after_the_move(*args):
        resolve(*args)
        raise ZeroDivisionError

    monkeypatch.setattr("cogs.turn.resolve", fail_after_the_move)
    attempts = {
        "command": lambda: table.bryn.slash("mark", condition="angry"),
        "button": lambda: table.ash.press(asked, "Angry"),
        "form": lambda: table.gm.submit(form, "Pit: city"),
    }
    reply = await attempts[way]()
    table.errors_expected = 1
    monkeypatch.setattr("cogs.turn.resolve", resolve)
    assert reply.private and "Sorry" in reply.title and "Nothing was changed" in reply.text
    assert await table.export() == before


async def test_help_is_private_and_every_topic_is_a_press_away(server):
    page = await server.ash.slash("help")
    assert page.private and len(page.text) < 1000 and "Unofficial" in page.text
    for topic in page.buttons:
        page = await server.ash.press(page, topic)
        assert page.title == topic
    assert "/pc erase" in (await server.ash.slash("help", topic="privacy")).text


async def test_the_line_above_an_embed_gives_the_result_that_its_title_leaves_out(table):
    ash = table.ash
    assert (
        await ash.slash("mark", condition="angry")
    ).line == "Ash marks Angry. That is DIS on INT."
    assert (await ash.slash("hp", damage="2")).line == "Ash takes 2 damage. HP 8 → 6 of 8."
    assert (await ash.slash("sheet")).line == "Ash: HP 6/8 ◐\N{NO-BREAK SPACE}Angry"
    assert (await ash.slash("party")).line == "Hurt: Ash 6/8"


async def test_a_lone_question_is_put_once(table):
    asked = await table.ash.slash("roll", move="Defy Danger")
    assert asked.line == "**Ash: Defy Danger, with which stat?**" and not asked.embeds
