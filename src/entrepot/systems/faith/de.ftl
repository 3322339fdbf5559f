## News

news-affinity_chosen = { NAME($creed, form: "the") } hat eine neue Prägung: { NAME($affinity) }.
news-affinity_due = { NAME($creed, form: "the") } ist dem ersten Nachbarn begegnet. Wähle unter „Glaube“ eine weitere Prägung.
news-belief_slotted = Dein Volk hat einen neuen Glaubenssatz: { NAME($belief) }.
news-centre_built = { SETTLEMENT($settlement) } hat ein neues Zentrum für { NAME($creed, form: "the-acc") }.
news-defender_of_faith = Von ihren Verlusten aufgerüttelt, sammeln sich die Gläubigen ({ NAME($sphere) }) gegen { NAME($against, form: "the-acc") }.
news-gift_due = Die erste Nation ist deiner Religion beigetreten. Wähle unter „Glaube“ die Karte für Bekehrte.
news-power_converted = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [pl] haben
   *[other] hat
} { NAME($creed, form: "the-acc") } angenommen.
news-relic_earned = Eine Reliquie ist in deiner Obhut: { NAME($relic) }. Gib ihr unter „Glaube“ einen Platz.
news-relic_slotted = Eine Reliquie hat ihren Platz gefunden: { NAME($relic) }.
news-relic_transferred = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [pl] haben
   *[other] hat
} eine Reliquie an { NATION($seat, form: "the-acc") } abgegeben: { NAME($relic) } ({ WORDS($cause) }).
news-religion_founded = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] haben
   *[other] hat
} { NAME($creed, form: "the-acc") } angenommen.
news-religion_joined = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] teilen
   *[other] teilt
} nun { NAME($creed, form: "the-acc") } mit { NATION($other, form: "the-dat") }.
news-religious_victory_nears = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] siegen
   *[other] siegt
} in { COUNT($turns, of: "turn") }, wenn { NAME($creed, form: "the") } keine Anhänger verliert.
news-settlement_converted = { SETTLEMENT($settlement) } hat { NAME($creed, form: "the-acc") } angenommen.

## Refusals

why-affinity_unfit = „{ NAME($affinity) }“ steht { NAME($creed, form: "the-dat") } nicht offen: Die erste Prägung gehört zum Erdteil, in dem eine Religion gestiftet wird, die zweite richtet sich nach ihrem ersten Nachbarn.
why-already_follows = Sie folgen { NAME($creed, form: "the-dat") } bereits.
why-belief_slots_full = Alle Plätze dieser Art sind belegt.
why-beliefs_are_fixed = Bis du alle Errungenschaften hast, lassen sich Karten nur in einer Runde wechseln, in der du eine erlangst.
why-cannot_bear_relic = Nur ein Befehlshaber kann eine Reliquie tragen, und nur eine.
why-closed_by_war = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [pl] führen Krieg gegen dich und hören
   *[other] führt Krieg gegen dich und hört
} deine Missionare nicht an.
why-creed_taken = { NAME($creed, form: "the") } ist bereits vergeben.
why-has_built_here = Dieser Missionar hat hier schon gebaut. Ein anderer darf ein zweites Zentrum errichten.
why-has_religion = Du folgst bereits { NAME($creed, form: "the-dat") }.
why-needs_civic = Das erfordert die Errungenschaft „{ NAME($civic) }“.
why-no_affinity_due = Ein Stifter wählt eine Prägung bei der Stiftung und eine, wenn er einer anderen Religion begegnet.
why-no_centres_in_outposts = Ein Außenposten hat kein Stadtfeld für ein Zentrum.
why-no_charges = Diese Einheit hat keine Predigten übrig.
why-no_free_urban_tile = Jedes Stadtfeld hier hat sein Zentrum und behält es für immer.
why-no_gift_due = Ein Stifter wählt die Karte für Bekehrte einmal, nachdem der erste Spieler beigetreten ist.
why-no_place_for_relic = Eine Reliquie braucht ein Gebäude, das Kultur, Einfluss oder Gold bringt und noch keine birgt.
why-no_religion = Du hast noch keine Religion.
why-not_beside = Ein Missionar muss im Ort oder daneben stehen.
why-not_in_such_slot = „{ NAME($belief) }“ liegt auf keinem deiner Plätze dieser Art.
why-not_your_relic = Diese Reliquie ist nicht in deiner Obhut: { NAME($relic) }.
why-slotted_for_good = Diese Reliquie hat schon ihren Platz und bleibt dort: { NAME($relic) }.
why-takes_no_slot = „{ NAME($belief) }“ braucht keinen Platz. Die Karte kommt, wenn ein anderer Spieler einer Religion beitritt.

