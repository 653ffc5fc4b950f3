## A sentence round a clause. Every clause is a verb phrase whose subject is the move.

say-this = Este lance { $clause }.
say-it = O lance também { $clause }.
say-it-alone = O lance { $clause }.
say-still-winning = A posição continua ganha, mas este lance { $clause }.
say-still-losing = A partida já estava perdida, mas este lance { $clause }.
say-alone = { CAPITAL($clause) }.
say-alone-as-is = { $clause }.
say-comma = { $first }, { $second }
say-and = { $first } e { $second }
say-then = { $first }, e depois { $second }
say-long-line = uma sequência que começa por { $line }
say-for = { $won } por { $given }
say-the-exchange = a qualidade
say-because = { $clause }: { $why }
say-because-later = { $clause }: mais adiante, { $why }
say-after = { $clause } depois de { $line }
say-ignores = ignora a ameaça e { $clause }
say-forced = é o único lance legal
say-forced-alone = O único lance legal.
say-mates = dá { $mate }
say-draws = termina a partida em empate
say-checkmate = xeque-mate
say-opening = Abertura: { $name }.
say-out-of-book = { $move } é o primeiro lance fora do livro de aberturas.
say-usual = { $move } sai da teoria de aberturas, em que os jogadores fortes escolhem { $moves }.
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
say-no-simple-cause = Não há um motivo simples.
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
better-objection = { $move } era melhor, e só parece perder { $piece }. Depois de { $capture }, a resposta das { $side } { $clause }.
better-alone = { $verdict }.
better-why = { $verdict }: { $clause }.
better-and = { $move } evitava isso e { $clause }.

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

## Motifs

