## The town screen

towns-warning = Sus especialistas van al campo y su cola se vacía. Volver a hacerla ciudad costaría hoy { $gold } de oro.
towns-specialise = Convertir en { $speciality }
towns-militia = { $food } de { $needed } de comida para una milicia.
towns-make-city = Hacerla ciudad por { $gold } de oro
towns-about = Una villa no necesita órdenes y cuenta un { $percent } % para el límite de asentamientos. No tiene especialistas ni cola: convierte { LIST($goods) } en martillos, que se venden a { $gold } de oro cada uno, y sus edificios y unidades se compran. Su especialidad se puede cambiar cada { COUNT($turns, of: "turn") }.
towns-feed = Abastecer a { $city }
towns-buy = Comprar por { $gold } de oro: { $name }
towns-idle-purchase = No sirve de nada sin especialistas, y una villa no los tiene. ¿Comprar de todos modos?

## Ids

word-made_into_hammers = convertido en martillos
word-hammers_sold = martillos vendidos
word-sold = vendido
word-sent_to_cities = enviado a las ciudades
word-towns = villas
word-cities_held = ciudades propias
word-city_of_yours = ciudad propia
word-speciality = especialidad

## News

news-city_made = { SETTLEMENT($settlement) } vuelve a ser una ciudad.
news-militia_raised = El campamento de { SETTLEMENT($settlement) } ha reclutado una milicia.
news-town_made = { SETTLEMENT($settlement) } es ahora una villa y no necesita órdenes.

## Refusals

why-already_buying = Esta villa espera lo que ha comprado, y podrá volver a comprar el próximo turno.
why-capital_stays_a_city = La capital es siempre una ciudad.
why-not_a_town = { SETTLEMENT($settlement) } no es una villa.
why-speciality_too_new = La especialidad se podrá volver a cambiar en { COUNT($turns, of: "turn") }.
