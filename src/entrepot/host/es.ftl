## A new game

setting-difficulty = Dificultad
setting-size = Tamaño del mapa
size-small = Pequeño
size-standard = Normal
size-large = Grande
setting-handicap = Ventajas de los rivales
setting-handicap-none = Ninguna: juegan con tus reglas
setting-handicap-original = Originales: las ventajas de 1994
setting-plague = La peste golpea
setting-invasion = La invasión golpea
setting-crisis = La crisis final
setting-by-lot = Al azar
setting-land_mass = Masa de tierra
setting-land_mass-0 = Poca
setting-land_mass-1 = Media
setting-land_mass-2 = Mucha
setting-land_form = Forma de la tierra
setting-land_form-0 = Islas
setting-land_form-1 = Mixta
setting-land_form-2 = Continentes
setting-temperature = Temperatura
setting-temperature-0 = Fresca
setting-temperature-1 = Templada
setting-temperature-2 = Cálida
setting-climate = Clima
setting-climate-0 = Árido
setting-climate-1 = Normal
setting-climate-2 = Húmedo
the-new-game = la nueva partida
trial-no-scenario = { $file }: no tiene tabla [scenario]
trial-stopped = { $file }: cada valor está permitido, pero juntos detienen una partida de prueba ({ $cause }). Deshaz cambios hasta que pase.

## Orders

the-command = la orden
the-view = la vista «{ $name }»
no-such-view = No hay ninguna vista llamada «{ $name }». { $hint }
no-such-command = No hay ninguna orden llamada «{ $name }». { $hint }
no-such-part = No hay ninguna parte llamada «{ $name }». { $hint }
bot-returns-command = Un bot devuelve su orden, y prueba otras en un clon.
mods-as-list = mods: indica una lista de archivos, como [{ $mods }]
seats-as-list = seats: indica una lista en lugar de nation, como ["england", "spain"]
order-stale = La partida ha avanzado desde que se mostró eso, así que no se ha hecho nada.
order-no-undo = Solo se puede deshacer una orden de este turno que no haya tirado dados ni revelado nada.
order-no-undo-with-friends = Solo se puede deshacer una orden de este turno que no haya tirado dados ni revelado nada, y que nadie más haya podido ver ni notar.
order-not-begun = El anfitrión aún no ha empezado la partida.
look-only-in-turn = Solo puede mirar quien tiene el turno.

## With friends

seat-link-void = Este enlace ya no abre ningún asiento. Pide otro al anfitrión.
seat-not-yours = Ese asiento no es tuyo.
seat-no-such-place = En esta partida no existe el asiento { $number }.
seat-name-unprintable = name: solo puede contener caracteres imprimibles
seat-name-taken = Otra persona ya usa ese nombre.
seat-nation-too-late = Las naciones se eligen antes de empezar la partida.
seat-no-such-nation = Esa nación no existe. { $hint }
seat-nation-taken = Otra persona ha elegido esa nación.
party-watch-later = Una partida con amigos se puede ver cuando haya terminado.
party-nothing-said = text: no hay nada que decir
party-needs-a-person = humans: una partida con amigos necesita al menos una persona
party-game-over = Esta partida ha terminado.
party-needs-a-manner = play: indica "together" o "in_order"
party-too-many = people: en esta partida caben { $most }
party-has-begun = La partida ya ha empezado.

## What is announced in the chat

announce-seed = El anfitrión eligió la semilla, de la que salen el mapa y los dados.
announce-from-a-save = Esta partida continúa una partida guardada que el anfitrión aún tiene. Los dados son nuevos.
announce-restored = El archivo de la partida se ha sustituido por una copia anterior.
announce-time-out = Se acabó el tiempo, así que el piloto automático jugó por { $who }.
announce-swapped = Nación elegida: { $taken }. Quien la tenía asignada juega ahora con { $left }.
announce-away = El piloto automático juega por { $who }.
announce-away-sent = El piloto automático juega por { $who }, por orden del anfitrión.
announce-away-lost = El piloto automático juega por { $who }, que ha perdido la conexión.
announce-back = De vuelta: { $who }.
announce-new-link = El anfitrión ha creado un enlace nuevo para el asiento de { $who }.
announce-timer-set = El anfitrión ha puesto el reloj de turno.
announce-timer-stopped = El anfitrión ha parado el reloj de turno.
announce-copied = El anfitrión ha copiado la partida, así que puede verla entera.
announce-gone-back = El anfitrión ha retrocedido en una copia de la partida, así que puede verla entera.
announce-exported = El anfitrión ha exportado la partida, así que puede verla entera.
announce-edited = El anfitrión ha abierto la partida en el editor de mapas, así que puede verla entera.

## Saved games

library-no-such-game = No hay ninguna partida guardada llamada «{ $name }». Si su archivo se renombró o se sustituyó, búscala en Partidas guardadas.
library-a-game-in = Una partida en { $folder }
library-not-deleted = No se pudo borrar { $file } ({ $cause }).
library-offers-sound = Partidas guardadas ofrece lo que está intacto.
fame-garbled = { $file }: { $cause }. Repara el archivo, o bórralo para empezar de nuevo.
opening-unknown = no es una partida de Entrepôt ni un .SAV o .MP de 1994
opening-empty = el archivo está vacío
record-turn-not-kept = El turno { $turn } no se conservó. Se conservan: { $kept }.
record-would-not-open = No se pudo guardar { $file }, porque este turno no volvería a abrirse.
recovery-too-little = { $file }: queda demasiado poco intacto para recuperar una partida.
recovery-whole = La partida está intacta hasta { $date } (turno { $turn }), con todas las órdenes.
recovery-partial = La partida está intacta hasta { $date } (turno { $turn }), aunque pueden faltar órdenes posteriores.
recovery-how = `entrepot recover ARCHIVO ARCHIVO_NUEVO` lo escribe en una partida nueva.
replay-not-allowed = La orden { $number } del diario no está permitida: { $command }.
replay-recovered = Esta partida se recuperó, y solo se reproduce desde el turno { $turn }.
replay-other-release = El diario lo escribió la versión { $others }, y esta es la { $release }. Solo dentro de una versión es seguro que la repetición coincida.
replay-stops = A partir del turno { $turn }, esta partida no se reproduce en esta versión.
damage-no-identity = no tiene identidad
damage-table = su lista de jugadores no es válida

## The editor

palette-any = Cualquiera
palette-cannot-draw = El editor no puede dibujar «{ $name }», que viene de un mod.
draft-name = Un escenario nuevo
draft-needs-a-map = { $file }: aquí solo se puede editar un escenario con mapa dibujado
draft-not-toml = El borrador no se puede escribir como TOML: { $cause }
