## News

## Refusals

why-wrong_ground = Dafür ist nötig: { WORDS($needs) }.

## Hitches

## Effects

## Ids

word-unit_of_yours = eigene Einheit
word-land_without_a_road = Land ohne Straße
word-a_forest = ein Wald
word-unplowed_land = offenes, flaches Land, das noch nicht gepflügt ist
word-good = Ware
word-tons = Tonnen
word-cargo = Ladung
word-units = Einheiten
