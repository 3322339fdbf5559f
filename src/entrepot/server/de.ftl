## Keys

key-wanted = Dafür braucht es einen Schlüssel. Öffne den Link, den `entrepot play` ausgegeben oder dein Gastgeber geschickt hat, oder sende den Schlüssel daraus als `Authorization: Bearer KEY`.
key-hosts-only = Das darf nur der Gastgeber.
key-other-game = Dieser Schlüssel gehört zu einem anderen Spiel.
key-malformed = ENTREPOT_KEY: Ein Schlüssel besteht aus 1 bis 256 Buchstaben, Ziffern und Zeichen aus - . _ ~ + / =
key-file-malformed = { $file }: Ein Schlüssel besteht aus 1 bis 256 Buchstaben, Ziffern und Zeichen aus - . _ ~ + / =. Lösche die Datei, dann wird ein neuer erzeugt.

## Limits

rate-keys = Zu viele falsche Schlüssel: Erlaubt sind { $most } in { $seconds } Sekunden. Es wurde nichts getan. Warte { $wait } s.
rate-orders = Zu viele Befehle: Erlaubt sind { $most } in { $seconds } Sekunden. Es wurde nichts getan. Warte { $wait } s.
rate-chat = Zu viele Chatzeilen: Erlaubt sind { $most } in { $seconds } Sekunden. Es wurde nichts getan. Warte { $wait } s.
too-many-pages = Ein Platz darf { $most } Seiten offen haben. Schließe eine.

## Requests

the-request = die Anfrage
no-such-mod = Es gibt keine Mod namens „{ $name }“. { $hint }
timer-needs-friends = Eine Rundenuhr oder ein Warteraum braucht "play": "together" oder "in_order".
export-later = Ein Gast darf ein Spiel exportieren, sobald es vorbei ist.
no-picture = Dieses Spiel hat noch kein Bild.
not-with-friends = Dieses Spiel wird an einem Rechner gespielt, nicht mit Freunden.

## Serving

serve-at = Entrepôt läuft unter { $link }
serve-friends-at = Links für Freunde führen zu { $address }
serve-how-to-stop = Jeder Befehl wird sofort gespeichert. Strg+C beendet den Server.
serve-no-host = --host: Gib eine Adresse an. 0.0.0.0 steht für alle dieses Rechners.
serve-wrong-host = --host: { $host } ist keine Adresse dieses Rechners. 0.0.0.0 steht für alle.
serve-port-busy = --port: Port { $port } ist schon belegt, vielleicht von einem anderen Entrepôt. Wähle einen anderen, oder 0 für einen beliebigen freien.
serve-port-forbidden = --port: Port { $port } ist nicht erlaubt. Wähle einen anderen, oder 0 für einen beliebigen freien.
serve-public-url = --public-url: Gib eine Adresse ohne Pfad an, etwa https://play.example.org
