## News

## Refusals

why-not_wanted = No quieren { NAME($good) }: { WORDS($cause) }.
why-wrong_caller = Para esto hace falta { WORDS($needed) }.

## Effects

## Ids

word-villagers = aldeanos
word-good_on_offer = mercancía en oferta
word-they_sell_it = ya tienen para vender
word-no_use_for_it = no les sirve de nada
word-traded_last = fue lo último que se comerció aquí
word-haggling_remembered = no han olvidado el regateo
word-a_wagon_or_a_ship = una caravana o un barco
word-an_unskilled_colonist = un colono libre o un sirviente por contrato
word-an_armed_land_unit = una unidad terrestre armada
word-a_missionary = un misionero
word-a_scout = un batidor
word-content = en calma
word-uneasy = en alerta
word-restless = en tensión
word-at_war = en guerra
word-burned_by_raiders = ardió en una incursión
word-a_golden_city = una ciudad de oro
word-old_ruins = unas ruinas antiguas
word-a_friendly_camp = un campamento amistoso
word-the_mounds = los túmulos
word-the_ruins = las ruinas
