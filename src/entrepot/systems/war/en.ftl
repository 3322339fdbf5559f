## News

news-cargo_looted = Your { UNIT($unit) } takes { $tons } { NAME($good) } as a prize.
news-cargo_lost = The cargo of your { NAME($type) } is lost: { STOCK($goods) }.
news-favour_refused = { NATION($host) } has refused your demand.
news-fight_lost = Defeat: your { war-own } lost to { war-their-side }.{ $fate ->
    [demoted] { " " }It was reduced to { NAME($reduced_to) }.
    [captured] { " " }It was captured.
    [destroyed] { " " }It was destroyed.
    [damaged] { " " }It was damaged.
    [sunk] { " " }It was sunk.
   *[none] { "" }
}
news-fight_won = Victory: your { war-own } beat { war-their-side }.
news-forces_withdrawn = { NATION($seat) } has sent { $units } of its units home at the wish of { NATION($other) }.
news-lost_with_settlement = Lost with { SETTLEMENT($settlement) }: { NAME($units) }.
news-outpost_destroyed = { NATION($seat) } has destroyed an outpost of { NATION($other) }.
news-passengers_drowned = Everyone aboard your { NAME($type) } is drowned: { NAME($passengers) }.
news-peace_made = { NATION($seat) } and { NATION($other) } have signed a treaty of peace.
news-powers_met = { NATION($seat) } and { NATION($other) } have met.
news-deal_made = { NATION($other) } has accepted the terms of { NATION($seat) }.
news-deal_refused = { NATION($other) } has turned down the terms of { NATION($seat) }.
news-rival_paid_off = { NATION($seat) } has paid { NATION($other) } { $gold } gold.
news-settlement_captured = { NATION($seat) } has taken { SETTLEMENT($settlement) } from { NATION($other) }, and { $gold } gold.
news-ship_damaged = Your damaged { NAME($type) } goes to { $yard ->
    [0] the home port
   *[other] { SETTLEMENT($yard) }
} for { COUNT($turns, of: "turn") } of repair.
news-ship_escaped = { NAME($type, form: "a") } has outrun { NAME($pursuer, form: "a") }.
news-ship_repaired = Your { UNIT($unit) } is seaworthy again.
news-ship_slowed = Your { UNIT($unit) } loses way, keeping clear of hostile guns.
news-ship_sunk = Your { NAME($type) } has gone down.
news-talks_held = { NATION($host) } is at peace with you, and will hear a request until next turn.
news-unit_captured = { NATION($seat) } has captured { NAME($type, form: "a") } from { NATION($other) }.
news-unit_promoted = Service in battle has earned a promotion: { NAME($promotion) }.
news-war_declared = { NATION($seat) } is now at war with { NATION($other) }.{ $motive ->
    [border] { " " }“Your troops stand at our border.”
    [grudge] { " " }“You hold what is ours, and we will have it back.”
    [conqueror] { " " }“You have taken one neighbour’s cities. We will not wait to be next.”
    [runaway] { " " }“You have grown too great for anyone’s safety.”
    [enmity] { " " }“We have borne your offences long enough.”
    [ambition] { " " }“Your lands are rich, and we judge them ill guarded.”
    [pact] { " " }“You have attacked one whom we are sworn to defend.”
    [bargain] { " " }“We have given our word to your enemies.”
    [king] { " " }The Crown has willed it.
   *[none] { "" }
}

## Refusals

why-cannot_attack = { WORDS($reason) }
why-named_twice = The terms name the same thing twice.
why-offer_lapsed = Things have changed since the offer was made, and it can no longer be kept.
why-no_talks = { WORDS($reason) }
why-truce_holds = The truce holds for { COUNT($turns, of: "turn") } more.

## Effects

effect-attack = { $change } attack{ $of }
effect-defence = { $change } defence{ $of }
effect-strength = { $change } strength{ $of }
effect-attack_on_villages = { $change } strength against native settlements
effect-sure_promotion = every victor who can be is promoted
effect-militia = unguarded settlements take up their muskets
effect-peacemaker = rivals always offer peace, and ask less for favours
effect-foreign_reports = you learn each rival's size and forces
effect-outpost_defence = { $change } defence of outposts
effect-battle = { $change } strength in battle

## Ids

