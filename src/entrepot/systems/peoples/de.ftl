## News

news-alarm_fell = Der Argwohn { NATION($people, form: "the-gen") } hat sich gelegt; sie sind jetzt { WORDS($mood) }.
news-alarm_rose = { NATION($people, form: "the") } sind jetzt { WORDS($mood) }.
news-building_burned = Krieger { NATION($people, form: "the-gen") } brennen in { SETTLEMENT($settlement) } { NAME($building, form: "the-acc") } nieder.
news-chief_gave_gold = Das Oberhaupt dieser Siedlung { NATION($people, form: "the-gen") } gibt dir Geschenke im Wert von { $gold } Gold mit.
news-chief_met = Hier bilden { NATION($people, form: "the") } aus: { NAME($skill) }. Am meisten wünschen sie: { NAME($wants) }.
news-chief_refused_audience = Das Oberhaupt dieser Siedlung { NATION($people, form: "the-gen") } empfängt deinen Späher nicht.
news-chief_told_tales = { NATION($people, form: "the") } beschreiben das Land ringsum, und deine Karte wächst.
news-colonist_killed = Ein Angriff { NATION($people, form: "the-gen") } hat in { SETTLEMENT($settlement) } ein Leben gefordert ({ NAME($profession) }).
news-convert_joined = Ein Bekehrter aus dem Volk { NATION($people, form: "the-gen") } lebt nun bei dir.
news-convert_left = Ein Bekehrter, in der Wildnis allein gelassen, ist heimgekehrt.
news-could_not_pay = Du kannst nicht zahlen, was { NATION($people, form: "the") } verlangen, und sie nehmen es übel.
news-denunciation_failed = { NATION($people, form: "the") } halten zu ihrer Mission, und dein Missionar ist verloren.
news-expedition_lost = { NAME($type, form: "your") } { NAME($type, form: "gender") ->
    [pl] gingen dem Gerücht nach und wurden
   *[other] ging dem Gerücht nach und wurde
} nie wieder gesehen.
news-fountain_found = Die Kunde von einem Jungbrunnen lockt { COUNT($recruits, of: "emigrant") } an deinen Kai.
news-gift_made = { NATION($people, form: "the") } nehmen dein Geschenk an: { COUNT($tons, of: "ton") } { NAME($good) }.
news-gift_received = { NATION($people, form: "the") } bringen ein Geschenk nach { SETTLEMENT($settlement) }: { COUNT($tons, of: "ton") } { NAME($good) }.
news-gold_found = Die Expedition bringt { $gold } Gold aus { WORDS($source) } mit.
news-gold_stolen = Krieger { NATION($people, form: "the-gen") } erbeuten in { SETTLEMENT($settlement) } { $gold } Gold.
news-goods_stolen = Krieger { NATION($people, form: "the-gen") } erbeuten in { SETTLEMENT($settlement) } { COUNT($tons, of: "ton") } { NAME($good) }.
news-haggle_failed = { NATION($people, form: "the") } haben genug vom Feilschen und schicken dich fort.
news-land_bought = { NATION($people, form: "the") } verkaufen ein Feld ihres Landes für { $gold } Gold.
news-land_taken = { NATION($people, form: "the") } verübeln dir, dass du ihr Land nutzt.
news-mission_founded = Du hast bei { NATION($people, form: "the-dat") } eine Mission gegründet.
news-mission_lost = { NATION($people, form: "the") } haben deine Mission { NATION($rival, form: "the-dat") } überlassen.
news-missions_burned = { NATION($people, form: "the") } haben deine Missionen niedergebrannt.
news-nothing_found = Die Suche bleibt ohne Ergebnis.
news-people_dispersed = { NATION($people, form: "the") } haben ihre letzte Siedlung verloren.
news-people_met = Du bist { NATION($people, form: "the-dat") } begegnet.
news-power_traded = Bei { NATION($people, form: "the-dat") } hast du { COUNT($tons, of: "ton") } { NAME($good) } für { $gold } Gold { $deal ->
    [sold] verkauft
   *[bought] gekauft
}.
news-pupil_refused = { NATION($people, form: "the") } trauen dir nicht genug, um dich jetzt zu unterweisen.
news-sacred_ground_entered = Du hast Boden entweiht, der { NATION($people, form: "the-dat") } heilig ist, und sie wissen es.
news-ship_raided = Krieger { NATION($people, form: "the-gen") } beschädigen in { SETTLEMENT($settlement) } { NAME($type, form: "the-acc") }.
news-sided_with_crown = { NATION($people, form: "the") } greifen für die Krone zu den Waffen.
news-skill_learned = { NATION($people, form: "the") } haben deinen Kolonisten einen Beruf gelehrt: { NAME($profession) }.
news-survivors_found = Ein Überlebender einer verschollenen Siedlung schließt sich dir an.
news-treasure_found = Aus { WORDS($source) } wird ein Schatz von { $gold } Gold geholt. Nun muss er deinen Hafen erreichen.
news-tribute_paid = { NATION($people, form: "the") } schicken { COUNT($tons, of: "ton") } { NAME($good) } als Tribut nach { SETTLEMENT($settlement) }.
news-tribute_refused = { NATION($people, form: "the") } zahlen keinen Tribut.
news-village_destroyed = Du hast eine Siedlung { NATION($people, form: "the-gen") } zerstört.
news-visitor_killed = { NAME($type, form: "your") } { NAME($type, form: "gender") ->
    [pl] sind
   *[other] ist
} von { NATION($people, form: "the-dat") } nicht zurückgekehrt.
news-wagon_turned_away = { NATION($people, form: "the") } handeln nicht mit einem Feind.
news-war_incited = Für { $gold } Gold wenden sich { NATION($people, form: "the") } gegen { NATION($against, form: "the-acc") }.

