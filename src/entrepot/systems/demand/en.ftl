## News

news-economic_victory_nears = { NATION($seat) } holds { COUNT($monopolies, of: "monopoly") }, and wins by keeping them { COUNT($turns, of: "turn") }.
news-goods_turned_in = Your merchants turned in { COUNT($tons, of: "ton") } for { $gold } gold.
news-line_held_up = Your supply of { NAME($good) } to the { NAME($land) } is held up. { HITCH($hitch) }
news-monopoly_granted = { NATION($seat) } is granted the monopoly of { NAME($good) } in the { NAME($land) }.
news-monopoly_lost = Your monopoly of { NAME($good) } in the { NAME($land) } is lost: { WORDS($cause) }.

## Refusals

why-not_demanded = There is no demand for { NAME($good) } in { NAME($land) }.

## Hitches

hitch-not_demanded = Nobody in the { NAME($land) } buys { NAME($good) }.
hitch-not_ordered = No standing order of yours is selling { NAME($good) } in the { NAME($land) }.
hitch-boycott_holds = Your boycott of { NAME($good) } holds in the homeland.
hitch-no_source = You gather no { NAME($good) }.
hitch-no_foothold = You need an outpost or a warehouse in the { NAME($land) }, or peace with a town there.

## Effects

effect-turn_in = { $change } gold from turn-ins{ $of }

## Ids

word-turned_in = turned in
word-demand_met = demand met
word-luxuries = luxuries
word-land = land
word-specialists = specialists
word-crisis = crisis
word-too_little_was_supplied = too little was supplied
word-a_rival_supplies_more = a rival supplies more

## Markets

demand-mode-steady = Steady
demand-mode-steady-hint = Enough to win or keep the monopoly, and more when there is plenty.
demand-mode-meet_demand = Meet demand
demand-mode-meet_demand-hint = As much as the land demands each turn.
demand-mode-best_price = Best price
demand-mode-best_price-hint = Only what still sells well above the base price.
demand-yours = Yours
demand-due = Due
demand-supply-hint = Places the standing order, and sends wagons and fleets from wherever you have it.
demand-supply = Supply { NAME($good) } to the { NAME($land) }
demand-stop = Stop
demand-luxury = A luxury: specialists demand it. It pleases the land, but wins no monopoly.
demand-record = You have turned in { COUNT($tons, of: "ton") }, on { $turns } of the last { $window } turns.
demand-monopoly-yours = The monopoly is yours: up to { COUNT($tons, of: "ton") } a turn, at double the base price or more.
demand-keeping = { $record } Keeping it takes { $tons }.
demand-no-holder = Nobody holds the monopoly.
demand-holder = { NATION($holder) } holds the monopoly.
demand-monopoly-takes = It takes about { COUNT($tons, of: "ton") } a turn over { COUNT($turns, of: "turn") }, with sales on at least { $active } of them.
demand-shortfall = You gather { COUNT($tons, of: "ton") } a turn. That sells, but is too little for the monopoly: gather more deposits, or study technologies that raise their yield.
demand-sold-here = Sold here
demand-no-way = No way
demand-way = { $by ->
    [treasure_fleet] Fleet
    [wagon] Wagon
   *[packet] Ship
} to { SETTLEMENT($settlement) }

## A warehouse

demand-about-homeland = The homeland keeps goods only to trade them. Its standing orders sell from here.
demand-about-outpost = Hold goods for a wagon or a ship, or slot or consume { COUNT($tons, of: "ton") } at a time. They serve your nearest settlement, { $settlement }.
demand-about-colony = Hold goods to ship them, or slot, consume or craft { COUNT($tons, of: "ton") } at a time.
demand-deposit-built-over = Under a district
demand-deposit-ruined = Ruined for good
demand-deposit-taken = Another settlement's
demand-deposit-unimproved = Work the tile to improve it
demand-slot-hint = { TERM($bonus) } for { COUNT($turns, of: "turn") }.
demand-slot = Slot
demand-consume-hint = { $reward } at once.
demand-consume = Consume
demand-craft = Craft
demand-renew = Renew from stock
demand-empty = Empty
demand-empty-confirm = The rest of the lot is lost.
demand-workshop-idle = Idle.
demand-batch-due = { $batch } in { COUNT($turns, of: "turn") }.
demand-batch-waits = { $batch } wait for room.
demand-workshop-waits = Waiting for { $tons } { NAME($good) }.
demand-foreign-landing = { $place }, { ADJECTIVE($owner) }
demand-port-landing = The port of { $place }, to be sold
demand-homeland = The homeland

