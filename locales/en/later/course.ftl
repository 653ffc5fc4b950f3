mix-minutes = { $count ->
    [1] 1 minute
   *[other] { $count } minutes
}
mix-cards = { $count ->
    [1] 1 position of your own
   *[other] { $count } positions of your own
}
mix-puzzles = { $count ->
    [1] 1 fresh puzzle
   *[other] { $count } fresh puzzles
}
mix-endings = { $count ->
    [1] 1 ending
   *[other] { $count } endings
}
mix-done = { $count ->
    [1] 1 position today. There is always more.
   *[other] { $count } positions today. There is always more.
}
round-waiting = { $count ->
    [0] Tomorrow brings fresh puzzles and another ending.
    [1] 1 position from your games is waiting for its turn.
   *[other] { $count } positions from your games are waiting for their turn.
}
plan-basis = { $count ->
    [0] This is what usually costs club players most. Review a game of yours, and the plan becomes your own.
    [1] From your 1 reviewed game and, mostly, from what is usual at your rating. Each game makes it more your own.
   *[other] From your { $count } reviewed games, evened out by what is usual for Lichess players of your strength and speed. One error can count under several headings.
}
plan-share = { $count ->
    [0] It is usual at your rating.
    [1] 1 of your { $all } errors.
   *[other] { $count } of your { $all } errors.
}
puzzles-count = { $count ->
    [1] 1 puzzle
   *[other] { $count } puzzles
}
lichess-added = { $count ->
    [1] 1 puzzle was added. It comes among the others.
   *[other] { $count } puzzles were added. They come among the others.
}
lichess-none-fits = { $count ->
    [1] The 1 puzzle that was read does not fit, or is here already. Widen the ratings, or choose any theme.
   *[other] None of the { $count } puzzles that were read is both new and of those ratings and that theme. Widen the ratings, or choose any theme.
}
lichess-remove = { $count ->
    [1] Remove the 1 that is kept
   *[other] Remove the { $count } that are kept
}
contest-hold = { $count ->
    [1] Hold the draw as { $side } for 1 more move.
   *[other] Hold the draw as { $side } for { $count } more moves.
}
train-go-on = Go on
train-more = More to train
train-minutes = Time a day
train-minutes-short = { $count } min
round-done = Round done
round-more = Another round
home-learn = Learn it
history-log = Puzzles, endings and lessons
logged-puzzle = Puzzle rated { $rating }
logged-ending = Ending
logged-lesson = Lesson
logged-analyse = Analyse it
plan-cost = { plan-share } It costs you about { $own } points of win chance a game. At your rating the usual cost is { $peers }.
plan-usual = It usually costs a player { $peers } points of win chance a game. No game of yours shows it yet.
plan-sureness = How sure this is
plan-guess = A guess
plan-likely = Likely
plan-sure = Sure
plan-over-peers = clearly more than theirs
plan-under-peers = clearly less than theirs
solve-win = One move wins. Find it.
solve-mate = You can give checkmate. Find the quickest way.
solve-draw = It looks lost, but one move saves the game.
solve-defend = Your opponent has a threat. Find it, and the one move that meets it.
solve-keep-win = You are winning, but only one move keeps it so.
solve-capture = Is { $move } safe? Work out the best reply before you answer.
solve-tempting = { $move } is tempting, and wrong.
capture-safe = Safe
capture-unsafe = Not safe
capture-right-safe = Right: { $move } is safe.
capture-right-unsafe = Right: { $move } is not safe.
capture-wrong-safe = No: { $move } is safe.
capture-wrong-unsafe = No: { $move } is not safe.
drill-was-drawn = This position could be held.
puzzle-fresh = A fresh puzzle
puzzle-of-lichess = A puzzle from Lichess
puzzle-rated = This puzzle is rated { $rating }. Your puzzle rating: { $own } ({ $change }).
puzzle-unrated = This puzzle is rated { $rating }. Your puzzle rating stays { $own }.
puzzles-heading = Puzzles
puzzles-rating = puzzle rating
puzzles-start = Solve puzzles
puzzles-themes = By theme
puzzles-first = { $count } puzzles are on this device. You get those that you should solve three times in four.
puzzles-so-far = You have solved { $solved } of { $count }, and { $fresh } are still new to you.
puzzles-provisional = The question mark goes once the rating has settled.
puzzles-solved = { $solved } of { $count } solved
puzzles-topic-theme-ignoredThreat = Defend against the threat
puzzles-topic-while-winning = Keep a won game won
puzzles-topic-unsafe-capture = Is this capture safe?
lichess-heading = More from Lichess
lichess-lead = Download lichess_db_puzzle.csv.zst from database.lichess.org, and open it here, packed or not. Kibitz reads its beginning on this device, and keeps up to { $count } puzzles each time.
lichess-from = Rated from
lichess-to = Up to
lichess-theme = Theme
lichess-open = Open Lichess's file
lichess-unreadable = The file could not be read. Choose it again.
lichess-not-puzzles = This is not Lichess's file of puzzles. That is a .csv or .csv.zst file whose first line names the columns FEN, Moves, Rating and Themes.
lichess-removed = Lichess's puzzles were removed. Your rating stays.
lessons-heading = Lessons
lessons-lead = Each takes a few minutes: the idea, how to spot it, and three positions to play.
lessons-planned = On your plan
lessons-tactics = Tactics
lessons-habits = Habits and phases
lessons-done = Done
lessons-all = All lessons
lessons-spot = How to spot it:
lessons-example = On the board, { $side } plays { $move }.
lessons-example-error = On the board, { $side } is tempted by { $move }.
lessons-back = Back one move
lessons-forward = Play the next move
lessons-try = Try three positions
endgame-heading = Endings
endgame-lead = Play each one out against the best defence. You have learnt { $learnt } of { $count }.
endgame-spoilt = Those that went wrong in your games
endgame-level-1 = First steps
endgame-level-2 = What every club player knows
endgame-level-3 = Going further
endgame-level-4 = For strong players
endgame-goal-win = Win
endgame-goal-hold = Hold
endgame-other-start = Other squares
endgame-all = All endings
endgame-learn = Learn the ending: { $name }
contest-title = Play it out
contest-guard = Kibitz stops you at a move that would let the result go.
contest-win = Win it as { $side }.
contest-reply = The reply is { $move }.
contest-win-gone = Stop: { $move } lets the win go.
contest-draw-gone = Stop: { $move } loses.
contest-won = You have won it.
contest-won-enough = Done: from here the win is plain.
contest-held = You have held the draw.
contest-take-back = Take it back
contest-restart = Start again
puzzles-your-rating = Your puzzle rating
contest-ways = { $count ->
    [1] Only one move would have done.
   *[other] { $count } different moves would have done.
}
contest-reply-draws = { $reply } now holds the draw, as the board shows.
contest-reply-wins = { $reply } now wins for your opponent, as the board shows.
lapse-too-slow = It is too slow: fifty moves would pass with no capture, pawn move or mate.
lapse-outrun = After { $reply } your king is outside the pawn's square, and cannot catch it.
lapse-caught = After { $reply } their king is inside the pawn's square, and yours is too far to help.
lapse-corner = After { $reply } their king gets to the corner that your bishop cannot reach.
lapse-shut-out = After { $reply } your king is kept from the corner, and the pawn queens.
lapse-opposition = { $reply } takes the opposition: the kings face each other, and yours must give way.
lapse-zugzwang = After { $reply } you are in zugzwang: all would be well if you could pass.
lapse-kept-out = The pawn's key squares are now { $squares }, and after { $reply } their king keeps yours from all of them.
lapse-let-in = After { $reply } their king gets to one of the pawn's key squares: { $squares }.
plan-lesson-again = Lesson again
