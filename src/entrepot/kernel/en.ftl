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
