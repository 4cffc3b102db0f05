"""One question at a time, for the tick and for making a steading."""

from typing import NamedTuple

from cogs.reply import (
    MENU_ITEMS,
    Button,
    Colour,
    Control,
    Form,
    Menu,
    MenuItem,
    Reply,
    Section,
    Style,
    TextField,
    clip,
    escape,
    paginate,
)
from cogs.turn import Turn
from rules.core import MAX_NAME
from rules.names import tidy
from rules.state.chronicle import Answer, Draft
from rules.world.questions import Question

MAX_BUTTONS = 4
MAX_CONSEQUENCE = 1000


class Press(NamedTuple):
    """The arguments of every control of an interview."""

    n: int
    """The alternative, or the page."""
    token: str
    """The draft's, so that a press made on an older state of it changes nothing."""
    verb: str
    """What the press does, such as "pick", "back" or "apply"."""
    question: str = ""
    label: str = ""

    @property
    def draft_id(self) -> int:
        return int(self.token.partition("-")[0], 16)


def step_button(
    label: str, action: str, draft: Draft, verb: str, page: int = 0, style: Style = Style.PLAIN
) -> Button:
    return Button(label, action, Press(page, draft.token, verb), style)


def pager(action: str, draft: Draft, verb: str = "show") -> Button:
    return Button("", action, Press(0, draft.token, verb)[1:])


def ask(
    question: Question, title: str, action: str, draft: Draft, page: int, standing: bool = False
) -> Reply:
    """A few alternatives are buttons. Many are a menu, except the suggestion and any form."""
    answer = Press(0, draft.token, "stand" if standing else "pick", question.id)
    few = len(question.alternatives) <= MAX_BUTTONS
    lines, items = [], []
    controls: list[Control] = []
    for n, way in enumerate(question.alternatives):
        suggested = n == question.suggested
        if not (few or suggested or way.form):
            # The demo shows a value as picked already if the last question's menu had it too.
            items.append(MenuItem(way.label, f"{n}:{question.id}", way.consequence))
            continue
        if way.consequence or suggested:
            lines.append(f"- **{escape(way.label)}**" + (" ★ suggested" if suggested else ""))
        if way.consequence not in ("", way.label.replace("Lose", "Loses", 1)):
            lines.append(f"  {escape(clip(way.consequence, MAX_CONSEQUENCE))}")
        press = answer._replace(n=n, verb="form" if way.form else answer.verb, label=way.form)
        controls.append(Button(way.label, action, press, Style.GO if suggested else Style.OWED))
    turner = pager(action, draft, "always" if standing else "show")
    shown, footer, turns = paginate(items, page, MENU_ITEMS, turner)
    controls += [Menu("Pick an answer", action, answer, shown), *turns]
    so_far = question.so_far and f"**So far:** {escape(question.so_far)}"
    body = "\n\n".join(filter(None, [so_far, escape(question.situation), "\n".join(lines)]))
    back = [step_button("Back", action, draft, "back")] if draft.answers else []
    sections = [Section("", buttons=controls)]
    return Reply(title, body, Colour.ASKING, sections, back, footer, private=True, replaces=True)


def pressed(turn: Turn, draft: Draft, action: str, press: Press) -> Draft | Form:
    """The draft after a press on one of a question's controls, or the form that it opens."""
    match press.verb:
        case "form":
            field = TextField("text", press.label, MAX_NAME)
            return Form("Your answer", action, press._replace(verb="pick", label=""), [field])
        case "pick" | "stand":
            answer = Answer(
                question=press.question,
                pick=int(turn.picked[0].partition(":")[0]) if turn.picked else press.n,
                words=tidy(turn.fields.get("text", "")),
                standing=press.verb == "stand",
            )
            return draft.answering(answer)
        case "back":
            return draft.back()
        case "rest":
            return draft.but(rest=True)
    return draft
