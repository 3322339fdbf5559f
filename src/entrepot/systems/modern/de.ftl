## News

news-migrants_sailed = Auswanderer aus dem überfüllten { SETTLEMENT($origin) } haben sich in { SETTLEMENT($settlement) } niedergelassen.
news-modern_age_began = Die Moderne hat begonnen, und Kohle und Kautschuk sind entdeckt. Wer die meisten Fabriken versorgt, gewinnt sie: siehe „Industrie“.

## Effects

effect-industry = { $change } Industrie
effect-shifts = { $change } auf die Schichten, die eine Fabrik fahren kann

## The industry screen

modern-industry = Industrie
modern-about = Eine Fabrik fährt eine Schicht je { $specialists } Fachleute in ihrer Siedlung, anfangs bis zu { $shifts }. Eine Schicht braucht { COUNT($tons, of: "ton") } { $fuel } und ebenso viel von einem anderen Rohstoff und erzeugt { $industry } Industrie ({ $best }) und { COUNT($made, of: "ton") } { $product }. Sie schöpft aus jedem deiner Orte, mit dem Handelsrouten, Landwege oder Eisenbahnen sie verbinden. Die anderen Rohstoffe sind { LIST($materials) }.
modern-best-material = { $good }: { $percent } % mehr
modern-lacks-fuel = Es mangelt an { NAME($fuel) }. Nutze ein Vorkommen oder eröffne eine Route zu einem Ort mit Vorrat.
modern-lacks-material = Es fehlt ein zweiter Rohstoff. Erz, Bauholz und Handwerkswaren zählen nicht.
modern-build-factory = Fabrik bauen
modern-being-built = Im Bau.
modern-in-reach = In Reichweite: { COUNT($tons, of: "ton") } { NAME($fuel) } und { $others } an anderen Rohstoffen.
modern-no-specialists = Hier gibt es keine Fachleute.
modern-legacy = Dieses Vermächtnis bringt einen Startvorteil für die Moderne.

## The two halves compared

modern-better-half = Je Bürger { $side ->
    [homeland] hat das Mutterland
   *[colonies] haben die Kolonien
} mehr Industrie erzeugt.
modern-even-halves = Keine Hälfte hat je Bürger mehr Industrie erzeugt.
modern-wager = Die Aussichten sprachen für { $favourite ->
    [homeland] das Mutterland
   *[colonies] die Kolonien
}, und du hast { $side ->
    [homeland] das Mutterland
   *[colonies] die Kolonien
} gewählt.

## Ids

word-shifts = Schichten
word-industry = Industrie
word-factories = Fabriken
word-advantage_of_that_legacy = Vorteil dieses Vermächtnisses
