## News

news-economic_victory_nears = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] halten
   *[other] hält
} { COUNT($monopolies, of: "monopoly") }. Bleibt das { COUNT($turns, of: "turn") } lang so, ist das der Sieg.
news-goods_turned_in = Deine Kaufleute haben { COUNT($tons, of: "ton") } für { $gold } Gold abgesetzt.
news-line_held_up = Deine Lieferung ({ NAME($good) }) { NAME($land, form: "into") } stockt. { HITCH($hitch) }
news-monopoly_granted = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] erhalten
   *[other] erhält
} das Monopol auf { NAME($good) } im Erdteil { NAME($land) }.
news-monopoly_lost = Dein Monopol auf { NAME($good) } im Erdteil { NAME($land) } ist verloren: { WORDS($cause) }.

## Refusals

why-not_demanded = Im Erdteil { NAME($land) } gibt es keine Nachfrage für { NAME($good) }.

## Hitches

hitch-not_demanded = Im Erdteil { NAME($land) } kauft niemand { NAME($good) }.
hitch-not_ordered = Keiner deiner Daueraufträge verkauft { NAME($good) } im Erdteil { NAME($land) }.
hitch-boycott_holds = Im Mutterland gilt dein Boykott gegen { NAME($good) }.
hitch-no_source = Du gewinnst nirgends { NAME($good) }.
hitch-no_foothold = Du brauchst im Erdteil { NAME($land) } einen Außenposten, ein Lagerhaus oder Frieden mit einer Stadt.

## Effects

effect-turn_in = { $change } Gold aus dem Absatz{ $of }

## Ids

word-turned_in = abgesetzt
word-demand_met = gedeckte Nachfrage
word-luxuries = Luxuswaren
word-land = Erdteil
word-specialists = Fachleute
word-crisis = Krise
word-too_little_was_supplied = Es wurde zu wenig geliefert
word-a_rival_supplies_more = Ein Rivale liefert mehr

## Markets

demand-mode-steady = Stetig
demand-mode-steady-hint = Genug, um das Monopol zu gewinnen oder zu halten, und mehr, wenn reichlich da ist.
demand-mode-meet_demand = Nachfrage decken
demand-mode-meet_demand-hint = So viel, wie der Erdteil jede Runde verlangt.
demand-mode-best_price = Bester Preis
demand-mode-best_price-hint = Nur, was sich noch deutlich über dem Grundpreis verkauft.
demand-yours = Deins
demand-due = Fällig
demand-supply-hint = Erteilt den Dauerauftrag und schickt Fuhrwerke und Flotten von überall, wo du die Ware hast.
demand-supply = { NAME($good) } { NAME($land, form: "into") } liefern
demand-stop = Lieferung beenden
demand-luxury = Eine Luxusware: Fachleute verlangen danach. Sie erfreut den Erdteil, bringt aber kein Monopol.
demand-record = Du hast { COUNT($tons, of: "ton") } abgesetzt, in { $turns } der letzten { $window } Runden.
demand-monopoly-yours = Das Monopol ist deins: bis zu { COUNT($tons, of: "ton") } je Runde, mindestens zum doppelten Grundpreis.
demand-keeping = { $record } Um es zu halten, braucht es { $tons }.
demand-no-holder = Niemand hält das Monopol.
demand-holder = { NATION($holder, form: "the") } { NATION($holder, form: "gender") ->
    [pl] halten
   *[other] hält
} das Monopol.
demand-monopoly-takes = Es erfordert etwa { COUNT($tons, of: "ton") } je Runde über { COUNT($turns, of: "turn") }, mit Verkäufen in mindestens { $active } davon.
demand-shortfall = Du gewinnst { COUNT($tons, of: "ton") } je Runde. Das verkauft sich, reicht aber nicht für das Monopol: Erschließe mehr Vorkommen oder erforsche Technologien, die ihren Ertrag steigern.
demand-sold-here = Verkauf vor Ort
demand-no-way = Kein Weg
demand-way = { $by ->
    [treasure_fleet] Flotte
    [wagon] Fuhrwerk
   *[packet] Schiff
} nach { SETTLEMENT($settlement) }

## A warehouse

demand-about-homeland = Das Mutterland lagert Waren nur für den Handel. Seine Daueraufträge verkaufen von hier aus.
demand-about-outpost = Lagere Waren für ein Fuhrwerk oder ein Schiff, oder lege je { COUNT($tons, of: "ton") } auf einen Lagerplatz oder verbrauche sie. Sie dienen deiner nächsten Siedlung, { $settlement }.
demand-about-colony = Lagere Waren zum Verschiffen, oder nimm je { COUNT($tons, of: "ton") } für einen Lagerplatz, den Verbrauch oder die Werkstatt.
demand-deposit-built-over = Unter einem Viertel
demand-deposit-ruined = Für immer verwüstet
demand-deposit-taken = Gehört einer anderen Siedlung
demand-deposit-unimproved = Bestelle das Feld, um es zu erschließen
demand-slot-hint = { TERM($bonus) }, { COUNT($turns, of: "turn") } lang.
demand-slot = Einlagern
demand-consume-hint = Sofort { $reward }.
demand-consume = Verbrauchen
demand-craft = Verarbeiten
demand-renew = Aus dem Lager auffüllen
demand-empty = Leeren
demand-empty-confirm = Der Rest des Postens geht verloren.
demand-workshop-idle = Steht still.
demand-batch-due = { $batch } in { COUNT($turns, of: "turn") }.
demand-batch-waits = { $batch } warten auf Platz.
demand-workshop-waits = Wartet auf { COUNT($tons, of: "ton") } { NAME($good) }.
demand-foreign-landing = { $place }, { ADJECTIVE($owner) }
demand-port-landing = Der Hafen von { $place }, zum Verkauf
demand-homeland = Das Mutterland

