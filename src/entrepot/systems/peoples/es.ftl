## News

news-alarm_fell = El recelo { NATION($people, form: "of") } ha bajado, y ahora están { WORDS($mood) }.
news-alarm_rose = { NATION($people, form: "the") } están ahora { WORDS($mood) }.
news-building_burned = Unos guerreros { NATION($people, form: "of") } queman { NAME($building, form: "the") } de { SETTLEMENT($settlement) }.
news-chief_gave_gold = El jefe de este asentamiento { NATION($people, form: "of") } te despide con regalos por valor de { $gold } de oro.
news-chief_met = Aquí { NATION($people, form: "the") } pueden formar: { NAME($skill) }. Lo que más desean: { NAME($wants) }.
news-chief_refused_audience = El jefe de este asentamiento { NATION($people, form: "of") } no quiere recibir a tu batidor.
news-chief_told_tales = { NATION($people, form: "the") } describen las tierras de alrededor, y tu mapa crece.
news-colonist_killed = Un ataque { NATION($people, form: "of") } se ha cobrado una vida en { SETTLEMENT($settlement) } ({ NAME($profession) }).
news-convert_joined = Un converso { NATION($people, form: "of") } ha venido a vivir con tu gente.
news-convert_left = Un converso, abandonado a su suerte, ha vuelto a casa.
news-could_not_pay = No puedes pagar lo que piden { NATION($people, form: "the") }, y se lo toman a mal.
news-denunciation_failed = { NATION($people, form: "the") } siguen fieles a su misión, y pierdes a tu misionero.
news-expedition_lost = { NAME($type, form: "your") } { NAME($type, form: "gender") ->
    [mpl] fueron
    [fpl] fueron
   *[other] fue
} tras el rumor y nunca { NAME($type, form: "gender") ->
    [mpl] regresaron
    [fpl] regresaron
   *[other] regresó
}.
news-fountain_found = La noticia de una fuente de la juventud atrae a { COUNT($recruits, of: "emigrant") } a tu muelle.
news-gift_made = { NATION($people, form: "the") } aceptan tu regalo de { COUNT($tons, of: "ton") } de { NAME($good) }.
news-gift_received = { NATION($people, form: "the") } llevan a { SETTLEMENT($settlement) } un regalo de { COUNT($tons, of: "ton") } de { NAME($good) }.
news-gold_found = La expedición se lleva { $gold } de oro de { WORDS($source) }.
news-gold_stolen = Unos guerreros { NATION($people, form: "of") } se llevan { $gold } de oro de { SETTLEMENT($settlement) }.
news-goods_stolen = Unos guerreros { NATION($people, form: "of") } se llevan de { SETTLEMENT($settlement) } { COUNT($tons, of: "ton") } de { NAME($good) }.
news-haggle_failed = { NATION($people, form: "the") } se cansan de regatear y te despiden.
news-land_bought = { NATION($people, form: "the") } venden una casilla de su tierra por { $gold } de oro.
news-land_taken = { NATION($people, form: "the") } ven con malos ojos que uses su tierra.
news-mission_founded = Has fundado una misión entre { NATION($people, form: "the") }.
news-mission_lost = { NATION($people, form: "the") } han entregado tu misión { NATION($rival, form: "to") }.
news-missions_burned = { NATION($people, form: "the") } han quemado tus misiones.
news-nothing_found = La búsqueda no da ningún fruto.
news-people_dispersed = { NATION($people, form: "the") } han perdido su último asentamiento.
news-people_met = Has conocido { NATION($people, form: "to") }.
news-power_traded = Has { $deal ->
    [sold] vendido
   *[bought] comprado
} { NATION($people, form: "to") } { COUNT($tons, of: "ton") } de { NAME($good) } por { $gold } de oro.
news-pupil_refused = { NATION($people, form: "the") } no confían en ti lo bastante para enseñarte ahora.
news-sacred_ground_entered = Has profanado un suelo sagrado para { NATION($people, form: "the") }, y lo saben.
news-ship_raided = Unos guerreros { NATION($people, form: "of") } dañan { NAME($type, form: "the") } en { SETTLEMENT($settlement) }.
news-sided_with_crown = { NATION($people, form: "the") } toman las armas por la Corona.
news-skill_learned = { NATION($people, form: "the") } han enseñado una profesión a tu colono: { NAME($profession) }.
news-survivors_found = Se une a ti un superviviente de un asentamiento perdido.
news-treasure_found = De { WORDS($source) } se saca un tesoro de { $gold } de oro. Ahora debe llegar a tu puerto.
news-tribute_paid = { NATION($people, form: "the") } envían a { SETTLEMENT($settlement) } { COUNT($tons, of: "ton") } de { NAME($good) } como tributo.
news-tribute_refused = { NATION($people, form: "the") } no pagarán tributo.
news-village_destroyed = Has destruido un asentamiento { NATION($people, form: "of") }.
news-visitor_killed = { NAME($type, form: "your") } no { NAME($type, form: "gender") ->
    [mpl] han
    [fpl] han
   *[other] ha
} vuelto de su visita { NATION($people, form: "to") }.
news-wagon_turned_away = { NATION($people, form: "the") } no comercian con un enemigo.
news-war_incited = Por { $gold } de oro, { NATION($people, form: "the") } se vuelven contra { NATION($against, form: "the") }.

