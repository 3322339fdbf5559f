"""Spending gold in port: on ships, people and supplies."""

from collections import Counter

from entrepot.kernel import COLONIST, FOOD, TOOLS, Unit
from entrepot.rivals.economy.freight import IMPORTS, exports, unmet_needs
from entrepot.rivals.economy.settling import has_site, wants_colony
from entrepot.rivals.economy.worth import output_worths
from entrepot.rivals.war.revolution import seeks_independence
from entrepot.systems.europe.cargo import BuyCargo
from entrepot.systems.europe.docks import BoardInPort, EquipOnDocks, equipment_price
from entrepot.systems.europe.immigration import Recruit, passage_price
from entrepot.systems.europe.market import ask, is_open, port_of
from entrepot.systems.europe.ports import coastal_colonies, on_docks, port_city
from entrepot.systems.europe.purchases import BuyUnits, Train
from entrepot.systems.settlements.census import population
from entrepot.systems.settlements.liberty import morale
from entrepot.systems.settlements.play.ferries import trader_types
from entrepot.systems.settlements.play.fields import room_in
from entrepot.systems.settlements.production import worker_output
from entrepot.systems.units.cargo import free_holds, room_for
from entrepot.systems.units.play.player import Player

_PLAIN_WORKER_WORTH = 18
"""Gold a turn from a colonist with no skill."""
_PAYBACK_TURNS = 45
_PEOPLE_PER_HOLD = 4
_GOLD_PER_HOLD = 700
_HOLD_WORTH_A_SHIP = 250
_MOST_HOLDS, _HEARTLAND_HOLDS = 26, 6


def invest(player: Player) -> None:
    world = player.world
    if not is_open(world, player.seat):
        return
    # With the port in a city, people need no ship to arrive.
    if port_city(world, player.seat) and player.every(3) and wants_people(player):
        _hire(player)


def buy_ship(player: Player) -> None:
    """Ships come before all other spending, since they earn the rest."""
    world, types = player.world, player.rules.unit_types
    if not is_open(world, player.seat):
        return
    traders = trader_types(player)
    holds = sum(types[u.type].holds for u in world.units_of(player.seat) if u.type in traders)
    people_per_hold = _PEOPLE_PER_HOLD * (3 if port_city(world, player.seat) else 1)
    # A heartland's people work mostly for its own needs.
    traders_at_work = 0 if seeks_independence(player) else population(world, player.seat)
    wanted = 2 + traders_at_work // people_per_hold
    for_people = player.spare_gold // _GOLD_PER_HOLD
    if not traders or holds + 2 > _MOST_HOLDS:
        return
    if for_people and not port_city(world, player.seat) and wants_people(player):
        wanted += for_people
    if player.nation.unaided:
        waiting = (
            hold for c in coastal_colonies(world, player.seat) for hold in exports(player, c)
        )
        wanted = max(wanted, sum(worth >= _HOLD_WORTH_A_SHIP for worth, _, _ in waiting) + 2)
    wanted = min(_HEARTLAND_HOLDS if seeks_independence(player) else _MOST_HOLDS, wanted)
    if holds + 2 > wanted:
        return
    # A ship is no use without gold left to fill it.
    budget = player.spare_gold - 400 if holds else player.nation.gold
    affordable = [name for name, t in traders.items() if t.price <= budget]
    if affordable:
        player.do(BuyUnits(max(affordable, key=lambda name: traders[name].holds)))
    elif not holds or holds * 3 <= wanted * 2:
        player.savings += min(t.price for t in traders.values()) + 400


def wants_people(player: Player) -> bool:
    world = player.world
    colonies = world.colonies_of(player.seat)
    jobless = sum(unit.type == COLONIST for unit in world.units_of(player.seat))
    # Room is dear to reckon, so no more is counted than the answer needs.
    places = 0
    for colony in colonies:
        if (places := places + max(0, room_in(player, colony))) > jobless:
            return True
    return places + 3 > jobless and (not colonies or (wants_colony(player) and has_site(player)))


def fill_with_people(player: Player, ship: Unit) -> None:
    while free_holds(player.world, ship) and wants_people(player) and _hire(player):
        for unit in on_docks(player.world, player.seat):
            player.do(BoardInPort(unit.id, ship.id))
    _outfit_pioneer(player, ship)


def _hire(player: Player) -> bool:
    """Whoever repays their price soonest, recruited or trained."""
    world, table = player.world, player.rules.professions
    gains = _expert_gains(player)

    def worth(profession: str) -> float:
        return _PLAIN_WORKER_WORTH * (1 + table[profession].rate) / 4 + gains[profession]

    candidates = port_of(world, player.seat).candidates
    passage = passage_price(world, player.seat).total
    offers: list[tuple[float, int, Recruit | Train]] = [
        (worth(profession), passage, Recruit(slot)) for slot, profession in enumerate(candidates)
    ]
    offers += [(worth(name), table[name].price, Train(name)) for name in gains if table[name].price]
    # With gold to spare, places and berths are what is scarce.
    berth = player.spare_gold // 4
    fair = [
        o for o in offers if o[1] <= player.spare_gold and o[1] <= o[0] * _PAYBACK_TURNS + berth
    ]
    return bool(fair) and player.do(max(fair, key=lambda o: o[0] / (o[1] + berth))[2])


def _expert_gains(player: Player) -> Counter[str]:
    """Gold a turn that the next expert of each kind would add, by replacing an amateur."""
    world = player.world

    def amateurs() -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for colony in world.colonies_of(player.seat):
            worths, mood = output_worths(player, colony), morale(world, colony).total
            for colonist in colony.colonists:
                job = player.rules.jobs.get(colonist.job)
                if job and job.expert and job.expert != colonist.profession:
                    output = worker_output(world, colony, colonist, mood).total
                    gain = 20 if job.makes == FOOD else round(output * worths[job.makes])
                    found.setdefault(job.expert, []).append(gain)
        return {expert: sorted(each, reverse=True) for expert, each in found.items()}

    coming = Counter(unit.profession for unit in world.units_of(player.seat))
    return Counter(
        {
            expert: gains[coming[expert]]
            for expert, gains in player.once("amateurs", amateurs).items()
            if coming[expert] < len(gains)
        }
    )


def _outfit_pioneer(player: Player, ship: Unit) -> None:
    world = player.world
    pioneers = sum(world.type_of(unit).pioneer for unit in world.units_of(player.seat))
    if pioneers >= len(world.colonies_of(player.seat)) // 2:
        return
    role = next(name for name, unit_type in player.rules.unit_types.items() if unit_type.pioneer)
    for unit in world.passengers(ship):
        plain = unit.type == COLONIST and not player.rules.professions[unit.profession].school
        if plain and 3 * equipment_price(world, unit, role) <= player.spare_gold:
            player.do(EquipOnDocks(unit.id, role))
            return


def buy_imports(player: Player, ship: Unit) -> None:
    """What the colonies lack and no ship is bringing, in up to half the holds."""
    world = player.world
    lacking = unmet_needs(player)
    for good in IMPORTS:
        if lacking[good] and len(ship.cargo) < max(1, world.type_of(ship).holds // 2):
            wanted = lacking[good] + (40 if good == TOOLS else 0)
            affordable = player.spare_gold // 2 // ask(world, player.seat, good)
            most = player.rules.units.hold_tons * max(1, world.type_of(ship).holds // 3)
            tons = min(wanted, affordable, most, room_for(world, ship, good))
            player.do(BuyCargo(ship.id, good, tons))
