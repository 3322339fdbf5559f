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

why-bad_district_site = No district can be built: { $cause }.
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
