## News

news-building_completed = { SETTLEMENT($settlement) } hat { NAME($building, form: "the-acc") } fertiggestellt.
news-citizen_born = { SETTLEMENT($settlement) } ist auf { COUNT($population, of: "citizen") } gewachsen.
news-colonist_born = { SETTLEMENT($settlement) } hat einen neuen Kolonisten.
news-colonist_educated = Ein Schüler in { SETTLEMENT($settlement) } ist nun { NAME($profession) }.
news-colonist_learned = Lange Übung bringt { SETTLEMENT($settlement) } eine neue Fachkraft: { NAME($profession) }.
news-colonist_starved = Der Hunger hat in { SETTLEMENT($settlement) } ein Leben gefordert ({ NAME($profession) }).
news-food_low = In { SETTLEMENT($settlement) } geht die Nahrung aus; Vorrat: { $food }.
news-lesson_wasted = Ein Lehrer in { SETTLEMENT($settlement) } hat keine Schüler.
news-liberty_changed = Die Rebellen in { SETTLEMENT($settlement) } stehen bei { $percent } %: Der Freiheitsbonus beträgt { $bonus }.
news-project_abandoned = { SETTLEMENT($settlement) } kann sein Bauvorhaben ({ NAME($project) }) nicht mehr vollenden. Die Hämmer bleiben für ein anderes erhalten.
news-project_lacks_tools = { SETTLEMENT($settlement) } braucht { COUNT($missing, of: "more_tool") }, um { NAME($project, form: "the-acc") } fertigzustellen.
news-settlement_founded = { SETTLEMENT($settlement) } ist gegründet.
news-settlement_removed = { SETTLEMENT($settlement) } besteht nicht mehr: { WORDS($cause) }.
news-stock_spoiled = { SETTLEMENT($settlement) } hatte keinen Platz für { $tons } t { NAME($good) }.
news-unit_built = { SETTLEMENT($settlement) } hat { UNIT($unit, form: "a-acc") } fertiggestellt.
news-worker_displaced = Ein Arbeiter in { SETTLEMENT($settlement) } ({ NAME($profession) }) hat die Stelle als { TERM($post) } verloren: { settlements-bar }. Er ist jetzt { $fate ->
    [idle] ohne Arbeit
    [moved] { TERM($new_post) } auf einem anderen Feld
   *[retrained] { TERM($new_post) }
}.
news-worker_returned = Ein Arbeiter in { SETTLEMENT($settlement) } ({ NAME($profession) }) arbeitet wieder als { TERM($post) }.

## Refusals

why-already_built = { NAME($building, form: "the") } { NAME($building, form: "gender") ->
    [pl] stehen
   *[other] steht
} bereits.
why-bad_name = Ein Name hat 1 bis { $longest } druckbare Zeichen.
why-bad_site = Hier lässt sich nichts gründen: { WORDS($cause) }.
why-besieged = Während einer Belagerung dürfen Kolonisten nur bewaffnet hinaus.
why-cannot_teach = Diese Schule kann den Beruf nicht lehren ({ NAME($profession) }).
why-citizens_stay = Bürger verlassen eine Stadt im Mutterland nicht. Bilde einen Kolonisten oder einen Siedler aus.
why-convert_takes_no_role = Ein Bekehrter arbeitet in einer Siedlung, übernimmt aber keine andere Rolle.
why-locked = { $unlocked_by ->
    [nothing] Dafür braucht es etwas, das diesem Regelwerk fehlt
   *[other] Dafür fehlt dir: { TERM($unlocked_by) }
}.
why-name_taken = Es gibt schon eine Siedlung namens { $name }.
why-needs_building = Zuerst { NAME($building, form: "gender") ->
    [pl] müssen
   *[other] muss
} { NAME($building, form: "the") } gebaut werden.
why-needs_church = Ein Missionar muss in einer Kirche gesegnet werden.
why-needs_population = Dafür ist eine Bevölkerung von { $needed } nötig.
why-needs_water = Das lässt sich nur { $site ->
    [port] an einem Hafen
   *[shore] an einem Ufer
} bauen.
why-no_more_colonies = Es lassen sich keine Kolonien mehr gründen: { $cause ->
    [declared] Die Unabhängigkeit ist erklärt
    [world_full] Die Welt fasst höchstens { $most }
    [nation_full] Eine Nation hält höchstens { $most }
   *[plague] Seit der Seuche kann dein Volk nur { $most } halten
}.
why-no_workplace = Für diese Arbeit gibt es hier kein Gebäude.
why-not_a_founder = Nur { NAME($founders, form: "a") } kann eine Siedlung gründen.
why-not_in_settlement = { UNIT($unit, form: "the") } { UNIT($unit, form: "gender") ->
    [pl] sind
   *[other] ist
} in keiner deiner Siedlungen.
why-only_a_town = Eine Landstadt verwaltet sich selbst: Sie hat weder Spezialisten noch eine Warteschlange und kauft, was sie braucht.
why-only_an_outpost = In einem Außenposten wohnt und baut niemand.
why-settlement_full = Keine Siedlung fasst mehr als { COUNT($most, of: "person") }.
why-tile_unavailable = Dieses Feld lässt sich nicht bewirtschaften: { WORDS($cause) }.
why-walls_need_keeping = Eine befestigte Siedlung muss { COUNT($least, of: "person") } behalten.
why-workplace_full = Dieses Gebäude ist voll; es hat Platz für { $workers }.

