## News

news-colonial_war_began = Der Kolonialkrieg hat { NATION($other, form: "the-acc") } erreicht.
news-colonial_war_drawn = Das Zeitalter endet, und der Krieg zwischen { NATION($other, form: "the-dat") } und den Kolonien dauert an.
news-royal_force_mustered = { COUNT($units, of: "unit") } der Königlichen Armee { $units ->
    [one] erwartet
   *[other] erwarten
} in { SETTLEMENT($settlement) } Befehle.

## Choosing a side

colonial-war-title = Der Kolonialkrieg
colonial-war-risen = Deine Kolonien haben sich erhoben. Wähle die Hälfte, die du in die Moderne führen willst.
colonial-war-compare = Beide Hälften vergleichen
colonial-war-lead = { $side ->
    [homeland] Das Mutterland führen
   *[colonies] Die Kolonien führen
}
colonial-war-confirm = Der Krieg beginnt sofort, und der Computer übernimmt die andere Hälfte. Fortfahren?
colonial-war-reasoning = Diese Hälfte hat mehr Fachleute je Bürger, wobei nur die { $specialists } zählen, die jedes Kohlevorkommen beschäftigen kann. Doch das Zeitalter gewinnt die Industrie im Ganzen, die viele Menschen braucht, und nur eine Hälfte, die diesen Krieg übersteht: Vergleiche auch die Heere.
colonial-war-homeland = Das Mutterland
colonial-war-homeland-task = Behält den Hafen und die Religion und befehligt die Königliche Armee. Es muss sie übers Meer bringen und jeden Hafen der Rebellen einnehmen.
colonial-war-colonies = Die Kolonien
colonial-war-colonies-task = Behalten die Außenposten und die Einheiten in Übersee, stellen eine Miliz auf und verlieren den Hafen. Sie müssen die Königliche Armee zermürben, und Glocken bringen ihnen einen Verbündeten.
colonial-war-too-late = Die Zeit der Kolonialkriege ist vorbei.
colonial-war-passed-by = Der Krieg ist an dir vorübergegangen, doch Kolonien mit genug Rebellen können ihn noch beginnen.
colonial-war-will-rise = Deine Kolonien erheben sich { $year }, wenn du den Krieg nicht vorher beginnst.
colonial-war-comes-to = { $year } erreicht der Krieg jede Nation mit { $colonies } oder mehr Kolonien, darunter ein Hafen.

## The two halves in figures

reckoning-to_be_found = { NAME($good) }, noch zu finden
reckoning-was_there = { NAME($good) }, tatsächlich vorhanden
reckoning-held_now = { NAME($good) }, heute im Besitz
reckoning-a_turn = { NAME($good) } je Runde
reckoning-people = Einwohner
reckoning-specialists = Fachleute
reckoning-housing = Wohnraum
reckoning-settlements = Siedlungen
reckoning-outposts = Außenposten
reckoning-deposits = Vorkommen
reckoning-monopolies = Monopole
reckoning-treasury = Staatskasse
reckoning-under_arms = Einheiten unter Waffen
reckoning-industry = Industrie
reckoning-industry_each = Industrie je Bürger
reckoning-factories = Fabriken
word-colonial_wars_are_over = Die Zeit der Kolonialkriege ist vorbei.
word-one_colonial_war = Eine Zivilisation führt ihren Kolonialkrieg nur einmal.
word-no_homeland_left = Es gibt kein Mutterland mehr, von dem man sich lossagen könnte.
