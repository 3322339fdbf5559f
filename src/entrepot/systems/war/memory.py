"""What a power keeps in mind: the troops that it has seen, its losses, and its plan."""

from entrepot.core.ids import NOWHERE, Seat, Tile
from entrepot.kernel import Command, Refusal, Unit, World
from entrepot.kernel.refusals import NoChange, Unknown
from entrepot.systems.units.watch import watched_tiles
from entrepot.systems.war.events import Battle, SettlementCaptured
from entrepot.systems.war.forces import is_troop, troop_types
from entrepot.systems.war.rules import Motive, TreatyRules
from entrepot.systems.war.stances import record
from entrepot.systems.war.state import Campaign, TroopSeen, War


def look_out(world: World, seat: Seat) -> None:
    """A step of each power's turn. Walls and decks hide those behind them."""
    oldest = world.turn - world.of(TreatyRules).troops_remembered_turns
    seen = {id: each for id, each in troops_seen(world, seat).items() if each.turn >= oldest}
    world.of(War).seen[seat] = seen
    armed, watched = troop_types(world), watched_tiles(world, seat)
    for tile in sorted(watched & world.units_by_tile.keys() - world.settlement_at.keys()):
        for unit in world.units_by_tile[tile]:
            if unit.seat != seat and unit.type in armed and not unit.carrier:
                _note(world, seat, unit)


def troops_seen(world: World, seat: Seat) -> dict[int, TroopSeen]:
    return world.of(War).seen.get(seat, {})


def _note(world: World, seat: Seat, unit: Unit) -> None:
    if world.nation(seat).kind == world.nation(unit.seat).kind == "power":
        sighting = TroopSeen(unit.seat, unit.type, unit.tile, world.turn)
        world.of(War).seen.setdefault(seat, {})[unit.id] = sighting


def count_losses(world: World, event: Battle | SettlementCaptured) -> None:
    if not world.nation(event.seat).kind == world.nation(event.other).kind == "power":
        return
    if isinstance(event, SettlementCaptured):
        won_back, lost = (
            record(world, event.seat, event.other),
            record(world, event.other, event.seat),
        )
        if event.settlement in won_back.taken:
            won_back.taken.remove(event.settlement)
        elif event.settlement not in lost.taken:
            lost.taken.append(event.settlement)
        return
    for seat, other, met, has_lost in (
        (event.seat, event.other, event.defender, not event.won),
        (event.other, event.seat, event.unit, event.won),
    ):
        record(world, seat, other).losses += has_lost and world.at_war(seat, other)
        troops_seen(world, seat).pop(met, None)
        if (unit := world.state.units.get(met)) and unit.seat == other and is_troop(world, unit):
            _note(world, seat, unit)


def campaign_of(world: World, seat: Seat) -> Campaign | None:
    return world.of(War).campaigns.get(seat)


class PlanCampaign(Command, frozen=True):
    """Note a settlement that the army is to take, or with no tile forget it. Only the computer's
    generals act on the note."""

    target: Tile = NOWHERE
    motive: Motive = ""
    marching: bool = False

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if self.target == NOWHERE:
            return None if campaign_of(world, seat) else NoChange()
        site = world.nation(seat).chart.sites.get(self.target)
        if site is None or site.seat == seat:
            return Unknown("charted_foreign_settlement", str(self.target))
        return None

    def apply(self, world: World, seat: Seat) -> None:
        campaigns = world.of(War).campaigns
        campaigns.pop(seat, None)
        if self.target != NOWHERE:
            campaigns[seat] = Campaign(self.target, self.motive, world.turn, self.marching)
