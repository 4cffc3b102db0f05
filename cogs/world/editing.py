"""The form that edits a steading, and what the GM is told once one is saved."""

import json
from collections.abc import Mapping

from cogs.cog import Cog, action
from cogs.refusals import refusal
from cogs.reply import Answer, Button, Form, Reply, Section, TextField, escape
from cogs.table.rendering import render
from cogs.turn import Turn
from cogs.uploads import keep_upload
from cogs.world.views import abridged, bullets, ranks_line
from rules.core import MAX_NAME, Refusal
from rules.names import digest, fold
from rules.outcome import Outcome
from rules.state.steading import MAX_LINE, MAX_NOTE, Steading
from rules.world import edits
from rules.world.imports import doubtful_links
from rules.world.notation import write_profile
from rules.world.notes import Reading
from rules.world.secrets import Secrets

MAX_REMARKS = 10
MAX_NEAR_MISSES = 3


def edit_form(s: Steading, typed: Mapping[str, str] | None = None) -> Form:
    text = typed or {"name": s.name, "tags": write_profile(s), "note": s.note}
    if len(text["tags"]) > MAX_LINE:
        raise Refusal(
            f"{s.name} has outgrown the form. /steading export it, edit the file, and import that."
        )
    fields = [
        TextField("name", "Name", MAX_NAME, text["name"]),
        TextField("tags", "Size, ranks and tags", MAX_LINE, text["tags"]),
        TextField("note", "Your private note", MAX_NOTE, text.get("note", ""), required=False),
    ]
    return Form(f"Edit {s.name}", "save_steading", (s.id, edits.version(s)), fields)


def edit_buttons(s: Steading) -> list[Button]:
    reveal = [Button("Reveal it", "reveal_steading", (s.id,))] if s.hidden else []
    return [Button("Edit", "edit_steading", (s.id,)), *reveal]


def near_misses(secrets: Secrets, s: Steading) -> list[Section]:
    """Links that players are not shown, since they may be slips for a hidden name."""
    places = dict.fromkeys(tag.place for tag in s.tags)
    misses = [(place, meant) for place in places if (meant := secrets.near_miss(place))]
    return [
        Section(
            f"{place} is not on the map",
            f"Did you mean {escape(meant)}? Players do not see this link until you say.",
            [Button(f"{place} is another place", "confirm_place", (s.id, digest(place)))],
        )
        for place, meant in misses[:MAX_NEAR_MISSES]
    ]


def saved(outcome: Outcome, name: str, reading: Reading | None = None) -> Reply:
    """For the GM alone: the steading as it now is, and how what they wrote was read."""
    world = outcome.campaign.steadings
    s = abridged(world[fold(name)])
    buttons = edit_buttons(s)
    if not s.hidden:
        buttons.append(Button("Show the players", "show_steading", (1, s.id)))
    reply = render(outcome, *buttons)
    reply.body = "\n\n".join(filter(None, [reply.body, escape(write_profile(s))]))
    misses = near_misses(Secrets.of(outcome.campaign), s)
    remarks = [remark.text for remark in reading.assumptions] if reading else []
    if reading:
        asked = tuple(section.name for section in misses)
        remarks += [
            doubt for doubt in doubtful_links(world, reading) if not doubt.startswith(asked)
        ]
    note = [Section("Your note", escape(s.note))] if s.note else []
    reply.sections = [*note, *bullets("How I read it", remarks[:MAX_REMARKS]), *misses]
    reply.line, reply.replaces = ranks_line(s), True
    return reply


class Editing(Cog):
    @action(for_gm=True)
    async def edit_steading(self, turn: Turn, id_: int) -> Answer:
        return edit_form(edits.steading_at(turn.campaign, id_))

    @action(for_gm=True)
    async def reveal_steading(self, turn: Turn, id_: int) -> Answer:
        s = edits.steading_at(turn.campaign, id_)
        return saved(
            await turn.play(edits.edit, id_, edits.version(s), s.but(hidden=False)), s.name
        )

    @action(for_gm=True)
    async def save_steading(self, turn: Turn, id_: int, seen: str) -> Answer:
        typed = turn.fields
        try:
            old = edits.steading_at(turn.campaign, id_, seen)
            fields = typed["name"], typed["tags"], typed.get("note", "")
            reading = edits.read_edit(turn.campaign.steadings, old, *fields)
            new = reading.steadings[0]
            return saved(await turn.play(edits.edit, id_, seen, new), new.name, reading)
        except Refusal as refused:
            reply = refusal(refused, typed)
        # Text that was written for an older version is not offered again: it would undo the newer.
        if (now := turn.campaign.steading(id_)) and edits.version(now) == seen:
            token = await keep_upload(turn, json.dumps(typed))
            reply.buttons = [Button("Fix it", "fix_steading", (token, id_, seen))]
        elif now:
            reply.buttons = [Button("Edit it as it is now", "edit_steading", (id_,))]
        return reply

    @action(for_gm=True)
    async def fix_steading(self, turn: Turn, token: int, id_: int, seen: str) -> Answer:
        s = edits.steading_at(turn.campaign, id_, seen)
        return edit_form(s, json.loads(turn.campaign.uploaded(token)))

    @action(for_gm=True)
    async def confirm_place(self, turn: Turn, id_: int, link: str) -> Answer:
        return render(await turn.play(edits.confirm_place, id_, link))
