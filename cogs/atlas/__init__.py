"""The campaign map as a picture."""

from collections.abc import Collection, Mapping

from rules.core import Frozen
from rules.state.steading import Chart, World
from rules.state.world import WorldState
from rules.world.secrets import Secrets


class Picture(Frozen):
    png: bytes
    alt: str
    chart: dict[str, tuple[float, float]]
    shown: int


def chart_of(world: World) -> Chart:
    """Where `draw` would put each steading of a new map, without painting it."""
    from cogs.atlas.layout import lay_out
    from cogs.atlas.view import links_of

    return _as_chart(lay_out(world, links_of(world), {}))


def draw(
    world: World,
    chart: Chart,
    *,
    title: str,
    changed: Collection[str] = (),
    around: str | None = None,
    party: str | None = None,
) -> Picture:
    """Draw `world`, or the part around one steading. Store the chart that comes back."""
    # Only the process that draws should pay for Graphviz and Pillow.
    from cogs.atlas.layout import lay_out, pull_in_far_places
    from cogs.atlas.painting import paint
    from cogs.atlas.view import links_of, view_of

    links = links_of(world)
    spots = lay_out(world, links, {key: complex(*spot) for key, spot in chart.items()})
    view = view_of(world, links, spots, title, changed, around, party)
    return Picture(
        png=paint(pull_in_far_places(view)),
        alt=view.alt,
        chart=_as_chart(spots),
        shown=len(view.places),
    )


def draw_campaign(
    campaign: WorldState, gm_only: bool, title: str, changed: Collection[str], around: str | None
) -> Picture:
    world = campaign.steadings if gm_only else Secrets.of(campaign).known_world()
    here = campaign.steading(campaign.party_at)
    party = here.key if here else None
    return draw(world, campaign.chart, title=title, changed=changed, around=around, party=party)


def _as_chart(spots: Mapping[str, complex]) -> dict[str, tuple[float, float]]:
    return {key: (spot.real, spot.imag) for key, spot in spots.items()}
