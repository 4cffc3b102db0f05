"""Marking and locking Conditions, and what a mark can bring on, such as Reach Your Limit."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, Literal

from rules.core import Refusal, Words
from rules.engine.actions import reach, usable_at
from rules.engine.choices import Choice, Option, Question, choices_of, owe, withdraw
from rules.engine.play import Play
from rules.engine.scope import Scope
from rules.names import digest, listed, sentence
from rules.state.creature import Count
from rules.state.words import STAT_OF, Condition
from rules.table.events import (
    Cancelled,
    Described,
    LimitReached,
    Marked,
    MarkTaken,
    NothingLeft,
    Outburst,
    Postponed,
)
from rules.table.levels import (
    ACTIVATE,
    CLEAR,
    LOCK,
    LOCKED,
    OUTBURSTS,
    WORSEN,
    Shift,
    rules_for,
    shiftable,
)
from rules.table.penalties import burden
from rules.table.tracks import set_track, tracks_of

Verb = Literal["mark", "lock", "clear", "unlock"]

TROUBLE = "What is the trouble?"
MAX_OWED = 10


def at_limit(play: Play, pc: int) -> bool:
    return bool(choices_of(play, pc, OutburstChoice))


def pass_offers(play: Play, marked: int) -> list["PassChoice"]:
    """The offers to that PC's partners to take the mark that the PC has just made."""
    return [offer for offer in choices_of(play, None, PassChoice) if offer.other == marked]


def set_level(play: Play, pc: int, condition: Condition, level: int, why: str = "") -> None:
    levels = {c: n for c, n in (play[pc].levels | {condition: level}).items() if n}
    words = play[pc].words | ({condition: why} if why else {})
    play.change(pc, levels=levels, words={c: w for c, w in words.items() if c in levels})
    # A mark can be passed on only until the Conditions next change.
    withdraw(play, *pass_offers(play, pc))


def _worsen(play: Play, pc: int, condition: Condition, shift: Shift, why: str) -> None:
    rules, was = rules_for(play.campaign.settings), play[pc].levels.get(condition, CLEAR)
    set_level(play, pc, condition, shift[was], why)
    name = rules.name if shift is LOCK else rules.status
    event = Marked(
        pc=play.ref(pc),
        condition=condition,
        label=name(play[pc], condition),
        locked=shift is LOCK,
        why=rules.why(play[pc], condition) if why else "",
        burden=burden(play, pc, condition),
        unnamed=rules.unnamed,
    )
    play.tell(event)
    if rules.needs_words(play[pc], condition):
        withdraw(
            play, *(c for c in choices_of(play, pc, DescribeChoice) if c.condition is condition)
        )
        owe(play, DescribeChoice(pc=pc, condition=condition))
    if was == CLEAR:
        check_limit(play, pc)


def check_limit(play: Play, pc: int) -> None:
    if len(play[pc].levels) == len(play[pc].conditions) and not at_limit(play, pc):
        play.tell(LimitReached(pc=play.ref(pc)))
        owe(play, OutburstChoice(pc=pc))
        reach(Scope(play, pc), "limit")


def _mark(play: Play, choice: "MarkChoice", condition: Condition) -> None:
    pc, scope = choice.pc, Scope(play, choice.pc, marked=condition)
    was, words = play[pc].levels.get(condition, CLEAR), play[pc].words.get(condition, "")
    _worsen(play, pc, condition, rules_for(play.campaign.settings).mark, play.typed or choice.why)
    for _, held, entry in scope.entries():
        if choice.passable and entry.pass_marks and held.partner in play.campaign.living:
            offer = PassChoice(
                pc=held.partner, other=pc, condition=condition, level=was, words=words
            )
            owe(play, offer.but(about=entry.name))
    if choice.chains:
        for _, _, entry in scope.entries():
            if condition in entry.extra_mark:
                owe(play, MarkChoice(pc=pc, about=entry.name, chains=False))
        reach(scope, "marked")


def _mark_named(play: Play, choice: "MarkChoice", condition: Condition) -> None:
    """An item or spell names the Condition, so it worsens if it is already active."""
    level = play[choice.pc].levels.get(condition, CLEAR)
    if level == CLEAR:
        _mark(play, choice, condition)
    elif level in WORSEN:
        _worsen(play, choice.pc, condition, LOCK, choice.why)
    else:
        play.tell(NothingLeft(pc=play.ref(choice.pc), what="worse"))
        owe(play, choice.but(condition=None))


def condition_options(
    play: Play, pc: int, verb: str, shift: Shift, then: Callable[[Condition], None], why: str = ""
) -> list[Option]:
    """An option for each Condition that the shift is allowed on."""
    rules, character = rules_for(play.campaign.settings), play[pc]
    options = []
    for condition in shiftable(character, shift):
        fresh = condition not in character.levels
        form = TROUBLE if fresh and not why and rules.needs_words(character, condition) else ""
        label, make = rules.status(character, condition), partial(then, condition)
        stat = STAT_OF.get(condition, "every roll")
        options.append(
            Option(condition.value, label, make, stat, form=form, command=(verb, condition.value))
        )
    return options


