## News

news-back_from_port = { UNIT($unit, form: "your") } { UNIT($unit, form: "gender") ->
    [pl] sind
   *[other] ist
} aus dem Hafen zurück.
news-boycott_lifted = Der Hafen handelt wieder mit dieser Ware: { NAME($good) }.
news-cargo_boycotted = Der Hafen boykottiert { NAME($good) }, also bleibt die Ware an Bord.
news-colonist_recruited = Überfahrt für { NAME($profession, form: "a-acc") } bezahlt: { $price } Gold.
news-custom_house_sale = Das Zollhaus von { SETTLEMENT($settlement) } hat { $tons } t { NAME($good) } für { $net } Gold verkauft.
news-grant_received = Der König gewährt dir { $gold } Gold.
news-immigrant_arrived = Ein Auswanderer wartet am Kai: { NAME($profession) }.
news-kings_war = Der König hat dich in einen Krieg gegen { NATION($enemy, form: "the-acc") } geführt. Er schickt { $gold } Gold und { $soldiers } seiner Veteranen an den Kai.
news-mercenaries_landed = Söldner sind bei { SETTLEMENT($settlement) } gelandet: insgesamt { $units }.
news-petition_answered = Der König hat dich angehört und { WORDS($answer) }.
news-port_moved = Die Krone hat ihren Hafen nach { SETTLEMENT($settlement) } verlegt.
news-port_purchase = Im Hafen { $tons } t { NAME($good) } für { $cost } Gold gekauft.
news-port_sale = Im Hafen { $tons } t { NAME($good) } für { $gross } Gold verkauft: { $net } nach Steuern.
news-price_changed = Das Gebot für { NAME($good) } ist auf { $bid } { $movement ->
    [risen] gestiegen
   *[fallen] gefallen
}.
news-project_bought = { SETTLEMENT($settlement) } hat { $price } Gold gezahlt, um { NAME($project, form: "the-acc") } schneller fertigzustellen.
news-reached_port = { UNIT($unit, form: "your") } { UNIT($unit, form: "gender") ->
    [pl] sind
   *[other] ist
} im Hafen.
news-route_lost_stop = „{ $route }“ hat einen Halt verloren.
news-route_stopped = { UNIT($unit, form: "your") } { UNIT($unit, form: "gender") ->
    [pl] haben
   *[other] hat
} „{ $route }“ verlassen: { WORDS($cause) }.
news-royal_force_grew = Die Königliche Armee ist um eine Einheit gewachsen: { NAME($type) }.
news-ship_seized = Die Marine der Krone hat eines deiner Schiffe ({ NAME($type) }) samt allem an Bord beschlagnahmt.
news-specialist_trained = Für { $price } Gold ausgebildet: { NAME($profession) }.
news-tax_changed = { NAME($occasion) }: Die Krone setzt den Steuersatz auf { $rate } %.
news-tea_party = { SETTLEMENT($settlement) } wirft { $tons } t { NAME($good) } ins Hafenbecken. Die Steuer bleibt, wie sie war, und der Hafen boykottiert diese Ware.
news-treasure_cashed = Ein Schatz von { $gross } Gold bringt dir { $net }; der Anteil der Krone beträgt { $share }.
news-unit_purchased = { NAME($type, form: "a-acc") } für { $price } Gold gekauft.

## Refusals

