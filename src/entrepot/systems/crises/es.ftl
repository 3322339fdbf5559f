## News

news-bulbs_crashed = Nadie puja ya por los bulbos. Tus contratos ({ $contracts }) no valen nada; oro perdido: { $loss }.
news-bulbs_traded = Contratos de bulbos { $deal ->
    [bought] comprados
   *[sold] vendidos
}: { $contracts }, a { $price } de oro cada uno.
news-concession_adopted = Has cedido: { NAME($concession) }.
news-crisis_began = La era toca a su fin con una crisis: { NAME($crisis) }.
news-crisis_passed = La crisis ha pasado: { NAME($crisis) }.
news-dark_age_chosen = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} renunciado a sus legados y jurado recobrar lo perdido.
news-revolution_near = A este paso, { SETTLEMENT($settlement) } se pasará a la revolución en { COUNT($turns, of: "turn") }.
news-settlement_went_over = { SETTLEMENT($settlement) } se ha pasado a la revolución.

## Refusals

why-no_bulb_market = Nadie comercia con bulbos.
why-not_overrun = Es solo para una civilización a la que la revolución haya dejado un único asentamiento.

## The crisis screen

crises-begins = La crisis empieza a finales de { $date }, en el turno { $turn }.
crises-never-came = La era terminó antes de su crisis.
crises-over = La crisis ha pasado.

## The revolution

crises-agitation-until = La agitación sigue hasta finales de { $date }.
crises-agitation = Agitación
crises-agitation-note = Al llegar a { $limit }, el asentamiento se pasa a la revolución.
crises-stage = { $crisis }, fase { $stage }
crises-concessions = Las ciudades exigen una de estas concesiones, y será para siempre.
crises-dark-age = ¿Una edad oscura de revancha?
crises-dark-age-text = La revolución te ha dejado un solo asentamiento. { $terms }
crises-dark-age-terms = Renuncias a tus legados, logrados y por lograr, a cambio de { $units } { $units ->
    [one] unidad veterana
   *[other] unidades veteranas
} y un +{ $percent } % en combate contra quien tenga un asentamiento que fue tuyo.
crises-turn-revanchist = Jurar revancha
crises-keep-legacies = Conservar los legados

## The tulip mania

crises-booming = El mercado sube, y con él la demanda de lujos.
crises-crashed = El mercado se ha hundido. Habrá poca demanda de lujos hasta finales de { $date }.
crises-buy = Comprar { $count }
crises-sell = Vender { $count }
crises-sell-all = Vender todo ({ $count })
crises-withdraw = Retirar la orden
crises-bulb-terms = Al acabar el turno, si el mercado no se hunde, el precio sube entre un { $low } y un { $high } %: más si hay más compradores que vendedores, y menos si no. Toda orden se ejecuta a ese nuevo precio; las compras, hasta donde llegue tu oro.

## Ids

word-garrison = guarnición
word-never_below_0 = nunca menos de 0
word-concession_at_this_stage = concesión de esta fase
word-revanchism = revanchismo
