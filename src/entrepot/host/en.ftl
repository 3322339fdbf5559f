## A new game

setting-difficulty = Difficulty
setting-size = Map size
size-small = Small
size-standard = Standard
size-large = Large
setting-handicap = Rivals’ handicap
setting-handicap-none = None: they play by your rules
setting-handicap-original = Original: the 1994 advantages
setting-plague = The plague strikes
setting-invasion = The invasion strikes
setting-crisis = The final crisis
setting-by-lot = By lot
setting-land_mass = Land mass
setting-land_mass-0 = Little
setting-land_mass-1 = Some
setting-land_mass-2 = Much
setting-land_form = Land form
setting-land_form-0 = Islands
setting-land_form-1 = Mixed
setting-land_form-2 = Continents
setting-temperature = Temperature
setting-temperature-0 = Cool
setting-temperature-1 = Temperate
setting-temperature-2 = Warm
setting-climate = Climate
setting-climate-0 = Arid
setting-climate-1 = Normal
setting-climate-2 = Wet
the-new-game = the new game
trial-no-scenario = { $file }: it has no [scenario] table
trial-stopped = { $file }: each value is allowed, but together they stop a trial game ({ $cause }). Take back changes until it passes.

## Orders

the-command = the command
the-view = the view "{ $name }"
no-such-view = There is no view called "{ $name }". { $hint }
no-such-command = There is no command called "{ $name }". { $hint }
no-such-part = There is no part called "{ $name }". { $hint }
bot-returns-command = A bot returns its command, and tries others on a clone.
mods-as-list = mods: give a list of files, as in [{ $mods }]
seats-as-list = seats: give a list in place of nation, as in ["england", "spain"]
order-stale = The game has moved on since that was shown, so nothing was done.
order-no-undo = Only an order of this turn that rolled and revealed nothing can be taken back.
order-no-undo-with-friends = Only an order of this turn that rolled and revealed nothing, and that nobody else could have seen or been touched by, can be taken back.
order-not-begun = The host has not begun the game yet.
look-only-in-turn = Only the player whose turn it is may look.

## With friends

seat-link-void = This link no longer opens a seat. Ask the host for a new one.
seat-not-yours = That seat is not yours.
seat-no-such-place = There is no place { $number } at this game.
seat-name-unprintable = name: it may hold only characters that can be printed
seat-name-taken = Someone else goes by that name.
seat-nation-too-late = Nations are chosen before the game begins.
seat-no-such-nation = There is no such nation. { $hint }
seat-nation-taken = Someone else has chosen that nation.
party-watch-later = A game with friends can be watched once it is over.
party-nothing-said = text: there is nothing to say
party-needs-a-person = humans: a game with friends needs at least one
party-game-over = This game is over.
party-needs-a-manner = play: give "together" or "in_order"
party-too-many = people: this game has room for { $most }
party-has-begun = The game has begun already.

## What is announced in the chat

announce-seed = The host chose the seed, from which the map and the dice follow.
announce-from-a-save = This game goes on from a save that the host still has. Its dice are new.
announce-restored = The game's file was replaced by an earlier copy.
announce-time-out = Time ran out, so the autopilot played for { $who }.
announce-swapped = { $taken } has been chosen, so whoever was dealt it now has { $left }.
announce-away = The autopilot plays for { $who }.
announce-away-sent = The autopilot plays for { $who }, at the host's word.
announce-away-lost = The autopilot plays for { $who }, whose connection was lost.
announce-back = { $who } is back.
announce-new-link = The host has made a new link for the seat of { $who }.
announce-timer-set = The host has set the turn timer.
announce-timer-stopped = The host has stopped the turn timer.
announce-copied = The host has copied the game, and so can see all of it.
announce-gone-back = The host has gone back in a copy of the game, and so can see all of it.
announce-exported = The host has exported the game, and so can see all of it.
announce-edited = The host has opened the game in the map editor, and so can see all of it.

## Saved games

library-no-such-game = There is no saved game called "{ $name }". If its file was renamed or replaced, look under Saved games.
library-a-game-in = A game in { $folder }
library-not-deleted = { $file } could not be deleted ({ $cause }).
library-offers-sound = Saved games offers what is sound.
fame-garbled = { $file }: { $cause }. Mend the file, or delete it to start anew.
opening-unknown = this is neither a save of Entrepôt nor a 1994 .SAV or .MP
opening-empty = the file is empty
record-turn-not-kept = Turn { $turn } was not kept. These were: { $kept }.
record-would-not-open = { $file } could not be saved, as this turn would not open again.
recovery-too-little = { $file }: too little of this file is sound to recover a game from it.
recovery-whole = The game is sound as far as { $date } (turn { $turn }), with every order.
recovery-partial = The game is sound as far as { $date } (turn { $turn }), though later orders may be lost.
recovery-how = `entrepot recover FILE NEW_FILE` writes that to a new save.
replay-not-allowed = Command { $number } of the journal is not allowed: { $command }.
replay-recovered = This save was recovered, and replays only from turn { $turn }.
replay-other-release = The journal was written by release { $others }, and this is { $release }. Only within one release is a replay sure to match.
replay-stops = From turn { $turn } on, this game does not replay in this release.
damage-no-identity = it has no identity
damage-table = its table of people is not valid

## The editor

palette-any = Any
palette-cannot-draw = The editor cannot draw "{ $name }", which a mod brought.
draft-name = A new scenario
draft-needs-a-map = { $file }: only a scenario with a drawn map can be edited here
draft-not-toml = The draft cannot be written as TOML: { $cause }
