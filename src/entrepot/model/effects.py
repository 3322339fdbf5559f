"""Effects: how fathers, nations, buildings, civics and beliefs bend the rules, as data."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Literal

from entrepot.core.breakdown import Breakdown
from entrepot.core.numbers import plus_percent
from entrepot.model.base import Positive, Rule


class On(StrEnum):
    """The step of a rule that an effect acts on. A comment names the scope, if it takes one."""

    # Units
    MOVES = auto()  # unit type, or "land" or "sea"
    SIGHT = auto()  # the same
    TONS = auto()  # unit type

    # Settlements
    TILE_YIELD = auto()  # job; after the improvements
    WORKER_OUTPUT = auto()  # job
    YIELD = auto()  # good or yield; on the settlement's total
    BELLS_FROM_TAX = auto()
    PRESS = auto()
    STORAGE = auto()  # good
    WALLS = auto()
    FISHING = auto()
    SHIP_REPAIR = auto()
    BREEDING = auto()
    BLESSING = auto()
    SAWMILL = auto()
    LIBERTY = auto()
    UNLOCK = auto()  # building or unit type
    FREE_BUILDING = auto()  # building
    SETTLEMENT_SIGHT = auto()

    # Europe
    CUSTOM_HOUSE = auto()
    CROSSES_NEEDED = auto()
    SALE_PUSH = auto()
    ODD_TURN_DRIFT = auto()
    PICK_IMMIGRANTS = auto()
    SURE_CROSSING = auto()
    TREASURE_CARRIAGE = auto()
    NO_KINGS_WARS = auto()
    FOREIGN_TRADE = auto()

    # War and diplomacy
    ATTACK = auto()  # unit type; on the base figure, as is the next
    DEFENCE = auto()
    STRENGTH = auto()  # unit type
    ATTACK_ON_VILLAGES = auto()
    SURE_PROMOTION = auto()
    MILITIA = auto()
    PEACEMAKER = auto()
    FOREIGN_REPORTS = auto()

    # Native nations
    ALARM_RISE = auto()
    FREE_LAND = auto()
    EXPERT_MISSIONS = auto()
    MISSION_CALM = auto()
    CONVERT_CHANCE = auto()
    SAFE_SCOUTS = auto()
    RUMOUR_LUCK = auto()
    MISSION_OFFENCE = auto()
    INCITE_PRICE = auto()
    PLUNDER_ODDS = auto()  # level of village, as with the next two
    PLUNDER_MULTIPLE = auto()
    PLUNDER = auto()
    TRIBUTE_THREAT = auto()

    # The three lands
    HAPPINESS = auto()
    HOUSING = auto()
    SETTLEMENT_CAP = auto()
    QUARANTINE = auto()
    MOST_SETTLEMENTS = auto()
    GROWTH_FOOD = auto()

    # Warehouses and demand
    WAREHOUSE = auto()
    WHARF = auto()
    WORKSHOP = auto()
    SLOTS = auto()
    GATHERING = auto()  # good; tons from a deposit
    HOMELAND_STORAGE = auto()
    CRAFT_TURNS = auto()
    TURN_IN = auto()  # good

    # Explorers and outposts
    FREE_LANDING = auto()
    EXPLORER_STEP = auto()  # terrain; the most points that entering it costs
    SEAFARING = auto()  # "coast"
    EXPLORER_CHARGES = auto()
    SAFE_CONDUCT = auto()  # unit type
    SURVEY_TURNS = auto()
    ANNEXATION = auto()
    CONQUEST_POINTS = auto()
    OUTPOST_COST = auto()
    OUTPOST_GATHERING = auto()  # "land" or "sea"
    OUTPOST_STORAGE = auto()
    OUTPOST_DEFENCE = auto()
    MISSION_PRESSURE = auto()


class Effect(Rule, frozen=True):
    on: On
    amount: int = 1
    op: Literal["add", "percent", "scale"] = "add"
    """`add` the amount, add that `percent`, or `scale` by amount / per. All round down."""
    per: Positive = 1
    scope: str = ""
    """Empty for everything that the rule covers."""

    def applied(self, value: int) -> int:
        if self.op == "add":
            return value + self.amount
        if self.op == "percent":
            return plus_percent(value, self.amount)
        return value * self.amount // self.per


class Boon(Rule, frozen=True, kw_only=True):
    """Anything in a ruleset that has effects. It is granted by its path: `nations.england`."""

    name: str
    about: str = ""
    effects: list[Effect] = []


class Effects:
    """All that acts on one nation or settlement, in the order in which it was granted."""

    def __init__(self, boons: Iterable[Boon]) -> None:
        self._by_step: dict[On, list[tuple[str, Effect]]] = {}
        for boon in boons:
            for effect in boon.effects:
                self._by_step.setdefault(effect.on, []).append((boon.name, effect))
        self._matches: dict[On, dict[tuple[str, ...], tuple[tuple[str, Effect], ...]]] = {
            step: {} for step in self._by_step
        }

    def on(self, step: On, *scopes: str) -> tuple[tuple[str, Effect], ...]:
        """The effects that match, each with the name of what gives it."""
        if step not in self._by_step:
            return ()
        known = self._matches[step]
        matches = known.get(scopes)
        if matches is None:
            matches = known[scopes] = tuple(
                (source, effect)
                for source, effect in self._by_step[step]
                if not effect.scope or effect.scope in scopes
            )
        return matches

    def has(self, step: On, *scopes: str) -> bool:
        return step in self._by_step and bool(
            self._matches[step].get(scopes) or self.on(step, *scopes)
        )

    def scopes(self, step: On) -> set[str]:
        """Those that its effects on a step name. The empty one stands for all."""
        return {effect.scope for _, effect in self._by_step.get(step, ())}

    def apply(self, step: On, value: int, *scopes: str) -> int:
        if step in self._by_step:
            matches = self._matches[step].get(scopes)
            for _, effect in self.on(step, *scopes) if matches is None else matches:
                value = effect.applied(value)
        return value

    def total(self, step: On, *scopes: str) -> int:
        return self.apply(step, 0, *scopes) if step in self._by_step else 0

    def explain(self, step: On, breakdown: Breakdown, *scopes: str) -> None:
        """Like `apply`, with a line for each source. Flat bonuses come before percentages."""
        matches = self.on(step, *scopes) if step in self._by_step else ()
        for source, effect in matches:
            if effect.op == "add":
                breakdown.add(source, effect.amount)
        for source, effect in matches:
            if effect.op != "add":
                breakdown.become(source, effect.applied(breakdown.total))
