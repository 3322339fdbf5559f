"""The order of a turn. Each system's manifest says what is done under these names.

Saves hold the names, so a step is never renamed. One that no listed system adds is passed over.
"""

from entrepot.kernel.cursor import AFTER_ORDERS, ORDERS
from entrepot.kernel.nations import NationKind

POWERS: tuple[NationKind, ...] = ("power",)
ALL_BUT_NATIVES: tuple[NationKind, ...] = ("power", "crown", "faction")

SEAT_TURN: dict[str, tuple[NationKind, ...]] = {
    **dict.fromkeys(("conditions", "repairs", "units"), ALL_BUT_NATIVES),
    **dict.fromkeys(("europe", "offers", "crossings", "subsidy", "towns"), POWERS),
    **dict.fromkeys(("forts", "watch", "settlements"), ALL_BUT_NATIVES),
    **dict.fromkeys(("warehouses", "factories", "cities", "advances", "congress"), POWERS),
    **dict.fromkeys(("rebels", "sentiment", "colonial_war", "muster", "rally", "legacies"), POWERS),
    "crown": ("crown",),
    **dict.fromkeys(("revolution", "city_state"), ("faction",)),
    **dict.fromkeys(("treaties", "caution", "work", "surveys"), POWERS),
    **dict.fromkeys(("routes", "journeys", "convoys", "supply_lines", "launches"), POWERS),
    **dict.fromkeys(("lookouts", "sentries", "stories", ORDERS, AFTER_ORDERS), POWERS),
}
"""For each seat, with the kinds of nation that take each step."""

COLONY_TURN = (
    *("congress", "deliver", "city", "custom_house", "liberty", "revolution", "teach", "learn"),
    *("birth", "militia", "hunger", "build", "crosses", "sell_excess", "discard_excess", "mines"),
    # Last, so that the turn has yielded what the colony's screen said it would.
    "return_to_work",
)
"""For each colony, within the step `settlements`."""

ROUND_END = (
    *("peoples", "visits", "demand", "supply_ships", "faith", "diplomacy", "unrest", "crisis"),
    *("colonial_wars", "migration", "endings", "deposits", "conquest", "fallen", "chronicle"),
    *("scenario", "next_turn", "age"),
)
"""Once every seat has played."""
