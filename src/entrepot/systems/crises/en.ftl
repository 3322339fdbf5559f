## News

news-bulbs_crashed = Nobody bids for bulbs. Your contracts ({ $contracts }) are worthless; gold lost: { $loss }.
news-bulbs_traded = Bulb contracts { $deal ->
    [bought] bought
   *[sold] sold
}: { $contracts }, at { $price } gold each.
news-concession_adopted = You have given way: { NAME($concession) }.
news-crisis_began = The age is drawing to its end, in a crisis: { NAME($crisis) }.
news-crisis_passed = The crisis has run its course: { NAME($crisis) }.
news-dark_age_chosen = { NATION($seat) } has given up its legacies and sworn to take back what it lost.
news-revolution_near = At this rate { SETTLEMENT($settlement) } goes over to the revolution in { COUNT($turns, of: "turn") }.
news-settlement_went_over = { SETTLEMENT($settlement) } has gone over to the revolution.

## Refusals

why-no_bulb_market = Nobody is dealing in bulbs.
why-not_overrun = This is only for a civilization that the revolution has left with one settlement.

## The crisis screen

crises-begins = The crisis begins at the end of { $date }, turn { $turn }.
crises-never-came = The age ended before its crisis.
crises-over = The crisis has run its course.

## The revolution

crises-agitation-until = Agitation goes on until the end of { $date }.
crises-agitation = Agitation
crises-agitation-note = At { $limit } the settlement goes over to the revolution.
crises-stage = { $crisis }, stage { $stage }
crises-concessions = The towns will have one of these concessions, and it is for good.
crises-dark-age = A revanchist dark age?
crises-dark-age-text = The revolution has left you one settlement. { $terms }
crises-dark-age-terms = You give up your legacies, won and to come, for { $units } veteran units and +{ $percent }% in battle against whoever holds a settlement that was yours.
crises-turn-revanchist = Turn revanchist
crises-keep-legacies = Keep the legacies

## The tulip mania

crises-booming = The market is climbing, and the demand for luxuries with it.
crises-crashed = The market has crashed. Luxuries are in low demand until the end of { $date }.
crises-buy = Buy { $count }
crises-sell = Sell { $count }
crises-sell-all = Sell all { $count }
crises-withdraw = Withdraw the order
crises-bulb-terms = When the turn ends, unless the market crashes, the price climbs { $low } to { $high }%, more if buyers outnumber sellers and less if not. Every order is filled at that new price, a purchase as far as your gold goes.

## Ids

word-garrison = garrison
word-never_below_0 = never below 0
word-concession_at_this_stage = concession at this stage
word-revanchism = revanchism
