crisis-title = Das Ende des Zeitalters
crisis-one-of-these = Eine dieser Krisen beschließt das Zeitalter. Das Los entscheidet.
crisis-this-one = Diese Krise beschließt das Zeitalter.
crisis-contract-price = { $price } Gold pro Kontrakt
crisis-bulb-contracts = Tulpenkontrakte
crisis-price-chart = Der Preis eines Tulpenkontrakts, Runde für Runde
crisis-price = Preis
crisis-order = Auftrag dieser Runde
crisis-crash-chance = Gefahr eines Krachs
crisis-crash-percent = { $percent } % Gefahr eines Krachs in dieser Runde
crisis-contracts = Kontrakte
crisis-no-order = Kein Auftrag erteilt.
crisis-ordered-buy = Auftrag: { $count } kaufen.
crisis-ordered-sell = Auftrag: { $count } verkaufen.
crisis-position = Dein Bestand
crisis-holding =
    Du hältst { $count ->
        [one] { $count } Kontrakt
       *[other] { $count } Kontrakte
    } im Wert von { $worth } Gold.
crisis-holding-none = Du hältst keine Kontrakte.
crisis-put-in = Du hast { $gold } Gold mehr eingesetzt als entnommen.
crisis-taken-out = Du hast { $gold } Gold mehr entnommen als eingesetzt.
crisis-regret-ahead = Ein Krach würde jetzt jede Stadt des Mutterlands { $happiness } Zufriedenheit kosten, solange die Flaute dauert.
crisis-regret = Der Krach kostet jede Stadt des Mutterlands { $happiness } Zufriedenheit, solange die Flaute dauert.
crisis-concessions = Zugeständnisse
crisis-stage = Stufe { $number }, { $date }
crisis-adopted = Gewährt
crisis-settlement = Siedlung
crisis-agitation = Gärung
crisis-a-turn = Pro Runde
crisis-agitation-a-turn = Gärung pro Runde
crisis-at-this-rate = Bei diesem Tempo
crisis-goes-over =
    Fällt in { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    } ab
crisis-stays-loyal = Bleibt treu
crisis-died-down = Die Gärung hat sich gelegt.
crisis-agitation-about = Zufriedenheit und Soldaten in der Siedlung bremsen sie, Spezialisten und Steuern nähren sie.
crisis-chosen = Gewählt
crisis-dark-age = Das dunkle Zeitalter der Vergeltung
crisis-dark-age-open = Steht dir offen, wenn die Revolution dir nur eine Siedlung lässt.
crisis-lost = Verloren: { $settlements }. Neue Herren: { $holders }
