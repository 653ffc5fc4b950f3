## A sentence round a clause. Every clause is a verb phrase whose subject is the move.

say-this = Este lance { $clause }.
say-it = O lance também { $clause }.
say-it-alone = O lance { $clause }.
say-still-winning = A posição continua ganha, mas este lance { $clause }.
say-still-losing = A partida já estava perdida, mas este lance { $clause }.
say-and = { $first } e { $second }
say-then = { $first }, e depois { $second }
say-for = { $won } por { $given }
say-the-exchange = a qualidade
say-because = { $clause }: { $why }
say-after = { $clause } depois de { $line }
say-ignores = ignora a ameaça e { $clause }
say-forced = é o único lance legal
say-forced-alone = O único lance legal.
say-mates = dá { $mate }
say-draws = termina a partida em empate
say-checkmate = xeque-mate
say-opening = Abertura: { $name }.
say-out-of-book = { $move } é o primeiro lance fora do livro de aberturas.
say-usual = { $move } sai da teoria de aberturas, em que o usual é { $moves }.
say-book-has = { $move } sai da teoria de aberturas, em que o livro traz { $moves }.
say-or = { $first } ou { $second }
say-offers = oferece { $one }, e é correto mesmo que { $move } aceite
say-offers-for = oferece { $one }, pois aceitar com { $move } { $clause }
say-offers-gain = oferece { $one }, e depois de { $line } terá ganho { $what } no total
say-offers-back = oferece { $one }, pois depois de { $line } o material volta
say-avoids = O segundo melhor, { $move }, { $clause }.
say-outdoes-losing = É o único lance que segura: o segundo melhor, { $move }, leva a uma posição perdida.
say-outdoes = Nenhum outro lance é tão forte: o segundo melhor, { $move }, é bem mais fraco.
say-invites = esbarra em { $move }, resposta que { $clause }
say-neglects = deixa passar { $move }, lance que { $clause }
say-spoils-ending = deixa escapar um final ganho
say-still-ahead = devolve parte de uma vantagem decisiva
say-win-gone = deixa escapar uma posição ganha
say-now-losing = leva a uma posição perdida
say-worse-still = piora uma posição ruim
say-worse = cede terreno
better-avoids = { $move } evitava isso
better-holds-out = { $move } resistia mais
better-keeps-win = { $move } mantinha a posição ganha
better-keeps-edge = { $move } mantinha uma vantagem mais clara
better-keeps-balance = { $move } mantinha o equilíbrio
better-limits = { $move } limitava o prejuízo
better-stronger = { $move } era melhor
better-slight = { $move } era um pouco melhor
better-why = { $verdict }: { $clause }
better-and = { $move } evitava isso e { $clause }

## What a line comes to: lost by the move, missed by it, won by it, or beyond stopping.

loses-material = perde { $what } após { $line }
loses-material-back = deixa o adversário recuperar { $what } com { $line }
loses-mate = permite { $mate } com { $line }
loses-long-mate = permite { $mate }, começando por { $line }
loses-promotion = deixa um peão promover depois de { $line }
loses-draw = permite { $draw } com { $line }
loses-draw-at-once = termina a partida em { $draw }
misses-material = perde a chance de ganhar { $what } com { $line }
misses-material-back = perde a chance de recuperar { $what } com { $line }
misses-mate = deixa passar { $mate } com { $line }
misses-long-mate = deixa passar { $mate }, começando por { $line }
misses-promotion = perde a chance de promover um peão com { $line }
misses-draw = deixa passar { $draw } com { $line }
wins-material = ganha { $what } com { $line }
wins-material-at-once = ganha { $what }
wins-loose = ganha { $one }, sem defesa
wins-outnumbered = ganha { $one }
wins-mate = força { $mate } com { $line }
wins-long-mate = mantém um mate forçado
wins-promotion = promove um peão à força com { $line }
wins-promotion-at-once = promove o peão, e a nova peça fica a salvo
wins-draw = salva a partida com { $draw } depois de { $line }
fails-material = não impede { $line }, que ganha { $what }
fails-mate = não impede { $mate } com { $line }
fails-long-mate = não impede { $mate }, começando por { $line }
fails-promotion = não impede a promoção de um peão depois de { $line }
draw-stalemate = um empate por afogamento
draw-perpetual-check = um empate por xeque perpétuo
draw-repetition = um empate por repetição
draw-dead-material = um empate por material insuficiente
mate-in = { $mate } em { $moves }
mate-plain = mate
mate-smotheredMate = um mate sufocado
mate-backRankMate = um mate do corredor
mate-anastasiaMate = o mate de Anastásia
mate-hookMate = um mate do gancho
mate-arabianMate = um mate árabe
mate-bodenMate = o mate de Boden
mate-doubleBishopMate = um mate dos dois bispos
mate-epauletteMate = um mate das dragonas
mate-dovetailMate = um mate de Cozio
mate-swallowstailMate = um mate da cauda de andorinha
mate-killBoxMate = um mate da caixa
mate-operaMate = um mate da Ópera
mate-pillsburysMate = o mate de Pillsbury
mate-morphysMate = o mate de Morphy
mate-cornerMate = um mate no canto

