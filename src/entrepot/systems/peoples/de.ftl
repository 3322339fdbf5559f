## News

## Refusals

why-not_wanted = { NAME($good) } nehmen sie nicht: { WORDS($cause) }.
why-wrong_caller = Dafür ist { WORDS($needed) } nötig.

## Effects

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
