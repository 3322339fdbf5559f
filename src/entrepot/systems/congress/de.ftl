## News

news-bought_abroad = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] haben
   *[other] hat
} in { SETTLEMENT($settlement) } { $tons } t { NAME($good) } für { $gold } Gold gekauft.
news-father_joined = { NAME($father) } nimmt einen Sitz im Kongress ein.
news-sold_abroad = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] haben
   *[other] hat
} in { SETTLEMENT($settlement) } { $tons } t { NAME($good) } für { $gold } Gold verkauft.

## Refusals

why-foreign_trade_barred = Dieser Handel ist nicht möglich: { WORDS($cause) }.

## Effects

effect-foreign_trade = Schiffe und Wagen dürfen in fremden Siedlungen handeln

## Ids

word-fathers_already_seated = Gründerväter im Kongress
word-the_passing_years = Lauf der Jahre
word-the_first_father = erster Gründervater
word-no_foreign_market = Dort gibt es keinen fremden Markt
word-foreign_markets_closed = Kein Gründervater in deinem Kongress hat fremde Märkte geöffnet
word-not_at_peace = Ihr habt keinen Frieden
word-none_to_sell_abroad = Du hast nichts davon, oder dort ist kein Platz dafür
word-none_to_buy_abroad = Dort ist nichts davon übrig, oder du hast keinen Platz dafür
word-candidate = Kandidat
word-trade = Handel
word-exploration = Entdeckung
word-military = Militär
word-political = Politik
word-religious = Religion

## Foreign markets

congress-sell-abroad = { units-lot } für { $gold } Gold verkaufen
congress-buy-abroad = { units-lot } für { $gold } Gold kaufen
congress-market-terms = Die Kaufleute hier schließen ein Geschäft pro Runde, zu den Preisen ihres eigenen Hafens und frei von deiner Steuer.
congress-market-empty = Die Kaufleute hier haben nichts mit dir zu handeln.

## The choice of a father

congress-choice = Um wen soll der Kongress als Nächstes werben? Der Sitz kostet { $bells } Glocken, und die Wahl ist endgültig.
congress-title = Der Kongress
