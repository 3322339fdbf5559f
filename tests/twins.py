"""A game that differs from another only in what seat 0 cannot know."""

from entrepot.host.api import Game
from entrepot.host.unsaved import UnsavedGame, state_bytes, world_from
from entrepot.systems.europe.state import Europe
from entrepot.systems.units.roster import dissolve_unit
from entrepot.systems.units.watch import watched_tiles


def with_other_secrets(game, dice):
    world = game.clone(seed=dice.randrange(10**6))._game.world
    seen, chart = watched_tiles(world, 0), world.nation(0).chart
    for unit in list(world.state.units.values()):
        is_hidden = unit.seat != 0 and unit.tile not in seen
        if is_hidden and not world.passengers(unit) and dice.random() < 0.5:
            dissolve_unit(world, unit)
    for site in world.state.settlements.values():
        if site.seat != 0:
            site.stock["silver"], site.hammers = dice.randint(1, 99), dice.randint(0, 50)
    for nation in world.powers()[1:]:
        nation.gold, nation.science = dice.randint(0, 9999), dice.randint(0, 99)
        if port := world.of(Europe).ports.get(nation.seat):
            port.crosses = dice.randint(0, 9)
    plains = world.rules.terrain_ids.index("plains")
    for tile, known in enumerate(chart.terrain):
        if not known and not world.terrain(tile).water:
            world.map.terrain[tile], world.map.resource[tile], world.map.deposit[tile] = (
                plains,
                0,
                0,
            )
    return Game(UnsavedGame(world_from(state_bytes(world), world.rules)))
