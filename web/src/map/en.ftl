map-name = The map
map-rivals-moving = The rivals move
map-skip = Skip ahead
map-outcome =
    { $ours ->
        [won] Victory
        [lost] Defeat
       *[other] Victor: { $victor }
    }
map-fate =
    { $fate ->
        [demoted] Unit weakened
        [captured] Unit captured
        [damaged] Ship damaged
        [sunk] Ship sunk
       *[destroyed] Unit destroyed
    }
map-enemy-fate =
    { $fate ->
        [demoted] Enemy weakened
        [captured] Enemy captured
        [damaged] Enemy ship damaged
        [sunk] Enemy ship sunk
       *[destroyed] Enemy destroyed
    }
map-minimap = Minimap and lenses
map-zoom-in = Zoom in
map-zoom-out = Zoom out
map-lens = { $title } lens
map-lens-yields = Yields
map-lens-deposits = Deposits
map-lens-sites = Sites
map-lens-owners = Owners
map-lens-happiness = Happiness
map-lens-faith = Faith
map-lens-peoples = Native land and mood
map-lens-trade = Trade
