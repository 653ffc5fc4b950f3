## A sentence round a clause. Every clause is a verb phrase whose subject is the move.

say-this = This { $clause }.
say-it = The move also { $clause }.
say-it-alone = It { $clause }.
say-still-winning = Still winning, but this { $clause }.
say-still-losing = The game was already lost, but this { $clause }.
say-alone = { CAPITAL($clause) }.
say-alone-as-is = { $clause }.
say-comma = { $first }, { $second }
say-and = { $first } and { $second }
say-then = { $first }, and then { $second }
say-long-line = a line that starts with { $line }
say-for = { $won } for { $given }
say-the-exchange = the exchange
say-because = { $clause }: { $why }
say-because-later = { $clause }: further on, { $why }
say-after = { $clause } after { $line }
say-ignores = ignores the threat and { $clause }
say-forced = is the only legal move
say-forced-alone = The only legal move.
say-mates = gives { $mate }
say-draws = ends the game in a draw
say-checkmate = checkmate
say-opening = Opening: { $name }.
say-out-of-book = { $move } is the first move out of the opening book.
say-usual = { $move } leaves opening theory, where strong players choose { $moves }.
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
say-no-simple-cause = There is no one simple reason.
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
better-objection = { $move } was better, and only seems to lose { $piece }. After { $capture }, { $side }'s answer { $clause }.
better-alone = { $verdict }.
better-why = { $verdict }: it { $clause }.
better-and = { $move } avoids that and { $clause }.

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

## Motifs

motif-by = { $move } { $clause }
motif-sacrifice = sacrifices { $what }
motif-hanging = { $one } has no defender
motif-fork = forks { $one } and { $other }
motif-pin = attacks { $one }, which is pinned to { $other }
motif-pinned-guard = works because { $one } is pinned to { $other }
motif-skewer = skewers { $one } and { $other } behind it
motif-discovery = uncovers { $one } against { $other } (a discovered attack)
motif-discovered-check = gives a discovered check from { $one }
motif-double-check = gives double check
motif-en-passant = takes the pawn en passant
motif-trapped = leaves { $one } trapped
motif-guard-taken = captures the defender of { $square }, { $one }
motif-deflection = deflects { $one } from the defence of { $square }
motif-guards-mate = works because { $one } is overloaded and cannot take back without allowing mate on { $square }
motif-overload = works because { $one } is overloaded and cannot take back without losing { $other }
motif-attraction = attracts { $one } to { $square }
motif-clearance = clears { $square } for { $one }
motif-interference = interferes, cutting { $one } off from { $square }
motif-intermezzo = is an in-between move, played before taking { $one }
motif-x-ray = is backed by an x-ray from { $one } through { $other }
motif-zugzwang = puts the opponent in zugzwang
motif-runner = { $one } is stopped only at that price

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
does-promotes = promotes the pawn to a { $piece }
does-underpromotes = promotes to a { $piece }, since a queen would give stalemate
does-takes-en-passant = takes { $one } en passant
does-regains = prepares to take back on { $square }
does-takes-back = takes back on { $square }
does-takes = takes { $one }
does-trades = trades { $pieces }
does-trades-for = trades { $piece } for { $one }
does-trades-ahead = trades { $pieces } while ahead in material
does-offers-trade = offers a trade of { $pieces }
does-avoids-trade = keeps { $piece } out of a trade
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
does-uncovers = gives check and uncovers { $one } against { $other }
does-discovers-check = attacks { $one } with a discovered check
does-double-attack = attacks { $one } and uncovers an attack on { $other }
does-piles-on = piles up on { $one }, which is pinned to { $other }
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
does-undermines = undermines { $other } by striking at { $one }
does-prevents = prevents { $move }
does-follows = follows a main plan { $structure }: { $plan }
does-bypasses = pushes past { $one }
does-keeps-out = keeps { $one } away from { $square }
does-chains = backs up { $one }
does-storms = advances a pawn towards the enemy king
does-gains-space = gains space { $wing }
does-luft = gives the king an escape square on { $square }
does-pushes-passer = pushes the passed pawn to { $square }
does-open-file = puts the rook on the open { $file }-file
does-half-open-file = puts the rook on the half-open { $file }-file
does-doubles = doubles rooks on the { $file }-file
does-central-file = brings the rook to the central { $file }-file
does-tense-file = puts the rook on the { $file }-file, which a pawn trade may open
does-connects-rooks = connects the rooks
does-seventh-rank = invades the seventh rank with { $piece }
does-rook-behind = puts the rook behind the passed pawn on { $square }
does-blockades = blockades the passed pawn on { $square }
does-outpost = settles { $piece } on the outpost { $square }
does-aims-at-king = aims { $piece } at { $square } beside the enemy king
does-guards-king = guards { $square } beside the king
does-centralises = centralises { $piece } on { $square }
does-activates = gives { $piece } more scope on { $square }
does-improves-worst = brings the worst-placed piece to { $square }
does-occupies = occupies the weak square { $square } with { $piece }
does-queen-file = puts the queen on the open { $file }-file
does-diagonal = gives the bishop an open diagonal from { $square }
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
plan-kind-break = the pawn break { $square }
plan-kind-knight = a knight on { $square }
plan-kind-minority = the minority attack with { $square }
formation-isolated-queen-pawn = of the isolated queen's pawn structure
formation-hanging-pawns = of the hanging pawns structure
formation-carlsbad = of the Carlsbad structure
formation-french = of the French pawn chain
formation-kings-indian = of the King's Indian pawn chain
formation-benoni = of the Benoni structure
formation-maroczy = of the Maróczy bind
formation-stonewall = of the Stonewall
formation-sicilian = of the open Sicilian structure
formation-caro-slav = of the Caro-Slav structure
wing-queenside = on the queenside
wing-centre = in the centre
wing-kingside = on the kingside

