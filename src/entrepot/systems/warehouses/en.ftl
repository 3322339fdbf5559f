## News

news-convoy_delivered = A { NAME($type) } has delivered its cargo at { SETTLEMENT($settlement) }.
news-convoy_diverted = Your { UNIT($unit) } cannot deliver where it was sent, and makes for { SETTLEMENT($haven) }.
news-craft_finished = The workshop in { SETTLEMENT($settlement) } has finished { $tons } { NAME($good) }.
news-fleet_launched = A treasure fleet is launched at { SETTLEMENT($settlement) } with { COUNT($tons, of: "ton") }.
news-good_consumed = { SETTLEMENT($settlement) } has consumed one lot of { NAME($good) }.
news-good_slotted = { SETTLEMENT($settlement) } has slotted one lot of { NAME($good) }.
news-launch_held_up = { SETTLEMENT($settlement) } cannot send its goods on. { HITCH($hitch) }
news-slot_expired = The { NAME($good) } slotted in { SETTLEMENT($settlement) } has run out.
news-supplies_held_up = Your imports have earned supply ships, but none can sail. { HITCH($hitch) }
news-supply_ship_launched = A supply ship leaves the wharf of { SETTLEMENT($settlement) } with { NAME($good) }.
news-wagon_launched = A wagon is loaded at { SETTLEMENT($settlement) } with { COUNT($tons, of: "ton") }.
news-workshop_blocked = The workshop in { SETTLEMENT($settlement) } stands idle: the warehouse has no room for its { NAME($good) }.

## Refusals

why-already_slotted = One lot of { NAME($good) } is slotted here already.
why-launched_lately = The next launch is in { COUNT($turns, of: "turn") }.
why-launches_fleets = A warehouse with a quay launches fleets, not wagons.
why-needs_quay = A fleet needs a wharf, or a colony on the coast with a fishing quay.
why-no_craft = No craft is made of { NAME($good) }.
why-no_destination = Convoys go to your warehouses and cities, or to a foreign settlement at peace.
why-no_free_slot = Every slot of this warehouse is taken.
why-no_warehouse = { SETTLEMENT($settlement) } has no warehouse.
why-no_workshop = { SETTLEMENT($settlement) } has no crafts workshop.
why-not_slotted = No { NAME($good) } is slotted here.
why-not_the_port = Only the Crown's port buys a whole cargo.
why-only_in_colonies = Goods are kept in the homeland only to be traded.
why-workshop_busy = The workshop still holds its last batch of { NAME($craft) }.

## Hitches

hitch-no_room_at = { SETTLEMENT($settlement) } has no room for the rest of its cargo yet.
hitch-no_warehouse_in_reach = No known way leads to any of your warehouses.
hitch-uncharted = No charted way leads from { SETTLEMENT($settlement) } to where its goods are wanted. Explore one by land or sea.
hitch-no_quay = { SETTLEMENT($settlement) } has no quay or wharf. Build one, or have a ship serve the supply lines.
hitch-no_quay_at_outpost = { SETTLEMENT($settlement) } has no quay or wharf. Make it a settlement and build one, or have a ship serve the supply lines.
hitch-stop_full = { SETTLEMENT($settlement) }, the next stop, has no room for another load.
hitch-awaits_load = Nothing leaves { SETTLEMENT($settlement) } until it has { COUNT($tons, of: "ton") } to send.
hitch-no_wharf = No homeland city has a wharf to launch them from.
hitch-no_colony_in_reach = No charted sea route leads from a wharf to a colonial warehouse.

## Effects

effect-tons = { $change } tons carried{ $of }
effect-wharf = launches treasure fleets and supply ships
effect-workshop = turns resources into crafts
effect-slots = { $change } { NOUN($count, of: "warehouse_slot") }
effect-gathering = { $change } { NOUN($count, of: "ton") } from each deposit{ $of }
effect-homeland_storage = { $change } tons of storage for trade goods in the homeland
effect-craft_turns = { $change } { NOUN($count, of: "turn") } to finish a craft
effect-outpost_gathering = { $change } { NOUN($count, of: "ton") } from each of an outpost's deposits{ $at }

## Selling in port

warehouses-port-refuses = The port will not buy it.
warehouses-local-good = A good of its own land: { $percent }% of the bid.

## Ids

word-cargo_in_tons = cargo in tons
word-warehouses = warehouses
word-ware = resource, craft or supply
word-gathered_from_deposits = gathered from deposits
word-renews_its_slot = renews its slot
word-the_workshop = the workshop
word-supply = supply
word-deposit = deposit
