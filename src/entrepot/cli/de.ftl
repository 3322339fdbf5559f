cli-no-such-command = { $word }: Diesen Befehl oder diese Datei gibt es nicht. { $hint }
cli-only-a-map = { $file }: Das ist eine Karte ohne Spiel; `entrepot play` beginnt eines
cli-summary = { $year } (Runde { $turn }), { $difficulty }, gespielt von { $who }
cli-nobody = niemandem
cli-summary-columns = Nation, Gold, Steuer, Gründerväter, Kolonien
cli-left-out = Ausgelassen: { $what }
cli-no-journal = { $file }: Eine Datei von 1994 hat kein Journal zum Nachspielen
cli-matches = { $digest } stimmt mit dem Spielstand überein.
cli-differs = { $digest } stimmt nicht mit dem Spielstand überein.
cli-exists = { $file }: Das gibt es schon; gib den Namen einer neuen Datei an
cli-written = Es wurde nach { $file } geschrieben.
cli-no-problems = Keine Probleme in { $ruleset }{ $mods ->
    [0] { "" }
    [one] { " " }mit 1 Mod
   *[other] { " " }mit { $mods } Mods
}.
cli-report-is-save = --report: { $file } ist die Datei, die bei --save steht
cli-report-unwritable = --report: { $file }: nicht beschreibbar: { $cause }
cli-none-started = Kein Spiel ließ sich starten.
cli-playing = Spiele
cli-unstarted = Das Spiel mit Startwert { $seed } ließ sich nicht starten: { $cause }
cli-crashed = Das Spiel mit Startwert { $seed } ist abgestürzt:
cli-played = Gespielte Spiele: { $played } von { $games }
cli-played-columns = Startwert, Runde, Ende, Sieger, Siedlungen, Einheiten, ms je Runde
cli-two-bots = Ein Turnier braucht mindestens zwei Bots, jeden nur einmal genannt.
cli-saves-exist = --saves: { $file } gibt es schon
cli-forfeit = { $bot } verliert Startwert { $seed } als { $nation } kampflos: { $cause }
cli-tournament = { $ruleset }: { $games } Spiele ab Startwert { $seed }
cli-tournament-columns = Bot, Spiele, Siege, Aufgaben, Wertung, Unten, Oben
