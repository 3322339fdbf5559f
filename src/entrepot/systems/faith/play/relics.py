"""Giving relics a home, and keeping commanders with the army."""

from collections import Counter
from collections.abc import Iterator

from entrepot.kernel import Settlement, Unit
from entrepot.systems.faith.relics import EnshrineRelic, EntrustRelic, free_shrines, relics_of
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.faith.state import Faith
from entrepot.systems.land.regions import landmass
from entrepot.systems.settlements.play.requests import ProjectRequest
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.stances import partners

ARMY_WORTH_LEADING = 5


def _commanders(player: Player) -> list[Unit]:
    commander = player.rules.of(FaithRules).relics.commander
    return [unit for unit in player.world.units_of(player.seat) if unit.type == commander]


def house_relics(player: Player) -> None:
    world = player.world
    for relic in relics_of(world, player.seat):
        if world.of(Faith).relics[relic].slotted:
            continue
        towns = sorted(world.colonies_of(player.seat), key=lambda town: -town.population)
        homes = [
            *(EntrustRelic(relic, unit.id) for unit in _commanders(player)),
            *(
                EnshrineRelic(relic, t.id, shrine)
                for t in towns
                for shrine in free_shrines(world, t)
            ),
        ]
        any(player.do(home) for home in homes)


def _army(player: Player) -> list[Unit]:
    world = player.world
    return [
        unit
        for unit in world.units_of(player.seat)
        if unit.place == "map" and not unit.carrier
        if world.type_of(unit).domain == "land" and world.type_of(unit).attack > 1
    ]


def lead_armies(player: Player) -> None:
    """Each commander joins the largest stack on its landmass that has none."""
    leaders = [unit for unit in _commanders(player) if unit.place == "map"]
    if not leaders:
        return
    world = player.world
    stacks = Counter(unit.tile for unit in _army(player))
    for leader in leaders:
        player.take(leader)
        for tile, _ in stacks.most_common():
            if landmass(world, tile) == landmass(world, leader.tile):
                del stacks[tile]
                player.send(leader, tile)
                break


def commander_requests(player: Player, settlement: Settlement) -> Iterator[ProjectRequest]:
    world, commander = player.world, player.rules.of(FaithRules).relics.commander

    def wanted() -> bool:
        at_war = any(world.at_war(player.seat, other) for other in partners(world, player.seat))
        return at_war and not _commanders(player) and len(_army(player)) >= ARMY_WORTH_LEADING

    if player.in_charge and player.once("wants_commander", wanted):
        others = (each for each in world.colonies_of(player.seat) if each is not settlement)
        if all(each.project != commander for each in others):
            yield ProjectRequest(commander, 45)