## An outpost

demand-outpost-strength = Er zählt für keine Obergrenze und verteidigt sich mit Stärke { $strength }.
demand-outpost-points = Je { $tons } Tonnen, die er gewinnt und verschickt, bringen einen Freibriefpunkt.
demand-outpost-visit = Der Besuch einer befreundeten Macht bringt { COUNT($points, of: "charter_point") } und { $gift }.
demand-visit-gift = { $gift ->
    [food] { $amount } Nahrung für deine nächste Siedlung
    [pressure] Glaubensdruck auf die Besucher
    [rumours] Kunde von einem Pfad, einer Macht oder einem Naturwunder
    [combat] eine Zeit lang { $amount } % mehr Stärke in der Nähe
   *[other] { $amount } { WORDS($gift) }
}
demand-neighbours = Freundliche Nachbarn: { LIST($names) }.
demand-no-neighbours = Kein freundlicher Nachbar ist bekannt.
demand-visitors-coming = Es sind Besucher unterwegs: { NATION($peoples) }.
demand-depot = Depot errichten ({ COUNT($points, of: "charter_point") })
demand-depot-offer = Mit einem Depot gewänne er jedes Mal { COUNT($then, of: "ton") } statt { $now } und könnte mehr lagern.
demand-depot-idle = Er gewinnt nichts; ein Depot brächte nur mehr Lagerraum.
demand-depot-note = Er hat ein Depot. { $about }
demand-convert = Zur Siedlung machen
demand-convert-hint = Der Ort behält sein Lagerhaus, reicht weiter und kann einen Kai bauen.
demand-abandon-confirm = Seine Vorräte und die Freibriefpunkte, die er gekostet hat, gehen verloren.
demand-abandon = Aufgeben

## Supply ships

demand-supply-kind = Eingelagert: { TERM($bonus) }. Verbraucht: { $reward }.

## On the map

demand-lens-gathered = ✓ Ein Vorkommen, das du nutzt
demand-lens-untapped = Jedes andere Vorkommen
demand-lens-line = Eine Nachschublinie mit ihren Waren
demand-lens-under-way = Tonnen unterwegs
demand-serve-hint = Holt aus Außenposten und Häfen ohne Kai, was die Nachschublinien brauchen.
demand-serve = Nachschub fahren
demand-send-to = Nach { $place }
demand-sell-in-port = Im Hafen verkaufen
demand-awaits-load = Wartet auf Ladung
demand-bound-for = Unterwegs nach { $place }
demand-bound-for-land = Unterwegs nach { $place } im Erdteil { NAME($land) }

## What would mend a hitch

demand-can-spare = Verfügbar: { $tons }.
demand-can-spare-and-gathers = Verfügbar: { $tons }; dazu kommen alle { COUNT($turns, of: "turn") } { $gathered }.
demand-must-improve = { $place } muss sein Vorkommen ({ NAME($good) }) erschließen und dazu das Feld einige Runden bestellen.
demand-workshop-not-set = Die Werkstatt in { $place } hat keinen Auftrag, { NAME($good) } zu verarbeiten.
demand-workshop-lacks = { $place } hat eine Werkstatt, braucht aber { NAME($good) }. Schicke etwas dorthin.
demand-no-workshop-in = Für { NAME($craft) } braucht es { NAME($good) } und die Werkstatt einer Kolonie; { $place } hat keine.
demand-no-workshop = Für { NAME($craft) } braucht es { NAME($good) } und die Werkstatt einer Kolonie, und du hast keine.
demand-no-destination = Ein Ziel fehlt noch.
demand-no-warehouse = Ohne Lagerhaus gewinnt { $place } nichts.
demand-no-room = { $place } hat keinen Platz für mehr { NAME($good) }.
demand-workshop-no-room = Die Werkstatt in { $place } steht still: Es ist kein Platz für { NAME($good) }.
word-no_quay = kein Kai
word-no_path = kein Weg
word-no_source = keine Quelle
word-no_warehouse = kein Lagerhaus
word-no_workshop = keine Werkstatt
word-no_orders = kein Auftrag
word-no_load = keine Ladung
word-no_buyer = kein Käufer
word-boycott = Boykott
word-held_up = aufgehalten
word-monopoly = Monopol
