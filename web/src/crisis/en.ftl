crisis-title = The end of the age
crisis-one-of-these = One of these will close the age, by lot.
crisis-this-one = This will close the age.
crisis-contract-price = { $price } gold a contract
crisis-bulb-contracts = Bulb contracts
crisis-price-chart = The price of a bulb contract, turn by turn
crisis-price = Price
crisis-order = This turn's order
crisis-crash-chance = Chance of a crash
crisis-crash-percent = { $percent }% chance of a crash this turn
crisis-contracts = Contracts
crisis-no-order = No order is placed.
crisis-ordered-buy = Ordered: buy { $count }.
crisis-ordered-sell = Ordered: sell { $count }.
crisis-position = Your position
crisis-holding =
    You hold { $count ->
        [one] { $count } contract
       *[other] { $count } contracts
    }, worth { $worth } gold.
crisis-holding-none = You hold no contracts.
crisis-put-in = You have put in { $gold } gold more than you have taken out.
crisis-taken-out = You have taken out { $gold } gold more than you put in.
crisis-regret-ahead = A crash now would cost each homeland city { $happiness } happiness for the length of the slump.
crisis-regret = The crash cost each homeland city { $happiness } happiness for the length of the slump.
crisis-concessions = Concessions
crisis-stage = Stage { $number }, { $date }
crisis-adopted = Adopted
crisis-settlement = Settlement
crisis-agitation = Agitation
crisis-a-turn = A turn
crisis-agitation-a-turn = Agitation a turn
crisis-at-this-rate = At this rate
crisis-goes-over =
    Goes over in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
crisis-stays-loyal = Stays loyal
crisis-died-down = The agitation has died down.
crisis-agitation-about = Happiness and soldiers in the settlement slow it; specialists and taxes feed it.
crisis-chosen = Chosen
crisis-dark-age = The revanchist dark age
crisis-dark-age-open = Open to you if the revolution leaves you one settlement.
crisis-lost = Lost: { $settlements }. Held by { $holders }
