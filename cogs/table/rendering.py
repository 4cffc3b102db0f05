"""How an outcome reads: what happened first, then why, then who has a choice to make."""

from collections.abc import Sequence
from dataclasses import replace

import cogs.table.wording  # noqa: F401 - it registers how the table's events read.
from cogs.reply import Button, Colour, Control, Reply, Section, escape, rows_of
from cogs.table.questions import ask
from cogs.turn import Turn
from cogs.wording import Wording, worded
from rules.engine.events import Event
from rules.engine.prompts import Prompt
from rules.names import sentence
from rules.outcome import Outcome
from rules.table.events import Dealt, DiceRolled, NpcChanged, Rolled

SHORT_RESULT, MAX_RESULTS = 32, 4
PHONE_COLUMNS = 38
FOES_PANEL = Button("GM: foes", "foes_panel")


def _quote_and_prompt(words: Wording, between: Sequence[str]) -> list[str]:
    quote = [f"“{escape(words.quote)}”"] if words.quote else []
    return [*quote, *between, *(f"*{escape(line)}*" for line in words.prompt.splitlines())]


def event_lines(words: Wording) -> list[str]:
    """The lines of an event that does not have the title."""
    heading = escape(sentence(words.headline))
    heading = f"**{heading}**" if words.major else heading
    return [f"{heading} {escape(words.detail)}".rstrip(), *_quote_and_prompt(words, words.lines)]


def narrate(
    events: Sequence[Event], prompts: Sequence[Prompt] = (), buttons: Sequence[Control] = ()
) -> Reply:
    """A lone question gets no title, and so is sent as text with no embed."""
    rows = len(rows_of(buttons))
    if not events:
        [asking] = ask(prompts, "ask", rows) or [Section("Done")]
        controls = [Section("", buttons=asking.buttons)]
        text = f"**{escape(asking.name)}**\n{asking.text}".strip()
        return Reply("", text, Colour.ASKING, controls, buttons)
    wordings = worded(events)
    lead = next((words for words in wordings if words.leads), wordings[0])
    lines = _quote_and_prompt(
        lead, [escape(lead.detail), *lead.lines] if lead.detail else lead.lines
    )
    for words in wordings:
        lines += event_lines(words) if words is not lead else []
    grave = any(words.colour is Colour.GRAVE for words in wordings) and not lead.dice
    return Reply(
        lead.headline,
        "\n".join(lines),
        Colour.GRAVE if grave else lead.colour,
        ask(prompts, "story", rows),
        buttons,
        lead.footer,
        line=line_for(wordings, lead),
    )


def line_for(wordings: Sequence[Wording], lead: Wording | None = None) -> str:
    """The result in a line, for a notification."""
    chief = [
        words for words in wordings if words is lead or words.major or words.leads
    ] or wordings[:1]
    if len(chief) > 2:
        # The title has the cause, so a long line keeps to the results.
        chief = [words for words in chief if words.major or words.leads]
    said = [words._replace(quote="", dice="").summary for words in chief[:MAX_RESULTS]]
    said += ["And more below"] if chief[MAX_RESULTS:] else []
    if lead and said == [lead.headline] and len(lead.headline) <= PHONE_COLUMNS:
        # The title says that much already.
        more = [lead.detail, *(words.headline for words in wordings if words is not lead)]
        said += [text for text in more if 0 < len(text) <= SHORT_RESULT][:1]
    return " ".join([*map(sentence, said[:-1]), *said[-1:]])


def _prompts_here(outcome: Outcome) -> list[Prompt]:
    """A private reply cannot carry another player's question."""
    return [p for p in outcome.prompts if not outcome.secret or p.choice.readers or not p.choice.pc]


def with_reminders(prompts: Sequence[Prompt]) -> list[Prompt]:
    """An old question must not read as if the move above it had brought it on."""

    def reminded(prompt: Prompt) -> Prompt:
        hint = f"Still open from earlier. {prompt.question.hint}".strip()
        return prompt._replace(question=prompt.question._replace(hint=hint))

    return [reminded(prompt) if prompt.choice.seen else prompt for prompt in prompts]


def buttons_for(outcome: Outcome) -> list[Control]:
    """A Bloodied foe gets its button whether or not it can escalate, which is the GM's secret."""
    bloodied = any(isinstance(e, NpcChanged) and e.state == "bloodied" for e in outcome.shown)
    return [FOES_PANEL._replace(label="GM: escalate?")] if bloodied else []


def render(outcome: Outcome, *buttons: Control) -> Reply:
    prompts = with_reminders(_prompts_here(outcome))
    reply = narrate(outcome.shown, prompts, [*buttons, *buttons_for(outcome)])
    reply.private = outcome.secret
    reply.ping = [] if outcome.secret else sorted(outcome.waiting_for)
    return reply


def side_replies(turn: Turn, outcome: Outcome) -> list[Reply]:
    """What goes with a reply that not everyone can see all of."""
    if not outcome.secret:
        secrets = [event for event in outcome.events if event.secret and event.is_for(*turn.actor)]
        return [replace(narrate(secrets), private=True)] if secrets else []
    replies = []
    if others := [prompt for prompt in outcome.prompts if prompt not in _prompts_here(outcome)]:
        replies.append(replace(narrate([], others), ping=sorted(outcome.waiting_for)))
    # A bot cannot whisper to a role, so a player's secret roll leaves a button for the GM.
    rolls = [e for e in outcome.events if isinstance(e, Rolled | DiceRolled | Dealt)]
    if (
        rolls
        and not turn.actor.gm
        and (isinstance(rolls[0], Rolled) or not turn.interaction.message)
    ):
        title = f"{rolls[0].pc.name} rolls in secret" if rolls[0].pc else "A secret roll"
        helpers = [user for user in rolls[0].readers if user != turn.actor.user]
        body = "Whoever helped shares the consequences, and may look." if helpers else ""
        look = Button("Look" if helpers else "GM: look", "peek", (turn.interaction.id,))
        replies.append(Reply(title, body, buttons=[look], ping=helpers))
    return replies


def respond(turn: Turn, outcome: Outcome, *buttons: Control) -> list[Reply]:
    # Discord shows a command's options to all who see its first reply, so a private one leads.
    replies = [render(outcome, *buttons), *side_replies(turn, outcome)]
    return sorted(replies, key=lambda reply: not reply.private)
