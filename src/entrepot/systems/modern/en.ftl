## News

news-migrants_sailed = Migrants from crowded { SETTLEMENT($origin) } have settled in { SETTLEMENT($settlement) }.
news-modern_age_began = The modern age has begun, and coal and rubber have come to light. Whoever feeds most factories wins it: see the Industry screen.

## Effects

effect-industry = { $change } industry
effect-shifts = { $change } to the shifts that a factory can work

## The industry screen

modern-industry = Industry
modern-about = A factory works a shift for every { $specialists } specialists in its settlement, up to { $shifts } at first. A shift takes { COUNT($tons, of: "ton") } of { $fuel } and as many of another resource, and makes { $industry } industry ({ $best }) and { COUNT($made, of: "ton") } of { $product }. It draws on each place of yours that trade routes, land connections and railways join it to. The other resources are { LIST($materials) }.
modern-best-material = { $good } gives { $percent }% more
modern-lacks-fuel = Short of { NAME($fuel) }. Work a deposit, or open a route to a place that has some.
modern-lacks-material = Short of a second resource. Ore, lumber and crafts are none.
modern-build-factory = Build a factory
modern-being-built = Being built.
modern-in-reach = In reach: { COUNT($tons, of: "ton") } of { NAME($fuel) }, and { $others } of other resources.
modern-no-specialists = It has no specialists.
modern-legacy = This legacy buys one opening advantage for the modern age.

## The two halves compared

modern-better-half = For each citizen, the { $side ->
    [homeland] homeland
   *[colonies] colonies
} made more industry.
modern-even-halves = Neither half made more industry for each citizen.
modern-wager = The outlook favoured the { $favourite ->
    [homeland] homeland
   *[colonies] colonies
}, and you chose the { $side ->
    [homeland] homeland
   *[colonies] colonies
}.

## Ids

word-shifts = shifts
word-industry = industry
word-factories = factories
word-advantage_of_that_legacy = advantage of that legacy
