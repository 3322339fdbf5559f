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
news-port_purchase = Du hast im Hafen { $tons } t { NAME($good) } für { $cost } Gold gekauft.
news-port_sale = Du hast im Hafen { $tons } t { NAME($good) } für { $gross } Gold verkauft: { $net } nach Steuern.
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
news-unit_purchased = Du hast { NAME($type, form: "a-acc") } für { $price } Gold gekauft.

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
word-the_loss_of_the_royal_frigate = der Verlust der königlichen Fregatte
word-a_cheat = ein Schummeltrick
word-a_royal_grant = eine königliche Zuwendung
word-your_petition = dein Gesuch
word-a_royal_favour = eine königliche Gunst
word-the_gift_of_a_frigate = das Geschenk einer Fregatte
word-your_ungrateful_petition = dein undankbares Gesuch
word-your_use_of_the_royal_shipyards = deine Nutzung der königlichen Werften
word-your_friends_at_court = deine Freunde bei Hofe

## The Crown

europe-tax-still = unverändert
europe-tax-falls = sinkt um { $is_range ->
    [yes] { $low } bis { $high }
   *[no] { $low }
}
europe-tax-rises = steigt um { $is_range ->
    [yes] { $low } bis { $high }
   *[no] { $low }
}
europe-rate-is-fair = Er hält jeden Satz bis { $fair } % für gerecht und würde deinen schon für die Bitte erhöhen.
europe-relief-odds = In einem von { $one_in } Fällen senkt er ihn, um bis zu { $most }.
europe-ask-for-grant = Um Geld bitten
europe-grant-terms = { $gold } Gold, und die Steuer steigt um { $points }.
europe-ask-for-relief = Um Steuersenkung bitten

## The harbour

europe-under-repair = wird ausgebessert
europe-following = folgt „{ $route }“
europe-sell-all = Alles verkaufen
europe-sell-all-for = Alles für { $net } verkaufen
europe-sale-sums = Brutto { $gross }, Steuer { $tax }, netto { $net }.
europe-left-behind = Das Schiff hat nicht für alle Platz. Zurück bliebe: { $left }.
europe-set-sail = Auslaufen
europe-cross-toward = Überfahrt Richtung { $place }
europe-cross-to-latest = Überfahrt zur zuletzt befahrenen hohen See
europe-crossing-hint = Die Überfahrt endet auf hoher See, wo schon eines deiner Schiffe war.
europe-aboard = an Bord { NAME($type, form: "the-gen") }
europe-go-ashore = An Land gehen
europe-in-the-city = in der Stadt
europe-on-the-docks = am Kai
europe-enter-the-city = In die Stadt
europe-no-berth = kein Platz auf diesem Schiff: wartet auf ein anderes
europe-takes-next-ship = nimmt das nächste Schiff
europe-stay-behind = Zurückbleiben
europe-stays-behind = bleibt zurück
europe-take-next-ship = Nächstes Schiff nehmen
europe-board = An Bord
europe-role-costs = kostet { $price }
europe-role-brings = bringt { $price }
europe-role-is-free = kostenlos

## Hiring

europe-recruit = { NAME($profession, form: "a-acc") } anwerben
europe-train = Ausbilden: { $count } { $count ->
    [one] { NAME($profession) }
   *[other] { NAME($profession, form: "plural") }
}
europe-buy-units = Kaufen: { $count } × { $name }
europe-asking-costs = Du wirst um Bestätigung gebeten. Der Preis steigt, auch wenn du dann ablehnst.

## Orders

europe-sail-to-port = Zum Heimathafen segeln
europe-go-to-port = Zum Hafen
europe-to-port-hint = Auf dem schnellsten bekannten Weg nach { $port }.
europe-send-home-hint = Der König bringt ihn heim und behält { $percent } %.
europe-send-home = Heimschicken
europe-follow = „{ $route }“ folgen
europe-note-following = Folgt „{ $route }“
europe-note-bound-for = Unterwegs nach { $port }
europe-chore-ship = Ein Schiff liegt im Hafen
europe-chore-docks = Jemand wartet am Kai
europe-rush-hint = Bezahle, was an Hämmern und Werkzeug fehlt, und der Bau ist nächste Runde fertig.
europe-rush = Für { $price } kaufen

## The market

