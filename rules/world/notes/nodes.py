"""A row in the outline, and what it could be: a steading, a title, a label, tags or prose."""

import re
from dataclasses import fields

from rules.names import fold
from rules.state.steading import Size
from rules.world.notation import (
    DESCRIBED,
    LISTS,
    MAX_NAME_WORDS,
    RANK_RUN,
    WORDS,
    is_secret_mark,
    meanings_of,
)
from rules.world.notes.phrases import (
    BREAK,
    HIDDEN,
    NoteText,
    Phrase,
    are_tags,
    ranks_in,
    read_phrases,
)
from rules.world.notes.punctuation import DASH, is_quoted, partition, split, unquote
from rules.world.notes.rows import BOLD, Row
from rules.world.notes.words import LABEL_ROLES, is_sentence, label_of, roles_of, says_hidden

_LEAD = re.compile(
    r"""(?:(?P<label>(?:(?:steading|town|village)\ )?name|steading)|title|settlement)
        :\ ?+(?!(?:village|town|keep|city|ghost\ town),)
      | (?P<size>village|town|keep|city):\ (?!an?\ )
      | (?P<hidden>\((?:hidden|secret|private|gm\ only)\)\ )""",
    re.IGNORECASE | re.VERBOSE,
)
_NAME_END = re.compile(rf"[:(=|]|{DASH}|{RANK_RUN}| (?=#\D)", re.IGNORECASE)


class Node(Row):
    index = 0
    section: "Node | None" = None
    """The nearest label above it, such as "Trade" or "Overview"."""
    notes_label: "Node | None" = None
    """The nearest one that heads the GM's notes."""
    hidden_label: "Node | None" = None
    """The nearest one that heads hidden places."""

    def __init__(self, row: Row) -> None:
        super().__init__(*(getattr(row, field.name) for field in fields(Row)))
        self.title = self.text.rstrip(": ") or " ".join([*self.comments, self.note]).strip()
        self.phrases = read_phrases(self.text)
        self.is_tags = are_tags(self.phrases) or label_of(self.text.partition(":")[0]) == "Tags"
        # The same text, read as if it began with a steading's name.
        lead = _LEAD.match(self.text)
        self.name, self.mark, self.after_name = _split_name(self.text, self.depth <= BOLD, lead)
        self.labelled, self.ranks = bool(lead), ranks_in(self.after_name) if self.name else []
        # "Pit: village, Poor" is a whole steading, where a title waits for the rows under it.
        self.one_line = (
            self.depth > BOLD and not lead and self.mark == ":" and bool(self.after_name)
        )
        prose = self.one_line or self.is_tags or re.search(r",| .*[.!?]$", self.text[-200:])
        alone = self.labelled or self.depth <= BOLD or not prose
        self.is_title = bool(self.name) and alone and not self.ranks
        self.label = "" if self.ranks or not self.text else self._label()
        # "Scale: village", "Area – Pit, town" and "Odo – City Watch" have the shape of a name too.
        plain = "," in self.text if len(self.ranks) > 1 else self.mark != ":"
        sized = plain and Size in map(type, self.ranks) and self.after_name[0] in self.ranks
        self.plainly_named = sized or bool(lead and lead["label"])

    def _label(self) -> str:
        """What it says that the rows under it are: "Notes", "Tags", "Trade" or the like."""
        title, meaning = self.title, WORDS.get(fold(self.title))
        alone = self.depth <= BOLD or self.text.endswith(":")
        if meaning in LISTS or (alone and meaning in DESCRIBED):
            return str(meaning)
        hides = any(p == HIDDEN or (isinstance(p, NoteText) and p.secret_tag) for p in self.phrases)
        if not alone and (hides or is_sentence(title, 3) or {*",:"} & {*title}):
            return ""
        return "Notes" if says_hidden(title) else label_of(title)

    @property
    def has_secret_tags(self) -> bool:
        """Whether it is only tags, with a comment such as `// GM only`."""
        tags = self.is_tags and HIDDEN not in self.phrases and not ranks_in(self.phrases)
        return tags and any(map(is_secret_mark, [*self.comments, self.note]))

    def ends_at(self, row: Row) -> bool:
        """Whether that row is a heading that closes this one's section."""
        return row.depth < BOLD and row.depth <= self.depth

    def stands_over(self, label: "Node | None") -> bool:
        """Whether that label is in this name's section, and not above the name."""
        return label is not None and label.index > self.index

    def is_private_below(self, node: "Node") -> bool:
        """Whether that node under this name is for the GM alone."""
        return node.private not in (0, self.private) or self.stands_over(node.notes_label)


def _split_name(
    text: str, heading: bool, lead: re.Match[str] | None
) -> tuple[str, str, list[Phrase]]:
    """The name, the mark after it, and the rest. A label, game word or sentence is no name."""
    text = text[lead.end() :] if lead else text
    name, mark, rest = partition(text, _NAME_END)
    if any(map(meanings_of, split(name, BREAK)[1:])):
        (name, _, rest), mark = partition(text, BREAK), ","
    after_name = read_phrases(f"Tags ({rest}" if mark == "(" else rest)
    if rest and mark != "(" and (mark != ":" or heading) and not are_tags(after_name):
        after_name = [NoteText(rest)]
    roles, sized = roles_of(name), bool(after_name) and isinstance(after_name[0], Size)
    if lead and (lead["size"] or lead["hidden"]):
        after_name.append(Size(lead["size"].lower()) if lead["size"] else HIDDEN)
    # "Secret Cove" is a name, and "GM secrets" is not.
    label = roles[-1] in LABEL_ROLES or says_hidden(name) or {"GM", "Places", "Verb"} & {*roles}
    long = len(roles) > MAX_NAME_WORDS or ((lead or mark == ",") and is_sentence(name, 4))
    if not (is_quoted(name) or (lead and lead["label"] and not meanings_of(name))):
        excused = sized and mark == ":" and (len(ranks_in(after_name)) > 2 or not label)
        wrong = meanings_of(name) or ((label or long) and not excused)
        name = "" if wrong or not any(map(str.isalnum, name)) else name
    return unquote(name.lstrip("# ")), mark, after_name
