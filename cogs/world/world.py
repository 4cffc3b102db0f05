"""/world: what happened in play, the map, and looking ahead."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from discord.app_commands import Group, Range

from cogs.cog import Cog, action, command
from cogs.reply import (
    Answer,
    Button,
    Colour,
    Control,
    Menu,
    MenuItem,
    Reply,
    Section,
    clip,
    escape,
    paginate,
)
from cogs.table.rendering import render
from cogs.turn import Turn
from cogs.worker import run_in_worker
from cogs.world.importing import preview_region
from cogs.world.maps import campaign_map
from cogs.world.options import Attacker, FarEnd, Foe, Place, Resource
from cogs.world.reports import post_report
from cogs.world.views import BRIEF, Audience, hook_sections, story
from rules.state.chronicle import Change
from rules.state.steading import MAX_RATIONS, Defenses, Steading
from rules.world import happenings
from rules.world.chronicle import Outlook, forecast, withdraw_answer
from rules.world.edits import require_map, steading_at, steading_named
from rules.world.region import MAX_REGION, MIN_REGION

PER_PAGE = 12
MAX_FORECAST = 10

StrengthName = Literal["none", "militia", "watch", "guard", "garrison", "battalion", "legion"]


def _forecast_items(outlooks: Sequence[Outlook]) -> Iterator[tuple[str, Change | str]]:
    """Each change or remark of a forecast, with its heading."""
    for n, outlook in enumerate(outlooks, 1):
        heading = "Next tick" if n == 1 else f"In {n} ticks"
        for each in outlook.developments:
            yield heading, f"**{escape(each.threat)}:** {escape(each.text)}"
        yield from ((heading, change) for change in outlook.changes)
        if outlook.omitted:
            yield heading, f"*Smaller changes that are not listed: {outlook.omitted:,}.*"
        if not outlook.changes:
            yield heading, "*All is quiet.*"


async def _map(turn: Turn, audience: Audience, centre: Steading | None) -> Reply:
    require_map(audience.places)
    await turn.delivery.defer(private=audience.gm_only)
    picture = await campaign_map(turn, audience.gm_only, around=centre.key if centre else None)
    title = f"Around {centre.name}" if centre else "The map"
    share = Button("", "show_map", (1, centre.id if centre else 0))
    here = next((s for s in audience.places.values() if s.id == turn.campaign.party_at), None)
    line = f"{title}. The party is at {here.name}." if here else ""
    reply = Reply(title, colour=Colour.WORLD, attachment=picture, line=line)
    return audience.finish(reply, None if centre and centre.hidden else share)


class WorldCommands(Cog):
    world = Group(name="world", description="The campaign map, and what happens to it in play")

    @command(
        "Roll a whole region by the book, after a preview",
        world,
        for_gm=True,
        steadings="How many steadings",
    )
    async def roll(self, turn: Turn, steadings: Range[int, MIN_REGION, MAX_REGION] = 10) -> Answer:
        return await preview_region(turn, steadings)

    @command(
        "A steading is attacked",
        world,
        for_gm=True,
        attacker="A steading, or any other force",
        defender="The steading that it surrounds",
        strength="How strong a force is that is no steading",
    )
    async def attack(
        self, turn: Turn, attacker: Attacker, defender: Place, strength: StrengthName | None = None
    ) -> Answer:
        rank = Defenses(strength) if strength else None
        return render(await turn.play(happenings.attack, attacker, defender, rank))

    @command("The fighting ends", world, for_gm=True, other="With whom, if not with everyone")
    async def peace(self, turn: Turn, steading: Place, other: Foe | None = None) -> Answer:
        return render(await turn.play(happenings.peace, steading, other))

    @command("A route is closed", world, for_gm=True)
    async def block(self, turn: Turn, steading: Place, other: FarEnd) -> Answer:
        return render(await turn.play(happenings.block, steading, other))

    @command("A route is open again", world, for_gm=True)
    async def reopen(self, turn: Turn, steading: Place, other: FarEnd) -> Answer:
        return render(await turn.play(happenings.reopen, steading, other))

    @command(
        "A resource changes hands",
        world,
        for_gm=True,
        steading="The steading that loses it",
        resource="The resource",
        by="The steading that takes it, if any",
    )
    async def capture(
        self, turn: Turn, steading: Place, resource: Resource, by: Place | None = None
    ) -> Answer:
        return render(await turn.play(happenings.capture, steading, resource, by))

    @command(
        "Say how far apart two places are", world, for_gm=True, rations="The distance in rations"
    )
    async def distance(
        self, turn: Turn, steading: Place, other: FarEnd, rations: Range[int, 0, MAX_RATIONS]
    ) -> Answer:
        return render(await turn.play(happenings.distance, steading, other, rations))

    @command("See the map", world, around="Show only this steading and its neighbours")
    async def map_(self, turn: Turn, around: Place | None = None) -> Answer:
        audience = Audience(turn)
        return await _map(
            turn, audience, steading_named(audience.places, around) if around else None
        )

    @action(for_gm=True)
    async def show_map(self, turn: Turn, public: int, around: int) -> Answer:
        audience = Audience(turn, bool(public))
        centre = steading_at(turn.campaign, around) if around else None
        if centre:
            audience.require_known(centre)
        return await _map(turn, audience, centre)

    @command("Post the latest tick's report again", world, for_gm=True)
    async def report(self, turn: Turn) -> Answer:
        return await post_report(turn, turn.campaign.ticks)

    @command(
        "See where the next ticks lead if nobody steps in",
        world,
        for_gm=True,
        ticks="How many ticks ahead",
    )
    async def forecast(self, turn: Turn, ticks: Range[int, 1, MAX_FORECAST] = 3) -> Answer:
        return await self.forecast_page(turn, 0, ticks)

    @action(for_gm=True)
    async def forecast_page(self, turn: Turn, page: int, ticks: int) -> Answer:
        require_map(turn.campaign.steadings)
        outlooks = await run_in_worker(turn.guild.id, forecast, turn.campaign.for_worker(), ticks)
        pager = Button("", "forecast_page", (ticks,))
        shown, footer, turns = paginate(list(_forecast_items(outlooks)), page, PER_PAGE, pager)
        sections = []
        for heading, items in groupby(shown, key=lambda item: item[0]):
            lines = [item if isinstance(item, str) else story([item]) for _, item in items]
            sections.append(Section(heading, "\n\n".join(lines)))
        if page == 0:
            sections += hook_sections(outlooks[0].hooks)
        reply = Reply("The forecast", "", Colour.WORLD, sections, turns, footer, private=True)
        reply.line = "If the party only camps, and you take every suggestion. Nothing is saved."
        reply.replaces = True
        return reply

    @command("See or withdraw your standing answers", world, for_gm=True)
    async def standing(self, turn: Turn) -> Answer:
        return await self.standing_page(turn, 0)

    @action(for_gm=True)
    async def standing_page(self, turn: Turn, page: int) -> Answer:
        answers = list(enumerate(turn.campaign.standing.items(), 1))
        shown, footer, turns = paginate(answers, page, PER_PAGE, Button("", "standing_page"))
        lines, items = [], []
        for n, (question, held) in shown:
            lines.append(f"**{n}.** {escape(clip(held.situation, BRIEF))}\n> {escape(held.label)}")
            items.append(MenuItem(f"{n}. {held.steading}", question, held.label))
        body = "\n\n".join(lines) or "None. Press **Make it standing** during `/worldtick`."
        controls: list[Control] = [Menu("Withdraw an answer", "withdraw", (), items), *turns]
        title = "Standing answers"
        return Reply(title, body, Colour.WORLD, (), controls, footer, private=True, replaces=True)

    @action(for_gm=True)
    async def withdraw(self, turn: Turn) -> Answer:
        await turn.play(withdraw_answer, turn.picked[0])
        return await self.standing_page(turn, 0)
