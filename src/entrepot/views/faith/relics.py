"""The relics tab. Who holds a relic is known to all; where it is kept, only to its owner."""

from entrepot.core.ids import Seat
from entrepot.model.relics import Relic
from entrepot.model.world import World
from entrepot.systems.diplomacy.gifts import GiveRelic, gives_relics
from entrepot.systems.diplomacy.records import partners
from entrepot.systems.faith.relics import EnshrineRelic, EntrustRelic, free_shrines
from entrepot.views.common import Action, View, action
from entrepot.views.words import name_of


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
    rules, relics = world.rules.faith.relics, world.state.faith.relics
    view = RelicsView([], [], len(rules.named) - len(relics), rules.every_power)
    for name, relic in relics.items():
        card = RelicCard(name, rules.named[name].name, rules.named[name].about, relic.seat)
        if relic.seat != seat:
            view.foreign.append(card)
            continue
        card.where, card.slotted = _where(world, relic), relic.slotted
        card.homes = [] if relic.slotted else _homes(world, seat, name)
        card.gifts = [
            action(
                world,
                seat,
                f"Give to {world.nation(other).name}",
                GiveRelic(name, other),
                confirm=f"Part with {card.name} for good?",
            )
            for other in (partners(world, seat) if gives_relics(world, seat) else [])
        ]
        view.own.append(card)
    return view


def _where(world: World, relic: Relic) -> str:
    if settlement := world.state.settlements.get(relic.settlement):
        return f"Kept in the {name_of(world, relic.building).lower()} of {settlement.name}."
    if relic.commander:
        rules = world.rules.faith.relics
        strength = rules.commander_strength + rules.relic_strength
        return f"Borne by a commander, whose troops fight at +{strength}%."
    return "In your treasury, where it does nothing."


def _homes(world: World, seat: Seat, relic: str) -> list[Action]:
    hint = "It will stay there for good."
    shrines = [
        action(
            world,
            seat,
            f"{name_of(world, building)} of {town.name}",
            EnshrineRelic(relic, town.id, building),
            hint=hint,
        )
        for town in world.colonies_of(seat)
        for building in free_shrines(world, town)
    ]
    commanders = [u for u in world.units_of(seat) if u.type == world.rules.faith.relics.commander]
    return shrines + [
        action(world, seat, f"Commander {number}", EntrustRelic(relic, unit.id), hint=hint)
        for number, unit in enumerate(commanders, start=1)
    ]
