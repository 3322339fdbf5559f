## News

news-mine_depleted = Eine Mine bei { SETTLEMENT($settlement) } ist erschöpft.

## Effects

effect-tile_yield = { $change } { $scope } von jedem bewirtschafteten Feld
effect-walls = { $change } { $count ->
    [one] Mauerstufe
   *[other] Mauerstufen
}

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
word-farming = Ackerbau

## Banners

land-strangers = Fremde
word-unexplored = unerforscht
