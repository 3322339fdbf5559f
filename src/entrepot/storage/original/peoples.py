"""Native nations, rumours, and each power's Congress."""

from entrepot.core.ids import NOBODY, NOWHERE, Seat
from entrepot.kernel import Village, clamp
from entrepot.kernel.land import RUMOUR
from entrepot.storage.original import numbering
from entrepot.storage.original.layout import Record
from entrepot.storage.original.source import Source
from entrepot.systems.congress.elections import seat_father
from entrepot.systems.congress.state import convene
from entrepot.systems.land.tiles import add_feature
from entrepot.systems.peoples.alarm import set_grudge, settle_stance
from entrepot.systems.peoples.rules import PeoplesRules
from entrepot.systems.peoples.rumours import could_hold_rumour
from entrepot.systems.peoples.state import Peoples, Regard
from entrepot.systems.peoples.villages import add_people, add_village, people_of, villages_of

POWERS = range(len(numbering.POWERS))
NO_MISSION, MISSION_OWNER, EXPERT_MISSION = 0xFF, 0x0F, 0x10
CEDED = 0x10
NEVER_ENTERED = 0xF


def bring_fathers(source: Source) -> None:
    """Their lasting effects only: the file already holds what they did on joining."""
    for power in POWERS:
        record, seat = source.save.nations[power], source.seats[power]
        for number, father in enumerate(numbering.FATHERS):
            if number in record.fathers:
                seat_father(source.world, seat, father)
        congress = convene(source.world, seat)
        congress.bells = max(0, record.bells)
        sought = numbering.named(numbering.FATHERS, record.father_sought)
        congress.sought = "" if sought in congress.fathers else sought


def bring_peoples(source: Source) -> None:
    world = source.world
    for place, id in enumerate(numbering.PEOPLES):
        if kind := world.of(PeoplesRules).nations.get(id):
            seat = add_people(world, id, kind.name, kind.level, kind.colour)
            source.seats[len(POWERS) + place] = seat
            _describe_people(source, source.save.peoples[place], seat)
    for record in source.save.villages:
        owner = source.seats.get(record.nation) if record.nation not in POWERS else None
        tile = source.tile(record.x, record.y)
        if owner is None or not source.is_free_land(tile):
            source.leave_out("village")
        else:
            _describe_village(source, record, add_village(world, owner, tile, record.flags.capital))
    for seat in world.of(Peoples).nations:
        world.nation(seat).out = not villages_of(world, seat)
    _count_burnings(source)
    if world.state.villages:
        source.leave_out("skills")


def _describe_people(source: Source, record: Record, seat: Seat) -> None:
    world = source.world
    people = people_of(world, seat)
    people.lots, people.herds = max(0, record.muskets), record.herds
    people.horses = max(0, record.horses)
    people.sides_with_crown = record.flags.sides_with_crown
    people.glut = {g: tons for g, tons in zip(numbering.GOODS, record.stock, strict=True) if tons}
    for power in POWERS:
        alarm = clamp(record.alarm[power], 0, world.of(PeoplesRules).alarm.most)
        relation = record.relations[power]
        people.regards[source.seats[power]] = Regard(alarm, treaty=relation.at_peace)
        if relation.met:
            settle_stance(world, seat, source.seats[power])


def _describe_village(source: Source, record: Record, village: Village) -> None:
    village.size = max(1, record.population)
    village.growth = max(0, record.growth)
    village.has_taught = record.flags.has_taught
    village.has_given = record.flags.scouted
    village.spurned = numbering.named(numbering.GOODS, record.refused)
    # The file has these two from the village's side.
    village.last_sold = numbering.named(numbering.GOODS, record.last_bought)
    village.last_bought = numbering.named(numbering.GOODS, record.last_sold)
    if record.mission != NO_MISSION and (record.mission & MISSION_OWNER) in POWERS:
        village.mission = source.seats[record.mission & MISSION_OWNER]
        village.expert_mission = bool(record.mission & EXPERT_MISSION)
    for power in POWERS:
        set_grudge(village, source.seats[power], record.anger[power])


def _count_burnings(source: Source) -> None:
    """The file has a total for each power, which is put down to the nation it alarms most."""
    peoples = source.world.of(Peoples).nations.values()
    for power in POWERS:
        regards = [people.regards[source.seats[power]] for people in peoples]
        if angriest := max(regards, key=lambda regard: regard.alarm, default=None):
            angriest.razed = source.save.nations[power].villages_burned


def bring_homes(source: Source) -> None:
    """Warriors whose village is not in the game belong to the nearest of their nation."""
    world, records = source.world, source.save.villages
    for place, unit in source.units.items():
        if unit.seat not in world.of(Peoples).nations:
            continue
        number = source.save.units[place].home
        near = (
            source.tile(records[number].x, records[number].y) if number < len(records) else NOWHERE
        )
        near = near if near in world.grid else unit.tile
        villages = villages_of(world, unit.seat)
        if home := min(villages, key=lambda v: world.grid.distance(v.tile, near), default=None):
            unit.home = home.id


def bring_rumours_and_ceded_land(source: Source) -> None:
    """A rumour lies where the pattern has one and nobody has set foot. Seed 0 has none."""
    world, save = source.world, source.save
    for tile in range(world.grid.size):
        if save.features[tile] & CEDED or tile in world.worked_by:
            world.of(Peoples).ceded[tile] = NOBODY
        untrodden = save.claims[tile] >> 4 == NEVER_ENTERED and not world.units_at(tile)
        unused = untrodden and tile not in world.worked_by
        if save.seed and unused and could_hold_rumour(world, tile, save.seed):
            add_feature(world, tile, RUMOUR)
