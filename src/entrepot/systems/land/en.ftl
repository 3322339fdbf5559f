## News

news-mine_depleted = A mine near { SETTLEMENT($settlement) } is worked out.

## Effects

effect-tile_yield = { $change } { $scope } from each tile worked
effect-walls = { $change } { NOUN($count, of: "level") } of walls

## Ids

word-coast = coast
word-road = road
word-river = river
word-plowed = plowed
word-morale = morale
word-expert = expert
word-poor_vein = poor vein
word-this_land = this land
word-difficulty = difficulty
word-liberty = liberty
word-colony = colony
word-outpost = outpost
word-village = village
word-capital = capital
word-settlement = settlement
word-settlements = settlements
word-tile = tile
word-nation = nation
word-farming = farming

## Banners

land-strangers = Strangers
word-unexplored = unexplored