## Lasting changes: those that the move concedes, and those that the best move would have forced.

concedes-exposed-king = { $how ->
    [castling] castles into trouble, as no pawn shelters the king on the { $file }-file
   *[other] exposes the king on the { $file }-file
}
concedes-lost-castling = costs the right to castle
concedes-uncastled = leaves the king in the centre too long
concedes-loose-king = loosens the king's position with { $one }
concedes-storm = lets a pawn storm roll towards the king
concedes-king-hunt = exposes the king to checks
concedes-attack = lets the opponent's pieces gather against the king
concedes-passed-pawn = gives the opponent a passed pawn on { $square }
concedes-runner = lets the passed pawn run to { $square }
concedes-blockaded = lets the passed pawn be blockaded on { $square }
concedes-doubled-pawns = accepts doubled pawns on the { $file }-file
concedes-isolated-pawn = leaves { $one } isolated
concedes-backward-pawn = leaves { $one } backward, where no pawn can guard it
concedes-centre = gives the opponent's pawns the centre
concedes-cramped = lets a pawn on { $square } cramp the position
concedes-bishop-pair = hands over the bishop pair
concedes-outpost = lets { $piece } settle on the outpost { $square }
concedes-invasion = lets a rook in on the seventh rank
concedes-open-file = gives up the open { $file }-file
concedes-active-piece = lets { $piece } in on { $square }
concedes-bad-bishop = leaves { $one } shut in by its own pawns
concedes-passive-piece = leaves { $one } short of squares
concedes-undeveloped = falls behind in development, with { $one } still at home
concedes-pinned = leaves { $one } pinned to { $other }
concedes-tied-down = ties { $one } to the defence of { $other }
concedes-king-entry = lets the enemy king in on { $square }
concedes-opposition = gives up the opposition
concedes-key-square = lets the enemy king reach the key square { $square }
concedes-cut-off = lets { $one } cut the king off from the passed pawn
concedes-lucena = allows the Lucena position, which wins
concedes-philidor = allows Philidor's defence, which draws
concedes-wrong-bishop = is left with a drawn ending, with the wrong bishop for the rook's pawn
concedes-opposite-bishops = allows bishops of opposite colours, where extra pawns often do not win
concedes-out-of-square = leaves the king outside the square of { $one }
concedes-lost-race = loses the pawn race to { $one }
concedes-weak-pawn = { $when ->
    [soon] lets { $one } fall
   *[later] leaves { $one } too weak to hold
}
concedes-slow-loss = loses material in the end
concedes-chased-piece = loses time, as { $piece } is driven from { $square }
concedes-lost-time = wastes time, as { $piece } soon moves again
concedes-early-release = releases the pawn tension, which helps the opponent
concedes-trade-behind = trades off { $piece } while behind in material
concedes-wrong-trade = trades off { $piece }, which helps the opponent
concedes-pawn-ending = { $loser ->
    [losing] trades into a lost pawn ending
    [level] trades into a drawn pawn ending
   *[winning] trades into a pawn ending that is harder to win
}
forgoes-line = misses { $line }, which { $clause }
forgoes-exposed-king = opens up the enemy king on the { $file }-file
forgoes-lost-castling = stops the enemy king from castling
forgoes-storm = starts a pawn storm against the enemy king
forgoes-king-hunt = hunts the enemy king with checks
forgoes-attack = brings the pieces to bear on the enemy king
forgoes-passed-pawn = makes a passed pawn on { $square }
forgoes-runner = gets the passed pawn to { $square }
forgoes-blockaded = blockades the passed pawn on { $square }
forgoes-doubled-pawns = doubles the enemy pawns on the { $file }-file
forgoes-isolated-pawn = isolates { $one }
forgoes-backward-pawn = leaves { $one } backward
forgoes-centre = takes the centre with pawns
forgoes-cramped = cramps the opponent with a pawn on { $square }
forgoes-bishop-pair = wins the bishop pair
forgoes-outpost = settles { $piece } on the outpost { $square }
forgoes-invasion = gets a rook to the seventh rank
forgoes-open-file = wins the open { $file }-file
forgoes-active-piece = gets { $piece } in on { $square }
forgoes-bad-bishop = shuts in { $one }
forgoes-passive-piece = leaves { $one } short of squares
forgoes-pinned = pins { $one } to { $other }
forgoes-tied-down = ties { $one } to the defence of { $other }
forgoes-king-entry = marches the king to { $square }
forgoes-opposition = takes the opposition
forgoes-key-square = gets the king to the key square { $square }
forgoes-cut-off = cuts the enemy king off from the passed pawn
forgoes-lucena = reaches the winning Lucena position
forgoes-philidor = sets up Philidor's drawing defence
forgoes-wrong-bishop = draws by leaving the opponent the wrong bishop for the rook's pawn
forgoes-opposite-bishops = reaches bishops of opposite colours, where extra pawns often do not win
forgoes-out-of-square = leaves the enemy king outside the square of { $one }
forgoes-weak-pawn = picks up { $one }
forgoes-slow-loss = wins material in the end
forgoes-lost-race = wins the pawn race with { $one }
forgoes-pawn-ending = { $loser ->
    [losing] trades into a won pawn ending
    [level] trades into a drawn pawn ending
   *[winning] trades into a pawn ending
}

