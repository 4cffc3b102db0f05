"""The campaign map as a picture."""

from collections.abc import Collection

from rules.core import Frozen
from rules.world.steading import Chart, World


class Picture(Frozen):
    png: bytes
    alt: str
    chart: dict[str, tuple[float, float]]
    shown: int


def draw(
    world: World,
    chart: Chart,
    *,
    title: str,
    changed: Collection[str] = (),
    around: str | None = None,
) -> Picture:
    """Draw `world`, or the part around one steading. Store the chart that comes back."""
    # Only the process that draws should pay for Graphviz and Pillow.
    from cogs.atlas.layout import gathered, lay_out
    from cogs.atlas.sheet import paint
    from cogs.atlas.survey import ties_of, view_of

    ties = ties_of(world)
    spots = lay_out(world, ties, {key: complex(*spot) for key, spot in chart.items()})
    view = view_of(world, ties, spots, title, changed, around)
    return Picture(
        png=paint(gathered(view)),
        alt=view.alt,
        chart={key: (spot.real, spot.imag) for key, spot in spots.items()},
        shown=len(view.places),
    )
