## News

news-game_ended = Das Spiel ist zu Ende.

## Refusals

why-enemy_has_begun = Du führst Krieg gegen { NATION($other, form: "the-acc") }, und der Gegner hat zu ziehen begonnen, als du fertig warst.
why-game_over = Das Spiel ist zu Ende.
why-no_change = Das ist bereits so.
why-not_asked = Diese Frage liegt dir gerade nicht vor.
why-not_enough_gold = Das kostet { $needed } Gold, und du hast { $held }.
why-not_enough_goods = Das braucht { COUNT($needed, of: "ton") } { NAME($good) }; vorhanden: { $held }.
why-not_in_ruleset = Das gibt es in diesen Regeln nicht: { WORDS($system) }.
why-not_your_turn = Du bist nicht am Zug.
why-out_of_range = { WORDS($what) }: Der Wert muss zwischen { $low } und { $high } liegen.
why-question_open = Zuerst wartet eine Frage auf deine Antwort.
why-turn_is_over = Deine Runde ist vorbei.
why-unknown = Unbekannt ({ WORDS($what) }): { $given }.

## Effects

effect-unlock = schaltet { $scope } frei

## Things that are counted

noun-charter_point = { $count ->
    [one] Freibriefpunkt
   *[other] { $form ->
        [dat] Freibriefpunkten
       *[other] Freibriefpunkte
    }
}
noun-citizen = { $count ->
    [one] Bürger
   *[other] { $form ->
        [dat] Bürgern
       *[other] Bürger
    }
}
noun-emigrant = { $count ->
    [one] Auswanderer
   *[other] { $form ->
        [dat] Auswanderern
       *[other] Auswanderer
    }
}
noun-level = { $count ->
    [one] Stufe
   *[other] Stufen
}
noun-missionary_charge = { $count ->
    [one] Predigt
   *[other] Predigten
}
noun-monopoly = { $count ->
    [one] Monopol
   *[other] { $form ->
        [dat] Monopolen
       *[other] Monopole
    }
}
noun-more_tool = { $count ->
    [one] Werkzeug mehr
   *[other] { $form ->
        [dat] Werkzeugen mehr
       *[other] Werkzeuge mehr
    }
}
noun-move = { $count ->
    [one] Zug
   *[other] { $form ->
        [dat] Zügen
       *[other] Züge
    }
}
noun-person = { $count ->
    [one] Person
   *[other] Personen
}
noun-point = { $count ->
    [one] Punkt
   *[other] { $form ->
        [dat] Punkten
       *[other] Punkte
    }
}
noun-route = { $count ->
    [one] Route
   *[other] Routen
}
noun-step = { $count ->
    [one] Schritt
   *[other] { $form ->
        [dat] Schritten
       *[other] Schritte
    }
}
noun-tile = { $count ->
    [one] Feld
   *[other] { $form ->
        [dat] Feldern
       *[other] Felder
    }
}
noun-ton = { $count ->
    [one] Tonne
   *[other] Tonnen
}
noun-turn = { $count ->
    [one] Runde
   *[other] Runden
}
noun-unit = { $count ->
    [one] Einheit
   *[other] Einheiten
}
noun-warehouse_slot = { $count ->
    [one] Lagerplatz
   *[other] { $form ->
        [dat] Lagerplätzen
       *[other] Lagerplätze
    }
}
tons-of = { COUNT($tons, of: "ton") } { NAME($good) }

## Parts of effects and conditions, and dates

scope-everything = alles
scope-any-kind = jede Art
scope-for = für { $scope }
scope-is-land = Landeinheiten
scope-is-sea = Schiffe
scope-is-coast = Küstengewässer
scope-at-land = an Land
scope-at-sea = auf See
no-effect = nichts
amount-of = { $amount } { $kind }
while-conditions = { $effect } (solange gilt: { $conditions })
condition-exactly = { $fact }: { $least }
condition-at-least = { $fact }: mindestens { $least }
condition-at-most = { $fact }: höchstens { $most }
condition-between = { $fact }: mindestens { $least } und höchstens { $most }
date-spring = Frühling { $year }
date-autumn = Herbst { $year }

## What a condition asks about

fact-turn = Runde
fact-year = Jahr
fact-nation = { $so ->
    [no] spielt nicht { $of }
   *[yes] spielt { $of }
}
fact-choice = die Wahl in { $of }
fact-gold = Gold
fact-influence = Einfluss
fact-tax = Steuersatz
fact-population = Menschen in Siedlungen
fact-settlements = Siedlungen
fact-colonies = Kolonien
fact-outposts = Außenposten
fact-units = Einheiten ({ $of })
fact-advance = { $so ->
    [no] kennt { $of } nicht
   *[yes] kennt { $of }
}
fact-wars = Kriege mit anderen Spielern
fact-rebels = Anteil der Rebellen in Prozent
fact-independent = { $so ->
    [no] Unabhängigkeit nicht errungen
   *[yes] Unabhängigkeit errungen
}
fact-price = Gebot des Hafens für { $of }
fact-sold = im Hafen verkaufte Tonnen ({ $of })
fact-monopolies = Monopole ({ $of })
fact-religion = { $so ->
    [no] ohne Religion
   *[yes] mit einer Religion
}
fact-followers = Prozent der Welt, die deiner Religion folgen
fact-citizens = Bürger
fact-coastal = { $so ->
    [no] nicht am offenen Meer
   *[yes] am offenen Meer
}
fact-abroad = { $so ->
    [no] im Mutterland
   *[yes] außerhalb des Mutterlands
}
fact-building = { $so ->
    [no] ohne { $of }
   *[yes] mit { $of }
}
fact-stock = Tonnen { $of } im Lager
fact-specialists = Fachleute
fact-happiness = Zufriedenheit
fact-room = freier Wohnraum
fact-ruins = Ruinen
fact-rival_centres = Zentren anderer Religionen
fact-plague = { $so ->
    [no] frei von der Seuche
   *[yes] von der Seuche befallen
}
