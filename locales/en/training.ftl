## Practice and insights

practice-due = { $count ->
    [1] 1 to go
   *[other] { $count } to go
}
practice-moved-on = That position was answered or deleted in another tab.
practice-both-sides = These are both players' mistakes. To get only your own, answer this:
nav-insights = Insights
insights-reading = Going through your reviews…
insights-names = Which names are yours?
insights-other-name = Another name
insights-add-name = Add
insights-no-games = Review some of your games, and their patterns will show here.
insights-no-own-games = No reviewed game is known to be yours yet.
insights-sample = { $count ->
    [1] From 1 reviewed game.
   *[other] From { $count } reviewed games.
}
insights-over-time = Accuracy over time
insights-list-games = { $count ->
    [1] List this game
   *[other] List these { $count } games
}
insights-phase = Accuracy by phase and colour
insights-opening = Accuracy by opening
insights-motifs = Errors by theme
insights-clock = The clock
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
practice-done = Done for today
practice-score = You solved { $solved } of { $count } at the first try.
practice-positions = { $count ->
    [1] 1 position
   *[other] { $count } positions
}
insights-when = When errors happen
insights-chances = Chances taken
insights-peers = peers { $value }
insights-better = better
insights-worse = worse
insights-peer-group = Your peers are Lichess players rated about { $rating } in { $speed }.
insights-peer-group-converted = Your peers are the players nearest to your { $own }: on Lichess, they are rated about { $rating } in { $speed }.
insights-peer-sample = Their figures are estimated from a sample of { $count } of all ratings. "Better" and "worse" mark only differences too large for chance.
insights-sideless = { $count ->
    [1] 1 game is left out, because your side in it is not known.
   *[other] { $count } games are left out, because your side in them is not known.
}
insights-say-side = Say which side was yours
insights-your-names = Your names
count-of-chances = { $count ->
    [1] of 1 chance
   *[other] of { $count } chances
}
unit-accuracy = The mean of your games.
unit-cost = Points of win chance that these cost you in an average game. Less is better.
unit-chances = The share that you made good.
unit-clock = Errors in 100 moves, by the time left. Less is better.
measure-accuracy-game = Whole game
measure-tactics-found = Tactics found
measure-short-of-time = Share of moves with a tenth or less
measure-converted = Winning positions won
measure-saved = Lost positions saved
topic-phase-opening = Errors in the opening
topic-phase-middlegame = Errors in the middlegame
topic-phase-endgame = Errors in the endgame
topic-missed-tactic = Missed tactics
topic-while-winning = Errors while winning
topic-rushed = Rushed moves
topic-time-trouble = Errors in time trouble

## Home

home-heading = What now?
home-since = Since your last visit
home-new-games = { $count ->
    [0] No new games
    [1] 1 new game
   *[other] { $count } new games
}
home-see-games = See them
home-follow = Follow an account
home-follow-hint = Follow your account to fetch its new games with one press.
home-any-new-games = Any new games?
home-last-look = The last look was on { $time }.
home-lesson = Your next lesson
home-see-plan = See the plan

## The session and the plan

train-today = Today
train-openings = Openings
train-history = History
train-session = Today's practice
train-start = Start
train-new-cards = New positions from your games, a day
train-results = { $won } won, { $drawn } drawn, { $lost } lost
plan-heading = What costs you most
plan-practise = Practise
plan-goals = What you are working on
plan-end-goal = Finish
plan-trend-wait = { $count ->
    [1] Play 1 more game to see whether it has got better.
   *[other] Play { $count } more games to see whether it has got better.
}
plan-trend = It cost { $before } points a game before you began, and { $since } in the { $count } games since.
plan-better = It has got better.
plan-worse = It has got worse.
plan-unchanged = No clear change yet.

## Cards and their history

card-add = Add to my deck
card-searching = Finding the best move…
card-added = The position is in today's practice.
card-own = A position that you added
card-suspend = Suspend
card-drop = Drop
card-resume = Bring back
card-was-suspended = Suspended. You can bring it back from History.
card-was-dropped = Dropped from your deck.
card-is-back = It is back in your deck.
history-empty = What you practise will show here, with what you have learnt.
history-streak = { $count ->
    [0] Your days of practice
    [1] 1 day of practice in a row
   *[other] { $count } days of practice in a row
}
history-days-ago = { $count ->
    [0] Today
    [1] Yesterday
   *[other] { $count } days ago
}
history-legend = Positions on each of the last { $count } days. The stronger colour was solved at the first try.
history-themes = Positions by theme
history-rule = A position is learnt once you have solved it at the first try on the last two days that it was asked.
history-cards = Positions from your games
history-new = New
history-learning = Learning
history-learnt = Learnt
history-suspended = Suspended
history-dropped = Dropped

## The findings that the insights lead with, and the end of a session

finding-cost = { $count ->
    [1] 1 error, which comes to { $value } points of win chance a game.
   *[other] { $count } errors, which come to { $value } points of win chance a game.
}
insights-all-figures = All the figures
insights-how-to-read = Further right is better in every box: a blue bar is something done well, and a red one, from the right, is a cost. Open a figure to see the positions behind it.
home-latest = Latest game
home-against = Against { $name }
home-turned = The game turned on
home-turned-on-own = It turned on your move
home-turned-on-theirs = It turned on your opponent's move
home-no-errors = Neither side made an error.
home-reviewing = Its review is on its way.
home-unreviewed = It has not been reviewed yet.
home-no-own-games = This person's latest game will show here.
home-see-why = See why
home-play = Play a game
finding-costliest = The theme that costs you most: { $theme }
finding-peers-cost = Your peers lose { $value }.
finding-accuracy-opening = You are least accurate in the opening
finding-accuracy-middlegame = You are least accurate in the middlegame
finding-accuracy-endgame = You are least accurate in the endgame
finding-phase-accuracy = Your accuracy there is { $value }%.
finding-peers-share = Your peers have { $value }%.
finding-converted = You won { $won } of the { $count } games in which you stood to win
finding-peers-win = Your peers win { $value }% of theirs.
finding-got-away = This is one that got away.
finding-latest = Your accuracy was { $value }% in your last { $count } games
finding-earlier = It was { $value }% in the { $count } before them.
finding-accuracy = Your accuracy is { $value }%
finding-more-games = From six games on, you will see which way it is going.
finding-example = See this position
recap-solved = Solved
recap-hinted = With a hint
recap-missed = Missed
recap-count-solved = { $count ->
   *[other] solved
}
recap-count-missed = to work on
names-why = Choose them, and Kibitz shows what costs you games and trains you on your own mistakes.
finding-few-errors = That is too few to be sure.
recap-instead = Instead of
home-see-training = See your training
home-own-chances = Your win chance
topic-unsafe-capture = Unsafe captures
insights-no-peers = There are no peers to compare with: that takes a rating equal to 600 to 2800 on Lichess, in the games or in a review's People tab.
nav-due = { $count ->
    [1] 1 position of your own today
   *[other] { $count } positions of your own today
}
mix-lines = { $count ->
    [1] 1 opening line
   *[other] { $count } opening lines
}
