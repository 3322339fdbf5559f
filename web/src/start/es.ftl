start-your-ending = La partida ha terminado y este es tu final. Los demás no deberían mirar.
start-your-turn = Te toca. Los demás no deberían mirar.
start-autopilot-plays = Está jugando el piloto automático.
start-take-chair = Tomar asiento
start-stop-autopilot =
    { $nation }: detener el piloto automático ({ $turns ->
        [one] queda { $turns } turno
       *[other] quedan { $turns } turnos
    })
start-is-out = Fuera de la partida: { $nation }. Su final podrá leerse cuando acaben los demás.
start-leave-game = Salir de la partida
start-placed =
    { $count ->
        [one] { $count } civilización situada
       *[other] { $count } civilizaciones situadas
    }
start-rivals-by-lot = Rivales por sorteo
start-choose-homelands = Elegir metrópolis…
start-who-starts-where = Quién empieza dónde
start-placing-about = Toda civilización que sitúes participa, incluida la tuya. Los demás asientos se sortean, cada uno en su continente histórico.
start-not-placed = Sin situar
start-historic-land = { $land } (origen histórico)
start-key-wanted = Esta página se abre con un enlace que lleva una clave.
start-key-back = Volver a tu partida
start-key-invited-title = Si te han invitado
start-key-invited = Abre el enlace completo que te enviaron. Si ya no funciona, han creado otro para tu asiento: pídelo.
start-key-own-title = Si la partida es tuya
start-key-own = Mira en el terminal donde ejecutaste { $script } o { $command } y abre la dirección completa que aparece allí. Este navegador la recordará.
start-import-ready = Tu partida de 1994 está lista
start-play-on = Seguir jugando
start-left-out = El archivo no se modifica nunca. Esto es lo que se ha omitido o ajustado:
start-nation-each = Una nación por persona
start-your-nation = Tu nación
start-hot-seat = Varias personas en este equipo
start-making-world = Se está creando el mundo.
start-mend-mod = Primero corrige o desmarca el mod.
start-title-with-friends = Una partida con amigos
start-title-new = Una partida nueva
start-open-room = Abrir la sala de espera
start-set-sail = Zarpar
start-rules = Reglas
start-mods-unusable = Los mods marcados no sirven con estas reglas.
start-friends = Amigos
start-world = El mundo
start-seed = Semilla
start-by-lot = Al azar
start-generated-map = Un mapa generado
start-generate-map = Generar uno
start-use-old-map = Usar un mapa de 1994…
start-mods = Mods
start-mods-folder = Suelta aquí los tuyos o ponlos en { $folder }
start-dismiss = Descartar
start-open-books = Libros abiertos: prever los precios del puerto
start-stories = Historias de la época, si las reglas las traen
start-cheats = Permitir los trucos del original
start-options = Opciones
start-quirks-kept = Rarezas de 1994: { $kept } de { $all } en uso
start-choose-quirks = Elegir rarezas…
start-quirks-title = Rarezas del juego de 1994
start-all-original = Todas originales
start-all-mended = Todas corregidas
start-quirk = Rareza
start-quirk-original = Original
start-quirk-mended = Corregida
start-saves = Partidas guardadas
start-saves-about = Cada orden se guarda al darla.
start-import = Importar un archivo
start-screen = Pantalla de inicio
start-no-saves = Aún no se ha empezado ninguna partida.
start-saves-folder = Se guardan en { $folder }
start-copied = Se ha hecho una copia.
start-friends-told = Con amigos, que se enteran si retrocedes, copias o exportas.
start-recover = Recuperar como partida nueva
start-resume = Reanudar
start-play = Jugar
start-go-back = Retroceder…
start-watch = Ver
start-with-friends = Con amigos…
start-copy = Copiar
start-export = Exportar
start-delete = Borrar
start-leave-first = Sal de esta partida antes de borrarla.
start-delete-title = ¿Borrar esta partida?
start-keep = Conservarla
start-delete-for-good = Borrar para siempre
start-delete-warning = La partida «{ $game }» no podrá recuperarse.
start-save-turn = turno { $turn }
start-save-finished = terminada
start-save-mods = Con { $mods }
start-go-back-title = Volver a un turno anterior
start-go-back-about = Seguirás jugando en una copia. La partida actual se conserva.
start-scenarios = Lecciones y escenarios
start-add-file = Añadir un archivo
start-editor = Editor de mapas
start-own-scenarios = Los tuyos
start-scenario-turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
start-play-scenario = Jugar: { $name }
start-new-here = ¿Es tu primera vez? Empieza con una lección breve.
start-all-lessons = Todas las lecciones
start-motto = Comercio, fe e imperio en la era de la vela
start-continue = Continuar
start-new = Nueva partida
start-host = Jugar con amigos
start-open-file = Abrir un archivo
start-drop-file = O suéltalo aquí: una partida, un mod, un escenario o un .SAV o .MP del Colonization de 1994.
start-watching = Repetición: { $date }, { $nation }
start-watch-pause = Pausa
start-watch-play = Reproducir
start-watch-turn = Turno
start-watch-standing = Turno { $turn } · puntos: { $score } · { $gold } de oro
start-watch-map = El mapa de ese turno
start-damaged = Esta partida está dañada
start-mod-kept = { $name }.toml está en tu carpeta de mods.
start-replace-title = ¿Sustituir el archivo?
start-keep-old = Conservar el anterior
start-replace = Sustituirlo
start-replace-warning = En tu carpeta de mods hay otro { $name }.toml. Se perdería lo que se haya escrito en él a mano, como las historias. Para conservarlo, ábrelo en el editor con «Empezar de nuevo».
start-pane-settings = Ajustes de la partida
start-pane-nation = Reglas y nación
start-pane-world = Mundo
start-mods-folder-by-touch = Pon los tuyos en { $folder }
