"""The preview of imported notes or of a rolled region, and taking them in."""

from contextlib import suppress

from cogs.cog import Cog, action
from cogs.reply import (
    Answer,
    Attachment,
    Button,
    Colour,
    Form,
    Reply,
    Section,
    Style,
    TextField,
    clip,
    escape,
    paginate,
)
from cogs.table.rendering import render
from cogs.turn import Turn
from cogs.uploads import keep_upload
from cogs.worker import run_in_worker
from cogs.world.maps import CannotDraw, preview_map
from cogs.world.views import BRIEF, bullets, summary
from rules.core import Refusal
from rules.state.steading import MAX_LINE, MAX_STEADINGS, Steading, world_of
from rules.world.edits import edited
from rules.world.imports import Import, import_notes, plan_import
from rules.world.news import some
from rules.world.notation import write_notes, write_tag
from rules.world.region import roll_region

PER_PAGE = 10
MAX_CHANGES_SHOWN = 8
_DRAWN = ("Trade", "Oath", "Distance")
_CHANGED = "**The map has changed since that preview, so nothing was imported.** Here is a new one."


def notes_form(text: str = "") -> Form:
    field = TextField("text", "Your notes", MAX_LINE, text)
    return Form("Import steadings", "paste_notes", (), [field])


async def _plan(turn: Turn, text: str, keep_play: bool = True) -> Import:
    return await run_in_worker(turn.guild.id, plan_import, text, turn.campaign.steadings, keep_play)


async def preview(turn: Turn, text: str) -> Reply:
    plan = await _plan(turn, text)
    reply = _page(turn, plan, await keep_upload(turn, text), 0)
    if not plan.steadings and len(text) > MAX_LINE:
        reply.buttons = []  # Its other pages would be of notes that are no longer held.
        await _offer_mending(turn, reply, plan.reading.conflicts)
    return reply


async def _offer_mending(turn: Turn, reply: Reply, conflicts: str) -> None:
    """Add the steadings that were left out: in a form if they fit one, or else as a file."""
    if len(conflicts) > MAX_LINE:
        reply.attachment = Attachment("left-out.txt", conflicts.encode())
        reply.body += "\nThe file has the steadings that were left out, to mend and import."
    elif conflicts:
        mend = Button("Mend what was left out", "edit_notes", (await keep_upload(turn, conflicts),))
        reply.buttons = [mend, *reply.buttons]


def _page(turn: Turn, plan: Import, token: int, page: int) -> Reply:
    world, reading = turn.campaign.steadings, plan.reading
    remarks = [("Not understood", f"Line {r.line}: {r.text}") for r in reading.unread]
    remarks += [("Worth a look", doubt) for doubt in plan.doubtful_links]
    remarks += [("Assumed", f"Line {r.line}: {r.text}") for r in reading.assumptions]
    items: list[tuple[str, str] | Steading] = [*remarks, *plan.steadings]
    shown, footer, turns = paginate(items, page, PER_PAGE, Button("", "notes_page", (token,)))
    lines: dict[str, list[str]] = {}
    steadings = []
    for item in shown:
        if isinstance(item, Steading):
            steadings.append(_steading(world.get(item.key), item, plan))
        else:
            lines.setdefault(item[0], []).append(item[1])
    sections = [each for heading, texts in lines.items() for each in bullets(heading, texts)]
    new = sum(s.key not in world for s in plan.steadings)
    body = [f"Assumptions: {len(reading.assumptions)} · Not understood: {len(reading.unread)}"]
    if any(
        s.hidden > read.hidden for s, read in zip(plan.steadings, reading.steadings, strict=True)
    ):
        body.append("Hidden places stay hidden. `/steading show` can reveal one.")
    if left_out := len(reading.conflicts.splitlines()):
        body.append(f"Left out for a conflict: {left_out}. Their text is kept, for you to mend.")
    buttons = []
    if plan.steadings:
        buttons.append(Button("Import", "import_notes", (token, plan.version, 1), Style.GO))
    if plan.kept:
        args = (token, plan.version, 0)
        buttons.append(Button("Import, dropping what play added", "import_notes", args))
    if len(turn.campaign.uploaded(token)) <= MAX_LINE:
        buttons.append(Button("Edit the notes", "edit_notes", (token,)))
    return Reply(
        "What I read",
        "\n".join(body),
        Colour.WORLD,
        [*sections, *steadings],
        [*buttons, *turns],
        footer,
        private=True,
        replaces=True,
        line=f"{new} new, {len(plan.steadings) - new} on the map already.",
    )


