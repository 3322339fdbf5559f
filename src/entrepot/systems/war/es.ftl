## News

news-fight_lost = Derrota en combate: { war-own } contra { war-their-side }.{ $fate ->
    [demoted] { " " }Tu unidad queda reducida a { NAME($reduced_to) }.
    [captured] { " " }Tu unidad ha sido capturada.
    [destroyed] { " " }Tu unidad ha sido destruida.
    [damaged] { " " }Tu barco ha sufrido daños.
    [sunk] { " " }Tu barco se ha hundido.
   *[none] { "" }
}
news-fight_won = Victoria en combate: { war-own } contra { war-their-side }.
news-ship_damaged = { NAME($type, form: "your") } ha sufrido daños y pasará { COUNT($turns, of: "turn") } en reparación en { $yard ->
    [0] el puerto de origen
   *[other] { SETTLEMENT($yard) }
}.

## Refusals

why-cannot_attack = { WORDS($reason) }
why-no_talks = { WORDS($reason) }

## Effects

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
