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
word-charted_foreign_settlement = asentamiento extranjero en tu carta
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