## Devices. The Portuguese avoids any word that would have to agree with a piece.

device-by = { $move } { $clause }
device-sacrifice = sacrifica { $what }
device-hanging = { $one } está sem defesa
device-fork = dá um garfo em { $one } e em { $other }
device-pin = explora uma cravada, pois { $one } não pode sair sem expor { $other }
device-pinned-guard = funciona por causa da cravada de { $one } contra { $other }
device-skewer = dá um espeto em { $one }, com { $other } atrás
device-discovery = abre um ataque descoberto de { $one } contra { $other }
device-discovered-check = dá um xeque descoberto de { $one }
device-double-check = dá xeque duplo
device-trapped = deixa { $one } sem saída
device-guard-taken = captura quem defende { $square }, { $one }
device-deflection = desvia { $one } da defesa de { $square }
device-guards-mate = explora a sobrecarga de { $one }, que não pode recapturar sem permitir mate em { $square }
device-overload = explora a sobrecarga de { $one }, que não pode recapturar sem perder { $other }
device-attraction = atrai { $one } para { $square }
device-clearance = libera a casa { $square } para { $one }
device-interference = cria uma interferência entre { $one } e a casa { $square }
device-intermezzo = é um lance intermediário, antes de capturar { $one }
device-x-ray = conta com o raio X de { $one } através de { $other }
device-zugzwang = põe o adversário em zugzwang
device-runner = deter { $one } custa esse material

## Threats

threat-mate-on = mate em { $square }
threat-mate = mate com { $line }
threat-mate-from = um mate que começa por { $line }
threat-take = ameaça capturar { $one }
threat-promote = ameaça promover com { $line }
threat-win = ameaça ganhar { $what } com { $line }
threat-named = { $threat } ({ $theme })

## What a move does

