## Ids

word-not_on_your_chart = nicht auf deiner Seekarte
word-population_and_treasury = Bevölkerung und Staatskasse

## Advice

advice-marshal = Der Marschall
advice-steward = Der Verwalter
advice-merchant = Der Kaufmann
advice-builder = Der Baumeister
advice-stranded = { NAME($type, form: "your") } { NAME($type, form: "gender") ->
    [pl] warten
   *[other] wartet
} auf ein Schiff. Automatisiere eines, dann holt es die Einheit ab.
advice-siege = { NATION($people, form: "the") } halten deine Truppen vor ihren Toren für eine Belagerung und werden trotz des Friedens angreifen. Zieh einige ab.
advice-docks-in-city = Am Kai warten Leute. Hol sie in die Stadt oder rüste sie zuerst dort aus.
advice-docks = Am Kai warten Leute, was andere vom Auswandern abhält. Schicke ein Schiff zum Hafen.
advice-guard = Feinde sind nahe bei { $place }, und niemand bewacht es. Bewaffne einen Kolonisten.
advice-add-a-farmer = Setze einen weiteren Bauern ein.
advice-help-the-governor = Schicke jemanden fort, schaffe Nahrung herbei oder gib dem Statthalter bessere Felder.
advice-hunger = { $place } verzehrt pro Runde { $food } Nahrung mehr, als es erzeugt. { $remedy }
advice-unhappy = { $place } ist unzufrieden ({ $cause }). Baue eine Schenke, einen Garten oder ein Viertel.
advice-tories = Königstreue bremsen jeden Arbeiter in { $place }. Die Siedlung braucht Glocken.
advice-ship-it = Verschiffe den Vorrat: Er ist etwa { $gold } Gold wert.
advice-move-a-worker = Versetze einen Arbeiter.
advice-full = { $place } hat keinen Platz mehr für { NAME($good) }. { $remedy }
advice-short = In { $place } { NAME($good, form: "gender") ->
    [pl] fehlen
   *[other] fehlt
} { NAME($good) } für die Arbeit als { $worker }.
advice-misplaced = Eine Fachkraft in { $place } ({ $expert }) ist eigentlich { $post } und würde in diesem Beruf mehr leisten.
advice-carpenter = { $place } braucht einen Zimmermann, um { NAME($project, form: "the-acc") } zu bauen.
advice-tools = { $place } braucht { COUNT($missing, of: "more_tool") } für { NAME($project, form: "the-acc") }. Schmiede sie, hol sie aus dem Hafen oder wähle „Kaufen“ unter dem Bauvorhaben.

## The epilogue

epilogue-by-economic = Die Märkte aller drei Erdteile gehorchen nun { NATION($winner, form: "the-dat") }.
epilogue-by-religious = Der Glaube, den { NATION($winner, form: "the") } gestiftet { NATION($winner, form: "gender") ->
    [pl] haben
   *[other] hat
}, ist zum Glauben der Welt geworden.
epilogue-by-dominion = Die alten Hauptstädte unterstehen nun { NATION($winner, form: "the-dat") }.
epilogue-by-industrial = Das Jahrhundert geht zu Ende, und die Werkstatt der Welt { NATION($winner, form: "gender") ->
    [pl] sind
   *[other] ist
} { NATION($winner, form: "the") }.
epilogue-by-score = Das Zeitalter ist vorüber, und der erste Platz unter den Nationen geht an { NATION($winner, form: "the-acc") }.
epilogue-by-defeat = Von deiner Herrschaft ist nichts geblieben, und das Zeitalter geht ohne dich weiter.
epilogue-war-won = Die Kolonien haben ihren Krieg gewonnen und sind eine Nation.
epilogue-war-lost = Die Kolonien haben ihren Krieg verloren, und das Mutterland herrscht wieder über sie.
epilogue-war-drawn = Der Kolonialkrieg blieb unentschieden, und jede Hälfte geht ihren eigenen Weg.
epilogue-victory = Sieg
epilogue-defeat = Niederlage
epilogue-goals-met = Du hast die Ziele von „{ $scenario }“ erreicht.
epilogue-goals-missed = „{ $scenario }“ ist zu Ende, und du hast die Ziele nicht erreicht.
epilogue-end-of-an-age = Das Ende eines Zeitalters
epilogue-beaten = Besiegt
epilogue-out = Ausgeschieden
epilogue-winner = Sieger
epilogue-people = Dein Volk zählt { $people } { $people ->
    [one] Kopf
   *[other] Köpfe
}, und { $count ->
    [one] seine größte Siedlung ist
   *[other] seine größten Siedlungen sind
} { LIST($towns) }. In der Staatskasse liegen { $gold } Gold.
epilogue-no-settlement = Über keiner Siedlung weht deine Flagge.
epilogue-revanchist = Deine Nation betritt die Moderne in einem dunklen Zeitalter der Revanche: Sie hat ihre Vermächtnisse aufgegeben, und ihre Veteranen ruhen nicht, bis die verlorenen Städte zurückgewonnen sind.
epilogue-no-legacy = Kein Vermächtnis begleitet deine Nation in die Moderne.
epilogue-monopolies = Die Kaufleute deiner Nation behalten ihre Monopole: { NAME($goods) }.
epilogue-advances = Deine Nation kennt { $all ->
    [yes] alle
   *[no] { $known } der
} { $advances } Errungenschaften und Technologien des Zeitalters.

