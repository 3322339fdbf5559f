"""The classic course, from the first colony to the first sale."""

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import FOOD, HORSES, LUMBER, MUSKETS, TOOLS, Settlement, Unit, World, name_of
from entrepot.kernel.settlements import Colonist
from entrepot.kernel.words import turns_in_words, with_article
from entrepot.rivals.guide.lessons import Guide, Lesson
from entrepot.systems.europe.cargo import SellAllCargo
from entrepot.systems.europe.crossing import SailFromPort, SailToPort
from entrepot.systems.europe.invoices import worth
from entrepot.systems.europe.market import port_of
from entrepot.systems.europe.ports import coastal_colonies, port_name
from entrepot.systems.europe.refusals import check_port_buys
from entrepot.systems.europe.state import Europe
from entrepot.systems.peoples.claims import must_ask_for
from entrepot.systems.settlements.production import Production, production
from entrepot.systems.settlements.stores import LoadCargo
from entrepot.systems.settlements.views.colonist import colonist_view
from entrepot.systems.settlements.views.outlook import turns_to_gather
from entrepot.systems.settlements.workers import AssignWork
from entrepot.systems.units.cargo import room_for
from entrepot.systems.units.commands import GoTo

_WORTH_SHIPPING = 40
_NEEDED_AT_HOME = (FOOD, HORSES, LUMBER, MUSKETS, TOOLS)


def has_sold(world: World, seat: Seat) -> bool:
    return any(quote.net_sold > 0 for quote in port_of(world, seat).quotes.values())


def saleable_goods(guide: Guide) -> list[GoodId]:
    world, seat = guide.world, guide.seat
    spare = [good for good in world.rules.goods if good not in _NEEDED_AT_HOME]
    taken = [good for good in spare if not check_port_buys(world, seat, good)]
    return [good for good in taken if worth(world, seat, good, 1)]


def toward_first_sale(guide: Guide) -> Lesson:
    world, wares = guide.world, saleable_goods(guide)
    ships = guide.ships()
    if laden := [ship for ship in ships if any(good in ship.cargo for good in wares)]:
        return _sell(guide, laden[0])
    harbours = coastal_colonies(world, guide.seat)
    if not harbours:
        text = (
            "No ship can reach your colony, so it has no way to sell. Found another on the "
            "coast. The sites lens, under the small map, marks good places."
        )
        return guide.step("found", "Reach the sea", text)
    colony = max(harbours, key=lambda each: max((each.stock.get(g, 0) for g in wares), default=0))
    ready = [good for good in wares if colony.stock.get(good, 0) >= _WORTH_SHIPPING]
    if not ready and (step := _make_something(guide, colony, wares)):
        return step
    if not ships:
        text = "You have no ship to carry goods. Buy one in port when you have the gold."
        return guide.step("port", "Find a ship", text, screen="port")
    if trading := [ship for ship in ships if ship.automation not in ("", "explore")]:
        text = f"Your {guide.called(trading[0])} runs by itself, and takes ready goods to port."
        return guide.step("sail", "Left to its trade", text, trading[0])
    ship = min(ships, key=lambda each: (each.tile != colony.tile, each.place != "map"))
    fetching = None if ship.tile == colony.tile else _bring_in(guide, ship, colony)
    if fetching and (ready or not fetching.waits):
        return fetching
    return _load(guide, ship, colony, ready) if ready else _wait(guide, colony, wares)


def _make_something(guide: Guide, colony: Settlement, wares: list[GoodId]) -> Lesson | None:
    """None if somebody does already, or nobody can."""
    world, seat = guide.world, guide.seat
    produced = production(world, colony)
    made = [world.rules.jobs[each.job].makes for each in colony.colonists if each.job]
    if colony.governor or any(good in wares and produced.net(good) > 0 for good in made):
        return None
    openings = [
        (person, opening)
        for person in colony.colonists
        if not _is_needed_for_food(world, produced, person)
        if (choices := colonist_view(world, seat, colony.id, person.id))
        for opening in choices.jobs
        if opening.makes in wares and world.rules.jobs[opening.job].outdoors
        if not opening.take.refusal and not opening.current
        if not must_ask_for(world, seat, opening.tile)
    ]
    if not openings:
        return None
    # The most tons, as the first cargo is to be ready soon.
    person, best = max(
        openings, key=lambda o: (o[1].output.total, worth(world, seat, o[1].makes, 1))
    )
    job, what = world.rules.jobs[best.job].name.lower(), name_of(world, best.makes).lower()
    text = (
        f"Gold comes from goods sold in {port_name(world, seat)}, which pays "
        f"{worth(world, seat, best.makes, 1)} a ton for {what}. As {with_article(job)}, a "
        f"colonist of {colony.name} would make {best.output.total} a turn."
    )
    orders = {f"Work as {with_article(job)}": AssignWork(colony.id, person.id, best.job, best.tile)}
    return guide.step("trade_goods", "Make something that sells", text, colony, orders)


