## News

news-fortune_ended = „{ NAME($fortune) }“ wirkt nicht mehr.

## Refusals

why-cannot_pay = Das braucht { $needed } { NAME($what) }; vorhanden: { $held }.

## What a choice does

stories-deed-yield = { $change } { WORDS($kind) }
stories-deed-charter_points = { $change } { NOUN($amount, of: "charter_point") }
stories-deed-tax = { $change } auf den Steuersatz
stories-deed-price = { $change } auf den Hafenpreis für { NAME($of) }
stories-deed-goods = { $change } { NAME($of) } in { $place }
stories-deed-citizens = { $change } Einwohner in { $place }
stories-deed-units = { $amount } × { NAME($of) } in { $place }
stories-deed-relations = { $change } auf die Beziehungen zu allen anderen Spielern, { COUNT($turns, of: "turn") } lang
stories-deed-alarm = { $change } Argwohn bei den indigenen Nationen, denen du begegnet bist
stories-deed-fortune = { $local ->
    [yes] { $effects } in { $place }, { COUNT($turns, of: "turn") } lang
   *[no] { $effects }, { COUNT($turns, of: "turn") } lang
}
stories-deed-story = in { COUNT($turns, of: "turn") } kann mehr daraus werden
stories-no-deed = Es bleibt ohne Folgen.

## Fortunes

stories-fortunes = Fügungen
stories-fortune = { TERM($name) }: { $effects }, bis einschließlich { $date }.
stories-fortune-in = { TERM($name) } in { $place }: { $effects }, bis einschließlich { $date }.

## Ids

word-choice = Wahl
word-fortunes = Fügungen
