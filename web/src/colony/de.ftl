colony-work = Arbeit
colony-an-outpost = Ein Außenposten
colony-rename = Umbenennen
colony-previous = Vorige Siedlung
colony-next = Nächste Siedlung
colony-pages = Seiten der Siedlung
colony-population = { $count } Einwohner
colony-town-of = Eine Landstadt mit { $count ->
        [one] { $count } Einwohner
       *[other] { $count } Einwohnern
    }
colony-turns = { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    }
colony-turns-if-tools = { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    }, falls { $tools ->
        [one] { $tools } Werkzeug kommt
       *[other] { $tools } Werkzeuge kommen
    }
colony-nothing-built = Nichts ist im Bau. { $hammers ->
        [one] { $hammers } Hammer
       *[other] { $hammers } Hämmer
    } auf Vorrat.
colony-units = Einheiten
colony-buildings = Gebäude
colony-not-yet = Noch nicht
colony-enqueue = Vormerken
colony-unfinishable = nicht zu vollenden
colony-no-hammers = keine Hämmer
colony-buy = Kaufen
colony-change = Ändern
colony-choose = Wählen
colony-construction = Bau
colony-town-buys = Eine Landstadt kauft, was sie braucht.
colony-queue = Bauliste
colony-then = dann
colony-hammers = Hämmer
colony-tools = Werkzeuge
colony-what-to-build = Was sollen wir bauen?
colony-build = Bauen
colony-fields = Felder
colony-barren = Dort wächst nichts.
colony-claimed = Fremdes Land ({ $owner })
colony-claimed-hint = Fremdes Land ({ $owner }): Du musst es kaufen oder nehmen.
colony-field-offer = { $job }, { NAME($terrain) }: { $amount }
colony-none-to-move = Davon ist nichts zu verladen.
colony-no-carrier = Hier ist weder Schiff noch Wagenzug.
colony-ask-amounts = Menge erfragen
colony-harbour = Hafen
colony-gate = Am Tor
colony-no-guard = Niemand hält Wache.
colony-unload-all = Alles ausladen
colony-select-on-map = Auf der Karte wählen
colony-stores = Lager
colony-stores-empty = Das Lager ist leer.
colony-full = voll
colony-to-grow = Wachstum
colony-cancel = Abbrechen
colony-how-much = Wie viel?
colony-how-to-load = Wähle Waren im Lager, um sie zu laden.
colony-lot = { $tons } { NAME($good) }
colony-in-store = { $tons } { NAME($good) } im Lager.
colony-in-store-of = { $tons } { NAME($good) } im Lager, Platz ist für { $limit }.
colony-next-turn = { $good } in der nächsten Runde
colony-move-tons = { $tons } verladen
colony-done = Fertig
colony-on-this-tile = Auf diesem Feld
colony-job-here = { $job } auf diesem Feld
colony-settlement = Siedlung
colony-no-settlement = Du hast noch keine Siedlung.
colony-settlements = Siedlungen
colony-tables = Tabellen
colony-people = Einwohner
colony-grows-in = Wächst in
colony-rebels = Rebellen
colony-building = Im Bau
colony-nothing = Nichts
colony-governor = Statthalter
colony-percent = { $percent } %
colony-next-resident = Zuwachs
colony-governor-of = Statthalter von { $name }
colony-rename-it = { $name } umbenennen
colony-short-of-food = Nahrung fehlt
colony-not-growing = wächst nicht
colony-food = Nahrung
colony-governor-does = wählt Arbeit und Bauten
colony-name = Name
colony-idle = Ohne Arbeit
colony-outpost-unbuilt = In einem Außenposten wird nichts gebaut.
colony-no-such-work = Solche Arbeit gibt es hier nicht.
colony-how-to-staff = Wähle jemanden, dann einen Arbeitsplatz
colony-lacks = braucht { NAME($good) }
colony-work-in = Hier arbeiten: { NAME($building) }
colony-pick-first = Wähle erst jemanden, dann einen Arbeitsplatz.
colony-worker = { $who }: { $job }
colony-worker-idle = { $who }: ohne Arbeit
colony-worker-makes = { $worker }, { $amount } { NAME($good) }
colony-tab-warehouse = Lagerhaus
colony-tab-city = Stadt
colony-tab-speciality = Ausrichtung
colony-tab-faith = Glaube
colony-tab-exports = Zollhaus
colony-tab-build = Bau
colony-all-jobs = Berufe …
