## News

news-affinity_chosen = { NAME($creed, form: "the") } tiene una nueva afinidad: { NAME($affinity) }.
news-affinity_due = { NAME($creed, form: "the") } ha encontrado a su primer vecino. Elige otra afinidad en la pantalla de Fe.
news-belief_slotted = Tu pueblo abraza una nueva creencia: { NAME($belief) }.
news-centre_built = { SETTLEMENT($settlement) } tiene un nuevo centro { NAME($creed, form: "of") }.
news-defender_of_faith = Espoleados por sus pérdidas, los fieles { NAME($sphere, form: "of") } se unen contra { NAME($against, form: "the") }.
news-gift_due = Tu religión tiene su primer converso. Elige la carta de los conversos en la pantalla de Fe.
news-power_converted = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} abrazado { NAME($creed, form: "the") }.
news-relic_earned = Tienes una reliquia a tu cuidado: { NAME($relic) }. Dale un lugar en la pantalla de Fe.
news-relic_slotted = Una reliquia ha encontrado su lugar: { NAME($relic) }.
news-relic_transferred = Una reliquia ha pasado { NATION($other, form: "of") } { NATION($seat, form: "to") }: { NAME($relic) } ({ WORDS($cause) }).
news-religion_founded = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} adoptado { NAME($creed, form: "the") }.
news-religion_joined = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] comparten
    [fpl] comparten
   *[other] comparte
} ahora { NAME($creed, form: "the") } con { NATION($other, form: "the") }.
news-religious_victory_nears = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] ganarán
    [fpl] ganarán
   *[other] ganará
} en { COUNT($turns, of: "turn") } si { NAME($creed, form: "the") } no pierde fieles.
news-settlement_converted = { SETTLEMENT($settlement) } ha abrazado { NAME($creed, form: "the") }.

## Refusals

why-affinity_unfit = «{ NAME($affinity) }» no está al alcance { NAME($creed, form: "of") }: la primera afinidad es del continente donde se funda una religión, y la segunda depende de su primer vecino.
why-already_follows = Ya profesan { NAME($creed, form: "the") }.
why-belief_slots_full = Todas las plazas de esa clase están ocupadas.
why-beliefs_are_fixed = Hasta que tengas todas las instituciones, solo puedes cambiar cartas en un turno en que completes una.
why-cannot_bear_relic = Solo un comandante puede portar una reliquia, y solo una.
why-closed_by_war = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [mpl] están en guerra contigo y no escucharán
    [fpl] están en guerra contigo y no escucharán
   *[other] está en guerra contigo y no escuchará
} a tus misioneros.
why-creed_taken = Alguien ya ha adoptado { NAME($creed, form: "the") }.
why-has_built_here = Este misionero ya ha construido aquí. Otro puede levantar un segundo centro.
why-has_religion = Ya profesas { NAME($creed, form: "the") }.
why-needs_civic = Requiere la institución «{ NAME($civic) }».
why-no_affinity_due = Un fundador elige una afinidad al fundar, y otra al encontrarse con otra religión.
why-no_centres_in_outposts = Un puesto avanzado no tiene casilla urbana para un centro.
why-no_charges = A esta unidad no le quedan prédicas.
why-no_free_urban_tile = Todas las casillas urbanas de aquí tienen su centro, y lo tendrán siempre.
why-no_gift_due = Un fundador elige la carta de los conversos una sola vez, tras unirse el primer jugador.
why-no_place_for_relic = Una reliquia necesita un edificio que dé cultura, influencia u oro y que aún no guarde ninguna.
why-no_religion = Aún no tienes religión.
why-not_beside = El misionero debe estar en el lugar o junto a él.
why-not_in_such_slot = «{ NAME($belief) }» no está en ninguna de tus plazas de esa clase.
why-not_your_relic = Esta reliquia no está a tu cuidado: { NAME($relic) }.
why-slotted_for_good = Esta reliquia ya tiene su lugar, y allí se queda: { NAME($relic) }.
why-takes_no_slot = «{ NAME($belief) }» no ocupa plaza. Llega cuando otro jugador se une a una religión.

## Effects

effect-explorer_charges = { $change } { NOUN($count, of: "missionary_charge") } para los exploradores
effect-mission_pressure = { $change } de presión religiosa desde cada puesto

## Ids

word-converted_powers = potencias convertidas
word-borrowed_beliefs = creencias prestadas
word-card_for_converts = carta de los conversos
word-commander_with_a_relic = comandante con reliquia
word-defender_of_the_faith = defensor de la fe
word-faith = fe
word-a_peace_deal = acuerdo
word-a_change_of_masters = cambio de dueño
word-share_of_the_world = porcentaje de la población mundial
word-beliefs_slotted = creencias adoptadas
word-battle = batalla
word-gift = regalo
word-the_end_of_the_colonial_war = fin de la guerra colonial
word-creed = credo
word-affinity = afinidad
word-relic = reliquia
word-belief = creencia

## Religions and beliefs

faith-no-religion = Sin religión
faith-choose-affinity = Elegir «{ $name }»
faith-hand = { $kind ->
    [founder] Creencias del fundador
   *[follower] Creencias de los fieles
}
faith-hand-serves = { $kind ->
    [founder] Te benefician a ti.
   *[follower] Benefician a todo asentamiento de tu religión, sea de quien sea.
}
faith-pick = Elegir
faith-slot = Adoptar «{ $name }»
faith-replace = Sustituir «{ $name }»
faith-chore-found = Fundar una religión
faith-chore-affinity = Elegir una afinidad
faith-chore-belief = Elegir una creencia

## On the map

faith-lens-centre = Centro religioso
faith-lens-arrows = Flechas: presión por turno, hacia tus asentamientos y desde ellos
faith-follows = Profesa { NAME($creed, form: "the") }.
faith-charges = Prédicas: { $left }
faith-uses-charge = { $left ->
    [one] Gasta la última prédica.
   *[other] Gasta una de { $left } prédicas.
}
faith-build = Construir { TERM($centre, form: "a") } en { $place }
faith-build-centre = Construir un centro en { $place }
faith-convert = Convertir { NATION($people, form: "to") }
faith-convert-hint = Funda también una misión, si no la hay. { $charges }

## Relics

faith-relic-kept = Se guarda en { NAME($building, form: "the") } de { $place }.
faith-relic-borne = La porta un comandante, cuyas tropas luchan con un +{ $percent } %.
faith-relic-unused = En tu tesoro, donde no hace nada.
faith-relic-for-good = Se quedará allí para siempre.
faith-relic-shrine = { $building } de { $place }
faith-relic-commander = Comandante { $number }

## A settlement's faith

faith-belief = { TERM($name) }: { TERM($about) }
faith-uncharted = un lugar inexplorado
faith-centres-here = Centros de aquí
faith-by-trade = Comercio con { $place }
faith-by-land = Por tierra desde { LIST($places) }
faith-keeps = Sigue fiel { NAME($creed, form: "to") }.
faith-none-gains = Ninguna religión gana terreno.
faith-turns = Cambia de fe en { COUNT($turns, of: "turn") } ({ $date }): { $creed }.
faith-turns-for-a-while = Cambia de fe en { COUNT($turns, of: "turn") } ({ $date }): primero { $creed }, pero al final { $last }.
faith-would-lead = { NAME($creed, form: "the") } llevaría una ventaja de { $amount }.
faith-no-pressure = Sin presión.
faith-first-centre = Al ser el primer centro, convierte todas las casillas rurales.
