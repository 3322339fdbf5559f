start-your-ending = Das Spiel ist aus, und dies ist dein Ende. Die anderen sollten wegsehen.
start-your-turn = Du bist an der Reihe. Die anderen sollten wegsehen.
start-autopilot-plays = Der Autopilot spielt.
start-take-chair = Platz nehmen
start-stop-autopilot =
    { $nation }: Autopilot anhalten (noch { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    })
start-is-out = Ausgeschieden: { $nation }. Das Ende gibt es zu lesen, wenn die anderen fertig sind.
start-leave-game = Spiel verlassen
start-placed =
    { $count ->
        [one] { $count } Zivilisation
       *[other] { $count } Zivilisationen
    } platziert
start-rivals-by-lot = Rivalen per Los
start-choose-homelands = Mutterländer wählen…
start-who-starts-where = Wer wo beginnt
start-placing-about = Jede Zivilisation, die du platzierst, nimmt teil, auch deine eigene. Die übrigen Plätze werden ausgelost, jeweils im historischen Erdteil.
start-not-placed = Nicht platziert
start-historic-land = { $land } (historisch)
start-key-wanted = Diese Seite öffnet sich mit einem Link, der einen Schlüssel enthält.
start-key-back = Zurück zu deinem Spiel
start-key-invited-title = Wenn du eingeladen wurdest
start-key-invited = Öffne den ganzen Link, den du bekommen hast. Funktioniert er nicht mehr, gibt es für deinen Platz einen neuen: Frag danach.
start-key-own-title = Wenn es dein eigenes Spiel ist
start-key-own = Sieh im Terminal nach, in dem du { $script } oder { $command } gestartet hast, und öffne die ganze Adresse, die dort steht. Dieser Browser merkt sie sich dann.
start-import-ready = Dein Spiel von 1994 ist bereit
start-play-on = Weiterspielen
start-left-out = Die Datei selbst bleibt unverändert. Folgendes wurde weggelassen oder angepasst:
start-nation-each = Eine Nation pro Person
start-your-nation = Deine Nation
start-hot-seat = Mehrere Personen an diesem Gerät
start-making-world = Die Welt wird erschaffen.
start-mend-mod = Repariere die Mod erst, oder wähle sie ab.
start-title-with-friends = Ein Spiel mit Freunden
start-title-new = Ein neues Spiel
start-open-room = Warteraum öffnen
start-set-sail = Segel setzen
start-rules = Regeln
start-mods-unusable = Die gewählten Mods passen nicht zu diesen Regeln.
start-friends = Freunde
start-world = Die Welt
start-seed = Startwert
start-by-lot = Per Los
start-generated-map = Eine erzeugte Karte
start-generate-map = Karte erzeugen
start-use-old-map = Karte von 1994…
start-mods = Mods
start-mods-folder = Lege eigene hier ab oder in { $folder }
start-dismiss = Ausblenden
start-open-books = Offene Bücher: Hafenpreise vorhersagen
start-stories = Geschichten der Epoche, wo die Regeln welche haben
start-cheats = Schummeltasten des Originals erlauben
start-options = Optionen
start-quirks-kept = Eigenheiten von 1994: { $kept } von { $all } beibehalten
start-choose-quirks = Eigenheiten wählen…
start-quirks-title = Eigenheiten des Spiels von 1994
start-all-original = Alle original
start-all-mended = Alle behoben
start-quirk = Eigenheit
start-quirk-original = Original
start-quirk-mended = Behoben
start-saves = Spielstände
start-saves-about = Jeder Befehl wird sofort gespeichert.
start-import = Datei importieren
start-screen = Startbildschirm
start-no-saves = Es wurde noch kein Spiel begonnen.
start-saves-folder = Gespeichert in { $folder }
start-copied = Eine Kopie wurde angelegt.
start-friends-told = Mit Freunden. Sie erfahren es, wenn du zurückgehst, kopierst oder exportierst.
start-recover = Als neues Spiel retten
start-resume = Fortsetzen
start-play = Spielen
start-go-back = Zurückgehen…
start-watch = Ansehen
start-with-friends = Mit Freunden…
start-copy = Kopieren
start-export = Exportieren
start-delete = Löschen
start-leave-first = Verlasse dieses Spiel, bevor du es löschst.
start-delete-title = Dieses Spiel löschen?
start-keep = Behalten
start-delete-for-good = Endgültig löschen
start-delete-warning = „{ $game }“ lässt sich nicht wiederherstellen.
start-save-turn = Runde { $turn }
start-save-finished = beendet
start-save-mods = Mit { $mods }
start-go-back-title = Zu einer früheren Runde zurückgehen
start-go-back-about = Du spielst in einer Kopie weiter. Der jetzige Spielstand bleibt erhalten.
start-scenarios = Lektionen und Szenarien
start-add-file = Datei hinzufügen
start-editor = Karteneditor
start-own-scenarios = Deine eigenen
start-scenario-turns =
    { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    }
start-play-scenario = Spielen: { $name }
start-new-here = Neu hier? Beginne mit einer kurzen Lektion.
start-all-lessons = Alle Lektionen
start-motto = Handel, Glaube und Weltreiche im Zeitalter der Segel
start-continue = Weiterspielen
start-new = Neues Spiel
start-host = Mit Freunden spielen
start-open-file = Datei öffnen
start-drop-file = Oder lege sie hier ab: einen Spielstand, eine Mod, ein Szenario oder eine .SAV oder .MP aus Colonization von 1994.
start-watching = Rückblick: { $date }, { $nation }
start-watch-pause = Pause
start-watch-play = Abspielen
start-watch-turn = Runde
start-watch-standing = Runde { $turn } · Punkte: { $score } · { $gold } Gold
start-watch-map = Die Karte jener Runde
start-damaged = Dieser Spielstand ist beschädigt
start-mod-kept = { $name }.toml liegt in deinem Mod-Ordner.
start-replace-title = Die Datei ersetzen?
start-keep-old = Die alte behalten
start-replace = Ersetzen
start-replace-warning = In deinem Mod-Ordner liegt eine andere { $name }.toml. Was von Hand hineingeschrieben wurde, etwa Geschichten, ginge verloren. Um es zu behalten, öffne sie im Editor mit „Neu beginnen“.
start-pane-settings = Einstellungen des Spiels
start-pane-nation = Regeln, Nation
start-pane-world = Welt
start-mods-folder-by-touch = Eigene Mods gehören in { $folder }
