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
news-worker_displaced = A worker in { SETTLEMENT($settlement) } ({ NAME($profession) }) has lost the post of { TERM($post) }, as { settlements-bar }, and is now { $fate ->
    [idle] idle
    [moved] { TERM($new_post) } on another tile
   *[retrained] { TERM($new_post) }
}.
news-worker_returned = A worker in { SETTLEMENT($settlement) } ({ NAME($profession) }) is back at work as { TERM($post) }.

## Refusals

why-already_built = The { NAME($building) } stands already.
why-bad_name = A name takes from 1 to { $longest } printable characters.
why-bad_site = Nothing can be founded here: { WORDS($cause) }.
why-besieged = Under siege, colonists may leave only under arms.
why-cannot_teach = This school cannot teach that profession ({ NAME($profession) }).
why-citizens_stay = Citizens do not walk out of a homeland city. Build a colonist or a settler.
why-convert_takes_no_role = A convert works in a settlement but takes no other role.
why-locked = This needs { $unlocked_by ->
    [nothing] something that this ruleset lacks
   *[other] { TERM($unlocked_by) }
}.
why-name_taken = There is already a settlement called { $name }.
why-needs_building = The { NAME($building) } must be built first.
why-needs_church = A missionary must be blessed in a church.
why-needs_population = This needs a population of { $needed }.
why-needs_water = This can only be built at a { $site }.
why-no_more_colonies = No more colonies can be founded: { $cause ->
    [declared] independence has been declared
    [world_full] the world holds at most { $most }
    [nation_full] a nation holds at most { $most }
   *[plague] since the plague your people can hold only { $most }
}.
why-no_workplace = There is no building here for that work.
why-not_a_founder = Only { NAME($founders, form: "a") } can found a settlement.
why-not_in_settlement = The { UNIT($unit) } is not in a settlement of yours.
why-only_a_town = A town runs itself: it has no specialists and no queue, and buys what it needs.
why-only_an_outpost = Nobody lives or builds in an outpost.
why-settlement_full = No settlement holds more than { COUNT($most, of: "person") }.
why-tile_unavailable = That tile cannot be worked: { WORDS($cause) }.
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

## Ids

word-settlement_of_yours = settlement of yours
word-colonist_there = colonist there
word-queue_length = queue's length
word-uninhabitable = nobody can live on this terrain
word-near_the_pole = it is too near the pole
word-settlement_here = a settlement stands here
word-settlement_too_near = another settlement is too near
word-tile_unexplored = it is unexplored
word-tile_settled = a settlement stands on it
word-tile_has_a_rumour = its rumour must be explored first
word-tile_worked_by_another = another settlement works it
word-tile_of_another = it belongs to another settlement
word-tile_is_a_district = it is a district
word-tile_in_ruins = it lies in ruins
word-tile_held_by_troops = foreign troops hold it
word-fishing_needs_docks = fishing needs docks
word-tile_out_of_reach = it is out of reach
word-tile_unsuited = it is the wrong ground for that work
word-own_tile = the settlement's own tile
word-going_hungry = going hungry
word-sold_by_the_custom_house = sold by the custom house
word-a_birth = a birth
word-construction = construction
word-sold_for_want_of_room = sold for want of room
word-no_room = no room
word-subsidy = subsidy
word-cleared_forest = cleared forest
word-role = role
word-job = job
word-project = project
word-tories = Tories
word-unhappiness = unhappiness
word-eaten = eaten
word-foals = foals
word-hammers = hammers
word-bells = bells
word-crosses = crosses
word-gold = gold
word-science = science
word-culture = culture
word-influence = influence
word-happiness = happiness
word-short_of_cocoa = short of cocoa
word-short_of_cotton = short of cotton
word-short_of_furs = short of furs
word-short_of_lumber = short of lumber
word-short_of_ore = short of ore
word-short_of_sugar = short of sugar
word-short_of_tobacco = short of tobacco
word-short_of_tools = short of tools
word-abandoned = abandoned
word-starved = starved

## Founding

settlements-site-landlocked = No ship can reach this site.
settlements-site-no-forest = There is no forest nearby, so lumber will be scarce.
settlements-site-poor = There is little useful land here.

## A colonist

settlements-bar = { $cause ->
    [cannot_teach] no school there can teach their trade
    [workplace_full] the building is full
    [no_workplace] the building is gone
   *[other] the tile cannot be worked ({ WORDS($cause) })
}
settlements-post-barred = Will go back to the post of { $post }. For now, { settlements-bar }.
settlements-post-open = Will go back to the post of { $post }. It is open again.
settlements-handpicked = Keeps the job that you chose, until you appoint the governor again.
settlements-last-to-leave = Nobody would be left, and { $place } would be abandoned.
settlements-leave-as = Leave as { NAME($role) }
settlements-forget-warning = This expert will be a free colonist again.
settlements-forget = Forget profession

## The colony screen

settlements-focus-none = No governor
settlements-focus-growth = Growth
settlements-focus-production = Production
settlements-focus-trade = Trade
settlements-focus-faith = Faith
settlements-focus-liberty = Liberty
settlements-tories = { $tories } of { $people } { $tories ->
    [one] is a Tory
   *[other] are Tories
}. Bells win them over.
settlements-rebels = Rebels
settlements-morale = Morale
settlements-morale-note = Added to what each worker makes.
settlements-a-turn = { NAME($good) } a turn
settlements-load = Load { units-lot }
settlements-unload = Unload { units-lot }

## Construction

settlements-sooner = Build { $name } sooner
settlements-dequeue = Take { $name } off the queue
settlements-build = Build { $name }
settlements-enqueue = Queue { $name }
