## Ids

word-urban_tiles = Stadtfelder
word-public_works = öffentliche Bauten
word-ruins = Ruinen
word-natural_wonder = Naturwunder
word-tax = Steuer
word-settlements_over_the_cap = Siedlungen über der Obergrenze
word-overpopulation = Übervölkerung
word-new_deposits = neue Vorkommen
word-natural_wonders = Naturwunder
word-city_watch = Stadtwache
word-already_urban = das Feld ist schon bebaut
word-site_out_of_reach = das Feld liegt außer Reichweite
word-not_adjoining = es muss an ein Stadtfeld grenzen
word-rumour_unexplored = erst muss das Gerücht auf dem Feld erkundet werden
word-held_by_another = das Feld gehört einer anderen Siedlung
word-wonder_in_the_way = dort liegt ein Naturwunder
word-no_ground_left = es ist kein Baugrund mehr frei
word-ruin = Ruine
word-citizens = Bürger

## The city screen

cities-homeland-city = Eine Stadt des Mutterlands im Erdteil { NAME($land) }
cities-colony-in = Eine Kolonie im Erdteil { NAME($land) }
cities-colony-between = Eine Kolonie zwischen den Erdteilen
cities-unhappy = Unzufriedenheit kostet { $percent } % aller Erträge außer Nahrung und begünstigt Aufstand und Seuche.
cities-ruins = Eine Ruine lässt sich nicht instand setzen. Überbaue ein verwüstetes Feld mit einem Viertel und ein zerstörtes Gebäude mit einem anderen.
cities-houses-full = Alle Häuser sind voll: Übervölkerung kostet je Stufe { $cost } Zufriedenheit.
cities-content = Die Leute sind zufrieden.
cities-no-watch = Hier gibt es keine Stadtwache: Ohne Truppen fällt der Ort beim ersten siegreichen Angriff.
cities-watch = Kompanien der Stadtwache: { $standing } von { $full }. Ein Feind muss erst die Truppen und dann jede von ihnen schlagen.
cities-public-works = Öffentliche Bauten: { $gold } Gold
cities-public-works-hint = +{ $housing } Wohnraum und +{ $happiness } Zufriedenheit, auf Dauer.
cities-project = { TERM($name) }: { $hammers } Hämmer
cities-plot-centre = Zentrum
cities-plot-district = Viertel
cities-plot-improved = Erschlossen
cities-plot-ruin = Ruine
cities-plot-foreign = Beim Nachbarn
cities-plot-worked = Bestellt: { $turns } von { $needed }
cities-plot-wild = Wildnis
cities-district-over-ruin = Das überbaut die Ruine und beendet die Unzufriedenheit, die sie verursacht.
cities-district-over-deposit = Das Vorkommen ({ NAME($good) }) ließe sich nicht mehr nutzen.
cities-district-over-field = Niemand könnte dieses Feld mehr bestellen.
cities-build-district = Hier ein Viertel bauen ({ $terrain })
cities-happiness = Zufriedenheit
cities-housing = Wohnraum

## Notes on a tile

cities-land = { NAME($land) } ({ $home ->
    [yes] Mutterland
   *[no] ferner Erdteil
})
cities-wonder = Naturwunder: { TERM($name) }, +{ $happiness } Zufriedenheit in der Nähe

## News

news-deposit_found = Bei { SETTLEMENT($settlement) } wurde ein Vorkommen entdeckt: { NAME($good) }.
news-district_built = { SETTLEMENT($settlement) } hat ein neues Viertel.
news-dominion_nears = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] siegen
   *[other] siegt
} in { COUNT($turns, of: "turn") } durch Vorherrschaft, wenn keine Hauptstadt verloren geht.
news-legacy_completed = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] haben
   *[other] hat
} ein Vermächtnis vollendet: { NAME($legacy) }.
news-nation_fell = Die letzte { ADJECTIVE($seat) }e Siedlung ist verloren, und diese Nation scheidet aus.
news-overpopulation = In { SETTLEMENT($settlement) } fehlt Wohnraum, was { $unhappiness } Zufriedenheit kostet. Ein Viertel, ein Siedler oder ein Kolonist würde helfen.
news-reduced_to_outpost = Dein Volk ist zu klein, um { SETTLEMENT($settlement) } zu regieren. Der Ort wird zum Außenposten.
news-ruin_built_over = { SETTLEMENT($settlement) } hat eine Ruine überbaut.
news-wonder_found = Die Kunde von einem Naturwunder erreicht die Heimat und bringt { $culture } Kultur: { NAME($wonder) }.

## Refusals

why-bad_district_site = Hier kann kein Viertel entstehen: { WORDS($cause) }.
why-no_building_slot = Jeder Bauplatz ist belegt oder trägt die Ruine eben dieses Gebäudes. Ein neues Viertel brächte weitere.
why-no_citizen_to_spare = Das braucht einen Bürger, und der letzte kann nicht fort.
why-not_enough_influence = Das kostet { $needed } Einfluss, und du hast { $held }.
why-only_in_colony = Das lässt sich nur außerhalb deines Mutterlands bauen.
why-only_in_homeland = Das lässt sich nur in deinem Mutterland bauen.

## Effects

effect-happiness = { $change } Zufriedenheit
effect-housing = { $change } Wohnraum
effect-settlement_cap = { $change } auf die Siedlungsobergrenze
effect-growth_food = { $change } Nahrungsbedarf zum Wachsen
word-housing = Wohnraum
