"""All of a seat's settlements in one table."""

from entrepot.core.ids import GoodId, Seat, SettlementId, Tile
from entrepot.kernel import (
    BELLS,
    CROSSES,
    FOOD,
    HAMMERS,
    Action,
    Breakdown,
    Settlement,
    Stock,
    View,
    World,
)
from entrepot.systems.cities.happiness import happiness
from entrepot.systems.settlements.liberty import rebel_percent
from entrepot.systems.settlements.rehearsal import rehearsal
from entrepot.systems.settlements.views.colony import Growth, focus_name, governors, growth
from entrepot.systems.settlements.views.construction import Project, project
from entrepot.systems.settlements.views.outlook import Outlook
from entrepot.systems.towns.life import town_of


class SettlementRow(View):
    id: SettlementId
    name: str
    tile: Tile
    is_outpost: bool
    population: int
    growth: Growth
    yields: dict[str, Breakdown]
    rebels: int
    project: Project | None
    stock: Stock
    spoiling: list[GoodId]
    town: str
    """Its speciality, if it is one."""
    governor: str
    governors: list[Action]


def settlements_view(world: World, seat: Seat) -> list[SettlementRow]:
    rehearsed = rehearsal(world, seat)
    return [
        _row(world, site, Outlook(world, site, rehearsed)) for site in world.settlements_of(seat)
    ]


def _row(world: World, colony: Settlement, outlook: Outlook) -> SettlementRow:
    yields = {each: outlook.net(each) for each in (FOOD, HAMMERS, BELLS, CROSSES)}
    if world.uses("cities"):
        yields["happiness"] = happiness(world, colony)
    return SettlementRow(
        id=colony.id,
        name=colony.name,
        tile=colony.tile,
        is_outpost=colony.kind == "outpost",
        population=colony.population,
        growth=growth(colony, outlook),
        yields=yields,
        rebels=rebel_percent(world, colony),
        project=project(world, colony, outlook, colony.project) if colony.project else None,
        stock=dict(colony.stock),
        spoiling=[good for good in world.rules.goods if outlook.spoils(good)],
        town=town.speciality if (town := town_of(world, colony)) else "",
        governor=focus_name(colony.governor),
        governors=governors(world, colony),
    )
