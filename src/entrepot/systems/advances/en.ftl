## News

news-civic_adopted = Your people have adopted { NAME($advance) }.
news-technology_learned = Your scholars have mastered { NAME($advance) }.

## Refusals

why-already_known = You have { NAME($advance) } already.
