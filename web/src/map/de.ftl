map-name = Die Karte
map-rivals-moving = Die Rivalen ziehen
map-skip = Überspringen
map-outcome =
    { $ours ->
        [won] Sieg
        [lost] Niederlage
       *[other] Sieg: { $victor }
    }
map-fate =
    { $fate ->
        [demoted] Einheit geschwächt
        [captured] Einheit gefangen
        [damaged] Schiff beschädigt
        [sunk] Schiff versenkt
       *[destroyed] Einheit vernichtet
    }
map-enemy-fate =
    { $fate ->
        [demoted] Feind geschwächt
        [captured] Feind gefangen
        [damaged] Feindschiff beschädigt
        [sunk] Feindschiff versenkt
       *[destroyed] Feind vernichtet
    }
map-minimap = Übersicht und Kartenansichten
map-zoom-in = Vergrößern
map-zoom-out = Verkleinern
map-lens = Kartenansicht: { $title }
map-lens-yields = Erträge
map-lens-deposits = Vorkommen
map-lens-sites = Siedlungsplätze
map-lens-owners = Besitzer
map-lens-happiness = Zufriedenheit
map-lens-faith = Glaube
map-lens-peoples = Indigenes Land und Stimmung
map-lens-trade = Handel
