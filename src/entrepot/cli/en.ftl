cli-no-such-command = { $word }: there is no such command or file. { $hint }
cli-only-a-map = { $file }: this is a map, with no game to sum up; `entrepot play` starts one
cli-summary = { $year } (turn { $turn }), { $difficulty }, played by { $who }
cli-nobody = nobody
cli-summary-columns = Nation, Gold, Tax, Fathers, Colonies
cli-left-out = Left out: { $what }
cli-no-journal = { $file }: a file of 1994 has no journal to replay
cli-matches = { $digest } matches the save.
cli-differs = { $digest } does not match the save.
cli-exists = { $file }: this exists already; give the name of a new file
cli-written = It was written to { $file }.
cli-no-problems = No problems in { $ruleset }{ $mods ->
    [0] { "" }
    [one] { " " }with 1 mod
   *[other] { " " }with { $mods } mods
}.
cli-report-is-save = --report: { $file } is the file given to --save
cli-report-unwritable = --report: { $file }: cannot be written: { $cause }
cli-none-started = No game could be started.
cli-playing = Playing
cli-unstarted = The game of seed { $seed } could not start: { $cause }
cli-crashed = The game of seed { $seed } crashed:
cli-played = { $played } of { $games } games played
cli-played-columns = Seed, Turn, Ending, Winner, Settlements, Units, ms a turn
cli-two-bots = A tournament needs two bots or more, each named once.
cli-saves-exist = --saves: { $file } is there already
cli-forfeit = { $bot } forfeits seed { $seed } as { $nation } on { $cause }
cli-tournament = { $ruleset }: { $games } games from seed { $seed }
cli-tournament-columns = Bot, Games, Wins, Forfeits, Rating, Low, High
