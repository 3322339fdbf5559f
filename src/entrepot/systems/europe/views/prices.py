"""One good's past and future in port, and the planner for selling it."""

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import View, World, ceil_div, clamp
from entrepot.systems.europe import market, outlook
from entrepot.systems.europe.invoices import Invoice
from entrepot.systems.europe.rehearsal import total_of

TURNS_BACK = 100
TURNS_AHEAD = 12
MOST_TONS = 2400
MOST_TURNS_APART = 20


class SalePlan(View):
    lots: list[int]
    """The tons of each visit."""
    last_date: str
    invoice: Invoice


class PriceOutlook(View):
    bids: list[int]
    """From this turn on."""
    tons_to_fall: int | None
    tons_to_rise: int | None
    plans: list[SalePlan]


class PriceView(View):
    good: GoodId
    lowest_bid: int
    highest_bid: int
    first_turn: int
    bids: list[int]
    """For each turn from the first to this one."""
    outlook: PriceOutlook | None
    """Only with open books."""
    most_tons: int
    most_apart: int


def price_view(
    world: World, seat: Seat, good: GoodId, tons: int = 600, apart: int = 1
) -> PriceView | None:
    """The planner sells `tons` at once, and over several visits that are `apart` turns apart."""
    if not market.has_port(world, seat) or good not in world.rules.goods:
        return None
    row = world.rules.goods[good]
    history = market.port_of(world, seat).history
    records_begin = min((changes[0][0] for changes in history.values()), default=world.turn)
    first = max(records_begin, world.turn - TURNS_BACK)
    changes = history.get(good, [(first, market.bid(world, seat, good))])
    bids = [
        next((bid for since, bid in reversed(changes) if since <= turn), changes[0][1])
        for turn in range(first, world.turn + 1)
    ]
    ahead = None
    if world.state.options.open_books and market.is_open(world, seat):
        ahead = _outlook(
            world, seat, good, clamp(tons, 1, MOST_TONS), clamp(apart, 1, MOST_TURNS_APART)
        )
    return PriceView(
        good, row.min - 1, row.max - 1, first, bids, ahead, MOST_TONS, MOST_TURNS_APART
    )


def _outlook(world: World, seat: Seat, good: GoodId, tons: int, apart: int) -> PriceOutlook:
    holds = ceil_div(tons, world.rules.units.hold_tons)
    plans = []
    for visits in sorted({min(holds, visits) for visits in (1, 2, 3, 6)}):
        sales = outlook.spread_sale(world, seat, good, tons, visits, apart)
        date = world.rules.calendar.date(sales[-1].turn)
        total = total_of(sale.invoice for sale in sales)
        plans.append(SalePlan([sale.tons for sale in sales], date, total))
    for_sale = world.rules.goods[good].sold
    return PriceOutlook(
        bids=[market.bid(world, seat, good), *outlook.bids_ahead(world, seat, good, TURNS_AHEAD)],
        tons_to_fall=outlook.tons_to_move(world, seat, good, selling=True),
        tons_to_rise=outlook.tons_to_move(world, seat, good, selling=False) if for_sale else None,
        plans=plans,
    )
