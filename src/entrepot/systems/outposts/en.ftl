## News

news-mountain_surveyed = From the summit, an explorer has charted the country around.
news-outpost_converted = { SETTLEMENT($settlement) } has grown from an outpost into a settlement.
news-outpost_founded = The outpost of { SETTLEMENT($settlement) } is founded.
news-outpost_visited = Neighbours have come to trade at { SETTLEMENT($settlement) }, bringing { WORDS($gift) }.
news-power_annexed = { SETTLEMENT($settlement) } is beaten, and lives on as a settlement of yours.
news-visitor_set_out = Visitors from the { NATION($other) } have set out for { SETTLEMENT($outpost) }.
news-visitor_turned_back = Visitors from the { NATION($other) } found no way to { SETTLEMENT($settlement) }, and have gone home.

## Refusals

why-not_an_explorer = Only an explorer can do this.
why-not_an_outpost = { SETTLEMENT($settlement) } is no outpost.
why-not_enough_charter_points = This takes { COUNT($needed, of: "charter_point") }, and you have { $held }.
why-too_near_to_grow = A settlement must stand at least { COUNT($spacing, of: "tile") } from any other.

## Effects

effect-survey_turns = { $change } { NOUN($count, of: "turn") } to survey
effect-annexation = explorers may make settlements of beaten powers
effect-conquest_points = { $change } { NOUN($count, of: "charter_point") } for each conquest
effect-outpost_cost = { $change } cost of outposts
