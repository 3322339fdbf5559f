## Starting and ending

lineup-twice = civilizations: each can play only once
lineup-same-land = the plague and the invasion must fall on different lands
lineup-no-civilization = there is no civilization called "{ $name }". { $hint }
lineup-no-land = there is no land called "{ $name }". { $hint }
lineup-no-size = there is no map size called "{ $name }". { $hint }
start-drawn-map = a drawn map cannot be played with the { $ruleset } rules
start-other-nation = { $scenario } is played as { $wanted }, and not as { $given }
age-none-follows = No age follows the rules of { $ruleset }.
age-not-ended = The age of exploration has not ended yet.
age-nobody-left = Nobody is left to play on.

## What is charted

measure-score = Score
measure-population = Population
measure-settlements = Settlements
measure-gold = Treasury
measure-rebels = Rebels, in percent
measure-monopolies = Monopolies
measure-faith = Religious points

## Parts of the score

word-on_leaving = as it stood on leaving
word-legacies = legacies
word-monopolies = monopolies
