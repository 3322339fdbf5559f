"""How the computer plays the bourgeois revolution and tulip mania."""

from collections.abc import Iterator

from entrepot.kernel import Command, Question, Settlement
from entrepot.systems.cities.happiness import settlement_cap
from entrepot.systems.cities.rules import CityEffect, CityRules
from entrepot.systems.crises import revolution, tulips
from entrepot.systems.crises.concessions import Concede, concessions_at
from entrepot.systems.crises.dark_age import AnswerDarkAge
from entrepot.systems.crises.rules import Concession, CrisisRules
from entrepot.systems.crises.state import ConcessionDemanded, Crisis, DarkAgeOffer
from entrepot.systems.europe.rushing import RushProject, rush_price
from entrepot.systems.land.regions import landmass
from entrepot.systems.settlements.play.requests import ProjectRequest
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.forces import is_troop

# What a percent of each yield, or of the army's strength, is worth; and a point of happiness.
PERCENT_WORTH = {"food": 3, "hammers": 2, "land": 1, "gold": 1, "science": 1, "culture": 1}
HAPPINESS_WORTH = 25
DEAR_TO = {"trade": "gold", "faith": "influence", "empire": "land"}

NERVE_PER_BOLDNESS = 3
"""Points of crash risk, beyond the first turn's, that a player will sit through."""
STAKE_PERCENT = 30


def answer(player: Player, question: Question) -> Command | None:
    match question:
        case ConcessionDemanded():
            choices = concessions_at(player.world, question.stage)
            return Concede(max(choices, key=lambda name: _worth(player, choices[name])))
        case DarkAgeOffer():
            has_little_to_lose = len(player.nation.legacies) * 2 < player.personality.boldness
            return AnswerDarkAge(has_little_to_lose and player.can(AnswerDarkAge(True)))
    return None


def _worth(player: Player, concession: Concession) -> int:
    worth = 0
    for effect in concession.effects:
        if effect.on == CityEffect.HAPPINESS:
            worth += HAPPINESS_WORTH * effect.amount
        elif effect.on == CityEffect.SETTLEMENT_CAP:
            cap = settlement_cap(player.world, player.seat).total + effect.amount
            over = max(0, len(player.world.colonies_of(player.seat)) - cap)
            worth -= HAPPINESS_WORTH * player.rules.of(CityRules).over_cap_unhappiness * over
        else:
            dear = effect.scope == DEAR_TO[player.personality.aim]
            worth += (PERCENT_WORTH.get(effect.scope, 1) + dear) * effect.amount
    return worth


def play_crisis(player: Player) -> None:
    if tulips.is_booming(player.world):
        _speculate(player)
    elif revolution.is_raging(player.world):
        for colony in player.world.colonies_of(player.seat):
            if revolution.turns_to_go_over(player.world, colony):
                _calm(player, colony)


def _speculate(player: Player) -> None:
    """Buy while the risk is low, and get out once it passes the player's nerve."""
    world, rules = player.world, player.rules.of(CrisisRules).tulip_mania
    nerve = rules.first_crash_percent + NERVE_PER_BOLDNESS * player.personality.boldness
    risk = tulips.crash_percent(world)
    if risk >= nerve:
        order = -tulips.position_of(world, player.seat).contracts
    elif risk + 2 * rules.crash_percent_step <= nerve or risk == rules.first_crash_percent:
        stake = max(0, player.spare_gold) * STAKE_PERCENT // 100
        order = min(rules.most_per_order, stake // world.of(Crisis).prices[-1])
    else:
        order = 0
    if order and player.do(tulips.OrderBulbs(order)):
        player.savings += max(0, order) * world.of(Crisis).prices[-1]


def _cheers(player: Player, project: str) -> bool:
    building = player.rules.buildings.get(project)
    return building is not None and any(
        effect.on == CityEffect.HAPPINESS for effect in building.effects
    )


def _calm(player: Player, colony: Settlement) -> None:
    """Hurry whatever cheers it, keep its garrison, and bring in troops from the field."""
    world = player.world
    if _cheers(player, colony.project) and rush_price(world, colony).total <= player.spare_gold:
        player.do(RushProject(colony.id))
    troops = [u for u in player.free_units() if u.place == "map" and is_troop(world, u)]
    in_field = []
    for unit in troops:
        if unit.tile == colony.tile:
            player.take(unit)
        elif unit.tile not in world.settlement_at:
            in_field.append(unit)
    near = [u for u in in_field if landmass(world, u.tile) == landmass(world, colony.tile)]
    near.sort(key=lambda unit: world.grid.steps(unit.tile, colony.tile))
    for unit in near[: revolution.agitation_gain(world, colony).total]:
        if player.has(unit):
            player.send(unit, colony.tile)


def project_requests(player: Player, colony: Settlement) -> Iterator[ProjectRequest]:
    if revolution.is_raging(player.world) and revolution.turns_to_go_over(player.world, colony):
        for project in player.rules.buildings:
            if _cheers(player, project):
                yield ProjectRequest(project, 95)
