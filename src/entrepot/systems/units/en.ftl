## News

news-hampered = Your { UNIT($unit) } cannot do all that it was told. { HITCH($hitch) }
news-held_up = Your { UNIT($unit) } is held up. { HITCH($hitch) }
news-journey_blocked = Your { UNIT($unit) } can go no further and waits for orders. { HITCH($hitch) }
news-sentry_roused = Your { UNIT($unit) } on sentry is awake and waits for orders. { HITCH($hitch) }
news-task_finished = Your { UNIT($unit) } can reach nothing more to { $task }, and waits for orders.
news-tools_worn_out = A pioneer has used up the last tools and is a colonist again.

## Refusals

why-at_sea = This cannot be done aboard a ship at sea.
why-cannot_board = The { UNIT($unit) } cannot be carried by that.
why-needs_sea = Ships keep to the open sea and to their own ports.
why-needs_ship = That is water, and no ship of yours with room lies there.
why-no_moves_left = The { UNIT($unit) } has no moves left this turn.
why-no_path = No known way leads there.
why-no_room = The { UNIT($unit) } has no room for that.
why-not_a_pioneer = Only a pioneer with tools can do this.
why-not_adjacent = That is more than one step away.
why-not_on_map = The { UNIT($unit) } is not on the map.
why-not_together = The two are not in the same place.
why-nowhere_to_unload = { SETTLEMENT($settlement) } has no warehouse, so no wagon or fleet can unload there.
why-occupied = Another nation holds that tile.
why-only_to_a_destination = Wagons and fleets travel only to a destination: choose a warehouse or city.
why-under_repair = The { UNIT($unit) } is being repaired.
why-wrong_ground = This needs { WORDS($needs) }.
why-wrong_unit = This is no task for the { UNIT($unit) }.

## Hitches

hitch-no_way = No known way leads where it is going.
hitch-blocked = A foreign unit bars the only way.
hitch-in_quarantine = It may not leave { SETTLEMENT($settlement) } until the plague is over.
hitch-awaits_ship = It waits for a ship to carry it.
hitch-no_work = It has nothing to do for now.
hitch-enemy_near = An enemy is too near.
hitch-enemy_sighted = It has sighted an enemy { NAME($type) }.
hitch-no_berth = A ship left without room for it, so it waits for the next.
hitch-work_not_needed = The ground no longer needs the work that it began.
hitch-nothing_to_carry = There is nothing for it to carry, so it waits for a load.
hitch-no_hold_free = It had no hold free for { NAME($good) }.

## Effects

effect-pace = { $change } pace{ $of } launched here
effect-moves = { $change } { NOUN($count, of: "move") }{ $of }
effect-sight = { $change } { NOUN($count, of: "tile") } of sight{ $of }
effect-warehouse = gathers deposits and launches convoys
effect-free_landing = explorers land at no cost in moves
effect-explorer_step = explorers enter { $scope } for no more than { $amount } { NOUN($count, of: "step") } of road
effect-seafaring = explorers cross water without a ship{ $of }

## Ids

word-unit_of_yours = unit of yours
word-land_without_a_road = land without a road
word-a_forest = a forest
word-unplowed_land = open, flat land that is not yet plowed
word-good = good
word-tons = tons
word-cargo = cargo
word-units = units

## What a unit is doing

units-under-repair = Under repair
units-aboard = Aboard
units-doing-sentry = On sentry
units-doing-fortifying = Digging in
units-doing-fortified = Fortified
units-doing-road = Building a road
units-doing-clear = Clearing the forest
units-doing-plow = Plowing
units-doing-survey = Surveying
units-doing-explore = Exploring
units-doing-improve = Improving the land
units-doing-ship = Carrying goods and people
units-doing-preach = Preaching
units-doing-prospect = Seeking sites for outposts
units-doing-convoy = Delivering
units-doing-packet = Serving the supply lines
units-doing-route = On a trade route
units-bound-for = Bound for { $place }, { $turns } more { NOUN($turns, of: "turn") }
units-on-a-journey = On a journey, { $turns } more { NOUN($turns, of: "turn") }

## What a unit carries

units-lot = { $tons } { NAME($good) }
units-gold = { $gold } gold
units-role-takes = Takes { $needs }.
units-holds-full = { $used } of { $holds } { $holds ->
    [one] hold
   *[other] holds
} full
