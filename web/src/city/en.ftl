city-districts = Districts and fields
city-happiness = Happiness
city-yields = Yields a turn
city-growth = Growth
city-food = Food toward the next citizen
city-no-growth = There is no food to spare for growth.
city-grows-in = A new citizen in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
city-tiles = Tiles in reach
city-free-slot = Free slot
city-next-district = Next district
city-add-district = + District
city-overview = Growth and yields
