## Ids

word-not_on_your_chart = nicht auf deiner Seekarte
word-population_and_treasury = Bevölkerung und Staatskasse
