## News

news-migrants_sailed = Migrants from crowded { SETTLEMENT($origin) } have settled in { SETTLEMENT($settlement) }.
news-modern_age_began = The modern age has begun, and coal and rubber have come to light. Whoever feeds most factories wins it: see the Industry screen.

## Effects

effect-industry = { $change } industry
effect-shifts = { $change } to the shifts that a factory can work
