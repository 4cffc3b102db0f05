import pytest
from playwright.sync_api import expect

from tests.bot.browser import CHROMIUM, demo


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")
def test_in_the_demo_a_marked_condition_gives_dis_until_a_friend_helps():
    with demo() as browser:
        expect(browser.messages).to_contain_text("Welcome to dw2bot")
        browser.slash("mark")
        browser.press("Exhausted")
        browser.slash("roll", stat="STR")
        expect(browser.messages).to_contain_text("Ash rolls +STR with DIS")
        browser.be("Bryn")
        browser.slash("aid", who="Ash")
        browser.be("Ash")
        browser.slash("roll", stat="STR")
        expect(browser.messages).to_contain_text("ADV: Bryn's Aid")


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")
def test_on_a_phone_a_name_becomes_a_pc_through_menus_and_forms():
    with demo(390, 844) as browser:
        browser.be("Edda")
        browser.slash("pc create", name="Wren")
        browser.pick("Bard")
        browser.press("Make your picks")
        browser.pick("Crossbow")
        browser.submit()
        browser.press("Next: Starting move")
        browser.submit("Juggling")
        expect(browser.messages).to_contain_text("Art: Juggling")
        browser.press("Keep the rest as is")
        expect(browser.messages).to_contain_text("Wren, level 1 Bard")
        expect(browser.messages).to_contain_text("(Crossbow)")


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")
def test_a_menu_that_follows_another_shows_its_own_ticks():
    with demo(390, 844) as browser:
        browser.be("Edda")
        browser.slash("pc create", name="Edda", **{"class": "Ranger"})
        browser.slash("effect add", name="No Mere Creature")
        browser.pick("Sniffer")
        browser.pick("Cute")
        expect(browser.messages).to_contain_text("Qualities: Fast, Strong, Tracker, Cute")


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")
def test_two_questions_in_a_row_take_the_same_place_in_their_menus():
    with demo(390, 844) as browser:
        browser.be("GM")
        browser.slash("steading add", name="Newt", size="town")
        browser.pick("Applecross")
        browser.pick("Fen's End")
        expect(browser.messages).to_contain_text("Trade (Applecross, Fen's End)")
