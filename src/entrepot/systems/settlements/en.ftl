## News

news-building_completed = { SETTLEMENT($settlement) } has completed its { NAME($building) }.
news-citizen_born = { SETTLEMENT($settlement) } has grown to { COUNT($population, of: "citizen") }.
news-colonist_born = { SETTLEMENT($settlement) } has a new colonist.
news-colonist_educated = A pupil in { SETTLEMENT($settlement) } has qualified as { NAME($profession) }.
news-colonist_learned = Long practice has given { SETTLEMENT($settlement) } a new { NAME($profession) }.
news-colonist_starved = Hunger has cost { SETTLEMENT($settlement) } a life ({ NAME($profession) }).
news-food_low = { SETTLEMENT($settlement) } is running out of food, with { $food } left.
news-lesson_wasted = A teacher in { SETTLEMENT($settlement) } has nobody to teach.
news-liberty_changed = Rebels in { SETTLEMENT($settlement) } stand at { $percent }%: the liberty bonus is { $bonus }.
news-project_abandoned = { SETTLEMENT($settlement) } can no longer finish its project ({ NAME($project) }). The hammers are kept for another.
news-project_lacks_tools = { SETTLEMENT($settlement) } needs { COUNT($missing, of: "more_tool") } to finish its { NAME($project) }.
news-settlement_founded = { SETTLEMENT($settlement) } is founded.
news-settlement_removed = { SETTLEMENT($settlement) } is no more: { WORDS($cause) }.
news-stock_spoiled = { SETTLEMENT($settlement) } had no room for { $tons } { NAME($good) }.
news-unit_built = { SETTLEMENT($settlement) } has turned out a new { UNIT($unit) }.
news-worker_displaced = A worker in { SETTLEMENT($settlement) } ({ NAME($profession) }) has lost the post of { $post }, as { $cause }, and is now { $new_post }.
news-worker_returned = A worker in { SETTLEMENT($settlement) } ({ NAME($profession) }) is back at work as { $post }.

## Refusals

why-already_built = The { NAME($building) } stands already.
why-bad_name = A name takes from 1 to { $longest } printable characters.
why-bad_site = Nothing can be founded here: { $cause }.
why-besieged = Under siege, colonists may leave only under arms.
why-cannot_teach = This school cannot teach that profession ({ NAME($profession) }).
why-citizens_stay = Citizens do not walk out of a homeland city. Build a colonist or a settler.
why-convert_takes_no_role = A convert works in a settlement but takes no other role.
why-locked = This needs { $unlocked_by }.
why-name_taken = There is already a settlement called { $name }.
why-needs_building = The { NAME($building) } must be built first.
why-needs_church = A missionary must be blessed in a church.
why-needs_population = This needs a population of { $needed }.
why-needs_water = This can only be built at a { $site }.
why-no_more_colonies = No more colonies can be founded: { $cause }.
why-no_workplace = There is no building here for that work.
why-not_a_founder = Only a { WORDS($founders) } can found a settlement.
why-not_in_settlement = The { UNIT($unit) } is not in a settlement of yours.
why-only_a_town = A town runs itself: it has no specialists and no queue, and buys what it needs.
why-only_an_outpost = Nobody lives or builds in an outpost.
why-settlement_full = No settlement holds more than { COUNT($most, of: "person") }.
why-tile_unavailable = That tile cannot be worked: { $cause }.
why-walls_need_keeping = A walled settlement must keep { COUNT($least, of: "person") }.
why-workplace_full = That building is full, with room for { $workers }.

## Effects

effect-worker_output = { $change } { $scope } from each worker
effect-yield = { $change } { $scope }
effect-bells_from_tax = bells rise by the percentage of the tax
effect-press = { $change } percent on the bells rung
effect-storage = { $change } tons of storage{ $of }
effect-fishing = its people can fish
effect-breeding = horses breed faster
effect-blessing = missionaries can be blessed
effect-sawmill = cleared forest gives more lumber
effect-liberty = { $change } { NOUN($count, of: "point") } of rebel feeling
effect-free_building = a free { $scope } wherever there are people enough
effect-settlement_sight = { $change } { NOUN($count, of: "tile") } charted round every settlement
effect-most_settlements = settlements limited to { $amount }
effect-outpost_storage = { $change } storage in outposts
