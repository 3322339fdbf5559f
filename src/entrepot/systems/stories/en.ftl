## News

news-fortune_ended = { NAME($fortune) }: this has run its course.

## Refusals

why-cannot_pay = This takes { $needed } { NAME($what) }, and there is only { $held }.

## What a choice does

stories-deed-yield = { $change } { WORDS($kind) }
stories-deed-charter_points = { $change } { NOUN($amount, of: "charter_point") }
stories-deed-tax = { $change } to the tax rate
stories-deed-price = { $change } to the price of { NAME($of) } in port
stories-deed-goods = { $change } { NAME($of) } in { $place }
stories-deed-citizens = { $change } to the people of { $place }
stories-deed-units = { $amount } × { NAME($of) } in { $place }
stories-deed-relations = { $change } relations with every other player for { COUNT($turns, of: "turn") }
stories-deed-alarm = { $change } alarm among the native nations that you have met
stories-deed-fortune = { $local ->
    [yes] { $effects } in { $place } for { COUNT($turns, of: "turn") }
   *[no] { $effects } for { COUNT($turns, of: "turn") }
}
stories-deed-story = more may come of it in { COUNT($turns, of: "turn") }
stories-no-deed = Nothing comes of it.

## Fortunes

stories-fortunes = Fortunes
stories-fortune = { TERM($name) }: { $effects }, through { $date }.
stories-fortune-in = { TERM($name) } in { $place }: { $effects }, through { $date }.

## Ids

word-choice = choice
word-fortunes = fortunes