def _steading(old: Steading | None, new: Steading, plan: Import) -> Section:
    name, text, _ = summary(new)
    lines = edited(old, new) if old else []
    if old:
        name += " (updated)" if lines else " (unchanged)"
    if (more := len(lines) - MAX_CHANGES_SHOWN) > 1:
        lines[MAX_CHANGES_SHOWN:] = [f"And {more} more changes"]
    if kept := plan.kept.get(new.key):
        lines.append(f"Keeps from play: {some(map(write_tag, kept))}")
    if new.note:
        lines.append(f"Private note: {' / '.join(new.note.splitlines())}")
    return Section(name, "\n".join([text, *(f"> {escape(clip(line, BRIEF))}" for line in lines)]))


async def preview_region(turn: Turn, count: int) -> Reply:
    """It is held as notes, so that the GM can edit it, and it comes in as any notes do."""
    campaign = turn.campaign
    if len(campaign.steadings) + count > MAX_STEADINGS:
        raise Refusal(f"A campaign holds {MAX_STEADINGS} steadings. Remove some, or roll fewer.")
    taken = [*campaign.steadings, *(former.name for former in campaign.former_names)]
    region = roll_region(turn.dice, count, taken)
    text = write_notes(region)
    plan, token = await _plan(turn, text), await keep_upload(turn, text)
    buttons = [
        Button("Put it on the map", "import_notes", (token, plan.version, 1), Style.GO),
        Button("Roll again", "roll_region", (count,)),
    ]
    if len(text) <= MAX_LINE:
        buttons.append(Button("Edit it first", "edit_notes", (token,)))
    if count > PER_PAGE:
        buttons.append(Button("See the rest", "notes_page", (1, token)))
    reply = Reply(
        f"A region of {count} steadings",
        colour=Colour.WORLD,
        buttons=buttons,
        private=True,
        replaces=True,
        line="Nothing changes until you put it on the map.",
    )
    with suppress(CannotDraw):
        reply.attachment = await preview_map(turn, world_of(region))
        reply.body = "The picture has their trade, oaths and roads."
        region = [s.but(tags=tuple(t for t in s.tags if t.kind not in _DRAWN)) for s in region]
    reply.sections = [summary(s) for s in region[:PER_PAGE]]
    return reply


class Importing(Cog):
    @action(for_gm=True)
    async def paste_notes(self, turn: Turn) -> Answer:
        return await preview(turn, turn.fields["text"])

    @action(for_gm=True)
    async def edit_notes(self, turn: Turn, token: int) -> Answer:
        return notes_form(turn.campaign.uploaded(token))

    @action(for_gm=True)
    async def notes_page(self, turn: Turn, page: int, token: int) -> Answer:
        return _page(turn, await _plan(turn, turn.campaign.uploaded(token)), token, page)

    @action(for_gm=True)
    async def roll_region(self, turn: Turn, count: int) -> Answer:
        return await preview_region(turn, count)

    @action(for_gm=True)
    async def import_notes(self, turn: Turn, token: int, seen: str, keep_play: int) -> Answer:
        basis, text = turn.campaign.steadings, turn.campaign.uploaded(token)
        plan = await _plan(turn, text, bool(keep_play))
        if plan.version != seen:
            reply = _page(turn, plan if keep_play else await _plan(turn, text), token, 0)
            reply.body = f"{_CHANGED}\n{reply.body}"
            return reply
        outcome = await turn.play(import_notes, token, basis, plan)
        reply = render(outcome, Button("See the map", "show_map", (0, 0)))
        reply.replaces = True
        if not turn.campaign.party_at:
            reply.footer = "/travel says where the party is."
        await _offer_mending(turn, reply, plan.reading.conflicts)
        return reply