motif-by = { $move } { $clause }
motif-sacrifice = sacrifica { $what }
motif-hanging = { $one } está sem defesa
motif-fork = dá um garfo { CASE($one, "em") } e { CASE($other, "em") }
motif-pin = explora uma cravada, pois { $one } não pode sair sem expor { $other }
motif-pinned-guard = funciona por causa da cravada { CASE($one, "de") } contra { $other }
motif-skewer = dá um espeto { CASE($one, "em") }, com { $other } atrás
motif-discovery = abre um ataque descoberto { CASE($one, "de") } contra { $other }
motif-discovered-check = dá um xeque descoberto { CASE($one, "de") }
motif-double-check = dá xeque duplo
motif-en-passant = captura o peão en passant
motif-trapped = deixa { $one } sem saída
motif-guard-taken = captura quem defende { $square }, { $one }
motif-deflection = desvia { $one } da defesa de { $square }
motif-guards-mate = explora a sobrecarga { CASE($one, "de") }, que não pode recapturar sem permitir mate em { $square }
motif-overload = explora a sobrecarga { CASE($one, "de") }, que não pode recapturar sem perder { $other }
motif-attraction = atrai { $one } para { $square }
motif-clearance = libera a casa { $square } para { $one }
motif-interference = cria uma interferência entre { $one } e a casa { $square }
motif-intermezzo = é um lance intermediário, antes de capturar { $one }
motif-x-ray = conta com o raio X { CASE($one, "de") } através { CASE($other, "de") }
motif-zugzwang = põe o adversário em zugzwang
motif-runner = deter { $one } custa esse material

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
does-underpromotes = promove a { $piece }, pois uma dama daria afogamento
does-takes-en-passant = captura { $one } en passant
does-regains = prepara a recaptura em { $square }
does-takes-back = recaptura em { $square }
does-takes = captura { $one }
does-trades = troca { $pieces }
does-trades-for = troca { $piece } { CASE($one, "por") }
does-trades-ahead = troca { $pieces } com vantagem material
does-offers-trade = propõe a troca de { $pieces }
does-avoids-trade = evita a troca { CASE($piece, "de") }
does-gives-up = entrega { $piece }
does-blocks-check = bloqueia o xeque { CASE($one, "de") }
does-flees-check = sai do xeque { CASE($one, "de") }
does-escapes = tira { $piece } do ataque { CASE($one, "de") }
does-defends = defende { $one }
does-shields = protege { $one } contra { $other }
does-supports = reforça a defesa { CASE($one, "de") }
does-unpins = livra { $one } da cravada
does-checks = dá xeque com { $piece }
does-checks-too = dá xeque
does-forks = dá um garfo { CASE($one, "em") } e { CASE($other, "em") }
does-uncovers = dá xeque e descobre { $one } contra { $other }
does-discovers-check = ataca { $one } com um xeque descoberto
does-double-attack = ataca { $one } e descobre um ataque contra { $other }
does-piles-on = soma um atacante contra { $one }, em cravada contra { $other }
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
does-undermines = mina { $other } ao atacar { $one }
does-prevents = impede { $move }
does-follows = segue um plano típico { $structure }: { $plan }
does-bypasses = avança sem trocar com { $one }
does-keeps-out = tira a casa { $square } { CASE($one, "de") }
does-chains = apoia { $one }
does-storms = avança um peão contra o rei adversário
does-gains-space = ganha espaço { $wing }
does-luft = dá ao rei uma casa de fuga em { $square }
does-pushes-passer = avança o peão passado para { $square }
does-open-file = põe a torre na coluna aberta { $file }
does-half-open-file = põe a torre na coluna semiaberta { $file }
does-doubles = dobra as torres na coluna { $file }
does-central-file = traz a torre para a coluna central { $file }
does-tense-file = põe a torre na coluna { $file }, que uma troca de peões pode abrir
does-connects-rooks = conecta as torres
does-seventh-rank = invade a sétima fileira com { $piece }
does-rook-behind = põe a torre atrás do peão passado em { $square }
does-blockades = bloqueia o peão passado em { $square }
does-outpost = instala { $piece } no posto avançado { $square }
does-aims-at-king = aponta { $piece } para { $square } junto ao rei adversário
does-guards-king = cobre { $square } junto ao rei
does-centralises = centraliza { $piece } em { $square }
does-activates = dá mais liberdade { CASE($piece, "a") } em { $square }
does-improves-worst = leva a peça mais mal colocada a { $square }
does-occupies = ocupa a casa fraca { $square } com { $piece }
does-queen-file = põe a dama na coluna aberta { $file }
does-diagonal = dá ao bispo uma diagonal aberta a partir de { $square }
does-heads-for = manobra { $piece } rumo a { $square }
does-prepares = prepara { $move }
does-covers = protege { $one }, que estava sem defesa
does-opposition = toma a oposição
does-catches-pawn = entra no quadrado { CASE($one, "de") }
does-king-to-centre = traz o rei para o centro
does-king-to-pawn = aproxima o rei { CASE($one, "de") }
does-king-to-safety = recolhe o rei em { $square }
does-moves = põe { $piece } em { $square }
does-plans = põe { $piece } em { $square }, e o motor espera { $reply } { $move }
plan-kind-break = a ruptura { $square }
plan-kind-knight = um cavalo em { $square }
plan-kind-minority = o ataque da minoria com { $square }
formation-isolated-queen-pawn = da estrutura do peão-dama isolado
formation-hanging-pawns = da estrutura dos peões colgantes
formation-carlsbad = da estrutura Carlsbad
formation-french = da cadeia de peões da Francesa
formation-kings-indian = da cadeia de peões da Índia do Rei
formation-benoni = da estrutura Benoni
formation-maroczy = da estrutura Maróczy
formation-stonewall = da estrutura Stonewall
formation-sicilian = da estrutura da Siciliana aberta
formation-caro-slav = da estrutura Caro-Eslava
wing-queenside = na ala da dama
wing-centre = no centro
wing-kingside = na ala do rei

## Lasting changes: those that the move concedes, and those that the best move would have forced.

