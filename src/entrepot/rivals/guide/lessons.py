"""What the guide says, and the orders that it offers."""

from collections.abc import Mapping

from entrepot.core.ids import NOWHERE, Seat, Tile
from entrepot.kernel import Action, Command, Settlement, Unit, World, action, text
from entrepot.kernel.cursor import EndTurn
from entrepot.views.advice import Advice
from entrepot.views.units import unit_view

Subject = Unit | Settlement | None


class Lesson(Advice):
    step: bool = False
    """It is part of the course, and is given again whenever the game stands there."""
    waits: bool = False
    """There is nothing to do about it but end the turn."""
    actions: list[Action] = []
    """The orders that it means. The first that is allowed takes the course on."""
    unit: int = 0
    keys: str = ""
    """To be added to the text only while that unit is selected on the map."""


def lesson(
    icon: str, title: str, said: str, screen: str = "", settlement: int = 0, tile: Tile = NOWHERE
) -> Lesson:
    """The title is given by its key, as a step's is."""
    return Lesson(f"lesson-{icon}", text(title), icon, said, screen, settlement, tile)


class Guide:
    """Makes the steps of one seat's course."""

    def __init__(self, world: World, seat: Seat) -> None:
        self.world, self.seat = world, seat

    def step(
        self,
        icon: str,
        title: str,
        said: str,
        subject: Subject = None,
        orders: Mapping[str, Command] | None = None,
        screen: str = "",
    ) -> Lesson:
        """The title is given by its key, so that the step's id is the same in every language.

        With no order that can be given now, it offers to end the turn.
        """
        made = Lesson(f"step-{title}", text(title), icon, said, screen, step=True)
        made.actions = [
            action(self.world, self.seat, label, command)
            for label, command in (orders or {}).items()
        ]
        if isinstance(subject, Settlement):
            made.screen, made.settlement = screen or "colony", subject.id
        elif subject and subject.place == "map":
            made.tile = subject.tile
            self.name_key(made, subject)
        elif subject:
            made.screen = "port"
        if all(each.refusal for each in made.actions):
            made.waits = True
            made.actions.append(action(self.world, self.seat, text("guide-end-turn"), EndTurn()))
        return made

    def name_key(self, given: Lesson, unit: Unit) -> None:
        """The key is read from the unit's own card, so it cannot be another order's."""
        given.unit = unit.id
        card = unit_view(self.world, self.seat, unit.id)
        meant = [each.command for each in given.actions if not each.refusal]
        for order in card.orders if card else ():
            if order.key and order.command in meant:
                given.keys = text("guide-press", key=order.key.upper(), order=order.label)

    def allows(self, command: Command) -> bool:
        return command.refusal(self.world, self.seat) is None

    def ships(self) -> list[Unit]:
        """Those with holds."""
        types = self.world.rules.unit_types
        return [
            unit
            for unit in self.world.units_of(self.seat)
            if types[unit.type].domain == "sea" and types[unit.type].holds
        ]
