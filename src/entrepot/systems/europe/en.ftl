## News

news-back_from_port = Your { UNIT($unit) } is back from port.
news-boycott_lifted = The port trades in { NAME($good) } again.
news-cargo_boycotted = The port will not take { NAME($good) } during the boycott, so it stays aboard.
news-colonist_recruited = Passage paid for one { NAME($profession) }: { $price } gold.
news-custom_house_sale = The custom house of { SETTLEMENT($settlement) } sold { $tons } { NAME($good) } for { $net } gold.
news-grant_received = The King grants you { $gold } gold.
news-immigrant_arrived = An emigrant waits on the docks: { NAME($profession) }.
news-kings_war = The King has taken you into a war with { NATION($enemy) }. He sends { $gold } gold, and { $soldiers } of his veterans to the docks.
news-mercenaries_landed = Mercenaries have landed at { SETTLEMENT($settlement) }: { $units } in all.
news-petition_answered = The King has heard you, and { WORDS($answer) }.
news-port_moved = The Crown has moved its port to { SETTLEMENT($settlement) }.
news-port_purchase = Bought { $tons } { NAME($good) } in port for { $cost } gold.
news-port_sale = Sold { $tons } { NAME($good) } in port for { $gross } gold: { $net } after tax.
news-price_changed = The bid for { NAME($good) } has { $movement } to { $bid }.
news-project_bought = { SETTLEMENT($settlement) } paid { $price } gold to hurry its { NAME($project) }.
news-reached_port = Your { UNIT($unit) } is in port.
news-route_lost_stop = “{ $route }” has lost one of its stops.
news-route_stopped = Your { UNIT($unit) } has left “{ $route }”: { WORDS($cause) }.
news-royal_force_grew = The Royal Expeditionary Force has grown by one unit: { NAME($type) }.
news-ship_seized = The Crown's navy has seized a ship of yours ({ NAME($type) }), with all aboard.
news-specialist_trained = Trained one { NAME($profession) } for { $price } gold.
news-tax_changed = { NAME($occasion) } moves the Crown to set the tax rate at { $rate }%.
news-tea_party = { SETTLEMENT($settlement) } throws { $tons } { NAME($good) } into the harbour. The tax stays as it was, and the port boycotts that good.
news-treasure_cashed = A treasure of { $gross } gold brings you { $net }; the Crown's share is { $share }.
news-unit_purchased = Bought one { NAME($type) } for { $price } gold.

## Refusals

why-audience_too_soon = The King will not see you again yet. Turns to wait: { $turns }.
why-boycotted = { NAME($good) } is under boycott until the back taxes are paid.
why-grant_refused = The King makes no grants once the tax rate is above { $rate }%.
why-has_own_galleon = You have a ship that can carry it yourself.
why-lane_not_visited = A crossing can end only on high seas that a ship of yours has visited.
why-no_audiences = In this game the King receives nobody.
why-no_city_at_port = Only a ship can take anyone from these docks.
why-no_tax_keys = This needs cheats, and the original's tax keys.
why-not_at_the_coast = The King's ships collect treasure only from a coastal colony.
why-not_at_the_edge = That is not at the side of the map.
why-not_boycotted = { NAME($good) } is not under boycott.
why-not_dealt_in = The port does not { $way } { NAME($good) }.
why-not_in_port = That unit is not in your home port.
why-nothing_to_hurry = There is no project here that lacks anything.
why-nothing_to_sell = There is nothing aboard that the port will take.
why-port_closed = Your home port is closed to you.
why-stop_out_of_reach = A sea route needs stops on the open sea, and a land route stops on one landmass.
why-stop_repeated = A route cannot go from a stop to that same stop.
why-too_many_routes = A nation may keep { COUNT($most, of: "route") }.

## Hitches

hitch-off_route = It has left “{ $route }”: { WORDS($cause) }.
hitch-nothing_listed = No stop of its route lists a good to load.
hitch-under_boycott = It can neither buy nor sell { NAME($good) } at home until the boycott is lifted.
hitch-port_does_not_buy = The port does not buy { NAME($good) }.
hitch-port_does_not_sell = The port does not sell { NAME($good) }.
hitch-never_unloaded = No stop of its route unloads { NAME($good) }.
hitch-too_dear = There was too little gold to buy { NAME($good) }.

