"""Raising troops: from the colonies' stores first, then with gold in port."""

from entrepot.kernel import BELLS, COLONIST, FOOD, HORSES, MUSKETS, Settlement, Unit
from entrepot.kernel.settlements import Colonist
from entrepot.rivals.economy.heartland import heartland, lacks_hands
from entrepot.rivals.war.dominion import seeks_dominion
from entrepot.rivals.war.intelligence import is_at_border, is_at_war, known_troops, threat_to
from entrepot.rivals.war.muster import GUNS_MARCH
from entrepot.rivals.war.needs import guards_wanted, troops_lacking
from entrepot.rivals.war.revolution import (
    ARTILLERY,
    DRAGOON,
    SOLDIER,
    fights_king,
    is_preparing,
    is_rebelling,
    seeks_independence,
)
from entrepot.systems.europe.audience import AskForGrant
from entrepot.systems.europe.docks import EnterCity, EquipOnDocks, equipment_price
from entrepot.systems.europe.exports import DrawReserve
from entrepot.systems.europe.immigration import Recruit, passage_price
from entrepot.systems.europe.market import is_open, port_of
from entrepot.systems.europe.ports import on_docks, port_city
from entrepot.systems.europe.purchases import BuyUnits, Train, unit_prices
from entrepot.systems.europe.rushing import RushProject, rush_price
from entrepot.systems.settlements.equipment import Equip, LeaveSettlement
from entrepot.systems.settlements.play.fields import room_in
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.forces import is_troop, troops_at
from entrepot.systems.war.memory import campaign_of
from entrepot.systems.war.rules import CombatRules
from entrepot.systems.war.stances import has_peacemaker

_LEAST_WORKERS, _WORKERS_TO_GROW_ON = 3, 10
_MOST_ON_FOOT = 12
_BREEDING_STOCK, _HERD = 2, 26
_MOST_WAITING = 6
_DEAREST_GUN = 1300
_KIT_PRICE = 500
_TURN_OF_FIRST_GUARDS = 50
_TRIFLES = 4
_GOLD_KEPT_IN_PEACE = 600


def arm(player: Player) -> None:
    for colony in player.world.colonies_of(player.seat):
        _draw_arms(player, colony)
        if HORSES in colony.stock:
            _remount(player, colony)
        _start_herd(player, colony)
        while (
            MUSKETS in colony.stock and _needs_another(player, colony) and _enlist(player, colony)
        ):
            pass
    if is_rebelling(player):
        _rush_projects(player)
    elif is_open(player.world, player.seat) and not _is_left_in_peace(player):
        if player.nation.gold < _KIT_PRICE and _is_in_peril(player) and troops_lacking(player) > 0:
            player.do(AskForGrant())
        _buy_horses(player)
        for _ in range(_MOST_WAITING):
            if troops_lacking(player) <= 0 or not _buy_troop(player):
                break
        for unit in on_docks(player.world, player.seat):
            if is_troop(player.world, unit):
                player.do(EnterCity(unit.id))
        if _is_mustering(player) and troops_lacking(player) > 0:
            player.savings += passage_price(player.world, player.seat).total + _KIT_PRICE


def arm_in_peril(player: Player) -> None:
    """Before anything else has a claim on the gold. One that seeks dominion always does so."""
    if _is_in_peril(player) or seeks_dominion(player):
        arm(player)


def _is_in_peril(player: Player) -> bool:
    """Another power's troops have been seen near a colony, at war or in force."""
    world, seat = player.world, player.seat
    owners = {troop.seat for troop in known_troops(player)}
    is_hostile = any(world.at_war(seat, other) or is_at_border(player, other) for other in owners)
    return is_hostile and any(threat_to(player, colony) for colony in world.colonies_of(seat))


def _is_mustering(player: Player) -> bool:
    has_plan = campaign_of(player.world, player.seat) is not None
    return has_plan or _is_in_peril(player) or _wants_first_guards(player)


def _wants_first_guards(player: Player) -> bool:
    """Rivals with the 1994 advantages soon fall on colonies that have none."""
    is_due = seeks_independence(player) and player.turn >= _TURN_OF_FIRST_GUARDS
    return is_due and not is_preparing(player) and not _is_left_in_peace(player)