## Effects

effect-explorer_charges = { $change } { NOUN($count, of: "missionary_charge") } für Entdecker
effect-mission_pressure = { $change } Glaubensdruck von jedem Außenposten

## Ids

word-converted_powers = bekehrte Mächte
word-borrowed_beliefs = entlehnte Glaubenssätze
word-card_for_converts = Karte für Bekehrte
word-commander_with_a_relic = Befehlshaber mit Reliquie
word-defender_of_the_faith = Verteidiger des Glaubens
word-faith = Glaube
word-a_peace_deal = Abkommen
word-a_change_of_masters = Herrschaftswechsel
word-share_of_the_world = Prozent der Weltbevölkerung
word-beliefs_slotted = gewählte Glaubenssätze
word-battle = Schlacht
word-gift = Geschenk
word-the_end_of_the_colonial_war = Ende des Kolonialkriegs
word-creed = Bekenntnis
word-affinity = Prägung
word-relic = Reliquie
word-belief = Glaubenssatz

## Religions and beliefs

faith-no-religion = Keine Religion
faith-choose-affinity = „{ $name }“ wählen
faith-hand = { $kind ->
    [founder] Glaubenssätze des Stifters
   *[follower] Glaubenssätze der Anhänger
}
faith-hand-serves = { $kind ->
    [founder] Sie dienen dir.
   *[follower] Sie dienen jeder Siedlung deiner Religion, wem sie auch gehört.
}
faith-pick = Wählen
faith-slot = „{ $name }“ annehmen
faith-replace = „{ $name }“ ersetzen
faith-chore-found = Religion stiften
faith-chore-affinity = Prägung wählen
faith-chore-belief = Glaubenssatz wählen

## On the map

faith-lens-centre = Religiöses Zentrum
faith-lens-arrows = Pfeile: Druck je Runde, auf deine Siedlungen und von ihnen aus
faith-follows = Folgt { NAME($creed, form: "the-dat") }.
faith-charges = Predigten: { $left }
faith-uses-charge = { $left ->
    [one] Verbraucht die letzte Predigt.
   *[other] Verbraucht eine von { $left } Predigten.
}
faith-build = { TERM($centre) } in { $place } bauen
faith-build-centre = Zentrum in { $place } bauen
faith-convert = { NATION($people, form: "the-acc") } bekehren
faith-convert-hint = Gründet auch eine Mission, wenn es keine gibt. { $charges }

## Relics

faith-relic-kept = Verwahrt in { $place } ({ NAME($building) }).
faith-relic-borne = Getragen von einem Befehlshaber, dessen Truppen mit +{ $percent } % kämpfen.
faith-relic-unused = In deiner Schatzkammer, wo sie nichts bewirkt.
faith-relic-for-good = Dort bleibt sie für immer.
faith-relic-shrine = { $building } in { $place }
faith-relic-commander = Befehlshaber { $number }

## A settlement's faith

faith-belief = { TERM($name) }: { TERM($about) }
faith-uncharted = einem unerforschten Ort
faith-centres-here = Zentren im Ort
faith-by-trade = Handel mit { $place }
faith-by-land = Über Land von { LIST($places) }
faith-keeps = Bleibt { NAME($creed, form: "the-dat") } treu.
faith-none-gains = Keine Religion gewinnt an Boden.
faith-turns = Wechselt in { COUNT($turns, of: "turn") } ({ $date }) den Glauben: { $creed }.
faith-turns-for-a-while = Wechselt in { COUNT($turns, of: "turn") } ({ $date }) den Glauben: erst { $creed }, am Ende aber { $last }.
faith-would-lead = { NAME($creed, form: "the") } läge um { $amount } vorn.
faith-no-pressure = Kein Druck.
faith-first-centre = Als erstes Zentrum bekehrt es alle ländlichen Felder.