europe-closed-to-rebels = Der Hafen ist Rebellen verschlossen. Zollhäuser verkaufen weiter zu diesen Preisen, steuerfrei.
europe-closed-without-city = Der Hafen ist geschlossen, bis du wieder eine Küstenstadt im Mutterland hältst.
europe-sells-at = Erlös { $percent } %
europe-boycott = Boykott
europe-lift = Für { $cost } aufheben
europe-lift-hint = Die Steuerschuld für { $name } begleichen.
europe-sell = { $tons } t { $name } verkaufen
europe-buy = { $tons } t { $name } für { $cost } kaufen
europe-cheat-hint = Schummeln: Das Spiel wird entsprechend gekennzeichnet.
europe-lower-tax = Steuer senken
europe-raise-tax = Steuer erhöhen

## Questions

europe-frigate-offer = Feindliche Kriegsschiffe liegen vor deiner Küste. Der König will eine Fregatte schicken und dafür den Steuersatz um { COUNT($points, of: "point") } erhöhen.
europe-take-frigate = Fregatte annehmen
europe-decline = Ablehnen
europe-frigate-title = Die Fregatte des Königs
europe-carriage-offer = Die Schiffe des Königs bringen diesen Schatz für { $percent } % seines Werts heim. Du kannst sie auch später rufen oder ihn mit einer eigenen Galeone holen.
europe-accept-carriage = Heimschicken
europe-refuse-carriage = Hierbehalten
europe-carriage-title = Geleit für einen Schatz
europe-emigrant-choice = Einer von denen, die auf die Überfahrt warten, kommt umsonst. Wer soll es sein?
europe-emigrant-title = Ein Auswanderer
europe-crossing-offer = Von hier aus kann das Schiff nach { $port } übersetzen.
europe-sail-for = Nach { $port } segeln
europe-stay = Bleiben
europe-crossing-title = Die hohe See
europe-the-coast = Küste
europe-tax-demand = { $occasion }: Der Steuersatz soll von { $rate } % auf { $raised } % steigen. Stattdessen könnte { $place } { COUNT($tons, of: "ton") } { NAME($good) } ins Hafenbecken werfen und ebenso viele Glocken gewinnen. Der Hafen würde dann { NAME($good) } boykottieren, bis du die Steuerschuld begleichst, nach heutigem Preis { $back_taxes } Gold.
europe-accept-raise = Erhöhung hinnehmen
europe-tax-title = Der König erhöht die Steuern
europe-tea-party = Ware ins Meer werfen
europe-mercenaries-offer = { $is_own ->
    [yes] Deine eigene Krone bietet
   *[no] { NATION($other, form: "the") } { NATION($other, form: "gender") ->
        [pl] bieten
       *[other] bietet
    }
} { $troops ->
    [one] einen altgedienten
   *[other] { $troops } altgediente
} Dragoner{ $artillery ->
    [0] { "" }
    [one] { " " }und ein Geschütz
   *[other] { " " }und { $artillery } Geschütze
} für { $price } Gold an. Landung: { $place }.
europe-hire-them = Anwerben
europe-mercenaries-title = Söldner zu haben
europe-purchase-offer = { $count } × { $name } für { $price } Gold kaufen?
europe-purchase-warning = Da du gefragt hast, steigt der Preis, auch wenn du ablehnst.
europe-confirm-purchase = Kaufen
europe-purchase-title = Ein Kauf

## Routes and custom houses

europe-home-port = { $port } (Heimathafen)
europe-lost-stop = einem verlorenen Halt
europe-carrier-bound-for = unterwegs nach { $place }
europe-carrier-at = in { $place }
europe-take-off-route = Von der Route nehmen
europe-put-on-route = Auf die Route setzen
europe-delete-route = Route löschen
europe-carrier-in-port = im Hafen
europe-carrier-crossing = auf der Überfahrt
europe-carrier-far = fern der Heimat
europe-carrier-in = in { $place }
europe-carrier-near = bei { $place }
europe-export-rule = Erreicht eine angekreuzte Ware { $most } Tonnen, wird sie bis auf { $kept } verkauft.
europe-no-custom-house = Hier gibt es noch kein Zollhaus.
europe-needs-custom-house = Braucht ein Zollhaus
europe-custom-house-idle = Das Zollhaus ruht, solange die Kolonie belagert oder blockiert wird.
europe-cut-off = Abgeschnitten
europe-export = { $name } ausführen
europe-kept = Bleibt im Lager
europe-boycotted = Boykottiert
europe-short-of-a-sale = Noch { $tons } bis zum Verkauf
