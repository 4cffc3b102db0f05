import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core import Refusal
from rules.dice import highest, roll_expression, total


def rolled(expression, *faces):
    faces = iter(faces)
    return total(roll_expression(expression, lambda sides: next(faces)))


@pytest.mark.parametrize(
    ("expression", "faces", "result"),
    [
        ("2d6 + -1", (3, 4), 6),
        ("2D6+1", (3, 4), 8),
        ("d8 + d4", (7, 2), 9),
        ("2d6−1", (3, 4), 6),
        ("2d6 – 1", (3, 4), 6),
        ("2d6 - d4", (3, 4, 2), 5),
        ("-1 + 2 d6", (3, 4), 6),
        ("b[2d8]+2", (3, 7), 9),
        ("w[3d10]", (9, 2, 5), 2),
        ("3d6kh2", (1, 5, 6), 11),
        ("3d6kl2", (1, 5, 6), 6),
        ("5", (), 5),
    ],
)
def test_dice_are_read_as_meant(expression, faces, result):
    assert rolled(expression, *faces) == result


@pytest.mark.parametrize("expression", ["9999999d999999999", "1d0", "0d6", "60d6+60d6", "d1001"])
def test_too_many_dice_are_refused_with_the_limit_before_any_is_thrown(expression):
    with pytest.raises(Refusal, match="1 to 100 dice, with 1 to 1,000 sides"):
        rolled(expression, *[1] * 60)


@pytest.mark.parametrize(
    "expression", ["", "d", "2d6 1", "2d6+", "b[2d8", "2d6*2", "2d6kh3", "1" * 99]
)
def test_nonsense_is_refused_rather_than_guessed(expression):
    with pytest.raises(Refusal):
        rolled(expression, 1, 1)


@given(st.text("0123456789dDbwkhl[]+-− ", max_size=20))
def test_any_text_gives_a_bounded_throw_or_a_refusal(text):
    try:
        terms = roll_expression(text, highest)
    except Refusal as refusal:
        assert str(refusal)
    else:
        assert sum(len(term.faces) for term in terms) <= 100
