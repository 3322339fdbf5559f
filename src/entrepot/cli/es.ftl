cli-no-such-command = { $word }: no existe esa orden ni ese archivo. { $hint }
cli-only-a-map = { $file }: es un mapa, sin partida que resumir; `entrepot play` empieza una
cli-summary = { $year } (turno { $turn }), { $difficulty }, jugada por { $who }
cli-nobody = nadie
cli-summary-columns = Nación, Oro, Impuesto, Padres, Colonias
cli-left-out = Omitido: { $what }
cli-no-journal = { $file }: un archivo de 1994 no tiene diario que reproducir
cli-matches = { $digest } coincide con la partida guardada.
cli-differs = { $digest } no coincide con la partida guardada.
cli-exists = { $file }: ya existe; indica el nombre de un archivo nuevo
cli-written = Se ha escrito en { $file }.
cli-no-problems = Ningún problema en { $ruleset }{ $mods ->
    [0] { "" }
    [one] { " " }con 1 mod
   *[other] { " " }con { $mods } mods
}.
cli-report-is-save = --report: { $file } es el archivo dado a --save
cli-report-unwritable = --report: { $file }: no se puede escribir: { $cause }
cli-none-started = No se pudo empezar ninguna partida.
cli-playing = Jugando
cli-unstarted = La partida de semilla { $seed } no pudo empezar: { $cause }
cli-crashed = La partida de semilla { $seed } ha fallado:
cli-played = Partidas jugadas: { $played } de { $games }
cli-played-columns = Semilla, Turno, Final, Ganador, Asentamientos, Unidades, ms por turno
cli-two-bots = Un torneo necesita dos bots o más, cada uno nombrado una vez.
cli-saves-exist = --saves: { $file } ya existe
cli-forfeit = { $bot } pierde por abandono la semilla { $seed } con { $nation }: { $cause }
cli-tournament = { $ruleset }: { $games } partidas desde la semilla { $seed }
cli-tournament-columns = Bot, Partidas, Victorias, Abandonos, Puntuación, Mínimo, Máximo
