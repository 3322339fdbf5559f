"""What a simulated game comes to. These structs are the JSON that `simulate` prints."""

import msgspec

Timeline = dict[str, dict[str, dict[int, float]]]
"""By chart, then by line, then by turn."""

# Scripts rely on these kinds, so each is counted even if it never happened.
PROMISED_EVENTS = """
    settlement_founded building_completed colonist_educated port_sale port_purchase price_changed
    immigrant_arrived colonist_recruited specialist_trained unit_purchased tax_changed tea_party
    boycott_lifted custom_house_sale treasure_cashed mercenaries_offered kings_frigate_offered
    kings_war royal_force_grew father_joined rumour_explored power_traded mission_founded battle
    settlement_captured independence_declared royal_force_landed intervention
    district_built civic_adopted mountain_surveyed outpost_founded outpost_visited outpost_converted
    fleet_launched wagon_launched good_slotted good_consumed craft_finished supply_ship_launched
    goods_turned_in monopoly_granted monopoly_lost religion_founded centre_built
    settlement_converted power_converted belief_slotted affinity_chosen defender_of_faith
    relic_slotted relic_transferred endeavour_agreed overpopulation peasant_revolt plague_started
    migrant_left crisis_began colonial_war_began legacy_completed
    town_made town_fed_city visitor_set_out ruin_built_over city_state_befriended modern_age_began
    factory_built railway_built story_told deal_made war_declared
"""


class Player(msgspec.Struct):
    nation: str
    settlements: int
    population: int
    gold: int
    score: int
    monopolies: int
    influence: int


class ColonialWars(msgspec.Struct):
    """How many each side won."""

    homeland: int
    colonies: int
    drawn: int
    unfinished: int


class Placing(msgspec.Struct):
    """How a bot stood at the end of a tournament's game."""

    bot: str
    nation: str
    score: int
    won: bool
    forfeit: str


class TurnTimes(msgspec.Struct):
    median: float
    p95: float


class Played(msgspec.Struct, omit_defaults=True):
    seed: int
    turn: int
    digest: str
    ending: str | None
    winner: str | None
    tiles: int
    settlements: int
    units: int
    turn_ms: TurnTimes
    events: dict[str, int]
    players: list[Player]
    colonial_wars: ColonialWars
    timeline: Timeline = {}
    """Kept only for a report."""
    placings: list[Placing] = []


class Crashed(msgspec.Struct):
    seed: int
    error: str


class Unstarted(Crashed):
    """No world could be made from this seed."""


Result = Played | Crashed


def printed(result: Result) -> Result:
    if isinstance(result, Crashed):
        return result
    events = dict.fromkeys(PROMISED_EVENTS.split(), 0) | result.events
    return msgspec.structs.replace(result, events=dict(sorted(events.items())), timeline={})
