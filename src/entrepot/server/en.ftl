## Keys

key-wanted = This needs a key. Open the link that `entrepot play` printed or that your host sent, or send the key in it as `Authorization: Bearer KEY`.
key-hosts-only = Only the host may do that.
key-other-game = This key is for another game.
key-malformed = ENTREPOT_KEY: a key is 1 to 256 letters, digits and signs from - . _ ~ + / =
key-file-malformed = { $file }: a key is 1 to 256 letters, digits and signs from - . _ ~ + / =. Delete the file, and a new one is made.

## Limits

rate-keys = Too many wrong keys: the limit is { $most } in { $seconds } seconds. Nothing was done. Wait { $wait } s.
rate-orders = Too many orders: the limit is { $most } in { $seconds } seconds. Nothing was done. Wait { $wait } s.
rate-chat = Too many lines of chat: the limit is { $most } in { $seconds } seconds. Nothing was done. Wait { $wait } s.
too-many-pages = A seat may have { $most } pages open. Close one.

## Requests

the-request = the request
no-such-mod = There is no mod called "{ $name }". { $hint }
timer-needs-friends = A timer or a waiting room needs "play": "together" or "in_order".
export-later = A guest may export a game once it is over.
no-picture = This game has no picture yet.
not-with-friends = This game is played at one machine, and not with friends.

## Serving

serve-at = Entrepôt is at { $link }
serve-friends-at = Links for friends will lead to { $address }
serve-how-to-stop = Every order is saved as it is given. Ctrl-C stops the server.
serve-no-host = --host: give an address. 0.0.0.0 stands for all of this machine's.
serve-wrong-host = --host: { $host } is not an address of this machine. 0.0.0.0 stands for all.
serve-port-busy = --port: port { $port } is already in use, perhaps by another Entrepôt. Choose another, or 0 for any that is free.
serve-port-forbidden = --port: port { $port } is not allowed. Choose another, or 0 for any that is free.
serve-public-url = --public-url: give an address with no path, such as https://play.example.org
