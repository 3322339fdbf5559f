## News

news-economic_victory_nears = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] tienen
    [fpl] tienen
   *[other] tiene
} { COUNT($monopolies, of: "monopoly") }. Si sigue así { COUNT($turns, of: "turn") }, la victoria es suya.
news-goods_turned_in = Tus mercaderes han entregado { COUNT($tons, of: "ton") } por { $gold } de oro.
news-line_held_up = Tu suministro de { NAME($good) } { NAME($land, form: "to") } está detenido. { HITCH($hitch) }
news-monopoly_granted = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] obtienen
    [fpl] obtienen
   *[other] obtiene
} el monopolio de { NAME($good) } en { NAME($land, form: "the") }.
news-monopoly_lost = Has perdido el monopolio de { NAME($good) } en { NAME($land, form: "the") }: { WORDS($cause) }.

## Refusals

why-not_demanded = No hay demanda de { NAME($good) } en { NAME($land, form: "the") }.

## Hitches

hitch-not_demanded = Nadie compra { NAME($good) } en { NAME($land, form: "the") }.
hitch-not_ordered = Ninguna orden permanente tuya vende { NAME($good) } en { NAME($land, form: "the") }.
hitch-boycott_holds = Tu boicot de { NAME($good) } rige en la metrópoli.
hitch-no_source = No obtienes { NAME($good) } en ningún sitio.
hitch-no_foothold = Necesitas un puesto o un almacén en { NAME($land, form: "the") }, o la paz con una ciudad de allí.

## Effects

effect-turn_in = { $change } de oro por las entregas{ $of }

## Ids

word-turned_in = entregas
word-demand_met = demanda cubierta
word-luxuries = lujos
word-land = continente
word-specialists = especialistas
word-crisis = crisis
word-too_little_was_supplied = se suministró demasiado poco
word-a_rival_supplies_more = un rival suministra más

## Markets

demand-mode-steady = Constante
demand-mode-steady-hint = Lo justo para ganar o conservar el monopolio, y más cuando sobra.
demand-mode-meet_demand = Cubrir la demanda
demand-mode-meet_demand-hint = Cuanto pida el continente cada turno.
demand-mode-best_price = Mejor precio
demand-mode-best_price-hint = Solo lo que aún se venda muy por encima del precio base.
demand-yours = Tuyo
demand-due = Inminente
demand-supply-hint = Da la orden permanente y envía carretas y flotas desde donde tengas la mercancía.
demand-supply = Suministrar { NAME($good) } { NAME($land, form: "to") }
demand-stop = Detener
demand-luxury = Un lujo: lo piden los especialistas. Contenta al continente, pero no da monopolio.
demand-record = Has entregado { COUNT($tons, of: "ton") }, en { $turns } de los últimos { $window } turnos.
demand-monopoly-yours = El monopolio es tuyo: hasta { COUNT($tons, of: "ton") } por turno, al doble del precio base o más.
demand-keeping = { $record } Conservarlo exige { $tons }.
demand-no-holder = Nadie tiene el monopolio.
demand-holder = { NATION($holder, form: "the") } { NATION($holder, form: "gender") ->
    [mpl] tienen
    [fpl] tienen
   *[other] tiene
} el monopolio.
demand-monopoly-takes = Exige cerca de { COUNT($tons, of: "ton") } por turno durante { COUNT($turns, of: "turn") }, con ventas en al menos { $active } de ellos.
demand-shortfall = Extraes { COUNT($tons, of: "ton") } por turno. Se vende, pero no basta para el monopolio: explota más yacimientos o estudia tecnologías que aumenten su rendimiento.
demand-sold-here = Se vende aquí
demand-no-way = Sin camino
demand-way = { $by ->
    [treasure_fleet] Flota
    [wagon] Carreta
   *[packet] Barco
} a { SETTLEMENT($settlement) }

## A warehouse

