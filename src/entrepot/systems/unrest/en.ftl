## News

news-migrant_left = An unhappy citizen of { SETTLEMENT($settlement) } has packed up to seek a life overseas.
news-peasant_revolt = The peasants of { SETTLEMENT($settlement) } rise, and will ruin it until they are beaten.
news-plague_death = Plague has cost { SETTLEMENT($settlement) } a life ({ NAME($profession) }).
news-plague_ended = The plague has left { SETTLEMENT($settlement) }, which is safe for { COUNT($immune_turns, of: "turn") }.
news-plague_started = Plague breaks out in { SETTLEMENT($settlement) }, brought by { WORDS($source) }.
news-rabble_holds_settlement = The rabble holds { SETTLEMENT($settlement) }. Turns until it is razed: { $turns }. Beat the rabble or bring an armed unit in.
news-ravaged = { WORDS($cause) } has left a ruin in { SETTLEMENT($settlement) } ({ NAME($what) }).
news-revolt_ended = The revolt in { SETTLEMENT($settlement) } is over.
news-trouble_brewing = { SETTLEMENT($settlement) } is unhappy ({ $happiness }): each turn has a { $percent }% chance of revolt or plague. Housing, a tavern, a garden or fewer citizens would help.

## Refusals

why-quarantined = { SETTLEMENT($settlement) } is in quarantine: no unit may leave until the plague is over.

## Effects

effect-quarantine = plague does not spread, and nobody leaves a stricken settlement

## The unrest screen

unrest-calm = There is no trouble while happiness is 0 or more.
unrest-quiet-turns = Quiet turns left: { $turns }. After them the chance is { $percent }% a turn.
unrest-share = { $kind ->
    [migrant] a migrant
    [revolt] a revolt
    [plague] plague
   *[nothing] nothing, as plague spares it
} ({ $percent }%)
unrest-odds = If trouble comes, it is { LIST($shares, joint: "or") }.
unrest-revolt = Revolt: { $rabble } rabble to beat.
unrest-undefended = No armed unit defends the settlement.
unrest-razed-in = Turns until it is razed: { $turns }.
unrest-plague = Plague, until it has taken a life and happiness is back at 0. This outbreak's ruins aside, that stands at { $happiness }.
unrest-quarantined = Quarantine keeps it in, and every unit with it.
unrest-plague-spreads = Any unit that leaves may carry it.
unrest-plague-may-reach = Any unit that leaves may carry it, and it may reach { LIST($places) }.
unrest-chance = Chance of trouble
unrest-troubled-note = { LIST($places) }. The Unrest screen has the odds and the remedies.
unrest-troubled = Troubled settlements

## Remedies

unrest-remedy = { $relief } Takes { $hammers } hammers.
unrest-relief-cover = Builds over a ruin.
unrest-relief-happiness = Adds { $amount } happiness.
unrest-relief-housing = Houses { $amount } more.
unrest-relief-colonist = One citizen leaves for another settlement.
unrest-relief-settler = One citizen leaves to found a settlement.

## Ids

word-revolt = revolt
word-plague = plague
word-farmland = farmland
word-want_and_crowding = want and crowding
word-neighbours = neighbours
word-razed_in_a_revolt = razed in a revolt
word-travellers = travellers
