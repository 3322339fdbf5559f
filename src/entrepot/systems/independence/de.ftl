## News

news-ally_landed = Dein Verbündeter hat bei { SETTLEMENT($settlement) } { COUNT($units, of: "unit") } an Land gesetzt.
news-defeat_looms = Die Sache ist in Gefahr. Verbliebene Häfen: { $ports }. Dein Volk unter der Krone: { $percent } %.
news-dismissed = { NATION($seat) }: Der Vizekönig hat keine Kolonie mehr zu regieren und wird entlassen.
news-independence_declared = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] haben
   *[other] hat
} die Unabhängigkeit erklärt.
news-independence_granted = { NATION($seat) }: Die Kolonien haben ohne Krieg die Unabhängigkeit erhalten.
news-independence_won = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] haben
   *[other] hat
} den Unabhängigkeitskrieg gewonnen.
news-intervention = { NATION($ally, form: "the") } { NATION($ally, form: "gender") ->
    [pl] sind
   *[other] ist
} in den Krieg eingetreten, um { NATION($seat, form: "the-dat") } beizustehen.
news-mobilised = { SETTLEMENT($settlement) } hat { $units } seiner Veteranen in die Kontinentalarmee berufen.
news-retired = { NATION($seat) }: Der Vizekönig hat sich zur Ruhe gesetzt.
news-retirement_nears = Dein Dienst endet { NUMBER($year, useGrouping: 0) }, was auch unerledigt bleibt.
news-revolution_crushed = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] haben
   *[other] hat
} den Unabhängigkeitskrieg verloren.
news-royal_force_landed = Die Königliche Armee hat bei { SETTLEMENT($settlement) } { COUNT($units, of: "unit") } an Land gesetzt.
news-succession = Ein Erbfolgekrieg endet: { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [pl] treten
   *[other] tritt
} alle Kolonien an { NATION($seat, form: "the-acc") } ab.
news-tory_uprising = Bei { SETTLEMENT($settlement) } haben sich Königstreue erhoben, { COUNT($units, of: "unit") } stark.
news-units_overrun = Die Landung der Krone hat { $units } deiner Einheiten hinweggefegt.

## Refusals

why-cannot_declare = { WORDS($reason) }
why-no_retirement = Niemand setzt sich zur Ruhe, ehe dieses Zeitalter zu Ende ist.
why-too_few_rebels = Dafür müssen { $needed } % deiner Kolonisten Rebellen sein, und es sind { $percent } %.

## Ids

word-by_the_colonial_war = In diesem Zeitalter lösen sich die Kolonien durch den Kolonialkrieg.
word-granted_to_computers = Die Kolonien eines Computers werden ohne Krieg unabhängig.
word-declared_already = Du hast deine Unabhängigkeit bereits erklärt.
word-no_rebel_port = Ohne eine Kolonie am offenen Meer wäre der Krieg sofort verloren.
word-founding_fathers = Gründerväter
word-treasury = Staatskasse
word-rebel_sentiment = Rebellenanteil
word-villages_destroyed = zerstörte indigene Siedlungen
word-bells_since_the_ally_joined = Glocken seit Eintritt des Verbündeten
word-early_revolution = frühe Revolution
word-independence = Unabhängigkeit
word-their_price = ihr Preis
