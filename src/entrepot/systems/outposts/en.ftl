## News

news-mountain_surveyed = From the summit, an explorer has charted the country around.
news-outpost_converted = { SETTLEMENT($settlement) } has grown from an outpost into a settlement.
news-outpost_founded = The outpost of { SETTLEMENT($settlement) } is founded.
news-outpost_visited = Neighbours have come to trade at { SETTLEMENT($settlement) }, bringing { WORDS($gift) }.
news-power_annexed = { SETTLEMENT($settlement) } is beaten, and lives on as a settlement of yours.
news-visitor_set_out = Visitors from the { NATION($other) } have set out for { SETTLEMENT($outpost) }.
news-visitor_turned_back = Visitors from the { NATION($other) } found no way to { SETTLEMENT($settlement) }, and have gone home.

## Refusals

why-has_depot = It has a depot already.
why-not_an_explorer = Only an explorer can do this.
why-not_an_outpost = { SETTLEMENT($settlement) } is no outpost.
why-not_enough_charter_points = This takes { COUNT($needed, of: "charter_point") }, and you have { $held }.
why-too_near_to_grow = A settlement must stand at least { COUNT($spacing, of: "tile") } from any other.
why-too_near_for_outpost = Nothing can be founded here: it is less than { COUNT($spacing, of: "tile") } from a settlement or outpost.

## Effects

effect-survey_turns = { $change } { NOUN($count, of: "turn") } to survey
effect-annexation = explorers may make settlements of beaten powers
effect-conquest_points = { $change } { NOUN($count, of: "charter_point") } for each conquest
effect-outpost_cost = { $change } cost of outposts

## Ids

word-outposts_lie_abroad = outposts lie outside the homeland
word-a_settler = a settler
word-outpost_conversion = conversion
word-outposts_owned = outposts owned
word-it_was_abandoned = it was abandoned
word-pressure = pressure
word-rumours = rumours
word-combat = combat
word-charter_points = charter points
word-food = food

## Explorers on the map

outposts-amount-of = { $amount } { $what }
outposts-found-hint = Costs { COUNT($points, of: "charter_point") }. { $prospect }
outposts-found = Found outpost
outposts-survey-hint = { $turns } { $turns ->
    [one] turn's
   *[other] turns'
} work reveals { COUNT($radius, of: "tile") } around.
outposts-survey = Survey
outposts-no-deposit = No deposit lies beside this tile.
outposts-prospect = An outpost here would gather { $goods } every { COUNT($turns, of: "turn") }.
outposts-surveying = Turn { $turn } of { $turns }
outposts-points-note = The next outpost costs { $cost }. Spare points buy an outpost a depot. Points come from trade and visits at outposts, endeavours, and conversions and conquests in distant lands.
outposts-points = Charter points
outposts-visitors = Visitors bound for { $outpost }

## A beaten power

outposts-annex = { $cramped ->
    [yes] Make it an outpost
   *[no] Make it a settlement
}
outposts-disperse = Disperse it
outposts-beaten-text = Your explorer has beaten an independent power, which can live on as { $cramped ->
    [yes] an outpost
   *[no] a settlement
} of yours.
outposts-beaten = A beaten power
word-a_mountain = a mountain
