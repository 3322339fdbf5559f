## News

## Refusals

## Hitches

## Effects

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
