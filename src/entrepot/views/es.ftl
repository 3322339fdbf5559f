## Ids

word-not_on_your_chart = no figura en tu carta
word-population_and_treasury = población y tesoro
