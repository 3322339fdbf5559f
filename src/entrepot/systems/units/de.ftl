## News

news-hampered = { UNIT($unit, form: "your") } { UNIT($unit, form: "gender") ->
    [pl] können
   *[other] kann
} nicht jeden Auftrag erfüllen. { HITCH($hitch) }
news-held_up = { UNIT($unit, form: "your") } { UNIT($unit, form: "gender") ->
    [pl] kommen
   *[other] kommt
} nicht voran. { HITCH($hitch) }
news-journey_blocked = { UNIT($unit, form: "your") } { UNIT($unit, form: "gender") ->
    [pl] kommen nicht weiter und warten
   *[other] kommt nicht weiter und wartet
} auf Befehle. { HITCH($hitch) }
news-sentry_roused = { UNIT($unit, form: "your") } auf Wache { UNIT($unit, form: "gender") ->
    [pl] sind alarmiert und warten
   *[other] ist alarmiert und wartet
} auf Befehle. { HITCH($hitch) }
news-task_finished = { UNIT($unit, form: "your") } { UNIT($unit, form: "gender") ->
    [pl] finden
   *[other] findet
} nichts mehr { $task ->
    [explore] zu erkunden
    [improve] zu verbessern
    [ship] zu befördern
    [preach] zu bekehren
    [prospect] zu erschließen
   *[other] zu tun
} und { UNIT($unit, form: "gender") ->
    [pl] warten
   *[other] wartet
} auf Befehle.
news-tools_worn_out = Ein Pionier hat sein letztes Werkzeug verbraucht und ist wieder Kolonist.

## Refusals

why-at_sea = An Bord eines Schiffs auf See geht das nicht.
why-cannot_board = { UNIT($unit, form: "the") } { UNIT($unit, form: "gender") ->
    [pl] lassen
   *[other] lässt
} sich damit nicht befördern.
why-needs_sea = Schiffe bleiben auf offener See und in den eigenen Häfen.
why-needs_ship = Dort ist Wasser, und keines deiner Schiffe liegt dort mit freiem Platz.
why-no_moves_left = { UNIT($unit, form: "the") } { UNIT($unit, form: "gender") ->
    [pl] haben
   *[other] hat
} in dieser Runde keine Züge mehr.
why-no_path = Dorthin führt kein bekannter Weg.
why-no_room = { UNIT($unit, form: "the") } { UNIT($unit, form: "gender") ->
    [pl] haben
   *[other] hat
} dafür keinen Platz.
why-not_a_pioneer = Das kann nur ein Pionier mit Werkzeug.
why-not_adjacent = Das ist mehr als einen Schritt entfernt.
why-not_on_map = { UNIT($unit, form: "the") } { UNIT($unit, form: "gender") ->
    [pl] sind
   *[other] ist
} nicht auf der Karte.
why-not_together = Die beiden sind nicht am selben Ort.
why-nowhere_to_unload = { SETTLEMENT($settlement) } hat kein Lagerhaus, also kann dort kein Wagen und keine Flotte entladen.
why-occupied = Eine andere Nation hält dieses Feld.
why-only_to_a_destination = Wagen und Flotten reisen nur zu einem Ziel: Wähle ein Lagerhaus oder eine Stadt.
why-under_repair = { UNIT($unit, form: "the") } { UNIT($unit, form: "gender") ->
    [pl] werden
   *[other] wird
} ausgebessert.
why-wrong_ground = Dafür ist nötig: { WORDS($needs) }.
why-wrong_unit = Das ist keine Aufgabe für { UNIT($unit, form: "the-acc") }.

## Hitches

hitch-no_way = Zum Ziel führt kein bekannter Weg.
hitch-blocked = Eine fremde Einheit versperrt den einzigen Weg.
hitch-in_quarantine = Die Einheit darf { SETTLEMENT($settlement) } erst verlassen, wenn die Seuche vorüber ist.
hitch-awaits_ship = Die Einheit wartet auf ein Schiff, das sie mitnimmt.
hitch-no_work = Vorerst gibt es nichts zu tun.
hitch-enemy_near = Ein Feind ist zu nah.
hitch-enemy_sighted = Feind in Sicht: { NAME($type) }.
hitch-no_berth = Auf dem letzten Schiff war kein Platz, also wartet die Einheit auf das nächste.
hitch-work_not_needed = Die begonnene Arbeit ist dort nicht mehr nötig.
hitch-nothing_to_carry = Es gibt nichts zu befördern, also wartet die Einheit auf Ladung.
hitch-no_hold_free = Für { NAME($good) } war kein Laderaum frei.

## Effects

effect-pace = { $change } Tempo{ $of } beim Start von hier
effect-moves = { $change } { NOUN($count, of: "move") }{ $of }
effect-sight = { $change } { NOUN($count, of: "tile") } Sichtweite{ $of }
effect-warehouse = erschließt Vorkommen und schickt Konvois los
effect-free_landing = Entdecker landen, ohne Züge zu verbrauchen
effect-explorer_step = { $scope } kostet Entdecker höchstens { $amount } { NOUN($count, of: "step") } auf der Straße
effect-seafaring = Entdecker überqueren Wasser ohne Schiff{ $of }

## Ids

word-unit_of_yours = eigene Einheit
word-land_without_a_road = Land ohne Straße
word-a_forest = ein Wald
word-unplowed_land = offenes, flaches Land, das noch nicht gepflügt ist
word-good = Ware
word-tons = Tonnen
word-cargo = Ladung
word-units = Einheiten

## What a unit is doing

units-under-repair = Wird ausgebessert
units-aboard = An Bord
units-doing-sentry = Auf Wache
units-doing-fortifying = Verschanzt sich
units-doing-fortified = Verschanzt
units-doing-road = Baut eine Straße
units-doing-clear = Rodet den Wald
units-doing-plow = Pflügt
units-doing-survey = Schürft
units-doing-explore = Erkundet
units-doing-improve = Verbessert das Land
units-doing-ship = Befördert Waren und Menschen
units-doing-preach = Predigt
units-doing-prospect = Sucht Orte für Außenposten
units-doing-convoy = Liefert
units-doing-packet = Bedient die Nachschublinien
units-doing-route = Auf einer Handelsroute
units-bound-for = Unterwegs nach { $place }, noch { COUNT($turns, of: "turn") }
units-on-a-journey = Unterwegs, noch { COUNT($turns, of: "turn") }

## What a unit carries

units-lot = { $tons } t { NAME($good) }
units-gold = { $gold } Gold
units-role-takes = Braucht { $needs }.
units-holds-full = { $used } von { $holds } { $holds ->
    [one] Laderaum
   *[other] Laderäumen
} voll
