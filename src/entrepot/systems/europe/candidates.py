"""Who turns up wanting passage."""

from entrepot.core.ids import Seat
from entrepot.kernel import FREE_COLONIST, World
from entrepot.systems.europe.market import port_of
from entrepot.systems.europe.rules import EuropeEffect, EuropeRules


def picks_immigrants(world: World, seat: Seat) -> bool:
    return world.effects(seat).has(EuropeEffect.PICK_IMMIGRANTS)


def specialist_weights(world: World) -> dict[str, int]:
    trainable = {name: 1 for name, row in world.rules.professions.items() if row.price}
    return trainable | world.of(EuropeRules).immigration.specialist_weights


def draw_specialist(world: World, seat: Seat) -> str:
    """The one who is leaving still counts as waiting."""
    waiting = port_of(world, seat).candidates
    weights = specialist_weights(world)
    others = {name: weight for name, weight in weights.items() if name not in waiting}
    if not others or all(candidate in weights for candidate in waiting):
        return FREE_COLONIST
    return world.dice("europe").weighted(others)


def draw_candidate(world: World, seat: Seat) -> str:
    rules = world.of(EuropeRules).immigration
    human = world.nation(seat).unaided
    chances = rules.unskilled_chances[world.level] if human else rules.computer_unskilled_chances
    for profession, out_of in rules.unskilled_out_of.items():
        if world.dice("europe").chance(chances, out_of):
            return FREE_COLONIST if picks_immigrants(world, seat) else profession
    return draw_specialist(world, seat)


def deal_first_candidates(world: World, seat: Seat) -> None:
    rules = world.of(EuropeRules).immigration
    candidates = port_of(world, seat).candidates = list(rules.first_candidates[world.level])
    if first := rules.first_candidate_of.get(world.nation(seat).id):
        candidates[:1] = [first]
    for slot, candidate in enumerate(candidates):
        if candidate == "any":
            candidates[slot] = draw_candidate(world, seat)
        elif candidate == "specialist":
            candidates[slot] = draw_specialist(world, seat)


def free_the_candidates(world: World, seat: Seat) -> None:
    """Criminals and servants who are waiting become free colonists."""
    port = port_of(world, seat)
    unskilled = world.of(EuropeRules).immigration.unskilled_out_of
    port.candidates = [FREE_COLONIST if c in unskilled else c for c in port.candidates]
