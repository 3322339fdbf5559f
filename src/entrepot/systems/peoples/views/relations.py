"""Native nations as one player knows them."""

from entrepot.core.ids import NOBODY, GoodId, Seat, Tile
from entrepot.kernel import Action, Query, View, Village, World, action, listed, name_of
from entrepot.kernel.lens import LegendEntry, LensView, Mark
from entrepot.systems.land.sight import is_explored
from entrepot.systems.peoples import alarm
from entrepot.systems.peoples.claims import claimant
from entrepot.systems.peoples.land import BuyLand, TakeLand, felt_trespass, land_price
from entrepot.systems.peoples.market import market_of, wants, wares
from entrepot.systems.peoples.pressure import Pressure, pressures
from entrepot.systems.peoples.rules import PeoplesRules
from entrepot.systems.peoples.skills import will_teach
from entrepot.systems.peoples.state import Peoples
from entrepot.systems.peoples.temper import Temper, tempers
from entrepot.systems.peoples.villages import is_expert_mission, level_of, people_of, villages_of
from entrepot.systems.settlements.workers import reach

_TEMPERS = {
    Temper.PEACEFUL: "Peaceful",
    Temper.PREYING: "Attacks lone travellers",
    Temper.HOSTILE: "Attacks units in the open",
    Temper.FURIOUS: "Attacks anything",
}
_BAND_COLOURS = ("#4f8a4b", "#c9a227", "#d9661f", "#b3282d")


befriending = Query[[Seat, Seat], Action]()


class VillageRow(View):
    tile: Tile
    kind: str
    size: int
    temper: str
    hostile: bool
    grudge: int
    pressure: int
    mission: str
    known: bool = False
    """Whether the player has learned the rest."""
    skill: str = ""
    teaches: bool = False
    wants: list[GoodId] = []
    wares: list[GoodId] = []


class ClaimRow(View):
    tile: Tile
    settlement: str
    terrain: str
    actions: list[Action]


class PeopleView(View):
    seat: Seat
    name: str
    alarm: int
    most_alarm: int
    band: int
    mood: str
    colour: str
    notes: list[str]
    villages: list[VillageRow]
    claims: list[ClaimRow]
    befriend: Action | None


def peoples_view(world: World, seat: Seat) -> list[PeopleView]:
    """Those that it has met, the most alarmed first."""
    felt = pressures(world)
    views = [
        _people(world, seat, people, felt)
        for people in world.of(Peoples).nations
        if world.has_met(seat, people) and villages_of(world, people)
    ]
    return sorted(views, key=lambda view: -view.alarm)


def _mood(band: int) -> str:
    return alarm.MOODS[band].replace("_", " ").capitalize()


def _people(world: World, seat: Seat, people: Seat, felt: dict[int, Pressure]) -> PeopleView:
    band = alarm.band_of(world, people, seat)
    charted = world.nation(seat).chart.sites
    notes = []
    if not alarm.has_treaty(world, people, seat):
        notes.append("You refused their treaty")
    elif band != alarm.AT_WAR:
        notes.append("Treaty")
    if people_of(world, people).sides_with_crown:
        notes.append("Sided with the Crown")
    return PeopleView(
        people,
        world.nation(people).name,
        alarm.alarm_of(world, people, seat),
        world.of(PeoplesRules).alarm.most,
        band,
        _mood(band),
        _BAND_COLOURS[band],
        notes,
        [
            _village(world, seat, village, felt.get(village.id, Pressure()))
            for village in villages_of(world, people)
            if village.tile in charted
        ],
        _claims(world, seat, people),
        befriending(world, seat, people),
    )


def _village(world: World, seat: Seat, village: Village, felt: Pressure) -> VillageRow:
    temper = tempers(world, village).get(seat, Temper.PEACEFUL)
    row = VillageRow(
        village.tile,
        "Capital" if village.capital else level_of(world, village.seat).name,
        world.nation(seat).chart.sites[village.tile].size,
        _TEMPERS[temper],
        temper > Temper.PEACEFUL,
        alarm.grudge_of(village, seat),
        felt.amount if felt.seat == seat else 0,
        _mission(world, seat, village),
    )
    if seat in village.known_to:
        market = market_of(world, village)
        row.known, row.skill, row.teaches = True, village.skill, will_teach(village)
        row.wants, row.wares = wants(world, market), wares(world, market)
    return row


def _mission(world: World, seat: Seat, village: Village) -> str:
    if village.mission == NOBODY:
        return ""
    if village.mission == seat:
        return "Yours, expert" if is_expert_mission(world, village) else "Yours"
    known = world.has_met(seat, village.mission)
    return world.nation(village.mission).adjective if known else "Foreign"


def _claims(world: World, seat: Seat, people: Seat) -> list[ClaimRow]:
    """Its land within reach of the player's colonies."""
    rows = {}
    for colony in world.colonies_of(seat):
        for tile in reach(world, colony):
            village = claimant(world, seat, tile)
            if village and village.seat == people and is_explored(world, seat, tile):
                buy = f"Buy for {land_price(world, seat, village, tile)} gold"
                offence = felt_trespass(world, seat, village, tile)
                take = f"Take (alarm +{offence})"
                actions = [
                    action(world, seat, buy, BuyLand(tile)),
                    action(world, seat, take, TakeLand(tile), confirm="Take their land unpaid?"),
                ]
                rows[tile] = ClaimRow(tile, colony.name, world.terrain_id(tile), actions)
    return list(rows.values())


def describe_village(world: World, seat: Seat, village: Village) -> list[str]:
    """Short sentences without their full stops."""
    if not world.has_met(seat, village.seat):
        return ["You have not yet met this nation on land"]
    row = _village(world, seat, village, Pressure())
    mood = _mood(alarm.band_of(world, village.seat, seat))
    lines = [f"{mood}, at alarm {alarm.alarm_of(world, village.seat, seat)}"]
    if row.hostile:
        lines.append(row.temper)
    if row.mission:
        lines.append(f"Mission: {row.mission}")
    if row.skill and row.teaches:
        lines.append(f"Trains: {name_of(world, row.skill).lower()}")
    for verb, goods in (("Wants", row.wants), ("Sells", row.wares)):
        if goods:
            lines.append(f"{verb} {listed([name_of(world, good).lower() for good in goods])}")
    return lines


def tile_notes(world: World, seat: Seat, tile: Tile) -> list[str]:
    village = world.village_at.get(tile)
    if village and tile in world.nation(seat).chart.sites:
        return describe_village(world, seat, village)
    if owner := claimant(world, seat, tile):
        return [f"{world.nation(owner.seat).name} land"]
    return []


def peoples_lens(world: World, seat: Seat) -> LensView:
    """The land that each charted village claims, in the colour of its nation's mood."""
    widest = max(level.radius for level in world.of(PeoplesRules).levels.values())
    marks = []
    for site in world.nation(seat).chart.sites:
        village = world.village_at.get(site)
        if village is None or not world.has_met(seat, village.seat):
            continue
        band = alarm.band_of(world, village.seat, seat)
        marks.append(Mark(site, _BAND_COLOURS[band], label=_mood(band)))
        marks += [
            Mark(tile, _BAND_COLOURS[band])
            for tile in world.grid.square(site, widest)
            if claimant(world, seat, tile) is village and is_explored(world, seat, tile)
        ]
    legend = [LegendEntry(_mood(band), colour) for band, colour in enumerate(_BAND_COLOURS)]
    return LensView(marks, legend)
