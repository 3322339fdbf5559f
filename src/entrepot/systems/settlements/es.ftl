## News

news-building_completed = { SETTLEMENT($settlement) } ha terminado { NAME($building, form: "the") }.
news-citizen_born = { SETTLEMENT($settlement) } ha crecido hasta { COUNT($population, of: "citizen") }.
news-colonist_born = { SETTLEMENT($settlement) } tiene un nuevo colono.
news-colonist_educated = Un alumno de { SETTLEMENT($settlement) } se ha formado como { NAME($profession) }.
news-colonist_learned = La larga práctica da a { SETTLEMENT($settlement) } un nuevo experto: { NAME($profession) }.
news-colonist_starved = El hambre se ha cobrado una vida en { SETTLEMENT($settlement) } ({ NAME($profession) }).
news-food_low = { SETTLEMENT($settlement) } se está quedando sin comida; reserva: { $food }.
news-lesson_wasted = Un maestro de { SETTLEMENT($settlement) } no tiene a quién enseñar.
news-liberty_changed = Los rebeldes de { SETTLEMENT($settlement) } son el { $percent } %: la bonificación de libertad es de { $bonus }.
news-project_abandoned = { SETTLEMENT($settlement) } ya no puede terminar su proyecto ({ NAME($project) }). Los martillos se guardan para otro.
news-project_lacks_tools = { SETTLEMENT($settlement) } necesita { COUNT($missing, of: "more_tool") } para terminar { NAME($project, form: "the") }.
news-settlement_founded = Se ha fundado { SETTLEMENT($settlement) }.
news-settlement_removed = { SETTLEMENT($settlement) } ya no existe: { WORDS($cause) }.
news-stock_spoiled = { SETTLEMENT($settlement) } no tenía sitio para { $tons } t de { NAME($good) }.
news-unit_built = { SETTLEMENT($settlement) } ha producido { UNIT($unit, form: "a") }.
news-worker_displaced = Un trabajador de { SETTLEMENT($settlement) } ({ NAME($profession) }) ha perdido el puesto de { TERM($post) } porque { settlements-bar }, y ahora { $fate ->
    [idle] está desocupado
    [moved] es { TERM($new_post) } en otra casilla
   *[retrained] es { TERM($new_post) }
}.
news-worker_returned = Un trabajador de { SETTLEMENT($settlement) } ({ NAME($profession) }) vuelve a trabajar de { TERM($post) }.

## Refusals

why-already_built = { NAME($building, form: "the") } ya { NAME($building, form: "gender") ->
    [mpl] existen
    [fpl] existen
   *[other] existe
}.
why-bad_name = Un nombre tiene de 1 a { $longest } caracteres imprimibles.
why-bad_site = Aquí no se puede fundar nada: { WORDS($cause) }.
why-besieged = Durante un asedio, los colonos solo pueden salir armados.
why-cannot_teach = Esta escuela no puede enseñar esa profesión ({ NAME($profession) }).
why-citizens_stay = Los ciudadanos no abandonan una ciudad de la metrópoli. Produce un colono o un poblador.
why-convert_takes_no_role = Un converso trabaja en un asentamiento, pero no asume otra función.
why-locked = { $unlocked_by ->
    [nothing] Esto requiere algo que no existe en este reglamento
   *[other] Esto requiere: { TERM($unlocked_by) }
}.
why-name_taken = Ya hay un asentamiento llamado { $name }.
why-needs_building = Antes hay que construir { NAME($building, form: "the") }.
why-needs_church = Un misionero debe recibir la bendición en una iglesia.
why-needs_population = Esto requiere una población de { $needed }.
why-needs_water = Esto solo se puede construir { $site ->
    [port] en un puerto
   *[shore] en una orilla
}.
why-no_more_colonies = No se pueden fundar más colonias: { $cause ->
    [declared] se ha declarado la independencia
    [world_full] en el mundo caben { $most } como máximo
    [nation_full] una nación puede tener { $most } como máximo
   *[plague] desde la peste, tu pueblo solo puede mantener { $most }
}.
why-no_workplace = Aquí no hay edificio para ese trabajo.
why-not_a_founder = Solo { NAME($founders, form: "a") } puede fundar un asentamiento.
why-not_in_settlement = { UNIT($unit, form: "the") } no { UNIT($unit, form: "gender") ->
    [mpl] están
    [fpl] están
   *[other] está
} en un asentamiento tuyo.
why-only_a_town = Una villa se gobierna sola: no tiene especialistas ni cola, y compra lo que necesita.
why-only_an_outpost = En un puesto avanzado nadie vive ni construye.
why-settlement_full = En ningún asentamiento caben más de { COUNT($most, of: "person") }.
why-tile_unavailable = Esa casilla no se puede trabajar: { WORDS($cause) }.
why-walls_need_keeping = Un asentamiento amurallado debe conservar { COUNT($least, of: "person") }.
why-workplace_full = Ese edificio está lleno; tiene sitio para { $workers }.

