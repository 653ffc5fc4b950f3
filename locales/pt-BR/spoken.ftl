## Moves, as a voice says them

spoken-move = { $piece } para { $square }
spoken-capture = { $piece } toma { $square }
spoken-short-castling = roque pequeno
spoken-long-castling = roque grande
spoken-promotion = promovendo a { $piece }
spoken-check = xeque
spoken-mate = mate
voice-switch = Ler o treinador em voz alta
voice-none = Este aparelho não tem voz offline em português, então o treinador não pode ler em voz alta.