## Refusals

why-already_haggled = Lo que ya se ha regateado no se puede regalar.
why-bad_target = Solo se les puede volver contra un rival que conozcas o, en la revolución, contra la Corona.
why-mission_stands = Este asentamiento ya tiene una misión.
why-missions_need_faith = En esta era, una misión se funda convirtiendo a la potencia a tu religión.
why-no_rival_mission = Ningún rival tiene aquí una misión.
why-no_treaty = Rechazaste el tratado de esta nación.
why-not_beside_village = La unidad debe estar junto al asentamiento, y no a bordo de un barco.
why-not_wanted = No quieren { NAME($good) }: { WORDS($cause) }.
why-paid_already = Este asentamiento ya pagó tributo una vez, y no volverá a hacerlo.
why-ships_unwelcome = Este asentamiento está demasiado enojado para dejar que se acerque un barco tuyo.
why-strangers = Antes debes conocer a esta nación en tierra.
why-taught_already = Este asentamiento ya tuvo su único alumno. Solo una capital vuelve a enseñar.
why-unclaimed = Ninguna nación que conozcas reclama esa casilla.
why-wrong_caller = Para esto hace falta { WORDS($needed) }.

## Effects

effect-alarm_rise = { $change } de recelo causado
effect-free_land = la tierra indígena se usa sin pago ni recelo
effect-expert_missions = todas las misiones cuentan como expertas
effect-mission_calm = { $change } de calma por las misiones
effect-convert_chance = { $change } a la probabilidad de conversos en la guerra
effect-safe_scouts = ningún jefe hace daño a tus batidores
effect-rumour_luck = los batidores tienen más suerte con los rumores
effect-mission_offence = { $change } de ofensa causada por las misiones
effect-incite_price = { $change } al precio de incitar a una nación indígena
effect-plunder_odds = { $change } a la probabilidad de no obtener botín{ $of }
effect-plunder_multiple = { $change } al multiplicador del botín{ $of }
effect-plunder = { $change } de botín{ $of }
effect-tribute_threat = { $change } de peso al exigir tributo
effect-safe_conduct = salvoconducto de las potencias independientes en calma{ $of }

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
word-visitors = visitantes

## At a village

peoples-tribute-hint = Funciona mejor con un ejército fuerte cerca, y despierta su recelo.
peoples-demand-tribute = Exigir tributo
peoples-attack-alarm = Un ataque añade hasta { $alarm } de recelo
peoples-offer = Ofrecer { NAME($good) }
peoples-wagon-at-risk = Están en guerra contigo y podrían quedarse con la caravana. ¿Entrar?
peoples-audience-hint = Averigua qué enseñan y qué desean. El primer huésped bienvenido recibe un obsequio.
peoples-scout-at-risk = Están en guerra contigo y no perdonarán a un batidor. ¿Entrar?
peoples-speak-with-chief = Hablar con el jefe
peoples-uneasy-chief = Un jefe en alerta podría matar al batidor.
peoples-train-as = Formarse como { $skill }
peoples-ask-to-learn = Pedir que le enseñen
peoples-lesson-hint = Una nación en calma siempre accede; en alerta, a veces; en tensión, nunca.
peoples-mission-hint = Recelo { $alarm }. El misionero se queda.
peoples-found-mission = Fundar una misión
peoples-denounce = Denunciar la misión { ADJECTIVE($other, form: "f") }
peoples-denounce-hint = Podría pasar a ser tuya. El misionero se pierde en cualquier caso.
peoples-incite = Volverlos contra { NATION($other, form: "the") } ({ $gold } de oro)

## Questions

