## Ids

word-not_on_your_chart = not on your chart
word-population_and_treasury = population and treasury

## Advice

advice-marshal = The marshal
advice-steward = The steward
advice-merchant = The merchant
advice-builder = The master builder
advice-stranded = Your { NAME($type) } waits for a ship. Automate one, and it will be fetched.
advice-siege = The { NATION($people) } take your troops at their gates for a siege, and will attack in spite of the peace. Draw some back.
advice-docks-in-city = People wait on the docks. Bring them into the city, or equip them there first.
advice-docks = People wait on the docks, which puts others off emigrating. Send a ship to port.
advice-guard = Enemies are near { $place }, and it has no guard. Arm a colonist.
advice-add-a-farmer = Add a farmer.
advice-help-the-governor = Send someone elsewhere, ship food in, or give the governor better fields.
advice-hunger = { $place } eats { $food } more food a turn than it grows. { $remedy }
advice-unhappy = { $place } is unhappy ({ $cause }). Build a tavern, garden or district.
advice-tories = Tories are slowing every worker in { $place }. It needs bells.
advice-ship-it = Ship it: it is worth about { $gold } gold.
advice-move-a-worker = Move a worker.
advice-full = { $place } has no room for more { NAME($good) }. { $remedy }
advice-short = The { $worker } of { $place } is short of { NAME($good) }.
advice-misplaced = The { $expert } of { $place } would make more as { $post }.
advice-carpenter = { $place } needs a carpenter to build its { NAME($project) }.
advice-tools = { $place } needs { COUNT($missing, of: "more_tool") } for its { NAME($project) }. Forge them, bring them from port, or choose Buy under the project.

## The epilogue

epilogue-by-economic = The markets of all three lands now answer to { NATION($winner) }.
epilogue-by-religious = The faith founded by { NATION($winner) } has become the faith of the world.
epilogue-by-dominion = The old capitals now take their orders from { NATION($winner) }.
epilogue-by-industrial = The century closes, and the workshop of the world is { NATION($winner) }.
epilogue-by-score = The age has run its course, and first place among the nations goes to { NATION($winner) }.
epilogue-by-defeat = Nothing is left of your rule, and the age goes on without you.
epilogue-war-won = The colonies won their war, and are a nation.
epilogue-war-lost = The colonies lost their war, and the homeland rules them again.
epilogue-war-drawn = The colonial war was drawn, and each half goes its own way.
epilogue-victory = Victory
epilogue-defeat = Defeat
epilogue-goals-met = You have met the goals of { $scenario }.
epilogue-goals-missed = { $scenario } is over, and you have not met its goals.
epilogue-end-of-an-age = The end of an age
epilogue-beaten = Defeated
epilogue-out = Out of the game
epilogue-winner = Winner
epilogue-people = Your people number { $people }, and their greatest { $count ->
    [one] town is
   *[other] towns are
} { LIST($towns) }. The treasury holds { $gold } gold.
epilogue-no-settlement = No settlement flies your flag.
epilogue-revanchist = Your nation enters the modern age in a revanchist dark age: it has given up its legacies, and its veterans will not rest until its lost cities are won back.
epilogue-no-legacy = No legacy goes with your nation into the modern age.
epilogue-monopolies = Its merchants keep their monopolies in { NAME($goods) }.
epilogue-advances = It knows { $all ->
    [yes] all
   *[no] { $known }
} of the age's { $advances } civics and technologies.

## The war of independence

revolution-won = The war is won
revolution-lost = The war is lost
revolution-drawn = Neither side has won
revolution-headline-won = The colonies have won their independence.
revolution-headline-lost = The rebellion has been put down.
revolution-headline-drawn = The age ended with the war undecided.
revolution-headline = At war since { $since }. It must be decided before { $before }.
revolution-wear-down = Wear the Royal reserve down to fewer than { $count }
revolution-yet-to-land = { $count } yet to land, counting all its cavalry as one and its artillery as one
revolution-clear-the-shore = Leave no Royal troops ashore
revolution-ashore = { $count } ashore
revolution-free-the-colonies = Leave no colony in the Crown's hands
revolution-crown-holds = The Crown holds { $count ->
    [0] none
   *[other] { LIST($places) }
}
revolution-take-the-ports = Take every rebel port
revolution-rebels-hold = The rebels hold { $count ->
    [0] none
   *[other] { LIST($places) }
}
revolution-rule-the-colonists = Rule { $needed } of the { $people } colonists
revolution-crown-rules = The Crown rules { $count ->
    [0] none
   *[other] { $count }
}

## The score and the verdict

