## News

news-colonial_war_began = The colonial war has come to { NATION($other) }.
news-colonial_war_drawn = The age ends with { NATION($other) } and its colonies still at war.
news-royal_force_mustered = { COUNT($units, of: "unit") } of the Royal Expeditionary Force await orders in { SETTLEMENT($settlement) }.
