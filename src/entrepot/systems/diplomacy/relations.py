"""What one civilization thinks of another, modifier by modifier. It is not the same both ways."""

from entrepot.core.ids import Seat
from entrepot.core.numbers import trunc_div
from entrepot.kernel import Breakdown, Gathering, World, clamp
from entrepot.systems.diplomacy.promises import defenders_of
from entrepot.systems.diplomacy.records import has_open_borders, pacts_between
from entrepot.systems.diplomacy.rules import DiplomacyRules, Temper
from entrepot.systems.diplomacy.state import Diplomacy
from entrepot.systems.faith.beliefs import dissent, urban_count
from entrepot.systems.faith.believers import affinities_of, creed_of, is_founder, sphere_of
from entrepot.systems.war.stances import has_grievance, partners
from entrepot.systems.warehouses.state import Shipping

further_regard = Gathering[[Seat, Seat], tuple[str, int]]()


def relation(world: World, seat: Seat, other: Seat) -> Breakdown:
    """What `seat` thinks of `other`."""
    regard = Breakdown()
    _weigh_faith(world, seat, other, regard)
    _weigh_arms(world, seat, other, regard)
    if not has_open_borders(world, seat, other):
        _weigh_nearness(world, seat, other, regard)
    _weigh_dealings(world, seat, other, regard)
    for cause, amount in further_regard(world, seat, other):
        regard.add(cause, amount)
    limit = world.of(DiplomacyRules).relations.limit
    regard.become("beyond_the_scale", clamp(regard.total, -limit, limit))
    return regard


def take_stock(world: World) -> None:
    """One player a turn sorts the others into friends and enemies, which bears on its wars."""
    players = world.powers()
    if players:
        seat = players[world.turn % len(players)].seat
        tempers = {other: _temper(world, seat, other) for other in partners(world, seat)}
        world.of(Diplomacy).tempers[seat] = tempers


def _temper(world: World, seat: Seat, other: Seat) -> Temper:
    rules = world.of(DiplomacyRules).relations
    # A war is no reason for itself, or none would ever end.
    regard = relation(world, seat, other).total - rules.war * world.at_war(seat, other)
    if regard >= rules.friend_at:
        return "friend"
    return "enemy" if regard <= rules.enemy_at else ""


def _weigh_faith(world: World, seat: Seat, other: Seat, regard: Breakdown) -> None:
    rules = world.of(DiplomacyRules).relations
    ours, theirs = creed_of(world, seat), creed_of(world, other)
    if ours and ours == theirs:
        regard.add("same_creed", rules.same_creed)
    elif ours and theirs:
        kin = sphere_of(world, seat) == sphere_of(world, other)
        if kin:
            regard.add("same_sphere", rules.same_sphere)
        else:
            regard.add("another_sphere", rules.other_sphere)
        for affinity in affinities_of(world, other):
            regard.add(affinity.name, affinity.kin_regard if kin else affinity.stranger_regard)
    if ours != theirs and is_founder(world, other):
        converted = urban_count(world, seat)[theirs]
        regard.add("settlements_converted", rules.per_converted_settlement * converted)
    if ours and dissent(world, other) == ours:
        regard.add("priesthood_of_the_believer", rules.priesthood)


def _weigh_arms(world: World, seat: Seat, other: Seat, regard: Breakdown) -> None:
    rules = world.of(DiplomacyRules).relations
    if world.at_war(seat, other):
        regard.add("at_war", rules.war)
    if has_grievance(world, seat, other):
        regard.add("grievance", rules.grievance)
    if other in defenders_of(world, seat):
        regard.add("pledged_to_defend_us", rules.pledge)
    if any(world.at_war(seat, n) and world.at_war(other, n) for n in partners(world, seat)):
        regard.add("common_enemy", rules.common_enemy)


def _weigh_nearness(world: World, seat: Seat, other: Seat, regard: Breakdown) -> None:
    rules, grid = world.of(DiplomacyRules).relations, world.grid
    homes = {settlement.tile for settlement in world.colonies_of(seat)}
    sites = world.nation(seat).chart.sites
    close = sum(
        any(
            grid.distance(tile, home) <= rules.close_within
            for home in homes.intersection(grid.square(tile, rules.close_within))
        )
        for tile, site in sites.items()
        if site.seat == other
    )
    regard.add("settled_close_by", rules.per_close_settlement * close)
    outskirts = {tile for home in homes for tile in grid.square(home, rules.armed_within)}
    armed = sum(
        unit.tile in outskirts and world.type_of(unit).attack > 0 and not unit.carrier
        for unit in world.units_of(other)
        if unit.tile not in world.settlement_at
    )
    regard.add("arms_at_the_gates", rules.per_armed_unit * armed)


def _weigh_dealings(world: World, seat: Seat, other: Seat, regard: Breakdown) -> None:
    rules = world.of(DiplomacyRules)
    ours, theirs = ({site.id for site in world.settlements_of(each)} for each in (seat, other))
    routes = sum(
        1
        for link in world.of(Shipping).links
        if (link.a in ours and link.b in theirs) or (link.b in ours and link.a in theirs)
    )
    from_trade = rules.relations.per_trade_route * routes
    regard.add("trade_routes", min(from_trade, rules.relations.most_from_trade))
    for pact in pacts_between(world, seat, other):
        endeavour = rules.endeavours[pact.endeavour]
        regard.add(endeavour.name, endeavour.regard)
    for memory in world.of(Diplomacy).memories:
        if memory.seat == seat and memory.other == other:
            deed = rules.deeds[memory.deed]
            left = max(0, memory.turn + deed.turns - world.turn)
            regard.add(deed.name, trunc_div(deed.regard * left, deed.turns))