why-audience_too_soon = Der König empfängt dich noch nicht wieder. Wartezeit: { COUNT($turns, of: "turn") }.
why-boycotted = { NAME($good) } { NAME($good, form: "gender") ->
    [pl] werden
   *[other] wird
} boykottiert, bis die Steuerschuld beglichen ist.
why-grant_refused = Der König gewährt nichts mehr, sobald der Steuersatz über { $rate } % liegt.
why-has_own_galleon = Du hast selbst ein Schiff, das ihn befördern kann.
why-lane_not_visited = Eine Überfahrt kann nur dort auf hoher See enden, wo schon eines deiner Schiffe war.
why-no_audiences = In diesem Spiel empfängt der König niemanden.
why-no_city_at_port = Von diesem Kai kommt man nur mit einem Schiff fort.
why-no_tax_keys = Dafür müssen Schummeln und die Steuertasten des Originals erlaubt sein.
why-not_at_the_coast = Die Schiffe des Königs holen Schätze nur in einer Küstenkolonie ab.
why-not_at_the_edge = Das liegt nicht am Rand der Karte.
why-not_boycotted = { NAME($good) } { NAME($good, form: "gender") ->
    [pl] werden
   *[other] wird
} nicht boykottiert.
why-not_dealt_in = Der Hafen { $way ->
    [buy] kauft
   *[sell] verkauft
} { NAME($good) } nicht.
why-not_in_port = Diese Einheit ist nicht in deinem Heimathafen.
why-nothing_to_hurry = Hier gibt es kein Bauvorhaben, dem etwas fehlt.
why-nothing_to_sell = An Bord ist nichts, was der Hafen annimmt.
why-port_closed = Dein Heimathafen ist dir verschlossen.
why-stop_out_of_reach = Eine Seeroute braucht Halte am offenen Meer, eine Landroute Halte auf derselben Landmasse.
why-stop_repeated = Eine Route kann nicht von einem Halt zu demselben Halt führen.
why-too_many_routes = Eine Nation darf { COUNT($most, of: "route") } unterhalten.

## Hitches

hitch-off_route = Die Einheit hat „{ $route }“ verlassen: { WORDS($cause) }.
hitch-nothing_listed = Kein Halt der Route nennt eine Ware zum Laden.
hitch-under_boycott = { NAME($good) } { NAME($good, form: "gender") ->
    [pl] lassen
   *[other] lässt
} sich daheim weder kaufen noch verkaufen, solange der Boykott gilt.
hitch-port_does_not_buy = Der Hafen kauft { NAME($good) } nicht.
hitch-port_does_not_sell = Der Hafen verkauft { NAME($good) } nicht.
hitch-never_unloaded = An keinem Halt der Route { NAME($good, form: "gender") ->
    [pl] werden
   *[other] wird
} { NAME($good) } entladen.
hitch-too_dear = Das Gold reichte nicht, um { NAME($good) } zu kaufen.

## Effects

effect-ship_repair = beschädigte Schiffe werden ausgebessert
effect-custom_house = gewählte Waren werden ohne Schiff verkauft
effect-crosses_needed = { $change } nötige Kreuze je Einwanderer
effect-sale_push = { $change } Preisdruck durch deine Verkäufe
effect-odd_turn_drift = { $change } Preisbewegung in jeder zweiten Runde
effect-pick_immigrants = du wählst jeden Einwanderer aus
effect-sure_crossing = keine Überfahrt verzögert sich
effect-treasure_carriage = die Krone befördert Schätze zum Steuersatz
effect-no_kings_wars = die Krone befiehlt keine Kriege

## Ids

word-unit_for_sale = käufliche Einheit
word-profession_taught_in_port = im Hafen gelehrter Beruf
word-number_of_stops = Zahl der Halte
word-number_of_goods = Zahl der Waren
word-tax_rate = Steuersatz
word-the_port = der Hafen
word-place_of_candidate = Platz des Bewerbers
word-number = Anzahl
word-stop = Halt
word-route = Route
word-home_country = Heimat
word-people_left_on_the_docks = Wartende am Kai
word-not_yet_begun = noch nicht begonnen
word-population = Bevölkerung
word-time = Zeit
word-rebels = Rebellen
word-base = Grundwert
word-colonists = Kolonisten
word-limit = Obergrenze
word-earlier_recruits = frühere Anwerbungen
word-it_cannot_travel_that_way = Dieser Weg ist nicht befahrbar
word-the_route_was_struck_out = Die Route wurde gestrichen
word-too_few_stops_are_left = Es bleiben zu wenige Halte
word-no_known_way_leads_to_its_next_stop = Zum nächsten Halt führt kein bekannter Weg
word-leaves_the_rate_as_it_is = lässt den Steuersatz, wie er ist
