## How we analyse. Each line of a message is a paragraph.

method-lead = Everyone gets the same review. There is no depth to choose and no premium tier: the same game gives the same grades on a phone and on a workstation.
method-searches-title = Three looks at your game
method-searches =
    First Stockfish 19 lite takes a quick look at the whole game. That draws the graph at once, marked as provisional.
    Then it searches every position to depth 16, starting with the part that you are looking at. This gives each move its grade.
    Last, it goes back to at most 12 decisive moves and compares the three best options. Only those moves can be Brilliant or Great. A move that it first liked, and then saw fail, gets a second look too.
    Every search also has a limit on its work, so that a fortress cannot hold up a review. It almost never matters; when it does, the move says which depth its verdict rests on.
    Checkmate, stalemate, dead material and a final repetition or fifty-move draw are scored by the rules of chess, not by the engine.
method-loss-title = Win chance and loss
method-loss =
    Dropping a pawn matters a lot in a level game and hardly at all when you are a queen up. So the engine's score is turned into a win chance from 0 to 100: +1 is about 59, +3 about 75, and a forced mate is 100.
    A move's loss is your win chance after the best move minus your win chance after the move you played. Under 30 we call a position losing, from 70 winning, and in between level.
method-classes-title = The ten classes
method-classes = Each move gets one class. A long mate that comes or goes in a game that is already decided is not held against you.
method-class-brilliant = You really give up a piece, the move loses at most 2, you stand no worse, and you were not winning easily anyway. At most two a player.
method-class-great = The best move, not an obvious one, where the next best loses 15 or more, or loses 10 and misses the chance to turn the game.
method-class-best = The engine's own move, a checkmate, or the only legal move.
method-class-excellent = It loses at most 2.
method-class-good = It loses at most 5, or, in a decided game, gives away three pawns, allows a quick mate or overlooks a mate in two.
method-class-book = It reaches a known opening position, loses at most 10, and allows no mate.
method-class-inaccuracy = It loses more than 5.
method-class-mistake = It loses more than 10.
method-class-miss = Your opponent's error gave you a win and this leaves the game level, or it lets a forced mate slip.
method-class-blunder = It loses more than 20, or allows a forced mate.
method-endings-title = Basic endings
method-endings =
    With four pieces or fewer, kings and pawns included, the true result is known. It comes from a tablebase on your device, counts the fifty-move rule, and decides the bar, the graph and the class. The bar then shows 1-0, 0-1, 0.0 or a mate.
    A move that keeps the result is never a Mistake, a Miss or a Blunder, and one that changes it always is. A capture that leads straight into such an ending is scored by it too.
method-accuracy-title = Accuracy
method-accuracy =
    Accuracy uses Lichess's open formula. A move with no loss scores 100, and larger losses score less. Sharp moments count for more than quiet ones, and one bad move pulls the figure down more than a plain average would.
    The middlegame starts once the pieces have left home, met or been traded, and the endgame when six or fewer remain, not counting kings and pawns.
method-limits-title = What this review is not
method-limits =
    It is one engine's view at one depth. Other sites search differently and will sometimes disagree, above all near the border between two classes.
    The classes are estimates by our own rules, Brilliant and Great most of all.
    It counts toward no rating, and it gives no rating for the game: one game is no sound basis for that.
method-human-title = Through human eyes
method-human =
    The People tab, the practical chances and the opponent come from a small model, trained on Lichess games, of how people play at each rating and with each clock.
    It names the move that was really played about half the time. Its figures are estimates, and never change a class or an accuracy.
method-ratings-title = Ratings
method-ratings =
    The same player has different ratings on Lichess, on Chess.com and with FIDE: 900 in Chess.com's blitz is about 1350 in Lichess's. The model and your peers know Lichess's, so Kibitz converts, and shows you the scale of your own games. The settings can change it.
    The figures are from ChessGoals' rating comparison of July 2026, a survey of players who have several ratings. For one player they can be off by a hundred points or more. Below 1660 FIDE and 500 in Chess.com's blitz the survey has no figures, and we go on point for point.
    Ratings in a game from neither site are taken for FIDE's.
method-privacy-title = Your games stay with you
method-privacy =
    The engine runs in your browser, and reviews are stored there. There is no account and no tracking. Kibitz contacts Lichess or Chess.com only when you ask it to fetch games or a study, or to look up a position, and sends only that name, link or position. The site also sees your network address.
    For an account that you follow, asking means following it, pressing Look now, or switching on another speed. If you close Kibitz in the middle of such a look, it is finished when you next open it.
    Opening Kibitz asks nothing else, unless you switch on "Look without asking me" for an account. It then asks for that account's new games whenever you open Kibitz or come back to it, when your connection returns, and again after a failure.
method-credits-title = Credits
method-credits = The engine is Stockfish, built for the web by Stockfish.js. The endgame tables are Ronald de Man's Syzygy. The board is Lichess's chessground, with pieces by Colin M. L. Burnett, Armando Hernandez Marroquin, the Noto project and Font Awesome. The rules come from shakmaty, the opening names from Lichess's chess-openings, the opening book from its players' games, the icons from Lucide, and the type is Inter.
method-licence = Kibitz is free software, under the GNU General Public License, version 3 or later.
method-engine-licence = Stockfish's builds, by Stockfish.js and Lichess: source and licences
method-graph = White's chance of winning through the sample game. The red line is 11. Bg5, where it falls from 52% to 27%.