## Effects

effect-ship_repair = damaged ships are repaired
effect-custom_house = chosen goods are sold without a ship
effect-crosses_needed = { $change } crosses needed for each immigrant
effect-sale_push = { $change } push on prices from your sales
effect-odd_turn_drift = { $change } drift of prices on every other turn
effect-pick_immigrants = you choose each immigrant
effect-sure_crossing = no crossing is delayed
effect-treasure_carriage = the Crown ships treasure for the tax rate
effect-no_kings_wars = the Crown orders no wars

## Ids

word-unit_for_sale = unit for sale
word-profession_taught_in_port = profession taught in port
word-number_of_stops = number of stops
word-number_of_goods = number of goods
word-tax_rate = tax rate
word-the_port = the port
word-place_of_candidate = candidate's place
word-number = number
word-stop = stop
word-route = route
word-home_country = home country
word-people_left_on_the_docks = people left on the docks
word-not_yet_begun = not yet begun
word-population = population
word-time = time
word-rebels = rebels
word-base = base
word-colonists = colonists
word-limit = limit
word-earlier_recruits = earlier recruits
word-it_cannot_travel_that_way = it cannot travel that way
word-the_route_was_struck_out = the route was struck out
word-too_few_stops_are_left = too few stops are left
word-no_known_way_leads_to_its_next_stop = no known way leads to its next stop
word-leaves_the_rate_as_it_is = leaves the rate as it is
word-the_loss_of_the_royal_frigate = the loss of the royal frigate
word-a_cheat = a cheat
word-a_royal_grant = a royal grant
word-your_petition = your petition
word-a_royal_favour = a royal favour
word-the_gift_of_a_frigate = the gift of a frigate
word-your_ungrateful_petition = your ungrateful petition
word-your_use_of_the_royal_shipyards = your use of the royal shipyards
word-your_friends_at_court = your friends at court

## The Crown

europe-tax-still = no change
europe-tax-falls = falls by { $is_range ->
    [yes] { $low } to { $high }
   *[no] { $low }
}
europe-tax-rises = rises by { $is_range ->
    [yes] { $low } to { $high }
   *[no] { $low }
}
europe-rate-is-fair = He thinks any rate up to { $fair }% fair, and would raise yours for asking.
europe-relief-odds = One time in { $one_in } he lowers it, by up to { $most }.
europe-ask-for-grant = Ask for a grant
europe-grant-terms = { $gold } gold, and the tax rises by { $points }.
europe-ask-for-relief = Ask for lower taxes

## The harbour

europe-under-repair = under repair
europe-following = following “{ $route }”
europe-sell-all = Sell all
europe-sell-all-for = Sell all for { $net }
europe-sale-sums = Gross { $gross }, tax { $tax }, net { $net }.
europe-left-behind = The ship has no room for everyone, and would leave behind: { $left }.
europe-set-sail = Set sail
europe-cross-toward = Cross toward { $place }
europe-cross-to-latest = Cross to the latest high seas visited
europe-crossing-hint = The crossing ends on high seas that a ship of yours has visited.
europe-aboard = aboard the { NAME($type) }
europe-go-ashore = Go ashore
europe-in-the-city = in the city
europe-on-the-docks = on the docks
europe-enter-the-city = Enter the city
europe-no-berth = no room on this ship: waits for another
europe-takes-next-ship = takes the next ship
europe-stay-behind = Stay behind
europe-stays-behind = stays behind
europe-take-next-ship = Take the next ship
europe-board = Board
europe-role-costs = pay { $price }
europe-role-brings = get { $price }
europe-role-is-free = free

## Hiring

europe-recruit = Recruit { NAME($profession) }
europe-train = Train { $count } { NAME($profession) }
europe-buy-units = Buy { $count } { $name }
europe-asking-costs = You will be asked to confirm. The price rises even if you then decline.

## Orders

