"""The tables of a ruleset for native nations and rumours."""

from typing import Annotated, Literal, TypeAlias

from entrepot.core.checks import AtLeast, AtMost, Entries, Names
from entrepot.core.ids import GoodId, LandId, NationId, ProfessionId, TerrainId, UnitTypeId
from entrepot.kernel import Count, Few, Natural, On, Positive, Radius, Rule, Step, scopes
from entrepot.kernel.limits import Colour, PositiveCount, PositiveFew, PositiveRadius

Span: TypeAlias = tuple[int, int]
"""A roll, ends included."""
ByBand: TypeAlias = tuple[int, int, int, int]
ByDifficulty: TypeAlias = tuple[int, int, int, int, int]
Measure = Literal[
    "base", "people", "people_squared", "level", "level_by_people", "cold", "warm", "half_warm",
    "winter_work", "herds", "lots", "cloth", "furs",
]  # fmt: skip
"""What a village's wants and prices are sums of."""
Raid = Literal["theft", "burn", "ship", "gold"]
Alarm = Annotated[int, AtLeast(0)]
LevelId = Annotated[str, Names("level", ("peoples.levels",))]
_TALLIES = (
    "food", "water", "cold", "warm", "furs", "ore", "mountains", "sugar", "tobacco", "cotton",
)  # fmt: skip
Tally = Annotated[str, Names("tally", also=_TALLIES)]
"""What a village counts in its country."""


class Plunder(Rule, frozen=True):
    """A destroyed village's treasure, in hundreds: a roll times a multiple."""

    one_in: Positive
    roll: Span
    multiple: Positive
    capital_roll: Span
    capital_multiple: Positive


class Level(Rule, frozen=True):
    name: str
    rank: Annotated[Natural, AtMost(3)]
    size: PositiveFew
    capital_size: PositiveFew
    radius: Radius
    food_divisor: Positive
    plunder: Plunder
    appetite_percent: Natural = 100
    mines_ore: bool = True
    silver_per_mountain: Natural = 0
    skill_percent: dict[GoodId, Natural] = {}
    """Changes to the weights by which its skill is drawn."""


class PeopleType(Rule, frozen=True):
    name: str
    level: LevelId
    colour: Colour
    western: bool = False
    wary: bool = False
    """Its chiefs may kill a scout however calm they are."""


class Placement(Rule, frozen=True):
    villages: Count
    block: PositiveCount
    unfit: list[TerrainId]
    least_landmass: PositiveCount
    spacing: PositiveRadius
    capital_tries: PositiveCount
    western_percent: Count


class Independents(Rule, frozen=True):
    """Powers of one village each, in place of the nations."""

    per_land: Few
    spacing: PositiveRadius
    city_spacing: PositiveRadius
    plague_turns: Positive
    levels: dict[LevelId, Positive]
    """Weights."""
    colours: Annotated[list[Colour], Entries(1)]
    names: dict[LandId, list[str]]
    """By land."""


class LifeRules(Rule, frozen=True):
    growth_needed: Positive
    warriors: tuple[UnitTypeId, UnitTypeId, UnitTypeId, UnitTypeId]
    """On foot, armed, mounted, and both."""
    horses_to_mount: Positive
    horses_per_warrior: Positive
    most_horses: Natural
    horses_per_size: Natural
    convert: ProfessionId
    convert_patience: Positive


class AlarmRules(Rule, frozen=True):
    most: PositiveCount
    band: Positive
    start: tuple[Alarm, Alarm]
    human_start: Natural
    first_contact_cap: Natural
    step: Positive
    grudge_caps: ByBand
    burn_missions: Natural
    computer_burn_missions: Natural
    burn_missions_out_of: Positive
    attack: Natural
    attack_village_times: Natural
    attack_capital_times: Natural
    attack_grudge: Natural
    calm_one_in: Positive
    calm_per_point: Positive
    grudge_divisor: Positive


class PressureRules(Rule, frozen=True):
    reach: Radius
    building_weight: ByDifficulty
    computer_building_weight: Positive
    buildings_per_point: Positive
    free_buildings: Natural
    crowded_above: Natural
    distance_offset: Positive
    troop_reach: Radius
    mission_percent: Span
    """Plain, then expert, as are the next."""
    rival_mission_percent: Span


