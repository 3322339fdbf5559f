## Every lesson

guide-end-turn = Diese Runde beenden
guide-press = Drücke { $key } für „{ $order }“.

## To the first colony

guide-no-ship-for-colonists = Du hast kein Schiff, um Kolonisten herüberzubringen. Kaufe eines im Hafen, sobald du das Gold hast.
guide-find-ship = Ein Schiff beschaffen
guide-recruit = Wirb einen Kolonisten an oder warte, bis einer zum Kai kommt. Setze dann die Segel.
guide-sail-for-new-world = In die Neue Welt segeln
guide-fetch-colonists = Kolonisten holen
guide-crossing = Auf der Überfahrt
guide-crossing-ocean = Dein Schiff überquert den Ozean.
guide-nobody-here = Du hast hier niemanden, der eine Kolonie gründen könnte. Hole die Leute, die im Hafen warten.
guide-make-for-port = Den Hafen ansteuern
guide-new-world = Im Westen liegt eine neue Welt. Segle, bis du eine Küste sichtest, die für eine Kolonie taugt.
guide-sail-west = Nach Westen
guide-ship-searches = { $aim } Dein Schiff sucht danach.
guide-let-ship-search = Das Schiff suchen lassen
guide-steering-keys = Die Pfeiltasten steuern es, und ein Rechtsklick schickt es weit fort. { $more }
guide-put-ashore = Setze einen Kolonisten an Land. Ein Schiff, das du gegen die Küste steuerst, bietet das an.
guide-land-colonist = Kolonisten an Land setzen
guide-go-ashore = An Land gehen
guide-making-for-shore = { UNIT($unit, form: "your") } hält auf die Küste zu und segelt nächste Runde weiter.
guide-land-ho = Land in Sicht!
guide-shore-sighted = Du hast eine Küste gesichtet, die sich für eine Kolonie eignet. Bringe dein Schiff dorthin.
guide-sail-to-shore = Zur Küste segeln
guide-walking = { UNIT($unit, form: "your") } { UNIT($unit, form: "gender") ->
    [pl] sind unterwegs und ziehen
   *[other] ist unterwegs und zieht
} nächste Runde weiter.
guide-found-colony = Eine Kolonie gründen
guide-good-site = { UNIT($unit, form: "your") } { UNIT($unit, form: "gender") ->
    [pl] stehen
   *[other] steht
} dort, wo eine Kolonie leben könnte und Schiffe sie erreichen.
guide-found-here = Hier gründen
guide-walk-to-shore = Führe { UNIT($unit, form: "your-acc") } an eine Küste mit Nahrung und Wald in der Nähe. Die Kartenansicht für Siedlungsplätze markiert gute Stellen.
guide-walk-to-site = Zu einem guten Platz ziehen
guide-no-free-shore = Es ist keine freie Küste bekannt, die für { UNIT($unit, form: "your-acc") } zu Fuß erreichbar ist. Suche eine, oder geh wieder an Bord und versuche es anderswo.
guide-look-for-shore = Eine Küste suchen

## To the first sale

guide-landlocked = Kein Schiff erreicht deine Kolonie, also kann sie nichts verkaufen. Gründe eine weitere an der Küste. Die Kartenansicht für Siedlungsplätze markiert gute Stellen.
guide-reach-sea = Ans Meer
guide-no-ship-for-goods = Du hast kein Schiff für deine Waren. Kaufe eines im Hafen, sobald du das Gold hast.
guide-runs-by-itself = { UNIT($unit, form: "your") } fährt von selbst und bringt fertige Waren zum Hafen.
guide-left-to-trade = Auf eigener Fahrt
guide-gold-from-goods = Gold verdienst du mit Waren, die du in { $port } verkaufst. Für { NAME($good) } zahlt man dort { $gold } je Tonne. Als { $worker } würde ein Kolonist aus { $colony } { $tons } je Runde erzeugen.
guide-work-as = Als { $worker } arbeiten
guide-make-something = Etwas zum Verkaufen erzeugen
guide-makes-nothing = { $colony } erzeugt nichts, wofür der Hafen zahlt. Setze dort einen Kolonisten an eine Feldfrucht, Pelze oder Erz, oder gründe eine Kolonie auf besserem Land.
guide-cargo-due = { $colony } erzeugt { $made } { NAME($good) } je Runde und hat { $held }. So ist eine Ladung von { COUNT($tons, of: "ton") } in { COUNT($turns, of: "turn") } bereit.
guide-gather-cargo = Eine Ladung sammeln
guide-bring-ship-in = Das Schiff hereinholen
guide-nothing-to-sell = { UNIT($unit, form: "your") } hat nichts zu verkaufen und kann in { $colony } eine Ladung holen.
guide-sail-back = Zurücksegeln
guide-must-lie-in = { UNIT($unit, form: "your") } ist unterwegs und muss zum Laden in { $colony } liegen.
guide-ship-loads = Ein Schiff lädt in einer Kolonie und setzt dort seine Passagiere ab. Schicke deines nach { $colony }.
guide-sail-to = Nach { $place } segeln
guide-has-goods = { $colony } hat { NAME($good) } zu verkaufen. Wähle die Ware in der Ansicht der Kolonie, um sie zu laden.
guide-put-aboard = { NAME($good) } an Bord bringen
guide-load-cargo = Ladung aufnehmen
guide-in-port = { UNIT($unit, form: "your") } liegt in { $port }. Verkaufe die Ladung: Jeder Verkauf drückt den Preis ein wenig.
guide-sell-cargo = Die Ladung verkaufen
guide-sell-it = Verkaufen
guide-reaches-port = { UNIT($unit, form: "your") } erreicht { $port } in { COUNT($turns, of: "turn") }.
guide-reaches-colonies = { UNIT($unit, form: "your") } erreicht die Kolonien in { COUNT($turns, of: "turn") }.
guide-making-for-high-seas = { UNIT($unit, form: "your") } hält auf die Hochsee zu, wo die Überfahrt nach { $port } beginnt.
guide-bound-for-port = Kurs auf den Hafen
guide-has-cargo = { UNIT($unit, form: "your") } hat Ladung an Bord. Schicke das Schiff nach { $port }; den Weg findet es allein.
guide-take-to-market = Auf zum Markt
guide-sail-for = Nach { $port } auslaufen
# The form of a trade's name that `$worker` is given in: "as a farmer".
guide-form-after-as = name

