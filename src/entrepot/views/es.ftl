## Ids

word-not_on_your_chart = no figura en tu mapa
word-population_and_treasury = población y tesoro

## Advice

advice-marshal = El mariscal
advice-steward = El intendente
advice-merchant = El mercader
advice-builder = El maestro de obras
advice-stranded = { NAME($type, form: "your") } { NAME($type, form: "gender") ->
    [mpl] esperan
    [fpl] esperan
   *[other] espera
} un barco. Automatiza uno y pasará a recoger la unidad.
advice-siege = { NATION($people, form: "the") } toman por un asedio las tropas que tienes a sus puertas, y atacarán a pesar de la paz. Retira algunas.
advice-docks-in-city = Hay gente esperando en el muelle. Tráela a la ciudad, o equípala antes allí.
advice-docks = Hay gente esperando en el muelle, y eso desanima a otros a emigrar. Envía un barco al puerto.
advice-guard = Hay enemigos cerca de { $place }, que no tiene guarnición. Arma a un colono.
advice-add-a-farmer = Añade un granjero.
advice-help-the-governor = Envía a alguien a otro sitio, trae comida o dale mejores campos al gobernador.
advice-hunger = { $place } consume cada turno { $food } de comida más de lo que produce. { $remedy }
advice-unhappy = Hay descontento en { $place } ({ $cause }). Construye una taberna, un jardín o un distrito.
advice-tories = Los realistas frenan a todos los trabajadores de { $place }. Hacen falta campanas.
advice-ship-it = Embarca las existencias: valen cerca de { $gold } de oro.
advice-move-a-worker = Cambia de puesto a un trabajador.
advice-full = { $place } no tiene sitio para más { NAME($good) }. { $remedy }
advice-short = En { $place } { NAME($good, form: "gender") ->
    [mpl] faltan
    [fpl] faltan
   *[other] falta
} { NAME($good) } para el trabajo de { $worker }.
advice-misplaced = Un experto de { $place } ({ $expert }) es en realidad { $post }, y rendiría más en ese oficio.
advice-carpenter = { $place } necesita un carpintero para construir { NAME($project, form: "the") }.
advice-tools = { $place } necesita { COUNT($missing, of: "more_tool") } para { NAME($project, form: "the") }. Fórjalas, tráelas del puerto o elige «Comprar» bajo el proyecto.

## The epilogue

epilogue-by-economic = Los mercados de los tres continentes obedecen ahora { NATION($winner, form: "to") }.
epilogue-by-religious = La fe fundada por { NATION($winner, form: "the") } se ha convertido en la fe del mundo.
epilogue-by-dominion = Las viejas capitales reciben ahora órdenes { NATION($winner, form: "of") }.
epilogue-by-industrial = Acaba el siglo, y el taller del mundo { NATION($winner, form: "gender") ->
    [mpl] son
    [fpl] son
   *[other] es
} { NATION($winner, form: "the") }.
epilogue-by-score = La era ha llegado a su fin, y el primer puesto entre las naciones es para { NATION($winner, form: "the") }.
epilogue-by-defeat = Nada queda de tu dominio, y la era sigue sin ti.
epilogue-war-won = Las colonias ganaron su guerra y son una nación.
epilogue-war-lost = Las colonias perdieron su guerra, y la metrópoli vuelve a gobernarlas.
epilogue-war-drawn = La guerra colonial quedó en tablas, y cada mitad sigue su camino.
epilogue-victory = Victoria
epilogue-defeat = Derrota
epilogue-goals-met = Has cumplido los objetivos de «{ $scenario }».
epilogue-goals-missed = «{ $scenario }» ha terminado, y no has cumplido sus objetivos.
epilogue-end-of-an-age = El fin de una era
epilogue-beaten = Derrota
epilogue-out = Fuera de la partida
epilogue-winner = Victoria
epilogue-people = Tu pueblo suma { $people } { $people ->
    [one] habitante
   *[other] habitantes
}, y { $count ->
    [one] su mayor asentamiento es
   *[other] sus mayores asentamientos son
} { LIST($towns) }. El tesoro guarda { $gold } de oro.
epilogue-no-settlement = En ningún asentamiento ondea tu bandera.
epilogue-revanchist = Tu nación entra en la era moderna sumida en una edad oscura de revanchismo: ha renunciado a sus legados, y sus veteranos no descansarán hasta recobrar las ciudades perdidas.
epilogue-no-legacy = Ningún legado acompaña a tu nación a la era moderna.
epilogue-monopolies = Sus mercaderes conservan sus monopolios de { NAME($goods) }.
epilogue-advances = Conoce { $all ->
    [yes] todas
   *[no] { $known } de
} las { $advances } instituciones y tecnologías de la era.

