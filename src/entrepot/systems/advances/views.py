"""The two trees, of civics and of technologies."""

from typing import Literal

from entrepot.core.ids import Seat
from entrepot.kernel import Action, Breakdown, View, World, action, say, text, translated
from entrepot.kernel.goods import CULTURE
from entrepot.systems.advances.rules import Advance, Currency
from entrepot.systems.advances.study import CURRENCIES, Study, knows, next_advance, way_to
from entrepot.systems.land.nations import held
from entrepot.systems.settlements.rehearsal import rehearsal
from entrepot.systems.settlements.views.outlook import turns_to_gather

Progress = Literal["known", "current", "planned", "unplanned"]


class AdvanceView(View):
    id: str
    about: str
    cost: int
    needs: list[str]
    progress: Progress
    turns: int | None
    """Until it and all that it needs are paid for, at the present rate."""
    study: Action


class Tree(View):
    title: str
    currency: str
    held: int
    income: Breakdown
    advances: list[AdvanceView]


def advances_view(world: World, seat: Seat) -> list[Tree]:
    income = rehearsal(world, seat).incomes
    return [_tree(world, seat, currency, income[currency]) for currency in CURRENCIES]


def _tree(world: World, seat: Seat, currency: Currency, income: Breakdown) -> Tree:
    tables = world.rules.table(Advance)
    saved = held(world, seat, currency)
    goal = world.nation(seat).studies.get(currency)
    planned = way_to(world, seat, goal) if goal else []
    current = next_advance(world, seat, currency)

    def progress(advance: str) -> Progress:
        if knows(world, seat, advance):
            return "known"
        if advance == current:
            return "current"
        return "planned" if advance in planned else "unplanned"

    def turns(advance: str) -> int | None:
        # One is made a turn, however much is saved up.
        waited = owed = 0
        for step in way_to(world, seat, advance):
            if tables[step].paid_in == currency:
                owed += tables[step].cost
                paid = turns_to_gather(owed - saved, income.total)
                if paid is None:
                    return None
                waited = max(waited + 1, paid)
        return waited

    advances = [
        AdvanceView(
            advance,
            translated(world.rules, table.about),
            table.cost,
            list(table.needs),
            progress(advance),
            turns(advance),
            action(
                world, seat, say(world, "advances-work-toward", advance=advance), Study(advance)
            ),
        )
        for advance, table in tables.items()
        if table.paid_in == currency
    ]
    title = text("advances-civics") if currency == CULTURE else text("advances-technologies")
    return Tree(title, currency, saved, income, advances)
