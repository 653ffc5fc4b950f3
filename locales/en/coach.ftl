## Round the comment

coach-rushed = It was played in about { $seconds } s, with plenty of time left.
coach-time-trouble = It was played in time trouble, with { $seconds } s left.
coach-side-white = White
coach-side-black = Black
times-label = Time per move: White's above, Black's below
times-spent = { $seconds } s
times-no-control = No move times: the time control is missing or unclear. Enter it under Notes, Correct moves or details.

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
hint-reply = Hint: the move in the game let your opponent strike. Find one that does not.
hint-forcing = Hint: look at checks, captures and threats.
