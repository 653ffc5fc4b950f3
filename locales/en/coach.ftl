## Round the comment

coach-rushed = It was played in about { $seconds } s, with plenty of time left.
coach-time-trouble = It was played in time trouble, with { $seconds } s left.
coach-side-white = White
coach-side-black = Black
times-label = Time per move: White's above, Black's below
times-spent = { $seconds } s

## Retry and practice

nav-practice = Practice
retry-title = Retry my mistakes
retry-link = Retry
retry-white = Retry my mistakes as White
retry-black = Retry my mistakes as Black
retry-place = { $number } of { $total }
retry-none = This side made no mistakes to retry.
retry-done = Done. You solved { $solved } of { $total } at the first try, without a hint.
retry-back = Back to the review
drill-white-to-move = White to move
drill-black-to-move = Black to move
drill-task = The game went on with { $move } ({ $class }). Find a better move.
drill-judging = Checking { $move }…
drill-wrong = Not { $move }.
drill-best = Right: { $move } is the best move.
drill-as-good = Right: { $move } is about as good as the engine's { $best }.
drill-shown = The best move is { $move }.
drill-recap = About the game's { $move } ({ $class }):
drill-hint = Hint
drill-show = Show the answer
drill-next = Next
drill-open-review = See it in the review
hint-attack = Hint: there is something to be had. The theme: { $motif }.
hint-defend = Hint: think of your opponent's reply. The danger: { $motif }.
hint-plan = Hint: this is about the position more than a quick tactic. The theme: { $motif }.
hint-quiet = Hint: no quick tactic decides here. Compare what each move does for your position.
hint-piece = Hint: move what stands on { $square }.
hint-move = Hint: play { $move }.
practice-due = { $count ->
    [1] 1 due
   *[other] { $count } due
}
practice-moved-on = That position was answered or deleted in another tab.
practice-empty = Mistakes with a clear answer come back here, a little less often each time you solve them. Review one of your games to start.
practice-both-sides = These are both players' mistakes. To get only your own, answer this:
practice-nothing-due = { $count ->
    [1] Nothing is due. Your deck has 1 position.
   *[other] Nothing is due. Your deck has { $count } positions.
}
practice-in-minutes = { $count ->
    [1] The next comes back in a minute.
   *[other] The next comes back in { $count } minutes.
}
practice-in-hours = The next comes back in { $count } hours.
practice-in-days = The next comes back in { $count } days.

## Insights

nav-insights = Insights
insights-reading = Going through your reviews…
insights-names = Which names are yours?
insights-other-name = Another name
insights-add-name = Add
insights-no-games = Review some of your games, with the players' names, and their patterns will show here.
insights-no-own-games = No reviewed game has one of your names yet. Choose yours above.
insights-sample = { $count ->
    [1] From 1 reviewed game. Open a figure to see the positions behind it.
   *[other] From { $count } reviewed games. Open a figure to see the positions behind it.
}
insights-over-time = Accuracy over time
insights-list-games = { $count ->
    [1] List this game
   *[other] List these { $count } games
}
insights-phase = Accuracy by phase
insights-colour = Accuracy by colour
insights-opening = Accuracy by opening
insights-motifs = Win chance lost, by motif
insights-clock = Errors in 100 moves, by time left
insights-conversion = How winning positions ended
insights-no-data = None of these games says anything about this yet.
insights-against = against { $name }
insights-a-game = a game
count-games = { $count ->
    [1] 1 game
   *[other] { $count } games
}
count-of-games = { $count ->
    [1] of 1 game
   *[other] of { $count } games
}
count-errors = { $count ->
    [1] 1 error
   *[other] { $count } errors
}
clock-plenty = Over half the clock
clock-half = A quarter to a half
clock-quarter = A tenth to a quarter
clock-tenth = A tenth or less
