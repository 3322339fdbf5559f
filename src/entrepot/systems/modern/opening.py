"""The door of the modern age: what comes to light, what is settled and what legacies buy."""

from entrepot.core.ids import Seat
from entrepot.kernel import Answer, Refusal, World
from entrepot.kernel.refusals import Unknown
from entrepot.kernel.state import Cursor
from entrepot.systems.cities.homelands import in_homeland
from entrepot.systems.cities.tiles import specialists
from entrepot.systems.colonial_war.prospects import prospects
from entrepot.systems.crises.dark_age import check_dark_age
from entrepot.systems.crises.events import DarkAgeChosen
from entrepot.systems.crises.state import Crisis, DarkAgeOffer
from entrepot.systems.demand.state import Commerce
from entrepot.systems.europe.opening import quote_new_goods
from entrepot.systems.independence.state import Independence
from entrepot.systems.land.sight import is_explored
from entrepot.systems.modern.events import ModernAgeBegan
from entrepot.systems.modern.rules import Advantage, ModernRules
from entrepot.systems.modern.state import LegacyUnspent, Modern
from entrepot.systems.war.stances import make_peace

_ADVANTAGES = "modern.advantages"


def open_age(world: World) -> None:
    """For a world that has just been given the rules of this age."""
    state, rules = world.state, world.of(ModernRules)
    state.ending, state.cursor = None, Cursor()
    state.turn = max(state.turn, rules.first_turn)
    world.of(Crisis).over = True
    world.of(Commerce).luxury_percent = 100
    _end_colonial_wars(world)
    _uncover(world)
    quote_new_goods(world)
    for nation in world.powers():
        cities = [city for city in world.colonies_of(nation.seat) if in_homeland(world, city)]
        nation.gold += rules.capital_per_specialist * sum(len(specialists(c)) for c in cities)
        if not check_dark_age(world, nation.seat):
            world.ask(DarkAgeOffer(nation.seat))
    world.emit(ModernAgeBegan(0))


def _end_colonial_wars(world: World) -> None:
    for war in world.of(Independence).revolutions:
        war.outcome = war.outcome or "drawn"
        if war.outcome == "drawn":
            make_peace(world, war.rebel, war.crown)


def _uncover(world: World) -> None:
    for tile, good in prospects(world).items():
        world.map.deposit[tile] = code = world.rules.deposit_ids.index(good)
        for nation in world.powers():
            if is_explored(world, nation.seat, tile):
                nation.chart.deposit[tile] = code


def advantages_for(world: World, legacy: str) -> dict[str, Advantage]:
    table = world.of(ModernRules).advantages
    return {id: each for id, each in table.items() if each.legacy == legacy}


def offer_advantages(world: World, seat: Seat) -> None:
    """A step of its own, so that the dark age has been answered first."""
    spent = world.of(Modern).spent.setdefault(seat, [])
    for legacy in world.nation(seat).legacies:
        if legacy not in spent and advantages_for(world, legacy):
            spent.append(legacy)
            world.ask(LegacyUnspent(seat, legacy))


class SpendLegacy(Answer[LegacyUnspent], frozen=True):
    """Spend a legacy of the last age on an opening advantage of its kind."""

    advantage: str

    def objection(self, world: World, seat: Seat, asked: LegacyUnspent) -> Refusal | None:
        is_offered = self.advantage in advantages_for(world, asked.legacy)
        return None if is_offered else Unknown("advantage_of_that_legacy", self.advantage)

    def settle(self, world: World, seat: Seat, asked: LegacyUnspent) -> None:
        nation, advantage = world.nation(seat), world.of(ModernRules).advantages[self.advantage]
        nation.gold += advantage.gold
        nation.science += advantage.science
        world.grant(nation, f"{_ADVANTAGES}.{self.advantage}")


def forfeit_advantages(world: World, chosen: DarkAgeChosen) -> None:
    world.regrant(world.nation(chosen.seat), _ADVANTAGES, [])
