"""The guided first game. Each lesson is offered while the game stands where it applies."""

from collections.abc import Iterator

from entrepot.core.ids import Seat
from entrepot.model.goods import BELLS, FOOD, HAMMERS
from entrepot.model.world import World
from entrepot.systems.units.cargo import is_carrier
from entrepot.views.advice import Advice
from entrepot.views.outlook import Outlook

_WORTH_SHIPPING = 40


def guide_view(world: World, seat: Seat) -> list[Advice]:
    """The first is the one to show, unless the player has dismissed it."""
    opening = _homeland if world.uses("cities") else _voyage
    return [*_port(world, seat), *opening(world, seat), *_colony(world, seat)]


def _lesson(icon: str, title: str, text: str, screen: str = "", settlement: int = 0) -> Advice:
    return Advice(f"lesson {icon}", title, icon, text, screen, settlement)


def _voyage(world: World, seat: Seat) -> Iterator[Advice]:
    if world.colonies_of(seat):
        return
    terrains = world.rules.terrain_table
    has_seen_land = any(t and not terrains[t].water for t in set(world.nation(seat).chart.terrain))
    if any(unit.profession and not unit.carrier for unit in world.units_of(seat)):
        text = (
            "Walk a colonist to a shore with food and forest nearby, and press B to found a "
            "colony. The sites lens, under the small map, marks good places."
        )
        yield _lesson("found", "Found a colony", text)
    elif has_seen_land:
        text = "Sail up to the coast and steer against it. Your passengers will offer to go ashore."
        yield _lesson("land", "Land ho!", text)
    else:
        text = (
            "A new world lies to the west. Steer your ship with the arrow keys, or right-click "
            "where it should go. When its moves are spent, Enter ends the turn."
        )
        yield _lesson("sail", "Sail west", text)


def _homeland(world: World, seat: Seat) -> Iterator[Advice]:
    settlements = world.settlements_of(seat)
    if settlements and world.turn < 3:
        text = (
            "You rule a homeland under a Crown. Click a city to see who works where, or give it "
            "a governor. Enter takes you through whatever is idle, and then ends the turn."
        )
        yield _lesson("district", "Your cities", text, "colony", settlements[0].id)
    abroad = [each for each in settlements if not world.is_home(seat, each.tile)]
    explorers = [unit for unit in world.units_of(seat) if world.type_of(unit).explorer]
    if abroad and world.uses("demand"):
        text = (
            "Goods gather in your outposts every few turns. Carry them to a land that craves "
            "them and set a standing order there: steady supply wins a monopoly."
        )
        yield _lesson("monopoly", "Meet a demand", text, "trade")
    elif any(unit.place == "map" and not world.is_home(seat, unit.tile) for unit in explorers):
        text = (
            "Deposits are marked with gold-rimmed roundels. In a distant land, stand your "
            "explorer beside some, on the coast if you can, and found an outpost."
        )
        yield _lesson("outpost", "Plant an outpost", text)
    elif explorers:
        text = (
            "Each of the three lands pays well for what the other two produce. Put your explorer "
            "aboard a ship (S, in the harbour) and cross the ocean, or press X to let it roam."
        )
        yield _lesson("explorer", "Seek the distant lands", text)


def _colony(world: World, seat: Seat) -> Iterator[Advice]:
    colonies = world.colonies_of(seat)
    if not colonies:
        return
    first = colonies[0]
    produced = Outlook(world, first).produced
    if world.turn < first.founded + 3:
        text = (
            "Click a colonist, and every tile and building shows what they would make there. "
            "Any underlined number explains itself when you point at it."
        )
        yield _lesson("colonist", "Set them to work", text, "colony", first.id)
    has_goods = any(tons >= _WORTH_SHIPPING for good, tons in first.stock.items() if good != FOOD)
    if has_goods and not any(unit.cargo for unit in world.units_of(seat)):
        text = (
            f"{first.name} has goods to sell. Bring a ship in, click the goods to load them, "
            "and order it to sail to port."
        )
        yield _lesson("trade_goods", "Load a cargo", text, "colony", first.id)
    if first.population >= 3 and not produced.output(HAMMERS):
        text = "A lumberjack and a carpenter make hammers, and hammers raise every building."
        yield _lesson("hammers", "Build", text, "colony", first.id)
    if first.population >= 4 and produced.output(BELLS) <= 1 and not world.uses("cities"):
        text = (
            "A statesman in the town hall wins rebels and founding fathers. Independence, "
            "declared and won, is how this game ends well."
        )
        yield _lesson("bells", "Ring the bells", text, "colony", first.id)


def _port(world: World, seat: Seat) -> Iterator[Advice]:
    if any(unit.place == "port" and is_carrier(world, unit) for unit in world.units_of(seat)):
        text = "Your ship is in port. Sell its cargo, take on people and tools, and set sail again."
        yield _lesson("port", "Trade in port", text, "port")
