api-no-game = Es ist kein Spiel geöffnet.
api-chair-left = Der Platz wurde verlassen.
api-chair-passed = Jemand anderes ist an der Reihe.
api-server-lost = Der Server des Spiels antwortet nicht. Jeder Befehl, den er angenommen hat, ist gespeichert. Diese Seite macht von selbst weiter, sobald „entrepot play“ beim Gastgeber wieder läuft.
api-host-keeps-seat = Dies ist der Browser des Gastgebers, deshalb behält er dessen Platz. Um den Link eines Freundes zu testen, öffne ihn in einem privaten Fenster.
