tab-book = Book
openings-units = The score is the mover's, and the evaluation White's. Under “You” are your reviewed games and your score in them.
book-under = under { $rating }
book-peers = Your level
book-all = All levels
book-crowd = Players, by Lichess rating
book-played = Played
book-evaluation = Engine
book-own = You
book-own-accuracy = Your accuracy in those games: { $accuracy }.
book-dubious = The engine finds it dubious
book-sample = { $count } players rated { $level }.
book-sample-all = { $count } players of all levels.
book-estimate = Estimate
book-estimating = The book ends here. Asking the human-move model…
book-estimated = The book ends here. This is the human-move model's estimate for players rated { $level }, and no count of games.
book-nothing = Neither the book nor the human-move model has a move here.
book-to-repertoire = Open in my repertoire
guide-breaks = Pawn breaks
guide-model = A model line
guide-trap = The trap to know
guide-show-plans = Show the plans
guide-show-model = Show the line
guide-show-trap = Show the trap
guide-arrows = The arrows show where the pieces go. Any red one is a pawn break.
line-rare = Met in fewer than one game in 1,000.
line-once-in = { $count ->
    [1] Met in most games.
   *[other] Met once in { $count } games.
}
repertoire-white = Your repertoire as White
repertoire-black = Your repertoire as Black
repertoire-has = In your repertoire
repertoire-empty = { $count ->
    [0] You have no games with this colour here, so Kibitz would propose sound and popular moves from the book. You can also build one on the board, or bring your own.
    [1] Kibitz can propose one from your game with this colour and from the book. You can also build one on the board, or bring your own.
   *[other] Kibitz can propose one from your { $count } games with this colour: it keeps your sound moves and mends the others. You can also build one on the board, or bring your own.
}
repertoire-propose = Propose a repertoire
repertoire-propose-more = Propose more
repertoire-proposed = Moves kept from your games: { $kept }. New to you: { $added }.
repertoire-nothing-more = Every common reply has an answer already.
repertoire-mends = Mended
repertoire-mend = { $count ->
    [1] { $now } in place of { $was }, which you played once.
   *[other] { $now } in place of { $was }, which you played { $count } times.
}
repertoire-coverage = It covers { $percent }% of games up to move { $depth }
repertoire-coverage-hint = Against players rated { $level } on Lichess.
repertoire-covered = Coverage
repertoire-depth = Up to move
repertoire-size = { $count ->
    [1] 1 move of yours
   *[other] { $count } moves of yours
}
repertoire-drill = { $count ->
    [0] Drill
    [1] Drill 1 line
   *[other] Drill { $count } lines
}
repertoire-fill = Fill the biggest gap
repertoire-gaps = The biggest gaps
repertoire-next-gap = Next gap
repertoire-choose = Your repertoire has no move here. Choose one, or play your own.
repertoire-scores = scores { $score }
repertoire-to-learn = { $count ->
    [0] nothing more to learn
    [1] 1 more move to learn
   *[other] { $count } more moves to learn
}
repertoire-off-book = leaves the book
repertoire-main = Your move here is { $move }.
repertoire-inside = This line is in your repertoire.
repertoire-alternative = This line is an alternative in your repertoire, and is not drilled.
repertoire-rival = Your repertoire goes another way.
repertoire-outside = This line is not in your repertoire.
repertoire-add = Add this line
repertoire-make-main = Play this line instead
repertoire-added = Added to your repertoire.
repertoire-remove = Remove { $move }
repertoire-remove-all = Remove this repertoire
repertoire-removed = Removed, with all that followed.
repertoire-note = Your note on { $move }
repertoire-note-all = Your note on this repertoire
repertoire-bring-white = Bring or export your lines as White
repertoire-bring-black = Bring or export your lines as Black
repertoire-study = Link to a public Lichess study
repertoire-fetch = Fetch the study
repertoire-open = Open a PGN file
repertoire-export = Export as PGN
repertoire-brought = { $count ->
    [0] It has no move that your repertoire lacks.
    [1] 1 move added to your repertoire.
   *[other] { $count } moves added to your repertoire.
}
repertoire-chapter = Chapter { $number }: { $cause }
repertoire-apart = { $count ->
    [1] 1 chapter was left out: no line of the repertoire leads to its starting position.
   *[other] { $count } chapters were left out: no line of the repertoire leads to their starting positions.
}
repertoire-no-link = That is no link to a Lichess study. One looks like lichess.org/study/AbCd1234.
repertoire-no-study = Lichess has no public study at that link. Make it public, or download its PGN and open that.
repertoire-too-large = A repertoire holds at most { $count } moves. Nothing was changed.
departure-forgot = You left your repertoire first, with { $move }. It has { $instead }.
departure-new = Your opponent left your repertoire first, with { $move }.
departure-followed = The game followed your repertoire as far as it goes, to { $move }.
departure-see = See the line
departure-fill = Fill this gap
logged-line = Repertoire
line-begin = Play your first move.
line-ask = What do you play after { $last }?
line-new = A new move: play { $move }.
line-shown = Your move is { $move }. Play it.
line-wrong = Your repertoire has { $move }, not { $tried }. Play it.
line-alternative = { $tried } is in your repertoire too, but your main move is { $move }. Play that.
line-right = Yes, { $last }.
line-done = That is the whole line, without a slip.
line-done-slip = That is the whole line. What you missed will come back soon.
line-show = Show the move
line-again = Once more
line-none-due = No line is due today
line-none = It has no move of yours yet
line-back = Back to the repertoire
line-anyway = Drill anyway
opponents-heading = Opponents
opponents-lead = See what someone plays before you meet them. Their games need no review, and stay out of your library, deck and insights.
opponents-site = Site
opponents-name = Their user name
opponents-fetch = Fetch their games
opponents-open = Open a file of their games
opponents-drop = Or drop PGN files on this page.
opponents-working = Reading their games…
opponents-no-games = There is no game here that has named players and begins from the usual position.
opponents-which = Type the opponent's name as the games have it, and open the file again. Its commonest players are: { $names }.
opponents-left-out = { $count ->
    [1] 1 game was left out: it is someone else's, cannot be read, or does not begin as usual.
   *[other] { $count } games were left out: they are other people's, cannot be read, or do not begin as usual.
}
opponents-your-colour = You play
opponents-as-white = { $count ->
    [0] They have no game as White here.
    [1] As White they have 1 game here, and score { $score }.
   *[other] As White they have { $count } games here, and score { $score }.
}
opponents-as-black = { $count ->
    [0] They have no game as Black here.
    [1] As Black they have 1 game here, and score { $score }.
   *[other] As Black they have { $count } games here, and score { $score }.
}
opponents-spar = Spar against them
opponents-spar-here = Spar from the board
opponents-following = Your opponent will follow the openings of { $name }, and then play on at the rating below.
opponents-more = Fetch more games
opponents-remove = Remove
opponents-removed = The file was removed.
opponents-gone = This device has no such file.
opponents-played = What they have played here.
opponents-faced = What others have played against them here.
opponents-end = None of their games goes on from here within its first 12 moves.
opponents-score = They score
finding-heading = Lines to prepare
finding-more = More lines
finding-none = There are too few of their games with that colour to find a line.
finding-error = They have played { $move } here in { $count } games, and it is an error. Answer with { $answer }.
finding-gap = { $count ->
    [1] Your repertoire leads here, and has no answer to { $move }, which they have played once.
   *[other] Your repertoire leads here, and has no answer to { $move }, which they have played { $count } times.
}
finding-weak = After { $move } they score only { $score }, in { $count } games.
finding-covered = They have played { $move } here in { $count } games. Your repertoire answers { $answer }.
finding-usual = { $count ->
    [1] They have played this once.
   *[other] They have played this { $count } times, and score { $score } with it.
}
leak-heading = Leaks
leak-none = No opening move of your reviewed games with this colour is an error. Leaks show here as you review more.
leak-counts = Misplayed in { $misplayed } of { $reached } games. Points of win chance lost: { $loss }.
leak-advice = Play { $best }, not { $played }.
leak-show = Show it on the board
leak-drill = Drill
openings-start = The starting position
openings-move = Move
openings-score = Score
openings-games = Games with this position
guide-after = The usual plans after
guide-trapped = { $move } falls into the trap. Step forward to see it punished.
repertoire-fault = The engine does not trust { $move }. Look at it on the analysis board before you take it up.
repertoire-made-main = This is your line now. The earlier one stays as an alternative, and is not drilled.
repertoire-changed = { $count ->
    [1] In 1 position the file's move has become your main one.
   *[other] In { $count } positions the file's move has become your main one.
    }
repertoire-other-side = This file is set up for the other colour. If you meant that one, press Undo.
finding-detour = Your repertoire goes another way.
