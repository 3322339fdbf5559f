## News

news-hampered = { UNIT($unit, form: "your") } no { UNIT($unit, form: "gender") ->
    [mpl] pueden
    [fpl] pueden
   *[other] puede
} cumplir todas sus órdenes. { HITCH($hitch) }
news-held_up = { UNIT($unit, form: "your") } { UNIT($unit, form: "gender") ->
    [mpl] sufren
    [fpl] sufren
   *[other] sufre
} un contratiempo. { HITCH($hitch) }
news-journey_blocked = { UNIT($unit, form: "your") } { UNIT($unit, form: "gender") ->
    [mpl] no pueden seguir y esperan
    [fpl] no pueden seguir y esperan
   *[other] no puede seguir y espera
} órdenes. { HITCH($hitch) }
news-sentry_roused = { UNIT($unit, form: "your") } de guardia { UNIT($unit, form: "gender") ->
    [mpl] dan la alerta y esperan
    [fpl] dan la alerta y esperan
   *[other] da la alerta y espera
} órdenes. { HITCH($hitch) }
news-task_finished = { UNIT($unit, form: "your") } no { UNIT($unit, form: "gender") ->
    [mpl] encuentran
    [fpl] encuentran
   *[other] encuentra
} nada más que { $task ->
    [explore] explorar
    [improve] mejorar
    [ship] transportar
    [preach] convertir
    [prospect] prospectar
   *[other] hacer
} y { UNIT($unit, form: "gender") ->
    [mpl] esperan
    [fpl] esperan
   *[other] espera
} órdenes.
news-tools_worn_out = Un pionero ha gastado sus últimas herramientas y vuelve a ser colono.

## Refusals

why-at_sea = Esto no se puede hacer a bordo de un barco en el mar.
why-cannot_board = { UNIT($unit, form: "the") } no { UNIT($unit, form: "gender") ->
    [mpl] pueden
    [fpl] pueden
   *[other] puede
} viajar ahí.
why-needs_sea = Los barcos solo van por mar abierto y a sus propios puertos.
why-needs_ship = Eso es agua, y allí no hay ningún barco tuyo con sitio.
why-no_moves_left = { UNIT($unit, form: "the") } ya no { UNIT($unit, form: "gender") ->
    [mpl] tienen
    [fpl] tienen
   *[other] tiene
} movimientos en este turno.
why-no_path = Ningún camino conocido lleva allí.
why-no_room = { UNIT($unit, form: "the") } no { UNIT($unit, form: "gender") ->
    [mpl] tienen
    [fpl] tienen
   *[other] tiene
} sitio para eso.
why-not_a_pioneer = Solo puede hacerlo un pionero con herramientas.
why-not_adjacent = Eso queda a más de un paso.
why-not_on_map = { UNIT($unit, form: "the") } no { UNIT($unit, form: "gender") ->
    [mpl] están
    [fpl] están
   *[other] está
} en el mapa.
why-not_together = No están en el mismo lugar.
why-nowhere_to_unload = { SETTLEMENT($settlement) } no tiene almacén, así que ninguna caravana ni flota puede descargar allí.
why-occupied = Otra nación ocupa esa casilla.
why-only_to_a_destination = Las caravanas y las flotas solo viajan a un destino: elige un almacén o una ciudad.
why-under_repair = { UNIT($unit, form: "the") } { UNIT($unit, form: "gender") ->
    [mpl] están
    [fpl] están
   *[other] está
} en reparación.
why-wrong_ground = Para esto hace falta { WORDS($needs) }.
why-wrong_unit = Esa no es tarea para { UNIT($unit, form: "the") }.

## Hitches

hitch-no_way = Ningún camino conocido lleva a su destino.
hitch-blocked = Una unidad extranjera cierra el único camino.
hitch-in_quarantine = No puede salir de { SETTLEMENT($settlement) } hasta que pase la peste.
hitch-awaits_ship = Espera un barco en el que viajar.
hitch-no_work = Por ahora no tiene nada que hacer.
hitch-enemy_near = Hay un enemigo demasiado cerca.
hitch-enemy_sighted = Enemigo a la vista: { NAME($type) }.
hitch-no_berth = No cupo en el barco que zarpó, así que espera al siguiente.
hitch-work_not_needed = El terreno ya no necesita el trabajo que empezó.
hitch-nothing_to_carry = No hay nada que transportar, así que espera carga.
hitch-no_hold_free = No tenía ninguna bodega libre para { NAME($good) }.

## Effects

effect-pace = { $change } de velocidad{ $of } al partir de aquí
effect-moves = { $change } { NOUN($count, of: "move") }{ $of }
effect-sight = { $change } { NOUN($count, of: "tile") } de visión{ $of }
effect-warehouse = explota yacimientos y envía convoyes
effect-free_landing = los exploradores desembarcan sin gastar movimientos
effect-explorer_step = entrar en { $scope } cuesta a los exploradores como mucho { $amount } { NOUN($count, of: "step") } de camino
effect-seafaring = los exploradores cruzan el agua sin barco{ $of }

## Ids

word-unit_of_yours = unidad propia
word-land_without_a_road = tierra sin camino
word-a_forest = un bosque
word-unplowed_land = tierra llana y despejada, aún sin arar
word-good = mercancía
word-tons = toneladas
word-cargo = carga
word-units = unidades

## What a unit is doing

units-under-repair = En reparación
units-aboard = A bordo
units-doing-sentry = Vigilando
units-doing-fortifying = Fortificándose
units-doing-fortified = En posición fortificada
units-doing-road = Construyendo un camino
units-doing-clear = Talando el bosque
units-doing-plow = Arando
units-doing-survey = Prospectando
units-doing-explore = Explorando
units-doing-improve = Mejorando el terreno
units-doing-ship = Transportando mercancías y gente
units-doing-preach = Predicando
units-doing-prospect = Buscando sitios para puestos
units-doing-convoy = Haciendo una entrega
units-doing-packet = Sirviendo las líneas de suministro
units-doing-route = En una ruta comercial
units-bound-for = Rumbo a { $place }, { COUNT($turns, of: "turn") } más
units-on-a-journey = De viaje, { COUNT($turns, of: "turn") } más

## What a unit carries

units-lot = { $tons } t de { NAME($good) }
units-gold = { $gold } de oro
units-role-takes = Requiere { $needs }.
units-holds-full = { $used } de { $holds } { $holds ->
    [one] bodega llena
   *[other] bodegas llenas
}
