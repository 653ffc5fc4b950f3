## A sentence round a clause. Every clause is a verb phrase whose subject is the move.

say-this = This { $clause }.
say-it = The move also { $clause }.
say-it-alone = It { $clause }.
say-still-winning = Still winning, but this { $clause }.
say-still-losing = The game was already lost, but this { $clause }.
say-and = { $first } and { $second }
say-then = { $first }, and then { $second }
say-for = { $won } for { $given }
say-the-exchange = the exchange
say-because = { $clause }: { $why }
say-after = { $clause } after { $line }
say-ignores = ignores the threat and { $clause }
say-forced = is the only legal move
say-forced-alone = The only legal move.
say-mates = gives { $mate }
say-draws = ends the game in a draw
say-checkmate = checkmate
say-opening = Opening: { $name }.
say-out-of-book = { $move } is the first move out of the opening book.
say-usual = { $move } leaves opening theory, where { $moves } is usual.
say-book-has = { $move } leaves opening theory, where the book has { $moves }.
say-or = { $first } or { $second }
say-offers = offers { $one }, and is sound even if { $move } takes it
say-offers-for = offers { $one }, since taking it with { $move } { $clause }
say-offers-gain = offers { $one }, and after { $line } has won { $what } in all
say-offers-back = offers { $one }, since after { $line } the material comes back
say-avoids = The next best, { $move }, { $clause }.
say-outdoes-losing = It is the only move that holds: the next best, { $move }, leads to a losing position.
say-outdoes = No other move is as strong: the next best, { $move }, is clearly weaker.
say-invites = runs into { $move }, a reply that { $clause }
say-neglects = passes up { $move }, a move that { $clause }
say-spoils-ending = lets a won ending go
say-still-ahead = gives back part of a winning advantage
say-win-gone = lets a winning position slip
say-now-losing = leads to a losing position
say-worse-still = makes a bad position worse
say-worse = gives up ground
better-avoids = { $move } avoids that
better-holds-out = { $move } held out longer
better-keeps-win = { $move } kept a winning position
better-keeps-edge = { $move } kept a clearer advantage
better-keeps-balance = { $move } kept the balance
better-limits = { $move } limited the damage
better-stronger = { $move } was better
better-slight = { $move } was a little better
better-why = { $verdict }: it { $clause }
better-and = { $move } avoids that and { $clause }

## What a line comes to: lost by the move, missed by it, won by it, or beyond stopping.

loses-material = loses { $what } to { $line }
loses-material-back = lets the opponent win back { $what } with { $line }
loses-mate = allows { $mate } with { $line }
loses-long-mate = allows { $mate }, starting with { $line }
loses-promotion = lets a pawn promote after { $line }
loses-draw = allows { $draw } with { $line }
loses-draw-at-once = ends the game in { $draw }
misses-material = misses a chance to win { $what } with { $line }
misses-material-back = misses a chance to win back { $what } with { $line }
misses-mate = misses { $mate } with { $line }
misses-long-mate = misses { $mate }, starting with { $line }
misses-promotion = misses a chance to promote a pawn with { $line }
misses-draw = misses { $draw } with { $line }
wins-material = wins { $what } with { $line }
wins-material-at-once = wins { $what }
wins-loose = wins { $one }, left undefended
wins-outnumbered = wins { $one }
wins-mate = forces { $mate } with { $line }
wins-long-mate = keeps a forced mate on the board
wins-promotion = promotes a pawn by force with { $line }
wins-promotion-at-once = promotes the pawn, and the new piece is safe
wins-draw = saves the game with { $draw } after { $line }
fails-material = cannot stop { $line }, which wins { $what }
fails-mate = cannot stop { $mate } with { $line }
fails-long-mate = cannot stop { $mate }, starting with { $line }
fails-promotion = cannot stop a pawn from promoting after { $line }
draw-stalemate = a draw by stalemate
draw-perpetual-check = a draw by perpetual check
draw-repetition = a draw by repetition
draw-dead-material = a draw for want of material
mate-in = { $mate } in { $moves }
mate-plain = mate
mate-smotheredMate = a smothered mate
mate-backRankMate = a back-rank mate
mate-anastasiaMate = Anastasia's mate
mate-hookMate = a hook mate
mate-arabianMate = an Arabian mate
mate-bodenMate = Boden's mate
mate-doubleBishopMate = a double bishop mate
mate-epauletteMate = an epaulette mate
mate-dovetailMate = a dovetail mate
mate-swallowstailMate = a swallow's tail mate
mate-killBoxMate = a kill box mate
mate-operaMate = an Opera mate
mate-pillsburysMate = Pillsbury's mate
mate-morphysMate = Morphy's mate
mate-cornerMate = a corner mate

## Devices. The Portuguese avoids any word that would have to agree with a piece.

