## News

news-fortune_ended = { NAME($fortune) }: this has run its course.

## Refusals

why-cannot_pay = This takes { $needed } { NAME($what) }, and there is only { $held }.
