"""A Hidden steading is never named in anything that a player can see."""

from tests.table import text_of

WORLD = """
Zzyzx: keep, Legion, Hidden, Resource (iron), Enmity (Pit), Trade (Torsea)
Pit: village, Poor, Shrinking, Militia, History (the war with ZZYZX), Distance (Zzyzx: 1)
Torsea: city, Need (iron), Resource (fish), Trade (Pit), Distance (Zzyzx: 2)
Oxmoor: town, Need (ore from Zzyzx), Trade (Zzyzx), Blocked (Zzyzx), Resource (wool)
"""
PLAYER_COMMANDS = {
    "pc create": {"name": "Dara"},
    "pc edit": {"xp": 1},
    "pc depth": {"who": "Bryn", "depth": 1},
    "pc switch": {"pc": "Ash"},
    "pc retire": {"pc": "Dara"},
    "aid": {"who": "Bryn"},
    "comfort": {"who": "Bryn"},
    "hp": {"damage": "1"},
    "effect track": {"name": "Guilt", "value": 1},
    "steading show": {"name": "Pit"},
    "travel": {"to": "Pit"},
    "rule": {"name": "Defy Danger"},
    **{f"item {verb}": {"name": "Dagger"} for verb in ("add", "remove", "use")},
    "item treasure": {"amount": 1},
    "item give": {"name": "Dagger", "who": "Bryn"},
    **{f"effect {verb}": {"name": "Reformed"} for verb in ("add", "remove", "use")},
}


async def test_no_player_ever_finds_the_name(table):
    gm, ash = table.gm, table.ash
    await table.map_out(WORLD)
    await gm.slash("steading add", name="Newt", tags="village, Trade (zzyzx)")
    await gm.submit(await gm.slash("steading edit", name="Newt"), tags="village, Oath (Zzyzx)")
    await gm.slash("world capture", steading="Oxmoor", resource="wool", by="Zzyzx")
    await gm.slash("world distance", steading="Newt", other="Zzyzx", rations=3)
    for _ in range(3):
        await gm.slash("worldtick", auto=True)
    await gm.slash("undo")
    await gm.slash("world peace", steading="Pit")
    await gm.slash("world attack", attacker="Zzyzx", defender="Torsea")
    await gm.slash("undo")
    await gm.slash("world reopen", steading="Oxmoor", other="Zzyzx")
    await gm.slash("world forecast")
    for command, options in (
        ("steading list", {}),
        ("steading show", {"name": "Pit"}),
        ("world map", {}),
    ):
        whole = await gm.slash(command, **options)
        assert whole.private and "Zzyzx" in whole.text
        assert (await gm.press(whole, "Post the players' view")).public
    assert (await gm.slash("steading show", name="Zzyzx")).buttons == ["Edit", "Reveal it"]

    completions = []
    for command in table.env.bot.tree.walk_commands():
        for option in getattr(command, "parameters", ()):
            if option.autocomplete:
                completions += await ash.complete(command.qualified_name, option.display_name)
        name = command.qualified_name
        if hasattr(command, "parameters") and not command.extras["for_gm"]:
            options = (
                {"player": table.bryn.actor} if name == "pc give" else PLAYER_COMMANDS.get(name, {})
            )
            await ash.slash(name, **options)
    for guess in ("Zzyzx", "Zzyzy", "zz"):
        await ash.slash("steading show", name=guess)
        await ash.slash("world map", around=guess)
    for place in ("Torsea", "Oxmoor", "Newt"):
        await ash.slash("steading show", name=place)
    log = await ash.slash("log")
    while "Earlier ▶" in log.buttons:
        log = await ash.press(log, "Earlier ▶")

    seen = "\n".join([*map(text_of, table.channel.history(viewer=ash.actor)), *completions]).lower()
    assert "an unknown place" in seen and "Torsea" in completions
    assert "zzyzx" not in seen


async def test_a_place_hidden_later_leaves_the_log_and_history(server):
    await server.gm.slash("steading add", name="Zzyzx", tags="village, Resource (iron)")
    await server.gm.slash("steading add", name="Torsea", tags="city, Need (iron)")
    await server.gm.slash("worldtick", auto=True)
    await server.gm.submit(
        await server.gm.slash("steading edit", name="Zzyzx"), tags="village, Hidden"
    )
    await server.map_out("Zzyzx: town")
    seen = [await server.ash.slash("log"), await server.ash.slash("steading show", name="Torsea")]
    assert "zzyzx" not in "".join(reply.text for reply in seen).lower()
    assert "Zzyzx" not in (await server.gm.slash("world report")).public


async def test_renaming_or_removing_a_hidden_place_uncovers_no_mention_of_it(server):
    await server.map_out("Zzyzx: village, Hidden\nTorsea: city, Personage (a spy of Zzyzx)")
    form = await server.gm.slash("steading edit", name="Zzyzx")
    await server.gm.submit(form, name="Qqq")
    renamed = await server.ash.slash("steading show", name="Torsea")
    await server.gm.slash("steading remove", name="Qqq")
    removed = await server.ash.slash("steading show", name="Torsea")
    for reply in (renamed, removed):
        assert "Torsea" in reply.text and "Zzyzx" not in reply.text


async def test_what_the_gm_typed_as_private_is_quoted_only_to_them(server):
    gm = server.gm
    added = await gm.slash("steading add", name="Pit", tags="Personage (Odo) ||a vampire||")
    edited = await gm.submit(await gm.slash("steading edit", name="Pit"), tags="city // a vampire")
    for reply in (added, edited):
        assert reply.private and "vampire" in reply.text
        shown = await gm.press(reply, "Show the players")
        assert "Pit" in shown.public and "vampire" not in shown.public
    assert "vampire" not in (await server.ash.slash("log")).text
    for name in ("||Lair||", "Lair (hidden)"):
        assert (await gm.slash("steading add", name=name, tags="village")).private
