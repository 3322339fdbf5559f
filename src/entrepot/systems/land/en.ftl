## News

news-mine_depleted = A mine near { SETTLEMENT($settlement) } is worked out.

## Effects

effect-tile_yield = { $change } { $scope } from each tile worked
effect-walls = { $change } { NOUN($count, of: "level") } of walls
