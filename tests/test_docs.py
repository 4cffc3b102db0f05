"""The manual says what the product does."""

import ast
import re
from pathlib import Path

import pytest
from discord.app_commands import Command

from rules.engine.content import Action, Entry, Move, PickList, Track
from rules.engine.steps import STEPS
from rules.state.modifier import Modifier, When
from rules.state.table import Homebrew
from rules.table.homebrew import read_homebrew
from rules.world.notes import read_notes

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("cogs/topics/*.md")]


def read(path):
    return (ROOT / path).read_text("utf-8")


def row(command):
    options = [p.display_name if p.required else f"[{p.display_name}]" for p in command.parameters]
    return f"| `{' '.join([f'/{command.qualified_name}', *options])}` | {command.description} |"


async def test_the_commands_page_is_the_command_tree(server):
    commands = [c for c in server.env.bot.tree.walk_commands() if isinstance(c, Command)]
    documented = {line for line in read("docs/commands.md").splitlines() if line.startswith("| `/")}
    assert documented == {row(command) for command in commands}


def commands_played(source):
    return [
        call.args[0].value
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call)
        and getattr(call.func, "attr", "") == "slash"
        and isinstance(call.args[0], ast.Constant)
    ]


def test_a_comment_or_a_string_plays_no_command():
    assert commands_played('# ash.slash("hp")\n"ash.slash(\'aid\')"\nash.slash("mark")') == ["mark"]


async def test_every_command_is_played_by_a_test_of_the_cogs(server):
    files = [*ROOT.glob("tests/cogs/test_*.py"), "tests/table.py"]
    played = {name for path in files for name in commands_played(read(path))}
    commands = {
        c.qualified_name for c in server.env.bot.tree.walk_commands() if isinstance(c, Command)
    }
    assert commands - played == set()


def test_the_privacy_page_is_the_one_that_help_shows():
    assert read("docs/privacy.md").startswith(read("cogs/topics/privacy.md"))


def test_every_homebrew_example_loads():
    files = [e for page in PAGES for e in re.findall(r"```yaml\n(.*?)```", read(page), re.S)]
    assert len([read_homebrew(file, Homebrew(), False) for file in files]) > 2


def test_the_homebrew_page_names_every_key():
    models = [Entry, Move, Action, Track, PickList, Modifier, When]
    keys = {*STEPS, *(key for model in models for key in model.model_fields)}
    assert keys - set(re.findall(r"`(\w+)", read("docs/homebrew.md"))) == set()


def examples(page):
    return re.findall(r"```\w*\n(.*?)```", read(f"docs/{page}.md"), re.S)


@pytest.mark.parametrize("notes", examples("world") + examples("notes"))
def test_every_example_of_notes_is_understood(notes):
    reading = read_notes(notes)
    assert reading.steadings and not reading.unread


@pytest.mark.parametrize(
    ("page", "command", "name"),
    [("fights", "npc import", "Mother Brine"), ("threats", "threat import", "The Salt Choir")],
)
async def test_the_example_of_an_import_is_read_whole(server, page, command, name):
    await server.map_out("Marrowgate: town")
    preview = await server.gm.slash(command, file=("prep.md", examples(page)[-1].encode()))
    assert f"{name} · new" in preview.text and "Line " not in preview.text


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.M)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_every_link_leads_somewhere():
    links = [
        (page.parent / file if file else page, anchor)
        for page in PAGES
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(page))
    ]
    assert links and [to for to, _ in links if not to.exists()] == []
    assert [(to, anchor) for to, anchor in links if anchor and anchor not in anchors(to)] == []
