"""What every rule is built from: frozen state, dice and the refusal."""

from collections.abc import Callable
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, FailFast, Field

MAX_NAME = 60
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
Snowflake = Annotated[int, Field(ge=0, lt=2**63)]
"""The id of a user, role, channel or message."""

K = TypeVar("K")
T = TypeVar("T")
# Validation stops at the first wrong item, or a large file of them would fill the memory.
Many = Annotated[tuple[T, ...], FailFast()]
Keyed = Annotated[dict[K, T], FailFast()]

Dice = Callable[[int], int]
"""Rolls one die with that many sides."""


class Refusal(Exception):
    """The rules do not allow this. The message is plain text that says what to do instead."""


def given(options: dict[K, T | None]) -> dict[K, T]:
    """The options of a command that were filled in."""
    return {key: value for key, value in options.items() if value is not None}


_set = object.__setattr__


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        """`model_copy`, at a third of its cost. Every move makes several."""
        copy = object.__new__(type(self))
        _set(copy, "__dict__", self.__dict__ | changes)
        _set(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__)
        _set(copy, "__pydantic_extra__", None)
        _set(copy, "__pydantic_private__", None)
        return copy
