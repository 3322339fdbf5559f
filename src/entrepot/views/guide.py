"""The guided first game. Each lesson is offered while the game stands where it applies."""

from collections.abc import Iterator

from entrepot.core.ids import Seat
from entrepot.model.goods import BELLS, FOOD, HAMMERS, HORSES, MUSKETS, TOOLS
from entrepot.model.world import World
from entrepot.systems.units.cargo import is_carrier
from entrepot.views.advice import Advice, lesson
from entrepot.views.homeland_guide import homeland_lessons
from entrepot.views.outlook import Outlook
from entrepot.views.words import resident

_WORTH_SHIPPING = 40
_NEEDED_AT_HOME = (FOOD, HORSES, MUSKETS, TOOLS)


def guide_view(world: World, seat: Seat) -> list[Advice]:
    """The first is the one to show, unless the player has dismissed it."""
    if world.nation(seat).has_declared:
        return []
    opening = homeland_lessons if world.uses("cities") else _voyage
    return [*_port(world, seat), *opening(world, seat), *_colony(world, seat)]


def _voyage(world: World, seat: Seat) -> Iterator[Advice]:
    if world.colonies_of(seat):
        return
    terrains = world.rules.terrain_table
    has_seen_land = any(t and not terrains[t].water for t in set(world.nation(seat).chart.terrain))
    on_map = [unit for unit in world.units_of(seat) if unit.place == "map"]
    if any(unit.profession and not unit.carrier for unit in on_map):
        text = (
            "Walk a colonist to a shore with food and forest nearby, and press B to found a "
            "colony. The sites lens, under the small map, marks good places."
        )
        yield lesson("found", "Found a colony", text)
    elif has_seen_land:
        text = "Sail up to the coast and steer against it. Your passengers will offer to go ashore."
        if any(unit.path for unit in on_map):
            text = f"Your ship is still on its journey: click it and press U to stop it. {text}"
        yield lesson("land", "Land ho!", text)
    else:
        text = (
            "A new world lies to the west. Steer your ship with the arrow keys, or right-click "
            "where it should go. When its moves are spent, Enter ends the turn."
        )
        yield lesson("sail", "Sail west", text)


def _colony(world: World, seat: Seat) -> Iterator[Advice]:
    colonies = world.colonies_of(seat)
    if not colonies:
        return
    first = colonies[0]
    produced = Outlook(world, first).produced
    if world.turn < first.founded + 3:
        text = (
            f"Click a {resident(world)}, and every tile and building shows what they would make "
            "there. Any underlined number explains itself when you point at it."
        )
        yield lesson("colonist", "Set them to work", text, "colony", first.id)
    for_sale = [tons for good, tons in first.stock.items() if good not in _NEEDED_AT_HOME]
    has_goods = any(tons >= _WORTH_SHIPPING for tons in for_sale)
    if has_goods and not any(unit.cargo for unit in world.units_of(seat)):
        text = (
            f"{first.name} has goods to sell. Bring a ship in, click the goods to load them, "
            "and order it to sail to port."
        )
        yield lesson("trade_goods", "Load a cargo", text, "colony", first.id)
    if first.governor:
        return
    if first.population >= 3 and not produced.output(HAMMERS):
        text = "A lumberjack and a carpenter make hammers, and hammers raise every building."
        yield lesson("hammers", "Build", text, "colony", first.id)
    if first.population >= 4 and produced.output(BELLS) <= 1 and not world.uses("cities"):
        text = (
            "A statesman in the town hall wins rebels and founding fathers. Independence, "
            "declared and won, is how this game ends well."
        )
        yield lesson("bells", "Ring the bells", text, "colony", first.id)


def _port(world: World, seat: Seat) -> Iterator[Advice]:
    in_port = [unit for unit in world.units_of(seat) if unit.place == "port"]
    if any(is_carrier(world, unit) and not unit.automation for unit in in_port):
        text = "Your ship is in port. Sell its cargo, take on people and tools, and set sail again."
        yield lesson("port", "Trade in port", text, "port")