## Beside the course

guide-choose-worker = Wähle in { $colony } einen { $resident ->
    [citizen] Bürger
   *[colonist] Kolonisten
}, und jedes Feld und Gebäude zeigt, was er dort erzeugen würde. Jede unterstrichene Zahl erklärt sich, wenn du darauf zeigst oder tippst.
guide-set-to-work = An die Arbeit
guide-hammers = Ein Holzfäller und ein Zimmermann erzeugen Hämmer, und mit Hämmern entsteht jedes Gebäude.
guide-build = Bauen
guide-bells = Ein Staatsmann im Rathaus gewinnt Rebellen und Gründerväter. Dieses Spiel endet gut, wenn du die Unabhängigkeit erklärst und erkämpfst.
guide-ring-bells = Die Glocken läuten
guide-ship-in-port = Dein Schiff liegt im Hafen. Verkaufe die Ladung, nimm Leute und Werkzeuge an Bord und setze wieder Segel.
guide-trade-in-port = Im Hafen handeln
guide-win-independence = Handel bringt Gold, und Gold bringt Leute. Lass deine Kolonien wachsen, gewinne sie mit Glocken und bewaffne sie; erkläre dann die Unabhängigkeit und schlage das Heer der Krone. Unter „Freiheit“ siehst du, wie nah du dem bist.
guide-how-to-win = So gewinnst du

## In the homeland

guide-welcome = Du regierst ein Mutterland unter einer Krone. Öffne eine Stadt, um zu sehen, wer wo arbeitet, oder gib ihr einen Statthalter. Der Knopf rechts unten führt dich durch alles, was untätig ist, und beendet dann die Runde.
guide-your-cities = Deine Städte
guide-may-found-religion = Du kannst eine Religion stiften, und jedes Bekenntnis geht an den, der zuerst fragt. Ihre Glaubenssätze bereichern deine Städte, und sie weit zu verbreiten, ist ein Weg zum Sieg.
guide-found-religion = Eine Religion stiften
guide-lead-settler = Führe deinen Siedler mindestens { COUNT($spacing, of: "tile") } weit von jeder Siedlung fort. Die Kartenansicht für Siedlungsplätze markiert gute Stellen.
guide-found-settlement = Eine Siedlung gründen
guide-no-happiness = { $city } hat keine Zufriedenheit übrig, und unzufriedene Städte leisten weniger und können sich erheben. Baue eine Schenke oder einen Garten, ein Viertel für mehr Häuser oder einen Siedler, der Leute fortführt.
guide-keep-content = Halte sie bei Laune
guide-studies = Mit Kultur erwirbst du Errungenschaften, mit Wissenschaft Technologien. Wähle für beides ein Ziel, oder lass es bleiben, dann folgt das Günstigste.
guide-choose-study = Wähle deine Forschung
guide-win-the-age = Du gewinnst mit vielen Monopolen, durch die Verbreitung deiner Religion oder mit den meisten Punkten am Ende des Zeitalters. Unter „Freiheit“ siehst du, wie nah jeder dem ist.
guide-enter-city = In die Stadt einziehen
guide-troops-on-docks = Am Kai warten Truppen, und dort verteidigen sie nichts. Hole sie in die Stadt.
guide-man-walls = Auf die Mauern
guide-offer-peace = Frieden anbieten
guide-at-war-with = Du führst Krieg gegen { NATION($enemy, form: "the-acc") }, und eine Stadtwache hält ein Heer nicht lange auf. Bewaffne Leute am Kai des Hafens oder biete Frieden an.
guide-at-war = Du bist im Krieg
guide-pay-for-peace = Die verlangten { $gold } Gold zahlen
guide-give-governor = { $city } einen Statthalter geben
guide-preach = { $city } teilt deine Religion nicht, und Rivalen werden dort predigen. Wirb im Hafen jemanden an, rüste ihn am Kai als Missionar aus und lass ihn in die Stadt einziehen. Lass ihn dann in einer Stadt ein Zentrum bauen, oder automatisiere ihn.
guide-spread-faith = Verbreite deinen Glauben

