"""Turns and years."""

from entrepot.core.texts import text
from entrepot.kernel.base import Natural, Positive, Rule


class Calendar(Rule, frozen=True):
    first_year: int
    seasons_from_turn: Natural
    """From this turn on, a year has a spring and an autumn."""
    pace_percent: Positive = 100
    """How fast the years that rules are tied to go by."""
    shown_first_year: int = 0
    shown_years_per_turn: Natural = 0
    """If set, players see this even calendar instead."""

    def year(self, turn: int) -> int:
        """The year for every rule that is tied to one."""
        turn = turn * self.pace_percent // 100
        late = max(0, turn - self.seasons_from_turn)
        return self.first_year + turn - late + late // 2

    def shown_year(self, turn: int) -> int:
        if self.shown_years_per_turn:
            return self.shown_first_year + self.shown_years_per_turn * turn
        return self.year(turn)

    def date(self, turn: int) -> str:
        late = turn - self.seasons_from_turn
        if self.shown_years_per_turn or late < 0:
            return str(self.shown_year(turn))
        return text("date-autumn" if late % 2 else "date-spring", year=str(self.year(turn)))
