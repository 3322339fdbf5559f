## Every lesson

guide-end-turn = End this turn
guide-press = Press { $key } for “{ $order }”.

## To the first colony

guide-no-ship-for-colonists = You have no ship to bring colonists over. Buy one in port when you have the gold.
guide-find-ship = Find a ship
guide-recruit = Recruit a colonist, or wait until one comes to the docks. Then set sail.
guide-sail-for-new-world = Sail for the new world
guide-fetch-colonists = Fetch colonists
guide-crossing = On the crossing
guide-crossing-ocean = Your ship is crossing the ocean.
guide-nobody-here = You have nobody here to found a colony. Fetch those who wait in port.
guide-make-for-port = Make for port
guide-new-world = A new world lies to the west. Sail until you sight a shore fit for a colony.
guide-sail-west = Sail west
guide-ship-searches = { $aim } Your ship is looking for one.
guide-let-ship-search = Let the ship search
guide-steering-keys = The arrow keys steer it, and a right-click sends it far. { $more }
guide-put-ashore = Put a colonist ashore. A ship that is steered against the land offers this.
guide-land-colonist = Land a colonist
guide-go-ashore = Go ashore
guide-making-for-shore = Your { UNIT($unit) } is making for the shore, and sails on next turn.
guide-land-ho = Land ho!
guide-shore-sighted = You have sighted a shore that would suit a colony. Bring your ship up beside it.
guide-sail-to-shore = Sail to the shore
guide-walking = Your { UNIT($unit) } is on the way, and walks on next turn.
guide-found-colony = Found a colony
guide-good-site = Your { UNIT($unit) } stands where a colony could live, and ships could reach it.
guide-found-here = Found it here
guide-walk-to-shore = Walk your { UNIT($unit) } to a shore with food and forest nearby. The sites lens marks good places.
guide-walk-to-site = Walk to a good site
guide-no-free-shore = No free shore is known that your { UNIT($unit) } can walk to. Look for one, or step back aboard the ship and try elsewhere.
guide-look-for-shore = Look for a shore

## To the first sale

guide-landlocked = No ship can reach your colony, so it has no way to sell. Found another on the coast. The sites lens marks good places.
guide-reach-sea = Reach the sea
guide-no-ship-for-goods = You have no ship to carry goods. Buy one in port when you have the gold.
guide-runs-by-itself = Your { UNIT($unit) } runs by itself, and takes ready goods to port.
guide-left-to-trade = Left to its trade
guide-gold-from-goods = Gold comes from goods sold in { $port }, which pays { $gold } a ton for { NAME($good) }. As { $worker }, a colonist of { $colony } would make { $tons } a turn.
guide-work-as = Work as { $worker }
guide-make-something = Make something that sells
guide-makes-nothing = { $colony } makes nothing that the port pays for. Put a colonist to a crop, furs or ore there, or found a colony on better land.
guide-cargo-due = { $colony } makes { $made } { NAME($good) } a turn, and has { $held }. At that rate a cargo of { COUNT($tons, of: "ton") } is ready in { COUNT($turns, of: "turn") }.
guide-gather-cargo = Gather a cargo
guide-bring-ship-in = Bring the ship in
guide-nothing-to-sell = Your { UNIT($unit) } has nothing to sell. It can fetch a cargo from { $colony }.
guide-sail-back = Sail back
guide-must-lie-in = Your { UNIT($unit) } is under way. It must lie in { $colony } to load.
guide-ship-loads = A ship loads in a colony, and lands its passengers there. Send yours to { $colony }.
guide-sail-to = Sail to { $place }
guide-has-goods = { $colony } has { NAME($good) } to sell. On its screen, choose the goods to load them.
guide-put-aboard = Put the { NAME($good) } aboard
guide-load-cargo = Load a cargo
guide-in-port = Your { UNIT($unit) } is in { $port }. Sell its cargo: each sale lowers the price a little.
guide-sell-cargo = Sell the cargo
guide-sell-it = Sell it
guide-reaches-port = Your { UNIT($unit) } reaches { $port } in { COUNT($turns, of: "turn") }.
guide-reaches-colonies = Your { UNIT($unit) } reaches the colonies in { COUNT($turns, of: "turn") }.
guide-making-for-high-seas = Your { UNIT($unit) } is making for the high seas, where the crossing to { $port } begins.
guide-bound-for-port = Bound for port
guide-has-cargo = Your { UNIT($unit) } has a cargo. Send it to { $port }; it finds the way by itself.
guide-take-to-market = Take it to market
guide-sail-for = Sail for { $port }
# The form of a trade's name that `$worker` is given in: "as a farmer".
guide-form-after-as = a

## Beside the course

guide-choose-worker = In { $colony }, choose a { WORDS($resident) }, and every tile and building shows what they would make there. Any underlined number explains itself when you point at it or tap it.
guide-set-to-work = Set them to work
guide-hammers = A lumberjack and a carpenter make hammers, and hammers raise every building.
guide-build = Build
guide-bells = A statesman in the town hall wins rebels and founding fathers. Independence, declared and won, is how this game ends well.
guide-ring-bells = Ring the bells
guide-ship-in-port = Your ship is in port. Sell its cargo, take on people and tools, and set sail again.
guide-trade-in-port = Trade in port
guide-win-independence = Trade brings gold, and gold brings people. Grow your colonies, win them over with bells and arm them; then declare independence, and beat the Crown's army. The Liberty screen shows how near you are.
guide-how-to-win = How to win

