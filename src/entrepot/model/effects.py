"""Effects: how fathers, nations, buildings, civics and beliefs bend the rules, as data."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import Literal, NamedTuple, Self

from entrepot.core.breakdown import Breakdown
from entrepot.core.checks import Draft
from entrepot.core.files import suggestion
from entrepot.core.numbers import plus_percent
from entrepot.core.validation import Fault
from entrepot.model import scopes
from entrepot.model.base import Positive, Rule
from entrepot.model.limits import MOST_FEW, WIDEST_RADIUS

Holder = Literal["nation", "settlement"]


class Step(NamedTuple):
    read_for: Holder
    """A settlement has its owner's effects too, but a nation has not its settlements'."""
    scope: scopes.Scope | None = None
    switch: bool = False
    """The rule asks only whether there is such an effect."""
    most: int | None = None
    """The most that one effect adds, where the step is a distance or a count."""
    system: str = ""
    """The system whose rule it is, if a ruleset may leave that out."""


class On(StrEnum):
    """The step of a rule that an effect acts on, and the effects that it takes."""

    step: Step

    def __new__(cls, value: str, step: Step) -> Self:
        member = str.__new__(cls, value)
        member._value_, member.step = value, step
        return member

    # Units
    MOVES = "moves", Step("nation", scopes.UNITS_OR_DOMAIN, most=MOST_FEW)
    SIGHT = "sight", Step("nation", scopes.UNITS_OR_DOMAIN, most=WIDEST_RADIUS)
    TONS = "tons", Step("settlement", scopes.CONVOYS, system="warehouses")

    # Settlements
    TILE_YIELD = "tile_yield", Step("settlement", scopes.OUTDOOR_JOBS)  # after the improvements
    WORKER_OUTPUT = "worker_output", Step("settlement", scopes.INDOOR_JOBS)
    YIELD = "yield", Step("settlement", scopes.PRODUCTS)  # on the settlement's total
    BELLS_FROM_TAX = "bells_from_tax", Step("settlement", switch=True)
    PRESS = "press", Step("settlement")
    STORAGE = "storage", Step("settlement", scopes.GOODS)
    WALLS = "walls", Step("settlement", most=MOST_FEW)
    FISHING = "fishing", Step("settlement", switch=True)
    SHIP_REPAIR = "ship_repair", Step("settlement", switch=True)
    BREEDING = "breeding", Step("settlement", switch=True)
    BLESSING = "blessing", Step("settlement", switch=True)
    SAWMILL = "sawmill", Step("settlement", switch=True)
    LIBERTY = "liberty", Step("settlement")
    UNLOCK = "unlock", Step("settlement", scopes.LOCKED, switch=True)
    FREE_BUILDING = "free_building", Step("settlement", scopes.BUILDINGS, switch=True)
    SETTLEMENT_SIGHT = "settlement_sight", Step("settlement", most=WIDEST_RADIUS)

    # Europe
    CUSTOM_HOUSE = "custom_house", Step("settlement", switch=True)
    CROSSES_NEEDED = "crosses_needed", Step("nation")
    SALE_PUSH = "sale_push", Step("nation")
    ODD_TURN_DRIFT = "odd_turn_drift", Step("nation")
    PICK_IMMIGRANTS = "pick_immigrants", Step("nation", switch=True)
    SURE_CROSSING = "sure_crossing", Step("nation", switch=True)
    TREASURE_CARRIAGE = "treasure_carriage", Step("nation", switch=True)
    NO_KINGS_WARS = "no_kings_wars", Step("nation", switch=True)
    FOREIGN_TRADE = "foreign_trade", Step("nation", switch=True, system="congress")

    # War and diplomacy
    ATTACK = "attack", Step("nation", scopes.UNITS)  # on the base figure, as is the next
    DEFENCE = "defence", Step("nation", scopes.UNITS)
    STRENGTH = "strength", Step("nation", scopes.UNITS_OR_DOMAIN)
    ATTACK_ON_VILLAGES = "attack_on_villages", Step("nation", system="peoples")
    SURE_PROMOTION = "sure_promotion", Step("nation", switch=True)
    MILITIA = "militia", Step("settlement", switch=True)
    PEACEMAKER = "peacemaker", Step("nation", switch=True)
    FOREIGN_REPORTS = "foreign_reports", Step("nation", switch=True)

    # Native nations
    ALARM_RISE = "alarm_rise", Step("nation", system="peoples")
    FREE_LAND = "free_land", Step("nation", switch=True, system="peoples")
    EXPERT_MISSIONS = "expert_missions", Step("nation", switch=True, system="peoples")
    MISSION_CALM = "mission_calm", Step("nation", system="peoples")
    CONVERT_CHANCE = "convert_chance", Step("nation", system="peoples")
    SAFE_SCOUTS = "safe_scouts", Step("nation", switch=True, system="peoples")
    RUMOUR_LUCK = "rumour_luck", Step("nation", switch=True, system="peoples")
    MISSION_OFFENCE = "mission_offence", Step("nation", system="peoples")
    INCITE_PRICE = "incite_price", Step("nation", system="peoples")
    PLUNDER_ODDS = "plunder_odds", Step("nation", scopes.LEVELS, system="peoples")
    PLUNDER_MULTIPLE = "plunder_multiple", Step("nation", scopes.LEVELS, system="peoples")
    PLUNDER = "plunder", Step("nation", scopes.LEVELS, system="peoples")
    TRIBUTE_THREAT = "tribute_threat", Step("nation", system="peoples")

    # The three lands
    HAPPINESS = "happiness", Step("settlement", system="cities")
    HOUSING = "housing", Step("settlement", system="cities")
    SETTLEMENT_CAP = "settlement_cap", Step("nation", system="cities")
    QUARANTINE = "quarantine", Step("settlement", switch=True, system="unrest")
    MOST_SETTLEMENTS = "most_settlements", Step("nation")
    GROWTH_FOOD = "growth_food", Step("settlement", system="cities")

    # Warehouses and demand
    WAREHOUSE = "warehouse", Step("settlement", switch=True, system="warehouses")
    WHARF = "wharf", Step("settlement", switch=True, system="warehouses")
    WORKSHOP = "workshop", Step("settlement", switch=True, system="warehouses")
    SLOTS = "slots", Step("settlement", most=MOST_FEW, system="warehouses")
    GATHERING = "gathering", Step("settlement", scopes.DEPOSITS, system="warehouses")
    HOMELAND_STORAGE = "homeland_storage", Step("settlement", system="warehouses")
    CRAFT_TURNS = "craft_turns", Step("settlement", system="warehouses")
    TURN_IN = "turn_in", Step("settlement", scopes.WARES, system="demand")

    # Explorers and outposts
    FREE_LANDING = "free_landing", Step("nation", switch=True, system="outposts")
    # The most points that entering a terrain costs.
    EXPLORER_STEP = (
        "explorer_step",
        Step("nation", scopes.TERRAINS, most=MOST_FEW, system="outposts"),
    )
    SEAFARING = "seafaring", Step("nation", scopes.COAST, switch=True, system="outposts")
    EXPLORER_CHARGES = "explorer_charges", Step("nation", system="faith")
    SAFE_CONDUCT = "safe_conduct", Step("nation", scopes.UNITS, switch=True, system="peoples")
    SURVEY_TURNS = "survey_turns", Step("nation", system="outposts")
    ANNEXATION = "annexation", Step("nation", switch=True, system="outposts")
    CONQUEST_POINTS = "conquest_points", Step("nation", system="outposts")
    OUTPOST_COST = "outpost_cost", Step("nation", system="outposts")
    OUTPOST_GATHERING = "outpost_gathering", Step("settlement", scopes.DOMAINS, system="outposts")
    OUTPOST_STORAGE = "outpost_storage", Step("settlement", system="outposts")
    OUTPOST_DEFENCE = "outpost_defence", Step("settlement", system="outposts")
    MISSION_PRESSURE = "mission_pressure", Step("nation", system="faith")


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

    def faults(self, draft: Draft) -> Iterator[Fault]:
        step = self.on.step
        if step.system and step.system not in draft.ids("systems"):
            cause = f'"{self.on}" belongs to "{step.system}", which is not a system of these rules'
            yield Fault(("on",), cause)
            return
        yield from self._faults_of_scope(draft)
        if step.switch and (self.op != "add" or self.amount < 1):
            cause = f'"{self.on}" is either had or not, so an op or an amount does nothing'
            yield Fault((), cause, "Leave them out, or remove the effect.")
        if self.per != 1 and self.op != "scale":
            yield Fault(("per",), 'it does nothing without op = "scale"')
        if step.most and abs(change := self.applied(1) - 1) > step.most:
            cause = f'it changes "{self.on}" by {change}, which is beyond the limit of {step.most}'
            yield Fault(("amount",), cause)

    def _faults_of_scope(self, draft: Draft) -> Iterator[Fault]:
        scope = self.on.step.scope
        if scope is None:
            if self.scope:
                yield Fault(("scope",), f'"{self.on}" takes no scope', "Leave it out.")
        elif (self.scope or scope.required) and self.scope not in (known := scope.choices(draft)):
            cause = f'the scope of "{self.on}" is {scope.what}, and "{self.scope}" is not one'
            yield Fault(("scope",), cause, suggestion(self.scope, known))


class Boon(Rule, frozen=True, kw_only=True):
    """Anything in a ruleset that has effects. It is granted by its path: `nations.england`."""

    name: str
    about: str = ""
    effects: list[Effect] = []

    def holder(self) -> Holder:
        return "nation"

    def faults(self, draft: Draft) -> Iterator[Fault]:
        if self.holder() == "nation":
            return
        for place, effect in enumerate(self.effects):
            # Supplies are sent to a nation.
            is_supply = effect.on == On.UNLOCK and effect.scope in draft.ids("wares")
            if effect.on.step.read_for == "nation" or is_supply:
                local = ", ".join(on for on in On if on.step.read_for == "settlement")
                yield Fault(
                    ("effects", place, "on"),
                    f'this "{effect.on}" acts on a whole nation, but is held by one settlement',
                    f"Give it to a nation, a father or an advance. Here, use one of: {local}.",
                )


class SettlementBoon(Boon, frozen=True, kw_only=True):
    """One that a single settlement holds."""

    def holder(self) -> Holder:
        return "settlement"


def faults_of_lock(locked: bool, draft: Draft) -> Iterator[Fault]:
    """What a mod adds needs a key. Locking what is there already is a way to take it out."""
    keys = (table for table in draft.every_table() if table.get("on") == On.UNLOCK)
    is_added = locked and draft.before is None
    if is_added and not any(key.get("scope", "") in ("", draft.id) for key in keys):
        hint = f'Give a nation or an advance the effect {{ on = "unlock", scope = "{draft.id}" }}.'
        yield Fault(("locked",), "nothing unlocks it", hint)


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
