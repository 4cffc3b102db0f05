"""/undo and /log."""


async def test_a_player_takes_back_their_own_changes_one_by_one_and_it_is_announced(table):
    before = await table.export()
    await table.ash.slash("mark", condition="angry")
    await table.ash.slash("hp", damage="3")
    await table.bryn.slash("roll")
    await table.restart()
    assert "Undone: Ash takes 3 damage" in (await table.ash.slash("undo")).public
    assert "Undone: Ash marks Angry" in (await table.ash.slash("undo")).public
    assert (await table.export())["characters"] == before["characters"]


async def test_a_later_change_to_another_field_of_the_same_pc_does_not_block_undo(table):
    await table.ash.slash("hp", damage="7")
    await table.bryn.slash("aid", who="Ash")
    assert "Undone: Ash takes 7 damage" in (await table.ash.slash("undo")).public
    assert (await table.pc("Ash"))["hp"] == 8
    assert (await table.ash.slash("roll", stat="STR")).title.endswith("with ADV")


async def test_undo_never_overwrites_a_later_change_and_names_it(table):
    await table.ash.slash("pc edit", armor=1)
    await table.gm.slash("pc edit", armor=2, pc="Ash")
    before = await table.export()
    for refused in (
        await table.ash.slash("undo"),
        await table.gm.slash("undo", player=table.ash.actor),
    ):
        assert refused.private and "later change: “Ash" in refused.text
        assert f"by {table.gm.mention}" in refused.text
    assert await table.export() == before


async def test_a_secret_change_that_blocks_undo_is_not_given_away(table):
    await table.bryn.slash("aid", who="Ash")
    await table.gm.slash("roll", stat="WIS", secret=True, note="a hunch", pc="Ash")
    refused = (await table.bryn.slash("undo")).text
    assert "something secret" in refused and "WIS" not in refused and "hunch" not in refused


async def test_a_former_gm_cannot_undo_what_took_the_gms_authority(table):
    await table.gm.slash("campaign setup", gm=table.ash.actor)
    await table.ash.slash("campaign setup", gm=table.bryn.actor)
    assert "only the GM can undo" in (await table.ash.slash("undo")).text
    assert "for the GM" in (await table.ash.slash("threat list")).text

    for command, options in (
        ("threat add", {"name": "Choir", "goal": "Flood", "developments": "a; b"}),
        ("worldtick", {"auto": True}),
        ("hp", {"damage": "1", "pc": "Cato"}),
    ):
        await table.gm.slash("campaign setup", gm=table.ash.actor)
        await table.map_out(f"{command.title()}: village, Poor")
        await table.ash.slash(command, **options)
        await table.gm.slash("campaign setup", gm=table.bryn.actor)
        assert "only the GM can undo" in (await table.ash.slash("undo")).text
        assert "Undone" in (await table.bryn.slash("undo", player=table.ash.actor)).text


async def test_a_former_gm_can_undo_what_they_did_as_a_player(table):
    await table.gm.slash("campaign setup", gm=table.ash.actor)
    await table.ash.slash("hp", damage="2")
    await table.gm.slash("campaign setup", gm=table.bryn.actor)
    assert "Undone: Ash takes 2" in (await table.ash.slash("undo")).public


async def test_a_player_cannot_undo_on_a_pc_who_is_no_longer_theirs(table):
    await table.ash.slash("hp", damage="2")
    await table.gm.slash("pc give", pc="Ash", player=table.join("Dara").actor)
    assert "another player's PC now" in (await table.ash.slash("undo")).text


async def test_the_log_names_whoever_acted_on_another_and_mentions_nobody(table):
    await table.bryn.slash("dice", dice="2d6")
    await table.join("Guest").slash("dice", dice="d4")
    await table.gm.slash("hp", who="Ash", damage="3")
    await table.bryn.slash("hp", who="Ash", heal="1")
    await table.cato.slash("camp")
    await table.bryn.slash("pc retire", pc="Bryn")
    log = (await table.ash.slash("log")).embeds[0].description
    authors = [row.partition(" · by ")[2] for row in log.splitlines()[:6]]
    nobody = "someone with no PC"
    assert authors == ["", "Cato", nobody, "the GM", nobody, ""] and "<@" not in log


