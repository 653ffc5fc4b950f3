## Moves, as a voice says them

spoken-move = { $piece } to { $square }
spoken-capture = { $piece } takes { $square }
spoken-short-castling = short castling
spoken-long-castling = long castling
spoken-promotion = promoting to a { $piece }
spoken-check = check
spoken-mate = mate
voice-switch = Read the coach aloud
voice-none = This device has no offline voice for English, so the coach cannot read aloud.
