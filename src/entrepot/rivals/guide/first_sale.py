"""The classic course, from the first colony to the first sale."""

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import (
    FOOD,
    HORSES,
    LUMBER,
    MUSKETS,
    TOOLS,
    Settlement,
    Unit,
    World,
    phrase,
    say,
    translated,
)
from entrepot.kernel.glossary import as_common_noun
from entrepot.kernel.settlements import Colonist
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
        text = say(world, "guide-landlocked")
        return guide.step("found", "guide-reach-sea", text)
    colony = max(harbours, key=lambda each: max((each.stock.get(g, 0) for g in wares), default=0))
    ready = [good for good in wares if colony.stock.get(good, 0) >= _WORTH_SHIPPING]
    if not ready and (step := _make_something(guide, colony, wares)):
        return step
    if not ships:
        text = say(world, "guide-no-ship-for-goods")
        return guide.step("port", "guide-find-ship", text, screen="port")
    if trading := [ship for ship in ships if ship.automation not in ("", "explore")]:
        text = say(world, "guide-runs-by-itself", unit=trading[0].id)
        return guide.step("sail", "guide-left-to-trade", text, trading[0])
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
    job = world.rules.jobs[best.job].name
    worker = as_common_noun(translated(world.rules, job, phrase(world, "guide-form-after-as")))
    text = say(
        world,
        "guide-gold-from-goods",
        port=port_name(world, seat),
        gold=worth(world, seat, best.makes, 1),
        good=best.makes,
        worker=worker,
        colony=colony.name,
        tons=best.output.total,
    )
    orders = {
        say(world, "guide-work-as", worker=worker): AssignWork(
            colony.id, person.id, best.job, best.tile
        )
    }
    return guide.step("trade_goods", "guide-make-something", text, colony, orders)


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
        text = say(world, "guide-makes-nothing", colony=colony.name)
        return guide.step("trade_goods", "guide-make-something", text, colony)
    good = min(waits, key=waits.__getitem__)
    text = say(
        world,
        "guide-cargo-due",
        colony=colony.name,
        made=produced.net(good),
        good=good,
        held=colony.stock.get(good, 0),
        tons=_WORTH_SHIPPING,
        turns=waits[good],
    )
    return guide.step("trade_goods", "guide-gather-cargo", text, colony)


def _bring_in(guide: Guide, ship: Unit, colony: Settlement) -> Lesson:
    title = "guide-bring-ship-in"
    if ship.place == "port":
        text = say(guide.world, "guide-nothing-to-sell", unit=ship.id, colony=colony.name)
        return guide.step(
            "sail", title, text, ship, {say(guide.world, "guide-sail-back"): SailFromPort(ship.id)}
        )
    if ship.place != "map" or ship.path[-1:] == [colony.tile]:
        text = say(guide.world, "guide-must-lie-in", unit=ship.id, colony=colony.name)
        return guide.step("sail", title, text, ship)
    text = say(guide.world, "guide-ship-loads", colony=colony.name)
    return guide.step(
        "sail",
        title,
        text,
        ship,
        {say(guide.world, "guide-sail-to", place=colony.name): GoTo(ship.id, colony.tile)},
    )


def _load(guide: Guide, ship: Unit, colony: Settlement, ready: list[GoodId]) -> Lesson:
    world = guide.world
    good = max(ready, key=lambda each: worth(world, guide.seat, each, colony.stock[each]))
    tons = min(colony.stock[good], room_for(world, ship, good)) or colony.stock[good]
    text = say(world, "guide-has-goods", colony=colony.name, good=good)
    orders = {say(world, "guide-put-aboard", good=good): LoadCargo(ship.id, good, tons)}
    return guide.step("trade_goods", "guide-load-cargo", text, colony, orders)


def _sell(guide: Guide, ship: Unit) -> Lesson:
    world = guide.world
    port = port_name(world, guide.seat)
    if ship.place == "port":
        text = say(world, "guide-in-port", unit=ship.id, port=port)
        return guide.step(
            "port",
            "guide-sell-cargo",
            text,
            ship,
            {say(world, "guide-sell-it"): SellAllCargo(ship.id)},
        )
    if ship.place != "map":
        key = "guide-reaches-port" if ship.place == "to_port" else "guide-reaches-colonies"
        text = say(world, key, unit=ship.id, port=port, turns=ship.work)
        return guide.step("sail", "guide-crossing", text, ship)
    if ship.path[-1:] == [world.of(Europe).bound_for_port.get(ship.id)]:
        text = say(world, "guide-making-for-high-seas", unit=ship.id, port=port)
        return guide.step("sail", "guide-bound-for-port", text, ship)
    text = say(world, "guide-has-cargo", unit=ship.id, port=port)
    return guide.step(
        "sail",
        "guide-take-to-market",
        text,
        ship,
        {say(world, "guide-sail-for", port=port): SailToPort(ship.id)},
    )