## Refusals

why-already_haggled = Waren, um die gefeilscht wurde, lassen sich nicht mehr verschenken.
why-bad_target = Sie lassen sich nur gegen einen Rivalen aufbringen, den du kennst, oder in der Revolution gegen die Krone.
why-mission_stands = Diese Siedlung hat schon eine Mission.
why-missions_need_faith = In diesem Zeitalter entsteht eine Mission, indem du die Macht zu deiner Religion bekehrst.
why-no_rival_mission = Kein Rivale hat hier eine Mission.
why-no_treaty = Du hast den Vertrag dieser Nation abgelehnt.
why-not_beside_village = Die Einheit muss neben der Siedlung stehen und darf nicht an Bord eines Schiffs sein.
why-not_wanted = { NAME($good) } nehmen sie nicht: { WORDS($cause) }.
why-paid_already = Diese Siedlung hat einmal Tribut gezahlt und tut es nie wieder.
why-ships_unwelcome = Diese Siedlung ist zu erzürnt, um eines deiner Schiffe heranzulassen.
why-strangers = Du musst dieser Nation erst an Land begegnen.
why-taught_already = Diese Siedlung hatte schon ihren einen Schüler. Nur eine Hauptstadt lehrt erneut.
why-unclaimed = Keine Nation, die du kennst, beansprucht dieses Feld.
why-wrong_caller = Dafür ist { WORDS($needed) } nötig.

## Effects

effect-alarm_rise = { $change } Argwohn
effect-free_land = indigenes Land wird ohne Bezahlung und ohne Argwohn genutzt
effect-expert_missions = alle Missionen gelten als erfahren
effect-mission_calm = { $change } Beruhigung durch Missionen
effect-convert_chance = { $change } auf die Chance auf Bekehrte im Krieg
effect-safe_scouts = kein Oberhaupt tut deinen Spähern etwas an
effect-rumour_luck = Späher haben mehr Glück mit Gerüchten
effect-mission_offence = { $change } Anstoß durch Missionen
effect-incite_price = { $change } Preis, um eine indigene Nation aufzuwiegeln
effect-plunder_odds = { $change } auf das Risiko, keine Beute zu machen{ $of }
effect-plunder_multiple = { $change } auf den Faktor der Beute{ $of }
effect-plunder = { $change } Beute{ $of }
effect-tribute_threat = { $change } Gewicht bei Tributforderungen
effect-safe_conduct = freies Geleit von ruhigen unabhängigen Mächten{ $of }

