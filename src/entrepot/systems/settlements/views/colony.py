"""The colony screen: its fields, workshops, stores and the units in it."""

from typing import get_args

from entrepot.core.ids import NOWHERE, GoodId, Seat, SettlementId, Tile, UnitId
from entrepot.core.texts import counted
from entrepot.kernel import (
    BELLS,
    CROSSES,
    FOOD,
    HAMMERS,
    Action,
    Breakdown,
    Gauge,
    Settlement,
    Unit,
    View,
    World,
    action,
    nation_name,
    say,
    text,
    translated,
    words,
)
from entrepot.kernel.settlements import Colonist, Focus
from entrepot.kernel.views import COLONY_GAUGES
from entrepot.systems.land.claims import claiming_village
from entrepot.systems.land.reach import radius_of
from entrepot.systems.land.views import Yield
from entrepot.systems.land.yields import centre_yields
from entrepot.systems.settlements.buildings import top_tiers, workplaces
from entrepot.systems.settlements.founding import SetGovernor
from entrepot.systems.settlements.liberty import morale, rebel_percent, tories
from entrepot.systems.settlements.stores import UNLIMITED, LoadCargo, UnloadCargo, storage
from entrepot.systems.settlements.views.construction import Construction, construction
from entrepot.systems.settlements.views.outlook import Outlook
from entrepot.systems.settlements.workers import check_workable, reach
from entrepot.systems.units.cargo import is_carrier, room_for
from entrepot.systems.units.views import UnitCard, holds_in_words, unit_card

_MOST_EMPTY_STORES = 16


class Worker(View):
    id: UnitId
    profession: str
    job: str
    """Its name; empty for none."""
    makes: str
    output: Breakdown


class Plot(View):
    tile: Tile
    terrain: str
    worker: Worker | None
    refusal: str | None
    owner: str
    """The native nation whose land it is, if it has to be bought or taken."""


class Premises(View):
    building: str
    about: str
    level: int
    job: str
    places: int
    workers: list[Worker]
    uses: str
    makes: str
    forgone: int
    """Output that is lost for want of input."""


class Store(View):
    good: GoodId
    tons: int
    limit: int | None
    change: Breakdown
    spoiling: bool
    for_growth: bool
    """Next turn's change includes the food that a birth takes."""


class Consignment(View):
    good: GoodId
    tons: int
    move: Action


class Carrier(View):
    card: UnitCard
    holds: str
    passengers: list[UnitCard]
    cargo: list[Consignment]
    """What it could unload."""
    loads: list[Consignment]
    """What it could take from the stores, a hold at a time."""


class Growth(View):
    food: int
    needed: int
    surplus: int
    turns: int | None


class ColonyView(View):
    id: SettlementId
    name: str
    tile: Tile
    reach: int
    is_outpost: bool
    population: int
    previous: SettlementId
    next: SettlementId
    gauges: list[Gauge]
    growth: Growth
    centre: list[Yield]
    plots: list[Plot]
    premises: list[Premises]
    idle: list[Worker]
    construction: Construction
    stores: list[Store]
    carriers: list[Carrier]
    garrison: list[UnitCard]
    governor: str
    governors: list[Action]


def colony_view(world: World, seat: Seat, settlement: SettlementId) -> ColonyView | None:
    own = [each.id for each in world.settlements_of(seat)]
    if settlement not in own:
        return None
    colony = world.state.settlements[settlement]
    is_outpost = colony.kind == "outpost"
    outlook = Outlook(world, colony)
    centre = {} if is_outpost else centre_yields(world, colony.tile, colony.liberty_bonus)
    units = world.units_at(colony.tile)
    return ColonyView(
        id=colony.id,
        name=colony.name,
        tile=colony.tile,
        reach=radius_of(world, colony.kind),
        is_outpost=is_outpost,
        population=colony.population,
        previous=own[own.index(settlement) - 1],
        next=own[(own.index(settlement) + 1) % len(own)],
        gauges=[] if is_outpost else _gauges(world, colony, outlook),
        growth=growth(colony, outlook),
        centre=[Yield(good, amount) for good, amount in centre.items()],
        plots=[_plot(world, colony, outlook, tile) for tile in reach(world, colony)],
        premises=[_premises(world, colony, outlook, each) for each in top_tiers(world, colony)],
        idle=[_worker(world, outlook, each) for each in colony.colonists if not each.job],
        construction=construction(world, colony, outlook),
        stores=_stores(world, colony, outlook),
        carriers=[_carrier(world, colony, unit) for unit in units if is_carrier(world, unit)],
        garrison=[unit_card(world, u) for u in units if not (u.carrier or is_carrier(world, u))],
        governor=focus_name(colony.governor),
        governors=governors(world, colony),
    )


