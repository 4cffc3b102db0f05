"""Which nodes name a steading: those with ranks or tags on their line, or under their title."""

from collections.abc import Container, Iterator
from itertools import pairwise

from rules.names import fold
from rules.state.steading import Rank, Size
from rules.world.notes.builder import Builder
from rules.world.notes.nodes import Node
from rules.world.notes.phrases import HIDDEN, NoteText, are_tags, ranks_in
from rules.world.notes.rows import BOLD, PLAIN
from rules.world.notes.words import label_of


def steading_names(nodes: list[Node], known: Container[str]) -> Iterator[tuple[Node, set[Rank]]]:
    """Each with the ranks that stand on its line and under it."""
    for start, end in pairwise([*_candidates(nodes, known), len(nodes)]):
        head, *rest = nodes[start:end]
        length = next((at for at, node in enumerate(rest) if _is_past(head, node)), None)
        body = [node for node in rest[:length] if not (head.is_private_below(node) or node.label)]
        rows = filter(are_tags, [head.after_name, *(node.phrases for node in body)])
        tag_rows = [phrases for phrases in rows if {*map(type, phrases)} != {NoteText}]
        ranks = {rank for phrases in tag_rows for rank in ranks_in(phrases)}
        strong = Size in map(type, ranks) or len(ranks) > 1 or fold(head.name) in known
        # Among other lines, or above other headings, one game word may be a coincidence.
        heads = end < len(nodes) and head.depth < nodes[end].depth <= BOLD
        if strong or (tag_rows and 2 * len(tag_rows) >= len(body) and not heads):
            yield head, ranks


def is_part_of(owner: Builder, head: Node, ranks: set[Rank], known: Container[str]) -> bool:
    """Whether it is only a field, a subheading or a mention in the steading above."""
    indented = head.depth > max(owner.top.depth, PLAIN)
    if head.labelled or Size in map(type, head.ranks):
        only_mentioned = indented and not head.labelled and len(head.ranks) == 1
        return only_mentioned or (fold(head.name) == owner.key and not head.one_line)
    if owner.top.one_line and not indented:
        return not (ranks or head.gap or fold(head.name) in known)
    if indented or owner.top.depth < min(head.depth, BOLD):
        sizes = {rank for rank in ranks if isinstance(rank, Size)}
        own = sizes and owner.has_scale_of(ranks) and (len(ranks) > 2 or sizes - owner.ranks)
        return head.one_line or not own
    return not (ranks and (head.gap or (owner.has_scale_of(ranks) and not head.one_line)))


def _candidates(nodes: list[Node], known: Container[str]) -> Iterator[int]:
    title: Node | None = None  # The next ranks would be its own.
    for node, below in zip(nodes, nodes[1:] + nodes[-1:], strict=True):
        title = None if title and _is_past(title, node) else title
        if not node.name or (title and fold(title.name) == fold(node.name)):
            title = None if node.is_tags and ranks_in(node.phrases) else title
        elif node.is_title and _owns_next_ranks(node, below, title):
            yield (title := node).index
        elif Size in map(type, node.ranks) and not (title and label_of(node.name) == "Tags"):
            title = None
            yield node.index
        elif not title and node.one_line:
            apart = node.ranks or node.gap or not node.index
            tagged = apart and are_tags(node.after_name) and node.after_name != [HIDDEN]
            yield from [node.index] if tagged or fold(node.name) in known else []


def _owns_next_ranks(node: Node, below: Node, title: Node | None) -> bool:
    """Whether the ranks that follow are its own, and not those of the title above."""
    if node.labelled or node.depth <= BOLD:
        return True
    item = node.depth > PLAIN and node.section and node.section.label != "Notes"
    if below.depth <= node.depth and (item or (node.text[-1] == ":" and not below.is_tags)):
        return False  # One of a label's list, or a label with its value on the next line.
    opens = node.gap and not below.gap and node.depth == PLAIN
    return not title or (not title.labelled and (opens or PLAIN < node.depth < below.depth))


def _is_past(title: Node, node: Node) -> bool:
    outdented = title.depth >= PLAIN + 1 and node.depth < int(title.depth)
    return title.ends_at(node) or (outdented and not title.labelled)
