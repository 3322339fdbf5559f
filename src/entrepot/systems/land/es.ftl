## News

news-mine_depleted = Una mina cercana a { SETTLEMENT($settlement) } se ha agotado.

## Effects

effect-tile_yield = { $change } de { $scope } por cada casilla trabajada
effect-walls = { $change } { NOUN($count, of: "level") } de muralla

## Ids

word-coast = costa
word-road = camino
word-river = río
word-plowed = arado
word-morale = moral
word-expert = experto
word-poor_vein = veta pobre
word-this_land = este continente
word-difficulty = dificultad
word-liberty = libertad
word-colony = colonia
word-outpost = puesto avanzado
word-village = aldea
word-capital = capital
word-settlement = asentamiento
word-settlements = asentamientos
word-tile = casilla
word-nation = nación
word-farming = cultivo

## Banners

land-strangers = Desconocidos
word-unexplored = inexplorado
