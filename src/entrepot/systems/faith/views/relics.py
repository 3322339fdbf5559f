"""The relics tab. Who holds a relic is known to all; where it is kept, only to its owner."""

from entrepot.core.ids import Seat
from entrepot.kernel import Action, Gathering, View, World, action, name_of, say, text, translated
from entrepot.systems.faith.relics import EnshrineRelic, EntrustRelic, free_shrines
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.faith.state import Faith, Relic

relic_gifts = Gathering[[Seat, str], Action]()


class RelicCard(View):
    id: str
    name: str
    about: str
    seat: Seat
    where: str = ""
    slotted: bool = False
    homes: list[Action] = []
    gifts: list[Action] = []


class RelicsView(View):
    own: list[RelicCard]
    foreign: list[RelicCard]
    unclaimed: int
    every_power: int


def relics_view(world: World, seat: Seat) -> RelicsView:
    rules, relics = world.of(FaithRules).relics, world.of(Faith).relics
    view = RelicsView([], [], len(rules.named) - len(relics), rules.every_power)
    for name, relic in relics.items():
        table = rules.named[name]
        title, about = (translated(world.rules, each) for each in (table.name, table.about))
        card = RelicCard(name, title, about, relic.seat)
        if relic.seat != seat:
            view.foreign.append(card)
            continue
        card.where, card.slotted = _where(world, relic), relic.slotted
        card.homes = [] if relic.slotted else _homes(world, seat, name)
        card.gifts = relic_gifts(world, seat, name)
        view.own.append(card)
    return view


def _where(world: World, relic: Relic) -> str:
    if settlement := world.state.settlements.get(relic.settlement):
        return say(world, "faith-relic-kept", building=relic.building, place=settlement.name)
    if relic.commander:
        rules = world.of(FaithRules).relics
        strength = rules.commander_strength + rules.relic_strength
        return text("faith-relic-borne", percent=strength)
    return text("faith-relic-unused")


def _homes(world: World, seat: Seat, relic: str) -> list[Action]:
    hint = text("faith-relic-for-good")
    shrines = [
        action(
            world,
            seat,
            text("faith-relic-shrine", building=name_of(world, building), place=town.name),
            EnshrineRelic(relic, town.id, building),
            hint=hint,
        )
        for town in world.colonies_of(seat)
        for building in free_shrines(world, town)
    ]
    commanders = [
        u for u in world.units_of(seat) if u.type == world.of(FaithRules).relics.commander
    ]
    return shrines + [
        action(
            world,
            seat,
            text("faith-relic-commander", number=number),
            EntrustRelic(relic, unit.id),
            hint=hint,
        )
        for number, unit in enumerate(commanders, start=1)
    ]
