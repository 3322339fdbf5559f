victory-no-record = Die Aufzeichnung beginnt am Ende dieser Runde.
victory-nation = Nation
victory-score = Punkte
victory-settlements = Siedlungen
victory-people = Einwohner
victory-outcome = Ausgang
victory-charts = Diagramme
victory-replay = Rückblick
victory-halves = Die beiden Hälften
victory-back-to-start = Zurück zum Start
victory-epilogue = Epilog
victory-pages = Seiten
victory-play-on = Weiterspielen: die Moderne
victory-play-on-hint = Fünfzig Runden Kohle und Fabriken, als eigenes Spiel. Dieses bleibt erhalten, wie es endete.
victory-pass-chair = Platz weitergeben: { $nation }
victory-next-age = Ins nächste Zeitalter
victory-bequest = Was du hinterlässt
victory-nations = Die Nationen
victory-placings = Rangfolge
victory-pause = Pause
victory-play = Abspielen
victory-date = Datum
victory-replay-map = Siedlungen zu jener Zeit
victory-settlement-count =
    { $count ->
        [one] { $count } Siedlung
       *[other] { $count } Siedlungen
    }
victory-rating = Wertung
victory-difficulty = Schwierigkeit
victory-ending = Ende
victory-your-score = Deine Punkte
victory-your-rating = Wertung: { $rating }
victory-rating-about = (die Punkte, gewichtet nach der Stufe { $difficulty })
victory-last-year = Dein Dienst endet spätestens { $year }.
victory-hall-of-fame = Ruhmeshalle
victory-best-games = Die besten beendeten Spiele
victory-no-laurels = Noch hat hier kein beendetes Spiel einen Platz.
victory-progress = Fortschritt
victory-history = Verlauf
victory-title = Sieg
victory-legacies = Vermächtnisse
victory-legacy-open = Noch hat es niemand vollendet.
