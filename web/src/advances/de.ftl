advances-title = Fortschritte
advances-subtitle = Wähle ein beliebiges Ziel. Ohne Ziel kommt das günstigste an die Reihe.
advances-trees = Bäume
advances-no-progress = Stillstand
advances-known = Bekannt
advances-current = In Arbeit
advances-planned = Geplant
advances-choose = Wählen
advances-a-turn = je Runde
advances-turns = { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    }
