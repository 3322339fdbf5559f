crisis-title = El fin de la era
crisis-one-of-these = Una de estas crisis, al azar, cerrará la era.
crisis-this-one = Esta crisis cerrará la era.
crisis-contract-price = { $price } de oro por contrato
crisis-bulb-contracts = Contratos de bulbos
crisis-price-chart = El precio de un contrato de bulbos, turno a turno
crisis-price = Precio
crisis-order = La orden de este turno
crisis-crash-chance = Riesgo de desplome
crisis-crash-percent = { $percent } % de riesgo de desplome este turno
crisis-contracts = Contratos
crisis-no-order = No hay ninguna orden.
crisis-ordered-buy = Orden: comprar { $count }.
crisis-ordered-sell = Orden: vender { $count }.
crisis-position = Tu posición
crisis-holding =
    Tienes { $count ->
        [one] { $count } contrato
       *[other] { $count } contratos
    } por valor de { $worth } de oro.
crisis-holding-none = No tienes contratos.
crisis-put-in = Has puesto { $gold } de oro más de lo que has sacado.
crisis-taken-out = Has sacado { $gold } de oro más de lo que pusiste.
crisis-regret-ahead = Un desplome ahora costaría { $happiness } de felicidad a cada ciudad de la metrópoli mientras durase la recesión.
crisis-regret = El desplome cuesta { $happiness } de felicidad a cada ciudad de la metrópoli mientras dure la recesión.
crisis-concessions = Concesiones
crisis-stage = Fase { $number }, { $date }
crisis-adopted = Adoptada
crisis-settlement = Asentamiento
crisis-agitation = Agitación
crisis-a-turn = Por turno
crisis-agitation-a-turn = Agitación por turno
crisis-at-this-rate = A este ritmo
crisis-goes-over =
    Se subleva en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
crisis-stays-loyal = Sigue leal
crisis-died-down = La agitación se ha calmado.
crisis-agitation-about = La felicidad y los soldados del asentamiento la frenan; los especialistas y los impuestos la alimentan.
crisis-chosen = Elegida
crisis-dark-age = La edad oscura revanchista
crisis-dark-age-open = Disponible si la revolución te deja un solo asentamiento.
crisis-lost = Has perdido: { $settlements }. Ahora mandan: { $holders }
