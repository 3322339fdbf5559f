"""The four powers: who plays them, and their treasuries."""

from entrepot.core.ids import Seat
from entrepot.storage.original import numbering
from entrepot.storage.original.layout import Record
from entrepot.storage.original.source import Source
from entrepot.systems.land.nations import add_power
from entrepot.worldgen.new_world import start_squares

HUMAN, WITHDRAWN = 0, 2


def person_to_move(save: Record) -> Seat:
    """The original saves only during a person's turn."""
    powers = range(len(numbering.POWERS))
    controlled = [power for power in powers if save.players[power].control == HUMAN]
    return next(power for power in (save.header.human, *controlled, 0) if power in powers)


def bring_powers(source: Source) -> None:
    """Each takes the seat of its number."""
    world, save = source.world, source.save
    for power, nation_id in enumerate(numbering.POWERS):
        player, record = save.players[power], save.nations[power]
        human = player.control == HUMAN or power == person_to_move(save)
        nation = add_power(world, nation_id, human)
        nation.gold = max(0, record.gold)
        nation.tax = min(record.tax, 100)
        nation.rebel_percent = min(record.rebel_percent, 100)
        nation.start = source.tile(record.arrival_x, record.arrival_y)
        source.seats[power] = nation.seat
    _mend_arrivals(source)


def withdraw_powers(source: Source) -> None:
    """Only now, because the systems are opened for the powers that are still in the game."""
    for power, player in enumerate(source.save.players):
        nation = source.world.nation(source.seats[power])
        nation.out = player.control == WITHDRAWN and not nation.unaided


def _mend_arrivals(source: Source) -> None:
    """A power that has not moved yet may have no square for its ships to arrive at."""
    world = source.world
    powers = world.state.nations
    spare = start_squares(world.rules, world.map, world.dice("land"), [False] * len(powers))
    for nation, square in zip(powers, spare, strict=True):
        if nation.start < world.grid.width or not world.terrain(nation.start).water:
            nation.start = square
