## Every lesson

guide-end-turn = Terminar este turno
guide-press = Pulsa { $key } para «{ $order }».

## To the first colony

guide-no-ship-for-colonists = No tienes barco para traer colonos. Compra uno en el puerto cuando tengas el oro.
guide-find-ship = Consigue un barco
guide-recruit = Recluta a un colono o espera a que llegue uno al muelle. Después, zarpa.
guide-sail-for-new-world = Zarpar al Nuevo Mundo
guide-fetch-colonists = Ve a por colonos
guide-crossing = En la travesía
guide-crossing-ocean = Tu barco está cruzando el océano.
guide-nobody-here = No tienes aquí a nadie que funde una colonia. Ve a por los que esperan en el puerto.
guide-make-for-port = Poner rumbo al puerto
guide-new-world = Al oeste hay un nuevo mundo. Navega hasta avistar una costa apta para una colonia.
guide-sail-west = Navega al oeste
guide-ship-searches = { $aim } Tu barco la está buscando.
guide-let-ship-search = Dejar que el barco busque
guide-steering-keys = Las flechas lo gobiernan, y un clic derecho lo envía lejos. { $more }
guide-put-ashore = Desembarca a un colono. Un barco te lo ofrece cuando lo diriges contra la costa.
guide-land-colonist = Desembarcar a un colono
guide-go-ashore = A tierra
guide-making-for-shore = { UNIT($unit, form: "your") } se dirige a la costa, y seguirá navegando el próximo turno.
guide-land-ho = ¡Tierra a la vista!
guide-shore-sighted = Has avistado una costa buena para una colonia. Acerca tu barco a ella.
guide-sail-to-shore = Navegar a la costa
guide-walking = { UNIT($unit, form: "your") } { UNIT($unit, form: "gender") ->
    [mpl] van de camino, y seguirán
    [fpl] van de camino, y seguirán
   *[other] va de camino, y seguirá
} el próximo turno.
guide-found-colony = Funda una colonia
guide-good-site = { UNIT($unit, form: "your") } { UNIT($unit, form: "gender") ->
    [mpl] están
    [fpl] están
   *[other] está
} donde una colonia podría vivir y los barcos podrían llegar.
guide-found-here = Fundar aquí
guide-walk-to-shore = Lleva a { UNIT($unit, form: "your") } a una costa con comida y bosque cerca. La capa de emplazamientos señala los buenos lugares.
guide-walk-to-site = Ir a un buen lugar
guide-no-free-shore = No se conoce ninguna costa libre al alcance de { UNIT($unit, form: "your") }. Busca una, o vuelve a embarcar y prueba en otra parte.
guide-look-for-shore = Buscar una costa

## To the first sale

guide-landlocked = Ningún barco puede llegar a tu colonia, así que no tiene cómo vender. Funda otra en la costa. La capa de emplazamientos señala los buenos lugares.
guide-reach-sea = Llega al mar
guide-no-ship-for-goods = No tienes barco para llevar mercancías. Compra uno en el puerto cuando tengas el oro.
guide-runs-by-itself = { UNIT($unit, form: "your") } va por su cuenta, y lleva al puerto las mercancías listas.
guide-left-to-trade = Por su cuenta
guide-gold-from-goods = El oro viene de las mercancías vendidas en { $port }, que paga { $gold } por tonelada de { NAME($good) }. Como { $worker }, un colono de { $colony } produciría { $tons } por turno.
guide-work-as = Trabajar de { $worker }
guide-make-something = Produce algo que se venda
guide-makes-nothing = { $colony } no produce nada que el puerto pague. Pon allí a un colono con un cultivo, pieles o mineral, o funda una colonia en mejores tierras.
guide-cargo-due = { $colony } produce { $made } de { NAME($good) } por turno y tiene { $held }. A ese ritmo, una carga de { COUNT($tons, of: "ton") } estará lista en { COUNT($turns, of: "turn") }.
guide-gather-cargo = Reúne una carga
guide-bring-ship-in = Trae el barco
guide-nothing-to-sell = { UNIT($unit, form: "your") } no tiene nada que vender. Puede recoger una carga en { $colony }.
guide-sail-back = Navegar de vuelta
guide-must-lie-in = { UNIT($unit, form: "your") } va de camino. Debe estar en { $colony } para cargar.
guide-ship-loads = Un barco carga en una colonia y desembarca allí a sus pasajeros. Envía el tuyo a { $colony }.
guide-sail-to = Navegar a { $place }
guide-has-goods = { $colony } tiene { NAME($good) } que vender. En su pantalla, elige la mercancía para cargarla.
guide-put-aboard = Embarcar { NAME($good, form: "the") }
guide-load-cargo = Embarca una carga
guide-in-port = { UNIT($unit, form: "your") } está en { $port }. Vende su carga: cada venta baja un poco el precio.
guide-sell-cargo = Vende la carga
guide-sell-it = Venderla
guide-reaches-port = { UNIT($unit, form: "your") } llega a { $port } en { COUNT($turns, of: "turn") }.
guide-reaches-colonies = { UNIT($unit, form: "your") } llega a las colonias en { COUNT($turns, of: "turn") }.
guide-making-for-high-seas = { UNIT($unit, form: "your") } se dirige a alta mar, donde empieza la travesía a { $port }.
guide-bound-for-port = Rumbo al puerto
guide-has-cargo = { UNIT($unit, form: "your") } lleva carga. Envía el barco a { $port }; encontrará solo el camino.
guide-take-to-market = Al mercado
guide-sail-for = Zarpar hacia { $port }
# The form of a trade's name that `$worker` is given in: "as a farmer".
guide-form-after-as = name

