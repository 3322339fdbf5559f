## News

news-cargo_looted = { UNIT($unit, form: "your") } toma como botín { $tons } t de { NAME($good) }.
news-cargo_lost = Se ha perdido la carga de { NAME($type, form: "your") }: { STOCK($goods) }.
news-favour_refused = { NATION($host, form: "the") } { NATION($host, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} rechazado tu exigencia.
news-fight_lost = Derrota en combate: { war-own } contra { war-their-side }.{ $fate ->
    [demoted] { " " }Tu unidad queda reducida a { NAME($reduced_to) }.
    [captured] { " " }Tu unidad ha sido capturada.
    [destroyed] { " " }Tu unidad ha sido destruida.
    [damaged] { " " }Tu barco ha sufrido daños.
    [sunk] { " " }Tu barco se ha hundido.
   *[none] { "" }
}
news-fight_won = Victoria en combate: { war-own } contra { war-their-side }.
news-forces_withdrawn = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} enviado a casa { COUNT($units, of: "unit") } a petición { NATION($other, form: "of") }.
news-lost_with_settlement = Pérdidas junto con { SETTLEMENT($settlement) }: { NAME($units) }.
news-outpost_destroyed = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} destruido un puesto avanzado { NATION($other, form: "of") }.
news-passengers_drowned = Se han ahogado todos a bordo de { NAME($type, form: "your") }: { NAME($passengers) }.
news-peace_made = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} firmado un tratado de paz con { NATION($other, form: "the") }.
news-powers_met = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} entrado en contacto con { NATION($other, form: "the") }.
news-deal_made = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} aceptado las condiciones { NATION($seat, form: "of") }.
news-deal_refused = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} rechazado las condiciones { NATION($seat, form: "of") }.
news-rival_paid_off = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} pagado { $gold } de oro { NATION($other, form: "to") }.
news-settlement_captured = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} arrebatado { SETTLEMENT($settlement) } { NATION($other, form: "to") }, junto con { $gold } de oro.
news-ship_damaged = { NAME($type, form: "your") } ha sufrido daños y pasará { COUNT($turns, of: "turn") } en reparación en { $yard ->
    [0] el puerto de origen
   *[other] { SETTLEMENT($yard) }
}.
news-ship_escaped = { NAME($type, form: "a") } ha escapado de { NAME($pursuer, form: "a") }.
news-ship_repaired = { UNIT($unit, form: "your") } vuelve a estar en condiciones de navegar.
news-ship_slowed = { UNIT($unit, form: "your") } pierde velocidad al esquivar los cañones enemigos.
news-ship_sunk = { NAME($type, form: "your") } se ha hundido.
news-talks_held = { NATION($host, form: "the") } { NATION($host, form: "gender") ->
    [mpl] están en paz contigo y escucharán
    [fpl] están en paz contigo y escucharán
   *[other] está en paz contigo y escuchará
} una petición hasta el próximo turno.
news-unit_captured = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} capturado una unidad { NATION($other, form: "of") }: { NAME($type) }.
news-unit_promoted = El servicio en combate ha valido un ascenso: { NAME($promotion) }.
news-war_declared = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] están
    [fpl] están
   *[other] está
} ahora en guerra con { NATION($other, form: "the") }.{ $motive ->
    [border] { " " }«Vuestras tropas están en nuestra frontera».
    [grudge] { " " }«Tenéis lo que es nuestro, y lo recuperaremos».
    [conqueror] { " " }«Habéis tomado las ciudades de un vecino. No esperaremos a ser los siguientes».
    [runaway] { " " }«Habéis crecido tanto que nadie está a salvo».
    [enmity] { " " }«Ya hemos soportado bastante vuestras ofensas».
    [ambition] { " " }«Vuestras tierras son ricas, y las juzgamos mal guardadas».
    [pact] { " " }«Habéis atacado a quien juramos defender».
    [bargain] { " " }«Hemos dado nuestra palabra a vuestros enemigos».
    [king] { " " }Así lo ha querido la Corona.
   *[none] { "" }
}

## Refusals

why-cannot_attack = { WORDS($reason) }
why-named_twice = Las condiciones mencionan dos veces lo mismo.
why-offer_lapsed = Las cosas han cambiado desde que se hizo la oferta, y ya no se puede cumplir.
why-no_talks = { WORDS($reason) }
why-truce_holds = La tregua dura { COUNT($turns, of: "turn") } más.

## Effects

effect-attack = { $change } de ataque{ $of }
effect-defence = { $change } de defensa{ $of }
effect-strength = { $change } de fuerza{ $of }
effect-attack_on_villages = { $change } de fuerza contra asentamientos indígenas
effect-sure_promotion = asciende todo vencedor que pueda hacerlo
effect-militia = los asentamientos sin guarnición empuñan sus mosquetes
effect-peacemaker = los rivales siempre ofrecen la paz y piden menos por sus favores
effect-foreign_reports = conoces el tamaño y las fuerzas de cada rival
effect-outpost_defence = { $change } de defensa de los puestos avanzados
effect-battle = { $change } de fuerza en combate

## Ids