## Ids

word-villagers = Dorfbewohner
word-good_on_offer = angebotene Ware
word-they_sell_it = Sie haben selbst davon zu verkaufen
word-no_use_for_it = Sie haben keine Verwendung dafür
word-traded_last = Damit wurde hier zuletzt gehandelt
word-haggling_remembered = Sie haben das Feilschen nicht vergessen
word-a_wagon_or_a_ship = ein Wagenzug oder ein Schiff
word-an_unskilled_colonist = ein freier Kolonist oder ein Schuldknecht
word-an_armed_land_unit = eine bewaffnete Landeinheit
word-a_missionary = ein Missionar
word-a_scout = ein Späher
word-content = zufrieden
word-uneasy = beunruhigt
word-restless = aufgebracht
word-at_war = im Krieg
word-burned_by_raiders = bei einem Überfall niedergebrannt
word-a_golden_city = einer goldenen Stadt
word-old_ruins = alten Ruinen
word-a_friendly_camp = einem gastfreundlichen Lager
word-the_mounds = den Grabhügeln
word-the_ruins = den Trümmern
word-visitors = Besucher

## At a village

peoples-tribute-hint = Wirkt am besten mit einem starken Heer in der Nähe und erregt ihren Argwohn.
peoples-demand-tribute = Tribut fordern
peoples-attack-alarm = Ein Angriff erhöht den Argwohn um bis zu { $alarm }
peoples-offer = { NAME($good) } anbieten
peoples-wagon-at-risk = Sie sind mit dir im Krieg und könnten den Wagenzug behalten. Hineinfahren?
peoples-audience-hint = Erfahre, was sie lehren und wünschen. Der erste willkommene Gast wird beschenkt.
peoples-scout-at-risk = Sie sind mit dir im Krieg und werden keinen Späher verschonen. Hineingehen?
peoples-speak-with-chief = Mit dem Oberhaupt sprechen
peoples-uneasy-chief = Ein beunruhigtes Oberhaupt könnte den Späher töten.
peoples-train-as = Lernen: { $skill }
peoples-ask-to-learn = Um Unterweisung bitten
peoples-lesson-hint = Eine zufriedene Nation willigt immer ein, eine beunruhigte manchmal, eine aufgebrachte nie.
peoples-mission-hint = Argwohn { $alarm }. Der Missionar bleibt dort.
peoples-found-mission = Mission gründen
peoples-denounce = Die { ADJECTIVE($other) }e Mission anprangern
peoples-denounce-hint = Sie könnte deine werden. Den Missionar verlierst du in jedem Fall.
peoples-incite = Gegen { NATION($other, form: "the-acc") } aufwiegeln ({ $gold } Gold)

## Questions

