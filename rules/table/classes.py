"""One legal start for each class. They are a convenience: nothing is enforced."""

from typing import NamedTuple

from rules.table.character import Stat


class Preset(NamedTuple):
    hp: int
    array: tuple[int, int, int, int, int]
    casting: Stat | None = None

    @property
    def stats(self) -> dict[Stat, int]:
        return dict(zip(Stat, self.array, strict=True))


NO_CLASS = Preset(8, (0, 0, 0, 0, 0))
PRESETS = {  # STR, DEX, INT, WIS, CHA
    "Barbarian": Preset(12, (2, 0, -1, 2, 0)),
    "Bard": Preset(8, (-1, 1, 1, 0, 2), Stat.CHA),
    "Cleric": Preset(8, (1, -1, 0, 2, 1), Stat.WIS),
    "Druid": Preset(8, (0, 2, -1, 2, 0), Stat.WIS),
    "Fighter": Preset(10, (2, 1, -1, 1, 0)),
    "Paladin": Preset(10, (2, -1, 0, 0, 2)),
    "Ranger": Preset(10, (0, 2, 2, 0, -1)),
    "Rogue": Preset(8, (-1, 2, 1, 0, 1)),
    "Wizard": Preset(6, (-1, 1, 2, 1, 0), Stat.INT),
}
