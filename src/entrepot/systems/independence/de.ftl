## News

news-ally_landed = Dein Verbündeter hat bei { SETTLEMENT($settlement) } { COUNT($units, of: "unit") } an Land gesetzt.
news-defeat_looms = Die Sache ist in Gefahr. Verbliebene Häfen: { $ports }. Dein Volk unter der Krone: { $percent } %.
news-dismissed = Der Vizekönig { NATION($seat, form: "the-gen") } hat keine Kolonie mehr zu regieren und wird entlassen.
news-independence_declared = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] haben
   *[other] hat
} die Unabhängigkeit erklärt.
news-independence_granted = Die Kolonien { NATION($seat, form: "the-gen") } haben ohne Krieg die Unabhängigkeit erhalten.
news-independence_won = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] haben
   *[other] hat
} den Unabhängigkeitskrieg gewonnen.
news-intervention = { NATION($ally, form: "the") } { NATION($ally, form: "gender") ->
    [pl] sind
   *[other] ist
} in den Krieg eingetreten, um { NATION($seat, form: "the-dat") } beizustehen.
news-mobilised = { SETTLEMENT($settlement) } hat { $units } seiner Veteranen in die Kontinentalarmee berufen.
news-retired = Der Vizekönig { NATION($seat, form: "the-gen") } hat sich zur Ruhe gesetzt.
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

## The declaration

independence-port-closes = Der Hafen schließt für immer. Nur Zollhäuser verkaufen weiter, steuerfrei.
independence-no-more-colonies = Du kannst keine Kolonien mehr gründen, und kein Gründervater tritt mehr dem Kongress bei.
independence-turn-ends = Die Runde endet sofort, und die Königliche Armee beginnt zu landen.
independence-continentals = Veteranen, die nächste Runde in die Kontinentalarmee einträten: { $count }.
independence-ally-joins = Ein fremder Verbündeter tritt an deine Seite, sobald { $bells } weitere Glocken geläutet haben.
independence-declare = Unabhängigkeit erklären
independence-no-walls = Keine
independence-walls = Mauern
independence-forfeit-place = { $place ->
    [to_port] auf dem Weg zum Hafen
    [from_port] auf dem Weg vom Hafen
   *[port] im Hafen
}
independence-forfeit-cargo = mit { $cargo }
independence-forfeit-treasure = im Wert von { $gold } Gold

## Rivals

independence-rival-gone = Ist ausgeschieden
independence-talks-open = Gespräche beginnen, wenn deine Leute den ihren an Land begegnen.
independence-rival-unmet = Noch nicht begegnet
independence-rival-at-peace = Im Frieden, per Vertrag
independence-rival-at-war = Im Krieg: Es gibt keinen Vertrag
independence-rival-charted = Ihre Siedlungen auf deiner Seekarte: { $count }.
independence-rival-freed = Ihre Kolonien haben die Unabhängigkeit erhalten.
independence-truce-binds-both = Eine Waffenruhe bindet euch beide noch { COUNT($turns, of: "turn") }.
independence-truce-binds-them = Sie dürfen dich noch { COUNT($turns, of: "turn") } lang nicht angreifen.
independence-grievance = Sie grollen dir noch { COUNT($turns, of: "turn") } lang{ $can_pay ->
    [yes] { " " }oder bis du Tribut zahlst
   *[no] { "" }
}.
independence-rival-enemies = Ihre Kriegsgegner: { $enemies }.
independence-talks-rest = Sie suchen { COUNT($turns, of: "turn") } lang keine Gespräche, doch ein Späher darf vorsprechen.
independence-talks-how = Für Gespräche bring eine Einheit neben eine der ihren oder einen Späher zu ihrer Kolonie.
independence-talks-what = In Gesprächen kannst du sie um Abzug, ein Geschenk oder den Eintritt in einen Krieg bitten.
independence-demand-risk = Geben sie nicht nach, bedeutet das Krieg. Fortfahren?
independence-pay-to-withdraw = Für den Abzug zahlen
independence-demand-withdrawal = Abzug fordern
independence-demand-gift = Geschenk fordern
independence-hire-against = Gegen { NATION($other, form: "the-acc") } anwerben
