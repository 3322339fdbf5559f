"""What a human may ask of a rival once talks have ended in peace."""

from functools import partial

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import Command, Refusal, World, clamp
from entrepot.kernel.refusals import Unknown, check_gold
from entrepot.systems.war import stances
from entrepot.systems.war.deals import strike
from entrepot.systems.war.events import FavourRefused
from entrepot.systems.war.forces import power, summed_attack
from entrepot.systems.war.rules import Favour, TreatyRules
from entrepot.systems.war.standing import troops_beside
from entrepot.systems.war.state import Deal, Terms
from entrepot.systems.war.talks import NoTalks, may_talk


class AskFavour(Command, frozen=True):
    """One request for each round of talks. `against` names the third party in a war."""

    other: Seat
    favour: Favour
    against: Seat = NOBODY

    def check(self, world: World, seat: Seat) -> Refusal | None:
        seats = range(len(world.state.nations))
        if self.other not in seats or not world.has_met(seat, self.other):
            return Unknown("nation", str(self.other))
        if not is_listening(world, self.other, seat):
            return NoTalks("talks_come_first")
        if self.favour == "join_war":
            if self.against not in seats or not world.has_met(seat, self.against):
                return Unknown("nation", str(self.against))
            if self.against == self.other or self.against not in (n.seat for n in world.powers()):
                return NoTalks("no_war_on_that_nation")
            if world.at_war(self.other, self.against):
                return NoTalks("at_that_war_already")
        elif self.favour != "gift" and not troops_beside(world, self.other, seat):
            return NoTalks("no_troops_to_withdraw")
        return check_gold(world.nation(seat).gold, self.price(world, seat))

    def price(self, world: World, seat: Seat) -> int:
        rules = world.of(TreatyRules)
        gold = 0
        if self.favour == "pay_to_withdraw":
            troops = summed_attack(world, troops_beside(world, self.other, seat))
            gold = rules.withdrawal_price.at(world.level) * troops
        elif self.favour == "join_war":
            gold = world.nation(seat).gold // rules.alliance_share
            gold += rules.alliance_per_power * power(world, self.against)
            gold = clamp(gold, *rules.alliance_price)
        return gold // rules.peacemaker_divisor if stances.has_peacemaker(world, seat) else gold

    def apply(self, world: World, seat: Seat) -> None:
        rival = self.other
        stances.record(world, rival, seat).listens_until = 0
        deal = partial(Deal, rival, seat, Terms(self.price(world, seat)))
        if self.favour == "join_war":
            strike(world, deal(demanded=Terms(war_on=self.against)))
        elif self.favour == "gift":
            _demand_gift(world, seat, rival)
        elif self.favour == "pay_to_withdraw" or _threat_works(world, seat, rival):
            strike(world, deal(recall="troops"))
        else:
            stances.declare_war(world, rival, seat)


def is_listening(world: World, rival: Seat, seat: Seat) -> bool:
    is_open = world.turn < stances.dealings(world, rival, seat).listens_until
    return is_open and world.at_peace(seat, rival) and may_talk(world, seat, rival)


def _threat_works(world: World, seat: Seat, rival: Seat) -> bool:
    ours = power(world, seat)
    return world.dice("treaties").chance(ours, ours + power(world, rival))


def _demand_gift(world: World, seat: Seat, rival: Seat) -> None:
    rules = world.of(TreatyRules)
    gold = min(world.nation(rival).gold // rules.gift_share, rules.most_gift)
    is_feared = power(world, seat) >= rules.gift_at_power * power(world, rival)
    if is_feared and gold:
        strike(world, Deal(rival, seat, demanded=Terms(gold)))
    elif is_feared or stances.has_peacemaker(world, seat):
        world.emit(FavourRefused(seat, rival))
    else:
        stances.declare_war(world, rival, seat)
