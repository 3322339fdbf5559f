## News

news-cargo_looted = { UNIT($unit, form: "your") } erbeutet { $tons } t { NAME($good) }.
news-cargo_lost = Die Ladung { NAME($type, form: "your-gen") } ist verloren: { STOCK($goods) }.
news-favour_refused = { NATION($host, form: "the") } { NATION($host, form: "gender") ->
    [pl] haben
   *[other] hat
} deine Forderung abgelehnt.
news-fight_lost = Niederlage im Gefecht: { war-own } gegen { war-their-side }.{ $fate ->
    [demoted] { " " }Deine Einheit ist nur noch { NAME($reduced_to) }.
    [captured] { " " }Deine Einheit fiel dem Feind in die Hände.
    [destroyed] { " " }Deine Einheit wurde vernichtet.
    [damaged] { " " }Dein Schiff wurde beschädigt.
    [sunk] { " " }Dein Schiff wurde versenkt.
   *[none] { "" }
}
news-fight_won = Sieg im Gefecht: { war-own } gegen { war-their-side }.
news-forces_withdrawn = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] haben
   *[other] hat
} auf Wunsch { NATION($other, form: "the-gen") } { COUNT($units, of: "unit") } heimgeschickt.
news-lost_with_settlement = Mit { SETTLEMENT($settlement) } verloren: { NAME($units) }.
news-outpost_destroyed = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] haben
   *[other] hat
} einen Außenposten { NATION($other, form: "the-gen") } zerstört.
news-passengers_drowned = Alle an Bord { NAME($type, form: "your-gen") } sind ertrunken: { NAME($passengers) }.
news-peace_made = { NATION($seat, form: "the") } und { NATION($other, form: "the") } haben einen Friedensvertrag geschlossen.
news-powers_met = { NATION($seat, form: "the") } und { NATION($other, form: "the") } sind einander begegnet.
news-deal_made = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [pl] haben
   *[other] hat
} die Bedingungen { NATION($seat, form: "the-gen") } angenommen.
news-deal_refused = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [pl] haben
   *[other] hat
} die Bedingungen { NATION($seat, form: "the-gen") } abgelehnt.
news-rival_paid_off = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] haben
   *[other] hat
} { $gold } Gold an { NATION($other, form: "the-acc") } gezahlt.
news-settlement_captured = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] haben
   *[other] hat
} { SETTLEMENT($settlement) } aus der Hand { NATION($other, form: "the-gen") } erobert und { $gold } Gold erbeutet.
news-ship_damaged = { NAME($type, form: "your") } ist beschädigt und geht für { COUNT($turns, of: "turn") } zur Ausbesserung { $yard ->
    [0] in den Heimathafen
   *[other] nach { SETTLEMENT($yard) }
}.
news-ship_escaped = { NAME($type, form: "a") } ist { NAME($pursuer, form: "a-dat") } entkommen.
news-ship_repaired = { UNIT($unit, form: "your") } ist wieder seetüchtig.
news-ship_slowed = { UNIT($unit, form: "your") } weicht feindlichen Geschützen aus und verliert Fahrt.
news-ship_sunk = { NAME($type, form: "your") } ist gesunken.
news-talks_held = { NATION($host, form: "the") } { NATION($host, form: "gender") ->
    [pl] halten Frieden mit dir und hören
   *[other] hält Frieden mit dir und hört
} bis zur nächsten Runde ein Anliegen an.
news-unit_captured = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] haben
   *[other] hat
} { NATION($other, form: "the-dat") } { NAME($type, form: "a-acc") } abgenommen.
news-unit_promoted = Der Einsatz im Kampf bringt eine Beförderung: { NAME($promotion) }.
news-war_declared = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] führen
   *[other] führt
} nun Krieg gegen { NATION($other, form: "the-acc") }.{ $motive ->
    [border] { " " }„Eure Truppen stehen an unserer Grenze.“
    [grudge] { " " }„Ihr haltet, was unser ist, und wir holen es uns zurück.“
    [conqueror] { " " }„Ihr habt einem Nachbarn die Städte genommen. Wir warten nicht, bis wir an der Reihe sind.“
    [runaway] { " " }„Ihr seid zu mächtig geworden, als dass noch jemand sicher wäre.“
    [enmity] { " " }„Wir haben Eure Kränkungen lange genug ertragen.“
    [ambition] { " " }„Eure Länder sind reich und, wie uns scheint, schlecht bewacht.“
    [pact] { " " }„Ihr habt jemanden angegriffen, dem wir Beistand geschworen haben.“
    [bargain] { " " }„Wir haben Euren Feinden unser Wort gegeben.“
    [king] { " " }Die Krone will es so.
   *[none] { "" }
}