## Beside the course

guide-choose-worker = En { $colony }, elige a un { WORDS($resident) }, y cada casilla y edificio mostrará lo que produciría allí. Todo número subrayado se explica al señalarlo o tocarlo.
guide-set-to-work = Ponlos a trabajar
guide-hammers = Un leñador y un carpintero producen martillos, y con martillos se levanta todo edificio.
guide-build = Construye
guide-bells = Un estadista en el ayuntamiento gana rebeldes y padres fundadores. Esta partida acaba bien si declaras la independencia y la ganas.
guide-ring-bells = Toca las campanas
guide-ship-in-port = Tu barco está en el puerto. Vende su carga, embarca gente y herramientas, y vuelve a zarpar.
guide-trade-in-port = Comercia en el puerto
guide-win-independence = El comercio trae oro, y el oro trae gente. Haz crecer tus colonias, gánatelas con campanas y ármalas; después declara la independencia y vence al ejército de la Corona. La pantalla de Libertad muestra lo cerca que estás.
guide-how-to-win = Cómo ganar

## In the homeland

guide-welcome = Gobiernas una metrópoli bajo una Corona. Abre una ciudad para ver quién trabaja dónde, o dale un gobernador. El botón de abajo a la derecha te lleva por todo lo que está ocioso y después termina el turno.
guide-your-cities = Tus ciudades
guide-may-found-religion = Puedes fundar una religión, y cada credo es para el primero que lo pida. Sus creencias enriquecen tus ciudades, y difundirla es una forma de ganar.
guide-found-religion = Funda una religión
guide-lead-settler = Lleva a tu poblador al menos a { COUNT($spacing, of: "tile") } de cualquier asentamiento. La capa de emplazamientos señala los buenos lugares.
guide-found-settlement = Funda un asentamiento
guide-no-happiness = A { $city } no le sobra felicidad, y las ciudades descontentas rinden menos y pueden sublevarse. Construye una taberna o un jardín, un distrito para tener más casas, o un poblador que se lleve gente.
guide-keep-content = Tenlos contentos
guide-studies = La cultura compra instituciones, y la ciencia, tecnologías. Elige una meta en cada una, o déjalas estar y vendrá lo más barato.
guide-choose-study = Elige qué estudiar
guide-win-the-age = Gana con muchos monopolios, difundiendo tu religión o con la mayor puntuación al acabar la era. La pantalla de Libertad muestra lo cerca que está cada cual.
guide-enter-city = Entrar en la ciudad
guide-troops-on-docks = Hay tropas esperando en el muelle, donde no defienden nada. Llévalas a la ciudad.
guide-man-walls = A las murallas
guide-offer-peace = Ofrecer la paz
guide-at-war-with = Estás en guerra con { NATION($enemy, form: "the") }, y la guardia de una ciudad no contiene mucho tiempo a un ejército. Arma a la gente en el muelle del puerto u ofrece la paz.
guide-at-war = Estás en guerra
guide-pay-for-peace = Pagar los { $gold } de oro que piden
guide-give-governor = Dar un gobernador a { $city }
guide-preach = { $city } no comparte tu religión, y tus rivales predicarán allí. Recluta a alguien en el puerto; después, en el muelle, equípalo como misionero y hazlo entrar en la ciudad. Haz que construya un centro en una ciudad, o automatízalo.
guide-spread-faith = Difunde tu fe

