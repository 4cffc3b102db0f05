"""Commands for the campaign map."""

from cogs.world import wording as wording
from cogs.world.editing import Editing
from cogs.world.founding import Making
from cogs.world.importing import Importing
from cogs.world.party import Travel
from cogs.world.steadings import Steadings
from cogs.world.ticking import Ticking
from cogs.world.world import WorldCommands

COGS = (Steadings, Editing, Making, Importing, WorldCommands, Ticking, Travel)
