# A few sentences of a language that declines its nouns.

-pawn = { $count ->
    [one] { $case ->
        [genitive] piona
        [accusative] piona
        [instrumental] pionem
       *[nominative] pion
    }
    [few] piony
   *[many] pionów
}
    .gender = masculine
-knight = { $count ->
    [one] { $case ->
        [genitive] skoczka
        [accusative] skoczka
        [instrumental] skoczkiem
       *[nominative] skoczek
    }
    [few] skoczki
   *[many] skoczków
}
    .gender = masculine
-rook = { $count ->
    [one] { $case ->
        [genitive] wieży
        [accusative] wieżę
        [instrumental] wieżą
       *[nominative] wieża
    }
    [few] wieże
   *[many] wież
}
    .gender = feminine

piece-the = { $piece }
piece-on = { $piece } na { $square }
piece-some = { $count ->
    [one] { $piece }
   *[other] { $count } { $piece }
}

say-and = { $first } i { $second }
say-for = { $won } za { CASE($given, "accusative") }
does-defends = broni { CASE($one, "genitive") }
does-attacks = atakuje { CASE($one, "accusative") }
does-checks = daje szacha { CASE($piece, "instrumental") }
does-covers = broni { CASE($one, "genitive") }, { GENDER($one) ->
    [feminine] która była
   *[masculine] który był
} bez obrony
wins-material-at-once = wygrywa { CASE($what, "accusative") }
