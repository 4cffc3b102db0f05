"""What data can do. Each kind of step is one class, which is found by its key."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

from pydantic import ConfigDict, ValidationError, ValidationInfo, model_validator

from rules.core import Frozen
from rules.engine.choices import Option
from rules.state.modifier import ALWAYS, When
from rules.state.words import AnyCase, OneOrMany

if TYPE_CHECKING:
    from rules.engine.scope import Scope

Whom = Annotated[
    Literal[
        "self", "party", "allies", "partner", "them", "helpers", "foes",
        "ally", "any pc", "foe", "anyone", "several",
    ],
    AnyCase,
]  # fmt: skip

STEPS: dict[str, type["Step"]] = {}


class Step(Frozen):
    """A subclass has one field, whose name is its key. It acts on `scope.target`."""

    on_npcs: ClassVar[bool] = False

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        super().__pydantic_init_subclass__(**options)
        for key in cls.model_fields:
            STEPS[key] = cls

    def apply(self, scope: "Scope") -> None:
        raise NotImplementedError

    def pay(self, scope: "Scope") -> None:
        """Apply it as a cost."""
        self.apply(scope)

    def obstacle(self, scope: "Scope") -> str:
        """Why it cannot be paid, if it cannot."""
        return ""

    def price(self, scope: "Scope") -> str:
        """How it reads on a control, as a cost."""
        return ""

    def useful(self, scope: "Scope") -> bool:
        """Whether it would change anything."""
        return True

    def ways(self, scope: "Scope") -> list[Option] | None:
        """Its own answers, such as the Conditions to mark, for a pick to offer directly."""
        return None


class StepGroup(Frozen):
    """Steps that are taken together, for the same creatures."""

    model_config = ConfigDict(extra="allow")

    who: Whom = "self"
    when: When = ALWAYS

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return self._read(None)

    def _read(self, context: object) -> tuple[Step, ...]:
        written = self.model_extra or {}
        for key in written.keys() - STEPS.keys():
            raise ValidationError.from_exception_data(
                "steps", [{"type": "extra_forbidden", "loc": (key,), "input": written[key]}]
            )
        return tuple(
            STEPS[key].model_validate({key: value}, context=context)
            for key, value in written.items()
        )

    @model_validator(mode="after")
    def _steps_are_sound(self, info: ValidationInfo) -> Self:
        self._read(info.context)
        return self


Steps = OneOrMany[StepGroup]
