## News

news-mountain_surveyed = Desde la cumbre, un explorador ha cartografiado los alrededores.
news-outpost_converted = { SETTLEMENT($settlement) } ha pasado de puesto avanzado a asentamiento.
news-outpost_founded = Se ha fundado el puesto avanzado de { SETTLEMENT($settlement) }.
news-outpost_visited = Unos vecinos han venido a comerciar a { SETTLEMENT($settlement) }, y traen { WORDS($gift) }.
news-power_annexed = { SETTLEMENT($settlement) } ha caído, y perdura como asentamiento tuyo.
news-visitor_set_out = Unos visitantes { NATION($other, form: "of") } han partido hacia { SETTLEMENT($outpost) }.
news-visitor_turned_back = Los visitantes { NATION($other, form: "of") } no hallaron camino a { SETTLEMENT($settlement) } y han vuelto a casa.

## Refusals

why-has_depot = Ya tiene un depósito.
why-not_an_explorer = Solo un explorador puede hacerlo.
why-not_an_outpost = { SETTLEMENT($settlement) } no es un puesto avanzado.
why-not_enough_charter_points = Cuesta { COUNT($needed, of: "charter_point") }, y tienes { $held }.
why-too_near_to_grow = Un asentamiento debe estar al menos a { COUNT($spacing, of: "tile") } de cualquier otro.
why-too_near_for_outpost = Aquí no se puede fundar nada: está a menos de { COUNT($spacing, of: "tile") } de un asentamiento o un puesto.

## Effects

effect-survey_turns = { $change } { NOUN($count, of: "turn") } para cartografiar
effect-annexation = los exploradores pueden convertir en asentamientos las potencias vencidas
effect-conquest_points = { $change } { NOUN($count, of: "charter_point") } por cada conquista
effect-outpost_cost = { $change } al coste de los puestos avanzados

## Ids

word-outposts_lie_abroad = los puestos avanzados van fuera de la metrópoli
word-a_settler = un poblador
word-outpost_conversion = conversión
word-outposts_owned = puestos propios
word-it_was_abandoned = fue abandonado
word-pressure = presión religiosa
word-rumours = rumores
word-combat = ayuda en combate
word-charter_points = puntos de concesión
word-food = comida

## Explorers on the map

outposts-amount-of = { $amount } de { $what }
outposts-found-hint = Cuesta { COUNT($points, of: "charter_point") }. { $prospect }
outposts-found = Fundar puesto
outposts-survey-hint = Con { COUNT($turns, of: "turn") } de trabajo se descubre un radio de { COUNT($radius, of: "tile") }.
outposts-survey = Cartografiar
outposts-no-deposit = No hay ningún yacimiento junto a esta casilla.
outposts-prospect = Un puesto aquí extraería { $goods } cada { COUNT($turns, of: "turn") }.
outposts-surveying = Turno { $turn } de { $turns }
outposts-points-note = El próximo puesto cuesta { $cost }. Con los puntos sobrantes se funda un depósito en un puesto. Dan puntos el comercio y las visitas en los puestos, las iniciativas, y las conversiones y conquistas en continentes lejanos.
outposts-points = Puntos de concesión
outposts-visitors = Visitantes camino de { $outpost }

## A beaten power

outposts-annex = { $cramped ->
    [yes] Convertir en puesto
   *[no] Convertir en asentamiento
}
outposts-disperse = Dispersarla
outposts-beaten-text = Tu explorador ha vencido a una potencia independiente, que puede perdurar como { $cramped ->
    [yes] puesto avanzado
   *[no] asentamiento
} tuyo.
outposts-beaten = Una potencia vencida
word-a_mountain = una montaña
