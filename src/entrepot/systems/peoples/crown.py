"""Native nations that side with the Crown in a war of independence."""

from entrepot.core.ids import Seat
from entrepot.model.independence import Revolution
from entrepot.model.peoples_events import SidedWithCrown
from entrepot.model.world import World
from entrepot.systems.peoples import alarm
from entrepot.systems.peoples.villages import dice, people_of, villages_of


def weigh_loyalties(world: World, people: Seat) -> None:
    for revolution in world.state.independence.revolutions:
        undecided = not revolution.outcome and not people_of(world, people).sides_with_crown
        if undecided and _is_persuaded(world, people, revolution.rebel):
            _join(world, people, revolution)


def _is_persuaded(world: World, people: Seat, rebel: Seat) -> bool:
    rules = world.rules.peoples
    if not world.has_met(people, rebel):
        return False
    regard = alarm.regard(world, people, rebel)
    uneasy = regard.alarm >= rules.alarm.band
    aggrieved = regard.razed or (uneasy and dice(world).chance(regard.alarm, rules.war.crown_roll))
    return bool(aggrieved) and dice(world).one_in(rules.war.crown_one_in[world.level])


def _join(world: World, people: Seat, revolution: Revolution) -> None:
    rules = world.rules.peoples
    stocks, villages = people_of(world, people), len(villages_of(world, people))
    stocks.sides_with_crown = True
    stocks.lots = rules.war.crown_lots * min(stocks.lots, villages)
    stocks.herds = min(stocks.herds, villages)
    stocks.horses = rules.life.horses_per_warrior * stocks.herds
    world.emit(SidedWithCrown(revolution.rebel, people))
    alarm.burn_missions(world, people, revolution.rebel)
    alarm.outrage(world, people, revolution.rebel)
    alarm.set_alarm(world, people, revolution.crown, 0)
