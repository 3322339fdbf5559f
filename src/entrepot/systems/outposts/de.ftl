## News

news-mountain_surveyed = Vom Gipfel aus hat ein Entdecker das Umland kartiert.
news-outpost_converted = { SETTLEMENT($settlement) } ist vom Außenposten zur Siedlung herangewachsen.
news-outpost_founded = Der Außenposten { SETTLEMENT($settlement) } ist gegründet.
news-outpost_visited = Nachbarn sind zum Handeln nach { SETTLEMENT($settlement) } gekommen. Ihr Gastgeschenk: { WORDS($gift) }.
news-power_annexed = { SETTLEMENT($settlement) } ist besiegt und lebt als deine Siedlung weiter.
news-visitor_set_out = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [pl] haben
   *[other] hat
} Besucher nach { SETTLEMENT($outpost) } geschickt.
news-visitor_turned_back = Die Besucher, welche { NATION($other, form: "the") } geschickt { NATION($other, form: "gender") ->
    [pl] haben
   *[other] hat
}, fanden keinen Weg nach { SETTLEMENT($settlement) } und sind heimgekehrt.

## Refusals

why-has_depot = Hier steht schon ein Depot.
why-not_an_explorer = Das kann nur ein Entdecker.
why-not_an_outpost = { SETTLEMENT($settlement) } ist kein Außenposten.
why-not_enough_charter_points = Das kostet { COUNT($needed, of: "charter_point") }, und du hast { $held }.
why-too_near_to_grow = Eine Siedlung braucht mindestens { COUNT($spacing, of: "tile") } Abstand zu jeder anderen.
why-too_near_for_outpost = Hier lässt sich nichts gründen: Bis zur nächsten Siedlung oder zum nächsten Außenposten sind es weniger als { COUNT($spacing, of: "tile") }.

## Effects

effect-survey_turns = { $change } { NOUN($count, of: "turn") } zum Vermessen
effect-annexation = Entdecker können besiegte Mächte zu Siedlungen machen
effect-conquest_points = { $change } { NOUN($count, of: "charter_point") } für jede Eroberung
effect-outpost_cost = { $change } Kosten für Außenposten

## Ids

word-outposts_lie_abroad = Außenposten liegen außerhalb des Mutterlands
word-a_settler = ein Siedler
word-outpost_conversion = Umwandlung
word-outposts_owned = eigene Außenposten
word-it_was_abandoned = der Ort wurde aufgegeben
word-pressure = Glaubensdruck
word-rumours = Gerüchte
word-combat = Waffenhilfe
word-charter_points = Freibriefpunkte
word-food = Nahrung

## Explorers on the map

outposts-amount-of = { $amount } { $what }
outposts-found-hint = Kostet { COUNT($points, of: "charter_point") }. { $prospect }
outposts-found = Außenposten gründen
outposts-survey-hint = { COUNT($turns, of: "turn") } Arbeit { $turns ->
    [one] deckt
   *[other] decken
} { COUNT($radius, of: "tile") } ringsum auf.
outposts-survey = Vermessen
outposts-no-deposit = Neben diesem Feld liegt kein Vorkommen.
outposts-prospect = Ein Außenposten würde hier alle { COUNT($turns, of: "turn") } { $goods } gewinnen.
outposts-surveying = Runde { $turn } von { $turns }
outposts-points-note = Der nächste Außenposten kostet { $cost }. Für übrige Punkte bekommt ein Außenposten ein Depot. Punkte gibt es für Handel und Besuche in Außenposten, für Unternehmungen sowie für Bekehrungen und Eroberungen in fernen Erdteilen.
outposts-points = Freibriefpunkte
outposts-visitors = Besucher auf dem Weg nach { $outpost }

## A beaten power

outposts-annex = { $cramped ->
    [yes] Zum Außenposten machen
   *[no] Zur Siedlung machen
}
outposts-disperse = Auflösen
outposts-beaten-text = Dein Entdecker hat eine unabhängige Macht besiegt. Sie kann als { $cramped ->
    [yes] dein Außenposten
   *[no] deine Siedlung
} weiterleben.
outposts-beaten = Eine besiegte Macht
word-a_mountain = ein Berg
