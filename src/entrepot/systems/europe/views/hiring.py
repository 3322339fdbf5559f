"""People and units that gold can bring: recruits, specialists, ships and artillery."""

from entrepot.core.ids import Seat
from entrepot.kernel import (
    CROSSES,
    Action,
    Breakdown,
    View,
    World,
    action,
    clamp,
    name_of,
    say,
    text,
    translated,
)
from entrepot.systems.europe import immigration, purchases
from entrepot.systems.europe.candidates import picks_immigrants
from entrepot.systems.europe.events import ImmigrantArrived
from entrepot.systems.europe.market import has_port, is_open, port_of
from entrepot.systems.europe.rules import EuropeRules
from entrepot.systems.europe.state import ImmigrantChoice
from entrepot.systems.settlements.rehearsal import Rehearsal, rehearsal


class Offer(View):
    id: str
    price: int
    action: Action


class HiringView(View):
    crosses: int
    crosses_needed: Breakdown
    crosses_a_turn: Breakdown
    crosses_next_turn: int
    """They never fall below none, and an emigrant spends them."""
    turns_to_immigrant: int | None
    picks_immigrant: bool
    passage: Breakdown
    candidates: list[Offer]
    most_at_once: int
    specialists: list[Offer]
    units: list[Offer]


def hiring_view(world: World, seat: Seat, count: int = 1) -> HiringView | None:
    if not has_port(world, seat):
        return None
    port = port_of(world, seat)
    most = world.of(EuropeRules).docks.most_at_once
    count = clamp(count, 1, most)
    passage = immigration.passage_price(world, seat)
    rehearsed = rehearsal(world, seat)
    made, gain = rehearsed.made(CROSSES).total, Breakdown()
    if is_open(world, seat):
        from_port = immigration.port_crosses(world, seat)
        gain.add("settlements", made)
        gain.add("home_country" if from_port >= 0 else "people_left_on_the_docks", from_port)
    return HiringView(
        crosses=port.crosses,
        crosses_needed=immigration.crosses_needed(world, seat),
        crosses_a_turn=gain,
        crosses_next_turn=port_of(rehearsed.after, seat).crosses,
        turns_to_immigrant=_turns_to_immigrant(rehearsed, made),
        picks_immigrant=picks_immigrants(world, seat),
        passage=passage,
        candidates=[
            _candidate(world, seat, slot, passage.total) for slot in range(len(port.candidates))
        ],
        most_at_once=most,
        specialists=_specialists(world, seat, count),
        units=_units(world, seat, count),
    )


def _turns_to_immigrant(rehearsed: Rehearsal, made: int) -> int | None:
    world, seat = rehearsed.after, rehearsed.seat
    is_asked = any(isinstance(question, ImmigrantChoice) for question in world.state.questions)
    if is_asked or rehearsed.happened(ImmigrantArrived):
        return 1
    later = immigration.turns_to_immigrant(world, seat, made) if is_open(world, seat) else None
    return later and later + 1


def _candidate(world: World, seat: Seat, slot: int, price: int) -> Offer:
    profession = port_of(world, seat).candidates[slot]
    label = say(world, "europe-recruit", profession=profession)
    return Offer(profession, price, action(world, seat, label, immigration.Recruit(slot)))


def _specialists(world: World, seat: Seat, count: int) -> list[Offer]:
    offers = []
    for profession, row in world.rules.professions.items():
        if row.price:
            order = purchases.Train(profession, count)
            label = say(world, "europe-train", count=count, profession=profession)
            offers.append(Offer(profession, row.price * count, action(world, seat, label, order)))
    return sorted(offers, key=lambda offer: offer.price)


def _units(world: World, seat: Seat, count: int) -> list[Offer]:
    offers = []
    for type_id, row in world.rules.unit_types.items():
        if not row.price:
            continue
        price = sum(purchases.unit_prices(world, seat, type_id, count))
        label = text("europe-buy-units", count=count, name=name_of(world, type_id))
        if purchases.declining_costs(world, type_id):
            hint = text("europe-asking-costs")
            buy = action(world, seat, label, purchases.PickUnits(type_id, count), hint=hint)
        else:
            hint = translated(world.rules, row.about)
            buy = action(world, seat, label, purchases.BuyUnits(type_id, count), hint=hint)
        offers.append(Offer(type_id, price, buy))
    return sorted(offers, key=lambda offer: offer.price)
