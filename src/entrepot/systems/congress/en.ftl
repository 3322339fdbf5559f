## News

news-bought_abroad = { NATION($seat) } bought { $tons } { NAME($good) } in { SETTLEMENT($settlement) } for { $gold } gold.
news-father_joined = { NAME($father) } takes a seat in the Congress.
news-sold_abroad = { NATION($seat) } sold { $tons } { NAME($good) } in { SETTLEMENT($settlement) } for { $gold } gold.

## Refusals

why-foreign_trade_barred = There can be no such trade: { $cause }.

## Effects

effect-foreign_trade = carriers may trade in foreign settlements
