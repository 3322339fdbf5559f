port-occasion = Anlass
port-tax-rate = Steuersatz
port-chance = Chance
port-good = Ware
port-thrown = Ins Meer
port-back-taxes = Steuerschuld
port-party = Wenn du eine Tea Party veranstalten würdest
port-party-takes = Was eine Tea Party kosten würde
port-no-party = Keine Küstenkolonie hat etwas, das sie ins Meer werfen könnte. Eine Erhöhung lässt sich also nicht ablehnen.
port-quirks = Eigenheiten dieser Partie
port-cheated = Geschummelt
port-quirk-original = original
port-quirk-mended = behoben
port-next-tax = Die nächste Steuer
port-kings-score = Der Zuschlag des Königs
port-odds = Aussichten
port-force = Die Königliche Armee
port-no-troops = Die Krone hat keine Truppen.
port-war-chest = Kriegskasse
port-audience = Eine Audienz
port-fine-percent = { NUMBER($percent, minimumFractionDigits: 1) } %
port-percent = { $percent } %
port-tons-at = { $tons } in { $settlement }
port-review = Der König prüft den Steuersatz in { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    } ({ $date }).
port-review-if-colony = Der König prüft den Steuersatz in { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    } ({ $date }), sofern du eine Kolonie hast.
port-kings-roll = Er würfelt 1 bis { $die } und zählt { $score } hinzu: je höher, desto härter.
port-chest-gains = Sie erhält { $gold } Gold je Runde und alle Steuern, die du zahlst.
port-chest-buys = Ihr nächster Kauf: { NAME($unit) }.
port-chest-buys-within = Ihr nächster Kauf, in höchstens { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    }: { NAME($unit) }.
port-ask-specialist = Um eine günstige Fachkraft bitten (Steuer +{ $tax })
port-export = Ausfuhr
port-boycott = Boykott
port-in-store = Im Lager
port-bid = Gebot
port-next-turn = Nächste Runde
port-exports = Ausfuhren
port-sells = Verkauft { $tons }
port-ships = Schiffe im Hafen
port-closed = Kein Schiff darf hier anlegen.
port-docks = Am Kai
port-docks-empty = Niemand wartet.
port-crossing = Auf der Überfahrt
port-no-cargo = keine Ladung
port-aboard = An Bord
port-trade = Handel
port-cargo = Ladung
port-hold-empty = Keine Ladung. Kaufe hier Waren, oder lade in einer Siedlung, was du verkaufen willst.
port-equip = Ausrüsten als …
port-no-ship = Keines deiner Schiffe liegt im Hafen, und der Hafen kauft nur Ladung. Wähle eines auf der Karte und schicke es her.
port-lot = { $tons } { NAME($good) }
port-tons-of = { $tons } von { $held }
port-sell = { $tons } verkaufen
port-as-role = als { NAME($role) }
port-arrives = { $ship } trifft in { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    } hier ein
port-makes-landfall = { $ship } sichtet in { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    } Land
port-passengers = { $count ->
        [one] { $count } Passagier
       *[other] { $count } Passagiere
    }
port-train-specialists = Fachkräfte ausbilden
port-specialists = Fachkräfte
port-train = Ausbilden
port-units = Schiffe und Artillerie
port-buy = Kaufen
port-how-many = Anzahl
port-emigrants = Auswanderer
port-crosses = Kreuze
port-crosses-a-turn = Kreuze je Runde
port-crosses-needed = Nötige Kreuze
port-nobody-comes = So kommt niemand.
port-passage = Überfahrt
port-candidates = Bewerber
port-recruit = Anwerben
port-on-offer = Im Angebot
port-gold = Gold
port-order = Auftrag
port-comes-by-choice = Der Bewerber deiner Wahl kommt in { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    } kostenlos.
port-comes-by-lot = Ein ausgeloster Bewerber kommt in { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    } kostenlos.
port-crosses-change = Die Kreuze ändern sich je Runde um { $change } und müssen { $needed } übersteigen.
port-crosses-next = Nächste Runde stehen sie bei { $crosses }.
port-passage-costs = Die Überfahrt kostet jetzt { $price } Gold und deine Kreuze.
port-pays = Zahlt
port-asks = Fordert
port-tons-a-trade = Tonnen je Handel
port-market = Markt
port-buy-for = { $tons } für { $gold } kaufen
port-hiring = Anwerben
port-crown = Die Krone
port-routes = Routen
port-bulbs = Tulpenkontrakte
port-business = Geschäfte im Hafen
port-tax-is = Steuer { $percent } %
port-sold = Verkauft
port-all-now = Alles sofort
port-no-forecast = Prognosen brauchen einen offenen Hafen und die Option „Offene Bücher“.
port-planner = Planer
port-tons-to-sell = Tonnen
port-turns-apart = Runden Abstand
port-ways-to-sell = Verkaufspläne
port-forecast-supposes = Die Prognosen nehmen an, dass sonst niemand handelt und die Steuer gleich bleibt.
port-forecast = Prognose
port-cannot-fall = Kein Verkauf kann den Preis jetzt senken.
port-visits = { $visits ->
        [one] { $visits } Besuch
       *[other] { $visits } Besuche
    }, bis { $date }
port-bid-range = Gebote von { $low } bis { $high }
port-chart = Das Gebot für { $good }, Runde für Runde
port-tons-to-fall = Ein Verkauf von { $tons ->
        [one] { $tons } Tonne
       *[other] { $tons } Tonnen
    } senkt jetzt den Preis.
port-tons-to-rise = Ein Kauf von { $tons ->
        [one] { $tons } Tonne
       *[other] { $tons } Tonnen
    } hebt ihn.
port-add-stop = Halt hinzufügen
port-save-route = Route speichern
port-route = Handelsroute
port-cancel = Abbrechen
port-route-name = Name
port-go-by-sea = Zur See
port-go-by-land = Über Land
port-remove = Entfernen
port-stop = Halt { $number }
port-never-unloaded = An keinem Halt ausgeladen: { $goods }.
port-stop-load = { $stop }: laden
port-pick-load = Laden …
port-do-not-load = { $good } nicht laden
port-stop-unload = { $stop }: ausladen
port-pick-unload = Ausladen …
port-do-not-unload = { $good } nicht ausladen
port-found-first = Gründe zuerst eine Kolonie.
port-new-route = Neue Route
port-routes-about = Ein Schiff oder Wagenzug fährt seine Route von selbst ab.
port-no-routes = Du hast keine Handelsrouten.
port-nothing = nichts
port-by-sea = zur See
port-by-land = über Land
port-edit = Ändern
port-lost-stop = Ein verlorener Halt
port-no-carrier = Für diese Route ist kein Transporter frei.
port-route-number = Route { $number }
port-stop-orders = { $unload } ausladen; { $load } laden
port-gross = Brutto
port-tax = Steuer
port-net = Netto
port-harbour = Hafen
port-prices = Preise
port-next-ship = Nächstes Schiff
port-quirks-tab = Eigenheiten
port-force-tab = Armee
port-gross-and-tax = Brutto { $gross }, Steuer { $tax }.
