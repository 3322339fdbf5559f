## Ids

word-urban_tiles = casillas urbanas
word-public_works = obras públicas
word-ruins = ruinas
word-natural_wonder = maravilla natural
word-tax = impuesto
word-settlements_over_the_cap = asentamientos por encima del límite
word-overpopulation = superpoblación
word-new_deposits = nuevos yacimientos
word-natural_wonders = maravillas naturales
word-city_watch = guardia de la ciudad
word-already_urban = la casilla ya es urbana
word-site_out_of_reach = la casilla está fuera de alcance
word-not_adjoining = debe lindar con una casilla urbana
word-rumour_unexplored = antes hay que investigar el rumor de la casilla
word-held_by_another = la casilla es de otro asentamiento
word-wonder_in_the_way = allí hay una maravilla natural
word-no_ground_left = no queda terreno libre
word-ruin = ruina
word-citizens = ciudadanos

## The city screen

cities-homeland-city = Una ciudad de la metrópoli, en { NAME($land, form: "the") }
cities-colony-in = Una colonia en { NAME($land, form: "the") }
cities-colony-between = Una colonia entre continentes
cities-unhappy = El descontento cuesta el { $percent } % de todo rendimiento salvo la comida, y atrae revueltas y peste.
cities-ruins = Una ruina no se puede reparar. Construye un distrito sobre un campo arrasado, y cualquier otro edificio sobre uno en ruinas.
cities-houses-full = Todas las casas están llenas: cada grado de superpoblación cuesta { $cost } de felicidad.
cities-content = La gente está contenta.
cities-no-watch = Aquí no hay guardia: sin tropas, caerá con el primer ataque victorioso.
cities-watch = Compañías de la guardia: { $standing } de { $full }. El enemigo debe vencer a las tropas y después a cada una de ellas.
cities-public-works = Obras públicas: { $gold } de oro
cities-public-works-hint = +{ $housing } de vivienda y +{ $happiness } de felicidad, para siempre.
cities-project = { TERM($name) }: { $hammers } martillos
cities-plot-centre = Centro
cities-plot-district = Distrito
cities-plot-improved = Mejorada
cities-plot-ruin = Ruina
cities-plot-foreign = De un vecino
cities-plot-worked = Trabajada: { $turns } de { $needed }
cities-plot-wild = Silvestre
cities-district-over-ruin = Se construye sobre la ruina y acaba el descontento que causa.
cities-district-over-deposit = Su yacimiento de { NAME($good) } ya no se podría explotar.
cities-district-over-field = Ya nadie podría trabajar esta casilla.
cities-build-district = Construir aquí un distrito ({ $terrain })
cities-happiness = Felicidad
cities-housing = Vivienda

## Notes on a tile

cities-land = { NAME($land) } ({ $home ->
    [yes] metrópoli
   *[no] continente lejano
})
cities-wonder = Maravilla natural: { TERM($name) }, +{ $happiness } de felicidad en las cercanías

## News

news-deposit_found = Se ha hallado un yacimiento de { NAME($good) } cerca de { SETTLEMENT($settlement) }.
news-district_built = { SETTLEMENT($settlement) } tiene un nuevo distrito.
news-dominion_nears = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] ganarán
    [fpl] ganarán
   *[other] ganará
} por dominio en { COUNT($turns, of: "turn") }, salvo pérdida de una capital.
news-legacy_completed = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} completado un legado: { NAME($legacy) }.
news-nation_fell = Ha caído el último asentamiento { ADJECTIVE($seat) }, y esa nación queda fuera de la partida.
news-overpopulation = En { SETTLEMENT($settlement) } faltan viviendas, lo que cuesta { $unhappiness } de felicidad. Lo aliviaría un distrito, un poblador o un colono.
news-reduced_to_outpost = Tu gente no basta para gobernar { SETTLEMENT($settlement) }, que pasa a ser un puesto avanzado.
news-ruin_built_over = { SETTLEMENT($settlement) } ha construido sobre una ruina.
news-wonder_found = Llegan noticias de una maravilla natural, que dan { $culture } de cultura: { NAME($wonder) }.

## Refusals

why-bad_district_site = No se puede construir un distrito: { WORDS($cause) }.
why-no_building_slot = Todos los solares están ocupados o tienen la ruina de este mismo edificio. Un nuevo distrito añadiría más.
why-no_citizen_to_spare = Hace falta un ciudadano, y el último no puede irse.
why-not_enough_influence = Cuesta { $needed } de influencia, y tienes { $held }.
why-only_in_colony = Solo se puede construir fuera de tu metrópoli.
why-only_in_homeland = Solo se puede construir en tu metrópoli.

## Effects

effect-happiness = { $change } de felicidad
effect-housing = { $change } de vivienda
effect-settlement_cap = { $change } al límite de asentamientos
effect-growth_food = { $change } de comida necesaria para crecer
word-housing = vivienda
