"""What things are worth to a player, in gold."""

from entrepot.core.ids import GoodId
from entrepot.kernel import BELLS, CROSSES, FOOD, HAMMERS, LUMBER, Settlement
from entrepot.kernel.settlements import Focus
from entrepot.systems.europe.exports import has_custom_house
from entrepot.systems.europe.invoices import worth
from entrepot.systems.europe.market import has_port, is_open, port_of
from entrepot.systems.land.regions import is_port
from entrepot.systems.settlements.stores import free_storage
from entrepot.systems.units.play.player import Player

_USUAL = {FOOD: 2.5, LUMBER: 0.5, HAMMERS: 8.0, BELLS: 6.0, CROSSES: 2.0}
_OTHER_YIELD = 5.0
_AMPLE_GOLD = 5000
_LEAST_NEED = 0.2
_FAVOURED: dict[Focus, dict[str, float]] = {
    "growth": {FOOD: 8.0},
    "production": {HAMMERS: 20.0},
    "trade": {HAMMERS: 5.0, BELLS: 3.0},
    "faith": {CROSSES: 14.0},
    "liberty": {BELLS: 20.0},
}


def prices(player: Player) -> dict[GoodId, float]:
    """What a ton brings in port, after tax. A boycotted good brings nothing."""

    def quote() -> dict[GoodId, float]:
        world, seat = player.world, player.seat
        if not has_port(world, seat):
            return dict.fromkeys(player.rules.goods, 0.0)
        kept = 100 - player.nation.tax if player.nation.unaided else 100
        boycotts = port_of(world, seat).boycotts
        return {
            good: 0.0 if good in boycotts else worth(world, seat, good, kept) / 100
            for good in player.rules.goods
        }

    return player.once("prices", quote)


def output_worths(player: Player, colony: Settlement) -> dict[str, float]:
    """For one more unit of each thing that a colony can make."""
    world = player.world
    has_outlet = not player.nation.unaided or has_custom_house(world, colony)
    shipped = is_port(world, colony.tile) and is_open(world, player.seat)
    worths = {job.makes: _OTHER_YIELD for job in player.rules.jobs.values()}
    # Gold that it cannot spend is not worth working for.
    need = max(_LEAST_NEED, min(1.0, _AMPLE_GOLD / max(1, player.nation.gold)))
    for good, price in prices(player).items():
        stuck = not has_outlet and (not shipped or free_storage(world, colony, good) < 10)
        worths[good] = need * (price / 3 if stuck else price)
    return {**worths, **_USUAL, **_FAVOURED.get(colony.governor, {})}
