## News

news-back_from_port = { UNIT($unit, form: "your") } { UNIT($unit, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} vuelto del puerto.
news-boycott_lifted = El puerto vuelve a comerciar con { NAME($good) }.
news-cargo_boycotted = El puerto no acepta { NAME($good) } durante el boicot, así que la carga sigue a bordo.
news-colonist_recruited = Pasaje pagado para { NAME($profession, form: "a") }: { $price } de oro.
news-custom_house_sale = La aduana de { SETTLEMENT($settlement) } ha vendido { $tons } t de { NAME($good) } por { $net } de oro.
news-grant_received = El Rey te concede { $gold } de oro.
news-immigrant_arrived = Un emigrante espera en el muelle: { NAME($profession) }.
news-kings_war = El Rey te ha metido en una guerra con { NATION($enemy, form: "the") }. Envía { $gold } de oro y a { $soldiers } de sus veteranos al muelle.
news-mercenaries_landed = Han desembarcado mercenarios en { SETTLEMENT($settlement) }: { $units } en total.
news-petition_answered = El Rey te ha escuchado y { WORDS($answer) }.
news-port_moved = La Corona ha trasladado su puerto a { SETTLEMENT($settlement) }.
news-port_purchase = Compra en el puerto: { $tons } t de { NAME($good) } por { $cost } de oro.
news-port_sale = Venta en el puerto: { $tons } t de { NAME($good) } por { $gross } de oro, { $net } tras impuestos.
news-price_changed = La oferta por { NAME($good, form: "the") } ha { $movement ->
    [risen] subido
   *[fallen] bajado
} a { $bid }.
news-project_bought = { SETTLEMENT($settlement) } ha pagado { $price } de oro para acelerar { NAME($project, form: "the") }.
news-reached_port = { UNIT($unit, form: "your") } { UNIT($unit, form: "gender") ->
    [mpl] están
    [fpl] están
   *[other] está
} en el puerto.
news-route_lost_stop = «{ $route }» ha perdido una de sus paradas.
news-route_stopped = { UNIT($unit, form: "your") } { UNIT($unit, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} dejado «{ $route }»: { WORDS($cause) }.
news-royal_force_grew = El Ejército Real ha crecido en una unidad: { NAME($type) }.
news-ship_seized = La armada de la Corona ha apresado un barco tuyo ({ NAME($type) }) con todo lo que llevaba.
news-specialist_trained = Formación pagada por { $price } de oro: { NAME($profession) }.
news-tax_changed = { NAME($occasion) }: la Corona fija el impuesto en el { $rate } %.
news-tea_party = { SETTLEMENT($settlement) } arroja al agua { $tons } t de { NAME($good) }. El impuesto queda como estaba y el puerto boicotea esa mercancía.
news-treasure_cashed = Un tesoro de { $gross } de oro te deja { $net }; la parte de la Corona es de { $share }.
news-unit_purchased = Has comprado { NAME($type, form: "a") } por { $price } de oro.

## Refusals

why-audience_too_soon = El Rey no volverá a recibirte todavía. Turnos de espera: { $turns }.
why-boycotted = { NAME($good, form: "the") } { NAME($good, form: "gender") ->
    [mpl] están
    [fpl] están
   *[other] está
} bajo boicot hasta que se paguen los impuestos atrasados.
why-grant_refused = El Rey no concede ayudas si el impuesto supera el { $rate } %.
why-has_own_galleon = Tienes un barco propio que puede llevarlo.
why-lane_not_visited = Una travesía solo puede acabar en un punto de alta mar que haya visitado un barco tuyo.
why-no_audiences = En esta partida el Rey no recibe a nadie.
why-no_city_at_port = De este muelle solo se sale en barco.
why-no_tax_keys = Esto requiere los trucos y las teclas de impuesto del original.
why-not_at_the_coast = Los barcos del Rey solo recogen tesoros en una colonia costera.
why-not_at_the_edge = Eso no está en el borde del mapa.
why-not_boycotted = { NAME($good, form: "the") } no { NAME($good, form: "gender") ->
    [mpl] están
    [fpl] están
   *[other] está
} bajo boicot.
why-not_dealt_in = El puerto no { $way ->
    [buy] compra
   *[sell] vende
} { NAME($good) }.
why-not_in_port = Esa unidad no está en tu puerto de origen.
why-nothing_to_hurry = Aquí no hay ningún proyecto al que le falte algo.
why-nothing_to_sell = No hay nada a bordo que el puerto acepte.
why-port_closed = Tu puerto de origen está cerrado para ti.
why-stop_out_of_reach = Una ruta marítima necesita paradas en mar abierto, y una terrestre, en una misma masa de tierra.
why-stop_repeated = Una ruta no puede ir de una parada a esa misma parada.
why-too_many_routes = Una nación puede mantener { COUNT($most, of: "route") }.

## Hitches

hitch-off_route = Ha dejado «{ $route }»: { WORDS($cause) }.
hitch-nothing_listed = Ninguna parada de su ruta indica una mercancía que cargar.
hitch-under_boycott = No puede comprar ni vender { NAME($good) } en la metrópoli hasta que se levante el boicot.
hitch-port_does_not_buy = El puerto no compra { NAME($good) }.
hitch-port_does_not_sell = El puerto no vende { NAME($good) }.
hitch-never_unloaded = En ninguna parada de su ruta se { NAME($good, form: "gender") ->
    [mpl] descargan
    [fpl] descargan
   *[other] descarga
} { NAME($good) }.
hitch-too_dear = No había oro suficiente para comprar { NAME($good) }.

## Effects

effect-ship_repair = se reparan los barcos dañados
effect-custom_house = las mercancías elegidas se venden sin barco
effect-crosses_needed = { $change } de cruces necesarias por inmigrante
effect-sale_push = { $change } de presión de tus ventas sobre los precios
effect-odd_turn_drift = { $change } de deriva de los precios cada dos turnos
effect-pick_immigrants = eliges a cada inmigrante
effect-sure_crossing = ninguna travesía se retrasa
effect-treasure_carriage = la Corona transporta los tesoros al tipo del impuesto
effect-no_kings_wars = la Corona no ordena guerras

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
word-leaves_the_rate_as_it_is = deja el impuesto como está
word-the_loss_of_the_royal_frigate = la pérdida de la fragata real
word-a_cheat = un truco
word-a_royal_grant = una ayuda real
word-your_petition = tu petición
word-a_royal_favour = un favor real
word-the_gift_of_a_frigate = el regalo de una fragata
word-your_ungrateful_petition = tu ingrata petición
word-your_use_of_the_royal_shipyards = tu uso de los astilleros reales
word-your_friends_at_court = tus amigos en la corte

## The Crown

europe-tax-still = sin cambios
europe-tax-falls = baja { $is_range ->
    [yes] de { $low } a { $high }
   *[no] { $low }
}
europe-tax-rises = sube { $is_range ->
    [yes] de { $low } a { $high }
   *[no] { $low }
}
europe-rate-is-fair = Considera justo cualquier impuesto de hasta el { $fair } %, y subiría el tuyo solo por pedirlo.
europe-relief-odds = Una de cada { $one_in } veces lo baja, hasta en { $most }.
europe-ask-for-grant = Pedir una ayuda
europe-grant-terms = { $gold } de oro, y el impuesto sube en { $points }.
europe-ask-for-relief = Pedir menos impuestos

## The harbour

europe-under-repair = en reparación
europe-following = sigue «{ $route }»
europe-sell-all = Vender todo
europe-sell-all-for = Vender todo por { $net }
europe-sale-sums = Bruto { $gross }, impuesto { $tax }, neto { $net }.
europe-left-behind = En el barco no caben todos. En tierra quedaría: { $left }.
europe-set-sail = Zarpar
europe-cross-toward = Cruzar hacia { $place }
europe-cross-to-latest = Cruzar al último punto de alta mar visitado
europe-crossing-hint = La travesía acaba en un punto de alta mar que haya visitado un barco tuyo.
europe-aboard = a bordo { NAME($type, form: "of") }
europe-go-ashore = Desembarcar
europe-in-the-city = en la ciudad
europe-on-the-docks = en el muelle
europe-enter-the-city = Entrar en la ciudad
europe-no-berth = no cabe en este barco: espera otro
europe-takes-next-ship = toma el próximo barco
europe-stay-behind = Quedarse
europe-stays-behind = se queda
europe-take-next-ship = Tomar el próximo barco
europe-board = Embarcar
europe-role-costs = cuesta { $price }
europe-role-brings = recibes { $price }
europe-role-is-free = gratis

## Hiring

europe-recruit = Reclutar: { NAME($profession) }
europe-train = Formar: { $count } { $count ->
    [one] { NAME($profession) }
   *[other] { NAME($profession, form: "plural") }
}
europe-buy-units = Comprar { $count } × { $name }
europe-asking-costs = Se te pedirá confirmación. El precio sube aunque luego rehúses.

## Orders

europe-sail-to-port = Navegar al puerto
europe-go-to-port = Ir al puerto
europe-to-port-hint = Dirigirse a { $port } por el camino conocido más rápido.
europe-send-home-hint = El Rey lo lleva a la metrópoli y se queda con el { $percent } %.
europe-send-home = Enviar a casa
europe-follow = Seguir «{ $route }»
europe-note-following = Sigue «{ $route }»
europe-note-bound-for = Rumbo a { $port }
europe-chore-ship = Hay un barco en el puerto
europe-chore-docks = Hay alguien en el muelle
europe-rush-hint = Paga los martillos y las herramientas que faltan, y se terminará el próximo turno.
europe-rush = Comprar por { $price }

## The market

europe-closed-to-rebels = El puerto está cerrado a los rebeldes. Las aduanas siguen vendiendo a estos precios, sin impuestos.
europe-closed-without-city = El puerto está cerrado hasta que vuelvas a tener una ciudad costera en tu metrópoli.
europe-sells-at = Se vende al { $percent } %
europe-boycott = Boicot
europe-lift = Levantar por { $cost }
europe-lift-hint = Pagar los impuestos atrasados: { $name }.
europe-sell = Vender { $tons } t de { $name }
europe-buy = Comprar { $tons } t de { $name } por { $cost }
europe-cheat-hint = Es un truco: la partida quedará marcada como tal.
europe-lower-tax = Bajar impuesto
europe-raise-tax = Subir impuesto

## Questions

europe-frigate-offer = Hay buques de guerra enemigos frente a tu costa. El Rey enviará una fragata y, a cambio, subirá el impuesto { COUNT($points, of: "point") }.
europe-take-frigate = Aceptar la fragata
europe-decline = Rehusar
europe-frigate-title = La fragata del Rey
europe-carriage-offer = Los barcos del Rey llevarán este tesoro a la metrópoli por el { $percent } % de su valor. Puedes pedírselo más tarde o recogerlo con un galeón propio.
europe-accept-carriage = Enviarlo a casa
europe-refuse-carriage = Guardarlo aquí
europe-carriage-title = Transporte de un tesoro
europe-emigrant-choice = Uno de los que esperan pasaje vendrá gratis. ¿Quién será?
europe-emigrant-title = Un emigrante
europe-crossing-offer = Desde aquí el barco puede hacer la travesía a { $port }.
europe-sail-for = Zarpar hacia { $port }
europe-stay = Quedarse
europe-crossing-title = Alta mar
europe-the-coast = la costa
europe-tax-demand = { $occasion }: el impuesto va a pasar del { $rate } % al { $raised } %. En vez de aceptarlo, { $place } podría arrojar al agua { COUNT($tons, of: "ton") } de { NAME($good) } y ganar otras tantas campanas. El puerto boicotearía entonces { NAME($good, form: "the") } hasta que pagaras los impuestos atrasados, { $back_taxes } de oro al precio de hoy.
europe-accept-raise = Aceptar la subida
europe-tax-title = El Rey sube los impuestos
europe-tea-party = Arrojar la carga al mar
europe-mercenaries-offer = { $is_own ->
    [yes] Tu propia Corona ofrece
   *[no] { NATION($other, form: "the") } { NATION($other, form: "gender") ->
        [mpl] ofrecen
        [fpl] ofrecen
       *[other] ofrece
    }
} { $troops } { $troops ->
    [one] dragón veterano
   *[other] dragones veteranos
}{ $artillery ->
    [0] { "" }
   *[other] { " " }y { $artillery } { $artillery ->
        [one] pieza
       *[other] piezas
    } de artillería
} por { $price } de oro, con desembarco en { $place }.
europe-hire-them = Contratarlos
europe-mercenaries-title = Mercenarios a sueldo
europe-purchase-offer = ¿Comprar { $count } × { $name } por { $price } de oro?
europe-purchase-warning = Ahora que has preguntado, el precio sube aunque rehúses.
europe-confirm-purchase = Comprar
europe-purchase-title = Una compra

## Routes and custom houses

europe-home-port = { $port } (puerto de origen)
europe-lost-stop = una parada perdida
europe-carrier-bound-for = rumbo a { $place }
europe-carrier-at = en { $place }
europe-take-off-route = Quitar de la ruta
europe-put-on-route = Asignar a la ruta
europe-delete-route = Borrar ruta
europe-carrier-in-port = en el puerto
europe-carrier-crossing = en travesía
europe-carrier-far = lejos de casa
europe-carrier-in = en { $place }
europe-carrier-near = cerca de { $place }
europe-export-rule = Cuando una mercancía marcada llega a { $most } toneladas, se vende hasta dejar { $kept }.
europe-no-custom-house = Aquí aún no hay aduana.
europe-needs-custom-house = Requiere una aduana
europe-custom-house-idle = La aduana no funciona mientras la colonia sufre asedio o bloqueo.
europe-cut-off = Sin salida
europe-export = Exportar: { $name }
europe-kept = Se guarda
europe-boycotted = Bajo boicot
europe-short-of-a-sale = { $tons ->
    [one] Falta
   *[other] Faltan
} { $tons } para vender