## An outpost

demand-outpost-strength = It counts toward no cap, and defends itself at strength { $strength }.
demand-outpost-points = Every { $tons } tons that it gathers and ships earn a charter point.
demand-outpost-visit = A friendly power's visit brings { COUNT($points, of: "charter_point") } and { $gift }.
demand-visit-gift = { $gift ->
    [food] { $amount } food for your nearest settlement
    [pressure] religious pressure on the visitors
    [rumours] word of a trail, a power or a natural wonder
    [combat] { $amount }% more strength nearby for a while
   *[other] { $amount } { WORDS($gift) }
}
demand-neighbours = Friendly neighbours: { LIST($names) }.
demand-no-neighbours = No friendly neighbour is known.
demand-visitors-coming = Visitors are on their way from the { NATION($peoples) }.
demand-depot = Charter a depot for { COUNT($points, of: "charter_point") }
demand-depot-offer = With a depot it would gather { COUNT($then, of: "ton") } at a time instead of { $now }, and store more.
demand-depot-idle = It gathers nothing, so a depot would only let it store more.
demand-depot-note = It has a depot. { $about }
demand-convert = Make it a settlement
demand-convert-hint = It keeps its warehouse, reaches further and can build a quay.
demand-abandon-confirm = Its stock and the charter points that it cost are lost.
demand-abandon = Abandon

## Supply ships

demand-supply-kind = Slotted: { TERM($bonus) }. Consumed: { $reward }.

## On the map

demand-lens-gathered = ✓ A deposit that you gather
demand-lens-untapped = Any other deposit
demand-lens-line = A supply line, with its goods
demand-lens-under-way = Tons under way
demand-serve-hint = Fetch what the supply lines want from outposts and ports with no quay.
demand-serve = Serve supply lines
demand-send-to = To { $place }
demand-sell-in-port = Sell in port
demand-awaits-load = Waiting for a load
demand-bound-for = Bound for { $place }
demand-bound-for-land = Bound for { $place }, in the { NAME($land) }

## What would mend a hitch

demand-can-spare = It can spare { $tons }.
demand-can-spare-and-gathers = It can spare { $tons }, and gathers { $gathered } every { COUNT($turns, of: "turn") }.
demand-must-improve = { $place } must improve its { NAME($good) }, by working the tile for a few turns.
demand-workshop-not-set = The workshop of { $place } is not set to craft { NAME($good) }.
demand-workshop-lacks = { $place } has a crafts workshop, but no { NAME($good) }. Send some there.
demand-no-workshop-in = To make { NAME($craft) } takes { NAME($good) } and a colony's crafts workshop; { $place } has no workshop.
demand-no-workshop = To make { NAME($craft) } takes { NAME($good) } and a colony's crafts workshop, and you have no workshop.
demand-no-destination = It awaits a destination.
demand-no-warehouse = { $place } gathers nothing without a warehouse.
demand-no-room = { $place } has no room to gather more { NAME($good) }.
demand-workshop-no-room = The workshop of { $place } stands idle: there is no room for its { NAME($good) }.
word-no_quay = no quay
word-no_path = no path
word-no_source = no source
word-no_warehouse = no warehouse
word-no_workshop = no workshop
word-no_orders = no orders
word-no_load = no load
word-no_buyer = no buyer
word-boycott = boycott
word-held_up = held up
word-monopoly = monopoly
