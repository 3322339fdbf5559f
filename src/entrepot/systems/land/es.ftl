## News

## Effects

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
