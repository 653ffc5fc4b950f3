## Notes

redo = Redo
notes-on-move = Your note on { $move }
notes-on-game = Your note on the game
notes-glyphs = Glyphs
notes-squares = e2e4 or d5
notes-draw-hint = To draw, choose a colour, or drag with the right button.
notes-drawing = Drag for an arrow, and tap for a circle. The same again removes it.
notes-correct = Correct moves or details
notes-save-as-game = Save this line as a game
notes-saved-as-game = The line is now a game in your library.
lines-up = Move this line up
lines-down = Move this line down
pen-green = Draw in green
pen-red = Draw in red
pen-blue = Draw in blue
pen-yellow = Draw in yellow
glyph-1 = Good move
glyph-2 = Poor move
glyph-3 = Very good move
glyph-4 = Very poor move
glyph-5 = Interesting move
glyph-6 = Dubious move
glyph-10 = Equal
glyph-13 = Unclear
glyph-14 = White is slightly better
glyph-15 = Black is slightly better
glyph-16 = White is better
glyph-17 = Black is better
glyph-18 = White is winning
glyph-19 = Black is winning

## The scoresheet

sheet-title = Scoresheet
sheet-details = Details
sheet-review = Review
sheet-hint = Every change is saved as you make it.
sheet-next = Move { $number }, { $side }: play it or type it.
sheet-over = No move is possible: the game is over.
sheet-replaces = Play a move to replace { $move }.
sheet-inserts = Play a move to go in before { $move }.
sheet-tools = Correct this move
sheet-replace = Replace
sheet-insert = Insert before
sheet-delete = Delete
sheet-suggestions = Likely corrections
sheet-try-replace = { $number } { $move } instead of { $written }
sheet-try-insert = { $number } { $move } was left out
sheet-try-delete = { $number } { $written } was not played
sheet-all-fit = all the rest fits
sheet-some-fit = { $count ->
    [1] 1 more move fits
   *[other] { $count } more moves fit
}
sheet-rest = The rest, as written:
sheet-missing = A move is missing
sheet-skip = Skip this move
sheet-cut = Drop the rest
sheet-mended-before = You have corrected this game before, and it is in your library. This is how you left it.
sheet-mend-again = Start again from the text
sheet-mended-binned = Your earlier version is in the bin, with its notes.
sheet-to-unread = Go to the moves that cannot be played yet
sheet-unread = { $count ->
    [1] 1 more move of this game cannot be played yet, and is not reviewed.
   *[other] { $count } more moves of this game cannot be played yet, and are not reviewed.
}
tag-white = White
tag-black = Black
tag-white-rating = White's rating
tag-black-rating = Black's rating
tag-event = Event
tag-site = Place
tag-round = Round
tag-date = Date
tag-result = Result
tag-no-result = None
tag-others = Other tags
tag-name = A new tag's name
tag-add = Add
tag-no-rating = Not saved: a rating is a whole number from { $least } to { $most }.
tag-no-time = Not saved: this must be a number from 0 to { $most }.
tag-too-long = Not saved: a tag can have at most { $most } characters.

editor-fifty = { $count ->
    [1] This FEN has 1 move gone towards the fifty-move rule. Any edit resets that.
   *[other] This FEN has { $count } moves gone towards the fifty-move rule. Any edit resets that.
}

editor-open = Edit this position
editor-title = Set up a position
editor-tools = Pieces to place
editor-move = Move pieces
editor-erase = Remove pieces
editor-turn = Side to move
editor-castling = Castling rights
editor-reset = Start position
editor-clear = Clear
editor-analyse = Analyse
editor-square = Or type a square, such as e4
sheet-more-suggestions = Other corrections
