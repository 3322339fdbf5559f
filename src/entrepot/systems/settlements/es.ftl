## News

news-worker_displaced = Un trabajador de { SETTLEMENT($settlement) } ({ NAME($profession) }) ha perdido el puesto de { TERM($post) } porque { settlements-bar }, y ahora { $fate ->
    [idle] está desocupado
    [moved] es { TERM($new_post) } en otra casilla
   *[retrained] es { TERM($new_post) }
}.
news-worker_returned = Un trabajador de { SETTLEMENT($settlement) } ({ NAME($profession) }) vuelve a trabajar de { TERM($post) }.

## Refusals

why-bad_site = Aquí no se puede fundar nada: { WORDS($cause) }.
why-locked = { $unlocked_by ->
    [nothing] Esto requiere algo que no existe en este reglamento
   *[other] Esto requiere: { TERM($unlocked_by) }
}.
why-no_more_colonies = No se pueden fundar más colonias: { $cause ->
    [declared] se ha declarado la independencia
    [world_full] en el mundo caben { $most } como máximo
    [nation_full] una nación puede tener { $most } como máximo
   *[plague] desde la peste, tu pueblo solo puede mantener { $most }
}.
why-tile_unavailable = Esa casilla no se puede trabajar: { WORDS($cause) }.

## Effects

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
word-fishing_needs_docks = para pescar hace falta un muelle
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
