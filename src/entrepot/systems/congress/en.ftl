## News

news-bought_abroad = { NATION($seat) } bought { $tons } { NAME($good) } in { SETTLEMENT($settlement) } for { $gold } gold.
news-father_joined = { NAME($father) } takes a seat in the Congress.
news-sold_abroad = { NATION($seat) } sold { $tons } { NAME($good) } in { SETTLEMENT($settlement) } for { $gold } gold.

## Refusals

why-foreign_trade_barred = There can be no such trade: { WORDS($cause) }.

## Effects

effect-foreign_trade = carriers may trade in foreign settlements

## Ids

word-fathers_already_seated = fathers already seated
word-the_passing_years = the passing years
word-the_first_father = the first father
word-no_foreign_market = no foreign market stands there
word-foreign_markets_closed = no father in your Congress has opened foreign markets
word-not_at_peace = you are not at peace
word-none_to_sell_abroad = you have none, or they have no room for it
word-none_to_buy_abroad = they have none to spare, or you have no room for it
word-candidate = candidate
word-trade = trade
word-exploration = exploration
word-military = military
word-political = political
word-religious = religious

## Foreign markets

congress-sell-abroad = Sell { units-lot } for { $gold } gold
congress-buy-abroad = Buy { units-lot } for { $gold } gold
congress-market-terms = Its merchants make one deal a turn, at their own port's prices and free of your tax.
congress-market-empty = Its merchants have nothing to trade with you.

## The choice of a father

congress-choice = Whom shall the Congress seek next? The seat takes { $bells } bells, and the choice is final.
congress-title = The Congress
