## News

news-city_made = { SETTLEMENT($settlement) } is a city again.
news-militia_raised = The camp at { SETTLEMENT($settlement) } has raised a militia.
news-town_made = { SETTLEMENT($settlement) } is now a town, and needs no orders.

## Refusals

why-already_buying = This town awaits what it has bought, and can buy again next turn.
why-capital_stays_a_city = The capital is always a city.
why-not_a_town = { SETTLEMENT($settlement) } is no town.
why-speciality_too_new = The speciality can be changed again in { COUNT($turns, of: "turn") }.
