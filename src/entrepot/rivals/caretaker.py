"""The computer in the seat of a person who is away. It leaves to them what cannot be undone."""

from functools import cached_property

from msgspec.structs import replace

from entrepot.kernel import Command
from entrepot.kernel.base import tag_of
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.attack import Attack
from entrepot.systems.war.state import Deal, Terms
from entrepot.systems.war.talks import AnswerEnvoy

# By tag, so that a system's folder can be removed.
LEFT_TO_THE_PERSON = (
    *("declare_independence", "retire", "turn_revanchist", "incite", "demand_tribute"),
    *("disband", "abandon_outpost", "give_relic", "order_bulbs", "propose_peace_deal"),
    *("propose_deal", "propose_endeavour", "declare_war", "warn"),
)


class Caretaker(Player):
    @cached_property
    def _put_by(self) -> int:
        """The person may be saving for something."""
        return self.nation.gold // 2

    @property
    def spare_gold(self) -> int:
        return super().spare_gold - self._put_by

    def can(self, command: Command) -> bool:
        if isinstance(command, Attack):
            is_rash = not self.world.at_war(self.seat, self.world.holder(command.tile))
        else:
            is_rash = tag_of(command) in LEFT_TO_THE_PERSON
        return not is_rash and super().can(command)

    def do(self, command: Command) -> bool:
        deal = self.world.asked(self.seat, Deal)
        if isinstance(command, AnswerEnvoy) and deal and self._gives_away(deal):
            command = replace(command, accept=False)
        return super().do(command)

    def _gives_away(self, deal: Deal) -> bool:
        """A computer may be paid off in gold. Another person gets nothing from an empty chair."""
        if self.world.nation(deal.other).controller == "person":
            return deal.demanded != Terms()
        return deal.demanded != Terms(deal.demanded.gold)