## Refusals

why-cannot_attack = { WORDS($reason) }
why-named_twice = Die Bedingungen nennen dasselbe zweimal.
why-offer_lapsed = Seit dem Angebot hat sich die Lage geändert, und es lässt sich nicht mehr einhalten.
why-no_talks = { WORDS($reason) }
why-truce_holds = Die Waffenruhe gilt noch { COUNT($turns, of: "turn") }.

## Effects

effect-attack = { $change } Angriff{ $of }
effect-defence = { $change } Verteidigung{ $of }
effect-strength = { $change } Stärke{ $of }
effect-attack_on_villages = { $change } Stärke gegen indigene Siedlungen
effect-sure_promotion = jeder Sieger wird befördert, wenn er es werden kann
effect-militia = unbewachte Siedlungen greifen zu ihren Musketen
effect-peacemaker = Rivalen bieten stets Frieden an und verlangen weniger für Gefälligkeiten
effect-foreign_reports = du erfährst Größe und Streitkräfte jedes Rivalen
effect-outpost_defence = { $change } Verteidigung von Außenposten
effect-battle = { $change } Stärke im Kampf

## Ids

word-attacker_unarmed = Diese Einheit ist unbewaffnet.
word-attacker_under_repair = Dieses Schiff wird ausgebessert.
word-attacker_aboard = Truppen müssen landen, bevor sie angreifen können.
word-attacker_spent = Diese Einheit hat zu wenige Züge übrig.
word-target_too_far = Nur ein Nachbarfeld lässt sich angreifen.
word-target_empty = Dort ist niemand, den du angreifen könntest.
word-target_out_of_the_game = Diese Nation ist ausgeschieden.
word-target_in_another_element = Schiffe und Landeinheiten greifen einander nie an, und ein Schiff im Hafen ist sicher.
word-talks_come_first = Führe erst Gespräche: Schicke einen Späher zu einer ihrer Kolonien.
word-no_war_on_that_nation = Gegen diese Nation können sie keinen Krieg führen.
word-at_that_war_already = Mit dieser Nation sind sie schon im Krieg.
word-no_troops_to_withdraw = Sie haben keine Truppen bei deinen Kolonien.
word-talks_need_a_scout = Nur ein Späher an Land kann um Gespräche bitten.
word-talks_need_a_colony = Gespräche finden in einer fremden Kolonie statt.
word-nobody_will_treat = Dort will niemand mit dir verhandeln.
word-settlement_to_hand_over = abzutretende Siedlung
word-relic_to_hand_over = abzutretende Reliquie
word-charted_foreign_settlement = fremde Siedlung auf deiner Seekarte
word-shore_battery = Küstenbatterie
word-militia = Miliz
word-townsfolk = Einwohner
word-ambush = Hinterhalt
word-fortified = verschanzt
word-walls = Mauern
word-veteran = Veteran
word-attacking = Angriff
word-tired = erschöpft
word-outgunned = unterlegene Waffen
word-artillery_in_the_open = Artillerie im offenen Feld
word-artillery_against_a_raid = Artillerie gegen einen Überfall
word-bombardment = Beschuss
word-tories_within = Königstreue in der Kolonie
word-rebels_within = Rebellen in der Kolonie
word-royal_drill = königlicher Drill
word-only_colony = einzige Kolonie
word-chief_colony = wichtigste Kolonie
word-destroyed = zerstört

## The sides of a fight

war-own = { $stand_in ->
    [own] { WORDS($own) }
   *[other] { NAME($own) }
}
war-enemy = { $stand_in ->
    [enemy] { WORDS($enemy) }
   *[other] { NAME($enemy) }
}
war-your-side = { war-own } (du)
war-their-side = { war-enemy } ({ $known_by ->
    [nothing] ohne Flagge
   *[other] { NATION($flag) }
})

## An attack

