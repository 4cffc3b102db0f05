"""Steadings from notes, with each assumption and all that was not understood."""

from dataclasses import dataclass

from rules.core import Refusal
from rules.names import checked_name
from rules.state.steading import MAX_STEADINGS, Size, Steading, World
from rules.world.notes.assigner import Assigner
from rules.world.notes.builder import Builder, Conflict
from rules.world.notes.nodes import Node
from rules.world.notes.outline import read_outline
from rules.world.notes.remarks import Remark, Remarks, cite
from rules.world.notes.rows import Row

MAX_REMARKS = 20_000


@dataclass(frozen=True)
class Reading:
    steadings: tuple[Steading, ...]
    assumptions: tuple[Remark, ...]
    unread: tuple[Remark, ...]
    conflicts: str = ""
    """The steadings that were left out, one to a line, to mend and read again."""


def read_notes(text: str, known: World | None = None) -> Reading:
    assigner = Assigner(Remarks(), known or {})
    assigner.read(read_outline(text))
    return _reading(assigner.builders, known or {}, assigner.remarks)


def read_steading(name: str, tags: str, size: Size | None, known: World) -> Reading:
    """Always one steading: a conflict is refused."""
    builder = Builder(checked_name(name), Node(Row(1, depth=0)), Remarks())
    builder.phrases += [(1, size)] if size else []
    Assigner(builder.remarks, known, builder).read(read_outline(tags))
    if not (reading := _reading([builder], known, builder.remarks)).steadings:
        raise Refusal("\n".join(remark.text for remark in reading.unread[-5:]))
    return reading


def _reading(builders: list[Builder], known: World, remarks: Remarks) -> Reading:
    names = {key: steading.name for key, steading in known.items()}
    names |= {builder.key: builder.name for builder in reversed(builders)}
    if len(names) > MAX_STEADINGS:
        raise Refusal(f"That would make more than the {MAX_STEADINGS} steadings of a campaign.")
    found: dict[str, tuple[int, Steading]] = {}
    failed = set()
    for builder in builders:
        try:
            new = builder.steading(names, known.get(builder.key))
            line, first = found.setdefault(new.key, (builder.top.line, new))
            if first.but(tags={*first.tags}) != new.but(name=first.name, tags={*new.tags}):
                raise Conflict(builder.top.line, f"It is also on line {line}. Keep one.")
        except Conflict as conflict:
            remarks.reject(conflict.args[0], f"Left out {cite(builder.name)}. {conflict.args[1]}")
            failed.add(builder.key)
    if max(len(remarks.assumptions), len(remarks.unread)) > MAX_REMARKS:
        raise Refusal("Too much of this is not about steadings. Split it up.")
    return Reading(
        tuple(steading for key, (_, steading) in found.items() if key not in failed),
        tuple(sorted(remarks.assumptions, key=lambda remark: remark.line)),
        tuple(sorted(remarks.unread, key=lambda remark: remark.line)),
        "".join(f"{builder}\n" for builder in builders if builder.key in failed),
    )
