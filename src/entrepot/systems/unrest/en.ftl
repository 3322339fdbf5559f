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
