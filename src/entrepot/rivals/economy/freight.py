"""Which goods a ship should take from a colony, and which it should bring."""

from collections import Counter

from entrepot.core.ids import GoodId
from entrepot.kernel import FOOD, HORSES, LUMBER, MUSKETS, TOOLS, Settlement, Unit
from entrepot.rivals.economy.governor import stock_to_keep
from entrepot.rivals.economy.worth import prices
from entrepot.rivals.war.revolution import seeks_independence
from entrepot.systems.land.regions import is_port
from entrepot.systems.settlements.stores import LoadCargo, UnloadCargo, free_storage
from entrepot.systems.units.cargo import free_holds, room_for
from entrepot.systems.units.play.player import Player

IMPORTS = (MUSKETS, TOOLS, HORSES, LUMBER)
_KEPT_AT_HOME = (FOOD, *IMPORTS)
_WORKSHOP_RESERVE = _KEPT_BACK = 30
_LEAST_HOLD_WORTH = 60


def exports(player: Player, colony: Settlement) -> list[tuple[float, GoodId, int]]:
    """Each hold's worth, good and tons, best first."""
    rules = player.rules
    keep = stock_to_keep(player, colony)
    worked_up = {
        rules.jobs[c.job].uses for c in colony.colonists if c.job and player.nation.unaided
    }
    holds = []
    for good, tons in colony.stock.items():
        # Wares travel by fleet, to the lands that demand them.
        if good in _KEPT_AT_HOME or good in rules.wares:
            continue
        spare = tons - keep[good] - (_WORKSHOP_RESERVE if good in worked_up else 0)
        while spare > 0:
            lot = min(spare, rules.units.hold_tons)
            holds.append((lot * prices(player)[good], good, lot))
            spare -= lot
    return sorted((hold for hold in holds if hold[0] >= _LEAST_HOLD_WORTH), reverse=True)


def shortfall(player: Player, colony: Settlement) -> Counter[GoodId]:
    return Counter(_lacks(player, colony))


def _lacks(player: Player, colony: Settlement) -> dict[GoodId, int]:
    return {
        good: lacking
        for good, kept in stock_to_keep(player, colony).items()
        if good in IMPORTS and (lacking := kept - colony.stock.get(good, 0)) > 0
    }


def surplus(player: Player, colony: Settlement) -> Counter[GoodId]:
    """What it can spare of the supplies that other colonies of a heartland lack."""
    if not seeks_independence(player):
        return Counter()
    keep = stock_to_keep(player, colony)
    spare = Counter({good: colony.stock.get(good, 0) - keep[good] - _KEPT_BACK for good in IMPORTS})
    return spare & unmet_needs(player) if +spare else Counter()


def unmet_needs(player: Player) -> Counter[GoodId]:
    """What the ports lack and no ship is bringing."""
    world = player.world
    lacking = _lacked_by(player, [c for c in _in_want(player) if is_port(world, c.tile)])
    for unit in world.units_of(player.seat) if lacking else ():
        if unit.cargo:
            lacking.subtract(unit.cargo)
    return +lacking


def _in_want(player: Player) -> list[Settlement]:
    """As the ships began their turn."""
    world = player.world
    return player.once(
        "in_want", lambda: [c for c in world.colonies_of(player.seat) if _lacks(player, c)]
    )


def _lacked_by(player: Player, colonies: list[Settlement]) -> Counter[GoodId]:
    lacking: Counter[GoodId] = Counter()
    for colony in colonies:
        for good, tons in _lacks(player, colony).items():
            lacking[good] += tons
    return lacking


def cargo_worth(player: Player, ship: Unit) -> float:
    return sum(
        prices(player)[good] * tons for good, tons in ship.cargo.items() if good not in IMPORTS
    )


def unload_imports(player: Player, ship: Unit, colony: Settlement) -> None:
    """Leave what this colony lacks, and the rest too unless another is waiting for it."""
    for good, tons in list(ship.cargo.items()):
        if good in _KEPT_AT_HOME or not prices(player)[good]:
            others = [c for c in _in_want(player) if c is not colony]
            wanted_elsewhere = _lacked_by(player, others)[good] if good in IMPORTS else 0
            share = max(shortfall(player, colony)[good], tons - wanted_elsewhere)
            room = tons if good not in IMPORTS else free_storage(player.world, colony, good)
            player.do(UnloadCargo(ship.id, good, min(tons, share, room)))


def load_exports(player: Player, ship: Unit, colony: Settlement) -> None:
    """The last holds are kept for cargo that is worth them."""
    world = player.world
    for good, tons in surplus(player, colony).items():
        player.do(LoadCargo(ship.id, good, min(tons, room_for(world, ship, good))))
    for worth, good, tons in exports(player, colony):
        topping_up = ship.cargo.get(good, 0) % player.rules.units.hold_tons
        if not topping_up and free_holds(world, ship) == 1 and worth < 2 * _LEAST_HOLD_WORTH:
            continue
        if room := room_for(world, ship, good):
            player.do(LoadCargo(ship.id, good, min(tons, room)))
