"""What the bourgeois revolution wrings from every player, a stage at a time."""

from entrepot.core.ids import Seat
from entrepot.kernel import Answer, Refusal, World
from entrepot.kernel.refusals import Unknown
from entrepot.systems.crises.events import ConcessionAdopted
from entrepot.systems.crises.rules import REVOLUTION, Concession, CrisisRules
from entrepot.systems.crises.state import ConcessionDemanded


def concessions_at(world: World, stage: int) -> dict[str, Concession]:
    concessions = world.of(CrisisRules).bourgeois_revolution.concessions
    return {
        name: concession for name, concession in concessions.items() if concession.stage == stage
    }


def _path(concession: str) -> str:
    return f"crises.{REVOLUTION}.concessions.{concession}"


def has_conceded(world: World, seat: Seat, concession: str) -> bool:
    return _path(concession) in world.nation(seat).grants


def demand_concessions(world: World, stage: int) -> None:
    if concessions_at(world, stage):
        for nation in world.powers():
            world.ask(ConcessionDemanded(nation.seat, stage))


class Concede(Answer[ConcessionDemanded], frozen=True):
    """Adopt one of the concessions that the revolution demands, for good."""

    concession: str

    def objection(self, world: World, seat: Seat, demand: ConcessionDemanded) -> Refusal | None:
        if self.concession not in concessions_at(world, demand.stage):
            return Unknown("concession_at_this_stage", self.concession)
        return None

    def settle(self, world: World, seat: Seat, _: ConcessionDemanded) -> None:
        world.grant(world.nation(seat), _path(self.concession))
        world.emit(ConcessionAdopted(seat, self.concession))
