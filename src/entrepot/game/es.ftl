## Starting and ending

lineup-twice = civilizations: cada una solo puede jugar una vez
lineup-same-land = la peste y la invasión deben caer en continentes distintos
lineup-no-civilization = no hay ninguna civilización llamada «{ $name }». { $hint }
lineup-no-land = no hay ningún continente llamado «{ $name }». { $hint }
lineup-no-size = no hay ningún tamaño de mapa llamado «{ $name }». { $hint }
start-drawn-map = un mapa dibujado no se puede jugar con el reglamento { $ruleset }
start-other-nation = { $scenario } se juega con { $wanted }, no con { $given }
age-none-follows = Ninguna era sigue al reglamento «{ $ruleset }».
age-not-ended = La era de la exploración aún no ha terminado.
age-nobody-left = No queda nadie para seguir jugando.

## What is charted

measure-score = Puntuación
measure-population = Población
measure-settlements = Asentamientos
measure-gold = Erario
measure-rebels = Rebeldes, en porcentaje
measure-monopolies = Monopolios
measure-faith = Puntos religiosos

## Parts of the score

word-on_leaving = al retirarse
word-legacies = legados
word-monopolies = monopolios
