## News

news-endeavour_agreed = { NATION($seat) } and { NATION($other) } have agreed on an endeavour: { NAME($endeavour) }.
news-endeavour_ended = An endeavour of { NATION($seat) } and { NATION($other) } has ended: { NAME($endeavour) }.
news-endeavour_refused = { NATION($other) } has declined an endeavour with { NATION($seat) }: { NAME($endeavour) }.

## Refusals

why-awaits_answer = { NATION($other) } has yet to answer your last proposal.
why-capital_not_ceded = No peace deal can hand over a capital.
why-gives_no_relics = Your people part with a relic only in a peace deal.
why-leads_no_religion = { NATION($other) } is not the founder of a religion.
why-needs_conversion_card = First slot the belief Conversion.
why-needs_peace = You are not at peace with { NATION($other) }.
why-no_terms_in_civil_war = A homeland and its colonies in revolt cannot come to terms.
why-not_at_war = You are not at war with { NATION($other) }.
why-too_alarmed = { NATION($other) } is too alarmed to receive your envoys.
why-too_soon = They will not hear of this again for { COUNT($turns, of: "turn") }.
why-under_way = This endeavour is under way already.