## Effects

effect-worker_output = { $change } de { $scope } por cada trabajador
effect-yield = { $change } de { $scope }
effect-bells_from_tax = las campanas aumentan en el porcentaje del impuesto
effect-press = { $change } por ciento sobre las campanas tañidas
effect-storage = { $change } toneladas de almacenaje{ $of }
effect-fishing = sus habitantes pueden pescar
effect-breeding = los caballos se crían más deprisa
effect-blessing = se puede bendecir a misioneros
effect-sawmill = el bosque talado da más madera
effect-liberty = { $change } { NOUN($count, of: "point") } de sentimiento rebelde
effect-free_building = { $scope } gratis donde haya gente suficiente
effect-settlement_sight = { $change } { NOUN($count, of: "tile") } de mapa alrededor de cada asentamiento
effect-most_settlements = asentamientos limitados a { $amount }
effect-outpost_storage = { $change } de almacenaje en los puestos avanzados

## Ids

word-settlement_of_yours = asentamiento propio
word-colonist_there = colono en ese lugar
word-queue_length = longitud de la cola
word-uninhabitable = nadie puede vivir en este terreno
word-near_the_pole = el polo está demasiado cerca
word-settlement_here = aquí ya hay un asentamiento
word-settlement_too_near = hay otro asentamiento demasiado cerca
word-tile_unexplored = está sin explorar
word-tile_settled = hay un asentamiento en ella
word-tile_has_a_rumour = antes hay que investigar su rumor
word-tile_worked_by_another = la trabaja otro asentamiento
word-tile_of_another = pertenece a otro asentamiento
word-tile_is_a_district = es un distrito
word-tile_in_ruins = está en ruinas
word-tile_held_by_troops = la ocupan tropas extranjeras
word-fishing_needs_docks = para pescar hace falta un embarcadero
word-tile_out_of_reach = está fuera de alcance
word-tile_unsuited = no es terreno para ese trabajo
word-own_tile = casilla del asentamiento
word-going_hungry = hambre
word-sold_by_the_custom_house = venta de la aduana
word-a_birth = un nacimiento
word-construction = construcción
word-sold_for_want_of_room = venta por falta de espacio
word-no_room = sin espacio
word-subsidy = subsidio
word-cleared_forest = bosque talado
word-role = función
word-job = trabajo
word-project = proyecto
word-tories = realistas
word-unhappiness = descontento
word-eaten = consumo
word-foals = potros
word-hammers = martillos
word-bells = campanas
word-crosses = cruces
word-gold = oro
word-science = ciencia
word-culture = cultura
word-influence = influencia
word-happiness = felicidad
word-short_of_cocoa = falta de cacao
word-short_of_cotton = falta de algodón
word-short_of_furs = falta de pieles
word-short_of_lumber = falta de madera
word-short_of_ore = falta de mineral
word-short_of_sugar = falta de azúcar
word-short_of_tobacco = falta de tabaco
word-short_of_tools = falta de herramientas
word-abandoned = se abandonó
word-starved = el hambre acabó con sus habitantes

## Founding

settlements-site-landlocked = Ningún barco puede llegar a este lugar.
settlements-site-no-forest = No hay bosque cerca, así que escaseará la madera.
settlements-site-poor = Aquí hay poca tierra útil.

## A colonist

settlements-bar = { $cause ->
    [cannot_teach] allí ninguna escuela puede enseñar su oficio
    [workplace_full] el edificio está lleno
    [no_workplace] el edificio ya no existe
   *[other] la casilla no se puede trabajar ({ WORDS($cause) })
}
settlements-post-barred = Volverá al puesto de { $post }. Por ahora, { settlements-bar }.
settlements-post-open = Volverá al puesto de { $post }. Está libre de nuevo.
settlements-handpicked = Conserva el trabajo que elegiste hasta que vuelvas a nombrar al gobernador.
settlements-last-to-leave = No quedaría nadie, y habría que abandonar { $place }.
settlements-leave-as = Salir como { NAME($role) }
settlements-forget-warning = Este experto volverá a ser un colono libre.
settlements-forget = Olvidar profesión

## The colony screen

settlements-focus-none = Sin gobernador
settlements-focus-growth = Crecimiento
settlements-focus-production = Producción
settlements-focus-trade = Comercio
settlements-focus-faith = Fe
settlements-focus-liberty = Libertad
settlements-tories = { $tories } de { $people } { $tories ->
    [one] es realista
   *[other] son realistas
}. Las campanas los convencen.
settlements-rebels = Rebeldes
settlements-morale = Moral
settlements-morale-note = Se suma a lo que produce cada trabajador.
settlements-a-turn = { NAME($good) } por turno
settlements-load = Cargar { units-lot }
settlements-unload = Descargar { units-lot }

## Construction

settlements-sooner = Construir antes: { $name }
settlements-dequeue = Quitar de la cola: { $name }
settlements-build = Construir { $name }
settlements-enqueue = Poner en cola: { $name }