## The war of independence

revolution-won = La guerra está ganada
revolution-lost = La guerra está perdida
revolution-drawn = Ningún bando ha ganado
revolution-headline-won = Las colonias han ganado su independencia.
revolution-headline-lost = La rebelión ha sido sofocada.
revolution-headline-drawn = La era terminó con la guerra sin decidir.
revolution-headline = En guerra desde { $since }. Debe decidirse antes de { $before }.
revolution-wear-down = Reducir la reserva real a menos de { $count }
revolution-yet-to-land = { $count } por desembarcar, contando toda su caballería como una y su artillería como otra
revolution-clear-the-shore = No dejar tropas reales en tierra
revolution-ashore = { $count } en tierra
revolution-free-the-colonies = No dejar ninguna colonia en manos de la Corona
revolution-crown-holds = La Corona { $count ->
    [0] no tiene ninguna
   *[other] tiene { LIST($places) }
}
revolution-take-the-ports = Tomar todos los puertos rebeldes
revolution-rebels-hold = Los rebeldes { $count ->
    [0] no tienen ninguno
   *[other] tienen { LIST($places) }
}
revolution-rule-the-colonists = Gobernar a { $needed } de los { $people } colonos
revolution-crown-rules = La Corona { $count ->
    [0] no gobierna a ninguno
   *[other] gobierna a { $count }
}

## The score and the verdict

verdict-retire-warning = Retirarte pone fin a tu partida con la puntuación actual. ¿Retirarte ahora?
verdict-retire = Retirarse
verdict-victory = Lo que quedaba del Ejército Real ha depuesto las armas, y la Corona no tiene más que enviar. Lo que empezó con un pequeño barco es hoy una nación que se gobierna a sí misma.
verdict-victory-title = Independencia
verdict-outstripped = { NATION($winner, form: "the") } { NATION($winner, form: "gender") ->
    [mpl] lograron
    [fpl] lograron
   *[other] logró
} la independencia antes que nadie.
verdict-outstripped-title = Se te adelantaron
verdict-crushed = La bandera de la Corona vuelve a ondear en tus puertos. El Congreso se ha disuelto, y quienes firmaron su declaración han huido tierra adentro.
verdict-crushed-title = La rebelión es sofocada
verdict-dismissed = A la Corona no le sirve un virrey sin colonia, y te ha mandado volver.
verdict-dismissed-title = Destitución
verdict-retired-free = Dejas tu cargo en una nación libre.
verdict-retired = Dejas tu cargo, y la cuestión de la independencia queda para quienes te sucedan.
verdict-retired-title = Retiro

## The top bar

status-end-turn = Terminar turno
status-gold = Oro
status-population = Habitantes de los asentamientos
status-tax-note = La Corona se queda con esta parte de lo que vendes en el puerto.
status-tax = Impuesto
status-rebels = Rebeldes entre tus colonos
status-idle-hands = Desocupados en { $place }
status-build-in = Construir en { $place }
status-studying = Objetivo: { NAME($advance) }, al llegar a { $cost }.
status-cap-note = Cada asentamiento por encima del límite de { $cap } les cuesta a todos { $penalty } de felicidad.
status-cap-towns = Una villa cuenta un { $percent } %, y la suma se redondea hacia arriba.
status-settlements = Asentamientos

## Tiles and lenses

