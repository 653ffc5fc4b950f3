## The nouns. Each is given $count, and $case if a message asks for one.

-pawn = { $count ->
    [one] peão
   *[other] peões
}
    .gender = masculine
-knight = { $count ->
    [one] cavalo
   *[other] cavalos
}
    .gender = masculine
-bishop = { $count ->
    [one] bispo
   *[other] bispos
}
    .gender = masculine
-rook = { $count ->
    [one] torre
   *[other] torres
}
    .gender = feminine
-queen = { $count ->
    [one] dama
   *[other] damas
}
    .gender = feminine
-king = { $count ->
    [one] rei
   *[other] reis
}
    .gender = masculine

## How a sentence names a piece. $piece is one of the nouns.
## A preposition joins the article, so each is a case: CASE($one, "de") gives "da torre em d1".

piece-the = { GENDER($piece) ->
    [feminine] { $case ->
        [de] da
        [em] na
        [a] à
        [por] pela
       *[none] a
    }
   *[masculine] { $case ->
        [de] do
        [em] no
        [a] ao
        [por] pelo
       *[none] o
    }
} { $piece }
piece-on = { piece-the } em { $square }
# Only for the next two.
own-preposition = { $case ->
    [de] d
    [em] n
    [a] { "a " }
    [por] { "por " }
   *[none] { "" }
}
piece-that = { own-preposition }{ GENDER($piece) ->
    [feminine] essa
   *[masculine] esse
} { $piece }
piece-same = { own-preposition }essa peça
# As in "troca torres".
piece-kind = { $piece }
piece-some = { $count ->
    [1] { GENDER($piece) ->
        [feminine] uma
       *[masculine] um
    }
    [2] { GENDER($piece) ->
        [feminine] duas
       *[masculine] dois
    }
   *[other] { $count }
} { $piece }
name-alone = { CAPITAL($name) }
