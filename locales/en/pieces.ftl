## The nouns. Each is given $count, and $case if a message asks for one.

-pawn = { $count ->
    [one] pawn
   *[other] pawns
}
-knight = { $count ->
    [one] knight
   *[other] knights
}
-bishop = { $count ->
    [one] bishop
   *[other] bishops
}
-rook = { $count ->
    [one] rook
   *[other] rooks
}
-queen = { $count ->
    [one] queen
   *[other] queens
}
-king = { $count ->
    [one] king
   *[other] kings
}

## How a sentence names a piece. $piece is one of the nouns.

piece-the = the { $piece }
piece-on = the { $piece } on { $square }
piece-that = that { $piece }
piece-same = it
# As in "trades rooks".
piece-kind = { $piece }
piece-some = { $count ->
    [1] a { $piece }
    [2] two { $piece }
   *[other] { $count } { $piece }
}
name-alone = { CAPITAL($name) }
