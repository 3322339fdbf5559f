## The trees

advances-work-toward = Fijar como meta: { NAME($advance) }
advances-civics = Instituciones
advances-technologies = Tecnologías

## News

news-civic_adopted = Tu pueblo ha adoptado una institución: { NAME($advance) }.
news-technology_learned = Tus sabios dominan una nueva tecnología: { NAME($advance) }.

## Refusals

why-already_known = Ya tienes este avance: { NAME($advance) }.

## Ids

word-civic_or_technology = institución o tecnología