class LandRules(Rule, frozen=True):
    road_alarm: Natural
    use_alarm: Natural
    nearness: Annotated[list[Positive], Entries(1)]
    """Times the alarm, by distance from 1."""
    small_nation: Natural
    human_base: ByDifficulty
    computer_base: ByDifficulty
    human_price: Natural
    computer_price: Natural
    capital_percent: Natural


class MarketRules(Rule, frozen=True):
    reach: PositiveRadius
    country: dict[TerrainId, dict[Tally, Few]]
    """What each terrain adds to a village's tallies."""
    water_per_catch: Positive
    catch: Natural
    demand: dict[GoodId, dict[Measure, int]]
    most_demand: Natural
    capital_demand_percent: dict[GoodId, Natural]
    capital_supply_percent: dict[GoodId, Natural]
    glut_tons: Positive
    glut_demand: Natural
    wares: Few
    only_in: dict[GoodId, LandId] = {}
    """Goods that are for sale in one land alone."""


class TradeRules(Rule, frozen=True):
    ship_grudge: Natural
    wagon_risk: Positive
    mood: Span
    mood_gold: Natural
    keen_demand: Natural
    always_wanted: list[GoodId]
    generosity: ByDifficulty
    worth: dict[GoodId, dict[Measure, int]]
    whim: dict[GoodId, Natural]
    """Up to this much comes off the worth, by lot."""
    demand_per_patience: Positive
    impatience: Natural
    haggle_odds: Positive
    sale_calm: Natural
    gift_calm: Natural
    tons_per_lot: Positive
    most_lots: Positive
    tons_per_horse: Positive
    ship_share: Positive
    ware_price: Natural
    crafted: list[GoodId]
    crafted_markup: Annotated[list[int], Entries(4)]
    """By the level's rank."""
    port_priced: list[GoodId]
    port_multiple: ByDifficulty
    supply_discount: Natural
    alarm_markup: Natural
    least_price: Natural
    price_step: Natural
    price_steps: Natural
    gold_per_calm: Positive
    supply_per_odds: Positive
    least_haggled: Natural
    discount_percent: Natural
    haggle_offence: Natural


class ChiefRules(Rule, frozen=True):
    welcome: Span
    """The top of the roll for a plain scout and a seasoned one."""
    danger_divisor: Positive
    wary_one_in: ByDifficulty
    seasoned_wary_one_in: ByDifficulty
    seasoned: ProfessionId
    tales_radius: Radius
    gift_dice: PositiveFew
    gift_die: ByDifficulty
    gift_multiple: Natural
    gift_roll: Span
    wants_told: Few


class SkillRules(Rule, frozen=True):
    pupils: list[ProfessionId]
    scouts_one_in: Positive
    fishing_roll: Positive
    refusal_alarm: Natural
    uneasy_failure: ByDifficulty


class TributeRules(Rule, frozen=True):
    tons_per_supply: Natural
    tons: Span


class MissionRules(Rule, frozen=True):
    calm: Span
    """Plain, then expert."""
    grudge_per_calm: Natural
    offence: Natural
    welcome: ByBand
    capital_times: Natural
    capital_alarm_times: Natural
    capital_roll: Span
    verdict: Span
    incite_per_village: Natural
    incite_alarm: Natural
    incite_discount: Span
    jesuit_discount: Natural
    capital_discount: Natural
    least_incite: Natural
    war_converts: Natural
    war_converts_out_of: Positive


class VisitRules(Rule, frozen=True):
    every: Span
    """Turns between a village's visits."""
    grudge_per_turn_sooner: Positive
    gives_up_after: Natural
    refused_food_by: list[NationId]
    """The nations that give none when the computer plays them."""
    reach: Radius
    bitter_grudge: Natural
    alarm_weight: Natural
    temper: Positive
    food_plenty: Natural
    food_want: Natural
    food_calm: Natural
    convert_chance: Natural
    convert_out_of: Positive
    gift_tons: Natural
    gift_value: Natural
    horses_worth: Natural
    muskets_roll: Span
    muskets_worth: Natural
    calm_per_hundred: Natural
    appeased_alarm: Natural