def _is_left_in_peace(player: Player) -> bool:
    """With a peacemaker in its Congress, a young nation spends its gold on people."""
    is_young = seeks_independence(player) and not is_preparing(player)
    return is_young and has_peacemaker(player.world, player.seat) and not is_at_war(player)


def _rush_projects(player: Player) -> None:
    """With the port closed, gold buys nothing else."""
    world = player.world
    started = [colony for colony in world.colonies_of(player.seat) if colony.project]
    for colony in sorted(started, key=lambda each: rush_price(world, each).total):
        if colony.project in (ARTILLERY, player.rules.unit_types[ARTILLERY].needs):
            player.do(RushProject(colony.id))


def _needs_another(player: Player, colony: Settlement) -> bool:
    is_short = len(troops_at(player.world, colony.tile)) < guards_wanted(player, colony)
    return (is_short and threat_to(player, colony) > 0) or troops_lacking(player) > 0


def _draw_arms(player: Player, colony: Settlement) -> None:
    """A computer seat's surplus goes to a national reserve."""
    for good, held in list(port_of(player.world, player.seat).reserve.items()):
        kit = player.rules.unit_types[DRAGOON].equipment.get(good, 0)
        lacking = kit - colony.stock.get(good, 0)
        if 0 < lacking <= held and _needs_another(player, colony):
            player.do(DrawReserve(colony.id, good, lacking))


def _has_mount(player: Player, colony: Settlement) -> bool:
    kit = player.rules.unit_types[DRAGOON].equipment[HORSES]
    herd = _HERD if is_preparing(player) else _BREEDING_STOCK
    kept = 0 if threat_to(player, colony) else herd
    return colony.stock.get(HORSES, 0) >= kit + kept


def _remount(player: Player, colony: Settlement) -> None:
    for unit in troops_at(player.world, colony.tile):
        if unit.type == SOLDIER and not unit.carrier and _has_mount(player, colony):
            player.do(Equip(unit.id, DRAGOON))


def _buy_horses(player: Player) -> None:
    """For the foot in the port's city. A horse is a second life, at a fraction of a recruit."""
    foot = [unit for unit in _in_the_port_city(player) if unit.type == SOLDIER]
    for unit in foot if foot and _is_mustering(player) else ():
        _equip_on_docks(player, unit, player.spare_gold, anyone=True)


def _in_the_port_city(player: Player) -> list[Unit]:
    city = port_city(player.world, player.seat)
    return [unit for unit in player.world.units_at(city.tile) if not unit.carrier] if city else []


def _start_herd(player: Player, colony: Settlement) -> None:
    """Where no ship has brought horses, a rider gives up his own to breed from."""
    if HORSES not in colony.stock and is_preparing(player) and not threat_to(player, colony):
        riders = [unit for unit in troops_at(player.world, colony.tile) if unit.type == DRAGOON]
        if riders:
            player.do(Equip(riders[0].id, SOLDIER))


def _enlist(player: Player, colony: Settlement) -> bool:
    role = DRAGOON if _has_mount(player, colony) else SOLDIER
    has_time = _has_time(player, colony)
    if has_time and not _is_crowded(player, colony):
        return False
    if role == SOLDIER and has_time:
        # On foot they are no match for the King's men, so only a few go to look for horses.
        foot = sum(unit.type == SOLDIER for unit in player.world.units_of(player.seat))
        if foot >= _MOST_ON_FOOT:
            return False
    for unit in player.world.units_at(colony.tile):
        is_willing = _is_spare(player, unit.profession) or _is_urgent(player, colony)
        if unit.type == COLONIST and is_willing and player.do(Equip(unit.id, role)):
            return True
    if colony.population <= _LEAST_WORKERS or (has_time and _is_just_full(player, colony)):
        return False
    is_urgent = _is_urgent(player, colony)
    workers = [each for each in colony.colonists if is_urgent or _is_spare(player, each.profession)]
    for worker in sorted(workers, key=lambda each: _value_at_work(player, each)):
        if player.do(LeaveSettlement(colony.id, worker.id, role)):
            player.to_review.add(colony.id)
            return True
    return False


