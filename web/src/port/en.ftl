port-occasion = Occasion
port-tax-rate = Tax rate
port-chance = Chance
port-good = Good
port-thrown = Thrown
port-back-taxes = Back taxes
port-party = If you held a tea party
port-party-takes = What a tea party would take
port-no-party = No coastal colony has anything to throw, so a raise cannot be refused.
port-quirks = Quirks in this game
port-cheated = Cheated
port-quirk-original = original
port-quirk-mended = mended
port-next-tax = The next tax
port-kings-score = The King's score
port-odds = Odds
port-force = The Royal Expeditionary Force
port-no-troops = The Crown has no troops.
port-war-chest = War chest
port-audience = An audience
port-fine-percent = { NUMBER($percent, minimumFractionDigits: 1) }%
port-percent = { $percent }%
port-tons-at = { $tons } at { $settlement }
port-review = The King reviews the rate in { $date }, { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } from now.
port-review-if-colony = The King reviews the rate in { $date }, { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } from now, if you have a colony.
port-kings-roll = He rolls 1 to { $die } and adds { $score }: the higher, the harsher.
port-chest-gains = It gains { $gold } gold a turn and all the tax that you pay.
port-chest-buys = It next buys { NAME($unit) }.
port-chest-buys-within = It next buys { NAME($unit) }, within { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
port-ask-specialist = Ask for a cheap specialist, for { $tax } more tax
port-export = Export
port-boycott = Boycott
port-in-store = In store
port-bid = Bid
port-next-turn = Next turn
port-exports = Exports
port-sells = Sells { $tons }
port-ships = Ships in port
port-closed = No ship may call here.
port-docks = On the docks
port-docks-empty = Nobody is waiting.
port-crossing = On the crossing
port-no-cargo = no cargo
port-aboard = Aboard
port-trade = Trade
port-cargo = Cargo
port-hold-empty = No cargo. Buy goods here, or load what you would sell in a settlement.
port-equip = Equip as…
port-no-ship = No ship of yours is in port, and the port buys only cargo. Select one on the map and send it here.
port-lot = { $tons } { NAME($good) }
port-tons-of = { $tons } of { $held }
port-sell = Sell { $tons }
port-as-role = as { NAME($role) }
port-arrives = { $ship } arrives here in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
port-makes-landfall = { $ship } makes landfall in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
port-passengers = { $count ->
        [one] { $count } passenger
       *[other] { $count } passengers
    }
port-train-specialists = Train specialists
port-specialists = Specialists
port-train = Train
port-units = Ships and artillery
port-buy = Buy
port-how-many = How many
port-emigrants = Emigrants
port-crosses = Crosses
port-crosses-a-turn = Crosses a turn
port-crosses-needed = Crosses needed
port-nobody-comes = At this rate nobody comes.
port-passage = Passage
port-candidates = Candidates
port-recruit = Recruit
port-on-offer = On offer
port-gold = Gold
port-order = Order
port-comes-by-choice = The candidate of your choice comes free in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
port-comes-by-lot = One candidate, by lot, comes free in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
port-crosses-change = Crosses change by { $change } a turn and must pass { $needed }.
port-crosses-next = Next turn they stand at { $crosses }.
port-passage-costs = Passage now costs { $price } gold, and your crosses.
port-pays = Port pays
port-asks = Asks
port-tons-a-trade = Tons a trade
port-market = Market
port-buy-for = Buy { $tons } for { $gold }
port-hiring = Recruit and buy
port-crown = The Crown
port-routes = Trade routes
port-bulbs = Bulb contracts
port-business = Business in port
port-tax-is = Tax { $percent }%
port-sold = Sold
port-all-now = All now
port-no-forecast = Forecasts need an open port and the open books option.
port-planner = Planner
port-tons-to-sell = Tons to sell
port-turns-apart = Turns apart
port-ways-to-sell = Ways to sell
port-forecast-supposes = Forecasts suppose that nobody else trades and the tax stays.
port-forecast = Forecast
port-cannot-fall = No sale can lower it now.
port-visits = { $visits ->
        [one] { $visits } visit
       *[other] { $visits } visits
    }, to { $date }
port-bid-range = Bids range from { $low } to { $high }
port-chart = The bid for { $good }, turn by turn
port-tons-to-fall = Selling { $tons ->
        [one] { $tons } ton
       *[other] { $tons } tons
    } now lowers the price.
port-tons-to-rise = Buying { $tons ->
        [one] { $tons } ton
       *[other] { $tons } tons
    } raises it.
port-add-stop = Add a stop
port-save-route = Save the route
port-route = Trade route
port-cancel = Cancel
port-route-name = Name
port-go-by-sea = By sea
port-go-by-land = By land
port-remove = Remove
port-stop = Stop { $number }
port-never-unloaded = No stop unloads: { $goods }.
port-stop-load = { $stop }: load
port-pick-load = Load…
port-do-not-load = Do not load { $good }
port-stop-unload = { $stop }: unload
port-pick-unload = Unload…
port-do-not-unload = Do not unload { $good }
port-found-first = Found a colony first.
port-new-route = New route
port-routes-about = A ship or wagon train on a route goes round it by itself.
port-no-routes = You have no trade routes.
port-nothing = nothing
port-by-sea = by sea
port-by-land = by land
port-edit = Edit
port-lost-stop = A lost stop
port-no-carrier = No carrier is free for this route.
port-route-number = Route { $number }
port-stop-orders = unload { $unload }; load { $load }
port-gross = Gross
port-tax = Tax
port-net = Net
port-harbour = Harbour
port-prices = Prices
port-next-ship = Next ship
port-quirks-tab = Quirks
port-force-tab = Royal force
port-gross-and-tax = Gross { $gross }, tax { $tax }.