## In the homeland

guide-welcome = You rule a homeland under a Crown. Open a city to see who works where, or give it a governor. The button at the lower right takes you through whatever is idle, and then ends the turn.
guide-your-cities = Your cities
guide-may-found-religion = You may found a religion, and each creed goes to the first who asks. Its beliefs enrich your cities, and spreading it far is one way to win.
guide-found-religion = Found a religion
guide-lead-settler = Lead your settler at least { COUNT($spacing, of: "tile") } from any settlement. The sites lens marks good places.
guide-found-settlement = Found a settlement
guide-no-happiness = { $city } has no happiness to spare, and unhappy cities work less and may revolt. Build a tavern or a garden, a district for more houses, or a settler to lead people away.
guide-keep-content = Keep them content
guide-studies = Culture buys civics and science buys technologies. Choose a goal in each, or leave them be and the cheapest comes next.
guide-choose-study = Choose what to study
guide-win-the-age = Win by holding many monopolies, by spreading your religion, or by leading in score when the age ends. The Victory screen shows how near everyone is.
guide-enter-city = Enter the city
guide-troops-on-docks = Troops wait on the docks, where they defend nothing. Bring them into the city.
guide-man-walls = Man the walls
guide-offer-peace = Offer peace
guide-at-war-with = You are at war with { NATION($enemy) }, and a city's watch cannot hold off an army for long. Arm people on the port's docks, or offer peace.
guide-at-war = You are at war
guide-pay-for-peace = Pay the { $gold } gold that they ask
guide-give-governor = Give { $city } a governor
guide-preach = { $city } does not share your religion, and rivals will preach there. In the port, recruit someone; then, on its docks, equip them as a missionary and have them enter the city. Have them build a centre in a city, or automate them.
guide-spread-faith = Spread your faith

## To the first import

guide-carrying = { UNIT($unit, form: "a") } is taking your goods to { $place }.
guide-homeward = Homeward bound
guide-no-way-home = { $place } has no way home yet.
guide-find-way-home = Find a way home
guide-no-explorer = Only an explorer can found an outpost in a distant land. Build one in a city.
guide-find-explorer = Find an explorer
guide-too-few-points = An outpost takes { COUNT($cost, of: "charter_point") }, and you have { $held }. They come from trade and visits at outposts, endeavours, and conversions and conquests in distant lands.
guide-earn-points = Earn charter points
guide-leave-to-explorer = Leave it to the explorer
guide-lands-pay = Each land pays well for what the others produce.
guide-bearings = Go east { $overland_east ->
    [yes] overland
   *[no] by sea
} for the { NAME($east) }, or west { $overland_west ->
    [yes] overland
   *[no] by sea
} for the { NAME($west) }.
guide-lead-explorer = Lead your explorer there, or leave the search and the outposts to it.
guide-seek-lands = Seek the distant lands
guide-land-reached = Your explorer has reached the { NAME($land) }. Stand it beside some deposits (the gold-rimmed roundels), on the coast if you can, and found an outpost.
guide-plant-outpost = Plant an outpost
guide-no-ship-for-explorer = Your explorer must cross the sea, and you have no ship. Buy one in port.
guide-needs-ferry = Your explorer must cross the sea. Leave your { UNIT($unit) } to its trade, and it fetches whoever waits for a ship.
guide-send-ship = Send the ship
guide-ferry = Ferry the explorer
guide-explorer-on-way = Your explorer is making for a distant land, to found an outpost beside its deposits.
guide-explorer-searches = Your explorer is searching the { NAME($land) } for deposits worth an outpost.
guide-search-goes-on = The search goes on
guide-homeland-craves = { $place } gathers { NAME($good) }, which your homeland craves. Supply it, as the Trade screen lets you for any good and land: it then travels and sells by itself, and may win a monopoly.
guide-bring-home = Bring { NAME($good) } home
guide-meet-demand = Meet a demand
guide-load-held = { $place } has { COUNT($tons, of: "ton") } of { NAME($goods) }, and a load takes { $needed }.
guide-gathers-more = It gathers { $tons } more every { COUNT($every, of: "turn") }, next in { COUNT($due, of: "turn") }.
guide-load-leaves = It leaves with the next wagon or ship.
guide-gather-load = Gather a load
guide-ship-busy = { $place } needs a ship for its goods, once your { UNIT($unit) } has landed its passengers.
guide-no-fleet = { $place } can launch no fleet of its own. Have your { UNIT($unit) } serve the supply lines, and it fetches each load when it is ready.
guide-uncharted = Cargoes keep to charted water, and none joins { $place } to your homeland.
guide-under-way = Your { UNIT($unit) } is under way.
guide-chart-it = Sail your { UNIT($unit) } there to chart it.
