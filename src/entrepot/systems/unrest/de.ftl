## News

news-migrant_left = Ein unzufriedener Bürger aus { SETTLEMENT($settlement) } hat gepackt, um in Übersee sein Glück zu suchen.
news-peasant_revolt = Die Bauern von { SETTLEMENT($settlement) } erheben sich und verwüsten den Ort, bis sie geschlagen sind.
news-plague_death = Die Seuche hat in { SETTLEMENT($settlement) } ein Leben gefordert ({ NAME($profession) }).
news-plague_ended = Die Seuche hat { SETTLEMENT($settlement) } verlassen. Der Ort ist { COUNT($immune_turns, of: "turn") } lang sicher.
news-plague_started = In { SETTLEMENT($settlement) } bricht die Seuche aus. Ursache: { WORDS($source) }.
news-rabble_holds_settlement = Die Aufrührer halten { SETTLEMENT($settlement) }. Runden bis zur Zerstörung: { $turns }. Schlage sie oder bringe eine bewaffnete Einheit hinein.
news-ravaged = { WORDS($cause) } in { SETTLEMENT($settlement) }: Zurück bleibt eine Ruine ({ NAME($what) }).
news-revolt_ended = Der Aufstand in { SETTLEMENT($settlement) } ist vorbei.
news-trouble_brewing = { SETTLEMENT($settlement) } ist unzufrieden ({ $happiness }): Jede Runde drohen mit { $percent } % Aufstand oder Seuche. Wohnraum, eine Schenke, ein Garten oder weniger Bürger würden helfen.

## Refusals

why-quarantined = { SETTLEMENT($settlement) } steht unter Quarantäne: Keine Einheit darf fort, bis die Seuche vorbei ist.

## Effects

effect-quarantine = die Seuche breitet sich nicht aus, und niemand verlässt eine befallene Siedlung

## The unrest screen

unrest-calm = Solange die Zufriedenheit mindestens 0 beträgt, bleibt es ruhig.
unrest-quiet-turns = Verbleibende ruhige Runden: { $turns }. Danach liegt die Gefahr bei { $percent } % je Runde.
unrest-share = { $kind ->
    [migrant] eine Auswanderung
    [revolt] ein Aufstand
    [plague] die Seuche
   *[nothing] nichts, da die Seuche den Ort verschont
} ({ $percent } %)
unrest-odds = Kommt es zu Unruhen, so folgt { LIST($shares, joint: "or") }.
unrest-revolt = Aufstand: noch { $rabble } Haufen zu schlagen.
unrest-undefended = Keine bewaffnete Einheit verteidigt die Siedlung.
unrest-razed-in = Runden bis zur Zerstörung: { $turns }.
unrest-plague = Seuche, bis sie ein Leben gefordert hat und die Zufriedenheit wieder bei 0 liegt. Ohne die Ruinen dieses Ausbruchs steht sie bei { $happiness }.
unrest-quarantined = Die Quarantäne hält sie im Ort, und mit ihr jede Einheit.
unrest-plague-spreads = Jede Einheit, die fortgeht, kann sie verschleppen.
unrest-plague-may-reach = Jede Einheit, die fortgeht, kann sie verschleppen, und sie kann { LIST($places) } erreichen.
unrest-chance = Gefahr von Unruhen
unrest-troubled-note = { LIST($places) }. Unter „Unruhen“ stehen die Aussichten und die Abhilfen.
unrest-troubled = Unruhige Siedlungen

## Remedies

unrest-remedy = { $relief } Braucht { $hammers } Hämmer.
unrest-relief-cover = Überbaut eine Ruine.
unrest-relief-happiness = Bringt { $amount } Zufriedenheit.
unrest-relief-housing = Schafft Wohnraum für { $amount } mehr.
unrest-relief-colonist = Ein Bürger zieht in eine andere Siedlung.
unrest-relief-settler = Ein Bürger zieht aus, um eine Siedlung zu gründen.

## Ids

word-revolt = Aufstand
word-plague = Seuche
word-farmland = Ackerland
word-want_and_crowding = Not und Enge
word-neighbours = Nachbarn
word-razed_in_a_revolt = in einem Aufstand zerstört
word-travellers = Reisende