def ways_to_mark(play: Play, choice: "MarkChoice") -> list[Option]:
    """The Conditions that can be marked, and whatever may be marked or paid in their place."""
    pc, scope = choice.pc, Scope(play, choice.pc)
    if at_limit(play, pc):

        def later() -> None:
            owe(play, choice)
            play.tell(Postponed(pc=play.ref(pc), verb="mark"))

        return [Option("later", "a Condition, after the outburst", later)]
    shift = rules_for(play.campaign.settings).mark
    options = condition_options(play, pc, "mark", shift, partial(_mark, play, choice), choice.why)
    for key, track in tracks_of(scope):
        value, most = scope.track_reading(key, track) if track.instead else (0, 0)
        if value < most:
            instead = partial(set_track, scope, key, track, value + 1)
            options.append(
                Option(digest(track.key), track.name, instead, command=("mark", track.key))
            )
    return list({option.key: option for option in [*options, *_actions_instead(scope)]}.values())


def _actions_instead(scope: Scope) -> list[Option]:
    return [each.option(scope.pc) for each in usable_at(scope, "mark") if each.scope.pc == scope.pc]


def with_verb(options: list[Option], verb: str, menu: str = "") -> list[Option]:
    """Adds the verb to each label and key, for a question that has other answers too."""
    return [
        option._replace(
            key=f"{verb[0]}{option.key}",
            label=f"{verb} {option.label}"
            if option.command or option.key == "later"
            else option.label,
            menu=menu or f"{verb} a Condition",
        )
        for option in options
    ]


class ConditionChoice(Choice):
    """A mark, lock or clear that is owed."""

    owed: ClassVar = True
    rank: ClassVar = 4
    kept: ClassVar = MAX_OWED
    verb: ClassVar[Verb]

    condition: Condition | None = None
    """Given if the effect names it."""
    wanted: Condition | None = None
    """The Condition that the player typed while an earlier choice was still open."""
    typed: bool = False
    """It comes from a command and not from a rule, so the player may cancel it."""

    def ways(self, play: Play) -> list[Option]:
        raise NotImplementedError

    def waits(self, play: Play) -> bool:
        return at_limit(play, self.pc)

    def heading(self, count: int) -> str:
        return f"{self.verb} {'a Condition' if count == 1 else f'{count} Conditions'}"

    def question(self, play: Play) -> Question:
        options = self.ways(play)
        options = [option for option in options if option.key == self.wanted] or options
        if self.typed and options:
            cancel = partial(play.tell, Cancelled(pc=play.ref(self.pc)))
            options.append(Option("cancel", "Cancel", cancel, declines=True))
        alike = [
            choice
            for choice in choices_of(play, self.pc, ConditionChoice)
            if type(choice) is type(self) and choice.readers in ((), self.readers)
        ]
        causes = dict.fromkeys(c.about for c in (self, *alike) if c.about)
        hint = sentence(f"This is for {listed(causes)}") if causes else ""
        hint = f"“{self.why}”" if self.why else hint
        return Question(f"{play[self.pc].name}: {self.heading(max(len(alike), 1))}", options, hint)

    def lapse(self, play: Play) -> None:
        play.tell(NothingLeft(pc=play.ref(self.pc), what=self.verb))


class MarkChoice(ConditionChoice):
    verb: ClassVar[Verb] = "mark"

    passable: bool = True
    chains: bool = True
    """Whether it can bring on another mark."""

    def ways(self, play: Play) -> list[Option]:
        if not self.condition or self.condition not in play[self.pc].conditions:
            return ways_to_mark(play, self)
        named = partial(_mark_named, play, self, self.condition)
        label = rules_for(play.campaign.settings).name(play[self.pc], self.condition)
        return [Option(self.condition.value, label, named), *_actions_instead(Scope(play, self.pc))]


class FloorChoice(MarkChoice):
    """A mark that keeps as many Conditions active as a track demands."""

    passable: bool = False

    def ways(self, play: Play) -> list[Option]:
        return condition_options(
            play, self.pc, "mark", ACTIVATE, partial(_mark, play, self), self.why
        )

    def question(self, play: Play) -> Question:
        value, track = floor(Scope(play, self.pc))
        return super().question(play)._replace(hint=f"{track} keeps at least {value} active.")


def floor(scope: Scope) -> tuple[int, str]:
    """How many Conditions must be active, and the track that says so."""
    floors = [(scope.track_value(key, t), t.name) for key, t in tracks_of(scope) if t.floor]
    value, name = max(floors, default=(0, ""))
    return min(value, len(scope.character.conditions) - 1), name


