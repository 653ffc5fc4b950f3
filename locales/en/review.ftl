## Chess

side-white = White
side-black = Black
phase-opening = Opening
phase-middlegame = Middlegame
phase-endgame = Endgame
ending-checkmate = Checkmate.
ending-stalemate = Stalemate: the game is drawn.
ending-dead-material = Neither side can mate: the game is drawn.
ending-repetition = The same position for the third time: the game is drawn.
ending-fifty-moves = Fifty moves without a capture or a pawn move: the game is drawn.

## Classes

class-brilliant = Brilliant
class-great = Great
class-best = Best
class-excellent = Excellent
class-good = Good
class-book = Book
class-inaccuracy = Inaccuracy
class-mistake = Mistake
class-miss = Miss
class-blunder = Blunder

## Verdicts

verdict-waiting = Analysing this move…
verdict-none = This move has not been analysed yet.
verdict-side-line = A side line. Switch the engine on to grade its moves.
verdict-start = Starting position
verdict-chess960 = Chess960
verdict-hint = Step through the game with the arrows, or choose a move in the list or on the graph.

## The review's screen

game-binned = This game was deleted, and is in the bin.
game-unknown = This game is not stored on this device. Paste it to review it.
game-damaged = The stored copy of this game is damaged. Paste the game again to mend it.
tab-moves = Moves
tab-report = Report
board-promote = Promote to
bar-label = Evaluation
bar-waiting = Analysing…
bar-none = No evaluation
graph-label = White's win chance through the game
graph-value = White's win chance: { $chance }%
graph-provisional = Provisional
controls-label = Controls
controls-flip = Flip the board
controls-first = First move
controls-previous = Previous move
controls-next = Next move
controls-last = Last move
progress-label = Progress of the analysis
progress-starting = Starting the engine
progress-preview = Quick look
progress-first = Grading moves
progress-causes = Finding the reasons
progress-second = Checking key moves
progress-seconds-left = { $count } s left
progress-minutes-left = { $count } min left
progress-stopped = Stopped. What was found is kept.
progress-outdated = Made by an earlier method.
progress-redo = Review again
progress-resume = Resume
progress-failed = The engine is not running.
progress-done = Stockfish 19 lite, depth { $depth }
progress-how = About the grades
report-accuracy = Accuracy
report-count = { $class }, { $side }: { $count }
report-waiting = The report appears when every move has been graded.

## The analysis board

nav-analysis = Analysis board
tab-position = Position
board-type-move = Type a move
settings-sound = Sound
verdict-estimate = Estimate
verdict-cut = The search reached its limit here, so this verdict rests on depth { $depth }.
solved-white-wins = Tablebase: White wins with best play.
solved-black-wins = Tablebase: Black wins with best play.
solved-draw = Tablebase: a draw with best play.
solved-fifty-moves = Tablebase: a draw, since the win takes longer than the fifty-move rule allows.
solved-title = Tablebase: { $side } to move
solved-title-captures = Tablebase: captures for { $side }
solved-moves-win = Win
solved-moves-draw = Draw
solved-moves-fifty = Draw by the fifty-move rule
solved-moves-lose = Loss
verdict-board-hint = Move a piece, or type a move, and the engine answers.
engine-switch = Engine
engine-depth = Depth { $depth }
engine-play-line = Play this line
lines-back = Back to the game
lines-promote = Promote this line
lines-delete = Delete from this move
lookup-cloud = Cloud evaluation
lookup-tablebase = Endgame tablebase
lookup-sends = Sends this position to Lichess
lookup-hint = The tablebase knows positions with up to seven men. Look-ups are never part of a review.
lookup-waiting = Asking Lichess…
lookup-unknown = Lichess has nothing on this position.
lookup-cloud-depth = Lichess cloud, depth { $depth }
tablebase-title = { $side } to move: { $outcome }
tablebase-win = Win
tablebase-maybe-win = Win, or a fifty-move draw
tablebase-fifty = Fifty-move draw
tablebase-draw = Draw
tablebase-maybe-loss = Loss, or a fifty-move draw
tablebase-loss = Loss
tablebase-unknown = Unknown
tablebase-mate = mate in { $count }
lines-deleted = Line deleted.
chances-label = Win chance
chances-change = { $before }% → { $after }%
chances-stay = { $after }%
chances-hint = The mover's chance of winning, before the move and after it
summary-white-won = White won
summary-black-won = Black won
summary-opponent = Opponent
summary-story = The whole story