tile-river = Río
tile-great-river = Gran río
tile-road = Camino
tile-plowed = Arado
tile-rumour = Un rumor por investigar
tile-defence = Defensa +{ $percent } %
tile-yields-legend = Lo máximo que un colono libre sacaría de cada casilla
tile-built-over = { $name }, bajo edificios
tile-resource-legend = Un recurso: quien trabaja la casilla produce más
tile-deposit-legend = Un yacimiento: lo explota un almacén o un puesto avanzado
tile-more-of = Más { NAME($goods) }
tile-content = Contento
tile-unhappy = Descontento

## Travel

travel-go-in-turns = Ir: { COUNT($turns, of: "turn") }
travel-go = Ir
travel-land = Desembarcar: { $who }
travel-landfall = Desembarco
travel-no-flag = Sin bandera
travel-nothing-to-do = { NAME($type, form: "the") } no { NAME($type, form: "gender") ->
    [mpl] pueden
    [fpl] pueden
   *[other] puede
} hacer nada aquí.

## A unit's orders

order-moves = { $left } de { $all }
order-tools = { $tools } { $tools ->
    [one] herramienta
   *[other] herramientas
}
order-treasure = Vale { $gold } de oro
order-progress = Turno { $turn } de { $turns }
order-road = Camino
order-clear = Talar
order-plow = Arar
order-takes = Lleva { COUNT($turns, of: "turn") }.
order-wake = Activar
order-hint-wake = Cancelar las órdenes.
order-explore = Explorar
order-automate = Automatizar
order-hint-explore = Explora por su cuenta hasta nueva orden.
order-hint-improve = Mejora el terreno por su cuenta hasta nueva orden.
order-hint-ship = Transporta mercancías y gente por su cuenta hasta nueva orden.
order-hint-preach = Difunde la fe por su cuenta hasta nueva orden.
order-hint-prospect = Busca los continentes lejanos y funda puestos avanzados hasta nueva orden. Un barco automatizado se encargará del viaje.
order-hint-fortify = Se queda aquí y se atrinchera para defenderse mejor.
order-hint-sentry = Se queda hasta nueva orden o, en un asentamiento, embarca en el próximo barco que zarpe.
order-fortify = Fortificar
order-sentry = Vigilar
order-hint-skip = No hace nada más en este turno.
order-skip = Pasar
order-join-warning = Volverá a ser un ciudadano y no fundará nada.
order-join = Unirse al asentamiento
order-found = Fundar colonia
order-go-ashore = Desembarcar
order-board = Embarcar en { NAME($type, form: "the") }
order-hint-board = Bodegas libres: { $holds }.
order-equip = Equipar como { NAME($role) }
order-dump-warning = Esto no se podrá recuperar.
order-dump = Tirar { $tons } t de { NAME($good) }
order-disband-warning = { NAME($type, form: "the") } y toda su carga desaparecerán para siempre.
order-disband = Disolver

## The race to win

race-clock = Turno { $turn } de { $last }. La era termina en { $date }.
race-declare = Declara tu independencia y gana la guerra que vendrá después.
race-independent = La independencia está ganada. Retírate cuando quieras.
race-at-war = Gana la guerra de independencia. La pantalla Libertad dice qué queda por hacer.
race-held = Se mantiene desde hace { $turns } de { $needed } turnos
race-economic-terms = Mantén { COUNT($monopolies, of: "monopoly") } durante { COUNT($turns, of: "turn") }. Un legado requiere { $legacy } a la vez.
race-economic = Victoria económica
race-religious-terms = Como fundador de una religión, mantén { COUNT($points, of: "point") } durante { COUNT($turns, of: "turn") }, a contar desde el turno { $first }. Un legado requiere { $legacy }.
race-religious = Victoria religiosa
race-dominion-terms = Mantén { $capitals } capitales originales, incluida la tuya, durante { COUNT($turns, of: "turn") }.
race-dominion = Dominio
race-score-terms = Ocupa el primer puesto en el turno { $turn }. { $about }
race-score = Victoria por puntos
