## Starting and ending

lineup-twice = civilizations: Jede kann nur einmal spielen
lineup-same-land = Die Seuche und die Invasion müssen verschiedene Erdteile treffen
lineup-no-civilization = Es gibt keine Zivilisation namens „{ $name }“. { $hint }
lineup-no-land = Es gibt keinen Erdteil namens „{ $name }“. { $hint }
lineup-no-size = Es gibt keine Kartengröße namens „{ $name }“. { $hint }
start-drawn-map = Eine gezeichnete Karte lässt sich nicht mit dem Regelwerk { $ruleset } spielen
start-other-nation = { $scenario } wird als { $wanted } gespielt, nicht als { $given }
age-none-follows = Auf das Regelwerk „{ $ruleset }“ folgt kein Zeitalter.
age-not-ended = Das Zeitalter der Entdeckungen ist noch nicht zu Ende.
age-nobody-left = Es ist niemand übrig, der weiterspielen könnte.

## What is charted

measure-score = Punkte
measure-population = Bevölkerung
measure-settlements = Siedlungen
measure-gold = Staatsschatz
measure-rebels = Rebellen in Prozent
measure-monopolies = Monopole
measure-faith = Religionspunkte

## Parts of the score

word-on_leaving = Stand beim Ausscheiden
word-legacies = Vermächtnisse
word-monopolies = Monopole
