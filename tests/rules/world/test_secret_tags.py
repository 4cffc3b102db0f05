"""A mark of secrecy on one of the GM's own tags, in each layout of notes."""

import pytest

from rules.world.notes import read_notes

TABLE = "| Name | Size | Tags |\n|-|-|-|\n| Pit | village | {} |"
LAYOUTS = [
    TABLE,
    "## Pit\nSize: village\nTags: {}",
    "## Pit\n- Village\n- {}",
    "## Pit\nVillage\nTags:\n- {}",
    "Pit\n  Village\n  {}",
    "- name: Pit\n  size: village\n  tags: [{}]",
]


@pytest.mark.parametrize("mark", ["hidden", "secret", "GM only"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_secret_tag_that_comes_first_is_neither_public_nor_lost(layout, mark):
    [pit] = read_notes(layout.format(f"Haunted ({mark})")).steadings
    assert (pit.tags, f"Haunted ({mark})" in pit.note) == ((), True)


def test_a_comment_in_a_tables_last_cell_can_hide_the_place():
    [pit] = read_notes(TABLE.format("Market // hidden")).steadings
    assert (pit.hidden, pit.note) == (True, "")


def test_what_is_listed_under_a_line_that_is_marked_secret_stays_private():
    [pit] = read_notes("## Pit\nVillage\n\nVillains (GM only)\n- Blight (rats)").steadings
    assert (pit.tags, "rats" in pit.note) == ((), True)
