## News

news-fortune_ended = Termina el efecto «{ NAME($fortune) }».

## Refusals

why-cannot_pay = Cuesta { $needed } de { NAME($what) }, y solo hay { $held }.

## What a choice does

stories-deed-yield = { $change } de { WORDS($kind) }
stories-deed-charter_points = { $change } { NOUN($amount, of: "charter_point") }
stories-deed-tax = { $change } a la tasa de impuestos
stories-deed-price = { $change } al precio { NAME($of, form: "of") } en el puerto
stories-deed-goods = { $change } de { NAME($of) } en { $place }
stories-deed-citizens = { $change } a la población de { $place }
stories-deed-units = { $amount } × { NAME($of) } en { $place }
stories-deed-relations = { $change } a las relaciones con los demás jugadores durante { COUNT($turns, of: "turn") }
stories-deed-alarm = { $change } de recelo entre las naciones indígenas que conoces
stories-deed-fortune = { $local ->
    [yes] { $effects } en { $place } durante { COUNT($turns, of: "turn") }
   *[no] { $effects } durante { COUNT($turns, of: "turn") }
}
stories-deed-story = puede traer cola en { COUNT($turns, of: "turn") }
stories-no-deed = No tiene consecuencias.

## Fortunes

stories-fortunes = Vicisitudes
stories-fortune = { TERM($name) }: { $effects }, hasta { $date } inclusive.
stories-fortune-in = { TERM($name) } en { $place }: { $effects }, hasta { $date } inclusive.

## Ids

word-choice = opción
word-fortunes = vicisitudes
