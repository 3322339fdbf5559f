"""The tables of a ruleset for the port and the Crown."""

from enum import StrEnum, auto
from typing import Annotated, TypeAlias

from msgspec import Meta

from entrepot.core.checks import Names
from entrepot.core.ids import GoodId, NationId, ProfessionId, UnitTypeId
from entrepot.kernel import Count, Few, Natural, On, Percent, Positive, Radius, Rule, Step
from entrepot.kernel.limits import PositiveCount, PositiveFew

ByLevel: TypeAlias = tuple[Natural, Natural, Natural, Natural, Natural]
"""A figure for each difficulty, easiest first."""
PositiveByLevel: TypeAlias = tuple[Positive, Positive, Positive, Positive, Positive]
Range: TypeAlias = tuple[Natural, Natural]
"""A roll, both ends included."""
FewByLevel: TypeAlias = tuple[Few, Few, Few, Few, Few]
CountByLevel: TypeAlias = tuple[Count, Count, Count, Count, Count]
Candidate = Annotated[str, Names("profession", ("professions",), ("any", "specialist"))]
Candidates: TypeAlias = list[Candidate]


class Quirk(StrEnum):
    """Oddities of the 1994 game, each of which a game may keep or mend."""

    ARTILLERY_SURCHARGE = auto()
    DOCK_SALES = auto()
    TEA_PARTY_GOOD = auto()
    CUSTOM_HOUSE_BOYCOTT = auto()
    FRIGATE_REFUND = auto()
    ROYAL_AUDIENCE = auto()
    PURCHASE_TAX = auto()
    ENGLAND_FADE = auto()
    BOYCOTT_WARNING = auto()
    CHEAT_TAX_KEYS = auto()
    WEDDING_COUNT = auto()


class QuirkRule(Rule, frozen=True):
    name: str
    original: str
    mended: str
    kept: bool = True
    """Whether a game has the original behaviour unless its options say otherwise."""


class PriceGroup(Rule, frozen=True):
    target_factor: Positive
    pull: Natural
    starts_at_target: bool = False
    volume_divisors: dict[GoodId, Positive] = {}
    bonus_before: dict[GoodId, list[int]] = {}
    """The target is one higher for each of these years that is still to come."""


class MarketRules(Rule, frozen=True):
    memory: Range
    fade: Positive
    counter_step: Positive
    push_percent: tuple[int, int, int, int, int]
    computer_push_percent: int
    capped_for_computers: list[GoodId]
    computer_cap: PositiveByLevel
    groups: dict[str, PriceGroup]
    fade_passes_on: bool = False
    """When the first port of a market closes, the next one fades the memory."""
    own_land_percent: Percent = 100
    """What a port pays for the goods of its own land."""


class Occasion(Rule, frozen=True):
    name: str
    from_score: int | None = None
    change: Range = (0, 0)
    cut: bool = False
    most: Natural = 0
    """How often it can happen before the next occasion takes its place; 0 for no limit."""


class TaxRules(Rule, frozen=True):
    most: Percent
    from_turn: Natural
    period: PositiveByLevel
    period_cut: Natural
    period_cut_after: list[int]
    die: PositiveCount
    score_per_rate: int
    score_per_rebel_percent: int
    gold_per_score: Positive
    turns_per_score: Positive
    occasions: dict[str, Occasion]
    """In order of score."""
    party_tons: Positive
    party_weight_tons: Positive
    party_weight_divisors: dict[GoodId, Positive]
    back_tax_tons: Natural


class ImmigrationRules(Rule, frozen=True):
    need_base: Natural
    need_per_head: Natural
    need_most: Positive
    computer_need_eighths: ByLevel
    crosses: Natural
    crosses_lost_per_idler: Natural
    passage: ByLevel
    computer_passage: ByLevel
    passage_step: Natural
    most_recruits_counted: Natural
    passage_floor: Natural
    passage_floor_divisor: Positive
    least_passage: Natural
    unskilled_chances: ByLevel
    computer_unskilled_chances: Natural
    unskilled_out_of: dict[ProfessionId, Positive]
    specialist_turns: Positive
    specialist_weights: dict[ProfessionId, Positive]
    first_candidates: tuple[Candidates, Candidates, Candidates, Candidates, Candidates]
    first_candidate_of: dict[NationId, Candidate]


