## The trees

advances-work-toward = Als Ziel wählen: { NAME($advance) }
advances-civics = Errungenschaften
advances-technologies = Technologien

## News

news-civic_adopted = Dein Volk hat eine neue Errungenschaft: { NAME($advance) }.
news-technology_learned = Deine Gelehrten beherrschen eine neue Technologie: { NAME($advance) }.

## Refusals

why-already_known = Das hast du bereits: { NAME($advance) }.

## Ids

word-civic_or_technology = Errungenschaft oder Technologie
