## A reason. $loses and $win are the phrases below; $how is a motif's clause or a line of moves.

coach-allowed = This { $loses }: { $how }.
coach-ignored = This ignores the threat and { $loses }: { $how }.
coach-missed = This misses a chance to { $win }: { $how }.
coach-missed-threat = The opponent ignored the threat, but this misses the chance to { $win }: { $how }.
coach-avoided = The only good move. The next best, { $second }, { $loses }: { $how }.
coach-achieved = This finds the way to { $win }: { $how }.
coach-offer = This offers { $piece }, which { $capture } could take, and the engine finds it sound.
coach-offer-punished = This offers { $piece }. Taking with { $capture } { $loses }: { $how }.
coach-offer-returned = This offers { $piece }. If { $capture }, the material comes back: { $how }.
coach-after = after { $moves }, { $clause }
coach-answer = The reply is { $move }.
coach-and = { $first } and { $second }
coach-and-so-on = and so on
coach-for = { $won } for { $given }
coach-rushed = It was played in about { $seconds } s, with plenty of time left.
coach-time-trouble = It was played in time trouble, with { $seconds } s left.
coach-loses-material = loses { $what }
coach-loses-mate = allows mate in { $moves }
coach-loses-back-rank = allows a back-rank mate in { $moves }
coach-loses-promotion = lets a pawn promote
coach-loses-stalemate = allows a draw by stalemate
coach-loses-perpetual = allows a draw by perpetual check
coach-loses-repetition = allows a draw by repetition
coach-loses-dead-material = leaves too little to mate with
coach-win-material = win { $what }
coach-win-back = win back { $what }
coach-win-mate = mate in { $moves }
coach-win-back-rank = mate on the back rank in { $moves }
coach-win-promotion = promote a pawn
coach-win-stalemate = draw by stalemate
coach-win-perpetual = draw by perpetual check
coach-win-repetition = draw by repetition
coach-win-dead-material = draw by leaving too little to mate with
coach-the-pawn = the pawn on { $square }
coach-the-knight = the knight on { $square }
coach-the-bishop = the bishop on { $square }
coach-the-rook = the rook on { $square }
coach-the-queen = the queen on { $square }
coach-the-king = the king
coach-some-pawn = { $count ->
    [1] a pawn
    [2] two pawns
   *[other] { $count } pawns
}
coach-some-knight = { $count ->
    [1] a knight
    [2] two knights
   *[other] { $count } knights
}
coach-some-bishop = { $count ->
    [1] a bishop
    [2] two bishops
   *[other] { $count } bishops
}
coach-some-rook = { $count ->
    [1] a rook
    [2] two rooks
   *[other] { $count } rooks
}
coach-some-queen = { $count ->
    [1] the queen
    [2] two queens
   *[other] { $count } queens
}

## Motifs. The Portuguese avoids any word that would have to agree with a piece, or contract with its article.

motif-hanging = { $one } is undefended, and { $move } takes it
motif-exchange = { $move } takes { $one } and comes out ahead in the exchange
motif-fork = { $move } forks { $one } and { $other }
motif-pin = { $move } attacks { $one }, which is pinned to { $other }
motif-pinned-guard = { $move } takes { $other }, and { $one } is pinned and cannot take back
motif-skewer = { $move } is a skewer: { $one } has to move, and { $other } falls
motif-discovery = { $move } uncovers an attack by { $one } against { $other }
motif-guard-removed = { $move } gets a defender, { $one }, out of the way, and then { $other } falls
motif-trapped = { $move } leaves { $one } trapped
motif-runner = { $one } reaches the last rank, in a line that starts with { $move }

## With no concrete reason. $side is the mover.

coach-still-winning = This makes the win harder: { $side }'s win chance falls from { $before }% to { $after }%.
coach-win-gone = This lets a winning position slip: { $side }'s win chance falls from { $before }% to { $after }%.
coach-now-losing = This leads to a losing position: { $side }'s win chance falls from { $before }% to { $after }%.
coach-worse-still = This makes a bad position worse: { $side }'s win chance falls from { $before }% to { $after }%.
coach-worse = This gives up ground: { $side }'s win chance falls from { $before }% to { $after }%.
coach-second = With the next best, { $second }, { $side }'s win chance would be { $after }% instead of { $before }%.
coach-offer-lasting = This offers { $piece }. If { $capture }, then { $move } keeps the pressure on, and { $side }'s win chance is still { $after }%.
coach-side-white = White
coach-side-black = Black

## Round the comment

coach-show = Show me
coach-stop = Back to the position
tour-start = Tour the key moments
tour-next = Next key moment ({ $number } of { $total })
tour-end = Back to the start
times-label = Time per move: White's above, Black's below
times-spent = { $seconds } s

## Kinds of reason

kind-hanging-piece = Hanging piece
kind-losing-exchange = Unequal exchange
kind-fork = Fork
kind-pin = Pin
kind-skewer = Skewer
kind-discovered-attack = Discovered attack
kind-removing-the-defender = Removing the defender
kind-trapped-piece = Trapped piece
kind-back-rank-mate = Back-rank mate
kind-mate = Mate
kind-promotion = Promotion
kind-material = Combination
kind-stalemate = Stalemate
kind-perpetual-check = Perpetual check
kind-repetition = Repetition
kind-dead-material = Too little to mate with
kind-ignored-threat = Ignored threat
kind-none = No single tactic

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
drill-wrong = Not { $move }. { $why }
drill-best = Right: { $move } is the best move.
drill-as-good = Right: { $move } is about as good as the engine's { $best }.
drill-shown = The best move is { $move }.
drill-recap = About the game's { $move }: { $comment }
drill-hint = Hint
drill-show = Show the answer
drill-next = Next
drill-open-review = See it in the review
hint-attack = Hint: there is something to be had. The theme: { $motif }.
hint-defend = Hint: think of your opponent's reply. The danger: { $motif }.
hint-quiet = Hint: no quick tactic decides here. Compare what each move does for your position.
hint-piece = Hint: move what stands on { $square }.
hint-move = Hint: play { $move }.
practice-due = { $count ->
    [1] 1 due
   *[other] { $count } due
}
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

## Gains that are not material

coach-loses-king-cover = lets the king's pawn cover be broken
coach-loses-lost-castling = costs the right to castle
coach-loses-passed-pawn = allows a passed pawn, { $piece }
coach-loses-seventh-rank = lets a heavy piece in, with { $piece }
coach-loses-tempo = loses time, as { $piece } is chased away
coach-win-king-cover = break the enemy king's pawn cover
coach-win-lost-castling = stop the enemy king from castling
coach-win-passed-pawn = get a passed pawn, { $piece }
coach-win-seventh-rank = get in behind the lines, with { $piece }
coach-win-tempo = gain time by chasing { $piece }
kind-king-cover = King's cover
kind-lost-castling = Lost castling
kind-passed-pawn = Passed pawn
kind-seventh-rank = Seventh rank
kind-tempo = Lost tempo
