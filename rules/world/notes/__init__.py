"""The one reader of steading notes, as GMs write them. In order:

1. `markdown` and `records` turn a file into `rows`, one for each line or field.
2. `outline` nests the rows as `nodes`, and `phrases` cuts each into ranks, tags and note text.
3. `evidence` finds the nodes that name a steading, and `assigner` gives each its phrases.
4. `builder` makes the steading, with `tags` reading what is in brackets.
"""

from rules.world.notes.outline import MAX_NOTES_BYTES, check_size
from rules.world.notes.reader import Reading, read_notes, read_steading
from rules.world.notes.remarks import Remark

__all__ = ["MAX_NOTES_BYTES", "Reading", "Remark", "check_size", "read_notes", "read_steading"]