does-threatens = ameaça { $threat }
does-parries = impede a ameaça de { $threat }
does-promotes = promove o peão a { $piece }
does-takes-back = recaptura em { $square }
does-takes = captura { $one }
does-trades = troca { $pieces }
does-trades-for = troca { $piece } por { $one }
does-trades-ahead = troca { $pieces } com vantagem material
does-offers-trade = propõe a troca de { $pieces }
does-gives-up = entrega { $piece }
does-blocks-check = bloqueia o xeque de { $one }
does-flees-check = sai do xeque de { $one }
does-escapes = tira { $piece } do ataque de { $one }
does-defends = defende { $one }
does-shields = protege { $one } contra { $other }
does-supports = reforça a defesa de { $one }
does-unpins = livra { $one } da cravada
does-checks = dá xeque com { $piece }
does-checks-too = dá xeque
does-forks = dá um garfo em { $one } e em { $other }
does-tempo = ganha um tempo atacando { $one }
does-attacks = ataca { $one }
does-pins = crava { $one } contra { $other }
does-presses = pressiona { $one }
does-zugzwang = põe o adversário em zugzwang
does-castles-short = faz o roque pequeno
does-castles-long = faz o roque grande
does-castles-instead = tira o rei do centro
does-develops = desenvolve { $piece }
does-fianchetto = desenvolve o bispo na grande diagonal
does-takes-centre = põe um peão no centro
does-controls-centre = disputa a casa central { $square }
does-frees = abre uma diagonal para { $one }
does-challenges = desafia { $one }
does-bypasses = avança sem trocar com { $one }
does-keeps-out = tira a casa { $square } de { $one }
does-chains = apoia { $one }
does-storms = avança um peão contra o rei adversário
does-gains-space = ganha espaço { $wing }
does-luft = dá ao rei uma casa de fuga em { $square }
does-pushes-passer = avança o peão passado para { $square }
does-open-file = ocupa a coluna aberta { $file } com a torre
does-half-open-file = põe a torre na coluna semiaberta { $file }
does-doubles = dobra as torres na coluna { $file }
does-central-file = traz a torre para a coluna central { $file }
does-tense-file = põe a torre na coluna { $file }, que uma troca de peões pode abrir
does-connects-rooks = conecta as torres
does-seventh-rank = invade a sétima fileira com a torre
does-rook-behind = põe a torre atrás do peão passado em { $square }
does-blockades = bloqueia o peão passado em { $square }
does-outpost = instala { $piece } no posto avançado { $square }
does-aims-at-king = aponta { $piece } para { $square } junto ao rei adversário
does-guards-king = cobre { $square } junto ao rei
does-centralises = centraliza { $piece } em { $square }
does-activates = dá mais liberdade a { $piece } em { $square }
does-heads-for = manobra { $piece } rumo a { $square }
does-prepares = prepara { $move }
does-covers = protege { $one }, que estava sem defesa
does-opposition = toma a oposição
does-catches-pawn = entra no quadrado de { $one }
does-king-to-centre = traz o rei para o centro
does-king-to-pawn = aproxima o rei de { $one }
does-king-to-safety = recolhe o rei em { $square }
does-moves = põe { $piece } em { $square }
does-plans = põe { $piece } em { $square }, e o motor espera { $reply } { $move }
wing-queenside = na ala da dama
wing-centre = no centro
wing-kingside = na ala do rei

## Lasting changes: those that the move concedes, and those that the best move would have forced.

concedes-broken-cover = deixa quebrar a proteção de peões do rei
concedes-lost-castling = custa o direito ao roque
concedes-king-hunt = expõe o rei a um ataque
concedes-attack = dá ao adversário um forte ataque ao rei
concedes-passed-pawn = dá ao adversário um peão passado em { $square }
concedes-doubled-pawns = fica com peões dobrados na coluna { $file }
concedes-isolated-pawn = deixa { $one } isolado
concedes-bishop-pair = entrega o par de bispos
concedes-outpost = deixa um cavalo se instalar no posto avançado { $square }
concedes-invasion = deixa uma torre entrar na sétima fileira
concedes-king-entry = deixa o rei adversário entrar em { $square }
concedes-queen-trade = permite uma troca de damas que convém ao adversário
concedes-chased-piece = perde tempo, pois { $piece } tem de sair de { $square }
concedes-loose-king = enfraquece os peões diante do rei
concedes-bad-bishop = fecha { $one } atrás do próprio peão
concedes-passive-piece = deixa { $one } com poucas casas
concedes-worse-square = deixa { $piece } com menos casas em { $square } do que teria em { $better }
concedes-trade-behind = troca { $piece } em desvantagem material
concedes-wrong-trade = faz uma troca ruim de { $piece }
concedes-pawn-ending = entra num final de peões pior
concedes-out-of-square = deixa o rei fora do quadrado de { $one }
concedes-undeveloped = atrasa o desenvolvimento de { $one }
concedes-uncastled = adia o roque
concedes-delay = só adia { $move }, e dá ao adversário tempo para { $reply }
forgoes-line = deixa passar { $line }, que { $clause }
forgoes-broken-cover = quebra a proteção de peões do rei adversário
forgoes-lost-castling = impede o roque do adversário
forgoes-king-hunt = inicia um ataque ao rei
forgoes-passed-pawn = cria um peão passado em { $square }
forgoes-doubled-pawns = dobra os peões adversários na coluna { $file }
forgoes-isolated-pawn = isola { $one }
forgoes-bishop-pair = ganha o par de bispos
forgoes-outpost = instala um cavalo no posto avançado { $square }
forgoes-invasion = leva uma torre à sétima fileira
forgoes-king-entry = leva o rei a { $square }
forgoes-queen-trade = troca as damas

