encyclopedia-title = Enzyklopädie
encyclopedia-subtitle = Die Regeln dieses Spiels, samt Mods
encyclopedia-search = Suchen
encyclopedia-nothing-found = Davon handelt keine Seite.
encyclopedia-pages = Seiten
encyclopedia-chapters = Kapitel
encyclopedia-contents = Inhalt
