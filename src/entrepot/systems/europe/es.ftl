## News

## Refusals

## Hitches

## Effects

## Ids

word-unit_for_sale = unidad en venta
word-profession_taught_in_port = profesión que se enseña en el puerto
word-number_of_stops = número de paradas
word-number_of_goods = número de mercancías
word-tax_rate = tipo del impuesto
word-the_port = el puerto
word-place_of_candidate = puesto del candidato
word-number = cantidad
word-stop = parada
word-route = ruta
word-home_country = país de origen
word-people_left_on_the_docks = gente que espera en el muelle
word-not_yet_begun = sin empezar
word-population = población
word-time = tiempo
word-rebels = rebeldes
word-base = base
word-colonists = colonos
word-limit = límite
word-earlier_recruits = reclutas anteriores
word-it_cannot_travel_that_way = no puede viajar por ese medio
word-the_route_was_struck_out = la ruta se ha suprimido
word-too_few_stops_are_left = quedan muy pocas paradas
word-no_known_way_leads_to_its_next_stop = ningún camino conocido lleva a su próxima parada
