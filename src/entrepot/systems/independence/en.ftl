## News

news-ally_landed = Your ally has put { COUNT($units, of: "unit") } ashore at { SETTLEMENT($settlement) }.
news-defeat_looms = The cause is in danger. Ports left to you: { $ports }. Your people under the Crown: { $percent }%.
news-dismissed = With no colony to govern, the viceroy of { NATION($seat) } is dismissed.
news-independence_declared = { NATION($seat) } has declared its independence.
news-independence_granted = The colonies of { NATION($seat) } have been granted independence without a war.
news-independence_won = { NATION($seat) } has won its war of independence.
news-intervention = { NATION($ally) } has entered the war on the side of { NATION($seat) }.
news-mobilised = { SETTLEMENT($settlement) } has mustered { $units } of its veterans as continentals.
news-retired = The viceroy of { NATION($seat) } has retired.
news-retirement_nears = Your service ends in { NUMBER($year, useGrouping: 0) }, whatever is left undone.
news-revolution_crushed = { NATION($seat) } has lost its war of independence.
news-royal_force_landed = The Royal Expeditionary Force has landed { COUNT($units, of: "unit") } near { SETTLEMENT($settlement) }.
news-succession = A war of succession ends: { NATION($other) } cedes all its colonies to { NATION($seat) }.
news-tory_uprising = Tories have risen near { SETTLEMENT($settlement) }, { COUNT($units, of: "unit") } strong.
news-units_overrun = The Crown's landing has swept away { $units } of your units.

## Refusals

why-cannot_declare = { WORDS($reason) }
why-no_retirement = Nobody retires before this age has run its course.
why-too_few_rebels = This needs { $needed }% of your colonists to be rebels, and { $percent }% are.

## Ids

word-by_the_colonial_war = In this age the colonies break away by the colonial war.
word-granted_to_computers = A computer's colonies gain their independence without a war.
word-declared_already = You have declared your independence already.
word-no_rebel_port = Without a colony on the open sea the war would be lost at once.
word-founding_fathers = founding fathers
word-treasury = treasury
word-rebel_sentiment = rebel sentiment
word-villages_destroyed = native settlements destroyed
word-bells_since_the_ally_joined = bells since the ally joined
word-early_revolution = early revolution
word-independence = independence
word-their_price = their price

## The declaration

independence-port-closes = The port closes for good. Only custom houses go on selling, free of tax.
independence-no-more-colonies = You can found no more colonies, and no more fathers join the Congress.
independence-turn-ends = The turn ends at once, and the Royal Expeditionary Force begins to land.
independence-continentals = Veterans who would muster as continentals next turn: { $count }.
independence-ally-joins = A foreign ally joins you once { $bells } more bells have rung.
independence-declare = Declare independence
independence-no-walls = None
independence-walls = Walls
independence-forfeit-place = { $place ->
    [to_port] sailing to port
    [from_port] sailing from port
   *[port] in port
}
independence-forfeit-cargo = with { $cargo }
independence-forfeit-treasure = worth { $gold } gold

## Rivals

independence-rival-gone = Takes no further part
independence-talks-open = Talks open when your people meet theirs on land.
independence-rival-unmet = Not yet met
independence-rival-at-peace = At peace, by treaty
independence-rival-at-war = At war: there is no treaty
independence-rival-charted = Settlements of theirs on your chart: { $count }.
independence-rival-freed = Their colonies have been granted independence.
independence-truce-binds-both = A truce binds you both for { COUNT($turns, of: "turn") } more.
independence-truce-binds-them = They are bound not to attack you for { COUNT($turns, of: "turn") } more.
independence-grievance = They bear you a grievance, for { COUNT($turns, of: "turn") }{ $can_pay ->
    [yes] { " " }or until you pay tribute
   *[no] { "" }
}.
independence-rival-enemies = They are at war with: { $enemies }.
independence-talks-rest = They will seek no talks for { COUNT($turns, of: "turn") }, but a scout may call.
independence-talks-how = For talks, bring a unit beside one of theirs, or a scout to their colony.
independence-talks-what = In talks you may ask them to withdraw, to make a gift or to join a war.
independence-demand-risk = If they do not give way, it means war. Go on?
independence-pay-to-withdraw = Pay them to withdraw
independence-demand-withdrawal = Demand that they withdraw
independence-demand-gift = Demand a gift
independence-hire-against = Hire them against { NATION($other) }
