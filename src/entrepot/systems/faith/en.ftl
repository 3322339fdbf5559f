## News

news-affinity_chosen = { NAME($creed) } has a new affinity: { NAME($affinity) }.
news-affinity_due = { NAME($creed) } has met its first neighbour. Choose another affinity on the faith screen.
news-belief_slotted = Your people now hold to { NAME($belief) }.
news-centre_built = { SETTLEMENT($settlement) } has a new centre of { NAME($creed) }.
news-defender_of_faith = Roused by their losses, the faithful of { NAME($sphere) } rally against { NAME($against) }.
news-gift_due = Your religion has its first convert. Pick the converts' card on the faith screen.
news-power_converted = The { NATION($other) } have turned to { NAME($creed) }.
news-relic_earned = A relic is in your care: { NAME($relic) }. Give it a home on the faith screen.
news-relic_slotted = A relic has found its home: { NAME($relic) }.
news-relic_transferred = { NAME($relic) } has passed from { NATION($other) } to { NATION($seat) } by { WORDS($cause) }.
news-religion_founded = { NATION($seat) } has taken up { NAME($creed) }.
news-religion_joined = { NATION($seat) } has joined { NATION($other) } in { NAME($creed) }.
news-religious_victory_nears = { NATION($seat) } will win in { COUNT($turns, of: "turn") } unless { NAME($creed) } loses followers.
news-settlement_converted = { SETTLEMENT($settlement) } has turned to { NAME($creed) }.

## Refusals

why-affinity_unfit = { NAME($affinity) } is not open to { NAME($creed) }: the first affinity is of the land where a religion is founded, and the second suits its first neighbour.
why-already_follows = They follow { NAME($creed) } already.
why-belief_slots_full = Every slot of that kind is full.
why-beliefs_are_fixed = Until you have every civic, cards can be changed only in a turn that completes one.
why-cannot_bear_relic = Only a commander can bear a relic, and only one.
why-closed_by_war = { NATION($other) } is at war with you, and will not hear your missionaries.
why-creed_taken = { NAME($creed) } has been taken up already.
why-has_built_here = This missionary has built here already. Another may build a second centre.
why-has_religion = You hold to { NAME($creed) } already.
why-needs_civic = This needs the civic { NAME($civic) }.
why-no_affinity_due = A founder picks one affinity at the founding, and one on meeting another religion.
why-no_centres_in_outposts = An outpost has no urban tile for a centre.
why-no_charges = This unit has no missionary charges.
why-no_free_urban_tile = Every urban tile here has its centre, and will keep it for ever.
why-no_gift_due = A founder picks the converts' card once, after the first player has joined.
why-no_place_for_relic = A relic needs a building that gives culture, influence or gold, and keeps none yet.
why-no_religion = You have no religion yet.
why-not_beside = A missionary must stand in or beside the place.
why-not_in_such_slot = { NAME($belief) } is not in one of your slots of that kind.
why-not_your_relic = { NAME($relic) } is not in your care.
why-slotted_for_good = { NAME($relic) } has its home already, and stays there.
why-takes_no_slot = { NAME($belief) } takes no slot. It comes when another player joins a religion.

## Effects

effect-explorer_charges = { $change } { NOUN($count, of: "missionary_charge") } for explorers
effect-mission_pressure = { $change } religious pressure from each outpost

## Ids

word-converted_powers = converted powers
word-borrowed_beliefs = borrowed beliefs
word-card_for_converts = card for converts
word-commander_with_a_relic = commander with a relic
word-defender_of_the_faith = defender of the faith
word-faith = faith
word-a_peace_deal = a peace deal
word-a_change_of_masters = a change of masters
word-share_of_the_world = percent of the world's people
word-beliefs_slotted = beliefs slotted
word-battle = battle
word-gift = gift
word-the_end_of_the_colonial_war = the end of the colonial war
word-creed = creed
word-affinity = affinity
word-relic = relic
word-belief = belief

## Religions and beliefs

faith-no-religion = No religion
faith-choose-affinity = Choose { $name }
faith-hand = { $kind ->
    [founder] Founder beliefs
   *[follower] Follower beliefs
}
faith-hand-serves = { $kind ->
    [founder] These serve you.
   *[follower] These serve every settlement of your religion, whoever owns it.
}
faith-pick = Pick
faith-slot = Slot { $name }
faith-replace = Replace { $name }
faith-chore-found = Found a religion
faith-chore-affinity = Choose an affinity
faith-chore-belief = Choose a belief

## On the map

faith-lens-centre = Religious centre
faith-lens-arrows = Arrows: pressure each turn, to and from your settlements
faith-follows = Follows { NAME($creed) }.
faith-charges = Missionary charges: { $left }
faith-uses-charge = { $left ->
    [one] Uses the last charge.
   *[other] Uses one of { $left } charges.
}
faith-build = Build { TERM($centre, form: "a") } in { $place }
faith-build-centre = Build a centre in { $place }
faith-convert = Convert { NATION($people) }
faith-convert-hint = Founds a mission too, if there is none. { $charges }

## Relics

faith-relic-kept = Kept in the { NAME($building) } of { $place }.
faith-relic-borne = Borne by a commander, whose troops fight at +{ $percent }%.
faith-relic-unused = In your treasury, where it does nothing.
faith-relic-for-good = It will stay there for good.
faith-relic-shrine = { $building } of { $place }
faith-relic-commander = Commander { $number }

## A settlement's faith

faith-belief = { TERM($name) }: { TERM($about) }
faith-uncharted = somewhere uncharted
faith-centres-here = Centres here
faith-by-trade = Trade with { $place }
faith-by-land = By land from { LIST($places) }
faith-keeps = Keeps to { NAME($creed) }.
faith-none-gains = No religion is gaining.
faith-turns = Turns to { $creed } in { COUNT($turns, of: "turn") } ({ $date }).
faith-turns-for-a-while = Turns to { $creed } in { COUNT($turns, of: "turn") } ({ $date }), but ends with { $last }.
faith-would-lead = { NAME($creed) } would lead by { $amount }.
faith-no-pressure = No pressure.
faith-first-centre = As the first, it converts every rural tile.
