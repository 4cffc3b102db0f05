"""/worldtick: the questions, the preview and Apply."""

from cogs.cog import Cog, action, command
from cogs.reply import Answer, Colour, Form, Reply, Section, Style, paginate
from cogs.turn import Turn
from cogs.worker import run_in_worker
from cogs.world.interview import Press, ask, pager, pressed, step_button
from cogs.world.reports import post_report, report
from cogs.world.views import bullets, hook_sections, story
from rules.core import Refusal
from rules.state.chronicle import Draft
from rules.world.chronicle import apply_tick, discard_draft, keep_draft, run_tick
from rules.world.developments import ThreatMoved
from rules.world.edits import require_map
from rules.world.news import by_steading
from rules.world.questions import Question
from rules.world.tick import Result

PER_PAGE = 8
_STANDING = "A standing answer is reused at later ticks."
_EDITED = "**The world was edited during this tick.** Answers that still fit are kept."


class Ticking(Cog):
    @command(
        "Update the campaign map between sessions",
        for_gm=True,
        auto="Take every suggestion and post the report",
    )
    async def worldtick(self, turn: Turn, auto: bool = False) -> Answer:
        draft = turn.campaign.open_draft or Draft(id=turn.interaction.id)
        if auto:
            # Answers that were undone are not to be given again unseen.
            draft = Draft() if draft.became else draft
            return await _advance(turn, draft.but(rest=True, world=""), apply=True)
        return await _advance(turn, draft)

    @action(for_gm=True)
    async def begin_tick(self, turn: Turn) -> Answer:
        return await _advance(turn, turn.campaign.open_draft or Draft(id=turn.interaction.id))

    @action(for_gm=True)
    async def tick(
        self, turn: Turn, n: int, token: str, verb: str, question: str, label: str
    ) -> Answer:
        press, draft = Press(n, token, verb, question, label), turn.campaign.open_draft
        if not draft or draft.id != press.draft_id:
            raise Refusal("That tick is over. /worldtick goes on with the next.")
        if token != draft.token:
            return await _advance(turn, draft)
        if verb == "discard":
            await turn.play(discard_draft, turn.campaign)
            text = "The world is as it was."
            return Reply("The tick is discarded", text, private=True, replaces=True)
        step = pressed(turn, draft, "tick", press)
        if isinstance(step, Form):
            return step
        page = n if verb in ("show", "always") else 0
        return await _advance(turn, step, page, standing=verb == "always", apply=verb == "apply")

    @action(for_gm=True)
    async def report_again(self, turn: Turn, number: int) -> Answer:
        return await post_report(turn, number)

    @action(for_gm=True)
    async def report_here(self, turn: Turn, number: int) -> Answer:
        return await report(turn, number)


async def _advance(
    turn: Turn, draft: Draft, page: int = 0, standing: bool = False, apply: bool = False
) -> Reply:
    basis = turn.campaign
    require_map(basis.steadings)
    progress, omitted = await run_in_worker(turn.guild.id, run_tick, basis.for_worker(), draft)
    reached = progress.next
    if apply and isinstance(reached, Result) and not progress.edited:
        return await _apply(turn, reached)
    await turn.play(keep_draft, basis, progress.draft)
    assert turn.campaign.draft
    if isinstance(reached, Question):
        reply = _question(reached, turn.campaign.draft, page, standing)
    else:
        reply = _preview(reached, omitted, turn.campaign.draft, page, basis.ticks + 1)
    if progress.edited:
        reply.body = f"{_EDITED}\n\n{reply.body}".strip()
    return reply


async def _apply(turn: Turn, result: Result) -> Reply:
    outcome = await turn.play(apply_tick, turn.campaign, result)
    reply = await post_report(turn, outcome.campaign.ticks)
    moved = [e for e in outcome.events if isinstance(e, ThreatMoved)]
    reply.sections = [
        *hook_sections(result.hooks),
        *bullets("Threats that move on", [f"{e.threat.name}: {e.development}" for e in moved]),
    ]
    return reply


def _question(question: Question, draft: Draft, page: int, standing: bool) -> Reply:
    title = f"{question.step.title()}: {question.steading}"
    reply = ask(question, title, "tick", draft, page, standing)
    buttons = [step_button("Take the remaining suggestions", "tick", draft, "rest")]
    if question.step == "want":
        reply.body += "\n\n*Only its present trade counts. New deals come later, in Surplus.*"
    if standing:
        buttons.append(step_button("Answer just this once", "tick", draft, "show", page))
        reply.body += (
            "\n\n*Your answer will stand until this question changes. `/world standing` "
            "withdraws it.*"
        )
    elif question.repeats:
        buttons.append(step_button("Make it standing", "tick", draft, "always", page))
        reply.footer = f"{reply.footer}\n{_STANDING}".strip()
    reply.buttons = [*reply.buttons, *buttons]
    reply.line = f"Question {len(draft.answers) + 1} of this tick"
    return reply


def _preview(result: Result, omitted: int, draft: Draft, page: int, number: int) -> Reply:
    groups = by_steading(result.changes)
    shown, footer, turns = paginate(groups, page, PER_PAGE, pager("tick", draft))
    notes = []
    if any(change.secrets for change in result.changes):
        notes.append("The report will leave out hidden places.")
    if omitted:
        notes.append(f"Smaller changes that happen too, but are not listed: {omitted:,}.")
    if result.standing_used:
        notes.append(f"Standing answers used: {result.standing_used}.")
    buttons = [step_button("Apply", "tick", draft, "apply", style=Style.GO)]
    if draft.answers or draft.rest:
        buttons.append(step_button("Back", "tick", draft, "back"))
    buttons += [step_button("Discard", "tick", draft, "discard"), *turns]
    sections = [
        Section(f"{name} (hidden)" if name in own[0].secrets else name, story(own))
        for name, own in shown
    ]
    return Reply(
        f"Preview of tick {number}",
        " ".join(notes),
        Colour.WORLD,
        sections,
        buttons,
        footer,
        private=True,
        replaces=True,
        line="Nothing changes until you apply it."
        if groups
        else "All is quiet: nothing would change.",
    )
