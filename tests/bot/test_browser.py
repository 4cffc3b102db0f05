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
