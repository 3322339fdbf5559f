## News

news-game_ended = The game is over.

## Refusals

why-enemy_has_begun = You are at war with { NATION($other) }, whose move began when you were done.
why-game_over = The game is over.
why-no_change = That is so already.
why-not_asked = That question is not the one before you.
why-not_enough_gold = This costs { $needed } gold, and you have { $held }.
why-not_enough_goods = This takes { COUNT($needed, of: "ton") } of { NAME($good) }, and there are { $held }.
why-not_in_ruleset = These rules have no { WORDS($system) }.
why-not_your_turn = It is not your turn.
why-out_of_range = The { WORDS($what) } must be from { $low } to { $high }.
why-question_open = A question awaits your answer first.
why-turn_is_over = Your turn is over.
why-unknown = There is no such { WORDS($what) }: { $given }.

## Effects

effect-unlock = unlocks { $scope }

## Things that are counted

noun-charter_point = { $count ->
    [one] charter point
   *[other] charter points
}
noun-citizen = { $count ->
    [one] citizen
   *[other] citizens
}
noun-emigrant = { $count ->
    [one] emigrant
   *[other] emigrants
}
noun-level = { $count ->
    [one] level
   *[other] levels
}
noun-missionary_charge = { $count ->
    [one] missionary charge
   *[other] missionary charges
}
noun-monopoly = { $count ->
    [one] monopoly
   *[other] monopolies
}
noun-more_tool = { $count ->
    [one] more tool
   *[other] more tools
}
noun-move = { $count ->
    [one] move
   *[other] moves
}
noun-person = { $count ->
    [one] person
   *[other] people
}
noun-point = { $count ->
    [one] point
   *[other] points
}
noun-route = { $count ->
    [one] route
   *[other] routes
}
noun-step = { $count ->
    [one] step
   *[other] steps
}
noun-tile = { $count ->
    [one] tile
   *[other] tiles
}
noun-ton = { $count ->
    [one] ton
   *[other] tons
}
noun-turn = { $count ->
    [one] turn
   *[other] turns
}
noun-unit = { $count ->
    [one] unit
   *[other] units
}
noun-warehouse_slot = { $count ->
    [one] warehouse slot
   *[other] warehouse slots
}
tons-of = { COUNT($tons, of: "ton") } of { NAME($good) }

## Parts of effects and conditions, and dates

scope-everything = everything
scope-any-kind = any kind
scope-for = for { $scope }
scope-is-land = land units
scope-is-sea = ships
scope-is-coast = coastal water
scope-at-land = on land
scope-at-sea = at sea
no-effect = nothing
amount-of = { $amount } { $kind }
while-conditions = { $effect } (while { $conditions })
condition-exactly = { $fact }: { $least }
condition-at-least = { $fact }: at least { $least }
condition-at-most = { $fact }: at most { $most }
condition-between = { $fact }: at least { $least } and at most { $most }
date-spring = Spring { $year }
date-autumn = Autumn { $year }

## What a condition asks about

fact-turn = turn
fact-year = year
fact-nation = { $so ->
    [no] not playing { $of }
   *[yes] playing { $of }
}
fact-choice = the choice made in { $of }
fact-gold = gold
fact-influence = influence
fact-tax = tax rate
fact-population = people in settlements
fact-settlements = settlements
fact-colonies = colonies
fact-outposts = outposts
fact-units = units of { $of }
fact-advance = { $so ->
    [no] not knowing { $of }
   *[yes] knowing { $of }
}
fact-wars = wars with other players
fact-rebels = percent of rebels
fact-independent = { $so ->
    [no] not independence won
   *[yes] independence won
}
fact-price = the port's bid for { $of }
fact-sold = tons of { $of } sold in port
fact-monopolies = monopolies of { $of }
fact-religion = { $so ->
    [no] not holding a religion
   *[yes] holding a religion
}
fact-followers = percent of the world that follows your religion
fact-citizens = citizens
fact-coastal = { $so ->
    [no] not on the open sea
   *[yes] on the open sea
}
fact-abroad = { $so ->
    [no] not outside the homeland
   *[yes] outside the homeland
}
fact-building = { $so ->
    [no] not with its { $of }
   *[yes] with its { $of }
}
fact-stock = tons of { $of } in store
fact-specialists = specialists
fact-happiness = happiness
fact-room = spare housing
fact-ruins = ruins
fact-rival_centres = centres of other religions
fact-plague = { $so ->
    [no] not stricken by plague
   *[yes] stricken by plague
}
