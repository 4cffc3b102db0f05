"""The walk through making a steading by the book."""

from cogs.cog import Cog, action
from cogs.reply import Answer, Colour, Form, Reply, Style, escape
from cogs.turn import Turn
from cogs.world.editing import saved
from cogs.world.interview import Press, ask, pressed, step_button
from rules.state.steading import Size
from rules.state.world import Founding
from rules.world import unfinished
from rules.world.edits import require_new
from rules.world.founding import found
from rules.world.notation import write_line
from rules.world.questions import Question


async def begin(turn: Turn, name: str, size: Size | None) -> Reply:
    await turn.play(unfinished.begin, turn.interaction.id, name, size)
    return _step(turn, turn.campaign.foundings[-1])


def _step(turn: Turn, founding: Founding, page: int = 0) -> Reply:
    require_new(turn.campaign.steadings, founding.name)
    reached, draft = found(turn.campaign.steadings, founding), founding.draft
    title = f"Making {founding.name}"
    if isinstance(reached, Question):
        reply = ask(reached, title, "found", draft, page)
        reply.line = f"Question {len(draft.answers) + 1} about {founding.name}"
        roll = "Roll the rest" if draft.answers else "Roll it all"
        buttons = [step_button(roll, "found", draft, "add", style=Style.GO)]
    else:
        reply = Reply(title, escape(write_line(reached)), Colour.WORLD, private=True, replaces=True)
        buttons = [
            step_button("Add", "found", draft, "add", style=Style.GO),
            step_button("Add as Hidden", "found", draft, "hide"),
            step_button("Back", "found", draft, "back"),
        ]
    reply.buttons = [*reply.buttons, *buttons, step_button("Discard", "found", draft, "discard")]
    return reply


class Making(Cog):
    @action(for_gm=True)
    async def found(
        self, turn: Turn, n: int, token: str, verb: str, question: str, label: str
    ) -> Answer:
        press = Press(n, token, verb, question, label)
        founding = unfinished.under_way(turn.campaign, press.draft_id)
        if token != founding.draft.token:
            return _step(turn, founding)
        if verb == "discard":
            await turn.play(unfinished.discard, press.draft_id)
            return Reply(f"{founding.name} is discarded", private=True, replaces=True)
        if verb in ("add", "hide"):
            outcome = await turn.play(unfinished.finish, founding, verb == "hide")
            return saved(outcome, founding.name)
        step = pressed(turn, founding.draft, "found", press)
        if isinstance(step, Form):
            return step
        founding = founding.but(draft=step)
        # An answer that the next step refuses is not kept.
        reply = _step(turn, founding, n if verb == "show" else 0)
        await turn.play(unfinished.keep, founding)
        return reply