europe-sail-to-port = Sail to port
europe-go-to-port = Go to port
europe-to-port-hint = Make for { $port } by the quickest known way.
europe-send-home-hint = The King carries it home, and keeps { $percent }%.
europe-send-home = Send home
europe-follow = Follow { $route }
europe-note-following = Following “{ $route }”
europe-note-bound-for = Bound for { $port }
europe-chore-ship = A ship is in port
europe-chore-docks = Someone is on the docks
europe-rush-hint = Pay for the missing hammers and tools, and it is finished next turn.
europe-rush = Buy for { $price }

## The market

europe-closed-to-rebels = The port is closed to rebels. Custom houses still sell at these prices, untaxed.
europe-closed-without-city = The port is closed until you hold a coastal city in your homeland again.
europe-sells-at = Sells at { $percent }%
europe-boycott = Boycott
europe-lift = Lift for { $cost }
europe-lift-hint = Pay the back taxes on { $name }.
europe-sell = Sell { $tons } { $name }
europe-buy = Buy { $tons } { $name } for { $cost }
europe-cheat-hint = A cheat: the game will be marked as cheated.
europe-lower-tax = Lower tax
europe-raise-tax = Raise tax

## Questions

europe-frigate-offer = Enemy warships are off your coast. The King will send a frigate, and raise the tax rate by { COUNT($points, of: "point") } for it.
europe-take-frigate = Take the frigate
europe-decline = Decline
europe-frigate-title = The King's frigate
europe-carriage-offer = The King's ships will carry this treasure home for { $percent }% of it. You may ask them later, or fetch it with a galleon of your own.
europe-accept-carriage = Send it home
europe-refuse-carriage = Keep it here
europe-carriage-title = Carriage for a treasure
europe-emigrant-choice = One of those who wait for passage will come free. Which shall it be?
europe-emigrant-title = An emigrant
europe-crossing-offer = From here the ship can make the crossing to { $port }.
europe-sail-for = Sail for { $port }
europe-stay = Stay
europe-crossing-title = The high seas
europe-the-coast = the coast
europe-tax-demand = On account of { $occasion }, the rate is to go from { $rate }% to { $raised }%. Instead, { $place } could throw { COUNT($tons, of: "ton") } of { NAME($good) } into the harbour and gain as many bells. The port would then boycott { NAME($good) } until you paid back taxes, { $back_taxes } gold at today's price.
europe-accept-raise = Accept the raise
europe-tax-title = The King raises taxes
europe-tea-party = Hold a tea party
europe-mercenaries-offer = { $is_own ->
    [yes] Your own Crown
   *[no] { NATION($other) }
} offers { $troops } veteran { $troops ->
    [one] dragoon
   *[other] dragoons
}{ $artillery ->
    [0] { "" }
   *[other] { " " }and { $artillery } artillery
} for { $price } gold, to land at { $place }.
europe-hire-them = Hire them
europe-mercenaries-title = Mercenaries for hire
europe-purchase-offer = Buy { $count } × { $name } for { $price } gold?
europe-purchase-warning = Now that you have asked, the price goes up even if you decline.
europe-confirm-purchase = Buy
europe-purchase-title = A purchase

## Routes and custom houses

europe-home-port = { $port } (home port)
europe-lost-stop = a lost stop
europe-carrier-bound-for = bound for { $place }
europe-carrier-at = at { $place }
europe-take-off-route = Take off the route
europe-put-on-route = Put on the route
europe-delete-route = Delete route
europe-carrier-in-port = in port
europe-carrier-crossing = on the crossing
europe-carrier-far = far from home
europe-carrier-in = in { $place }
europe-carrier-near = near { $place }
europe-export-rule = A ticked good that reaches { $most } tons is sold down to { $kept }.
europe-no-custom-house = There is no custom house here yet.
europe-needs-custom-house = Needs a custom house
europe-custom-house-idle = The custom house is idle while the colony is under siege or blockade.
europe-cut-off = Cut off
europe-export = Export { $name }
europe-kept = Kept
europe-boycotted = Boycotted
europe-short-of-a-sale = { $tons } short of a sale
