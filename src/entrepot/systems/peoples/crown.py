"""Native nations that side with the Crown in a war of independence."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.systems.land.rebellions import Rebellion, rebellions
from entrepot.systems.peoples import alarm
from entrepot.systems.peoples.events import SidedWithCrown
from entrepot.systems.peoples.rules import PeoplesRules
from entrepot.systems.peoples.villages import dice, people_of, villages_of


def weigh_loyalties(world: World, people: Seat) -> None:
    for revolution in rebellions(world):
        undecided = not revolution.outcome and not people_of(world, people).sides_with_crown
        if undecided and _is_persuaded(world, people, revolution.rebel):
            _join(world, people, revolution)


def _is_persuaded(world: World, people: Seat, rebel: Seat) -> bool:
    rules = world.of(PeoplesRules)
    if not world.has_met(people, rebel):
        return False
    regard = alarm.regard(world, people, rebel)
    uneasy = regard.alarm >= rules.alarm.band
    aggrieved = regard.razed or (uneasy and dice(world).chance(regard.alarm, rules.war.crown_roll))
    return bool(aggrieved) and dice(world).one_in(rules.war.crown_one_in[world.level])


def _join(world: World, people: Seat, revolution: Rebellion) -> None:
    rules = world.of(PeoplesRules)
    stocks, villages = people_of(world, people), len(villages_of(world, people))
    stocks.sides_with_crown = True
    stocks.lots = rules.war.crown_lots * min(stocks.lots, villages)
    stocks.herds = min(stocks.herds, villages)
    stocks.horses = rules.life.horses_per_warrior * stocks.herds
    world.emit(SidedWithCrown(revolution.rebel, people))
    alarm.burn_missions(world, people, revolution.rebel)
    alarm.outrage(world, people, revolution.rebel)
    alarm.set_alarm(world, people, revolution.crown, 0)