device-by = { $move } { $clause }
device-sacrifice = sacrifices { $what }
device-hanging = { $one } has no defender
device-fork = forks { $one } and { $other }
device-pin = attacks { $one }, which is pinned to { $other }
device-pinned-guard = works because { $one } is pinned to { $other }
device-skewer = skewers { $one } and { $other } behind it
device-discovery = uncovers { $one } against { $other } (a discovered attack)
device-discovered-check = gives a discovered check from { $one }
device-double-check = gives double check
device-trapped = leaves { $one } trapped
device-guard-taken = captures the defender of { $square }, { $one }
device-deflection = deflects { $one } from the defence of { $square }
device-guards-mate = works because { $one } is overloaded and cannot take back without allowing mate on { $square }
device-overload = works because { $one } is overloaded and cannot take back without losing { $other }
device-attraction = attracts { $one } to { $square }
device-clearance = clears { $square } for { $one }
device-interference = interferes, cutting { $one } off from { $square }
device-intermezzo = is an in-between move, played before taking { $one }
device-x-ray = is backed by an x-ray from { $one } through { $other }
device-zugzwang = puts the opponent in zugzwang
device-runner = { $one } is stopped only at that price

## Threats

threat-mate-on = mate on { $square }
threat-mate = mate with { $line }
threat-mate-from = a mate that starts with { $line }
threat-take = threatens to take { $one }
threat-promote = threatens to promote with { $line }
threat-win = threatens to win { $what } with { $line }
threat-named = { $threat } ({ $theme })

## What a move does

does-threatens = threatens { $threat }
does-parries = stops the threat of { $threat }
does-promotes = promotes the pawn to { $piece }
does-takes-back = takes back on { $square }
does-takes = takes { $one }
does-trades = trades { $pieces }
does-trades-for = trades { $piece } for { $one }
does-trades-ahead = trades { $pieces } while ahead in material
does-offers-trade = offers a trade of { $pieces }
does-gives-up = gives up { $piece }
does-blocks-check = blocks the check from { $one }
does-flees-check = steps out of the check from { $one }
does-escapes = saves { $piece } from { $one }
does-defends = defends { $one }
does-shields = shields { $one } from { $other }
does-supports = adds a defender to { $one }
does-unpins = frees { $one } from the pin
does-checks = gives check with { $piece }
does-checks-too = gives check
does-forks = forks { $one } and { $other }
does-tempo = gains a tempo by attacking { $one }
does-attacks = attacks { $one }
does-pins = pins { $one } to { $other }
does-presses = puts pressure on { $one }
does-zugzwang = puts the opponent in zugzwang
does-castles-short = castles kingside
does-castles-long = castles queenside
does-castles-instead = takes the king out of the centre
does-develops = develops { $piece }
does-fianchetto = develops the bishop to the long diagonal
does-takes-centre = puts a pawn in the centre
does-controls-centre = fights for the central square { $square }
does-frees = opens a diagonal for { $one }
does-challenges = challenges { $one }
does-bypasses = pushes past { $one }
does-keeps-out = keeps { $one } away from { $square }
does-chains = backs up { $one }
does-storms = advances a pawn towards the enemy king
does-gains-space = gains space { $wing }
does-luft = gives the king an escape square on { $square }
does-pushes-passer = pushes the passed pawn to { $square }
does-open-file = takes the open { $file }-file with the rook
does-half-open-file = puts the rook on the half-open { $file }-file
does-doubles = doubles rooks on the { $file }-file
does-central-file = brings the rook to the central { $file }-file
does-tense-file = puts the rook on the { $file }-file, which a pawn trade may open
does-connects-rooks = connects the rooks
does-seventh-rank = invades the seventh rank with the rook
does-rook-behind = puts the rook behind the passed pawn on { $square }
does-blockades = blockades the passed pawn on { $square }
does-outpost = settles { $piece } on the outpost { $square }
does-aims-at-king = aims { $piece } at { $square } beside the enemy king
does-guards-king = guards { $square } beside the king
does-centralises = centralises { $piece } on { $square }
does-activates = gives { $piece } more scope on { $square }
does-heads-for = reroutes { $piece } towards { $square }
does-prepares = prepares { $move }
does-covers = protects { $one }, which was loose
does-opposition = takes the opposition
does-catches-pawn = steps into the square of { $one }
does-king-to-centre = brings the king towards the centre
does-king-to-pawn = brings the king closer to { $one }
does-king-to-safety = tucks the king away on { $square }
does-moves = puts { $piece } on { $square }
does-plans = puts { $piece } on { $square }, and the engine expects { $reply } { $move }
wing-queenside = on the queenside
wing-centre = in the centre
wing-kingside = on the kingside

## Lasting changes: those that the move concedes, and those that the best move would have forced.

