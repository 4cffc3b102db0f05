"""Open choices as headings and controls, within the rows that one message has."""

from collections.abc import Sequence
from itertools import combinations
from typing import Literal

from cogs.reply import (
    MENU_ITEMS,
    ROWS,
    Button,
    Control,
    Menu,
    MenuItem,
    Section,
    Style,
    escape,
    rows_of,
)
from rules.engine.choices import Option
from rules.engine.prompts import Prompt
from rules.names import listed

Origin = Literal["story", "ask", "sheet"]
"""Whether a control's message tells of events, only asks, or is a sheet."""

MAX_BUTTONS, MAX_LONG_BUTTONS = 6, 4
SHORT_LABEL = 14
"""A phone fits two buttons of this length side by side."""
FORM = "?"
"""The prefix of the key of an answer that opens a form."""
_VERBS = {"mark": "Mark ", "lock": "Lock ", "clear": "Clear ", "unlock": "Clear "}
ACTIONS = ("choose", "choose_from", "choose_several")


def _key(option: Option) -> str:
    return FORM + option.key if option.form else option.key


def _item(prompt: Prompt, option: Option, name: str = "") -> MenuItem:
    label = option.label
    if name:
        # In a menu that several share, a Condition's name alone would not say what happens to it.
        verb = _VERBS.get(option.command[0], "") if option.command and not option.menu else ""
        label = f"{name}: {verb}{label}"
    return MenuItem(label, f"{prompt.choice.id}:{_key(option)}", option.hint)


def _checklist(prompt: Prompt, origin: Origin, name: str = "") -> list[Control]:
    if not (checklist := prompt.question.checklist):
        return []
    # Ticked items hide the placeholder, so they too say whose menu it is.
    whose = f"{name}: " if name else ""
    items = [
        MenuItem(whose + each.label, each.key, each.hint, each.ticked) for each in checklist.items
    ]
    return [
        Menu(
            whose + checklist.heading,
            "choose_several",
            (origin, prompt.choice.id),
            items,
            checklist.fewest,
            checklist.most,
        )
    ]


def _controls_for_one(prompt: Prompt, origin: Origin) -> list[Control]:
    """A few answers are buttons. The rest go in menus."""
    choice, options = prompt.choice, prompt.question.options
    loose = [option for option in options if not option.menu]
    long = [option for option in loose if len(option.label) > SHORT_LABEL]
    too_many = len(loose) > MAX_BUTTONS or len(long) > MAX_LONG_BUTTONS
    menus: dict[str, list[MenuItem]] = {}
    for option in options:
        if option.menu or too_many:
            menus.setdefault(option.menu or "Pick one", []).append(_item(prompt, option))
    buttons = [
        Button(
            option.label,
            "choose",
            (origin, choice.id, _key(option)),
            Style.OWED if choice.owed and not option.declines else Style.PLAIN,
        )
        for option in (() if too_many else loose)
    ]
    lists = [Menu(heading, "choose_from", (origin,), items) for heading, items in menus.items()]
    return [*_checklist(prompt, origin), *lists, *buttons]


def _hint(prompt: Prompt, controls: Sequence[Control]) -> str:
    """A button has no room for its hint, so that goes above it."""
    on_buttons = {control.label for control in controls if isinstance(control, Button)}
    hinted = [
        option
        for option in prompt.question.options
        if option.label in on_buttons and option.hint not in option.label
    ]
    hints = [f"**{escape(option.label)}:** {escape(option.hint)}" for option in hinted]
    if all(len(option.hint) <= SHORT_LABEL for option in hinted):
        hints = [" · ".join(hint.replace(" ", "\N{NO-BREAK SPACE}") for hint in hints)]
    return "\n".join(filter(None, [escape(prompt.question.hint), *hints]))


def _a_menu_each(
    prompts: Sequence[Prompt], names: Sequence[str], origin: Origin, rows: int
) -> list[Control]:
    """A lone answer is a button. If there are too few rows, players share menus."""
    menus: list[Control] = []
    buttons: list[Control] = []
    # A button that goes with a checklist comes first, to be next to the menus.
    beside_menus: list[Control] = []
    for prompt, name in zip(prompts, names, strict=True):
        options = prompt.question.options
        if len(options) == 1:
            args = (origin, prompt.choice.id, _key(options[0]))
            button = Button(_item(prompt, options[0], name).label, "choose", args)
            (beside_menus if prompt.question.checklist else buttons).append(button)
            options = []
        items = [_item(prompt, option, name) for option in options]
        menus += _checklist(prompt, origin, name)
        menus += [Menu(prompt.question.heading, "choose_from", (origin,), items)] if items else []
    menus += beside_menus + buttons
    while len(rows_of(menus)) > rows:
        plain = [m for m in menus if isinstance(m, Menu) and m.action == "choose_from"]
        # From the bottom, so that the rows stay as they are while their lengths change.
        pairs = reversed(list(combinations(plain, 2)))
        if not (
            pair := next((p for p in pairs if sum(len(m.items) for m in p) <= MENU_ITEMS), None)
        ):
            menus.pop()  # Its player finds it on their sheet.
            continue
        first, second = pair
        items = [*first.items, *second.items]
        whose = dict.fromkeys(
            name
            for prompt, name in zip(prompts, names, strict=True)
            for item in items
            if item.value.startswith(f"{prompt.choice.id}:")
        )
        menus[menus.index(first)] = first._replace(
            placeholder=f"{', '.join(whose)}: pick yours", items=items
        )
        menus.remove(second)
    return menus


def _summary(prompts: Sequence[Prompt]) -> str:
    """A line for each question. Players who are asked the same thing share one."""
    asked: dict[str, list[str]] = {}
    for _, question, whose in prompts:
        text = f"{question.heading}. {question.hint}" if question.hint else question.heading
        if text.startswith((f"{whose}: ", f"{whose} may ", f"{whose} can ")):
            asked.setdefault(text.removeprefix(whose), []).append(whose)
        else:
            asked[text] = [""]
    return escape("\n".join(listed(names) + text for text, names in asked.items()))


def ask(prompts: Sequence[Prompt], origin: Origin, other_rows: int = 0) -> list[Section]:
    if len(prompts) == 1:
        controls = _controls_for_one(prompts[0], origin)
        return [Section(prompts[0].question.heading, _hint(prompts[0], controls), controls)]
    if not prompts:
        return []
    # Several players press at once, so each one's menu keeps its row.
    prompts = sorted(prompts, key=lambda prompt: prompt.choice.pc)
    menus = _a_menu_each(prompts, [prompt.whose for prompt in prompts], origin, ROWS - other_rows)
    return [Section("To choose, here or on /sheet", _summary(prompts), menus)]


def choices_on(controls: Sequence[Control]) -> list[int]:
    """The ids of the choices that a message's controls answer."""
    ids = []
    for control in controls:
        if isinstance(control, Menu) and control.action == "choose_from":
            ids += [int(item.value.partition(":")[0]) for item in control.items]
        elif control.action in ACTIONS:
            ids.append(int(str(control.args[1])))
    return list(dict.fromkeys(ids))
