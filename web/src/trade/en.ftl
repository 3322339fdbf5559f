trade-met-cheers = Met demand cheers every homeland city in this land, whoever owns it.
trade-buys = Buys
trade-price = Price
trade-sold = Sold
trade-monopoly = Monopoly
trade-unsupplied = nobody supplies it
trade-home = Home, { $percent }% tax
trade-met = { $percent }% met
trade-luxuries-met = Luxuries, { $percent }% met
trade-demanded-in = in the { $land }: tons demanded
trade-price-figure = { NUMBER($price, minimumFractionDigits: 1, maximumFractionDigits: 1) }
trade-share = { $nation } { $tons ->
        [one] { $tons } ton
       *[other] { $tons } tons
    }
trade-warehouses = Warehouses
trade-place = Place
trade-land = Land
trade-no-land = No land
trade-stores = Stores
trade-launches = Launches
trade-lacks = Lacks
trade-under-way = Under way
trade-convoys = Wagons and fleets
trade-no-convoys = Nothing is under way. Supply a market, and wagons and fleets set out by themselves.
trade-carrier = Carrier
trade-cargo = Cargo
trade-from = From
trade-to = To
trade-arrives = Arrives
trade-there = There
trade-awaits-load = Waiting for a load
trade-supply-ships = Supply ships
trade-credits = Credits
trade-they-carry = They carry
trade-bound-for = Bound for
trade-neediest = The colony that has least
trade-next-gathering = Next gathering in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
trade-gathers-per = Gathers per { $turns ->
        [one] turn
       *[other] { $turns } turns
    }
trade-in-turns = In { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
trade-credits-about = Each ton of a distant land’s goods brought home earns a credit. At { $needed }, a wharf sends { $tons } tons of supplies to a colony.
trade-port-would-pay = Today the port would pay, after tax:
trade-for = For
trade-no-way = No way there is known.
trade-decide-later = Decide later
trade-cancel = Cancel
trade-launch = Launch
trade-tons-aboard = Tons aboard
trade-port-offer = { $gold } gold for { $tons } { NAME($good) }.
trade-auto-launch = Launch whenever a load is ready
trade-auto-sail = Set out without orders
trade-first-leg = First leg: { $way }.
trade-lines-launch = Supply lines launch by themselves in any case.
trade-load = Load a { NAME($type) }
trade-out-of = of { $most }
trade-tons-a-turn = Tons a turn
trade-sources = Your sources
trade-source = Source
trade-stored = Stored
trade-way = Way
trade-standing-order = Standing order
trade-market = { $good } in the { $land }
trade-demand-a-turn = Demand { $tons } a turn
trade-base-price = Base price { $price }
trade-price-now = Now { NUMBER($price, minimumFractionDigits: 1, maximumFractionDigits: 1) }
trade-supplied = Supplied automatically
trade-supplied-under-way = Supplied automatically: { $tons ->
        [one] { $tons } ton
       *[other] { $tons } tons
    } under way
trade-per-turns = Per { $turns ->
        [one] turn
       *[other] { $turns } turns
    }
trade-recent-sales = Recent sales, against demand.
trade-mark-wins = The mark wins the monopoly.
trade-tons-on-turns = { $tons ->
        [one] { $tons } ton
       *[other] { $tons } tons
    } on { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
trade-goals = { $legacy } at once complete the economic legacy; { $victory } win the game.
trade-monopolies = Monopolies
trade-title = Trade
trade-subtitle = Each land craves what the other two produce.
trade-last-turn = Last turn
trade-income = Last turn’s trade
trade-pages = Pages of trade
trade-markets = Markets
trade-turn-ins = Goods turned in last turn
trade-no-turn-ins = You turned nothing in last turn. Choose a market and supply it.
trade-good = Good
trade-demand = Demand
trade-by-all = Turned in by all
trade-by-you = By you
trade-paid = Paid
trade-tax = Tax
trade-deposits = Deposits
trade-no-deposits = No deposit lies within reach.
trade-tons = Tons
trade-use-lot = Use one lot
trade-in-store = In store
trade-wares = Goods in store
trade-no-wares = No resource, craft or supply is in store.
trade-slots = Slots
trade-no-slots = Slot a lot from the store for its bonus.
trade-workshop = Crafts workshop
trade-repeat = Whenever it is free, take
trade-nothing = Nothing
trade-gathered-in = Gathered in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
trade-tons-every = { $tons } tons every { $turns ->
        [one] turn
       *[other] { $turns } turns
    }
trade-slots-used = { $used } of { $slots } in use
trade-slot-lasts = { $bonus }, { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } more
trade-none = None
trade-open = Open
trade-lot = { $tons } { NAME($good) }
trade-lands = Lands