concedes-broken-cover = lets the pawn cover of the king be broken
concedes-lost-castling = costs the right to castle
concedes-king-hunt = exposes the king to an attack
concedes-attack = gives the opponent a strong attack on the king
concedes-passed-pawn = gives the opponent a passed pawn on { $square }
concedes-doubled-pawns = accepts doubled pawns on the { $file }-file
concedes-isolated-pawn = leaves { $one } isolated
concedes-bishop-pair = hands over the bishop pair
concedes-outpost = lets a knight settle on the outpost { $square }
concedes-invasion = lets a rook in on the seventh rank
concedes-king-entry = lets the enemy king in on { $square }
concedes-queen-trade = allows a trade of queens that suits the opponent
concedes-chased-piece = loses time, as { $piece } is driven from { $square }
concedes-loose-king = loosens the pawns in front of the king
concedes-bad-bishop = shuts in { $one } behind its own pawn
concedes-passive-piece = leaves { $one } with few squares
concedes-worse-square = leaves { $piece } with fewer squares on { $square } than it would have on { $better }
concedes-trade-behind = trades off { $piece } while behind in material
concedes-wrong-trade = makes a poor trade of { $piece }
concedes-pawn-ending = goes into a worse pawn ending
concedes-out-of-square = leaves the king outside the square of { $one }
concedes-undeveloped = leaves { $one } undeveloped
concedes-uncastled = puts off castling
concedes-delay = only puts off { $move }, and gives the opponent time for { $reply }
forgoes-line = misses { $line }, which { $clause }
forgoes-broken-cover = breaks the pawn cover of the enemy king
forgoes-lost-castling = stops the enemy king from castling
forgoes-king-hunt = starts an attack on the king
forgoes-passed-pawn = makes a passed pawn on { $square }
forgoes-doubled-pawns = doubles the enemy pawns on the { $file }-file
forgoes-isolated-pawn = isolates { $one }
forgoes-bishop-pair = wins the bishop pair
forgoes-outpost = settles a knight on the outpost { $square }
forgoes-invasion = gets a rook to the seventh rank
forgoes-king-entry = marches the king to { $square }
forgoes-queen-trade = gets the queens off

## A result that went against the position

parting-resigned = { $side } resigned { $standing }
parting-flagged = { $side } lost on time { $standing }
parting-lost = { $side } lost { $standing }
parting-drawn = { $side } took only a draw { $standing }
parting-flagged-to-draw = { $side } ran out of time { $standing }, which is a draw since the opponent could not mate
parting-winning = in a winning position
parting-playable = in a position that was not lost
parting-line = play could go on with { $line }
parting-mate = there was { $mate } with { $line }
parting-long-mate = there was a forced mate, starting with { $line }
parting-material = { $line } would have won { $what }
parting-promotion = { $line } would have promoted a pawn
parting-up = { $line } leaves { $side } { $what } up
parting-against = { $line } leaves { $side } with { $what } against { $given }

## The game's summary

summary-title = Summary
summary-side = Summary for { $side }
summary-left = { $side } left opening theory with { $move }{ $opening }.
summary-kept = The game was still opening theory at its last move, { $move }{ $opening }.
summary-unknown = The game starts outside opening theory, with { $move }.
summary-error = The game was decided when { $side } played { $move }, which { $clause }.
summary-swing = The biggest swing came when { $side } played { $move }, which { $clause }.
summary-parting = After { $move }, { $clause }.
summary-clean = Neither side made an error, up to the last move, { $move }.
summary-highlight = { $side } did well with { $move }, which { $clause }.
summary-practise = One thing for { $side } to practise is { $skill }, as at { $move }.
summary-keep-going = { $side } has nothing to correct: every move up to { $move } was the best or theory.
skill-threats = asking what the opponent's last move threatens
skill-safety = checking that each piece is safe before moving
skill-captures = looking at every capture before moving
skill-forcing = calculating checks, captures and threats to the end
skill-prevent = seeing the opponent's best reply coming ({ $theme })
skill-find = looking for the most active move ({ $theme })
skill-tactic = spotting tactics ({ $theme })
skill-idea = weighing what a move gives up ({ $theme })
skill-precision = comparing two or three candidate moves

## Pieces

piece-pawn-on = the pawn on { $square }
piece-knight-on = the knight on { $square }
piece-bishop-on = the bishop on { $square }
piece-rook-on = the rook on { $square }
piece-queen-on = the queen on { $square }
piece-the-pawn = the pawn
piece-the-knight = the knight
piece-the-bishop = the bishop
piece-the-rook = the rook
piece-the-queen = the queen
piece-the-king = the king
piece-same = it
piece-that-pawn = that pawn
piece-that-knight = that knight
piece-that-bishop = that bishop
piece-that-rook = that rook
piece-that-queen = that queen
piece-a-knight = a knight
piece-a-bishop = a bishop
piece-a-rook = a rook
piece-a-queen = a queen
piece-plural-pawn = pawns
piece-plural-knight = knights
piece-plural-bishop = bishops
piece-plural-rook = rooks
piece-plural-queen = queens
piece-some-pawn = { $count ->
    [1] a pawn
    [2] two pawns
   *[other] { $count } pawns
}
piece-some-knight = { $count ->
    [1] a knight
    [2] two knights
   *[other] { $count } knights
}
piece-some-bishop = { $count ->
    [1] a bishop
    [2] two bishops
   *[other] { $count } bishops
}
piece-some-rook = { $count ->
    [1] a rook
    [2] two rooks
   *[other] { $count } rooks
}
piece-some-queen = { $count ->
    [1] a queen
    [2] two queens
   *[other] { $count } queens
}
