"""A roll that waits for the Condition that pays for it, through the bot."""


async def blow_the_horn(table, **options):
    await table.ash.slash("item add", name="Horn of blasting")
    return await table.ash.slash("roll", move="Blow the Horn", **options)


async def test_undoing_the_mark_takes_back_the_dice_and_asks_again(table):
    rolled = await table.ash.press(await blow_the_horn(table), "Angry", rolling=[3, 5])
    assert "7–9" in rolled.public
    undone = await table.ash.slash("undo")
    assert "Blow the Horn" in undone.public
    again = await table.ash.press(undone, "Insecure")
    assert "with DIS" in again.public


async def test_a_secret_roll_stays_secret_when_a_public_one_throws_it(table):
    await blow_the_horn(table, secret=True)
    both = await table.ash.slash("roll", stat="STR")
    assert "Blow the Horn" in both.text and "Blow the Horn" not in both.public
    assert "STR" in both.public


async def test_a_roll_that_the_next_one_throws_keeps_its_picks(table):
    await table.bryn.slash("mark", condition="Angry")
    await blow_the_horn(table)
    both = await table.ash.slash("roll", move="Unearth Secrets")
    assert "pick one for the 8 on Blow the Horn" in both.public
    second = await table.ash.press(both, "Each ally clears one")
    assert "It is only a clue" in second.buttons


async def test_marks_that_are_owed_together_name_every_cause(table):
    await blow_the_horn(table)
    await table.ash.slash("effect add", name="Quick on the Draw")
    owed = await table.ash.slash("effect use", name="Act first")
    assert "mark 2 Conditions" in owed.public
    assert "This is for Act first and Blow the Horn." in owed.public


async def test_a_public_mark_does_not_name_the_secret_roll_that_owes_another(table):
    await blow_the_horn(table, secret=True)
    await table.ash.slash("effect add", name="Quick on the Draw")
    owed = await table.ash.slash("effect use", name="Act first")
    assert "mark a Condition" in owed.public and "Horn" not in owed.public