## To the first import

guide-carrying = { UNIT($unit, form: "a") } lleva tus mercancías a { $place }.
guide-homeward = De vuelta a casa
guide-no-way-home = { $place } aún no tiene camino a casa.
guide-find-way-home = Busca un camino a casa
guide-no-explorer = Solo un explorador puede fundar un puesto avanzado en un continente lejano. Prepara uno en una ciudad.
guide-find-explorer = Consigue un explorador
guide-too-few-points = Un puesto cuesta { COUNT($cost, of: "charter_point") }, y tienes { $held }. Los dan el comercio y las visitas en los puestos, las iniciativas, y las conversiones y conquistas en continentes lejanos.
guide-earn-points = Gana puntos de concesión
guide-leave-to-explorer = Dejárselo al explorador
guide-lands-pay = Cada continente paga bien lo que producen los otros.
guide-bearings = Ve al este { $overland_east ->
    [yes] por tierra
   *[no] por mar
} para llegar { NAME($east, form: "to") }, o al oeste { $overland_west ->
    [yes] por tierra
   *[no] por mar
} para llegar { NAME($west, form: "to") }.
guide-lead-explorer = Lleva allí a tu explorador, o déjale a él la búsqueda y los puestos.
guide-seek-lands = Busca los continentes lejanos
guide-land-reached = Tu explorador ha llegado { NAME($land, form: "to") }. Colócalo junto a algunos yacimientos (los discos de borde dorado), a ser posible en la costa, y funda un puesto avanzado.
guide-plant-outpost = Establece un puesto
guide-no-ship-for-explorer = Tu explorador debe cruzar el mar, y no tienes barco. Compra uno en el puerto.
guide-needs-ferry = Tu explorador debe cruzar el mar. Deja que { UNIT($unit, form: "your") } vaya por su cuenta, y recogerá a quien espere un barco.
guide-send-ship = Enviar el barco
guide-ferry = Transporta al explorador
guide-explorer-on-way = Tu explorador se dirige a un continente lejano, para fundar un puesto junto a sus yacimientos.
guide-explorer-searches = Tu explorador recorre { NAME($land, form: "the") } en busca de yacimientos que merezcan un puesto.
guide-search-goes-on = La búsqueda continúa
guide-homeland-craves = { $place } extrae { NAME($good) }, que tu metrópoli ansía. Suministra esa mercancía, como permite la pantalla de Comercio con cualquier otra y cualquier continente: viajará y se venderá sola, y puede darte un monopolio.
guide-bring-home = Llevar { NAME($good) } a casa
guide-meet-demand = Cubre una demanda
guide-load-held = { $place } tiene { COUNT($tons, of: "ton") } de { NAME($goods) }, y una carga requiere { $needed }.
guide-gathers-more = Extrae { $tons } más cada { COUNT($every, of: "turn") }; la próxima vez, en { COUNT($due, of: "turn") }.
guide-load-leaves = Saldrá con la próxima carreta o el próximo barco.
guide-gather-load = Reúne una carga
guide-ship-busy = { $place } necesita un barco para sus mercancías, en cuanto { UNIT($unit, form: "your") } desembarque a sus pasajeros.
guide-no-fleet = { $place } no puede despachar una flota propia. Pon { UNIT($unit, form: "your") } a servir las líneas de suministro, y recogerá cada carga cuando esté lista.
guide-uncharted = Las cargas solo van por aguas exploradas, y ninguna une { $place } con tu metrópoli.
guide-under-way = { UNIT($unit, form: "your") } va de camino.
guide-chart-it = Lleva allí { UNIT($unit, form: "your") } para explorarlas.
