start-your-ending = The game is over, and this is your ending. The others should look away.
start-your-turn = It is your turn. The others should look away.
start-autopilot-plays = The autopilot is playing.
start-take-chair = Take the chair
start-stop-autopilot =
    Stop the autopilot of { $nation } ({ $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } left)
start-is-out = { $nation } is out of the game, and reads its ending when the others have finished.
start-leave-game = Leave the game
start-placed =
    { $count ->
        [one] { $count } civilization
       *[other] { $count } civilizations
    } placed
start-rivals-by-lot = Rivals by lot
start-choose-homelands = Choose homelands…
start-who-starts-where = Who starts where
start-placing-about = A civilization that you place takes part, and that includes your own. The other seats are filled by lot, each in its historic land.
start-not-placed = Not placed
start-historic-land = { $land } (historic)
start-key-wanted = This page opens with a link that holds a key.
start-key-back = Back to your game
start-key-invited-title = If a friend invited you
start-key-invited = Open the whole link that they sent. If it no longer works, they have made a new link for your seat: ask them for it.
start-key-own-title = If this is your own game
start-key-own = Look in the terminal where you ran { $script } or { $command }, and open the whole address after “Entrepôt is at”. This browser will then remember it.
start-import-ready = Your 1994 game is ready
start-play-on = Play on
start-left-out = The file itself is never changed. These things were left out or adjusted:
start-nation-each = One nation for each player
start-your-nation = Your nation
start-hot-seat = Several players at this machine
start-making-world = The world is being made.
start-mend-mod = Mend or untick the mod first.
start-title-with-friends = A game with friends
start-title-new = A new game
start-open-room = Open the waiting room
start-set-sail = Set sail
start-rules = Rules
start-mods-unusable = The ticked mods cannot be used with these rules.
start-friends = Friends
start-world = The world
start-seed = Seed
start-by-lot = By lot
start-generated-map = A generated map
start-generate-map = Generate one
start-use-old-map = Use a 1994 map…
start-mods = Mods
start-mods-folder = Drop your own here, or put them in { $folder }
start-dismiss = Dismiss
start-open-books = Open books: forecast the port's prices
start-stories = Stories of the age, where the rules have them
start-cheats = Allow the original's cheat keys
start-options = Options
start-quirks-kept = Quirks of 1994: { $kept } of { $all } kept
start-choose-quirks = Choose quirks…
start-quirks-title = Quirks of the 1994 game
start-all-original = All original
start-all-mended = All mended
start-quirk = Quirk
start-quirk-original = Original
start-quirk-mended = Mended
start-saves = Saved games
start-saves-about = Every order is saved as it is given.
start-import = Import a file
start-screen = Start screen
start-no-saves = No game has been started yet.
start-saves-folder = Kept in { $folder }
start-copied = A copy was made.
start-friends-told = With friends, who are told if you go back, copy or export.
start-recover = Recover as a new game
start-resume = Resume
start-play = Play
start-go-back = Go back…
start-watch = Watch
start-with-friends = With friends…
start-copy = Copy
start-export = Export
start-delete = Delete
start-leave-first = Leave this game before deleting it.
start-delete-title = Delete this game?
start-keep = Keep it
start-delete-for-good = Delete for good
start-delete-warning = { $game } cannot be brought back.
start-save-turn = turn { $turn }
start-save-finished = finished
start-save-mods = With { $mods }
start-go-back-title = Go back to an earlier turn
start-go-back-about = You play on in a copy. The game as it stands now is kept.
start-scenarios = Lessons and scenarios
start-add-file = Add a file
start-editor = Map editor
start-own-scenarios = Your own
start-scenario-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
start-play-scenario = Play { $name }
start-new-here = New here? Begin with a short lesson.
start-all-lessons = All lessons
start-motto = Trade, faith and empire in the age of sail
start-continue = Continue
start-new = New game
start-host = Play with friends
start-open-file = Open a file
start-drop-file = Or drop it here: a save, a mod or scenario, or a .SAV or .MP from the 1994 Colonization.
start-watching = Watching: { $date }, { $nation }
start-watch-pause = Pause
start-watch-play = Play
start-watch-turn = Turn
start-watch-standing = Turn { $turn } · score { $score } · { $gold } gold
start-watch-map = The map of that turn
start-damaged = This save is damaged
start-mod-kept = { $name }.toml is in your mods folder.
start-replace-title = Replace the file?
start-keep-old = Keep the old one
start-replace = Replace it
start-replace-warning = Your mods folder has a different { $name }.toml. Whatever was written into it by hand, such as stories, would be lost. To keep that, open it in the editor with Start anew.
start-pane-settings = Settings of the game
start-pane-nation = Rules and nation
start-pane-world = World
start-mods-folder-by-touch = Put your own in { $folder }