concedes-exposed-king = { $how ->
    [castling] roca para o perigo, pois nenhum peão protege o rei na coluna { $file }
   *[other] expõe o rei na coluna { $file }
}
concedes-lost-castling = custa o direito ao roque
concedes-uncastled = deixa o rei tempo demais no centro
concedes-loose-king = enfraquece a posição do rei com { $one }
concedes-storm = deixa um ataque de peões avançar contra o rei
concedes-king-hunt = expõe o rei a xeques
concedes-attack = deixa as peças adversárias se juntarem contra o rei
concedes-passed-pawn = dá ao adversário um peão passado em { $square }
concedes-runner = deixa o peão passado correr até { $square }
concedes-blockaded = deixa o peão passado ser bloqueado em { $square }
concedes-doubled-pawns = fica com peões dobrados na coluna { $file }
concedes-isolated-pawn = deixa { $one } isolado
concedes-backward-pawn = deixa { $one } atrasado, sem peão que o defenda
concedes-centre = entrega o centro aos peões adversários
concedes-cramped = deixa um peão em { $square } restringir a posição
concedes-bishop-pair = entrega o par de bispos
concedes-outpost = deixa { $piece } se instalar no posto avançado { $square }
concedes-invasion = deixa uma torre entrar na sétima fileira
concedes-open-file = entrega a coluna aberta { $file }
concedes-active-piece = deixa { $piece } entrar em { $square }
concedes-bad-bishop = deixa { $one } fechado pelos próprios peões
concedes-passive-piece = deixa { $one } com poucas casas
concedes-undeveloped = atrasa o desenvolvimento, com { $one } ainda na casa inicial
concedes-pinned = deixa { $one } em cravada contra { $other }
concedes-tied-down = prende { $one } à defesa { CASE($other, "de") }
concedes-king-entry = deixa o rei adversário entrar em { $square }
concedes-opposition = cede a oposição
concedes-key-square = deixa o rei adversário chegar à casa-chave { $square }
concedes-cut-off = deixa { $one } cortar o rei do peão passado
concedes-lucena = permite a posição de Lucena, que ganha
concedes-philidor = permite a defesa de Philidor, que empata
concedes-wrong-bishop = fica num final empatado, com o bispo errado para o peão de torre
concedes-opposite-bishops = permite bispos de cores opostas, em que peões a mais muitas vezes não ganham
concedes-out-of-square = deixa o rei fora do quadrado { CASE($one, "de") }
concedes-lost-race = perde a corrida para { $one }
concedes-weak-pawn = { $when ->
    [soon] deixa { $one } cair
   *[later] deixa { $one } fraco demais para ser defendido
}
concedes-slow-loss = acaba perdendo material
concedes-chased-piece = perde tempo, pois { $piece } tem de sair de { $square }
concedes-lost-time = perde tempo, pois { $piece } logo se move de novo
concedes-early-release = desfaz a tensão dos peões, o que ajuda o adversário
concedes-trade-behind = troca { $piece } em desvantagem material
concedes-wrong-trade = troca { $piece }, o que ajuda o adversário
concedes-pawn-ending = { $loser ->
    [losing] entra num final de peões perdido
    [level] entra num final de peões empatado
   *[winning] entra num final de peões mais difícil de ganhar
}
forgoes-line = deixa passar { $line }, que { $clause }
forgoes-exposed-king = abre a coluna { $file } contra o rei adversário
forgoes-lost-castling = impede o roque do adversário
forgoes-storm = inicia um ataque de peões contra o rei adversário
forgoes-king-hunt = persegue o rei adversário com xeques
forgoes-attack = leva as peças ao ataque contra o rei adversário
forgoes-passed-pawn = cria um peão passado em { $square }
forgoes-runner = leva o peão passado a { $square }
forgoes-blockaded = bloqueia o peão passado em { $square }
forgoes-doubled-pawns = dobra os peões adversários na coluna { $file }
forgoes-isolated-pawn = isola { $one }
forgoes-backward-pawn = deixa { $one } atrasado
forgoes-centre = toma o centro com os peões
forgoes-cramped = restringe o adversário com um peão em { $square }
forgoes-bishop-pair = ganha o par de bispos
forgoes-outpost = instala { $piece } no posto avançado { $square }
forgoes-invasion = leva uma torre à sétima fileira
forgoes-open-file = domina a coluna aberta { $file }
forgoes-active-piece = infiltra { $piece } em { $square }
forgoes-bad-bishop = fecha { $one }
forgoes-passive-piece = deixa { $one } com poucas casas
forgoes-pinned = crava { $one } contra { $other }
forgoes-tied-down = prende { $one } à defesa { CASE($other, "de") }
forgoes-king-entry = leva o rei a { $square }
forgoes-opposition = toma a oposição
forgoes-key-square = leva o rei à casa-chave { $square }
forgoes-cut-off = corta o rei adversário do peão passado
forgoes-lucena = chega à posição de Lucena, que ganha
forgoes-philidor = monta a defesa de Philidor, que empata
forgoes-wrong-bishop = empata ao deixar ao adversário o bispo errado para o peão de torre
forgoes-opposite-bishops = chega a bispos de cores opostas, em que peões a mais muitas vezes não ganham
forgoes-out-of-square = deixa o rei adversário fora do quadrado { CASE($one, "de") }
forgoes-weak-pawn = ganha { $one }
forgoes-slow-loss = acaba ganhando material
forgoes-lost-race = ganha a corrida com { $one }
forgoes-pawn-ending = { $loser ->
    [losing] entra num final de peões ganho
    [level] entra num final de peões empatado
   *[winning] entra num final de peões
}

## A result that went against the position

