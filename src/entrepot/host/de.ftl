## A new game

setting-difficulty = Schwierigkeit
setting-size = Kartengröße
size-small = Klein
size-standard = Normal
size-large = Groß
setting-handicap = Vorteile der Rivalen
setting-handicap-none = Keine: Sie spielen nach deinen Regeln
setting-handicap-original = Original: die Vorteile von 1994
setting-plague = Die Seuche trifft
setting-invasion = Die Invasion trifft
setting-crisis = Die letzte Krise
setting-by-lot = Per Los
setting-land_mass = Landmasse
setting-land_mass-0 = Wenig
setting-land_mass-1 = Mittel
setting-land_mass-2 = Viel
setting-land_form = Landform
setting-land_form-0 = Inseln
setting-land_form-1 = Gemischt
setting-land_form-2 = Kontinente
setting-temperature = Temperatur
setting-temperature-0 = Kühl
setting-temperature-1 = Gemäßigt
setting-temperature-2 = Warm
setting-climate = Klima
setting-climate-0 = Trocken
setting-climate-1 = Normal
setting-climate-2 = Feucht
the-new-game = das neue Spiel
trial-no-scenario = { $file }: Die Tabelle [scenario] fehlt
trial-stopped = { $file }: Jeder Wert ist erlaubt, doch zusammen bringen sie ein Probespiel zum Stehen ({ $cause }). Nimm Änderungen zurück, bis es durchläuft.

## Orders

the-command = der Befehl
the-view = die Ansicht „{ $name }“
no-such-view = Es gibt keine Ansicht namens „{ $name }“. { $hint }
no-such-command = Es gibt keinen Befehl namens „{ $name }“. { $hint }
no-such-part = Es gibt keinen Teil namens „{ $name }“. { $hint }
bot-returns-command = Ein Bot gibt seinen Befehl zurück und probiert andere an einem Klon aus.
mods-as-list = mods: Gib eine Liste von Dateien an, etwa [{ $mods }]
seats-as-list = seats: Gib statt nation eine Liste an, etwa ["england", "spain"]
order-stale = Das Spiel ist inzwischen weitergegangen, deshalb wurde nichts getan.
order-no-undo = Zurücknehmen lässt sich nur ein Befehl dieser Runde, der nichts ausgewürfelt und nichts aufgedeckt hat.
order-no-undo-with-friends = Zurücknehmen lässt sich nur ein Befehl dieser Runde, der nichts ausgewürfelt und nichts aufgedeckt hat und den niemand sonst sehen oder spüren konnte.
order-not-begun = Der Gastgeber hat das Spiel noch nicht begonnen.
look-only-in-turn = Nur wer am Zug ist, darf hinsehen.

## With friends

seat-link-void = Dieser Link öffnet keinen Platz mehr. Bitte den Gastgeber um einen neuen.
seat-not-yours = Das ist nicht dein Platz.
seat-no-such-place = In diesem Spiel gibt es keinen Platz { $number }.
seat-name-unprintable = name: Erlaubt sind nur druckbare Zeichen
seat-name-taken = Jemand anderes heißt schon so.
seat-nation-too-late = Nationen werden vor Spielbeginn gewählt.
seat-no-such-nation = Diese Nation gibt es nicht. { $hint }
seat-nation-taken = Jemand anderes hat diese Nation gewählt.
party-watch-later = Ein Spiel mit Freunden lässt sich ansehen, sobald es vorbei ist.
party-nothing-said = text: Die Nachricht ist leer
party-needs-a-person = humans: Ein Spiel mit Freunden braucht mindestens einen Menschen
party-game-over = Dieses Spiel ist vorbei.
party-needs-a-manner = play: Gib "together" oder "in_order" an
party-too-many = people: Dieses Spiel hat Platz für { $most }
party-has-begun = Das Spiel hat schon begonnen.

## What is announced in the chat

