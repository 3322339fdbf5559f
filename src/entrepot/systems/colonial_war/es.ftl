## News

news-colonial_war_began = La guerra colonial ha llegado { NATION($other, form: "to") }.
news-colonial_war_drawn = La era termina con { NATION($other, form: "the") } y sus colonias aún en guerra.
news-royal_force_mustered = { COUNT($units, of: "unit") } del Ejército Real { $units ->
    [one] espera
   *[other] esperan
} órdenes en { SETTLEMENT($settlement) }.

## Choosing a side

colonial-war-title = La guerra colonial
colonial-war-risen = Tus colonias se han alzado. Elige la mitad que llevarás a la era moderna.
colonial-war-compare = Comparar las dos mitades
colonial-war-lead = { $side ->
    [homeland] Dirigir la metrópoli
   *[colonies] Dirigir las colonias
}
colonial-war-confirm = La guerra empieza de inmediato, y el ordenador lleva la otra mitad. ¿Continuar?
colonial-war-reasoning = Tiene más especialistas por ciudadano, contando solo los { $specialists } a los que puede dar trabajo cada yacimiento de carbón. Pero la era se gana con la industria total, que exige mucha gente, y solo la gana una mitad que sobreviva a esta guerra: compara también los ejércitos.
colonial-war-homeland = La metrópoli
colonial-war-homeland-task = Conserva el puerto y la religión, y manda el Ejército Real. Debe llevarlo al otro lado del mar y tomar todos los puertos rebeldes.
colonial-war-colonies = Las colonias
colonial-war-colonies-task = Conservan los puestos y las unidades de ultramar, reclutan una milicia y pierden el puerto. Deben desgastar al Ejército Real, y las campanas les traerán un aliado.
colonial-war-too-late = La época de las guerras coloniales ha pasado.
colonial-war-passed-by = La guerra pasó de largo, pero unas colonias lo bastante rebeldes aún pueden empezarla.
colonial-war-will-rise = Tus colonias se alzarán en { $year }, si no empiezas antes la guerra.
colonial-war-comes-to = En { $year } la guerra llega a toda nación con { $colonies } o más colonias, una de ellas con puerto.

## The two halves in figures

reckoning-to_be_found = { NAME($good) } por hallar
reckoning-was_there = { NAME($good) } que había
reckoning-held_now = { NAME($good) } en posesión
reckoning-a_turn = { NAME($good) } por turno
reckoning-people = Habitantes
reckoning-specialists = Especialistas
reckoning-housing = Vivienda
reckoning-settlements = Asentamientos
reckoning-outposts = Puestos avanzados
reckoning-deposits = Yacimientos
reckoning-monopolies = Monopolios
reckoning-treasury = Tesoro
reckoning-under_arms = Unidades en armas
reckoning-industry = Industria
reckoning-industry_each = Industria por ciudadano
reckoning-factories = Fábricas
word-colonial_wars_are_over = El tiempo de las guerras coloniales ha pasado.
word-one_colonial_war = Una civilización libra su guerra colonial una sola vez.
word-no_homeland_left = Ya no queda metrópoli de la que separarse.
