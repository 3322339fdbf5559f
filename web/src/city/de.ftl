city-districts = Viertel und Felder
city-happiness = Zufriedenheit
city-yields = Erträge je Runde
city-growth = Wachstum
city-food = Nahrung für den nächsten Bürger
city-no-growth = Für Wachstum bleibt keine Nahrung übrig.
city-grows-in = Ein neuer Bürger in { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    }.
city-tiles = Felder in Reichweite
city-free-slot = Freier Bauplatz
city-next-district = Nächstes Viertel
city-add-district = + Viertel
city-overview = Wachstum und Erträge