def growth(colony: Settlement, outlook: Outlook) -> Growth:
    surplus = outlook.produced.net(FOOD)
    food = colony.stock.get(FOOD, 0)
    return Growth(food, outlook.food_for_growth(), surplus, outlook.turns_to_grow())


def focus_name(focus: Focus) -> str:
    return text(f"settlements-focus-{focus or 'none'}")


def governors(world: World, colony: Settlement) -> list[Action]:
    return [
        action(world, colony.seat, focus_name(focus), SetGovernor(colony.id, focus))
        for focus in get_args(Focus)
    ]


def _loyalties(world: World, colony: Settlement) -> list[Gauge]:
    loyal = text("settlements-tories", tories=tories(world, colony), people=colony.population)
    return [
        Gauge(
            "liberty",
            text("settlements-rebels"),
            rebel_percent(world, colony),
            suffix="%",
            note=loyal,
        ),
        Gauge(
            "morale",
            text("settlements-morale"),
            breakdown=morale(world, colony),
            note=text("settlements-morale-note"),
        ),
    ]


def _gauges(world: World, colony: Settlement, outlook: Outlook) -> list[Gauge]:
    gauges = [
        Gauge(each, say(world, "settlements-a-turn", good=each), breakdown=outlook.net(each))
        for each in (FOOD, HAMMERS, BELLS, CROSSES)
    ]
    if not world.is_home(colony.seat, colony.tile):
        gauges += _loyalties(world, colony)
    gauges += COLONY_GAUGES(world, colony)
    return gauges


def _worker(world: World, outlook: Outlook, colonist: Colonist) -> Worker:
    job = world.rules.jobs.get(colonist.job)
    name, makes = (translated(world.rules, job.name), job.makes) if job else ("", "")
    return Worker(colonist.id, colonist.profession, name, makes, outlook.output(colonist))


def _plot(world: World, colony: Settlement, outlook: Outlook, tile: Tile) -> Plot:
    worker = next((_worker(world, outlook, c) for c in colony.colonists if c.tile == tile), None)
    refusal = check_workable(world, colony, tile)
    terrain = world.rules.terrain_ids[world.nation(colony.seat).chart.terrain[tile]]
    village = claiming_village(world, colony.seat, tile)
    owner = nation_name(world, village.seat) if village else ""
    return Plot(tile, terrain, worker, words(world, refusal) if refusal else None, owner)


def _premises(world: World, colony: Settlement, outlook: Outlook, building_id: str) -> Premises:
    building = world.rules.buildings[building_id]
    about = translated(world.rules, building.about)
    if workplaces(world, colony).get(building.job) is not building:
        return Premises(building_id, about, building.level, "", 0, [], "", "", 0)
    job = world.rules.jobs[building.job]
    staff = [c for c in colony.colonists if c.job == building.job and c.tile == NOWHERE]
    return Premises(
        building=building_id,
        about=about,
        level=building.level,
        job=building.job,
        places=building.workers,
        workers=[_worker(world, outlook, colonist) for colonist in staff],
        uses=job.uses,
        makes=job.makes,
        forgone=outlook.produced.forgone.get(job.makes, 0),
    )


def _stores(world: World, colony: Settlement, outlook: Outlook) -> list[Store]:
    """Every good, unless there are so many that the empty stores would crowd the screen."""
    shows_all = len(world.rules.goods) <= _MOST_EMPTY_STORES
    stores = []
    for good, change in outlook.changes.items():
        if shows_all or good in colony.stock or change.parts:
            limit = storage(world, colony, good)
            tons = colony.stock.get(good, 0)
            shown_limit = None if limit >= UNLIMITED else limit
            for_growth = good == FOOD and outlook.grows
            stores.append(Store(good, tons, shown_limit, change, outlook.spoils(good), for_growth))
    return stores


def _carrier(world: World, colony: Settlement, unit: Unit) -> Carrier:
    def consignment(key: str, command: LoadCargo | UnloadCargo) -> Consignment:
        label = say(world, key, tons=command.tons, good=command.good)
        return Consignment(command.good, command.tons, action(world, unit.seat, label, command))

    def load(good: GoodId, tons: int) -> LoadCargo:
        lot = min(tons, world.rules.units.hold_tons)
        return LoadCargo(unit.id, good, min(lot, room_for(world, unit, good)) or lot)

    holds = world.type_of(unit).holds
    tons = sum(unit.cargo.values())
    return Carrier(
        card=unit_card(world, unit),
        holds=holds_in_words(world, unit) if holds else counted(tons, "ton"),
        passengers=[unit_card(world, passenger) for passenger in world.passengers(unit)],
        cargo=[
            consignment("settlements-unload", UnloadCargo(unit.id, *lot))
            for lot in unit.cargo.items()
        ],
        loads=[consignment("settlements-load", load(*lot)) for lot in colony.stock.items()],
    )
