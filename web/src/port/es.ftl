port-occasion = Motivo
port-tax-rate = Impuesto
port-chance = Probabilidad
port-good = Mercancía
port-thrown = Al mar
port-back-taxes = Atrasos
port-party = Si hicieras un motín del té
port-party-takes = Lo que costaría un motín del té
port-no-party = Ninguna colonia costera tiene nada que arrojar al mar, así que no puedes rechazar una subida.
port-quirks = Rarezas de esta partida
port-cheated = Con trampas
port-quirk-original = original
port-quirk-mended = corregida
port-next-tax = El próximo impuesto
port-kings-score = La puntuación del Rey
port-odds = Probabilidades
port-force = El Ejército Real
port-no-troops = La Corona no tiene tropas.
port-war-chest = Fondo de guerra
port-audience = Una audiencia
port-fine-percent = { NUMBER($percent, minimumFractionDigits: 1) } %
port-percent = { $percent } %
port-tons-at = { $tons } en { $settlement }
port-review = El Rey revisará el impuesto en { $date }, dentro de { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
port-review-if-colony = El Rey revisará el impuesto en { $date }, dentro de { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }, si tienes una colonia.
port-kings-roll = Saca un número de 1 a { $die } y suma { $score }: cuanto más alto, más severo.
port-chest-gains = Recibe { $gold } de oro por turno y todos los impuestos que pagas.
port-chest-buys = Su próxima compra: { NAME($unit) }.
port-chest-buys-within = Su próxima compra, en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    } como mucho: { NAME($unit) }.
port-ask-specialist = Pedir un especialista barato (impuesto +{ $tax })
port-export = Exportar
port-boycott = Boicot
port-in-store = En almacén
port-bid = Oferta
port-next-turn = Próximo turno
port-exports = Exportaciones
port-sells = Vende { $tons }
port-ships = Barcos en el puerto
port-closed = Ningún barco puede atracar aquí.
port-docks = En el muelle
port-docks-empty = No espera nadie.
port-crossing = En travesía
port-no-cargo = sin carga
port-aboard = A bordo
port-trade = Comercio
port-cargo = Carga
port-hold-empty = Sin carga. Compra mercancías aquí o carga en un asentamiento lo que quieras vender.
port-equip = Equipar como…
port-no-ship = No tienes barcos en el puerto, y el puerto solo compra carga. Elige uno en el mapa y envíalo aquí.
port-lot = { $tons } de { NAME($good) }
port-tons-of = { $tons } de { $held }
port-sell = Vender { $tons }
port-as-role = como { NAME($role) }
port-arrives = { $ship } llega aquí en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
port-makes-landfall = { $ship } avista tierra en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
port-passengers = { $count ->
        [one] { $count } pasajero
       *[other] { $count } pasajeros
    }
port-train-specialists = Formar especialistas
port-specialists = Especialistas
port-train = Formar
port-units = Barcos y artillería
port-buy = Comprar
port-how-many = Cantidad
port-emigrants = Emigrantes
port-crosses = Cruces
port-crosses-a-turn = Cruces por turno
port-crosses-needed = Cruces necesarias
port-nobody-comes = A este ritmo no vendrá nadie.
port-passage = Pasaje
port-candidates = Candidatos
port-recruit = Reclutar
port-on-offer = En oferta
port-gold = Oro
port-order = Orden
port-comes-by-choice = El candidato que elijas vendrá gratis en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
port-comes-by-lot = Un candidato, por sorteo, vendrá gratis en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
port-crosses-change = Las cruces varían en { $change } por turno y deben superar { $needed }.
port-crosses-next = El próximo turno estarán en { $crosses }.
port-passage-costs = El pasaje cuesta ahora { $price } de oro, además de tus cruces.
port-pays = Paga
port-asks = Pide
port-tons-a-trade = Toneladas por trato
port-market = Mercado
port-buy-for = Compra { $tons } por { $gold }
port-hiring = Reclutar
port-crown = La Corona
port-routes = Rutas
port-bulbs = Contratos de bulbos
port-business = Asuntos del puerto
port-tax-is = Impuesto { $percent } %
port-sold = Venta
port-all-now = Todo ahora
port-no-forecast = Las previsiones requieren un puerto abierto y la opción «Libros abiertos».
port-planner = Planificador
port-tons-to-sell = Toneladas
port-turns-apart = Turnos entre ventas
port-ways-to-sell = Formas de vender
port-forecast-supposes = Las previsiones suponen que nadie más comercia y que el impuesto no cambia.
port-forecast = Previsión
port-cannot-fall = Ninguna venta puede bajar ahora el precio.
port-visits = { $visits ->
        [one] { $visits } visita
       *[other] { $visits } visitas
    }, hasta { $date }
port-bid-range = Ofertas de { $low } a { $high }
port-chart = { $good }: la oferta, turno a turno
port-tons-to-fall = Vender ahora { $tons ->
        [one] { $tons } tonelada
       *[other] { $tons } toneladas
    } baja el precio.
port-tons-to-rise = Comprar { $tons ->
        [one] { $tons } tonelada
       *[other] { $tons } toneladas
    } lo sube.
port-add-stop = Añadir escala
port-save-route = Guardar la ruta
port-route = Ruta comercial
port-cancel = Cancelar
port-route-name = Nombre
port-go-by-sea = Por mar
port-go-by-land = Por tierra
port-remove = Quitar
port-stop = Escala { $number }
port-never-unloaded = Ninguna escala descarga: { $goods }.
port-stop-load = { $stop }: cargar
port-pick-load = Cargar…
port-do-not-load = No cargar: { $good }
port-stop-unload = { $stop }: descargar
port-pick-unload = Descargar…
port-do-not-unload = No descargar: { $good }
port-found-first = Funda antes una colonia.
port-new-route = Nueva ruta
port-routes-about = Un barco o una caravana recorre su ruta por su cuenta.
port-no-routes = No tienes rutas comerciales.
port-nothing = nada
port-by-sea = por mar
port-by-land = por tierra
port-edit = Editar
port-lost-stop = Una escala perdida
port-no-carrier = No hay transporte libre para esta ruta.
port-route-number = Ruta { $number }
port-stop-orders = descarga: { $unload }; carga: { $load }
port-gross = Bruto
port-tax = Impuesto
port-net = Neto
port-harbour = Puerto
port-prices = Precios
port-next-ship = Siguiente barco
port-quirks-tab = Rarezas
port-force-tab = Ejército
port-gross-and-tax = Bruto { $gross }, impuesto { $tax }.
