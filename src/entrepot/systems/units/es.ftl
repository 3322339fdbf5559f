## News

## Refusals

why-wrong_ground = Para esto hace falta { WORDS($needs) }.

## Hitches

## Effects

## Ids

word-unit_of_yours = unidad propia
word-land_without_a_road = tierra sin camino
word-a_forest = un bosque
word-unplowed_land = tierra llana y despejada, aún sin arar
word-good = mercancía
word-tons = toneladas
word-cargo = carga
word-units = unidades
