## News

news-deposit_found = { NAME($good) } has been found near { SETTLEMENT($settlement) }.
news-district_built = { SETTLEMENT($settlement) } has a new district.
news-dominion_nears = { NATION($seat) } will win by dominion in { COUNT($turns, of: "turn") } unless it loses a capital.
news-legacy_completed = A legacy is completed by { NATION($seat) }: { NAME($legacy) }.
news-nation_fell = The last { ADJECTIVE($seat) } settlement is lost, and that nation is out of the game.
news-overpopulation = { SETTLEMENT($settlement) } has outgrown its housing, which costs { $unhappiness } happiness. A district, a settler or a colonist would ease it.
news-reduced_to_outpost = Your people are too few to govern { SETTLEMENT($settlement) }, which becomes an outpost.
news-ruin_built_over = { SETTLEMENT($settlement) } has built over a ruin.
news-wonder_found = Word of { NAME($wonder) } reaches home, and brings { $culture } culture.

## Refusals

why-bad_district_site = No district can be built: { WORDS($cause) }.
why-no_building_slot = Every building slot is taken, or holds the ruin of this very building. A new district would add more.
why-no_citizen_to_spare = This takes a citizen, and the last one cannot leave.
why-not_enough_influence = This takes { $needed } influence, and you have { $held }.
why-only_in_colony = This can be built only outside your homeland.
why-only_in_homeland = This can be built only in your homeland.

## Effects

effect-happiness = { $change } happiness
effect-housing = { $change } housing
effect-settlement_cap = { $change } to the settlement cap
effect-growth_food = { $change } food needed to grow

## Ids

word-urban_tiles = urban tiles
word-public_works = public works
word-ruins = ruins
word-natural_wonder = natural wonder
word-tax = tax
word-settlements_over_the_cap = settlements over the cap
word-overpopulation = overpopulation
word-new_deposits = new deposits
word-natural_wonders = natural wonders
word-city_watch = city watch
word-already_urban = the tile is urban already
word-site_out_of_reach = the tile is out of reach
word-not_adjoining = it must adjoin an urban tile
word-rumour_unexplored = the tile's rumour must be explored first
word-held_by_another = another settlement holds the tile
word-wonder_in_the_way = a natural wonder stands there
word-no_ground_left = no ground is left for one
word-ruin = ruin
word-citizens = citizens

## The city screen

cities-homeland-city = A homeland city of the { NAME($land) }
cities-colony-in = A colony in the { NAME($land) }
cities-colony-between = A colony between the lands
cities-unhappy = Unhappiness costs { $percent }% of every yield but food, and invites revolt or plague.
cities-ruins = A ruin cannot be repaired. Build a district over a ruined field, and any other building over a ruined one.
cities-houses-full = Every house is full: overpopulation costs { $cost } happiness a step.
cities-content = The people are content.
cities-no-watch = There is no watch here: without troops it falls to the first attack that wins.
cities-watch = Companies of the watch: { $standing } of { $full }. An enemy must beat the troops and then each of these.
cities-public-works = Public works: { $gold } gold
cities-public-works-hint = +{ $housing } housing and +{ $happiness } happiness, for good.
cities-project = { TERM($name) }: { $hammers } hammers
cities-plot-centre = Centre
cities-plot-district = District
cities-plot-improved = Improved
cities-plot-ruin = Ruin
cities-plot-foreign = A neighbour's
cities-plot-worked = Worked { $turns } of { $needed }
cities-plot-wild = Wild
cities-district-over-ruin = This builds over the ruin, and ends the unhappiness that it causes.
cities-district-over-deposit = Its deposit of { NAME($good) } could no longer be gathered.
cities-district-over-field = Nobody could work this tile any more.
cities-build-district = Build a district on this { $terrain }
cities-happiness = Happiness
cities-housing = Housing

## Notes on a tile

cities-land = { NAME($land) } ({ $home ->
    [yes] homeland
   *[no] distant land
})
cities-wonder = Natural wonder: { TERM($name) }, +{ $happiness } happiness nearby
word-housing = housing
