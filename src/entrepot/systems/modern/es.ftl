## News

news-migrants_sailed = Unos emigrantes han dejado las estrecheces de { SETTLEMENT($origin) } y se han instalado en { SETTLEMENT($settlement) }.
news-modern_age_began = Ha empezado la era moderna, y han salido a la luz el carbón y el caucho. La gana quien abastezca más fábricas: mira la pantalla de Industria.

## Effects

effect-industry = { $change } de industria
effect-shifts = { $change } a las jornadas que puede trabajar una fábrica

## The industry screen

modern-industry = Industria
modern-about = Una fábrica trabaja una jornada por cada { $specialists } especialistas de su asentamiento, al principio hasta { $shifts }. Una jornada gasta { COUNT($tons, of: "ton") } de { $fuel } y otro tanto de otro recurso, y produce { $industry } de industria ({ $best }) y { COUNT($made, of: "ton") } de { $product }. Se surte de todo lugar tuyo al que la unan rutas comerciales, conexiones por tierra o ferrocarriles. Los otros recursos son { LIST($materials) }.
modern-best-material = un { $percent } % más con { $good }
modern-lacks-fuel = Falta { NAME($fuel) }. Explota un yacimiento o abre una ruta a un lugar que tenga.
modern-lacks-material = Falta un segundo recurso. El mineral, la madera y las artesanías no cuentan.
modern-build-factory = Construir una fábrica
modern-being-built = En construcción.
modern-in-reach = Al alcance: { COUNT($tons, of: "ton") } de { NAME($fuel) } y { $others } de otros recursos.
modern-no-specialists = No tiene especialistas.
modern-legacy = Este legado da una ventaja inicial para la era moderna.

## The two halves compared

modern-better-half = Por ciudadano, { $side ->
    [homeland] la metrópoli produjo
   *[colonies] las colonias produjeron
} más industria.
modern-even-halves = Ninguna mitad produjo más industria por ciudadano.
modern-wager = El pronóstico favorecía a { $favourite ->
    [homeland] la metrópoli
   *[colonies] las colonias
}, y elegiste { $side ->
    [homeland] la metrópoli
   *[colonies] las colonias
}.

## Ids

word-shifts = jornadas
word-industry = industria
word-factories = fábricas
word-advantage_of_that_legacy = ventaja de ese legado
