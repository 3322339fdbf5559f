## News

news-endeavour_agreed = Hay una nueva iniciativa { NATION($seat, form: "of") } con { NATION($other, form: "the") }: { NAME($endeavour) }.
news-endeavour_ended = Ha terminado una iniciativa { NATION($seat, form: "of") } con { NATION($other, form: "the") }: { NAME($endeavour) }.
news-endeavour_refused = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} rechazado una iniciativa con { NATION($seat, form: "the") }: { NAME($endeavour) }.
news-warned = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] advierten
    [fpl] advierten
   *[other] advierte
} { NATION($other, form: "to") }: { $motive ->
    [grudge] «Tenéis lo que es nuestro, y no lo hemos olvidado».
    [conqueror] «Vuestras conquistas nos alarman a todos».
    [runaway] «Crecéis tanto que ya nadie está a salvo».
   *[border] «Vuestras tropas están en nuestra frontera. Retiradlas».
}
news-word_broken = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} faltado a la palabra dada { NATION($other, form: "to") }, { $how ->
    [sale] al recobrar lo cedido en un acuerdo
    [debt] al no pagar un plazo
   *[truce] al ir a la guerra durante una tregua
}. Todo el que se entere desconfiará.

## Refusals

why-at_war_already = Ya hay una guerra con { NATION($other, form: "the") }.
why-no_room_in_capital = En tu capital solo queda sitio para { COUNT($room, of: "ton") } de { NAME($good) }.
why-no_tax_to_lower = No pagas impuestos.
why-pledged_to_defend = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] tienen
    [fpl] tienen
   *[other] tiene
} el compromiso de defender { NATION($other, form: "to") }, y no { NATION($seat, form: "gender") ->
    [mpl] pueden
    [fpl] pueden
   *[other] puede
} pedir esa guerra.
why-no_terms = Pon antes algo sobre la mesa.
why-not_your_motive = No puedes elegir ese motivo.
why-awaits_answer = { NATION($other, form: "the") } aún no { NATION($other, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} respondido a tu última propuesta.
why-capital_not_ceded = Ningún acuerdo puede ceder una capital.
why-gives_no_relics = Tu pueblo solo se desprende de una reliquia en un acuerdo.
why-leads_no_religion = { NATION($other, form: "the") } no { NATION($other, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} fundado ninguna religión.
why-needs_conversion_card = Adopta antes la creencia «Conversión».
why-needs_peace = No estás en paz con { NATION($other, form: "the") }.
why-no_terms_in_civil_war = Una metrópoli y sus colonias sublevadas no pueden pactar.
why-not_at_war = No estás en guerra con { NATION($other, form: "the") }.
why-too_alarmed = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [mpl] recelan
    [fpl] recelan
   *[other] recela
} demasiado para recibir a tus enviados.
why-too_soon = Podrás volver a proponerlo en { COUNT($turns, of: "turn") }.
why-under_way = Esta iniciativa ya está en marcha.

## What an envoy says of a deal

envoy-agrees = Lo aceptamos.
envoy-refuses = No podemos aceptarlo.
envoy-fair = A cambio de { $given }, tendréis { $asked }.
envoy-fair_peace = A cambio de { $given }, tendréis la paz, además de { $asked }.
envoy-price_of_peace = A cambio de { $given }, tendréis la paz.
envoy-hopes = Creemos que aún podemos quitaros algo.
envoy-war_is_young = Esta guerra es joven, y queremos sacar algo de ella.
envoy-runaway = Estáis a punto de ganar, y no os ayudaremos a ello.
envoy-gold = No nos desprenderemos de tanto oro.
envoy-gold_a_turn = No nos obligaremos a pagar tanto.
envoy-settlements = No vendemos ninguna ciudad de nuestra metrópoli.
envoy-goods = Nuestra capital no tiene esas mercancías.
envoy-war_on = No lucharemos contra un desconocido ni contra un amigo, ni faltaremos a nuestra palabra.
envoy-defence = No os estimamos tanto como para librar vuestras guerras.
envoy-no_room = Nuestra capital no tiene sitio para esas mercancías.
envoy-cannot_hold = No podríamos conservar ese lugar, así que no nos vale nada.
envoy-no_credit = No cedemos nada para siempre por una carta o una promesa. Pagad ahora.
envoy-distrust = Ya habéis faltado a vuestra palabra. Todo os cuesta más, y vuestras promesas no valen nada.

## How two civilizations stand

standing-instalment = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] pagan
    [fpl] pagan
   *[other] paga
} { NATION($other, form: "to") } { $gold } de oro por turno, durante { COUNT($turns_left, of: "turn") } más.
standing-pledge = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] tienen
    [fpl] tienen
   *[other] tiene
} el compromiso de defender { NATION($other, form: "to") } durante { COUNT($turns_left, of: "turn") } más.
standing-distrusted = Saben que has faltado a tu palabra, y piden más en cada acuerdo.
standing-troops = Tropas suyas que tu gente ha visto últimamente: { $troops }.