word-attacker_unarmed = This unit is not armed.
word-attacker_under_repair = This ship is under repair.
word-attacker_aboard = Troops must land before they can attack.
word-attacker_spent = This unit has too few moves left.
word-target_too_far = Only a neighbouring tile can be attacked.
word-target_empty = There is nobody to attack there.
word-target_out_of_the_game = That nation takes no further part.
word-target_in_another_element = Ships and land units never attack each other, and a ship in port is safe.
word-talks_come_first = Hold talks first: send a scout to one of their colonies.
word-no_war_on_that_nation = They cannot make war on that nation.
word-at_that_war_already = They are at war with that nation already.
word-no_troops_to_withdraw = They have no troops beside your colonies.
word-talks_need_a_scout = Only a scout ashore can ask for talks.
word-talks_need_a_colony = Talks are held in a foreign colony.
word-nobody_will_treat = Nobody there will treat with you.
word-settlement_to_hand_over = settlement to hand over
word-relic_to_hand_over = relic to hand over
word-charted_foreign_settlement = foreign settlement on your chart
word-shore_battery = shore battery
word-militia = militia
word-townsfolk = townsfolk
word-ambush = ambush
word-fortified = fortified
word-walls = walls
word-veteran = veteran
word-attacking = attacking
word-tired = tired
word-outgunned = outgunned
word-artillery_in_the_open = artillery in the open
word-artillery_against_a_raid = artillery against a raid
word-bombardment = bombardment
word-tories_within = Tories within
word-rebels_within = rebels within
word-royal_drill = Royal drill
word-only_colony = only colony
word-chief_colony = chief colony
word-destroyed = destroyed

## The sides of a fight

war-own = { $stand_in ->
    [own] { WORDS($own) }
   *[other] { NAME($own) }
}
war-enemy = { $stand_in ->
    [enemy] { WORDS($enemy) }
   *[other] { NAME($enemy) }
}
war-your-side = your { war-own }
war-their-side = { $known_by ->
    [nothing] an unknown { war-enemy }
    [name] the { NATION($flag) } { war-enemy }
   *[adjective] the { ADJECTIVE($flag) } { war-enemy }
}

## An attack

war-attack = Attack
war-attack-anyway = Attack all the same?
war-attack-at = Attack ({ $percent }%)
war-attack-and-raze = Attack and destroy
war-ask-for-talks = Ask for talks
war-escape-chance = They have a { $percent }% chance of outrunning you.
war-watch-behind = Behind the troops stand { $companies } companies of the watch.
war-chance = You win the fight { $percent } times in 100.
war-if-you-win = If you win, { $stake }.
war-if-you-lose = If you lose, { $stake }.
war-stake-village = the settlement shrinks
war-stake-village-falls = the settlement is destroyed
war-stake-watch = one of the watch's { $companies } companies is beaten until it rallies
war-stake-settlement = you take { $place }
war-stake-ship = { $whose ->
    [yours] your
   *[theirs] their
} ship is damaged or sunk, and loses all that it carries
war-stake-demoted = { $whose ->
    [yours] your
   *[theirs] their
} unit is reduced to { NAME($type) }
war-stake-unit = { $whose ->
    [yours] your
   *[theirs] their
} unit is { $fate ->
    [captured] captured
   *[destroyed] destroyed
}
war-will-alarm = This will alarm the { NATION($people) }.
war-breaks-truce = This breaks your truce with { NATION($other) }, and all who hear of it will distrust you.
war-breaks-treaty = This breaks your treaty with { NATION($other) }.
war-begins-war = This begins a war with { NATION($other) }.

## Envoys

war-refusal-offends = If you refuse, they will hold it against you.
war-envoy-privateers = Privateers have preyed on { ADJECTIVE($other) } ships, and you are suspected. The envoy asks that all of yours be sent to your home port.
war-envoy-withdraw = You have troops beside { ADJECTIVE($other) } colonies ({ $count } in all). The envoy asks that they be sent to your home port.
war-envoy-tribute = { NATION($other) } demands { $gold } gold as the price of peace. To refuse means war.
war-envoy-treaty = { NATION($other) } is ready to sign a treaty of peace. Without one, either of you may attack the other, and forts fire on passing ships.
war-envoy-deal = { NATION($other) } proposes { $peace ->
    [yes] peace
   *[no] a deal
}. They offer { $offered }, and ask { $demanded } of you.
war-deal-breaks-truce = That war would break your truce, and you would be distrusted for it.
war-recall-privateers = Recall the privateers
war-deny = Deny everything
war-withdraw = Withdraw them
war-stand-fast = Stand fast
war-pay = Pay { $gold } gold
war-refuse = Refuse
war-sign = Sign the treaty
war-decline = Decline
war-agree = Agree
war-peace-title = Terms of peace
war-envoy-title = An envoy of { NATION($other) }
war-loot-offer = The beaten ship carried { $cargo }, which is more than you have room for (free holds: { $holds }). Choose what comes aboard first; the most valuable of the rest follows.
war-take-nothing = Take nothing
war-loot-title = A prize
war-terms-gold-a-turn = { $gold } gold a turn
war-terms-chart = a copy of the chart
war-terms-lost-settlement = a settlement that is no more
war-terms-war = war on { NATION($other) }
war-terms-pledge = a pledge of defence
war-terms-nothing = nothing
word-attack = attack
word-defence = defence
