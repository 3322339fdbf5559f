"""The tables of a ruleset for warehouses and convoys."""

from typing import Final, Literal

from entrepot.kernel import Count, Few, Natural, On, Positive, Rule, Step, scopes
from entrepot.kernel.effects import LocalEffectSource
from entrepot.kernel.goods import WareId
from entrepot.kernel.limits import MOST_FEW

FLEET: Final = "treasure_fleet"
WAGON: Final = "wagon"
SUPPLY_SHIP: Final = "supply_ship"
ConvoyType = Literal["treasure_fleet", "wagon"]
"""What a warehouse can launch."""
# The automation of a convoy with a destination, and of a ship that serves the supply lines.
CONVOY: Final = "convoy"
PACKET: Final = "packet"


class SlotBonus(LocalEffectSource, frozen=True):
    """A further bonus of a slotted ware, where an effect unlocks this table's id."""

    ware: WareId = ""


class WarehouseRules(Rule, frozen=True):
    gathering_turns: Positive = 1
    tons_per_deposit: Natural = 0
    road_divisor: Positive = 1
    """A road adds the deposit's tons divided by this."""
    homeland_storage: Natural = 0
    launch_turns: Positive = 1
    least_cargo: Positive = 1
    lot: Positive = 1
    outpost_slots: Few = 0
    slot_turns: Positive = 1
    craft_turns: Positive = 1
    supply_credits: Positive = 1
    supply_tons: Positive = 1
    link_turns: Natural = 0
    supply_memory_turns: Count = 0
    slot_bonuses: dict[str, SlotBonus] = {}


class WarehouseEffect(On):
    TONS = "tons", Step("settlement", scopes.CONVOYS)
    WHARF = "wharf", Step("settlement", switch=True)
    WORKSHOP = "workshop", Step("settlement", switch=True)
    SLOTS = "slots", Step("settlement", most=MOST_FEW)
    GATHERING = "gathering", Step("settlement", scopes.DEPOSITS)
    HOMELAND_STORAGE = "homeland_storage", Step("settlement")
    CRAFT_TURNS = "craft_turns", Step("settlement")
    OUTPOST_GATHERING = "outpost_gathering", Step("settlement", scopes.DOMAINS, needs="outposts")
