## News

news-bulbs_crashed = Nobody bids for bulbs. Your contracts ({ $contracts }) are worthless; gold lost: { $loss }.
news-bulbs_traded = Bulb contracts { $deal }: { $contracts }, at { $price } gold each.
news-concession_adopted = You have given way: { NAME($concession) }.
news-crisis_began = The age is drawing to its end, in a crisis: { NAME($crisis) }.
news-crisis_passed = The crisis has run its course: { NAME($crisis) }.
news-dark_age_chosen = { NATION($seat) } has given up its legacies and sworn to take back what it lost.
news-revolution_near = At this rate { SETTLEMENT($settlement) } goes over to the revolution in { COUNT($turns, of: "turn") }.
news-settlement_went_over = { SETTLEMENT($settlement) } has gone over to the revolution.

## Refusals

why-no_bulb_market = Nobody is dealing in bulbs.
why-not_overrun = This is only for a civilization that the revolution has left with one settlement.