## A result that went against the position

parting-resigned = as { $side } abandonaram { $standing }
parting-flagged = as { $side } perderam no tempo { $standing }
parting-lost = as { $side } perderam { $standing }
parting-drawn = as { $side } ficaram só com o empate { $standing }
parting-flagged-to-draw = as { $side } ficaram sem tempo { $standing }, o que dá empate porque o adversário não podia dar mate
parting-winning = numa posição ganha
parting-playable = numa posição que não estava perdida
parting-line = o jogo podia seguir com { $line }
parting-mate = havia { $mate } com { $line }
parting-long-mate = havia um mate forçado, começando por { $line }
parting-material = { $line } ganharia { $what }
parting-promotion = { $line } promoveria um peão
parting-up = { $line } deixa as { $side } com { $what } a mais
parting-against = { $line } deixa as { $side } com { $what } contra { $given }

## The game's summary

summary-title = Resumo
summary-side = Resumo para as { $side }
summary-left = As { $side } saíram da teoria de aberturas com { $move }{ $opening }.
summary-kept = A partida ainda era teoria no último lance, { $move }{ $opening }.
summary-unknown = A partida começa fora da teoria de aberturas, com { $move }.
summary-error = A partida foi decidida quando as { $side } jogaram { $move }, que { $clause }.
summary-swing = A maior virada veio quando as { $side } jogaram { $move }, que { $clause }.
summary-parting = Depois de { $move }, { $clause }.
summary-clean = Nenhum dos lados errou, até o último lance, { $move }.
summary-highlight = As { $side } acertaram com { $move }, que { $clause }.
summary-practise = Um ponto para as { $side } treinarem é { $skill }, como em { $move }.
summary-keep-going = As { $side } não têm o que corrigir: todos os lances até { $move } foram os melhores ou teoria.
skill-threats = perguntar o que o último lance do adversário ameaça
skill-safety = conferir se cada peça está segura antes de jogar
skill-captures = examinar cada captura antes de jogar
skill-forcing = calcular xeques, capturas e ameaças até o fim
skill-prevent = prever a melhor resposta do adversário ({ $theme })
skill-find = procurar o lance mais ativo ({ $theme })
skill-tactic = enxergar táticas ({ $theme })
skill-idea = pesar o que um lance concede ({ $theme })
skill-precision = comparar dois ou três lances candidatos

## Pieces

piece-pawn-on = o peão em { $square }
piece-knight-on = o cavalo em { $square }
piece-bishop-on = o bispo em { $square }
piece-rook-on = a torre em { $square }
piece-queen-on = a dama em { $square }
piece-the-pawn = o peão
piece-the-knight = o cavalo
piece-the-bishop = o bispo
piece-the-rook = a torre
piece-the-queen = a dama
piece-the-king = o rei
piece-same = essa peça
piece-that-pawn = esse peão
piece-that-knight = esse cavalo
piece-that-bishop = esse bispo
piece-that-rook = essa torre
piece-that-queen = essa dama
piece-a-knight = cavalo
piece-a-bishop = bispo
piece-a-rook = torre
piece-a-queen = dama
piece-plural-pawn = peões
piece-plural-knight = cavalos
piece-plural-bishop = bispos
piece-plural-rook = torres
piece-plural-queen = damas
piece-some-pawn = { $count ->
    [1] um peão
    [2] dois peões
   *[other] { $count } peões
}
piece-some-knight = { $count ->
    [1] um cavalo
    [2] dois cavalos
   *[other] { $count } cavalos
}
piece-some-bishop = { $count ->
    [1] um bispo
    [2] dois bispos
   *[other] { $count } bispos
}
piece-some-rook = { $count ->
    [1] uma torre
    [2] duas torres
   *[other] { $count } torres
}
piece-some-queen = { $count ->
    [1] uma dama
    [2] duas damas
   *[other] { $count } damas
}