word-attacker_unarmed = Esta unidad no está armada.
word-attacker_under_repair = Este barco está en reparación.
word-attacker_aboard = Las tropas deben desembarcar antes de atacar.
word-attacker_spent = A esta unidad no le quedan movimientos suficientes.
word-target_too_far = Solo se puede atacar una casilla vecina.
word-target_empty = Allí no hay nadie a quien atacar.
word-target_out_of_the_game = Esa nación ya no participa.
word-target_in_another_element = Los barcos y las unidades terrestres nunca se atacan entre sí, y un barco en puerto está a salvo.
word-talks_come_first = Primero hay que negociar: envía un batidor a una de sus colonias.
word-no_war_on_that_nation = No pueden hacer la guerra a esa nación.
word-at_that_war_already = Ya están en guerra con esa nación.
word-no_troops_to_withdraw = No tienen tropas junto a tus colonias.
word-talks_need_a_scout = Solo un batidor en tierra puede pedir negociaciones.
word-talks_need_a_colony = Se negocia en una colonia extranjera.
word-nobody_will_treat = Allí nadie quiere tratar contigo.
word-settlement_to_hand_over = asentamiento que entregar
word-relic_to_hand_over = reliquia que entregar
word-charted_foreign_settlement = asentamiento extranjero en tu mapa
word-shore_battery = batería de costa
word-militia = milicia
word-townsfolk = vecinos
word-ambush = emboscada
word-fortified = fortificación
word-walls = murallas
word-veteran = veterano
word-attacking = ataque
word-tired = cansancio
word-outgunned = armas inferiores
word-artillery_in_the_open = artillería en campo abierto
word-artillery_against_a_raid = artillería contra una incursión
word-bombardment = bombardeo
word-tories_within = realistas en el interior
word-rebels_within = rebeldes en el interior
word-royal_drill = disciplina del Ejército Real
word-only_colony = única colonia
word-chief_colony = colonia principal
word-destroyed = fue destruido

## The sides of a fight

war-own = { $stand_in ->
    [own] { WORDS($own) }
   *[other] { NAME($own) }
}
war-enemy = { $stand_in ->
    [enemy] { WORDS($enemy) }
   *[other] { NAME($enemy) }
}
war-your-side = { war-own } (tú)
war-their-side = { war-enemy } ({ $known_by ->
    [nothing] sin bandera
   *[other] { NATION($flag) }
})

## An attack

war-attack = Atacar
war-attack-anyway = ¿Atacar de todos modos?
war-attack-at = Atacar ({ $percent } %)
war-attack-and-raze = Atacar y destruir
war-ask-for-talks = Pedir negociaciones
war-escape-chance = Tienen un { $percent } % de probabilidades de escapar.
war-watch-behind = Tras las tropas hay { $companies } compañías de la guardia.
war-chance = Ganas el combate { $percent } de cada 100 veces.
war-if-you-win = Si ganas, { $stake }.
war-if-you-lose = Si pierdes, { $stake }.
war-stake-village = el asentamiento mengua
war-stake-village-falls = el asentamiento queda destruido
war-stake-watch = una de las { $companies } compañías de la guardia queda vencida hasta que se reagrupe
war-stake-settlement = tomas { $place }
war-stake-ship = { $whose ->
    [yours] tu
   *[theirs] su
} barco queda dañado o se hunde, y pierde todo lo que lleva
war-stake-demoted = { $whose ->
    [yours] tu
   *[theirs] su
} unidad queda reducida a { NAME($type) }
war-stake-unit = { $whose ->
    [yours] tu
   *[theirs] su
} unidad es { $fate ->
    [captured] capturada
   *[destroyed] destruida
}
war-will-alarm = Esto despertará el recelo { NATION($people, form: "of") }.
war-breaks-truce = Esto rompe tu tregua con { NATION($other, form: "the") }, y todo el que se entere desconfiará de ti.
war-breaks-treaty = Esto rompe tu tratado con { NATION($other, form: "the") }.
war-begins-war = Esto inicia una guerra con { NATION($other, form: "the") }.

## Envoys

war-refusal-offends = Si te niegas, te lo tendrán en cuenta.
war-envoy-privateers = Unos corsarios han asaltado barcos { ADJECTIVE($other, form: "mpl") }, y se sospecha de ti. El enviado pide que mandes todos los tuyos a tu puerto de origen.
war-envoy-withdraw = Tienes tropas junto a colonias { ADJECTIVE($other, form: "fpl") } ({ $count } en total). El enviado pide que las mandes a tu puerto de origen.
war-envoy-tribute = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [mpl] exigen
    [fpl] exigen
   *[other] exige
} { $gold } de oro como precio de la paz. Negarse significa la guerra.
war-envoy-treaty = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [mpl] ofrecen
    [fpl] ofrecen
   *[other] ofrece
} firmar un tratado de paz. Sin él, cualquiera de las partes puede atacar a la otra, y los fuertes disparan a los barcos que pasan.
war-envoy-deal = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [mpl] proponen
    [fpl] proponen
   *[other] propone
} { $peace ->
    [yes] la paz
   *[no] un acuerdo
}. Lo que ofrecen: { $offered }. Lo que piden: { $demanded }.
war-deal-breaks-truce = Esa guerra rompería tu tregua, y desconfiarían de ti por ello.
war-recall-privateers = Retirar a los corsarios
war-deny = Negarlo todo
war-withdraw = Retirarlas
war-stand-fast = No ceder
war-pay = Pagar { $gold } de oro
war-refuse = Negarse
war-sign = Firmar el tratado
war-decline = Rehusar
war-agree = Aceptar
war-peace-title = Condiciones de paz
war-envoy-title = Un enviado { NATION($other, form: "of") }
war-loot-offer = El barco vencido llevaba { $cargo }, más de lo que te cabe (bodegas libres: { $holds }). Elige qué sube a bordo primero; después irá lo más valioso del resto.
war-take-nothing = No tomar nada
war-loot-title = Una presa
war-terms-gold-a-turn = { $gold } de oro por turno
war-terms-chart = una copia de la carta
war-terms-lost-settlement = un asentamiento que ya no existe
war-terms-war = la guerra contra { NATION($other, form: "the") }
war-terms-pledge = un compromiso de defensa
war-terms-nothing = nada
word-attack = ataque
word-defence = defensa
