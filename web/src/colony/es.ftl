colony-work = Trabajo
colony-an-outpost = Un puesto avanzado
colony-rename = Renombrar
colony-previous = Asentamiento anterior
colony-next = Asentamiento siguiente
colony-pages = Páginas del asentamiento
colony-population = { $count ->
        [one] { $count } habitante
       *[other] { $count } habitantes
    }
colony-town-of = Una villa de { $count ->
        [one] { $count } habitante
       *[other] { $count } habitantes
    }
colony-turns = { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
colony-turns-if-tools = { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }, si { $tools ->
        [one] llega { $tools } herramienta
       *[other] llegan { $tools } herramientas
    }
colony-nothing-built = No se construye nada. Hay { $hammers ->
        [one] { $hammers } martillo
       *[other] { $hammers } martillos
    } en reserva.
colony-units = Unidades
colony-buildings = Edificios
colony-not-yet = Todavía no
colony-enqueue = A la cola
colony-unfinishable = no se puede terminar
colony-no-hammers = sin martillos
colony-buy = Comprar
colony-change = Cambiar
colony-choose = Elegir
colony-construction = Construcción
colony-town-buys = Una villa compra lo que necesita.
colony-queue = Cola
colony-then = luego
colony-hammers = Martillos
colony-tools = Herramientas
colony-what-to-build = ¿Qué construimos?
colony-build = Construir
colony-fields = Campos
colony-barren = Ahí no crece nada.
colony-claimed = Tierra ajena ({ $owner })
colony-claimed-hint = Tierra ajena ({ $owner }): hay que comprarla o tomarla.
colony-field-offer = { $job } en { NAME($terrain) }, { $amount }
colony-none-to-move = No hay nada de eso que mover.
colony-no-carrier = Aquí no hay barcos ni caravanas.
colony-ask-amounts = Preguntar cuánto
colony-harbour = Puerto
colony-gate = En la puerta
colony-no-guard = Nadie monta guardia.
colony-unload-all = Descargar todo
colony-select-on-map = Elegir en el mapa
colony-stores = Almacén
colony-stores-empty = El almacén está vacío.
colony-full = lleno
colony-to-grow = para crecer
colony-cancel = Cancelar
colony-how-much = ¿Cuánto?
colony-how-to-load = Elige mercancías del almacén para cargarlas.
colony-lot = { $tons } de { NAME($good) }
colony-in-store = { $tons } de { NAME($good) } en el almacén.
colony-in-store-of = { $tons } de { NAME($good) } en el almacén, con sitio para { $limit }.
colony-next-turn = { $good } el próximo turno
colony-move-tons = Mover { $tons }
colony-done = Listo
colony-on-this-tile = En esta casilla
colony-job-here = { $job } en esta casilla
colony-settlement = Asentamiento
colony-no-settlement = Aún no tienes ningún asentamiento.
colony-settlements = Asentamientos
colony-tables = Tablas
colony-people = Habitantes
colony-grows-in = Crece en
colony-rebels = Rebeldes
colony-building = En obras
colony-nothing = Nada
colony-governor = Gobernador
colony-percent = { $percent } %
colony-next-resident = Próximo { NAME("resident") }
colony-governor-of = Gobernador de { $name }
colony-rename-it = Renombrar { $name }
colony-short-of-food = falta comida
colony-not-growing = no crece
colony-food = Comida
colony-governor-does = elige trabajos y obras
colony-name = Nombre
colony-idle = Sin trabajo
colony-outpost-unbuilt = En un puesto avanzado no se construye.
colony-no-such-work = Aquí no hay ese trabajo.
colony-how-to-staff = Elige un { NAME("resident") } y luego dónde trabaja
colony-lacks = necesita { NAME($good) }
colony-work-in = Trabajar aquí: { NAME($building) }
colony-pick-first = Elige primero un { NAME("resident") } y luego dónde trabaja.
colony-worker = { $who }: { $job }
colony-worker-idle = { $who }: sin trabajo
colony-worker-makes = { $worker }, { $amount } de { NAME($good) }
colony-tab-warehouse = Almacén
colony-tab-city = Ciudad
colony-tab-speciality = Especialidad
colony-tab-faith = Fe
colony-tab-exports = Aduana
colony-tab-build = Obras
colony-all-jobs = Oficios…
