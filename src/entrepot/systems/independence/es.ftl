## News

news-ally_landed = Tu aliado ha desembarcado { COUNT($units, of: "unit") } en { SETTLEMENT($settlement) }.
news-defeat_looms = La causa peligra. Puertos que te quedan: { $ports }. Tu gente bajo la Corona: { $percent } %.
news-dismissed = Sin colonia que gobernar, el virrey { NATION($seat, form: "of") } es destituido.
news-independence_declared = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} declarado su independencia.
news-independence_granted = Las colonias { NATION($seat, form: "of") } han obtenido la independencia sin guerra.
news-independence_won = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} ganado su guerra de independencia.
news-intervention = { NATION($ally, form: "the") } { NATION($ally, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} entrado en la guerra del lado { NATION($seat, form: "of") }.
news-mobilised = { SETTLEMENT($settlement) } ha alistado a { $units } de sus veteranos en el Ejército Continental.
news-retired = El virrey { NATION($seat, form: "of") } se ha retirado.
news-retirement_nears = Tu servicio termina en { NUMBER($year, useGrouping: 0) }, quede lo que quede por hacer.
news-revolution_crushed = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} perdido su guerra de independencia.
news-royal_force_landed = El Ejército Real ha desembarcado { COUNT($units, of: "unit") } cerca de { SETTLEMENT($settlement) }.
news-succession = Termina una guerra de sucesión: { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [mpl] ceden
    [fpl] ceden
   *[other] cede
} todas sus colonias { NATION($seat, form: "to") }.
news-tory_uprising = Los realistas se han alzado cerca de { SETTLEMENT($settlement) } con { COUNT($units, of: "unit") }.
news-units_overrun = El desembarco de la Corona ha barrido { $units } de tus unidades.

## Refusals

why-cannot_declare = { WORDS($reason) }
why-no_retirement = Nadie se retira antes de que termine esta era.
why-too_few_rebels = Hace falta que el { $needed } % de tus colonos sean rebeldes, y lo es el { $percent } %.

## Ids

word-by_the_colonial_war = En esta era las colonias se separan mediante la guerra colonial.
word-granted_to_computers = Las colonias de un ordenador logran su independencia sin guerra.
word-declared_already = Ya has declarado tu independencia.
word-no_rebel_port = Sin una colonia en mar abierto, la guerra se perdería de inmediato.
word-founding_fathers = padres fundadores
word-treasury = tesoro
word-rebel_sentiment = sentimiento rebelde
word-villages_destroyed = asentamientos indígenas destruidos
word-bells_since_the_ally_joined = campanas desde que se unió el aliado
word-early_revolution = revolución temprana
word-independence = independencia
word-their_price = su precio

## The declaration

independence-port-closes = El puerto se cierra para siempre. Solo las aduanas siguen vendiendo, sin impuestos.
independence-no-more-colonies = No podrás fundar más colonias, y no entrarán más padres fundadores en el Congreso.
independence-turn-ends = El turno termina de inmediato, y el Ejército Real empieza a desembarcar.
independence-continentals = Veteranos que se alistarían en el Ejército Continental el próximo turno: { $count }.
independence-ally-joins = Un aliado extranjero se unirá a ti cuando hayan sonado { $bells } campanas más.
independence-declare = Declarar la independencia
independence-no-walls = Ninguna
independence-walls = Murallas
independence-forfeit-place = { $place ->
    [to_port] rumbo al puerto
    [from_port] de vuelta del puerto
   *[port] en el puerto
}
independence-forfeit-cargo = con { $cargo }
independence-forfeit-treasure = por valor de { $gold } de oro

## Rivals

independence-rival-gone = Ya no participa
independence-talks-open = Las negociaciones se abren cuando tu gente encuentra a la suya en tierra.
independence-rival-unmet = Aún sin contacto
independence-rival-at-peace = En paz, por tratado
independence-rival-at-war = En guerra: no hay tratado
independence-rival-charted = Asentamientos suyos en tu mapa: { $count }.
independence-rival-freed = Sus colonias han obtenido la independencia.
independence-truce-binds-both = Una tregua obliga a ambas partes durante { COUNT($turns, of: "turn") } más.
independence-truce-binds-them = No pueden atacarte durante { COUNT($turns, of: "turn") } más.
independence-grievance = Te guardan rencor durante { COUNT($turns, of: "turn") }{ $can_pay ->
    [yes] { " " }o hasta que pagues tributo
   *[no] { "" }
}.
independence-rival-enemies = Están en guerra con: { $enemies }.
independence-talks-rest = No buscarán negociar durante { COUNT($turns, of: "turn") }, pero un batidor puede visitarlos.
independence-talks-how = Para negociar, lleva una unidad junto a una de las suyas, o un batidor a su colonia.
independence-talks-what = Al negociar puedes pedirles que se retiren, que te hagan un regalo o que entren en una guerra.
independence-demand-risk = Si no ceden, habrá guerra. ¿Continuar?
independence-pay-to-withdraw = Pagar por su retirada
independence-demand-withdrawal = Exigir su retirada
independence-demand-gift = Exigir un regalo
independence-hire-against = Contratarlos contra { NATION($other, form: "the") }
