## Keys

key-wanted = Esto necesita una clave. Abre el enlace que mostró `entrepot play` o que te envió tu anfitrión, o manda su clave como `Authorization: Bearer KEY`.
key-hosts-only = Solo el anfitrión puede hacer eso.
key-other-game = Esta clave es de otra partida.
key-malformed = ENTREPOT_KEY: una clave tiene de 1 a 256 letras, cifras y signos de - . _ ~ + / =
key-file-malformed = { $file }: una clave tiene de 1 a 256 letras, cifras y signos de - . _ ~ + / =. Borra el archivo y se creará otra.

## Limits

rate-keys = Demasiadas claves erróneas: el límite es de { $most } en { $seconds } segundos. No se ha hecho nada. Espera { $wait } s.
rate-orders = Demasiadas órdenes: el límite es de { $most } en { $seconds } segundos. No se ha hecho nada. Espera { $wait } s.
rate-chat = Demasiadas líneas de chat: el límite es de { $most } en { $seconds } segundos. No se ha hecho nada. Espera { $wait } s.
too-many-pages = Un asiento puede tener { $most } páginas abiertas. Cierra una.

## Requests

the-request = la petición
no-such-mod = No hay ningún mod llamado «{ $name }». { $hint }
timer-needs-friends = Un reloj o una sala de espera necesita "play": "together" o "in_order".
export-later = Un invitado puede exportar la partida cuando haya terminado.
no-picture = Esta partida aún no tiene imagen.
not-with-friends = Esta partida se juega en un solo equipo, no con amigos.

## Serving

serve-at = Entrepôt está en { $link }
serve-friends-at = Los enlaces para amigos llevarán a { $address }
serve-how-to-stop = Cada orden se guarda al darla. Ctrl+C detiene el servidor.
serve-no-host = --host: indica una dirección. 0.0.0.0 vale por todas las de este equipo.
serve-wrong-host = --host: { $host } no es una dirección de este equipo. 0.0.0.0 vale por todas.
serve-port-busy = --port: el puerto { $port } ya está en uso, quizá por otro Entrepôt. Elige otro, o 0 para cualquiera libre.
serve-port-forbidden = --port: el puerto { $port } no está permitido. Elige otro, o 0 para cualquiera libre.
serve-public-url = --public-url: indica una dirección sin ruta, como https://play.example.org