## The war of independence

revolution-won = Der Krieg ist gewonnen
revolution-lost = Der Krieg ist verloren
revolution-drawn = Keine Seite hat gesiegt
revolution-headline-won = Die Kolonien haben ihre Unabhängigkeit errungen.
revolution-headline-lost = Die Rebellion ist niedergeschlagen.
revolution-headline-drawn = Das Zeitalter endete, ohne dass der Krieg entschieden war.
revolution-headline = Im Krieg seit { $since }. Er muss vor { $before } entschieden sein.
revolution-wear-down = Die königliche Reserve auf weniger als { $count } aufreiben
revolution-yet-to-land = { $count } noch nicht gelandet; Kavallerie und Artillerie zählen je als eins
revolution-clear-the-shore = Keine königlichen Truppen an Land lassen
revolution-ashore = { $count } an Land
revolution-free-the-colonies = Keine Kolonie in den Händen der Krone lassen
revolution-crown-holds = Die Krone hält { $count ->
    [0] keine
   *[other] { LIST($places) }
}
revolution-take-the-ports = Jeden Hafen der Rebellen einnehmen
revolution-rebels-hold = Die Rebellen halten { $count ->
    [0] keinen
   *[other] { LIST($places) }
}
revolution-rule-the-colonists = Über { $needed } der { $people } Kolonisten herrschen
revolution-crown-rules = Die Krone herrscht über { $count ->
    [0] keinen
   *[other] { $count }
}

## The score and the verdict

verdict-retire-warning = Der Rücktritt beendet dein Spiel mit dem jetzigen Punktestand. Jetzt zurücktreten?
verdict-retire = Zurücktreten
verdict-victory = Die letzten Soldaten des Königs haben die Waffen gestreckt, und die Krone hat keine mehr zu schicken. Was mit einem kleinen Schiff begann, ist nun eine Nation, die sich selbst regiert.
verdict-victory-title = Unabhängigkeit
verdict-outstripped = { NATION($winner, form: "the") } { NATION($winner, form: "gender") ->
    [pl] haben
   *[other] hat
} die Unabhängigkeit zuerst errungen.
verdict-outstripped-title = Überflügelt
verdict-crushed = Über deinen Häfen weht wieder die Flagge der Krone. Der Kongress ist aufgelöst, und die Unterzeichner seiner Erklärung sind ins Landesinnere geflohen.
verdict-crushed-title = Die Rebellion ist niedergeschlagen
verdict-dismissed = Die Krone braucht keinen Vizekönig ohne Kolonie und hat dich heimgerufen.
verdict-dismissed-title = Entlassen
verdict-retired-free = Du legst dein Amt in einer freien Nation nieder.
verdict-retired = Du legst dein Amt nieder und überlässt die Frage der Unabhängigkeit denen, die nach dir kommen.
verdict-retired-title = Ruhestand

## The top bar

status-end-turn = Runde beenden
status-gold = Gold
status-population = Menschen in Siedlungen
status-tax-note = Diesen Anteil deiner Verkäufe im Hafen nimmt die Krone.
status-tax = Steuer
status-rebels = Rebellen unter deinen Kolonisten
status-idle-hands = Untätige in { $place }
status-build-in = In { $place } bauen
status-studying = Ziel: { NAME($advance) }, bei { $cost }.
status-cap-note = Jede Siedlung über der Obergrenze von { $cap } kostet alle Siedlungen { $penalty } Zufriedenheit.
status-cap-towns = Eine Landstadt zählt { $percent } %, und die Summe wird aufgerundet.
status-settlements = Siedlungen

