## Ids

word-not_on_your_chart = not on your chart
word-population_and_treasury = population and treasury
