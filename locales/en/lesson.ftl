## The walk

walk-start = Start the walk
walk-next = Next key moment ({ $number } of { $total })
walk-next-short = Next { $number }/{ $total }
walk-next-so-far = Next key moment
walk-next-so-far-short = Next
walk-waiting = Still reviewing…
walk-lesson = What to practise
walk-lesson-short = Finish
walk-end = Back to the summary
walk-retry-worst = Retry the worst error
walk-retry-all = { $count ->
    [1] Retry my mistake
   *[other] Retry my { $count } mistakes
}
walk-advice = Finding the moves yourself, with no help, is what makes them stay.
walk-nothing-to-retry = There is no mistake to retry.
report-mistakes = Mistakes

## Why, Best and Retry

lens-why = Why
lens-best = Best
lens-retry = Retry
line-why = Why:
line-best = Best line:
line-better = Best line, instead of
line-key = The key move
line-keep = Keep this line
line-leave = Back to the move
line-start = This is the position before the line. Step forward to follow it.
line-plain = This is the engine's best play for both sides.
line-move = { $move } { $clause }.
line-instead = The next best move is { $move }. { $point }
line-passed-up = The fault is passing up { $move }, which Best shows. Here the game goes on without it: { $point }
line-mates = { $side } forces { $mate }
line-long-mate = { $side } forces mate
line-wins = { $side } wins { $what }
line-wins-back = { $side } wins back { $what }
line-promotes = { $side } promotes a pawn
line-draws = The game ends in a draw
drill-guess = What would you play here?
drill-again = Find the game's move again, or one as good.
drill-any-good = The game went on with { $move } ({ $class }). Find one of the best moves.
drill-hopeless = The game went on with { $move } ({ $class }). No move saves this position: find the one that resists best.
drill-so-far = Right: { $move }.
drill-go-on = { $move } is right, and the reply is { $reply }. Go on.
drill-complete = Right: { $move } completes it.
drill-skip = Skip

## Going unaided

controls-hide = Hide the verdicts
verdict-hidden = The verdicts, the bar and the graph are hidden. The eye below shows them again.
hidden-reveal = Show this one
hidden-guess = Guess the next
hidden-notes = Earlier notes and side lines are hidden with the verdicts. What you write is added to them.
keys-why = Why the move got its grade
keys-best = The best line
keys-retry = Retry the move
keys-escape = Close what is open, or go back to the game

## Sharing

received-mark = Received
received-line = Received with the link.
received-note = This review came with a link. It was not made on this device.
received-redo = Review on this device
export-link-reviewed = The game and its review travel inside the link, so no server ever sees them.
export-graded = { $class }. { $comment }
export-partial = Partial review: { $graded } of { $total } moves are graded, and grades may still change.
export-partial-mark = Partial review
export-wait = Wait, and download when it is done
export-waiting = Waiting for the review…
export-picture = Position as a picture
export-animation = Game as a GIF
export-print = Printable report
export-making = Making the file
export-made = The file was made and sent to your downloads.
export-not-made = The file could not be made. Check your connection and try again.
print-now = Print
print-moments = Key moments
print-hidden = The verdicts and earlier notes are hidden, so this page has none. Show them in the review to print them.
online-list = Games of { $name } on { $site }
drill-find = Find the best move.
drill-was-winning = This position was winning.
drill-play-out = Play it out

export-title = Share and export
export-link = Link to this game
export-link-hint = The game travels inside the link, so no server ever sees it.
export-fen = FEN of this position
export-pgn = Annotated game
export-pgn-hint = The PGN and the report hold all the notes and side lines.
export-copy-link = Copy link
export-copy-fen = Copy FEN
export-copy-pgn = Copy PGN
export-all-comments = Comment on every move, not only the key moves
export-download = Download annotated PGN
export-copied = Copied.
export-not-copied = The browser refused. Select the text and copy it.

share-bad-link = This link is incomplete or damaged. Ask for it again, and copy all of it.
share-with-notes = Include my notes, glyphs, arrows and side lines
share-stops-short = This side line is not included, so the link opens where it leaves the game.
share-hidden = It opens with the verdicts hidden.
share-not-made = This is too much for a link. Leave the notes out, or send the PGN file.
share-not-opened = This link was not opened, and nothing was saved. Ask for the game as a PGN file.
share-too-large = The game with its notes takes more than { $limit } MB, the limit for a link.
share-too-many-moves = The game and its side lines have more than { $limit } moves, the limit for a link.
share-long-note = One of its notes is longer than the limit of { $limit } characters.
share-long-tag = One of its tags is longer than the limit of { $limit } characters.
sender-mark = Sender
sender-line = This side line came with a link.
sender-drawings = drew { $squares }
sender-remove = Remove the sender's note
notes-too-long = Not saved: this note has { $count } characters, and a move holds { $limit }, with its arrows and any earlier notes. Shorten it, or copy it before you leave the game.