peoples-treaty-warning = { NATION($people, form: "the") } werden das als Kriegsdrohung verstehen. Sie werden dich nie unterweisen, dir kein Land verkaufen, keinen Tribut zahlen und keine Mission dulden. Ablehnen?
peoples-treaty-offer = { NATION($people, form: "the") } lebten schon lange vor deiner Ankunft in diesem Land. Ihre Gesandten bieten einen Friedensvertrag an und werden es kein zweites Mal tun.
peoples-treaty-title = { NATION($people, form: "the") }
peoples-accept-treaty = Vertrag annehmen
peoples-refuse = Ablehnen
peoples-go-on = Weiterarbeiten
peoples-land-title = Indigenes Land
peoples-land-unclaimed = Niemand beansprucht dieses Land mehr.
peoples-land-owner = Dieses Land gehört { NATION($people, form: "the-dat") }.
peoples-land-price = Für { $gold } Gold geben sie es her.
peoples-land-not-for-sale = Dir verkaufen sie es nicht.
peoples-land-alarm = Nimmst du es, steigt ihr Argwohn um { $alarm }{ $later ->
    [yes] , sobald die Arbeit getan ist
   *[no] { "" }
}.
peoples-pay = { $gold } Gold zahlen
peoples-take-it = Nehmen
peoples-leave-land = Ihnen lassen
peoples-haggle-hint = Vielleicht bieten sie mehr, vielleicht verlieren sie die Geduld und schicken dich fort.
peoples-trade-title = Handel mit { TERM($name, form: "the-dat") }
peoples-bid = { TERM($name, form: "the") } bieten { $raised ->
    [yes] nun { $gold }
   *[no] { $gold }
} Gold, steuerfrei, für { $goods }.
peoples-port-bids = Dein Hafen bietet für dieselbe Menge etwa { $gold }.
peoples-accept-bid = { $gold } Gold annehmen
peoples-haggle = Feilschen
peoples-make-gift = Verschenken
peoples-gift-hint = Besänftigt sie mehr.
peoples-leave = Gehen
peoples-cannot-pay = Du hast nur { $gold } Gold, und sie werden es dir übel nehmen. Fortfahren?
peoples-buy-ware = { NAME($good) } für { $gold } Gold kaufen
peoples-haggle-over = Um { NAME($good) } feilschen
peoples-buy-nothing = Nichts kaufen
peoples-wares-offer = { TERM($name, form: "the") } verkaufen dir { COUNT($tons, of: "ton") } einer ihrer Waren. Du hast { $gold } Gold.
peoples-begging = { TERM($name, form: "the") } hatten ein karges Jahr und bitten { $at_wagon ->
    [yes] deinen Wagenzug
   *[no] { $place }
} um { $goods }.
peoples-begging-risk = Hegen sie einen Groll, wird er wachsen.
peoples-demanding = { TERM($name, form: "the") } kommen mit Beschwerden { $at_wagon ->
    [yes] zu deinem Wagenzug
   *[no] nach { $place }
} und fordern { $goods }.
peoples-demand-risk = Ihre Siedlung wird gegen dich zu den Waffen greifen.
peoples-visit-title = Ein Besuch { TERM($name, form: "the-gen") }
peoples-give = { $goods } geben
peoples-give-hint = Besänftigt sie.
peoples-mounds-title = Grabhügel
peoples-mounds = Die Expedition ist auf Grabhügel gestoßen. Vielleicht bergen sie Gold, doch es sind Gräber, und eine Nation, die sie geöffnet sieht, zieht in den Krieg.
peoples-leave-mounds = In Frieden lassen
peoples-dig = Graben

## Relations

peoples-temper-peaceful = Friedlich
peoples-temper-preying = Greift einzelne Reisende an
peoples-temper-hostile = Greift Einheiten im offenen Feld an
peoples-temper-furious = Greift alles an
peoples-treaty-refused = Du hast ihren Vertrag abgelehnt
peoples-treaty = Vertrag
peoples-with-the-crown = Auf der Seite der Krone
peoples-capital = Hauptstadt
peoples-mission-expert = Deine, erfahren
peoples-mission-yours = Deine
peoples-mission-of = { ADJECTIVE($other) }
peoples-mission-foreign = Fremd
peoples-buy-land = Für { $gold } Gold kaufen
peoples-take-land = Nehmen (Argwohn +{ $alarm })
peoples-take-land-warning = Ihr Land ohne Bezahlung nehmen?
peoples-unmet = Du bist dieser Nation noch nicht an Land begegnet
peoples-mood = { $mood }, Argwohn { $alarm }
peoples-mission = Mission: { $whose }
peoples-trains = Bildet aus: { $skill }
peoples-wants = Wünscht { NAME($goods) }
peoples-sells = Verkauft { NAME($goods) }
peoples-land-of = Land { NATION($people, form: "the-gen") }
