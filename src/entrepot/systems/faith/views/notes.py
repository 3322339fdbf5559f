"""What faith adds to a tile's notes and to the chores before a turn ends."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import World, say, text
from entrepot.kernel.views import Chore
from entrepot.systems.faith import beliefs
from entrepot.systems.faith.congregations import urban_religion
from entrepot.systems.faith.powers import power_faith
from entrepot.systems.faith.pressure import Surroundings
from entrepot.systems.faith.religions import affinity_is_due, check_founder
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.faith.state import Faith
from entrepot.systems.faith.views.common import is_charted
from entrepot.systems.faith.views.settlement import outlook_words


def faith_notes(world: World, seat: Seat, tile: Tile) -> list[str]:
    if (village := world.village_at.get(tile)) and is_charted(world, seat, village):
        creed = power_faith(world, village).creed
        return [say(world, "faith-follows", creed=creed)] if creed else []
    town = world.settlement_at.get(tile)
    if town is None or town.kind != "colony" or not is_charted(world, seat, town):
        return []
    outlook, creed = Surroundings(world).outlook(town), urban_religion(world, town)
    notes = [say(world, "faith-follows", creed=creed)] if creed else []
    return [*notes, outlook_words(world, outlook)] if outlook.turns else notes


def faith_chores(world: World, seat: Seat) -> list[Chore]:
    creeds_left = len(world.of(Faith).religions) < len(world.of(FaithRules).creeds)
    due = {
        "faith-chore-found": creeds_left and check_founder(world, seat) is None,
        "faith-chore-affinity": affinity_is_due(world, seat),
        "faith-chore-belief": belief_is_due(world, seat),
    }
    return [Chore(text(key), "faith") for key, is_due in due.items() if is_due][:1]


def belief_is_due(world: World, seat: Seat) -> bool:
    """Whether a slot could be filled, or the converts' card picked."""
    slottings = map(beliefs.SlotBelief, world.of(FaithRules).beliefs)
    return beliefs.gift_is_due(world, seat) or any(not s.refusal(world, seat) for s in slottings)
