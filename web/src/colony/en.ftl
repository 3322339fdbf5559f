colony-work = Work
colony-an-outpost = An outpost
colony-rename = Rename
colony-previous = Previous settlement
colony-next = Next settlement
colony-pages = Pages of the settlement
colony-population = { $count ->
        [one] { $count } { NAME("resident") }
       *[other] { $count } { NAME("resident") }s
    }
colony-town-of = A town of { $count ->
        [one] { $count } { NAME("resident") }
       *[other] { $count } { NAME("resident") }s
    }
colony-turns = { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
colony-turns-if-tools = { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }, if { $tools ->
        [one] { $tools } tool comes
       *[other] { $tools } tools come
    }
colony-nothing-built = Nothing is being built. { $hammers ->
        [one] { $hammers } hammer
       *[other] { $hammers } hammers
    } in hand.
colony-units = Units
colony-buildings = Buildings
colony-not-yet = Not yet
colony-enqueue = Queue
colony-unfinishable = cannot be finished
colony-no-hammers = no hammers
colony-buy = Buy
colony-change = Change
colony-choose = Choose
colony-construction = Construction
colony-town-buys = A town buys what it needs.
colony-queue = Queue
colony-then = then
colony-hammers = Hammers
colony-tools = Tools
colony-what-to-build = What shall we build?
colony-build = Build
colony-fields = Fields
colony-barren = Nothing grows there.
colony-claimed = { $owner } land
colony-claimed-hint = { $owner } land: it must be bought, or taken.
colony-field-offer = { $job } on { NAME($terrain) }, { $amount }
colony-none-to-move = There is none of that to move.
colony-no-carrier = No ship or wagon is here.
colony-ask-amounts = Ask how much
colony-harbour = Harbour
colony-gate = At the gate
colony-no-guard = Nobody stands guard.
colony-unload-all = Unload all
colony-select-on-map = Select on the map
colony-stores = Stores
colony-stores-empty = The stores are empty.
colony-full = full
colony-to-grow = to grow
colony-cancel = Cancel
colony-how-much = How much?
colony-how-to-load = Choose goods in the stores to load them.
colony-lot = { $tons } { NAME($good) }
colony-in-store = { $tons } { NAME($good) } in store.
colony-in-store-of = { $tons } { NAME($good) } in store, with room for { $limit }.
colony-next-turn = { $good } next turn
colony-move-tons = Move { $tons }
colony-done = Done
colony-on-this-tile = On this tile
colony-job-here = { $job } on this tile
colony-settlement = Settlement
colony-no-settlement = You have no settlement yet.
colony-settlements = Settlements
colony-tables = Tables
colony-people = People
colony-grows-in = Grows in
colony-rebels = Rebels
colony-building = Building
colony-nothing = Nothing
colony-governor = Governor
colony-percent = { $percent }%
colony-next-resident = Next { NAME("resident") }
colony-governor-of = Governor of { $name }
colony-rename-it = Rename { $name }
colony-short-of-food = short of food
colony-not-growing = not growing
colony-food = Food
colony-governor-does = chooses jobs and projects
colony-name = Name
colony-idle = Without work
colony-outpost-unbuilt = Nothing is built in an outpost.
colony-no-such-work = There is no such work here.
colony-how-to-staff = Pick a { NAME("resident") }, then a place of work
colony-lacks = lacks { NAME($good) }
colony-work-in = Work in the { NAME($building) }
colony-pick-first = Pick a { NAME("resident") } first, then a place of work.
colony-worker = { $who }: { $job }
colony-worker-idle = { $who }: no job
colony-worker-makes = { $worker }, { $amount } { NAME($good) }
colony-tab-warehouse = Warehouse
colony-tab-city = City
colony-tab-speciality = Speciality
colony-tab-faith = Faith
colony-tab-exports = Custom house
colony-tab-build = Build
colony-all-jobs = Jobs…
