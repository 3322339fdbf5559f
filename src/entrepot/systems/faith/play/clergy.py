"""How many missionaries a computer player keeps, and where it finds them."""

from collections.abc import Iterator

from entrepot.kernel import COLONIST, Settlement
from entrepot.systems.cities.homelands import in_homeland
from entrepot.systems.cities.rules import DISTRICT
from entrepot.systems.europe.docks import EquipOnDocks
from entrepot.systems.europe.immigration import Recruit, passage_price
from entrepot.systems.europe.market import is_open, port_of
from entrepot.systems.europe.ports import port_tile
from entrepot.systems.europe.rushing import RushProject, rush_price
from entrepot.systems.faith.believers import creed_of
from entrepot.systems.faith.congregations import centre_count, free_urban_tiles
from entrepot.systems.faith.play.ambition import is_devout, seeks_fellowship
from entrepot.systems.faith.play.preaching import fields
from entrepot.systems.settlements.buildings import buildings_with
from entrepot.systems.settlements.equipment import Equip
from entrepot.systems.settlements.play.requests import ProjectRequest
from entrepot.systems.settlements.rules import SettlementEffect
from entrepot.systems.units.play.player import Player
from entrepot.systems.warehouses.rules import WarehouseEffect

MISSIONARY = "missionary"
LEAST_MISSIONARIES, DEVOUT_MISSIONARIES = 3, 5
"""For the independent powers; and for the devout, who keep more if they like to spread."""
LEAST_PEOPLE_TO_SPARE = 5
DEFENCE_TURNS = 40
"""A player with other aims looks to its colonies for only a quarter of every such span."""
RICH = 1000
ROOM_FOR_A_CENTRE = 120
"""What a district is worth to the devout, whose routes carry only what their centres send."""


def _shortfall(player: Player) -> int:
    """How many more missionaries it wants."""
    world, seat, creed = player.world, player.seat, creed_of(player.world, player.seat)
    if not player.in_charge:
        return 0
    serving = sum(world.type_of(unit).missionary for unit in world.units_of(seat))
    if not creed:
        return 1 - serving
    if is_devout(player):
        most = DEVOUT_MISSIONARIES + player.personality.spread
        if serving >= most:
            return 0
        work = sum(field.room for field in fields(player) if field.is_town)
        return min(most, 1 + work // 2) - serving
    if seeks_fellowship(player) and player.spare_gold > RICH:
        return LEAST_MISSIONARIES - serving
    if serving:
        return 0
    if any(in_homeland(world, s) and not centre_count(world, s) for s in world.colonies_of(seat)):
        return 1
    if 4 * ((player.turn + 7 * seat) % DEFENCE_TURNS) >= DEFENCE_TURNS:
        return 0
    own = [settlement.id for settlement in world.colonies_of(seat)]
    return int(any(field.id in own for field in fields(player)))


def _is_suitable(player: Player, profession_id: str) -> bool:
    """Only the rich can spare a trained worker."""
    profession = player.rules.professions[profession_id]
    skilled = profession.school and MISSIONARY not in profession.expert_as
    return not profession.convert and (not skilled or player.spare_gold > RICH)


def ordain(player: Player) -> None:
    """Bless those who stand in port or beside a church, and pay a passage if they are too few."""
    wanted, fee = _shortfall(player), player.rules.unit_types[MISSIONARY].fee
    if wanted > 0:
        wanted -= _bless(player, wanted)
    if wanted > 0 and _recruit(player, fee):
        wanted -= _bless(player, wanted)
    if wanted > 0:
        player.savings += fee


def _bless(player: Player, most: int) -> int:
    blessed = 0
    for unit in player.free_units():
        if blessed < most and unit.type == COLONIST and not unit.carrier:
            ways = (Equip(unit.id, MISSIONARY), EquipOnDocks(unit.id, MISSIONARY))
            blessed += _is_suitable(player, unit.profession) and any(map(player.do, ways))
    return blessed


def _recruit(player: Player, fee: int) -> bool:
    world, seat = player.world, player.seat
    if not is_open(world, seat) or player.spare_gold < passage_price(world, seat).total + fee:
        return False
    candidates = enumerate(port_of(world, seat).candidates)
    return any(player.do(Recruit(slot)) for slot, each in candidates if _is_suitable(player, each))


def make_room(player: Player) -> None:
    """The devout pay for their districts before they spend on anything that wins no souls."""
    world = player.world
    for city in world.colonies_of(player.seat) if is_devout(player) else ():
        is_due = city.project == DISTRICT and city.hammers and not free_urban_tiles(world, city)
        if is_due and rush_price(world, city).total <= player.spare_gold:
            player.do(RushProject(city.id))


def clergy_requests(player: Player, settlement: Settlement) -> Iterator[ProjectRequest]:
    world = player.world
    devout = is_devout(player)
    blesses = world.effects_at(settlement).has(SettlementEffect.BLESSING)
    if devout and not free_urban_tiles(world, settlement):
        yield ProjectRequest(DISTRICT, ROOM_FOR_A_CENTRE)
    if devout and centre_count(world, settlement).get(creed_of(world, player.seat), 0) > 1:
        # Without fleets, its centres press only on its own landmass.
        for step in (WarehouseEffect.WHARF, SettlementEffect.FISHING):
            for name in buildings_with(world, step):
                yield ProjectRequest(name, ROOM_FOR_A_CENTRE + 20)
    wanted = player.once("missionaries_wanted", lambda: _shortfall(player))
    if wanted <= 0 or settlement.population < LEAST_PEOPLE_TO_SPARE:
        return
    if blesses or settlement.tile == port_tile(world, player.seat):
        under_way = sum(each.project == COLONIST for each in world.colonies_of(player.seat))
        if under_way < wanted or settlement.project == COLONIST:
            yield ProjectRequest(COLONIST, 90 if devout else 60)
    elif devout:
        for name, building in player.rules.buildings.items():
            if any(effect.on == SettlementEffect.BLESSING for effect in building.effects):
                yield ProjectRequest(name, 60)