async def test_later_changes_stand_even_if_they_cancel_out(table):
    await table.ash.slash("mark", condition="angry")
    await table.gm.slash("clear", condition="angry", pc="Ash")
    await table.gm.slash("mark", condition="angry", pc="Ash")
    assert "later change: “Ash marks Angry" in (await table.ash.slash("undo")).text
    for person in (table.gm, table.gm, table.ash):
        assert "Undone" in (await person.slash("undo")).public
    assert await table.active("Ash") == {}


async def test_the_buttons_of_an_undone_move_do_not_answer_the_next(table):
    asked = await table.cato.slash("comfort", who="Ash")
    await table.cato.slash("undo")
    await table.cato.slash("comfort", who="Bryn")
    assert "has been made" in (await table.cato.press(asked, "2 yeses")).text
    assert (await table.pc("Cato"))["used"] == {}


async def test_undo_leaves_no_link_dangling(table):
    await table.ash.slash("pc depth", who="Cato", depth=1)
    assert "later change rests on" in (await table.cato.slash("undo")).text


async def test_only_the_gm_takes_back_anothers_change(table):
    await table.ash.slash("mark", condition="angry")
    assert (await table.bryn.slash("undo", player=table.ash.actor)).private
    assert "nothing to undo" in (await table.join("Dara").slash("undo")).text
    await table.gm.slash("undo")
    assert await table.active("Ash") == {}


async def test_an_undone_roll_stays_in_the_log_and_gives_back_what_it_spent(table):
    await table.bryn.slash("aid", who="Ash")
    before = await table.export()
    await table.ash.slash("roll", stat="STR", rolling=[1, 1, 2])
    await table.ash.slash("undo")
    assert await table.export() == before
    assert (
        "~~Ash rolls +STR with ADV: 3, a miss (dice 1, 1, 2)"
        in (await table.bryn.slash("log")).text
    )


async def test_the_log_pages_back_to_the_start(table):
    for _ in range(10):
        await table.ash.slash("roll")
    log = await table.ash.slash("log")
    earlier = await table.ash.press(log, "Earlier ▶")
    assert "joins" not in log.text and earlier.text.count("joins") == 3
    assert earlier.buttons == ["◀ Later"]


async def test_an_undo_does_not_show_the_offers_of_a_secret_roll(table):
    await table.ash.press(
        await table.ash.slash("roll", move="Sneak Past", secret=True), "Mark Angry"
    )
    undone = await table.ash.slash("undo")
    assert undone.public.endswith(f"A secret roll is undone by {table.ash.mention}.")
    assert "Angry" not in undone.public and "Mark Angry" in undone.buttons


async def test_the_gm_undoes_a_players_secret_roll_aloud_and_their_own_in_silence(table):
    await table.ash.slash("roll", secret=True)
    await table.gm.slash("roll", secret=True, pc="Ash")
    assert (await table.gm.slash("undo")).private
    assert "A secret roll is undone" in (await table.gm.slash("undo")).public


async def test_a_later_change_that_was_erased_still_stands(table):
    await table.ash.slash("hp", damage="3")
    await table.bryn.slash("camp")
    await table.bryn.press(await table.bryn.slash("pc erase"), "Erase my data")
    assert "by hand" in (await table.ash.slash("undo")).text


async def test_an_undo_names_the_roll_and_not_the_pick_that_came_with_it(table):
    asked = await table.ash.slash("roll", move="Undertake a Perilous Journey")
    await table.ash.press(asked, next(way for way in asked.buttons if way.startswith("Slow")))
    assert (await table.ash.slash("undo")).title.startswith("Undone: Ash rolls Undertake")
