"""Which settlement to plan a campaign against, if any, and for what reason."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel.land import Sighting
from entrepot.rivals.statecraft.fears import fear_of
from entrepot.rivals.war.dominion import seeks_dominion
from entrepot.rivals.war.intelligence import besiegers, is_at_border, is_fighting, troops_to_take
from entrepot.rivals.war.needs import troops_within_means
from entrepot.rivals.war.temper import daring, is_left_in_peace
from entrepot.systems.cities.homelands import first_capitals
from entrepot.systems.cities.rules import AgeRules
from entrepot.systems.diplomacy.promises import defenders_of
from entrepot.systems.diplomacy.state import Diplomacy
from entrepot.systems.faith.play.ambition import is_devout
from entrepot.systems.independence.state import Independence
from entrepot.systems.land.regions import is_port
from entrepot.systems.settlements.founding import check_room_for_colony, most_colonies
from entrepot.systems.units.play.nearby import Remoteness
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.memory import PlanCampaign, campaign_of
from entrepot.systems.war.rules import Motive
from entrepot.systems.war.stances import dealings, partners, truce_left

_REVIEW_TURNS, _REVIEW_TURNS_IN_WAR = 6, 2
_LONGEST_MUSTER, _LONGEST_MARCH, _LONGEST_SIEGE = 35, 30, 12
_LAST_TURNS = 15
_OVERSEAS_STEPS = 12
_FARTHEST = 36
_DARING: dict[Motive, int] = {
    "grudge": 1,
    "runaway": 2,
    "border": 3,
    "conqueror": 3,
    "enmity": 3,
    "ambition": 4,
}
"""How daring a player must be to begin a war for each reason."""
_URGENCY: dict[Motive, int] = {"grudge": 25, "runaway": 20, "conqueror": 8, "border": 8, "": 15}
_STEPS_PER_TROOP = 2
_STEPS_PER_DEFENDER = 10


def plan_campaign(player: Player) -> None:
    world, plan = player.world, campaign_of(player.world, player.seat)
    is_at_war = any(is_fighting(player, other) for other in partners(world, player.seat))
    if plan and not _still_stands(player):
        player.do(PlanCampaign())
        return
    is_due = player.every(_REVIEW_TURNS_IN_WAR if is_at_war else _REVIEW_TURNS)
    if not is_due or world.of(Independence).war_of(player.seat):
        return
    # A war that has come gives it better things to do than the one that it had in mind.
    is_diverted = is_at_war and not seeks_dominion(player)
    if plan and (not is_diverted or world.at_war(player.seat, _site(player, plan.target).seat)):
        return
    if aim := _next_capital(player) if seeks_dominion(player) else _best_aim(player, is_at_war):
        player.do(aim)
    elif plan:
        player.do(PlanCampaign())


def _site(player: Player, tile: Tile) -> Sighting:
    return player.nation.chart.sites[tile]


def _still_stands(player: Player) -> bool:
    world, plan = player.world, campaign_of(player.world, player.seat)
    site = plan and player.nation.chart.sites.get(plan.target)
    if not (plan and site) or site.seat == player.seat or world.nation(site.seat).out:
        return False
    # One that seeks dominion musters while a truce runs out.
    can_wait = seeks_dominion(player) and not plan.marching
    is_bound = truce_left(world, player.seat, site.seat) and not can_wait
    if is_bound or world.of(Independence).war_of(player.seat):
        return False
    longest = _LONGEST_MARCH if plan.marching else _LONGEST_MUSTER
    return player.turn - plan.since <= longest + _LONGEST_SIEGE * bool(besiegers(player))


def _needs_peace(player: Player) -> bool:
    """War shuts gates to missionaries and caravans, and the plague's survivor can keep no city."""
    return is_devout(player) or bool(most_colonies(player.world, player.seat))


def _motive(player: Player, other: Seat) -> Motive | None:
    """Empty in a war that has begun. None if it would not fight them."""
    world, seat = player.world, player.seat
    between = dealings(world, seat, other)
    if _needs_peace(player) and not between.taken:
        return None
    if is_fighting(player, other):
        is_the_kings = "king" in (between.motive, dealings(world, other, seat).motive)
        if is_the_kings and not between.taken and daring(player) < _DARING["ambition"]:
            return None
        return "grudge" if between.taken else ""
    has_truce = truce_left(world, seat, other) and not seeks_dominion(player)
    is_bound = has_truce or seat in defenders_of(world, other)
    if is_bound or is_left_in_peace(player, other) or world.of(Independence).war_of(other):
        return None
    temper, fear = world.of(Diplomacy).temper(seat, other), fear_of(player, other)
    motives: dict[Motive, object] = {
        "grudge": between.taken,
        fear: temper != "friend" or fear == "runaway",
        "border": is_at_border(player, other),
        "enmity": temper == "enemy",
        "ambition": seeks_dominion(player)
        or (temper != "friend" and not check_room_for_colony(world, seat)),
    }
    return next(
        (m for m, holds in motives.items() if m and holds and daring(player) >= _DARING[m]), None
    )


def _next_capital(player: Player) -> PlanCampaign | None:
    """Its neighbours' before any other, and whatever other wars it has."""
    world, capitals = player.world, first_capitals(player.world)
    sites = player.nation.chart.sites.items()
    unwon = {tile: site for tile, site in sites if site.id in capitals and site.seat != player.seat}
    at_home = {tile: site for tile, site in unwon.items() if world.is_home(player.seat, tile)}
    bases = Remoteness(world, [colony.tile for colony in world.colonies_of(player.seat)])
    aims = {
        PlanCampaign(tile, motive): int(bases.of(tile, _OVERSEAS_STEPS).min())
        + _STEPS_PER_TROOP * troops_to_take(player, tile)
        for tile, site in (at_home or unwon).items()
        if site.seat in partners(world, player.seat)
        if (motive := _motive(player, site.seat)) is not None
    }
    return min(aims, key=lambda aim: (aims[aim], aim.target), default=None)


def _best_aim(player: Player, is_at_war: bool) -> PlanCampaign | None:
    """The nearest and weakest that it can afford to take. In a war it begins no other."""
    world, seat = player.world, player.seat
    homes = [colony.tile for colony in world.colonies_of(seat)]
    if not homes or (
        not is_at_war and player.rules.of(AgeRules).last_turn - player.turn < _LAST_TURNS
    ):
        return None
    motives = {
        other: motive
        for other in partners(world, seat)
        if is_fighting(player, other) or not is_at_war
        if (motive := _motive(player, other)) is not None
    }
    if not motives:
        return None
    means, bases = troops_within_means(player), Remoteness(world, homes)
    costs: dict[Tile, int] = {}
    for tile, site in player.nation.chart.sites.items():
        if site.seat not in motives or not (site.kind == "colony" or is_at_war):
            continue
        steps, troops = int(bases.of(tile, _OVERSEAS_STEPS).min()), troops_to_take(player, tile)
        is_overseas = steps > int(bases.of(tile).min())
        if troops > means or steps > _FARTHEST or (is_overseas and not is_port(world, tile)):
            continue
        was_ours = site.id in dealings(world, seat, site.seat).taken
        costs[tile] = (
            steps
            + _STEPS_PER_TROOP * troops
            + _STEPS_PER_DEFENDER * len(defenders_of(world, site.seat))
            - _URGENCY.get(motives[site.seat], 0) * (1 + was_ours)
            - site.size
        )
    best = min(costs, key=lambda tile: (costs[tile], tile), default=None)
    return None if best is None else PlanCampaign(best, motives[_site(player, best).seat])
