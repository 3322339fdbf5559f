## A save that cannot be read or written

save-newer = { $file }: gespeichert von einer neueren Version von Entrepôt als { $release } ({ $sign }). Aktualisiere das Spiel, um die Datei zu öffnen. Sie wurde nicht verändert.
newer-rules = seine Regeln verwenden „{ $name }“
newer-format = Speicherformat { $format }
save-damaged = { $file }: Dieser Spielstand ist beschädigt oder abgeschnitten ({ $cause }). Er wurde nicht verändert.
damage-unknown-format = ein Teil hat das unbekannte Format { $format }
damage-wrong-format = der Teil „{ $part }“ hat nicht das Format { $format }
damage-header = im Dateikopf
damage-in = betroffen: { $parts }
damage-in-facts = Regeln, Etikett oder Bild
damage-in-journal = das Journal der Befehle
damage-in-snapshots = ein gespeicherter Zustand
damage-in-undo = die Schritte zum Zurücknehmen
damage-in-messages = die Nachrichten
damage-in-seal = das Siegel
damage-pages = seine Seiten passen nicht zusammen
damage-tables = seine Tabellen sind nicht die eines Spielstands
damage-no-snapshot = ein gespeicherter Zustand fehlt
damage-not-valid = ungültig: { $what }
flaw-difficulty = die Schwierigkeit
flaw-turn = die Runde
flaw-step = der Schritt der Runde
flaw-company = die Gruppe der Mitspieler
flaw-size = die Größe der Karte
flaw-layer = eine Ebene der Karte
flaw-terrain = das Gelände
flaw-resource = ein Rohstoff
flaw-deposit = ein Vorkommen
flaw-nation = Nation { $id }
flaw-chart = die Karte von Nation { $id }
flaw-unit = Einheit { $id }
flaw-place = der Ort von Einheit { $id }
flaw-carrier = das Transportmittel von Einheit { $id }
flaw-cargo = die Ladung von Einheit { $id }
flaw-settlement = Siedlung { $id }
flaw-building = ein Gebäude von Siedlung { $id }
flaw-stock = der Vorrat von Siedlung { $id }
flaw-colonist = Kolonist { $id }
flaw-village = Dorf { $id }
save-foreign = { $file }: Das ist kein Spielstand von Entrepôt
save-being-written = { $file }: Ein anderes Programm schreibt gerade in diese Datei. Versuche es noch einmal.
save-in-use = { $file }: Dieses Spiel ist in einem anderen Entrepôt geöffnet. Spiele dort oder beende es.
save-failed = { $file } konnte nicht gespeichert werden: { $cause }.
save-failed-on-disk = { $file } konnte nicht gespeichert werden ({ $cause }). Prüfe, ob der Ordner existiert, beschreibbar ist und Platz hat.
save-too-long = { $file } konnte nicht gespeichert werden: Ein Spielstand darf höchstens { $most } MiB groß sein.
save-displaced = { $file } konnte nicht gespeichert werden: Die Datei wurde während des Spiels verschoben, gelöscht oder verändert.
the-game = das Spiel

## Files of 1994

original-save-cut-off = { $file }: Dieser Spielstand von 1994 bricht nach { $length } Bytes ab
original-map-cut-off = { $file }: Diese Karte von 1994 bricht nach { $length } Bytes ab
original-signature = { $file }: Byte 8: Die Signatur dieses Spielstands von 1994 ist beschädigt
original-size = { $file }: Dateikopf: Eine Karte von { $width } mal { $height } Feldern ist nicht spielbar; jede Seite muss zwischen { $least } und { $most } liegen. (Dateien der Macintosh-Fassung werden nicht unterstützt.)
original-save-short = { $file }: Dieser Spielstand von 1994 ist abgeschnitten: Er hat { $length } Bytes, sein Dateikopf verlangt { $expected }
original-save-long = { $file }: Dieser Spielstand von 1994 ist zu lang: Er hat { $length } Bytes, sein Dateikopf verlangt { $expected }
original-map-short = { $file }: Diese Karte von 1994 ist abgeschnitten: Sie hat { $length } Bytes, ihr Dateikopf verlangt { $expected }
original-map-long = { $file }: Diese Karte von 1994 ist zu lang: Sie hat { $length } Bytes, ihr Dateikopf verlangt { $expected }
original-difficulty = { $file }: Byte 54: Die Schwierigkeit ist { $level } statt 0 bis 4
original-too-little-sea = { $file }: Die Karte hat zu wenig Meer für die Schiffe der Nationen

## What a save of 1994 held that the game does not

left-out-colony = Eine Kolonie ohne Besitzer, Bewohner oder festen Boden
left-out-job = Die Arbeit eines Kolonisten, für den kein Platz frei war
left-out-fame = Ein Platz in der Ruhmeshalle, da in diesem Spiel geschummelt werden durfte
left-out-route = Die Handelsroute „{ $name }“, die weniger als zwei Halte hat
left-out-route-order = Der Befehl, einer Handelsroute zu folgen, die fehlt oder nicht passt
left-out-village = Eine indigene Siedlung unbekannter Nation oder an einem unmöglichen Ort
left-out-skills = Was jede indigene Siedlung lehrt; das wird neu ausgelost
left-out-unit = Eine Einheit, deren Art, Besitzer oder Ort unbekannt ist
left-out-unit-at-sea = Eine Einheit auf See ohne Schiff oder auf dem Feld eines Rivalen
left-out-work-order = Ein Befehl zum Gründen oder zur Landarbeit; die Einheit wartet auf einen neuen
left-out-go-to-aboard = Der Marschbefehl einer Einheit an Bord eines Schiffes
left-out-go-to = Ein Marschbefehl, für den kein Weg gefunden wurde
left-out-uprisings = Welche Kolonien ihren Aufstand der Königstreuen hatten
left-out-plans = Die Pläne der Computerspieler, die neue schmieden
left-out-dice = Der Zustand der Würfel; das Glück fällt von nun an anders als im Original
left-out-options = Die Namen der Anführer und die Optionen für Ton, Hilfen und Berichte