verdict-retire-warning = Retiring ends your game with the score as it stands. Retire now?
verdict-retire = Retire
verdict-victory = The last of the Royal army has laid down its arms, and the Crown has no more to send. What began with one small ship is now a nation that governs itself.
verdict-victory-title = Independence
verdict-outstripped = { NATION($winner) } was first to win its independence.
verdict-outstripped-title = Outstripped
verdict-crushed = The Crown's flag flies over your harbours again. The Congress is dissolved, and those who signed its declaration have fled inland.
verdict-crushed-title = The rebellion is put down
verdict-dismissed = The Crown has no use for a viceroy without a colony, and has called you home.
verdict-dismissed-title = Dismissed
verdict-retired-free = You lay down your office in a free nation.
verdict-retired = You lay down your office, and leave the question of independence to those who follow.
verdict-retired-title = Retirement

## The top bar

status-end-turn = End turn
status-gold = Gold
status-population = People in settlements
status-tax-note = The Crown takes this share of what you sell in port.
status-tax = Tax
status-rebels = Rebels among your colonists
status-idle-hands = Idle hands in { $place }
status-build-in = Build in { $place }
status-studying = Toward { NAME($advance) }, at { $cost }.
status-cap-note = Each settlement over the cap of { $cap } costs all of them { $penalty } happiness.
status-cap-towns = A town counts { $percent }%, and the sum is rounded up.
status-settlements = Settlements

## Tiles and lenses

tile-river = River
tile-great-river = Great river
tile-road = Road
tile-plowed = Plowed
tile-rumour = A rumour to explore
tile-defence = Defence +{ $percent }%
tile-yields-legend = The most that a free colonist would make of each tile
tile-built-over = { $name }, built over
tile-resource-legend = A resource: whoever works the tile makes more
tile-deposit-legend = A deposit: a warehouse or an outpost gathers it
tile-more-of = More { NAME($goods) }
tile-content = Content
tile-unhappy = Unhappy

## Travel

travel-go-in-turns = Go: { COUNT($turns, of: "turn") }
travel-go = Go
travel-land = Land the { $who }
travel-landfall = Landfall
travel-no-flag = No flag
travel-nothing-to-do = The { NAME($type) } can do nothing here.

## A unit's orders

order-moves = { $left } of { $all }
order-tools = { $tools } { $tools ->
    [one] tool
   *[other] tools
}
order-treasure = Worth { $gold } gold
order-progress = Turn { $turn } of { $turns }
order-road = Road
order-clear = Clear
order-plow = Plow
order-takes = Takes { COUNT($turns, of: "turn") }.
order-wake = Wake
order-hint-wake = Cancel orders.
order-explore = Explore
order-automate = Automate
order-hint-explore = Explore unaided until woken.
order-hint-improve = Improve the land unaided until woken.
order-hint-ship = Carry goods and people unaided until woken.
order-hint-preach = Spread the faith unaided until woken.
order-hint-prospect = Seek the distant lands and found outposts until woken. An automated ship will ferry it.
order-hint-fortify = Stay here and dig in for a better defence.
order-hint-sentry = Stay until woken, or in a settlement board the next ship to leave.
order-fortify = Fortify
order-sentry = Sentry
order-hint-skip = Do nothing more this turn.
order-skip = Skip
order-join-warning = It will be a citizen again, and found nothing.
order-join = Join settlement
order-found = Found colony
order-go-ashore = Go ashore
order-board = Board the { NAME($type) }
order-hint-board = Free holds: { $holds }.
order-equip = Equip as { NAME($role) }
order-dump-warning = This cannot be had back.
order-dump = Dump { $tons } { NAME($good) }
order-disband-warning = The { NAME($type) } and all it carries will be gone for good.
order-disband = Disband

## The race to win

race-clock = Turn { $turn } of { $last }. The age ends in { $date }.
race-declare = Declare your independence, and win the war that follows.
race-independent = Independence is won. Retire when you please.
race-at-war = Win the war of independence. The Liberty screen says what remains to be done.
race-held = Held for { $turns } of { $needed } turns
race-economic-terms = Hold { COUNT($monopolies, of: "monopoly") } for { COUNT($turns, of: "turn") }. A legacy takes { $legacy } at once.
race-economic = Economic victory
race-religious-terms = As a religion's founder, hold { COUNT($points, of: "point") } for { COUNT($turns, of: "turn") }, counted from turn { $first }. A legacy takes { $legacy }.
race-religious = Religious victory
race-dominion-terms = Hold { $capitals } first capitals, your own included, for { COUNT($turns, of: "turn") }.
race-dominion = Dominion
race-score-terms = Lead at turn { $turn }. { $about }
race-score = Victory on score