class LockChoice(ConditionChoice):
    verb: ClassVar[Verb] = "lock"

    def ways(self, play: Play) -> list[Option]:
        def lock(condition: Condition) -> None:
            _worsen(play, self.pc, condition, LOCK, play.typed or self.why)

        options = condition_options(play, self.pc, "lock", LOCK, lock, self.why)
        return [option for option in options if self.condition in (None, option.key)]


class OutburstChoice(Choice):
    owed: ClassVar = True
    rank: ClassVar = 1

    def _have_outburst(self, play: Play, picked: Condition) -> None:
        rules, before = rules_for(play.campaign.settings), play[self.pc]
        for condition in shiftable(before, rules.clear):
            if condition is not picked:
                set_level(play, self.pc, condition, rules.clear[before.levels[condition]])
        set_level(play, self.pc, picked, LOCKED)
        now = play[self.pc]
        event = Outburst(
            pc=play.ref(self.pc),
            condition=picked,
            label=rules.name(before, picked),
            unnamed=rules.unnamed,
            active=tuple(rules.status(now, c) for c in now.conditions if c in now.levels),
            cleared=tuple(rules.name(before, c) for c in now.conditions if c not in now.levels),
        )
        play.tell(event)

    def question(self, play: Play) -> Question:
        character, named = play[self.pc], not play.campaign.settings.unnamed
        options = [
            option._replace(hint=OUTBURSTS.get(Condition(option.key), "") if named else "")
            for option in condition_options(
                play, self.pc, "outburst", WORSEN, partial(self._have_outburst, play)
            )
        ]
        # A partner who may still lift the limit is given the chance first.
        if len(options) == 1 and pass_offers(play, self.pc):
            options.append(Option("wait", "Wait for my partner", partial(owe, play, self)))
        return Question(f"{character.name}: pick the outburst, which then locks", options)

    def lapse(self, play: Play) -> None:
        play.tell(NothingLeft(pc=play.ref(self.pc), what="outburst"))


class DescribeChoice(Choice):
    """Under Unnamed Conditions, the words for a Condition that was marked without any."""

    kept: ClassVar = 5

    condition: Condition

    def _describe(self, play: Play) -> None:
        if not play.typed:
            raise Refusal("Say in a few words what the trouble is.")
        play.change(self.pc, words=play[self.pc].words | {self.condition: play.typed})
        label = rules_for(play.campaign.settings).name(play[self.pc], self.condition)
        play.tell(Described(pc=play.ref(self.pc), label=label))

    def question(self, play: Play) -> Question:
        character, rules = play[self.pc], rules_for(play.campaign.settings)
        needed = self.condition in character.levels and rules.needs_words(character, self.condition)
        say = Option("say", "Say what it is", partial(self._describe, play), form=TROUBLE)
        heading = f"{character.name}: what is the trouble with {STAT_OF.get(self.condition)}?"
        return Question(heading, [say] if needed else [], "Your words become its name.")


class PassChoice(Choice):
    """The PC may take the mark that their partner, the other PC, has just made."""

    awaited: ClassVar = True
    kept: ClassVar = 5

    condition: Condition
    level: Count
    """With `words`, the Condition as it was before the mark."""
    words: Words = ""

    def _take(self, play: Play) -> None:
        marked = self.other
        label = rules_for(play.campaign.settings).name(play[marked], self.condition)
        limit = at_limit(play, marked)
        set_level(play, marked, self.condition, self.level, self.words)
        # The outburst and the extra marks that it caused are taken back too.
        extra = [c for c in choices_of(play, marked, MarkChoice) if not c.chains and c.id > self.id]
        withdraw(play, *choices_of(play, marked, OutburstChoice), *extra)
        play.tell(MarkTaken(pc=play.ref(self.pc), other=play.ref(marked), label=label, limit=limit))
        owe(play, MarkChoice(pc=self.pc, about=self.about, passable=False))

    def question(self, play: Play) -> Question:
        able = ways_to_mark(play, MarkChoice(pc=self.pc))
        return Question(
            f"{play[self.pc].name}: take this mark for {play[self.other].name}?",
            [Option("take", "Take the mark", partial(self._take, play))] if able else [],
            f"You share {self.about}.",
        )


def adopt_rules(play: Play, unnaming: bool) -> None:
    """Fit each PC's Conditions to the optional rules, which have just changed."""
    rules = rules_for(play.campaign.settings)
    for pc in play.campaign.characters.values():
        levels = {c: level if level in rules.suffix else 1 for c, level in pc.levels.items()}
        words = {c: c.title() for c in levels if unnaming and c in STAT_OF} | pc.words
        if (levels, words) != (pc.levels, pc.words):
            play.change(pc.id, levels=levels, words=words)
        # A mark can be passed on only while the level that it was made at exists.
        offers = pass_offers(play, pc.id)
        withdraw(play, *(o for o in offers if levels != pc.levels or o.level not in rules.suffix))
