## News

news-migrant_left = Un ciudadano descontento de { SETTLEMENT($settlement) } ha hecho el equipaje para buscarse la vida en ultramar.
news-peasant_revolt = Los campesinos de { SETTLEMENT($settlement) } se alzan, y causarán estragos hasta que sean vencidos.
news-plague_death = La peste se ha cobrado una vida en { SETTLEMENT($settlement) } ({ NAME($profession) }).
news-plague_ended = La peste ha dejado { SETTLEMENT($settlement) }, que queda a salvo durante { COUNT($immune_turns, of: "turn") }.
news-plague_started = Estalla la peste en { SETTLEMENT($settlement) }. Causa: { WORDS($source) }.
news-rabble_holds_settlement = La turba domina { SETTLEMENT($settlement) }. Turnos hasta que lo arrase: { $turns }. Véncela o haz entrar una unidad armada.
news-ravaged = La { WORDS($cause) } ha dejado una ruina en { SETTLEMENT($settlement) } ({ NAME($what) }).
news-revolt_ended = La revuelta de { SETTLEMENT($settlement) } ha terminado.
news-trouble_brewing = Hay descontento en { SETTLEMENT($settlement) } ({ $happiness }): cada turno hay un { $percent } % de probabilidad de revuelta o peste. Ayudarían más viviendas, una taberna, un jardín o menos ciudadanos.

## Refusals

why-quarantined = { SETTLEMENT($settlement) } está en cuarentena: ninguna unidad puede salir hasta que pase la peste.

## Effects

effect-quarantine = la peste no se propaga, y nadie sale de un asentamiento afectado

## The unrest screen

unrest-calm = No hay disturbios mientras la felicidad sea 0 o más.
unrest-quiet-turns = Turnos de calma restantes: { $turns }. Después, la probabilidad es del { $percent } % por turno.
unrest-share = { $kind ->
    [migrant] un emigrante
    [revolt] una revuelta
    [plague] la peste
   *[nothing] nada, pues la peste lo respeta
} ({ $percent } %)
unrest-odds = Si hay disturbios, el resultado será { LIST($shares, joint: "or") }.
unrest-revolt = Revuelta: { $rabble } { $rabble ->
    [one] turba
   *[other] turbas
} por vencer.
unrest-undefended = Ninguna unidad armada defiende el asentamiento.
unrest-razed-in = Turnos hasta que sea arrasado: { $turns }.
unrest-plague = Peste, hasta que se cobre una vida y la felicidad vuelva a 0. Sin contar las ruinas de este brote, está en { $happiness }.
unrest-quarantined = La cuarentena la retiene, y con ella a todas las unidades.
unrest-plague-spreads = Toda unidad que salga puede llevarla consigo.
unrest-plague-may-reach = Toda unidad que salga puede llevarla consigo, y puede llegar a { LIST($places) }.
unrest-chance = Riesgo de disturbios
unrest-troubled-note = { LIST($places) }. La pantalla de Disturbios muestra los riesgos y los remedios.
unrest-troubled = Asentamientos agitados

## Remedies

unrest-remedy = { $relief } Cuesta { $hammers } martillos.
unrest-relief-cover = Se construye sobre una ruina.
unrest-relief-happiness = Añade { $amount } de felicidad.
unrest-relief-housing = Aloja a { $amount } más.
unrest-relief-colonist = Un ciudadano se va a otro asentamiento.
unrest-relief-settler = Un ciudadano se va a fundar un asentamiento.

## Ids

word-revolt = revuelta
word-plague = peste
word-farmland = tierra de labor
word-want_and_crowding = miseria y hacinamiento
word-neighbours = vecinos
word-razed_in_a_revolt = arrasado en una revuelta
word-travellers = viajeros
