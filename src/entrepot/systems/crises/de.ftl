## News

news-bulbs_crashed = Niemand bietet mehr auf Tulpenzwiebeln. Deine Kontrakte ({ $contracts }) sind wertlos; verlorenes Gold: { $loss }.
news-bulbs_traded = Tulpenkontrakte { $deal ->
    [bought] gekauft
   *[sold] verkauft
}: { $contracts }, zu je { $price } Gold.
news-concession_adopted = Du hast nachgegeben: { NAME($concession) }.
news-crisis_began = Das Zeitalter geht in einer Krise zu Ende: { NAME($crisis) }.
news-crisis_passed = Die Krise ist ausgestanden: { NAME($crisis) }.
news-dark_age_chosen = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] haben
   *[other] hat
} alle Vermächtnisse aufgegeben und geschworen, das Verlorene zurückzuholen.
news-revolution_near = Geht es so weiter, läuft { SETTLEMENT($settlement) } in { COUNT($turns, of: "turn") } zur Revolution über.
news-settlement_went_over = { SETTLEMENT($settlement) } ist zur Revolution übergelaufen.

## Refusals

why-no_bulb_market = Niemand handelt mit Tulpenzwiebeln.
why-not_overrun = Das steht nur einer Zivilisation offen, der die Revolution eine einzige Siedlung gelassen hat.

## The crisis screen

crises-begins = Die Krise beginnt Ende { $date }, nach Runde { $turn }.
crises-never-came = Das Zeitalter endete vor seiner Krise.
crises-over = Die Krise ist ausgestanden.

## The revolution

crises-agitation-until = Die Gärung hält bis Ende { $date } an.
crises-agitation = Gärung
crises-agitation-note = Bei { $limit } läuft die Siedlung zur Revolution über.
crises-stage = { $crisis }, Stufe { $stage }
crises-concessions = Die Städte verlangen eines dieser Zugeständnisse, und es gilt für immer.
crises-dark-age = Ein dunkles Zeitalter der Vergeltung?
crises-dark-age-text = Die Revolution hat dir eine einzige Siedlung gelassen. { $terms }
crises-dark-age-terms = Du gibst deine Vermächtnisse auf, errungene wie künftige, und erhältst { $units } { $units ->
    [one] Veteraneneinheit
   *[other] Veteraneneinheiten
} und +{ $percent } % im Kampf gegen jeden, der eine deiner früheren Siedlungen hält.
crises-turn-revanchist = Vergeltung schwören
crises-keep-legacies = Vermächtnisse behalten

## The tulip mania

crises-booming = Der Markt steigt, und mit ihm die Nachfrage nach Luxuswaren.
crises-crashed = Der Markt ist zusammengebrochen. Luxuswaren sind bis Ende { $date } kaum gefragt.
crises-buy = { $count } kaufen
crises-sell = { $count } verkaufen
crises-sell-all = Alle verkaufen ({ $count })
crises-withdraw = Auftrag zurückziehen
crises-bulb-terms = Bricht der Markt nicht zusammen, steigt der Preis am Rundenende um { $low } bis { $high } %: mehr, wenn die Käufer überwiegen, sonst weniger. Jeder Auftrag wird zum neuen Preis ausgeführt, ein Kauf, soweit dein Gold reicht.

## Ids

word-garrison = Garnison
word-never_below_0 = nie unter 0
word-concession_at_this_stage = Zugeständnis dieser Stufe
word-revanchism = Vergeltung
