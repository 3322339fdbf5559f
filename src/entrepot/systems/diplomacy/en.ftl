## News

news-endeavour_agreed = { NATION($seat) } and { NATION($other) } have agreed on an endeavour: { NAME($endeavour) }.
news-endeavour_ended = An endeavour of { NATION($seat) } and { NATION($other) } has ended: { NAME($endeavour) }.
news-endeavour_refused = { NATION($other) } has declined an endeavour with { NATION($seat) }: { NAME($endeavour) }.
news-warned = { NATION($seat) } warns { NATION($other) }: { $motive ->
   *[border] “Your troops stand at our border. Withdraw them.”
    [grudge] “You hold what is ours, and we have not forgotten.”
    [conqueror] “Your conquests alarm us all.”
    [runaway] “You are growing too great for anyone’s safety.”
}
news-word_broken = { NATION($seat) } has broken its word to { NATION($other) }, { $how ->
   *[truce] by going to war in a truce
    [sale] by taking back what it gave up in a deal
    [debt] by failing to pay an instalment
}. All who hear of it will distrust it.

## Refusals

why-at_war_already = There is a war with { NATION($other) } already.
why-no_room_in_capital = Your capital has room for only { $room } more { NAME($good) }.
why-no_tax_to_lower = You pay no tax.
why-pledged_to_defend = { NATION($seat) } is pledged to defend { NATION($other) }, and cannot ask for a war on it.
why-no_terms = Put something on the table first.
why-not_your_motive = That is not a reason that you can choose.
why-awaits_answer = { NATION($other) } has yet to answer your last proposal.
why-capital_not_ceded = No deal can hand over a capital.
why-gives_no_relics = Your people part with a relic only in a deal.
why-leads_no_religion = { NATION($other) } is not the founder of a religion.
why-needs_conversion_card = First slot the belief Conversion.
why-needs_peace = You are not at peace with { NATION($other) }.
why-no_terms_in_civil_war = A homeland and its colonies in revolt cannot come to terms.
why-not_at_war = You are not at war with { NATION($other) }.
why-too_alarmed = { NATION($other) } is too alarmed to receive your envoys.
why-too_soon = You may put this to them again in { COUNT($turns, of: "turn") }.
why-under_way = This endeavour is under way already.

## What an envoy says of a deal

envoy-agrees = We agree to this.
envoy-refuses = We cannot agree to this.
envoy-fair = For { $given }, you may have { $asked }.
envoy-fair_peace = For { $given }, you may have peace and { $asked }.
envoy-price_of_peace = For { $given }, you may have peace.
envoy-hopes = We think that we can still take something from you.
envoy-war_is_young = This war is young, and we would have something to show for it.
envoy-runaway = You are about to win, and we will not help you to.
envoy-gold = We will not part with so much gold.
envoy-gold_a_turn = We will not bind ourselves to pay so much.
envoy-settlements = We sell no city of our homeland.
envoy-goods = Our capital does not hold those goods.
envoy-war_on = We will not fight a stranger or a friend, or break our word to anyone.
envoy-defence = We do not think well enough of you to fight your wars.
envoy-no_room = Our capital has no room for those goods.
envoy-cannot_hold = We could not hold that place, so it is worth nothing to us.
envoy-no_credit = We give nothing for good against a chart or a promise. Pay now.
envoy-distrust = You have broken your word before. Everything costs you more, and your promises count for nothing.

## How two civilizations stand

standing-instalment = { NATION($seat) } pays { NATION($other) } { $gold } gold a turn, for { COUNT($turns_left, of: "turn") } more.
standing-pledge = { NATION($seat) } is pledged to defend { NATION($other) }, for { COUNT($turns_left, of: "turn") } more.
standing-distrusted = They know that you have broken your word, and ask more in every deal.
standing-troops = Troops of theirs that your people have lately seen: { $troops }.

## The diplomacy screen

diplomacy-temper = { $temper ->
    [friend] They last judged you a friend, and will not lightly go to war.
   *[enemy] They last judged you an enemy, and may attack if they are the stronger.
}
diplomacy-friendship = A city-state that you have befriended gives you { $gifts } a turn while its regard is { $regard } or more. Attack one, and all of them go to war with you.
diplomacy-lobby = Lobby for { $influence } influence
diplomacy-lobby-hint = Friends at your own court take a point off your tax, which is { $tax }%.
diplomacy-friend = Friend
diplomacy-neutral = Neutral
diplomacy-at-war = At war
diplomacy-befriend-hint = Adds { $regard } to its regard, fading over { COUNT($turns, of: "turn") }.
diplomacy-befriend = Befriend for { $influence } influence
diplomacy-under-way = Under way. Turns left: { $turns }
diplomacy-awaits-answer = They will answer in their turn.
diplomacy-welcome-at = Welcome at relations of { $regard } or better.
diplomacy-convert-confirm = If they agree, you take up { NAME($creed) } for good.
diplomacy-propose = Propose
diplomacy-war-confirm = Go to war with { NATION($other) }?
diplomacy-war-breaks-truce = This breaks your truce, and all who hear of it will distrust you.
diplomacy-war-defenders = They will be defended by { NATION($allies) }.
diplomacy-declare-war = Declare war
diplomacy-pending = You are offering { $given } and asking for { $asked }. They have yet to answer.
diplomacy-gift-confirm = Part with { NAME($relic) } for good?
diplomacy-give-to = Give to { NATION($other) }

## A proposal

diplomacy-would-join = They would join your religion.
diplomacy-agree = Agree
diplomacy-decline = Decline
diplomacy-always-agree = Always agree
diplomacy-always-agree-hint = To any endeavour, from anyone. The Diplomacy screen takes this back.
diplomacy-proposal = { NATION($other) } proposes an endeavour, at no cost to you. { $about }

## Ids

word-instalments_received = instalments received
word-instalments_paid = instalments paid
word-endeavour = endeavour
word-known_power = independent power that you have met
word-endeavours = endeavours
word-known_civilization = civilization that you have met
word-third_civilization = third civilization
word-beyond_the_scale = beyond the scale
word-same_creed = same creed
word-same_sphere = same sphere
word-another_sphere = another sphere
word-settlements_converted = settlements converted
word-grievance = grievance
word-pledged_to_defend_us = pledged to defend us
word-common_enemy = common enemy
word-settled_close_by = settled close by
word-arms_at_the_gates = arms at the gates
word-trade_routes = trade routes
word-diplomacy = diplomacy