peoples-treaty-warning = { NATION($people, form: "the") } lo tomarán como una amenaza de guerra, y nunca te enseñarán, te venderán tierras, pagarán tributo ni permitirán una misión. ¿Rehusar?
peoples-treaty-offer = { NATION($people, form: "the") } viven en esta tierra desde mucho antes de tu llegada. Sus enviados ofrecen un tratado de paz, y no lo ofrecerán dos veces.
peoples-treaty-title = { NATION($people, form: "the") }
peoples-accept-treaty = Aceptar el tratado
peoples-refuse = Rehusar
peoples-go-on = Seguir con el trabajo
peoples-land-title = Tierra indígena
peoples-land-unclaimed = Ya nadie reclama esta tierra.
peoples-land-owner = Esta tierra pertenece { NATION($people, form: "to") }.
peoples-land-price = La cederán por { $gold } de oro.
peoples-land-not-for-sale = A ti no te la venderán.
peoples-land-alarm = Si la tomas, su recelo sube en { $alarm }{ $later ->
    [yes] { " " }al terminar el trabajo
   *[no] { "" }
}.
peoples-pay = Pagar { $gold } de oro
peoples-take-it = Tomarla
peoples-leave-land = Dejársela
peoples-haggle-hint = Puede que ofrezcan más, o que pierdan la paciencia y te despidan.
peoples-trade-title = Comercio con { TERM($name, form: "the") }
peoples-bid = { TERM($name, form: "the") } { $raised ->
    [yes] suben su oferta a
   *[no] ofrecen
} { $gold } de oro, sin impuestos, por { $goods }.
peoples-port-bids = Tu puerto ofrece cerca de { $gold } por la misma cantidad.
peoples-accept-bid = Aceptar { $gold } de oro
peoples-haggle = Regatear
peoples-make-gift = Regalarlo
peoples-gift-hint = Los calma más.
peoples-leave = Marcharse
peoples-cannot-pay = Solo tienes { $gold } de oro, y se ofenderán. ¿Continuar?
peoples-buy-ware = Comprar { NAME($good) } por { $gold } de oro
peoples-haggle-over = Regatear por { NAME($good, form: "the") }
peoples-buy-nothing = No comprar nada
peoples-wares-offer = { TERM($name, form: "the") } te venderán { COUNT($tons, of: "ton") } de una de sus mercancías. Tienes { $gold } de oro.
peoples-begging = { TERM($name, form: "the") } han tenido una mala temporada y piden { $goods } a { $at_wagon ->
    [yes] tu caravana
   *[no] { $place }
}.
peoples-begging-risk = Si te guardan rencor, crecerá.
peoples-demanding = { TERM($name, form: "the") } llegan a { $at_wagon ->
    [yes] tu caravana
   *[no] { $place }
} con sus agravios y exigen { $goods }.
peoples-demand-risk = Su asentamiento tomará las armas contra ti.
peoples-visit-title = Una visita { TERM($name, form: "of") }
peoples-give = Dar { $goods }
peoples-give-hint = Los calma.
peoples-mounds-title = Túmulos
peoples-mounds = La expedición ha dado con unos túmulos. Puede que guarden oro, pero son las tumbas de alguien, y la nación que las vea abiertas irá a la guerra.
peoples-leave-mounds = Dejarlos en paz
peoples-dig = Excavar

## Relations

peoples-temper-peaceful = Pacífico
peoples-temper-preying = Ataca a viajeros solitarios
peoples-temper-hostile = Ataca a unidades en campo abierto
peoples-temper-furious = Ataca a todo
peoples-treaty-refused = Rechazaste su tratado
peoples-treaty = Tratado
peoples-with-the-crown = Del lado de la Corona
peoples-capital = Capital
peoples-mission-expert = Tuya, experta
peoples-mission-yours = Tuya
peoples-mission-of = { ADJECTIVE($other, form: "f") }
peoples-mission-foreign = Extranjera
peoples-buy-land = Comprar por { $gold } de oro
peoples-take-land = Tomar (recelo +{ $alarm })
peoples-take-land-warning = ¿Tomar su tierra sin pagar?
peoples-unmet = Aún no has conocido a esta nación en tierra
peoples-mood = { $mood }, con recelo { $alarm }
peoples-mission = Misión: { $whose }
peoples-trains = Forma: { $skill }
peoples-wants = Desea { NAME($goods) }
peoples-sells = Vende { NAME($goods) }
peoples-land-of = Tierra { NATION($people, form: "of") }