## Effects

effect-worker_output = { $change } { $scope } von jedem Arbeiter
effect-yield = { $change } { $scope }
effect-bells_from_tax = Glocken steigen um den Prozentsatz der Steuer
effect-press = { $change } Prozent auf die geläuteten Glocken
effect-storage = { $change } Tonnen Lagerraum{ $of }
effect-fishing = die Einwohner können fischen
effect-breeding = Pferde vermehren sich schneller
effect-blessing = Missionare können gesegnet werden
effect-sawmill = gerodeter Wald gibt mehr Bauholz
effect-liberty = { $change } { NOUN($count, of: "point") } Rebellenanteil
effect-free_building = { $scope } kostenlos, wo genug Menschen leben
effect-settlement_sight = { $change } { NOUN($count, of: "tile") } um jede Siedlung kartiert
effect-most_settlements = Siedlungen auf { $amount } begrenzt
effect-outpost_storage = { $change } Lagerraum in Außenposten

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
word-fishing_needs_docks = Zum Fischen braucht es einen Anleger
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
word-short_of_lumber = zu wenig Bauholz
word-short_of_ore = zu wenig Erz
word-short_of_sugar = zu wenig Zucker
word-short_of_tobacco = zu wenig Tabak
word-short_of_tools = zu wenige Werkzeuge
word-abandoned = aufgegeben
word-starved = ausgehungert

## Founding

settlements-site-landlocked = Kein Schiff kann diesen Ort erreichen.
settlements-site-no-forest = In der Nähe ist kein Wald, Bauholz wird also knapp sein.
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
settlements-handpicked = Behält die Arbeit, die du gewählt hast, bis du den Statthalter erneut einsetzt.
settlements-last-to-leave = Niemand bliebe zurück, und { $place } würde aufgegeben.
settlements-leave-as = Als { NAME($role) } aufbrechen
settlements-forget-warning = Diese Fachkraft wird wieder ein freier Kolonist.
settlements-forget = Beruf aufgeben

## The colony screen

settlements-focus-none = Kein Statthalter
settlements-focus-growth = Wachstum
settlements-focus-production = Produktion
settlements-focus-trade = Handel
settlements-focus-faith = Glaube
settlements-focus-liberty = Freiheit
settlements-tories = { $tories } von { $people } { $tories ->
    [one] ist
   *[other] sind
} königstreu. Glocken stimmen sie um.
settlements-rebels = Rebellen
settlements-morale = Moral
settlements-morale-note = Kommt zum Ertrag jedes Arbeiters hinzu.
settlements-a-turn = { NAME($good) } pro Runde
settlements-load = { units-lot } laden
settlements-unload = { units-lot } entladen

## Construction

settlements-sooner = { $name } früher bauen
settlements-dequeue = { $name } aus der Warteschlange nehmen
settlements-build = { $name } bauen
settlements-enqueue = { $name } vormerken
