## News

news-bought_abroad = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} comprado { $tons } t de { NAME($good) } en { SETTLEMENT($settlement) } por { $gold } de oro.
news-father_joined = { NAME($father) } ocupa un escaño en el Congreso.
news-sold_abroad = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} vendido { $tons } t de { NAME($good) } en { SETTLEMENT($settlement) } por { $gold } de oro.

## Refusals

why-foreign_trade_barred = Ese comercio no es posible: { WORDS($cause) }.

## Effects

effect-foreign_trade = los transportes pueden comerciar en asentamientos extranjeros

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

## Foreign markets

congress-sell-abroad = Vender { units-lot } por { $gold } de oro
congress-buy-abroad = Comprar { units-lot } por { $gold } de oro
congress-market-terms = Sus mercaderes cierran un trato por turno, a los precios de su propio puerto y sin tu impuesto.
congress-market-empty = Sus mercaderes no tienen nada que comerciar contigo.

## The choice of a father

congress-choice = ¿A quién debe buscar ahora el Congreso? El escaño cuesta { $bells } campanas, y la elección es definitiva.
congress-title = El Congreso