## A result that went against the position

early-end-resigned = { $side } resigned { $standing }
early-end-flagged = { $side } lost on time { $standing }
early-end-lost = { $side } lost { $standing }
early-end-drawn = { $side } took only a draw { $standing }
early-end-flagged-to-draw = { $side } ran out of time { $standing }, which is a draw since the opponent could not mate
early-end-winning = in a winning position
early-end-playable = in a position that was not lost
early-end-line = play could go on with { $line }
early-end-mate = there was { $mate } with { $line }
early-end-long-mate = there was a forced mate, starting with { $line }
early-end-material = { $line } would have won { $what }
early-end-promotion = { $line } would have promoted a pawn
early-end-up = { $line } leaves { $side } { $what } up
early-end-against = { $line } leaves { $side } with { $what } against { $given }

## The game's summary

summary-title = Summary
summary-side = Summary for { $side }
summary-book-move = { $opening ->
    [none] { $move }
   *[named] { $move } ({ $opening })
}
summary-left = { $who ->
    [you] You left opening theory with { summary-book-move }.
    [opponent] Your opponent left opening theory with { summary-book-move }.
   *[side] { $side } left opening theory with { summary-book-move }.
}
summary-kept = The game was still opening theory at its last move, { summary-book-move }.
summary-unknown = The game starts outside opening theory, with { $move }.
summary-let-slip = { $who ->
    [you] You were winning from { $since }, and let it go with { $move }.
    [opponent] Your opponent was winning from { $since }, and let it go with { $move }.
   *[side] { $side } was winning from { $since }, and let it go with { $move }.
}
summary-came-back = { $who ->
    [you] You were lost from { $since }, and got back into the game after { $move }.
    [opponent] Your opponent was lost from { $since }, and got back into the game after { $move }.
   *[side] { $side } was lost from { $since }, and got back into the game after { $move }.
}
summary-converted = { $who ->
    [you] From { $since } on, you were winning and never let go.
    [opponent] From { $since } on, your opponent was winning and never let go.
   *[side] From { $since } on, { $side } was winning and never let go.
}
summary-error = { $who ->
    [you] The game was decided when you played { $move }, which { $clause }.
    [opponent] The game was decided when your opponent played { $move }, which { $clause }.
   *[side] The game was decided when { $side } played { $move }, which { $clause }.
}
summary-swing = { $who ->
    [you] The biggest swing came when you played { $move }, which { $clause }.
    [opponent] The biggest swing came when your opponent played { $move }, which { $clause }.
   *[side] The biggest swing came when { $side } played { $move }, which { $clause }.
}
summary-early-end = After { $move }, { $clause }.
summary-clean = Neither side made an error, up to the last move, { $move }.
summary-highlight = { $who ->
    [you] You did well with { $move }, which { $clause }.
    [opponent] Your opponent did well with { $move }, which { $clause }.
   *[side] { $side } did well with { $move }, which { $clause }.
}
summary-practise = { $who ->
    [you] One thing for you to practise is { $skill }, as at { $move }.
    [opponent] One thing for your opponent to practise is { $skill }, as at { $move }.
   *[side] One thing for { $side } to practise is { $skill }, as at { $move }.
}
summary-keep-going = { $who ->
    [you] You have nothing to correct: every move up to { $move } was the best or theory.
    [opponent] Your opponent has nothing to correct: every move up to { $move } was the best or theory.
   *[side] { $side } has nothing to correct: every move up to { $move } was the best or theory.
}
skill-threats = asking what the opponent's last move threatens
skill-safety = checking that each piece is safe before moving
skill-captures = looking at every capture before moving
skill-forcing = calculating checks, captures and threats to the end
skill-prevent = seeing the opponent's best reply coming ({ $theme })
skill-find = looking for the most active move ({ $theme })
skill-tactic = spotting tactics ({ $theme })
skill-idea = weighing what a move gives up ({ $theme })
skill-precision = comparing two or three candidate moves
skill-reply = asking what each move lets the opponent do
say-much-material = { $count ->
    [1] material worth a pawn
   *[other] material worth { $count } pawns
}