## To the first import

guide-carrying = { UNIT($unit, form: "a") } bringt deine Waren nach { $place }.
guide-homeward = Auf dem Heimweg
guide-no-way-home = Von { $place } führt noch kein Weg nach Hause.
guide-find-way-home = Einen Heimweg finden
guide-no-explorer = Nur ein Entdecker kann in einem fernen Erdteil einen Außenposten gründen. Bilde in einer Stadt einen aus.
guide-find-explorer = Einen Entdecker finden
guide-too-few-points = Ein Außenposten kostet { COUNT($cost, of: "charter_point") }, und du hast { $held }. Es gibt sie für Handel und Besuche in Außenposten, für Unternehmungen sowie für Bekehrungen und Eroberungen in fernen Erdteilen.
guide-earn-points = Freibriefpunkte verdienen
guide-leave-to-explorer = Dem Entdecker überlassen
guide-lands-pay = Jeder Erdteil zahlt gut für das, was die anderen erzeugen.
guide-bearings = Nach Osten erreichst du { $overland_east ->
    [yes] über Land
   *[no] über See
} { NAME($east, form: "the-acc") }, nach Westen { $overland_west ->
    [yes] über Land
   *[no] über See
} { NAME($west, form: "the-acc") }.
guide-lead-explorer = Führe deinen Entdecker dorthin, oder überlass ihm die Suche und die Außenposten.
guide-seek-lands = Suche die fernen Erdteile
guide-land-reached = Dein Entdecker hat { NAME($land, form: "the-acc") } erreicht. Stelle ihn neben einige Vorkommen (die goldumrandeten Scheiben), am besten an die Küste, und gründe einen Außenposten.
guide-plant-outpost = Einen Außenposten errichten
guide-no-ship-for-explorer = Dein Entdecker muss übers Meer, und du hast kein Schiff. Kaufe eines im Hafen.
guide-needs-ferry = Dein Entdecker muss übers Meer. Lass { UNIT($unit, form: "your-acc") } selbstständig fahren, dann wird jeder abgeholt, der auf ein Schiff wartet.
guide-send-ship = Das Schiff schicken
guide-ferry = Den Entdecker übersetzen
guide-explorer-on-way = Dein Entdecker zieht in einen fernen Erdteil, um neben dessen Vorkommen einen Außenposten zu gründen.
guide-explorer-searches = Dein Entdecker durchsucht { NAME($land, form: "the-acc") } nach Vorkommen, die einen Außenposten lohnen.
guide-search-goes-on = Die Suche geht weiter
guide-homeland-craves = { $place } gewinnt { NAME($good) }, und dein Mutterland verlangt danach. Richte eine Lieferung ein, wie es unter „Handel“ für jede Ware und jeden Erdteil geht: Die Ware reist dann von selbst, verkauft sich und kann ein Monopol einbringen.
guide-bring-home = { NAME($good) } heimbringen
guide-meet-demand = Eine Nachfrage decken
guide-load-held = { $place } hat { COUNT($tons, of: "ton") } { NAME($goods) }, und eine Ladung braucht { $needed }.
guide-gathers-more = Alle { COUNT($every, of: "turn") } kommen { $tons } hinzu, das nächste Mal in { COUNT($due, of: "turn") }.
guide-load-leaves = Sie geht mit dem nächsten Fuhrwerk oder Schiff ab.
guide-gather-load = Eine Ladung sammeln
guide-ship-busy = { $place } braucht ein Schiff für seine Waren, sobald { UNIT($unit, form: "your") } die Passagiere abgesetzt hat.
guide-no-fleet = { $place } kann keine eigene Flotte ausschicken. Lass { UNIT($unit, form: "your-acc") } die Nachschublinien bedienen, dann wird jede Ladung abgeholt, sobald sie bereit ist.
guide-uncharted = Ladungen halten sich an erkundete Gewässer, und keines verbindet { $place } mit deinem Mutterland.
guide-under-way = { UNIT($unit, form: "your") } ist unterwegs.
guide-chart-it = Segle mit { UNIT($unit, form: "your-dat") } dorthin, um den Weg zu erkunden.