## Tiles and lenses

tile-river = Fluss
tile-great-river = Strom
tile-road = Straße
tile-plowed = Gepflügt
tile-rumour = Ein Gerücht, dem sich nachgehen lässt
tile-defence = Verteidigung +{ $percent } %
tile-yields-legend = Der höchste Ertrag eines freien Kolonisten auf jedem Feld
tile-built-over = { $name }, überbaut
tile-resource-legend = Eine Ressource: Wer das Feld bewirtschaftet, erzeugt mehr
tile-deposit-legend = Ein Vorkommen: Ein Lagerhaus oder Außenposten erschließt es
tile-more-of = Mehr { NAME($goods) }
tile-content = Zufrieden
tile-unhappy = Unzufrieden

## Travel

travel-go-in-turns = Los: { COUNT($turns, of: "turn") }
travel-go = Los
travel-land = An Land: { $who }
travel-landfall = Landung
travel-no-flag = Ohne Flagge
travel-nothing-to-do = { NAME($type, form: "the") } { NAME($type, form: "gender") ->
    [pl] können
   *[other] kann
} hier nichts tun.

## A unit's orders

order-moves = { $left } von { $all }
order-tools = { $tools } { $tools ->
    [one] Werkzeug
   *[other] Werkzeuge
}
order-treasure = { $gold } Gold wert
order-progress = Runde { $turn } von { $turns }
order-road = Straße
order-clear = Roden
order-plow = Pflügen
order-takes = Dauert { COUNT($turns, of: "turn") }.
order-wake = Wecken
order-hint-wake = Befehle aufheben.
order-explore = Erkunden
order-automate = Automatik
order-hint-explore = Selbstständig erkunden, bis du die Einheit weckst.
order-hint-improve = Selbstständig das Land verbessern, bis du die Einheit weckst.
order-hint-ship = Selbstständig Waren und Menschen befördern, bis du die Einheit weckst.
order-hint-preach = Selbstständig den Glauben verbreiten, bis du die Einheit weckst.
order-hint-prospect = Die fernen Erdteile suchen und Außenposten gründen, bis du die Einheit weckst. Ein automatisiertes Schiff setzt sie über.
order-hint-fortify = Hier bleiben und sich zur besseren Verteidigung eingraben.
order-hint-sentry = Bleiben, bis du die Einheit weckst, oder in einer Siedlung das nächste auslaufende Schiff nehmen.
order-fortify = Verschanzen
order-sentry = Wache
order-hint-skip = In dieser Runde nichts mehr tun.
order-skip = Aussetzen
order-join-warning = Die Einheit wird wieder zum Bürger und gründet nichts.
order-join = Ansiedeln
order-found = Kolonie gründen
order-go-ashore = An Land gehen
order-board = An Bord { NAME($type, form: "the-gen") }
order-hint-board = Freie Laderäume: { $holds }.
order-equip = Als { NAME($role) } ausrüsten
order-dump-warning = Das lässt sich nicht zurückholen.
order-dump = { $tons } t { NAME($good) } wegwerfen
order-disband-warning = { NAME($type, form: "the") } und die gesamte Ladung sind dann für immer fort.
order-disband = Auflösen

## The race to win

race-clock = Runde { $turn } von { $last }. Das Zeitalter endet { $date }.
race-declare = Erkläre deine Unabhängigkeit und gewinne den Krieg, der darauf folgt.
race-independent = Die Unabhängigkeit ist errungen. Tritt zurück, wann es dir beliebt.
race-at-war = Gewinne den Unabhängigkeitskrieg. Unter „Freiheit“ steht, was noch zu tun ist.
race-held = Seit { $turns } von { $needed } Runden gehalten
race-economic-terms = Halte { COUNT($turns, of: "turn") } lang { COUNT($monopolies, of: "monopoly") }. Für ein Vermächtnis brauchst du { $legacy } zugleich.
race-economic = Wirtschaftssieg
race-religious-terms = Halte als Stifter einer Religion { COUNT($turns, of: "turn") } lang { COUNT($points, of: "point") }, gezählt ab Runde { $first }. Für ein Vermächtnis brauchst du { $legacy }.
race-religious = Religionssieg
race-dominion-terms = Halte { COUNT($turns, of: "turn") } lang { $capitals } ursprüngliche Hauptstädte, deine eigene eingeschlossen.
race-dominion = Vorherrschaft
race-score-terms = Führe in Runde { $turn }. { $about }
race-score = Punktsieg
