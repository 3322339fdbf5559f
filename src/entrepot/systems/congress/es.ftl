## News

## Refusals

why-foreign_trade_barred = Ese comercio no es posible: { WORDS($cause) }.

## Effects

## Ids

word-fathers_already_seated = padres fundadores con escaño
word-the_passing_years = el paso de los años
word-the_first_father = el primer padre fundador
word-no_foreign_market = allí no hay ningún mercado extranjero
word-foreign_markets_closed = ningún padre fundador de tu Congreso ha abierto los mercados extranjeros
word-not_at_peace = no hay paz entre vosotros
word-none_to_sell_abroad = no tienes, o ellos no tienen sitio
word-none_to_buy_abroad = no les sobra, o tú no tienes sitio
word-candidate = candidato
word-trade = comercio
word-exploration = exploración
word-military = milicia
word-political = política
word-religious = religión
