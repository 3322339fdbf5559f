"""Native nations as one player knows them."""

from entrepot.core.ids import NOBODY, GoodId, Seat, Tile
from entrepot.core.texts import capitalised, word
from entrepot.kernel import (
    Action,
    Query,
    View,
    Village,
    World,
    action,
    name_of,
    nation_name,
    say,
    text,
    translated,
)
from entrepot.kernel.glossary import as_common_noun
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
    return capitalised(word(alarm.MOODS[band]))


def _people(world: World, seat: Seat, people: Seat, felt: dict[int, Pressure]) -> PeopleView:
    band = alarm.band_of(world, people, seat)
    charted = world.nation(seat).chart.sites
    notes = []
    if not alarm.has_treaty(world, people, seat):
        notes.append(text("peoples-treaty-refused"))
    elif band != alarm.AT_WAR:
        notes.append(text("peoples-treaty"))
    if people_of(world, people).sides_with_crown:
        notes.append(text("peoples-with-the-crown"))
    return PeopleView(
        people,
        nation_name(world, people),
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
    level = translated(world.rules, level_of(world, village.seat).name)
    # A unit can stand beside a village that it has not charted yet.
    sighting = world.nation(seat).chart.sites.get(village.tile)
    row = VillageRow(
        village.tile,
        text("peoples-capital") if village.capital else level,
        sighting.size if sighting else village.size,
        text(f"peoples-temper-{temper.name.lower()}"),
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
        return (
            text("peoples-mission-expert")
            if is_expert_mission(world, village)
            else text("peoples-mission-yours")
        )
    known = world.has_met(seat, village.mission)
    return (
        say(world, "peoples-mission-of", other=village.mission)
        if known
        else text("peoples-mission-foreign")
    )


def _claims(world: World, seat: Seat, people: Seat) -> list[ClaimRow]:
    """Its land within reach of the player's colonies."""
    rows = {}
    for colony in world.colonies_of(seat):
        for tile in reach(world, colony):
            village = claimant(world, seat, tile)
            if village and village.seat == people and is_explored(world, seat, tile):
                buy = text("peoples-buy-land", gold=land_price(world, seat, village, tile))
                offence = felt_trespass(world, seat, village, tile)
                take = text("peoples-take-land", alarm=offence)
                actions = [
                    action(world, seat, buy, BuyLand(tile)),
                    action(
                        world, seat, take, TakeLand(tile), confirm=text("peoples-take-land-warning")
                    ),
                ]
                rows[tile] = ClaimRow(tile, colony.name, world.terrain_id(tile), actions)
    return list(rows.values())


def describe_village(world: World, seat: Seat, village: Village) -> list[str]:
    """Short sentences without their full stops."""
    if not world.has_met(seat, village.seat):
        return [text("peoples-unmet")]
    row = _village(world, seat, village, Pressure())
    mood = _mood(alarm.band_of(world, village.seat, seat))
    lines = [text("peoples-mood", mood=mood, alarm=alarm.alarm_of(world, village.seat, seat))]
    if row.hostile:
        lines.append(row.temper)
    if row.mission:
        lines.append(text("peoples-mission", whose=row.mission))
    if row.skill and row.teaches:
        lines.append(text("peoples-trains", skill=as_common_noun(name_of(world, row.skill))))
    for key, goods in (("peoples-wants", row.wants), ("peoples-sells", row.wares)):
        if goods:
            lines.append(say(world, key, goods=goods))
    return lines


def tile_notes(world: World, seat: Seat, tile: Tile) -> list[str]:
    village = world.village_at.get(tile)
    if village and tile in world.nation(seat).chart.sites:
        return describe_village(world, seat, village)
    if owner := claimant(world, seat, tile):
        return [say(world, "peoples-land-of", people=owner.seat)]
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