def _is_needed_for_food(world: World, produced: Production, person: Colonist) -> bool:
    grows_food = bool(person.job) and world.rules.jobs[person.job].makes == FOOD
    return grows_food and produced.net(FOOD) < produced.workers[person.id][1].total


def _wait(guide: Guide, colony: Settlement, wares: list[GoodId]) -> Lesson:
    world = guide.world
    produced = production(world, colony)
    waits = {
        good: turns
        for good in wares
        if (
            turns := turns_to_gather(
                _WORTH_SHIPPING - colony.stock.get(good, 0), produced.net(good)
            )
        )
    }
    if not waits:
        text = (
            f"{colony.name} makes nothing that the port pays for. Put a colonist to a crop, furs "
            "or ore there, or found a colony on better land."
        )
        return guide.step("trade_goods", "Make something that sells", text, colony)
    good = min(waits, key=waits.__getitem__)
    text = (
        f"{colony.name} makes {produced.net(good)} {name_of(world, good).lower()} a turn, and has "
        f"{colony.stock.get(good, 0)}. At that rate a cargo of {_WORTH_SHIPPING} tons is ready in "
        f"{turns_in_words(waits[good])}."
    )
    return guide.step("trade_goods", "Gather a cargo", text, colony)


def _bring_in(guide: Guide, ship: Unit, colony: Settlement) -> Lesson:
    title, name = "Bring the ship in", guide.called(ship)
    if ship.place == "port":
        text = f"Your {name} has nothing to sell. It can fetch a cargo from {colony.name}."
        return guide.step("sail", title, text, ship, {"Sail back": SailFromPort(ship.id)})
    if ship.place != "map" or ship.path[-1:] == [colony.tile]:
        text = f"Your {name} is under way. It must lie in {colony.name} to load."
        return guide.step("sail", title, text, ship)
    text = f"A ship loads in a colony, and lands its passengers there. Send yours to {colony.name}."
    return guide.step(
        "sail", title, text, ship, {f"Sail to {colony.name}": GoTo(ship.id, colony.tile)}
    )


def _load(guide: Guide, ship: Unit, colony: Settlement, ready: list[GoodId]) -> Lesson:
    world = guide.world
    good = max(ready, key=lambda each: worth(world, guide.seat, each, colony.stock[each]))
    tons = min(colony.stock[good], room_for(world, ship, good)) or colony.stock[good]
    what = name_of(world, good).lower()
    text = f"{colony.name} has {what} to sell. On its screen, a click on the goods loads them."
    orders = {f"Put the {what} aboard": LoadCargo(ship.id, good, tons)}
    return guide.step("trade_goods", "Load a cargo", text, colony, orders)


def _sell(guide: Guide, ship: Unit) -> Lesson:
    world, name = guide.world, guide.called(ship)
    port = port_name(world, guide.seat)
    if ship.place == "port":
        text = f"Your {name} is in {port}. Sell its cargo: each sale lowers the price a little."
        return guide.step("port", "Sell the cargo", text, ship, {"Sell it": SellAllCargo(ship.id)})
    if ship.place != "map":
        where = port if ship.place == "to_port" else "the colonies"
        text = f"Your {name} reaches {where} in {turns_in_words(ship.work)}."
        return guide.step("sail", "On the crossing", text, ship)
    if ship.path[-1:] == [world.of(Europe).bound_for_port.get(ship.id)]:
        text = f"Your {name} is making for the high seas, where the crossing to {port} begins."
        return guide.step("sail", "Bound for port", text, ship)
    text = f"Your {name} has a cargo. Send it to {port}; it finds the way by itself."
    return guide.step(
        "sail", "Take it to market", text, ship, {f"Sail for {port}": SailToPort(ship.id)}
    )
