"""The one reader of steading notes, as GMs write them.

Text becomes `lines`, a line becomes `phrases`, `layout` decides which steading they belong to,
and `reader` builds it, with `tags` to read what is in the brackets.
"""

from rules.world.notes.reader import MAX_NOTES_BYTES, Reading, check_size, read_notes, read_steading
from rules.world.notes.remarks import Remark

__all__ = ["MAX_NOTES_BYTES", "Reading", "Remark", "check_size", "read_notes", "read_steading"]
