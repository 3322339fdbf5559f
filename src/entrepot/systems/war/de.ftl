## News

news-fight_lost = Niederlage im Gefecht: { war-own } gegen { war-their-side }.{ $fate ->
    [demoted] { " " }Deine Einheit ist nur noch { NAME($reduced_to) }.
    [captured] { " " }Deine Einheit fiel dem Feind in die Hände.
    [destroyed] { " " }Deine Einheit wurde vernichtet.
    [damaged] { " " }Dein Schiff wurde beschädigt.
    [sunk] { " " }Dein Schiff wurde versenkt.
   *[none] { "" }
}
news-fight_won = Sieg im Gefecht: { war-own } gegen { war-their-side }.
news-ship_damaged = { NAME($type, form: "your") } ist beschädigt und geht für { COUNT($turns, of: "turn") } zur Ausbesserung { $yard ->
    [0] in den Heimathafen
   *[other] nach { SETTLEMENT($yard) }
}.

## Refusals

why-cannot_attack = { WORDS($reason) }
why-no_talks = { WORDS($reason) }

## Effects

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
