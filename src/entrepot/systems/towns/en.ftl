## News

news-city_made = { SETTLEMENT($settlement) } is a city again.
news-militia_raised = The camp at { SETTLEMENT($settlement) } has raised a militia.
news-town_made = { SETTLEMENT($settlement) } is now a town, and needs no orders.

## Refusals

why-already_buying = This town awaits what it has bought, and can buy again next turn.
why-capital_stays_a_city = The capital is always a city.
why-not_a_town = { SETTLEMENT($settlement) } is no town.
why-speciality_too_new = The speciality can be changed again in { COUNT($turns, of: "turn") }.

## The town screen

towns-warning = Its specialists go to the fields and its queue is cleared. To make it a city again would cost { $gold } gold today.
towns-specialise = Make it a { $speciality }
towns-militia = { $food } of { $needed } food toward a militia.
towns-make-city = Make it a city for { $gold } gold
towns-about = A town needs no orders, and counts { $percent }% toward the settlement cap. It has no specialists and no queue: its { LIST($goods) } become hammers, which sell for { $gold } gold each, and its buildings and units are bought. Its speciality can be changed every { COUNT($turns, of: "turn") }.
towns-feed = Feed { $city }
towns-buy = Buy { $name } for { $gold } gold
towns-idle-purchase = It does nothing without specialists, and a town has none. Buy it anyway?

## Ids

word-made_into_hammers = made into hammers
word-hammers_sold = hammers sold
word-sold = sold
word-sent_to_cities = sent to cities
word-towns = towns
word-cities_held = cities held
word-city_of_yours = city of yours
word-speciality = speciality