## The diplomacy screen

diplomacy-temper = { $temper ->
    [friend] Te consideran un amigo, y no irán a la guerra a la ligera.
   *[enemy] Te consideran un enemigo, y pueden atacar si son más fuertes.
}
diplomacy-friendship = Una ciudad-estado amiga te da { $gifts } por turno mientras su estima sea de { $regard } o más. Si atacas a una, todas te declaran la guerra.
diplomacy-lobby = Interceder por { $influence } de influencia
diplomacy-lobby-hint = Tus amigos en la corte rebajan un punto tu impuesto, que es del { $tax } %.
diplomacy-friend = Amiga
diplomacy-neutral = Neutral
diplomacy-at-war = En guerra
diplomacy-befriend-hint = Suma { $regard } a su estima, que se desvanece en { COUNT($turns, of: "turn") }.
diplomacy-befriend = Trabar amistad por { $influence } de influencia
diplomacy-under-way = En marcha. Turnos restantes: { $turns }
diplomacy-awaits-answer = Responderán en su turno.
diplomacy-welcome-at = Bienvenida con relaciones de { $regard } o mejores.
diplomacy-convert-confirm = Si aceptan, adoptarás { NAME($creed, form: "the") } para siempre.
diplomacy-propose = Proponer
diplomacy-war-confirm = ¿Ir a la guerra contra { NATION($other, form: "the") }?
diplomacy-war-breaks-truce = Eso rompe tu tregua, y todo el que se entere desconfiará de ti.
diplomacy-war-defenders = Tendrán la ayuda { NATION($allies, form: "of") }.
diplomacy-declare-war = Declarar la guerra
diplomacy-pending = Ofreces { $given } y pides { $asked }. Aún no han respondido.
diplomacy-gift-confirm = ¿Ceder para siempre esta reliquia: { NAME($relic) }?
diplomacy-give-to = Regalar { NATION($other, form: "to") }

## A proposal

diplomacy-would-join = Se unirían a tu religión.
diplomacy-agree = Aceptar
diplomacy-decline = Rechazar
diplomacy-always-agree = Aceptar siempre
diplomacy-always-agree-hint = Cualquier iniciativa, de quien sea. Se puede revocar en la pantalla de Diplomacia.
diplomacy-proposal = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [mpl] proponen
    [fpl] proponen
   *[other] propone
} una iniciativa, sin coste para ti. { $about }

## Ids

word-instalments_received = plazos cobrados
word-instalments_paid = plazos pagados
word-endeavour = iniciativa
word-known_power = potencia independiente que conozcas
word-endeavours = iniciativas
word-known_civilization = civilización que conozcas
word-third_civilization = tercera civilización
word-beyond_the_scale = fuera de la escala
word-same_creed = mismo credo
word-same_sphere = misma esfera
word-another_sphere = otra esfera
word-settlements_converted = asentamientos convertidos
word-grievance = agravio
word-pledged_to_defend_us = compromiso de defendernos
word-common_enemy = enemigo común
word-settled_close_by = asentamientos cercanos
word-arms_at_the_gates = armas a las puertas
word-trade_routes = rutas comerciales
word-diplomacy = diplomacia