war-attack = Angreifen
war-attack-anyway = Trotzdem angreifen?
war-attack-at = Angreifen ({ $percent } %)
war-attack-and-raze = Angreifen und zerstören
war-ask-for-talks = Um Gespräche bitten
war-escape-chance = Der Gegner entkommt dir mit einer Chance von { $percent } %.
war-watch-behind = Hinter den Truppen stehen { $companies } Kompanien der Stadtwache.
war-chance = Du gewinnst den Kampf in { $percent } von 100 Fällen.
war-if-you-win = Wenn du siegst, { $stake }.
war-if-you-lose = Wenn du verlierst, { $stake }.
war-stake-village = schrumpft die Siedlung
war-stake-village-falls = wird die Siedlung zerstört
war-stake-watch = ist eine der { $companies } Kompanien der Stadtwache geschlagen, bis sie sich wieder sammelt
war-stake-settlement = nimmst du { $place } ein
war-stake-ship = wird { $whose ->
    [yours] dein
   *[theirs] das gegnerische
} Schiff beschädigt oder versenkt und verliert alles an Bord
war-stake-demoted = ist { $whose ->
    [yours] deine
   *[theirs] die gegnerische
} Einheit nur noch { NAME($type) }
war-stake-unit = { $fate ->
    [captured] gerät
   *[destroyed] wird
} { $whose ->
    [yours] deine
   *[theirs] die gegnerische
} Einheit { $fate ->
    [captured] in Gefangenschaft
   *[destroyed] vernichtet
}
war-will-alarm = Das erregt den Argwohn { NATION($people, form: "the-gen") }.
war-breaks-truce = Das bricht deine Waffenruhe mit { NATION($other, form: "the-dat") }, und alle, die davon hören, werden dir misstrauen.
war-breaks-treaty = Das bricht deinen Vertrag mit { NATION($other, form: "the-dat") }.
war-begins-war = Damit beginnt ein Krieg gegen { NATION($other, form: "the-acc") }.

## Envoys

war-refusal-offends = Lehnst du ab, wird man es dir nachtragen.
war-envoy-privateers = Kaperschiffe haben { ADJECTIVE($other) }e Schiffe überfallen, und der Verdacht fällt auf dich. Der Gesandte verlangt, dass du all deine Kaperschiffe in den Heimathafen schickst.
war-envoy-withdraw = Du hast Truppen bei { ADJECTIVE($other) }en Kolonien stehen (insgesamt { $count }). Der Gesandte verlangt, dass du sie in deinen Heimathafen schickst.
war-envoy-tribute = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [pl] fordern
   *[other] fordert
} { $gold } Gold als Preis des Friedens. Eine Weigerung bedeutet Krieg.
war-envoy-treaty = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [pl] sind
   *[other] ist
} bereit, einen Friedensvertrag zu schließen. Ohne ihn darf jeder den anderen angreifen, und Forts feuern auf vorbeifahrende Schiffe.
war-envoy-deal = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [pl] schlagen
   *[other] schlägt
} { $peace ->
    [yes] Frieden
   *[no] ein Abkommen
} vor. Geboten: { $offered }. Verlangt: { $demanded }.
war-deal-breaks-truce = Dieser Krieg bräche deine Waffenruhe, und man würde dir dafür misstrauen.
war-recall-privateers = Kaperschiffe zurückrufen
war-deny = Alles abstreiten
war-withdraw = Truppen abziehen
war-stand-fast = Standhalten
war-pay = { $gold } Gold zahlen
war-refuse = Verweigern
war-sign = Vertrag schließen
war-decline = Ablehnen
war-agree = Zustimmen
war-peace-title = Friedensbedingungen
war-envoy-title = Ein Gesandter { NATION($other, form: "the-gen") }
war-loot-offer = Das besiegte Schiff hatte { $cargo } geladen, mehr als bei dir Platz hat (freie Laderäume: { $holds }). Wähle, was zuerst an Bord kommt; vom Rest folgt das Wertvollste.
war-take-nothing = Nichts nehmen
war-loot-title = Eine Prise
war-terms-gold-a-turn = { $gold } Gold pro Runde
war-terms-chart = eine Kopie der Seekarte
war-terms-lost-settlement = eine Siedlung, die nicht mehr besteht
war-terms-war = Krieg gegen { NATION($other, form: "the-acc") }
war-terms-pledge = Beistandspakt
war-terms-nothing = nichts
word-attack = Angriff
word-defence = Verteidigung
