"""What the Colonization Overhaul proposal asks for, in its order and in our words, each with the
start of the name of the test that holds the game to it."""

import re
from pathlib import Path

import pytest

ASKED = """
settlements grow fast: a_new_citizen_costs_40_food
towns have functions of their own: a_farming_town_stops_growing
five sectors from north to south: every_world_is_sound
civilizations start in their historic land: a_civilization_starts_in_its_historic_land
settings can place them elsewhere: a_setting_places_any_civilization
each distant land suffers one disaster: each_disaster_falls_by_lot
the plague land fills slowly with powers: a_power_appears_in_the_plague_land
its civilizations grow slowly: survivors_of_the_plague_need_twice
and hold two settlements at most: survivors_of_the_plague_never
the invasion halves a civilization toward desert or steppe: an_invasion_takes_the_cities
or toward the coast: an_invasion_comes_from_the_sea
the lost half are neutral city-states: each_has_its_own_name_and_treasury
they keep the peace and share enemies: war_with_one_is_war_with_all
England has the factorie and the mysterie: only_england_builds_the_factorie
a warehouse gathers every few turns: every_5_turns_a_warehouse_takes
fleets are launched by hand with any mix: a_fleet_carries_any_mix
or by a switch, and sail home by another: with_both_switches_on
fleets need a coast and a quay, and the rest launch wagons: only_a_quay_or_a_wharf
convoys run between colonial warehouses: with_both_switches_on
homeland cities store a little, and more with a wharf: a_homeland_city_holds_100_tons
the homeland keeps goods only to trade: the_homeland_keeps_goods_only
colonies hold, slot or consume: every_ware_can_be_slotted_and_consumed
each land has four resources, and four more are universal: a_standard_land_has_twelve
deposits grow more plentiful: a_late_deposit_appears
all lands demand the universal ones and each other's: a_land_demands_the_other_lands
two resources of each land have a craft: each_land_has_two_crafts
one button sends a lot to the workshop, and it comes back: a_lot_sent_to_the_workshop
a full warehouse holds the workshop up: a_craft_with_no_room
demand grows with people, and luxury with specialists: demand_grows_with_population
it is shared each turn among those who turn in: the_demand_is_divided
players get a summary: the_player_gets_a_summary
met demand and luxury cheer the homeland: met_demand_gives_homeland_cities
a surplus can be sent on to another land: the_homeland_re_exports
trade can be left to run itself: one_action_runs_wagons_and_fleets
imports earn supply ships, whatever they sell for: only_a_distant_lands_goods_earn_credits
wharves launch them: at_200_credits_a_wharf
tools speed production: slotted_tool_kits
supplies are consumed for gold: consuming_supplies_gives
household and luxury goods give food and culture: every_ware_can_be_slotted_and_consumed
a belief adds a fourth supply: devotional_relics_need_a_belief
Work Ethic adds culture: with_work_ethic_household_goods
the explorer is a better scout that can fight: an_explorers_arms_and_sight
it surveys from mountains: three_turns_on_a_mountain
it buys outposts with a currency of their own: an_explorer_buys_an_outpost
Spain's has missionary charges: spains_explorer_has_two_charges
the Norman's may annex a power: a_norman_explorer_chooses
the currency comes from endeavours: endeavours_earn_ten_charter_points
from trade at outposts: an_outpost_earns_a_point
from conversion: a_conversion_in_a_distant_land_earns
and from conquest: a_distant_conquest_earns
an outpost reaches one tile: an_outpost_works_gathers_and_sees
it defends itself, and China's better: an_empty_outpost_defends_itself
each civilization's differ: every_civilization_has_a_charter
Spain's are missions: only_spains_outposts_send_pressure
an outpost is a colonial warehouse: an_outpost_has_one_slot
it launches wagons: an_outpost_launches_wagons
it becomes a settlement for more than a settler: an_outpost_becomes_a_settlement
it counts toward no cap: outposts_count_toward_no_cap
it ignores happiness: an_outpost_knows_no_unhappiness
friendly powers send a unit: visitors_walk_from_their_power
they gain gold, and the owner a yield: a_visit_gives_the_visitor_10_gold
or pressure: visitors_to_a_spanish_mission
or rumours: visitors_tell_the_french
or strength: a_visit_gives_the_normans
meeting demand wins a monopoly: half_the_demand_on_7_turns
its holder sells a quota at the best price, and less for more: the_holder_sells_three_quarters
eight are a legacy: eight_monopolies_complete
twenty win: twenty_monopolies_held
missionaries build centres, one a tile and one each a settlement: each_missionary_builds_one
they have three or four charges: the_last_of_three_charges
a first centre converts the countryside: only_a_settlements_first_centre
centres cancel out: centres_cancel_out
a trade route adds its partner's result: a_trade_route_adds_its_result
a land connection adds one: eight_tiles_of_land_are_a_connection
and never more: roads_add_one_for_each_religion
zeal falls by the pressure against it: zeal_falls_by_pressure
pressure above zeal converts the town: pressure_must_exceed_zeal
and one rural tile: a_conversion_takes_an_unconverted_tile
strong pressure wins the countryside: strong_pressure_keeps_zeal_high
a neglected town reverts to its countryside: weak_pressure_lets_the_countryside
religions settle in time: a_settlement_whose_surroundings_hold_still
powers are converted the old way: one_charge_converts_an_independent_power
they feel outposts most: a_power_feels_one_from_a_settlement
and have rewards of their own: every_third_power_earns_a_relic
relics are slotted for good in buildings: a_relic_is_slotted_for_good
or in commanders: only_the_normans_put_relics
they pass by conquest: a_relic_passes_to_whoever_takes
by a commander's death: a_relic_passes_to_whoever_kills
in peace deals: a_peace_deal_carries_gold
and as Byzantium's gift: only_byzantium_may_gift
they count for nothing toward victory: relics_count_for_nothing
religion weighs on relations: the_same_creed_is_plus_20
and not equally both ways: each_converted_settlement_costs
a regional affinity is chosen at the founding: the_first_affinity_is_of_the_land
and another on meeting a neighbour: the_second_affinity_fits
creeds of a sphere may fight at sea: beyond_the_line_creeds_of_one_sphere
and destroy outposts: beyond_the_line_an_outpost_is_destroyed
but spare settlements and homelands: a_settlement_a_homeland_and_the_open_field
a sphere's defeats rouse all its creeds: ten_losses_rouse_every_creed
beliefs are cards that come from civics: slots_grow_from_one_of_each_kind
of founders and of followers: a_founder_card_serves_the_founder
Jizya: the_abbasids_start_with_jizya
Priesthood of the Believer: priesthood_passes_on_every_founder_card
and its cost in relations: priesthood_of_the_believer_costs_30
Conversion, by an endeavour: the_conversion_card_lets_a_player
which unlocks two cards once: the_first_convert_unlocks
the religious victory counts people and beliefs: points_are_the_share_of_people
overpopulation costs 5 happiness: each_step_of_overpopulation
unhappiness brings revolt or plague: trouble_is_plague_or_revolt
a revolt ruins and raises a rabble: a_revolt_ruins_an_improvement
which can raze: a_settlement_held_undefended
plague spreads: plague_spreads_one_time_in_ten
quarantine locks it and the units in: quarantine_keeps_plague_and_units_in
it ruins until the people are fewer and happier: plague_kills_and_ruins_every_second_turn
a ruined field is only built over: a_ruined_field_never_comes_back
as is a ruined building: a_ruined_building_is_built_over
each ruin costs happiness: each_ruin_costs_one_happiness
antiquity buildings go first: antiquity_buildings_are_ruined_first
a busy wharf turns trouble into migrants: after_two_supply_ships
the crisis is a revolution or a mania: one_crisis_or_the_other
the overrun may turn revanchist: the_dark_age_trades_legacies
for the modern age: the_dark_age_is_offered_again
the player picks a side in a colonial war: at_turn_165_it_breaks_out
and learns which half does better: colonies_that_drew_go_on
"""


@pytest.fixture(scope="module")
def names():
    files = Path(__file__).parent.rglob("test_*.py")
    return [name for file in files for name in re.findall(r"def test_(\w+)", file.read_text())]


def test_everything_that_the_proposal_asks_for_has_its_test(names):
    asked = dict(line.rsplit(": ", 1) for line in ASKED.strip().splitlines())

    assert [each for each in asked if not any(n.startswith(asked[each]) for n in names)] == []
