"""How many missionaries a computer player keeps, and where it finds them."""

from collections.abc import Iterator

from entrepot.ai.faith.preaching import fields
from entrepot.ai.player import Player
from entrepot.ai.wish import Wish
from entrepot.model.effects import On
from entrepot.model.settlements import Settlement
from entrepot.model.units import COLONIST
from entrepot.systems.europe.docks import EquipOnDocks
from entrepot.systems.europe.ports import port_tile
from entrepot.systems.faith.believers import creed_of, is_founder
from entrepot.systems.settlements.equipment import Equip

MISSIONARY = "missionary"
MOST_MISSIONARIES = 5
FIELDS_PER_MISSIONARY = 3
LEAST_PEOPLE_TO_SPARE = 5
DEFENCE_TURNS = 40
"""A player with other aims looks to its own settlements for a quarter of every such span."""


def shortfall(player: Player) -> int:
    """How many more missionaries it wants."""
    world, seat = player.world, player.seat
    if not player.in_charge or not creed_of(world, seat):
        return 0
    serving = sum(world.type_of(unit).missionary for unit in world.units_of(seat))
    if player.personality.aim == "faith" and is_founder(world, seat):
        work = sum(field.room for field in fields(player))
        return min(MOST_MISSIONARIES, work // FIELDS_PER_MISSIONARY) - serving
    if serving or 4 * ((player.turn + 7 * seat) % DEFENCE_TURNS) >= DEFENCE_TURNS:
        return 0
    own = [settlement.id for settlement in world.colonies_of(seat)]
    return int(any(field.id in own for field in fields(player)))


def ordain(player: Player) -> None:
    """Bless the unskilled who stand in port or beside a church."""
    wanted, fee = shortfall(player), player.rules.unit_types[MISSIONARY].fee
    if wanted <= 0:
        return
    for unit in player.free_units():
        if unit.type != COLONIST or unit.carrier or not wanted:
            continue
        profession = player.rules.professions[unit.profession]
        if profession.school and MISSIONARY not in profession.expert_as:
            continue
        if player.do(Equip(unit.id, MISSIONARY)) or player.do(EquipOnDocks(unit.id, MISSIONARY)):
            wanted -= 1
    if wanted:
        player.savings += fee


def clergy_wishes(player: Player, settlement: Settlement) -> Iterator[Wish]:
    world = player.world
    devout = settlement.governor == "faith" or player.personality.aim == "faith"
    blesses = world.effects_at(settlement).has(On.BLESSING)
    wanted = player.once("missionaries_wanted", lambda: shortfall(player))
    if wanted <= 0 or settlement.population < LEAST_PEOPLE_TO_SPARE:
        return
    if blesses or settlement.tile == port_tile(world, player.seat):
        under_way = sum(each.project == COLONIST for each in world.colonies_of(player.seat))
        if under_way < wanted or settlement.project == COLONIST:
            yield Wish(COLONIST, 90 if devout else 60)
    elif devout:
        for name, building in player.rules.buildings.items():
            if any(effect.on == On.BLESSING for effect in building.effects):
                yield Wish(name, 60)