class WarRules(Rule, frozen=True):
    roam: Radius
    roam_per_arm: Radius
    roam_at_war: Radius
    idle_one_in: Positive
    """How often warriors with nothing to do take a step."""
    open_grudge: Natural
    besiegers: PositiveFew
    unit_calm: Natural
    worker_calm: Natural
    burning_calm: Natural
    capital_lost_alarm: Natural
    raid_roll: Natural
    raid_threshold: Natural
    raid_per_wall: Natural
    computer_raid_level: Natural
    gentle_until: ByDifficulty
    raids: dict[Raid, Natural]
    """How far each eases alarm."""
    guard_roll: Natural
    fire_ease: Natural
    fireproof_walls: Natural
    harbour_walls: Natural
    least_theft: Natural
    least_gold: Natural
    extra_gold: Natural
    gold_per_plunder: Natural
    crown_roll: Positive
    crown_one_in: ByDifficulty
    crown_lots: Natural


class PeoplesRules(Rule, frozen=True):
    levels: dict[str, Level]
    nations: dict[str, PeopleType]
    placement: Placement
    life: LifeRules
    alarm: AlarmRules
    pressure: PressureRules
    land: LandRules
    market: MarketRules
    trade: TradeRules
    chiefs: ChiefRules
    skills: SkillRules
    tribute: TributeRules
    missions: MissionRules
    visits: VisitRules
    war: WarRules
    independents: Independents | None = None


Outcome = Literal[
    "fountain", "golden_city", "ruins", "mounds", "lost", "nothing", "gift", "shrine", "survivors"
]


class Find(Rule, frozen=True):
    """Gold: `times * (base + the dice + per_skill * skill)`."""

    dice: PositiveFew
    sides: Positive
    times: Positive
    base: Natural = 0
    per_skill: Natural = 0


class RumourRules(Rule, frozen=True):
    one_in: Positive
    """Land tiles for each rumour on a new map."""
    none_on: list[TerrainId]
    table: Annotated[list[Outcome], Entries(1)]
    most_raised: Positive
    luck_per_skill: Natural
    fatal_luck: Natural
    poor_luck: Natural
    fountain_on: list[TerrainId]
    fountain_after: Natural
    fountain_recruits: Count
    city_on: list[TerrainId]
    city_waived_one_in: Positive
    most_cities: Natural
    golden_city: Find
    ruins: Find
    gift: Find
    mound_gold: Find
    mound_treasure: Find
    mound_luck: Natural
    unnoticed_mound_luck: Natural
    notice_distance: Radius
    notice_chance: Natural
    spared_colonists: Natural
    spared_colonies: Natural
    spared_pioneer_colonists: Natural
    shrine_distance: Radius
    shrine_roll: Positive
    shrine_alarm: Natural
    treasure: UnitTypeId


class PeoplesEffect(On):
    ALARM_RISE = "alarm_rise", Step("nation")
    FREE_LAND = "free_land", Step("nation", switch=True)
    EXPERT_MISSIONS = "expert_missions", Step("nation", switch=True)
    MISSION_CALM = "mission_calm", Step("nation")
    CONVERT_CHANCE = "convert_chance", Step("nation")
    SAFE_SCOUTS = "safe_scouts", Step("nation", switch=True)
    RUMOUR_LUCK = "rumour_luck", Step("nation", switch=True)
    MISSION_OFFENCE = "mission_offence", Step("nation")
    INCITE_PRICE = "incite_price", Step("nation")
    PLUNDER_ODDS = "plunder_odds", Step("nation", scopes.LEVELS)
    PLUNDER_MULTIPLE = "plunder_multiple", Step("nation", scopes.LEVELS)
    PLUNDER = "plunder", Step("nation", scopes.LEVELS)
    TRIBUTE_THREAT = "tribute_threat", Step("nation")
    SAFE_CONDUCT = "safe_conduct", Step("nation", scopes.UNITS, switch=True)
