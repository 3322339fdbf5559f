## News

news-economic_victory_nears = { NATION($seat) } holds { COUNT($monopolies, of: "monopoly") }, and wins by keeping them { COUNT($turns, of: "turn") }.
news-goods_turned_in = Your merchants turned in { COUNT($tons, of: "ton") } for { $gold } gold.
news-line_held_up = Your supply of { NAME($good) } to the { NAME($land) } is held up. { HITCH($hitch) }
news-monopoly_granted = { NATION($seat) } is granted the monopoly of { NAME($good) } in the { NAME($land) }.
news-monopoly_lost = Your monopoly of { NAME($good) } in the { NAME($land) } is lost: { WORDS($cause) }.

## Refusals

why-not_demanded = There is no demand for { NAME($good) } in { NAME($land) }.

## Hitches

hitch-not_demanded = Nobody in the { NAME($land) } buys { NAME($good) }.
hitch-not_ordered = No standing order of yours is selling { NAME($good) } in the { NAME($land) }.
hitch-boycott_holds = Your boycott of { NAME($good) } holds in the homeland.
hitch-no_source = You gather no { NAME($good) }.
hitch-no_foothold = You need an outpost or a warehouse in the { NAME($land) }, or peace with a town there.

## Effects

effect-turn_in = { $change } gold from turn-ins{ $of }
