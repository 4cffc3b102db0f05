"""Goods, and the common ones that will do for a common need."""

from rules.names import fold
from rules.state.steading import Steading

_GRAIN = ("grain", "wheat", "barley", "oats", "rye", "rice", "corn", "flour")
_MEAT = ("meat", "cattle", "sheep", "goats", "pigs", "livestock", "game")
_FOOD = ("food", *_GRAIN, "fish", "eels", *_MEAT, "crops", "bread", "cheese", "fruit", "vegetables")
_WOOD = ("timber", "wood", "lumber")
_METAL = ("iron", "copper", "tin")
_WILL_DO = {
    **dict.fromkeys(("food", "supplies", "provisions"), _FOOD),
    **dict.fromkeys(_WOOD, _WOOD),
    **dict.fromkeys(("metal", "ore"), _METAL),
    "grain": _GRAIN,
    "meat": _MEAT,
    "fuel": ("coal", "charcoal", "peat", *_WOOD),
}


def goods(steading: Steading, kind: str) -> set[str]:
    return {fold(tag.text) for tag in steading.tagged(kind)}


def goods_for(need: str) -> list[str]:
    """The folded goods that could meet a need: the very thing, and then its stand-ins."""
    good = fold(need)
    return list(dict.fromkeys((good, *_WILL_DO.get(good, ()))))
