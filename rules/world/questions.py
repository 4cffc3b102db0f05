"""Questions for the GM. Work that needs them is run again from the top with each new answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules.names import digest
from rules.state.chronicle import Answer, Draft, Standing


class Alternative(NamedTuple):
    label: str
    consequence: str = ""
    form: str = ""
    """What the GM is to type, if this answer takes words."""


@dataclass(frozen=True)
class Question:
    step: str
    steading: str
    situation: str
    alternatives: Sequence[Alternative]
    suggested: int = 0
    repeats: bool = True
    """Whether it can come up again unchanged, so that a standing answer makes sense."""
    about: str = ""
    """Tells apart questions that read the same."""
    so_far: str = ""
    """What the earlier answers have made. It is no part of the id."""

    @cached_property
    def id(self) -> str:
        """The same for as long as nothing about the question changes."""
        labels = [alternative.label for alternative in self.alternatives]
        return digest("\n".join([self.step, self.steading, self.situation + self.about, *labels]))


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Interview:
    def __init__(self, draft: Draft, standing: Mapping[str, Standing]) -> None:
        self._given = {answer.question: answer for answer in draft.later + draft.answers}
        self._rest = draft.rest
        self._standing = standing
        self.used: dict[str, Answer] = {}
        self.made_standing: dict[str, Standing] = {}
        self.standing_used = 0
        self._standing_keys = {(s.steading, s.situation): key for key, s in standing.items()}
        self.lapsed: set[str] = set()
        """Standing answers whose question came up with other options."""

    @property
    def unused(self) -> tuple[Answer, ...]:
        return tuple(answer for key, answer in self._given.items() if key not in self.used)

    def ask(self, question: Question) -> tuple[int, str]:
        """The alternative that was picked, and the GM's words if it takes any."""
        ways = question.alternatives
        if (
            earlier := self._standing_keys.get((question.steading, question.situation))
        ) and earlier != question.id:
            self.lapsed.add(earlier)
        if len(ways) == 1 and not ways[0].form:
            return 0, ""
        if self._given and (answer := self._given.get(question.id)) and answer.pick < len(ways):
            self.used[question.id] = answer
            if answer.standing and not ways[answer.pick].form:
                self.made_standing[question.id] = Standing(
                    steading=question.steading,
                    situation=question.situation,
                    label=ways[answer.pick].label,
                    pick=answer.pick,
                )
            return answer.pick, answer.words if ways[answer.pick].form else ""
        if self._standing and (held := self._standing.get(question.id)) and held.pick < len(ways):
            self.standing_used += 1
            return held.pick, ""
        if not self._rest:
            raise Unanswered(question)
        return question.suggested, ""
