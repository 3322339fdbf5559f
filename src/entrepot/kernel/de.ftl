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
