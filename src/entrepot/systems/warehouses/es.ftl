## Selling in port

warehouses-port-refuses = El puerto no lo compra.
warehouses-local-good = Mercancía de su propio continente: el { $percent } % de la oferta.

## Ids

word-cargo_in_tons = carga en toneladas
word-warehouses = almacenes
word-ware = recurso, artesanía o suministro
word-gathered_from_deposits = extraído de yacimientos
word-renews_its_slot = renueva su plaza
word-the_workshop = el taller
word-supply = suministro
word-deposit = yacimiento

## News

news-convoy_delivered = { NAME($type, form: "a") } ha entregado su carga en { SETTLEMENT($settlement) }.
news-convoy_diverted = { UNIT($unit, form: "your") } no puede entregar en su destino y se dirige a { SETTLEMENT($haven) }.
news-craft_finished = El taller de { SETTLEMENT($settlement) } ha terminado { COUNT($tons, of: "ton") } de { NAME($good) }.
news-fleet_launched = Una flota del tesoro zarpa de { SETTLEMENT($settlement) } con { COUNT($tons, of: "ton") }.
news-good_consumed = { SETTLEMENT($settlement) } ha consumido un lote de { NAME($good) }.
news-good_slotted = { SETTLEMENT($settlement) } ha colocado un lote de { NAME($good) } en una plaza.
news-launch_held_up = { SETTLEMENT($settlement) } no puede despachar sus mercancías. { HITCH($hitch) }
news-slot_expired = Se ha agotado el lote de { NAME($good) } colocado en { SETTLEMENT($settlement) }.
news-supplies_held_up = Tus importaciones te han valido barcos de suministro, pero ninguno puede zarpar. { HITCH($hitch) }
news-supply_ship_launched = Un barco de suministro zarpa de { SETTLEMENT($settlement) } con { NAME($good) }.
news-wagon_launched = En { SETTLEMENT($settlement) } se carga una carreta con { COUNT($tons, of: "ton") }.
news-workshop_blocked = El taller de { SETTLEMENT($settlement) } está parado: en el almacén no hay sitio para más { NAME($good) }.

## Refusals

why-already_slotted = Ya hay aquí un lote de { NAME($good) } en una plaza.
why-launched_lately = La próxima salida es en { COUNT($turns, of: "turn") }.
why-launches_fleets = Un almacén con muelle despacha flotas, no carretas.
why-needs_quay = Una flota necesita un muelle de carga, o una colonia costera con muelle pesquero.
why-no_craft = Ningún oficio trabaja con { NAME($good) }.
why-no_destination = Los convoyes van a tus almacenes y ciudades, o a un asentamiento extranjero con el que haya paz.
why-no_free_slot = Todas las plazas de este almacén están ocupadas.
why-no_warehouse = { SETTLEMENT($settlement) } no tiene almacén.
why-no_workshop = { SETTLEMENT($settlement) } no tiene taller de oficios.
why-not_slotted = Aquí no hay ninguna plaza con { NAME($good) }.
why-not_the_port = Solo el puerto de la Corona compra una carga entera.
why-only_in_colonies = En la metrópoli las mercancías solo se guardan para comerciar.
why-workshop_busy = El taller aún guarda su último lote de { NAME($craft) }.

## Hitches

hitch-no_room_at = { SETTLEMENT($settlement) } aún no tiene sitio para el resto de la carga.
hitch-no_warehouse_in_reach = Ningún camino conocido lleva a uno de tus almacenes.
hitch-uncharted = Ningún camino explorado lleva de { SETTLEMENT($settlement) } adonde se piden sus mercancías. Explora uno por tierra o por mar.
hitch-no_quay = { SETTLEMENT($settlement) } no tiene muelle pesquero ni de carga. Construye uno, o pon un barco a servir las líneas de suministro.
hitch-no_quay_at_outpost = { SETTLEMENT($settlement) } no tiene muelle pesquero ni de carga. Conviértelo en asentamiento y construye uno, o pon un barco a servir las líneas de suministro.
hitch-stop_full = { SETTLEMENT($settlement) }, la siguiente parada, no tiene sitio para otra carga.
hitch-awaits_load = Nada sale de { SETTLEMENT($settlement) } hasta que tenga { COUNT($tons, of: "ton") } que enviar.
hitch-no_wharf = Ninguna ciudad de la metrópoli tiene un muelle de carga del que puedan zarpar.
hitch-no_colony_in_reach = Ninguna ruta marítima explorada lleva de un muelle de carga a un almacén colonial.

## Effects

effect-tons = { $change } toneladas de carga{ $of }
effect-wharf = despacha flotas del tesoro y barcos de suministro
effect-workshop = convierte recursos en artesanías
effect-slots = { $change } { NOUN($count, of: "warehouse_slot") }
effect-gathering = { $change } { NOUN($count, of: "ton") } de cada yacimiento{ $of }
effect-homeland_storage = { $change } toneladas de almacén para mercancías en la metrópoli
effect-craft_turns = { $change } { NOUN($count, of: "turn") } para terminar una artesanía
effect-outpost_gathering = { $change } { NOUN($count, of: "ton") } de cada yacimiento de un puesto{ $at }
