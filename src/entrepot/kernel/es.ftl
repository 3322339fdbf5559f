## News

news-game_ended = La partida ha terminado.

## Refusals

why-enemy_has_begun = Estás en guerra con { NATION($other, form: "the") }, cuyo turno empezó cuando terminaste.
why-game_over = La partida ha terminado.
why-no_change = Ya es así.
why-not_asked = Esa no es la pregunta que tienes delante.
why-not_enough_gold = Esto cuesta { $needed } de oro, y tienes { $held }.
why-not_enough_goods = Esto requiere { COUNT($needed, of: "ton") } de { NAME($good) }, y hay { $held }.
why-not_in_ruleset = Estas reglas no incluyen: { WORDS($system) }.
why-not_your_turn = No es tu turno.
why-out_of_range = { WORDS($what) }: el valor debe estar entre { $low } y { $high }.
why-question_open = Antes hay una pregunta que espera tu respuesta.
why-turn_is_over = Tu turno ha terminado.
why-unknown = No existe ({ WORDS($what) }): { $given }.

## Effects

effect-unlock = desbloquea { $scope }

## Things that are counted

noun-charter_point = { $count ->
    [one] punto de concesión
   *[other] puntos de concesión
}
noun-citizen = { $count ->
    [one] ciudadano
   *[other] ciudadanos
}
noun-emigrant = { $count ->
    [one] emigrante
   *[other] emigrantes
}
noun-level = { $count ->
    [one] nivel
   *[other] niveles
}
noun-missionary_charge = { $count ->
    [one] prédica
   *[other] prédicas
}
noun-monopoly = { $count ->
    [one] monopolio
   *[other] monopolios
}
noun-more_tool = { $count ->
    [one] herramienta más
   *[other] herramientas más
}
noun-move = { $count ->
    [one] movimiento
   *[other] movimientos
}
noun-person = { $count ->
    [one] persona
   *[other] personas
}
noun-point = { $count ->
    [one] punto
   *[other] puntos
}
noun-route = { $count ->
    [one] ruta
   *[other] rutas
}
noun-step = { $count ->
    [one] paso
   *[other] pasos
}
noun-tile = { $count ->
    [one] casilla
   *[other] casillas
}
noun-ton = { $count ->
    [one] tonelada
   *[other] toneladas
}
noun-turn = { $count ->
    [one] turno
   *[other] turnos
}
noun-unit = { $count ->
    [one] unidad
   *[other] unidades
}
noun-warehouse_slot = { $count ->
    [one] plaza de almacén
   *[other] plazas de almacén
}
tons-of = { COUNT($tons, of: "ton") } de { NAME($good) }

## Parts of effects and conditions, and dates

scope-everything = todo
scope-any-kind = cualquier tipo
scope-for = para { $scope }
scope-is-land = unidades terrestres
scope-is-sea = barcos
scope-is-coast = aguas costeras
scope-at-land = en tierra
scope-at-sea = en el mar
no-effect = nada
amount-of = { $amount } de { $kind }
while-conditions = { $effect } (condición: { $conditions })
condition-exactly = { $fact }: { $least }
condition-at-least = { $fact }: al menos { $least }
condition-at-most = { $fact }: como mucho { $most }
condition-between = { $fact }: entre { $least } y { $most }
date-spring = Primavera de { $year }
date-autumn = Otoño de { $year }

## What a condition asks about

fact-turn = turno
fact-year = año
fact-nation = { $so ->
    [no] sin jugar con { $of }
   *[yes] jugando con { $of }
}
fact-choice = la elección hecha en { $of }
fact-gold = oro
fact-influence = influencia
fact-tax = tasa de impuestos
fact-population = personas en asentamientos
fact-settlements = asentamientos
fact-colonies = colonias
fact-outposts = puestos avanzados
fact-units = unidades ({ $of })
fact-advance = { $so ->
    [no] sin conocer { $of }
   *[yes] conociendo { $of }
}
fact-wars = guerras con otros jugadores
fact-rebels = porcentaje de rebeldes
fact-independent = { $so ->
    [no] independencia no lograda
   *[yes] independencia lograda
}
fact-price = oferta del puerto por { $of }
fact-sold = toneladas vendidas en el puerto ({ $of })
fact-monopolies = monopolios ({ $of })
fact-religion = { $so ->
    [no] sin religión
   *[yes] con una religión
}
fact-followers = porcentaje del mundo que sigue tu religión
fact-citizens = ciudadanos
fact-coastal = { $so ->
    [no] lejos del mar abierto
   *[yes] junto al mar abierto
}
fact-abroad = { $so ->
    [no] en la metrópoli
   *[yes] fuera de la metrópoli
}
fact-building = { $so ->
    [no] sin { $of }
   *[yes] con { $of }
}
fact-stock = toneladas de { $of } en el almacén
fact-specialists = especialistas
fact-happiness = felicidad
fact-room = vivienda libre
fact-ruins = ruinas
fact-rival_centres = centros de otras religiones
fact-plague = { $so ->
    [no] sin peste
   *[yes] con peste
}
