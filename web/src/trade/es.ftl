trade-met-cheers = La demanda cubierta alegra a todas las ciudades de las metrópolis de este continente, sean de quien sean.
trade-buys = Pide
trade-price = Precio
trade-sold = Ventas
trade-monopoly = Monopolio
trade-unsupplied = nadie lo abastece
trade-home = Propio, { $percent } % imp.
trade-met = { $percent } % cubierto
trade-luxuries-met = Lujos, { $percent } % cubierto
trade-demanded-in = ({ $land }): toneladas demandadas
trade-price-figure = { NUMBER($price, minimumFractionDigits: 1, maximumFractionDigits: 1) }
trade-share = { $nation } { $tons ->
        [one] { $tons } tonelada
       *[other] { $tons } toneladas
    }
trade-warehouses = Almacenes
trade-place = Lugar
trade-land = Continente
trade-no-land = Ninguno
trade-stores = Almacena
trade-launches = Despacha
trade-lacks = Le falta
trade-under-way = En camino
trade-convoys = Caravanas y flotas
trade-no-convoys = No hay nada en camino. Abastece un mercado y las caravanas y flotas saldrán solas.
trade-carrier = Transporte
trade-cargo = Carga
trade-from = Origen
trade-to = Destino
trade-arrives = Llegada
trade-there = Ya llegó
trade-awaits-load = Espera carga
trade-supply-ships = Barcos de suministro
trade-credits = Créditos
trade-they-carry = Llevan
trade-bound-for = Destino
trade-neediest = La colonia que menos tenga
trade-next-gathering = Próxima recolección en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
trade-gathers-per = Recoge cada { $turns ->
        [one] turno
       *[other] { $turns } turnos
    }
trade-in-turns = En { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
trade-credits-about = Cada tonelada de un continente lejano que traes a casa da un crédito. Al llegar a { $needed }, un embarcadero envía { $tons } toneladas de suministros a una colonia.
trade-port-would-pay = Hoy el puerto pagaría, tras impuestos:
trade-for = Hacia
trade-no-way = No se conoce ningún camino.
trade-decide-later = Decidir después
trade-cancel = Cancelar
trade-launch = Despachar
trade-tons-aboard = Toneladas a bordo
trade-port-offer = { $gold } de oro por { $tons } de { NAME($good) }.
trade-auto-launch = Despachar en cuanto haya una carga
trade-auto-sail = Partir sin esperar órdenes
trade-first-leg = Primer tramo: { $way }.
trade-lines-launch = Las líneas de suministro despachan solas en todo caso.
trade-load = Cargar { NAME($type) }
trade-out-of = de { $most }
trade-tons-a-turn = Toneladas por turno
trade-sources = Tus fuentes
trade-source = Fuente
trade-stored = Almacén
trade-way = Camino
trade-standing-order = Orden permanente
trade-market = { $good } – { $land }
trade-demand-a-turn = Demanda { $tons } por turno
trade-base-price = Precio base { $price }
trade-price-now = Ahora { NUMBER($price, minimumFractionDigits: 1, maximumFractionDigits: 1) }
trade-supplied = Se abastece automáticamente
trade-supplied-under-way = Se abastece automáticamente: { $tons ->
        [one] { $tons } tonelada
       *[other] { $tons } toneladas
    } en camino
trade-per-turns = Cada { $turns ->
        [one] turno
       *[other] { $turns } turnos
    }
trade-recent-sales = Ventas recientes frente a la demanda.
trade-mark-wins = Quien llega a la marca gana el monopolio.
trade-tons-on-turns = { $tons ->
        [one] { $tons } tonelada
       *[other] { $tons } toneladas
    } en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
trade-goals = Con { $legacy } a la vez completas el legado económico; con { $victory } ganas la partida.
trade-monopolies = Monopolios
trade-title = Comercio
trade-subtitle = Cada continente ansía lo que producen los otros dos.
trade-last-turn = Último turno
trade-income = Comercio del último turno
trade-pages = Páginas de comercio
trade-markets = Mercados
trade-turn-ins = Mercancías entregadas el último turno
trade-no-turn-ins = No entregaste nada el último turno. Elige un mercado y abastécelo.
trade-good = Mercancía
trade-demand = Demanda
trade-by-all = Entregado por todos
trade-by-you = Por ti
trade-paid = Cobrado
trade-tax = Impuesto
trade-deposits = Yacimientos
trade-no-deposits = No hay yacimientos al alcance.
trade-tons = Toneladas
trade-use-lot = Usar un lote
trade-in-store = En el almacén
trade-wares = Mercancías almacenadas
trade-no-wares = No hay recursos, artesanías ni suministros en el almacén.
trade-slots = Plazas
trade-no-slots = Coloca un lote del almacén para obtener su ventaja.
trade-workshop = Taller de oficios
trade-repeat = Cuando quede libre, usar
trade-nothing = Nada
trade-gathered-in = Se recoge en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
trade-tons-every = { $tons } toneladas cada { $turns ->
        [one] turno
       *[other] { $turns } turnos
    }
trade-slots-used = { $used } de { $slots } en uso
trade-slot-lasts = { $bonus }, { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    } más
trade-none = Nada
trade-open = Abrir
trade-lot = { $tons } de { NAME($good) }
trade-lands = Continentes