demand-about-homeland = La metrópoli solo guarda mercancías para comerciar. Sus órdenes permanentes venden desde aquí.
demand-about-outpost = Guarda mercancías para una carreta o un barco, o coloca o consume lotes de { COUNT($tons, of: "ton") }. Sirven a tu asentamiento más cercano, { $settlement }.
demand-about-colony = Guarda mercancías para embarcarlas, o coloca, consume o elabora lotes de { COUNT($tons, of: "ton") }.
demand-deposit-built-over = Bajo un distrito
demand-deposit-ruined = Arrasado para siempre
demand-deposit-taken = De otro asentamiento
demand-deposit-unimproved = Trabaja la casilla para mejorarla
demand-slot-hint = { TERM($bonus) } durante { COUNT($turns, of: "turn") }.
demand-slot = Colocar
demand-consume-hint = { $reward } al instante.
demand-consume = Consumir
demand-craft = Elaborar
demand-renew = Renovar con las existencias
demand-empty = Vaciar
demand-empty-confirm = El resto del lote se pierde.
demand-workshop-idle = Parado.
demand-batch-due = { $batch } en { COUNT($turns, of: "turn") }.
demand-batch-waits = { $batch } esperan sitio.
demand-workshop-waits = A la espera de { COUNT($tons, of: "ton") } de { NAME($good) }.
demand-foreign-landing = { $place }, { NATION($owner, form: "of") }
demand-port-landing = El puerto de { $place }, para vender
demand-homeland = La metrópoli

## An outpost

demand-outpost-strength = No cuenta para ningún límite y se defiende con fuerza { $strength }.
demand-outpost-points = Cada { $tons } toneladas que extrae y envía dan un punto de concesión.
demand-outpost-visit = La visita de una potencia amiga trae { COUNT($points, of: "charter_point") } y { $gift }.
demand-visit-gift = { $gift ->
    [food] { $amount } de comida para tu asentamiento más cercano
    [pressure] presión religiosa sobre los visitantes
    [rumours] noticias de una senda, una potencia o una maravilla natural
    [combat] un { $amount } % más de fuerza en las cercanías durante un tiempo
   *[other] { $amount } de { WORDS($gift) }
}
demand-neighbours = Vecinos amistosos: { LIST($names) }.
demand-no-neighbours = No se conoce ningún vecino amistoso.
demand-visitors-coming = Vienen de camino visitantes { NATION($peoples, form: "of") }.
demand-depot = Fundar un depósito por { COUNT($points, of: "charter_point") }
demand-depot-offer = Con un depósito extraería { COUNT($then, of: "ton") } cada vez en lugar de { $now }, y guardaría más.
demand-depot-idle = No extrae nada, así que un depósito solo le daría más espacio.
demand-depot-note = Tiene un depósito. { $about }
demand-convert = Convertir en asentamiento
demand-convert-hint = Conserva su almacén, llega más lejos y puede construir un muelle.
demand-abandon-confirm = Se pierden sus existencias y los puntos de concesión que costó.
demand-abandon = Abandonar

## Supply ships

demand-supply-kind = En una plaza: { TERM($bonus) }. Al consumir: { $reward }.

## On the map

demand-lens-gathered = ✓ Un yacimiento que explotas
demand-lens-untapped = Cualquier otro yacimiento
demand-lens-line = Una línea de suministro, con sus mercancías
demand-lens-under-way = Toneladas en camino
demand-serve-hint = Recoge en puestos y puertos sin muelle lo que piden las líneas de suministro.
demand-serve = Cubrir el suministro
demand-send-to = A { $place }
demand-sell-in-port = Vender en el puerto
demand-awaits-load = A la espera de carga
demand-bound-for = Rumbo a { $place }
demand-bound-for-land = Rumbo a { $place }, en { NAME($land, form: "the") }

## What would mend a hitch

demand-can-spare = Dispone de { $tons }.
demand-can-spare-and-gathers = Dispone de { $tons }, y extrae { $gathered } cada { COUNT($turns, of: "turn") }.
demand-must-improve = { $place } debe mejorar su yacimiento de { NAME($good) }, trabajando la casilla unos turnos.
demand-workshop-not-set = El taller de { $place } no tiene orden de trabajar con { NAME($good) }.
demand-workshop-lacks = { $place } tiene taller de oficios, pero no tiene { NAME($good) }. Haz un envío allí.
demand-no-workshop-in = Para hacer { NAME($craft) } se necesita { NAME($good) } y el taller de oficios de una colonia; { $place } no lo tiene.
demand-no-workshop = Para hacer { NAME($craft) } se necesita { NAME($good) } y el taller de oficios de una colonia, y no tienes ninguno.
demand-no-destination = Espera un destino.
demand-no-warehouse = { $place } no extrae nada sin un almacén.
demand-no-room = { $place } no tiene sitio para extraer más { NAME($good) }.
demand-workshop-no-room = El taller de { $place } está parado: no hay sitio para más { NAME($good) }.
word-no_quay = sin muelle
word-no_path = sin camino
word-no_source = sin origen
word-no_warehouse = sin almacén
word-no_workshop = sin taller
word-no_orders = sin órdenes
word-no_load = sin carga
word-no_buyer = sin comprador
word-boycott = boicot
word-held_up = detenido
word-monopoly = monopolio
