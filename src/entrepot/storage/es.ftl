## A save that cannot be read or written

save-newer = { $file }: guardada por una versión de Entrepôt más nueva que la { $release } ({ $sign }). Actualiza para abrirla. No se ha modificado.
newer-rules = sus reglas usan «{ $name }»
newer-format = está en el formato { $format }
save-damaged = { $file }: esta partida está dañada o incompleta ({ $cause }). No se ha modificado.
damage-unknown-format = una parte está en el formato desconocido { $format }
damage-wrong-format = la parte «{ $part }» no es del formato { $format }
damage-header = en su cabecera
damage-in = en { $parts }
damage-in-facts = sus reglas, su etiqueta o su imagen
damage-in-journal = su diario de órdenes
damage-in-snapshots = un estado guardado de la partida
damage-in-undo = sus pasos para deshacer
damage-in-messages = sus mensajes
damage-in-seal = su sello
damage-pages = sus páginas no encajan
damage-tables = sus tablas no son las de una partida
damage-no-snapshot = falta un estado guardado de la partida
damage-not-valid = no es válido: { $what }
flaw-difficulty = la dificultad
flaw-turn = el turno
flaw-step = el paso del turno
flaw-company = el grupo de jugadores
flaw-size = el tamaño del mapa
flaw-layer = una capa del mapa
flaw-terrain = el terreno
flaw-resource = un recurso
flaw-deposit = un yacimiento
flaw-nation = la nación { $id }
flaw-chart = la carta de la nación { $id }
flaw-unit = la unidad { $id }
flaw-place = el lugar de la unidad { $id }
flaw-carrier = el transporte de la unidad { $id }
flaw-cargo = la carga de la unidad { $id }
flaw-settlement = el asentamiento { $id }
flaw-building = un edificio del asentamiento { $id }
flaw-stock = las existencias del asentamiento { $id }
flaw-colonist = el colono { $id }
flaw-village = la aldea { $id }
save-foreign = { $file }: no es una partida guardada de Entrepôt
save-being-written = { $file }: otro programa está escribiendo en este archivo. Inténtalo de nuevo.
save-in-use = { $file }: esta partida está abierta en otro Entrepôt. Juega allí o detenlo.
save-failed = No se pudo guardar { $file }: { $cause }.
save-failed-on-disk = No se pudo guardar { $file } ({ $cause }). Comprueba que su carpeta existe, admite escritura y tiene espacio.
save-too-long = No se pudo guardar { $file }: una partida puede ocupar como mucho { $most } MiB.
save-displaced = No se pudo guardar { $file }: su archivo se movió, se borró o cambió durante la partida.
the-game = la partida

## Files of 1994

original-save-cut-off = { $file }: esta partida de 1994 se corta tras { $length } bytes
original-map-cut-off = { $file }: este mapa de 1994 se corta tras { $length } bytes
original-signature = { $file }: byte 8: la firma de esta partida de 1994 está dañada
original-size = { $file }: cabecera: un mapa de { $width } por { $height } casillas no se puede jugar; cada lado debe medir de { $least } a { $most }. (No se admiten archivos de la versión para Macintosh.)
original-save-short = { $file }: esta partida de 1994 está incompleta: tiene { $length } bytes y su cabecera pide { $expected }
original-save-long = { $file }: esta partida de 1994 es demasiado larga: tiene { $length } bytes y su cabecera pide { $expected }
original-map-short = { $file }: este mapa de 1994 está incompleto: tiene { $length } bytes y su cabecera pide { $expected }
original-map-long = { $file }: este mapa de 1994 es demasiado largo: tiene { $length } bytes y su cabecera pide { $expected }
original-difficulty = { $file }: byte 54: la dificultad es { $level }, no de 0 a 4
original-too-little-sea = { $file }: el mapa tiene muy poco mar para que empiecen en él los barcos de las naciones

## What a save of 1994 held that the game does not

left-out-colony = Una colonia sin dueño, sin gente o sin tierra donde asentarse
left-out-job = El trabajo de un colono que no tenía un puesto libre
left-out-fame = Un lugar en el salón de la fama, porque la partida tenía trucos activados
left-out-route = La ruta comercial «{ $name }», que tiene menos de dos paradas
left-out-route-order = Una orden de seguir una ruta comercial que ya no existe o no sirve
left-out-village = Un asentamiento indígena de nación desconocida, o donde no puede haberlo
left-out-skills = Lo que enseña cada asentamiento indígena, que se sortea de nuevo
left-out-unit = Una unidad de tipo, dueño o lugar desconocido
left-out-unit-at-sea = Una unidad en el mar sin barco que la lleve, o en la casilla de un rival
left-out-work-order = Una orden de fundar una colonia o trabajar la tierra; la unidad espera otra
left-out-go-to-aboard = La orden de marcha de una unidad embarcada
left-out-go-to = Una orden de marcha para la que no se halló camino
left-out-uprisings = Qué colonias han tenido ya su levantamiento realista
left-out-plans = Los planes de los jugadores del ordenador, que hacen otros nuevos
left-out-dice = El estado de los dados, así que la suerte difiere desde ahora de la original
left-out-options = Los nombres de los líderes y las opciones de sonido, tutoriales e informes
