victory-no-record = The record begins when this turn ends.
victory-nation = Nation
victory-score = Score
victory-settlements = Settlements
victory-people = People
victory-outcome = Outcome
victory-charts = Charts
victory-replay = Replay
victory-halves = The two halves
victory-back-to-start = Back to the start
victory-epilogue = Epilogue
victory-pages = Pages
victory-play-on = Play on: the modern age
victory-play-on-hint = Fifty turns of coal and factories, as a game of its own. This one is kept as it ended.
victory-pass-chair = Pass the chair to { $nation }
victory-next-age = Into the next age
victory-bequest = What you leave behind
victory-nations = The nations
victory-placings = Placings
victory-pause = Pause
victory-play = Play
victory-date = Date
victory-replay-map = Settlements on that date
victory-settlement-count =
    { $count ->
        [one] { $count } settlement
       *[other] { $count } settlements
    }
victory-rating = Rating
victory-difficulty = Difficulty
victory-ending = Ending
victory-your-score = Your score
victory-your-rating = Rating: { $rating }
victory-rating-about = (the score, weighted for { $difficulty })
victory-last-year = Your service ends in { $year } at the latest.
victory-hall-of-fame = Hall of fame
victory-best-games = The best finished games
victory-no-laurels = No finished game has a place here yet.
victory-progress = Progress
victory-history = History
victory-title = Victory
victory-legacies = Legacies
victory-legacy-open = Nobody has completed it.
