## News

news-colonial_war_began = The colonial war has come to { NATION($other) }.
news-colonial_war_drawn = The age ends with { NATION($other) } and its colonies still at war.
news-royal_force_mustered = { COUNT($units, of: "unit") } of the Royal Expeditionary Force await orders in { SETTLEMENT($settlement) }.

## Choosing a side

colonial-war-title = The colonial war
colonial-war-risen = Your colonies have risen. Choose the half that you will lead into the modern age.
colonial-war-compare = Compare the two halves
colonial-war-lead = { $side ->
    [homeland] Lead the homeland
   *[colonies] Lead the colonies
}
colonial-war-confirm = The war begins at once, and the computer takes the other half. Go on?
colonial-war-reasoning = It has more specialists for each citizen, counting only the { $specialists } that each deposit of coal can keep at work. But the age is won by industry in all, which needs many people, and only by a half that survives this war: compare the armies too.
colonial-war-homeland = The homeland
colonial-war-homeland-task = Keeps the port and the religion, and commands the Royal Expeditionary Force. It must carry that over the sea and take every rebel port.
colonial-war-colonies = The colonies
colonial-war-colonies-task = Keep the outposts and the units abroad, raise a militia, and lose the port. They must wear the Royal force down, and bells will bring them an ally.
colonial-war-too-late = The time of colonial wars is over.
colonial-war-passed-by = The war passed you by, but colonies that are rebel enough may still begin it.
colonial-war-will-rise = Your colonies will rise in { $year }, if you do not begin the war before.
colonial-war-comes-to = In { $year } the war comes to every nation with { $colonies } or more colonies, one of them a port.

## The two halves in figures

reckoning-to_be_found = { NAME($good) } to be found
reckoning-was_there = { NAME($good) } that was there
reckoning-held_now = { NAME($good) } held now
reckoning-a_turn = { NAME($good) } a turn
reckoning-people = People
reckoning-specialists = Specialists
reckoning-housing = Housing
reckoning-settlements = Settlements
reckoning-outposts = Outposts
reckoning-deposits = Deposits
reckoning-monopolies = Monopolies
reckoning-treasury = Treasury
reckoning-under_arms = Units under arms now
reckoning-industry = Industry
reckoning-industry_each = Industry for each citizen
reckoning-factories = Factories
word-colonial_wars_are_over = The time of colonial wars is over.
word-one_colonial_war = A civilization fights its colonial war only once.
word-no_homeland_left = There is no homeland left to break away from.
