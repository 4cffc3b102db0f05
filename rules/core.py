"""What every rule is built from: frozen state, dice and the refusal."""

from collections.abc import Callable
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field

MAX_NAME = 60
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME)]

Dice = Callable[[int], int]
"""Rolls one die with that many sides."""


class Refusal(Exception):
    """The rules do not allow this. The message is plain text that says what to do instead."""


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)
