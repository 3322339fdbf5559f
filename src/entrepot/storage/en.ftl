## A save that cannot be read or written

save-newer = { $file }: saved by a newer release of Entrepôt than { $release } ({ $sign }). Upgrade to open it. It was left untouched.
newer-rules = its rules use "{ $name }"
newer-format = it is in save format { $format }
save-damaged = { $file }: this save is damaged or cut off ({ $cause }). It was left untouched.
damage-unknown-format = a part of it is in the unknown format { $format }
damage-wrong-format = its { $part } is not of format { $format }
damage-header = in its header
damage-in = in { $parts }
damage-in-facts = its rules, label or picture
damage-in-journal = its journal of orders
damage-in-snapshots = a saved state of the game
damage-in-undo = its steps for undo
damage-in-messages = its messages
damage-in-seal = its seal
damage-pages = its pages do not fit together
damage-tables = its tables are not those of a saved game
damage-no-snapshot = a snapshot of the game is missing
damage-not-valid = { $what } is not valid
flaw-difficulty = the difficulty
flaw-turn = the turn
flaw-step = the step of the turn
flaw-company = the company
flaw-size = the map's size
flaw-layer = a layer of the map
flaw-terrain = the terrain
flaw-resource = a resource
flaw-deposit = a deposit
flaw-nation = nation { $id }
flaw-chart = the chart of nation { $id }
flaw-unit = unit { $id }
flaw-place = the place of unit { $id }
flaw-carrier = the carrier of unit { $id }
flaw-cargo = the cargo of unit { $id }
flaw-settlement = settlement { $id }
flaw-building = a building of settlement { $id }
flaw-stock = the stock of settlement { $id }
flaw-colonist = colonist { $id }
flaw-village = village { $id }
save-foreign = { $file }: this is not a saved game of Entrepôt
save-being-written = { $file }: another program is writing to this file. Try again.
save-in-use = { $file }: this game is open in another Entrepôt. Play there, or stop it.
save-failed = { $file } could not be saved: { $cause }.
save-failed-on-disk = { $file } could not be saved ({ $cause }). Check that its folder exists, can be written to and has room.
save-too-long = { $file } could not be saved: a save may be { $most } MiB long.
save-displaced = { $file } could not be saved: its file was moved, deleted or changed during play.
the-game = the game

## Files of 1994

original-save-cut-off = { $file }: this 1994 save is cut off after { $length } bytes
original-map-cut-off = { $file }: this 1994 map is cut off after { $length } bytes
original-signature = { $file }: byte 8: the signature of this 1994 save is damaged
original-size = { $file }: header: a map of { $width } by { $height } squares cannot be played; each side must be from { $least } to { $most }. (Files of the Macintosh release are not supported.)
original-save-short = { $file }: this 1994 save is cut off: it has { $length } bytes where its header calls for { $expected }
original-save-long = { $file }: this 1994 save is too long: it has { $length } bytes where its header calls for { $expected }
original-map-short = { $file }: this 1994 map is cut off: it has { $length } bytes where its header calls for { $expected }
original-map-long = { $file }: this 1994 map is too long: it has { $length } bytes where its header calls for { $expected }
original-difficulty = { $file }: byte 54: the difficulty is { $level }, not 0 to 4
original-too-little-sea = { $file }: the map has too little sea for the nations' ships to start on

## What a save of 1994 held that the game does not

left-out-colony = A colony with no owner, no people or no land to stand on
left-out-job = The job of a colonist who had no free place to work
left-out-fame = A place in the hall of fame, as cheats were turned on in this game
left-out-route = The trade route "{ $name }", which has fewer than two stops
left-out-route-order = An order to follow a trade route that is gone or does not suit
left-out-village = A native settlement of no known nation, or where none can stand
left-out-skills = What each native settlement teaches, which is drawn anew
left-out-unit = A unit of no known kind, owner or place
left-out-unit-at-sea = A unit at sea with no ship to carry it, or on a rival's square
left-out-work-order = An order to found a colony or work the land, so the unit awaits another
left-out-go-to-aboard = A go-to order of a unit aboard a ship
left-out-go-to = A go-to order for which no way was found
left-out-uprisings = Which colonies have had their Tory uprising
left-out-plans = The plans of the computer players, who make new ones
left-out-dice = The state of the dice, so luck from here on differs from the original's
left-out-options = The leaders' names, and the options for sound, tutorials and reports