announce-seed = Der Gastgeber hat den Startwert gewählt, aus dem Karte und Würfel folgen.
announce-from-a-save = Dieses Spiel setzt einen Spielstand fort, den der Gastgeber noch hat. Die Würfel sind neu.
announce-restored = Die Datei des Spiels wurde durch eine ältere Kopie ersetzt.
announce-time-out = { $who }: Die Zeit ist abgelaufen, deshalb hat der Autopilot gespielt.
announce-swapped = Gewählt: { $taken }. Wer diese Nation zugeteilt bekommen hatte, spielt nun: { $left }.
announce-away = { $who }: Der Autopilot übernimmt.
announce-away-sent = { $who }: Der Autopilot übernimmt, auf Wunsch des Gastgebers.
announce-away-lost = { $who }: Die Verbindung ist abgerissen, der Autopilot übernimmt.
announce-back = Wieder da: { $who }.
announce-new-link = { $who }: Der Gastgeber hat für diesen Platz einen neuen Link erstellt.
announce-timer-set = Der Gastgeber hat die Rundenuhr gestellt.
announce-timer-stopped = Der Gastgeber hat die Rundenuhr angehalten.
announce-copied = Der Gastgeber hat das Spiel kopiert und kann deshalb alles sehen.
announce-gone-back = Der Gastgeber ist in einer Kopie des Spiels zurückgegangen und kann deshalb alles sehen.
announce-exported = Der Gastgeber hat das Spiel exportiert und kann deshalb alles sehen.
announce-edited = Der Gastgeber hat das Spiel im Karteneditor geöffnet und kann deshalb alles sehen.

## Saved games

library-no-such-game = Es gibt keinen Spielstand namens „{ $name }“. Wurde die Datei umbenannt oder ersetzt, sieh unter „Spielstände“ nach.
library-a-game-in = Ein Spiel in { $folder }
library-not-deleted = { $file } konnte nicht gelöscht werden ({ $cause }).
library-offers-sound = Unter „Spielstände“ findest du, was heil ist.
fame-garbled = { $file }: { $cause }. Repariere die Datei oder lösche sie, um neu anzufangen.
opening-unknown = Das ist weder ein Spielstand von Entrepôt noch eine .SAV- oder .MP-Datei von 1994
opening-empty = Die Datei ist leer
record-turn-not-kept = Runde { $turn } wurde nicht aufbewahrt. Aufbewahrt sind: { $kept }.
record-would-not-open = { $file } konnte nicht gespeichert werden, da sich diese Runde nicht wieder öffnen ließe.
recovery-too-little = { $file }: Von dieser Datei ist zu wenig heil, um ein Spiel daraus zu retten.
recovery-whole = Das Spiel ist bis { $date } (Runde { $turn }) heil, mit jedem Befehl.
recovery-partial = Das Spiel ist bis { $date } (Runde { $turn }) heil; spätere Befehle können verloren sein.
recovery-how = `entrepot recover DATEI NEUE_DATEI` schreibt das in einen neuen Spielstand.
replay-not-allowed = Befehl { $number } des Journals ist nicht erlaubt: { $command }.
replay-recovered = Dieser Spielstand wurde gerettet und lässt sich erst ab Runde { $turn } nachspielen.
replay-other-release = Das Journal stammt von Version { $others }, und dies ist { $release }. Nur innerhalb einer Version stimmt eine Wiederholung sicher überein.
replay-stops = Ab Runde { $turn } lässt sich dieses Spiel in dieser Version nicht nachspielen.
damage-no-identity = ihm fehlt die Kennung
damage-table = seine Liste der Mitspieler ist ungültig

## The editor

palette-any = Beliebig
palette-cannot-draw = Der Editor kann „{ $name }“ aus einer Mod nicht zeichnen.
draft-name = Ein neues Szenario
draft-needs-a-map = { $file }: Hier lässt sich nur ein Szenario mit gezeichneter Karte bearbeiten
draft-not-toml = Der Entwurf lässt sich nicht als TOML schreiben: { $cause }