class DockRules(Rule, frozen=True):
    artillery_surcharge: Natural
    most_at_once: PositiveCount
    mounted_role: dict[ProfessionId, UnitTypeId]
    mounted_one_in: PositiveByLevel
    untaxed_ships: Natural
    ship_tax_one_in: Positive
    ship_tax: Natural


class CrossingRules(Rule, frozen=True):
    turns: PositiveFew
    delay_from_ships: Natural
    delay_percent: Percent


class TreasureRules(Rule, frozen=True):
    most_share: Percent
    least_carriage: ByLevel
    carriage_per_rate: Natural
    most_carriage: Percent


class FrigateRules(Rule, frozen=True):
    type: UnitTypeId
    period: Positive
    reach: Radius
    settlements_threatened: Positive
    tax: Natural
    refund: Natural


class MercenaryRules(Rule, frozen=True):
    one_in: Positive
    type: UnitTypeId
    profession: ProfessionId
    artillery_type: UnitTypeId
    troops: tuple[Few, Few]
    artillery: tuple[Few, Few]
    artillery_counts: Natural
    price: ByLevel
    wartime_price: ByLevel
    price_step: Natural
    price_steps: Range


class KingsWarRules(Rule, frozen=True):
    from_turn: ByLevel
    chances: ByLevel
    out_of_by_rivals: Annotated[list[Positive], Meta(min_length=1)]
    gold: ByLevel
    gold_per_gap: Natural
    most_gold: ByLevel
    gap_per_soldier: Positive
    most_soldiers: FewByLevel
    type: UnitTypeId
    profession: ProfessionId


class Quota(Rule, frozen=True):
    """The Crown buys this type while it has fewer than `(sum of those + plus) // per`."""

    type: UnitTypeId
    of: list[UnitTypeId]
    plus: int
    per: Positive


class RoyalForceRules(Rule, frozen=True):
    income: ByLevel
    income_doubles_in: list[int]
    unit_price: Positive
    start: dict[UnitTypeId, CountByLevel]
    quotas: list[Quota]
    otherwise: UnitTypeId


class AudienceRules(Rule, frozen=True):
    period: Natural
    grant_most_rate: Natural
    grant_step: Natural
    grant_steps: ByLevel
    grants_per_step: Positive
    grant_tax: ByLevel
    fair_rate: Natural
    fair_rate_step: ByLevel
    fair_rate_turns: Positive
    rebuke_step: Natural
    rebuke_steps: PositiveByLevel
    relief_one_in: PositiveByLevel
    most_relief: PositiveByLevel
    specialist_percent: Natural
    specialist_tax: Natural


class ExportRules(Rule, frozen=True):
    goods: list[GoodId]
    from_tons: Positive
    keep_tons: Natural
    reserve_lots: dict[GoodId, Positive]


class RouteRules(Rule, frozen=True):
    most: Count
    most_stops: PositiveFew
    most_goods: PositiveFew


class EuropeRules(Rule, frozen=True):
    market: MarketRules
    tax: TaxRules
    immigration: ImmigrationRules
    docks: DockRules
    crossing: CrossingRules
    treasure: TreasureRules
    frigate: FrigateRules
    mercenaries: MercenaryRules
    kings_war: KingsWarRules
    royal_force: RoyalForceRules
    audience: AudienceRules
    exports: ExportRules
    routes: RouteRules
    quirks: dict[Quirk, QuirkRule]


class EuropeEffect(On):
    SHIP_REPAIR = "ship_repair", Step("settlement", switch=True)
    CUSTOM_HOUSE = "custom_house", Step("settlement", switch=True)
    CROSSES_NEEDED = "crosses_needed", Step("nation")
    SALE_PUSH = "sale_push", Step("nation")
    ODD_TURN_DRIFT = "odd_turn_drift", Step("nation")
    PICK_IMMIGRANTS = "pick_immigrants", Step("nation", switch=True)
    SURE_CROSSING = "sure_crossing", Step("nation", switch=True)
    TREASURE_CARRIAGE = "treasure_carriage", Step("nation", switch=True)
    NO_KINGS_WARS = "no_kings_wars", Step("nation", switch=True)
