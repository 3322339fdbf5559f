## News

news-worker_displaced = Ein Arbeiter in { SETTLEMENT($settlement) } ({ NAME($profession) }) hat die Stelle als { TERM($post) } verloren: { settlements-bar }. Er ist jetzt { $fate ->
    [idle] ohne Arbeit
    [moved] { TERM($new_post) } auf einem anderen Feld
   *[retrained] { TERM($new_post) }
}.
news-worker_returned = Ein Arbeiter in { SETTLEMENT($settlement) } ({ NAME($profession) }) arbeitet wieder als { TERM($post) }.

## Refusals

why-bad_site = Hier lässt sich nichts gründen: { WORDS($cause) }.
why-locked = { $unlocked_by ->
    [nothing] Dafür braucht es etwas, das diesem Regelwerk fehlt
   *[other] Dafür fehlt dir: { TERM($unlocked_by) }
}.
why-no_more_colonies = Es lassen sich keine Kolonien mehr gründen: { $cause ->
    [declared] Die Unabhängigkeit ist erklärt
    [world_full] Die Welt fasst höchstens { $most }
    [nation_full] Eine Nation hält höchstens { $most }
   *[plague] Seit der Seuche kann dein Volk nur { $most } halten
}.
why-tile_unavailable = Dieses Feld lässt sich nicht bewirtschaften: { WORDS($cause) }.

## Effects

## Ids

word-settlement_of_yours = eigene Siedlung
word-colonist_there = Kolonist an diesem Ort
word-queue_length = Länge der Warteschlange
word-uninhabitable = In diesem Gelände kann niemand leben
word-near_the_pole = Der Pol ist zu nah
word-settlement_here = Hier steht schon eine Siedlung
word-settlement_too_near = Eine andere Siedlung ist zu nah
word-tile_unexplored = Es ist unerforscht
word-tile_settled = Darauf steht eine Siedlung
word-tile_has_a_rumour = Erst muss jemand dem Gerücht dort nachgehen
word-tile_worked_by_another = Eine andere Siedlung bewirtschaftet es
word-tile_of_another = Es gehört einer anderen Siedlung
word-tile_is_a_district = Es ist ein Viertel
word-tile_in_ruins = Es liegt in Trümmern
word-tile_held_by_troops = Fremde Truppen halten es besetzt
word-fishing_needs_docks = Zum Fischen braucht es einen Kai
word-tile_out_of_reach = Es liegt außer Reichweite
word-tile_unsuited = Es eignet sich nicht für diese Arbeit
word-own_tile = Feld der Siedlung
word-going_hungry = Hunger
word-sold_by_the_custom_house = vom Zollhaus verkauft
word-a_birth = eine Geburt
word-construction = Bau
word-sold_for_want_of_room = aus Platzmangel verkauft
word-no_room = kein Platz
word-subsidy = Zuschuss
word-cleared_forest = gerodeter Wald
word-role = Rolle
word-job = Arbeit
word-project = Bauvorhaben
word-tories = Königstreue
word-unhappiness = Unzufriedenheit
word-eaten = verzehrt
word-foals = Fohlen
word-hammers = Hämmer
word-bells = Glocken
word-crosses = Kreuze
word-gold = Gold
word-science = Wissenschaft
word-culture = Kultur
word-influence = Einfluss
word-happiness = Zufriedenheit
word-short_of_cocoa = zu wenig Kakao
word-short_of_cotton = zu wenig Baumwolle
word-short_of_furs = zu wenig Pelze
word-short_of_lumber = zu wenig Holz
word-short_of_ore = zu wenig Erz
word-short_of_sugar = zu wenig Zucker
word-short_of_tobacco = zu wenig Tabak
word-short_of_tools = zu wenig Werkzeug
word-abandoned = aufgegeben
word-starved = ausgehungert

## Founding

settlements-site-landlocked = Kein Schiff kann diesen Ort erreichen.
settlements-site-no-forest = In der Nähe ist kein Wald, Holz wird also knapp sein.
settlements-site-poor = Hier gibt es wenig brauchbares Land.

## A colonist

settlements-bar = { $cause ->
    [cannot_teach] Keine Schule dort kann diesen Beruf lehren
    [workplace_full] Das Gebäude ist voll
    [no_workplace] Das Gebäude steht nicht mehr
   *[other] Das Feld lässt sich nicht bewirtschaften ({ WORDS($cause) })
}
settlements-post-barred = Kehrt zur Arbeit als { $post } zurück. Noch geht das nicht: { settlements-bar }.
settlements-post-open = Kehrt zur Arbeit als { $post } zurück. Die Stelle ist wieder frei.
