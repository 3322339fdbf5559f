## News

## Effects

## Ids

word-coast = Küste
word-road = Straße
word-river = Fluss
word-plowed = gepflügt
word-morale = Moral
word-expert = Fachkraft
word-poor_vein = arme Ader
word-this_land = dieser Erdteil
word-difficulty = Schwierigkeit
word-liberty = Freiheit
word-colony = Kolonie
word-outpost = Außenposten
word-village = Dorf
word-capital = Hauptstadt
word-settlement = Siedlung
word-settlements = Siedlungen
word-tile = Feld
word-nation = Nation
