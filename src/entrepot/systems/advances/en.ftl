## News

news-civic_adopted = Your people have adopted { NAME($advance) }.
news-technology_learned = Your scholars have mastered { NAME($advance) }.

## Refusals

why-already_known = You have { NAME($advance) } already.

## The trees

advances-work-toward = Work toward { NAME($advance) }
advances-civics = Civics
advances-technologies = Technologies

## Ids

word-civic_or_technology = civic or technology