def _has_time(player: Player, colony: Settlement) -> bool:
    """Then its workers are worth more to the war than one more soldier."""
    is_guarded = len(troops_at(player.world, colony.tile)) >= guards_wanted(player, colony)
    is_safe = is_guarded or not threat_to(player, colony)
    return (is_preparing(player) or fights_king(player)) and is_safe


def _is_crowded(player: Player, colony: Settlement) -> bool:
    is_wanted_elsewhere = is_preparing(player) and any(
        lacks_hands(player, each) for each in heartland(player)
    )
    if is_wanted_elsewhere and colony.population <= _WORKERS_TO_GROW_ON:
        return False
    return colony.population >= _WORKERS_TO_GROW_ON or room_in(player, colony) <= 0


def _is_just_full(player: Player, colony: Settlement) -> bool:
    return colony.population <= _WORKERS_TO_GROW_ON and room_in(player, colony) >= 0


def _is_urgent(player: Player, colony: Settlement) -> bool:
    """Then even experts are armed."""
    return is_preparing(player) or is_rebelling(player) or threat_to(player, colony) > 0


def _is_spare(player: Player, profession: str) -> bool:
    if profession == player.rules.of(CombatRules).veteran:
        return True
    return bool(profession) and not player.rules.professions[profession].school


def _value_at_work(player: Player, worker: Colonist) -> int:
    if worker.profession == player.rules.of(CombatRules).veteran:
        return 0
    job = player.rules.jobs.get(worker.job)
    is_vital = job is not None and job.makes in (FOOD, BELLS, MUSKETS)
    skill = player.rules.professions[worker.profession]
    return skill.rate + skill.school + 5 * is_vital


def _buy_troop(player: Player) -> bool:
    world, seat = player.world, player.seat
    waiting = on_docks(world, seat)
    if sum(is_troop(world, unit) for unit in waiting) >= _MOST_WAITING:
        return False
    is_pressed = is_at_war(player) or _is_mustering(player)
    budget = player.spare_gold - (0 if is_pressed else _GOLD_KEPT_IN_PEACE)
    if any(_equip_on_docks(player, unit, budget) for unit in waiting):
        return True
    # Whoever waits in the city for room to settle costs no passage.
    idle = [u for u in _in_the_port_city(player) if u.type == COLONIST and u.orders == "fortified"]
    if any(_equip_on_docks(player, unit, budget, anyone=is_pressed) for unit in idle):
        return True
    gun = unit_prices(world, seat, ARTILLERY)[0]
    guns = sum(world.type_of(unit).artillery for unit in world.units_of(seat))
    lacks_guns = guns < len(world.colonies_of(seat)) or is_preparing(player)
    if lacks_guns and not _has_far_to_march(player) and gun <= min(budget, _DEAREST_GUN):
        return player.do(BuyUnits(ARTILLERY))
    veteran = player.rules.of(CombatRules).veteran
    if _TRIFLES * player.rules.professions[veteran].price <= budget and player.do(Train(veteran)):
        return _equip_on_docks(player, world.units_of(seat)[-1], player.spare_gold, True)
    candidates = port_of(world, seat).candidates
    if not candidates or passage_price(world, seat).total + _KIT_PRICE > budget:
        return False
    slot = max(range(len(candidates)), key=lambda each: _is_spare(player, candidates[each]))
    if not player.do(Recruit(slot)):
        return False
    recruit = world.units_of(seat)[-1]
    return is_troop(world, recruit) or _equip_on_docks(player, recruit, player.spare_gold, True)


def _has_far_to_march(player: Player) -> bool:
    """Then guns would only hold the horse back."""
    world, plan = player.world, campaign_of(player.world, player.seat)
    port = port_city(world, player.seat)
    return bool(plan and port and world.grid.steps(port.tile, plan.target) > GUNS_MARCH)


def _equip_on_docks(player: Player, unit: Unit, budget: int, anyone: bool = False) -> bool:
    if not anyone and (unit.type != COLONIST or not _is_spare(player, unit.profession)):
        return False
    return any(
        equipment_price(player.world, unit, role) <= budget
        and player.do(EquipOnDocks(unit.id, role))
        for role in (DRAGOON, SOLDIER)
    )
