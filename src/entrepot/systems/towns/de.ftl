## The town screen

towns-warning = Die Fachleute gehen aufs Feld, und die Bauliste wird geleert. Den Ort wieder zur Stadt zu machen, würde heute { $gold } Gold kosten.
towns-specialise = Umwandeln: { $speciality }
towns-militia = { $food } von { $needed } Nahrung für eine Miliz.
towns-make-city = Für { $gold } Gold zur Stadt machen
towns-about = Eine Landstadt braucht keine Befehle und zählt zu { $percent } % für die Siedlungsobergrenze. Sie hat weder Fachleute noch Bauliste: Aus { LIST($goods) } werden Hämmer, die je { $gold } Gold einbringen, und Gebäude und Einheiten werden gekauft. Ihre Ausrichtung lässt sich jeweils nach { COUNT($turns, of: "turn") } ändern.
towns-feed = { $city } versorgen
towns-buy = { $name } für { $gold } Gold kaufen
towns-idle-purchase = Ohne Fachleute nützt das nichts, und eine Landstadt hat keine. Trotzdem kaufen?

## Ids

word-made_into_hammers = zu Hämmern verarbeitet
word-hammers_sold = verkaufte Hämmer
word-sold = verkauft
word-sent_to_cities = an Städte geliefert
word-towns = Landstädte
word-cities_held = eigene Städte
word-city_of_yours = eigene Stadt
word-speciality = Ausrichtung

## News

news-city_made = { SETTLEMENT($settlement) } ist wieder eine Stadt.
news-militia_raised = Das Heerlager in { SETTLEMENT($settlement) } hat eine Miliz aufgestellt.
news-town_made = { SETTLEMENT($settlement) } ist nun eine Landstadt und braucht keine Befehle.

## Refusals

why-already_buying = Diese Landstadt wartet auf ihren Einkauf und kann nächste Runde wieder kaufen.
why-capital_stays_a_city = Die Hauptstadt bleibt immer eine Stadt.
why-not_a_town = { SETTLEMENT($settlement) } ist keine Landstadt.
why-speciality_too_new = Die Ausrichtung lässt sich in { COUNT($turns, of: "turn") } wieder ändern.
