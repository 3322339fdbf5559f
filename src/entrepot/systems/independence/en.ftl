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