early-end-resigned = as { $side } abandonaram { $standing }
early-end-flagged = as { $side } perderam no tempo { $standing }
early-end-lost = as { $side } perderam { $standing }
early-end-drawn = as { $side } ficaram só com o empate { $standing }
early-end-flagged-to-draw = as { $side } ficaram sem tempo { $standing }, o que dá empate porque o adversário não podia dar mate
early-end-winning = numa posição ganha
early-end-playable = numa posição que não estava perdida
early-end-line = o jogo podia seguir com { $line }
early-end-mate = havia { $mate } com { $line }
early-end-long-mate = havia um mate forçado, começando por { $line }
early-end-material = { $line } ganharia { $what }
early-end-promotion = { $line } promoveria um peão
early-end-up = { $line } deixa as { $side } com { $what } a mais
early-end-against = { $line } deixa as { $side } com { $what } contra { $given }

## The game's summary

summary-title = Resumo
summary-side = Resumo para as { $side }
summary-book-move = { $opening ->
    [none] { $move }
   *[named] { $move } ({ $opening })
}
summary-left = { $who ->
    [you] Você saiu da teoria de aberturas com { summary-book-move }.
    [opponent] Seu adversário saiu da teoria de aberturas com { summary-book-move }.
   *[side] As { $side } saíram da teoria de aberturas com { summary-book-move }.
}
summary-kept = A partida ainda era teoria no último lance, { summary-book-move }.
summary-unknown = A partida começa fora da teoria de aberturas, com { $move }.
summary-let-slip = { $who ->
    [you] Você estava ganhando desde { $since }, e deixou escapar com { $move }.
    [opponent] Seu adversário estava ganhando desde { $since }, e deixou escapar com { $move }.
   *[side] As { $side } estavam ganhando desde { $since }, e deixaram escapar com { $move }.
}
summary-came-back = { $who ->
    [you] Você estava perdendo desde { $since }, e voltou ao jogo depois de { $move }.
    [opponent] Seu adversário estava perdendo desde { $since }, e voltou ao jogo depois de { $move }.
   *[side] As { $side } estavam perdidas desde { $since }, e voltaram ao jogo depois de { $move }.
}
summary-converted = { $who ->
    [you] De { $since } em diante, você estava ganhando e não deixou escapar.
    [opponent] De { $since } em diante, seu adversário estava ganhando e não deixou escapar.
   *[side] De { $since } em diante, as { $side } estavam ganhando e não deixaram escapar.
}
summary-error = { $who ->
    [you] A partida foi decidida quando você jogou { $move }, que { $clause }.
    [opponent] A partida foi decidida quando seu adversário jogou { $move }, que { $clause }.
   *[side] A partida foi decidida quando as { $side } jogaram { $move }, que { $clause }.
}
summary-swing = { $who ->
    [you] A maior virada veio quando você jogou { $move }, que { $clause }.
    [opponent] A maior virada veio quando seu adversário jogou { $move }, que { $clause }.
   *[side] A maior virada veio quando as { $side } jogaram { $move }, que { $clause }.
}
summary-early-end = Depois de { $move }, { $clause }.
summary-clean = Nenhum dos lados errou, até o último lance, { $move }.
summary-highlight = { $who ->
    [you] Você acertou com { $move }, que { $clause }.
    [opponent] Seu adversário acertou com { $move }, que { $clause }.
   *[side] As { $side } acertaram com { $move }, que { $clause }.
}
summary-practise = { $who ->
    [you] Um ponto para você treinar é { $skill }, como em { $move }.
    [opponent] Um ponto para seu adversário treinar é { $skill }, como em { $move }.
   *[side] Um ponto para as { $side } treinarem é { $skill }, como em { $move }.
}
summary-keep-going = { $who ->
    [you] Você não tem o que corrigir: todos os lances até { $move } foram os melhores ou teoria.
    [opponent] Seu adversário não tem o que corrigir: todos os lances até { $move } foram os melhores ou teoria.
   *[side] As { $side } não têm o que corrigir: todos os lances até { $move } foram os melhores ou teoria.
}
skill-threats = perguntar o que o último lance do adversário ameaça
skill-safety = conferir se cada peça está segura antes de jogar
skill-captures = examinar cada captura antes de jogar
skill-forcing = calcular xeques, capturas e ameaças até o fim
skill-prevent = prever a melhor resposta do adversário ({ $theme })
skill-find = procurar o lance mais ativo ({ $theme })
skill-tactic = enxergar táticas ({ $theme })
skill-idea = pesar o que um lance concede ({ $theme })
skill-precision = comparar dois ou três lances candidatos
skill-reply = perguntar o que cada lance deixa o adversário fazer
say-much-material = { $count ->
    [1] o equivalente a um peão
   *[other] o equivalente a { $count } peões
}
