## A reason. $loses and $win are the phrases below; $how is a motif's clause or a line of moves.

coach-allowed = Este lance { $loses }: { $how }.
coach-ignored = Este lance ignora a ameaça e { $loses }: { $how }.
coach-missed = Este lance deixa passar a chance de { $win }: { $how }.
coach-missed-threat = O adversário ignorou a ameaça, mas este lance deixa passar a chance de { $win }: { $how }.
coach-avoided = O único lance bom. O segundo melhor, { $second }, { $loses }: { $how }.
coach-achieved = Este lance encontra o caminho para { $win }: { $how }.
coach-offer = Este lance oferece { $piece }, que { $capture } poderia capturar, e o motor o considera correto.
coach-offer-punished = Este lance oferece { $piece }. Capturar com { $capture } { $loses }: { $how }.
coach-offer-returned = Este lance oferece { $piece }. Se { $capture }, o material volta: { $how }.
coach-after = depois de { $moves }, { $clause }
coach-answer = A resposta é { $move }.
coach-and = { $first } e { $second }
coach-and-so-on = e assim por diante
coach-for = { $won } por { $given }
coach-rushed = Foi jogado em cerca de { $seconds } s, com tempo de sobra.
coach-time-trouble = Foi jogado no apuro de tempo, com { $seconds } s no relógio.
coach-loses-material = perde { $what }
coach-loses-mate = permite mate em { $moves }
coach-loses-back-rank = permite um mate do corredor em { $moves }
coach-loses-promotion = deixa um peão promover
coach-loses-stalemate = permite um empate por afogamento
coach-loses-perpetual = permite um empate por xeque perpétuo
coach-loses-repetition = permite um empate por repetição
coach-loses-dead-material = deixa material insuficiente para dar mate
coach-win-material = ganhar { $what }
coach-win-back = recuperar { $what }
coach-win-mate = dar mate em { $moves }
coach-win-back-rank = dar o mate do corredor em { $moves }
coach-win-promotion = promover um peão
coach-win-stalemate = empatar por afogamento
coach-win-perpetual = empatar por xeque perpétuo
coach-win-repetition = empatar por repetição
coach-win-dead-material = empatar por material insuficiente
coach-the-pawn = o peão em { $square }
coach-the-knight = o cavalo em { $square }
coach-the-bishop = o bispo em { $square }
coach-the-rook = a torre em { $square }
coach-the-queen = a dama em { $square }
coach-the-king = o rei
coach-some-pawn = { $count ->
    [1] um peão
    [2] dois peões
   *[other] { $count } peões
}
coach-some-knight = { $count ->
    [1] um cavalo
    [2] dois cavalos
   *[other] { $count } cavalos
}
coach-some-bishop = { $count ->
    [1] um bispo
    [2] dois bispos
   *[other] { $count } bispos
}
coach-some-rook = { $count ->
    [1] uma torre
    [2] duas torres
   *[other] { $count } torres
}
coach-some-queen = { $count ->
    [1] a dama
    [2] duas damas
   *[other] { $count } damas
}

## Motifs. The Portuguese avoids any word that would have to agree with a piece, or contract with its article.

motif-hanging = { $one } está sem defesa, e { $move } faz a captura
motif-exchange = { $move } captura { $one } e sai ganhando na troca
motif-fork = { $move } dá um garfo, atacando { $one } e { $other }
motif-pin = { $move } explora uma cravada: { $one } não pode sair sem expor { $other }
motif-pinned-guard = { $move } captura { $other }, e { $one } não pode recapturar por causa da cravada
motif-skewer = { $move } é um espeto: { $one } precisa sair, e { $other } cai
motif-discovery = { $move } abre um ataque descoberto, em que { $one } atinge { $other }
motif-guard-removed = { $move } tira um defensor, { $one }, e então { $other } cai
motif-trapped = { $move } deixa { $one } sem saída
motif-runner = { $one } chega à última fileira, numa linha que começa com { $move }

## With no concrete reason. $side is the mover.

coach-still-winning = Este lance dificulta a vitória: a chance das { $side } cai de { $before }% para { $after }%.
coach-win-gone = Este lance deixa escapar uma posição ganha: a chance das { $side } cai de { $before }% para { $after }%.
coach-now-losing = Este lance leva a uma posição perdida: a chance das { $side } cai de { $before }% para { $after }%.
coach-worse-still = Este lance piora uma posição ruim: a chance das { $side } cai de { $before }% para { $after }%.
coach-worse = Este lance cede terreno: a chance das { $side } cai de { $before }% para { $after }%.
coach-second = Com o segundo melhor, { $second }, a chance das { $side } seria de { $after }%, e não de { $before }%.
coach-offer-lasting = Este lance oferece { $piece }. Se { $capture }, então { $move } mantém a pressão, e a chance das { $side } ainda é de { $after }%.
coach-side-white = brancas
coach-side-black = pretas

## Round the comment

coach-show = Mostrar
coach-stop = Voltar à posição
tour-start = Ver os momentos-chave
tour-next = Próximo momento ({ $number } de { $total })
tour-end = Voltar ao início
times-label = Tempo por lance: brancas em cima, pretas embaixo
times-spent = { $seconds } s

## Kinds of reason

kind-hanging-piece = Peça solta
kind-losing-exchange = Troca desigual
kind-fork = Garfo
kind-pin = Cravada
kind-skewer = Espeto
kind-discovered-attack = Ataque descoberto
kind-removing-the-defender = Remoção do defensor
kind-trapped-piece = Peça presa
kind-back-rank-mate = Mate do corredor
kind-mate = Mate
kind-promotion = Promoção
kind-material = Combinação
kind-stalemate = Afogamento
kind-perpetual-check = Xeque perpétuo
kind-repetition = Repetição
kind-dead-material = Material insuficiente
kind-ignored-threat = Ameaça ignorada
kind-none = Sem tática definida

## Retry and practice

nav-practice = Treino
retry-title = Corrigir meus erros
retry-link = Corrigir
retry-white = Corrigir meus erros de brancas
retry-black = Corrigir meus erros de pretas
retry-place = { $number } de { $total }
retry-none = Este lado não cometeu erros para corrigir.
retry-done = Pronto. Você resolveu { $solved } de { $total } na primeira tentativa, sem dica.
retry-back = Voltar à revisão
drill-white-to-move = Brancas jogam
drill-black-to-move = Pretas jogam
drill-task = Na partida foi jogado { $move } ({ $class }). Encontre um lance melhor.
drill-judging = Verificando { $move }…
drill-wrong = { $move } não resolve. { $why }
drill-best = Certo: { $move } é o melhor lance.
drill-as-good = Certo: { $move } é quase tão bom quanto { $best }, do motor.
drill-shown = O melhor lance é { $move }.
drill-recap = Sobre o lance da partida, { $move }: { $comment }
drill-hint = Dica
drill-show = Ver a resposta
drill-next = Próximo
drill-open-review = Ver na revisão
hint-attack = Dica: há algo a aproveitar. O tema: { $motif }.
hint-defend = Dica: pense na resposta do adversário. O perigo: { $motif }.
hint-quiet = Dica: nenhuma tática rápida decide aqui. Compare o que cada lance faz pela sua posição.
hint-piece = Dica: mova a peça de { $square }.
hint-move = Dica: jogue { $move }.
practice-due = { $count ->
    [1] 1 pendente
   *[other] { $count } pendentes
}
practice-empty = Os erros com resposta clara voltam aqui, cada vez mais espaçados conforme você acerta. Revise uma partida sua para começar.
practice-both-sides = Estes são os erros dos dois jogadores. Para ver só os seus, responda:
practice-nothing-due = { $count ->
    [1] Nada pendente. Seu treino tem 1 posição.
   *[other] Nada pendente. Seu treino tem { $count } posições.
}
practice-in-minutes = { $count ->
    [1] Próxima posição em um minuto.
   *[other] Próxima posição em { $count } minutos.
}
practice-in-hours = Próxima posição em { $count } horas.
practice-in-days = Próxima posição em { $count } dias.

## Insights

nav-insights = Padrões
insights-reading = Percorrendo suas revisões…
insights-names = Quais nomes são seus?
insights-other-name = Outro nome
insights-add-name = Adicionar
insights-no-games = Revise algumas partidas suas, com os nomes dos jogadores, e os padrões aparecem aqui.
insights-no-own-games = Nenhuma partida revisada tem um dos seus nomes. Escolha os seus acima.
insights-sample = { $count ->
    [1] Com base em 1 partida revisada. Abra um número para ver as posições por trás dele.
   *[other] Com base em { $count } partidas revisadas. Abra um número para ver as posições por trás dele.
}
insights-over-time = Precisão ao longo do tempo
insights-list-games = { $count ->
    [1] Listar esta partida
   *[other] Listar estas { $count } partidas
}
insights-phase = Precisão por fase
insights-colour = Precisão por cor
insights-opening = Precisão por abertura
insights-motifs = Chance de vitória perdida, por tema
insights-clock = Erros a cada 100 lances, por tempo restante
insights-conversion = Como terminaram as posições ganhas
insights-no-data = Nenhuma destas partidas diz algo sobre isto ainda.
insights-against = contra { $name }
insights-a-game = uma partida
count-games = { $count ->
    [1] 1 partida
   *[other] { $count } partidas
}
count-of-games = { $count ->
    [1] de 1 partida
   *[other] de { $count } partidas
}
count-errors = { $count ->
    [1] 1 erro
   *[other] { $count } erros
}
clock-plenty = Mais da metade do relógio
clock-half = De um quarto à metade
clock-quarter = De um décimo a um quarto
clock-tenth = Um décimo ou menos

## Gains that are not material

coach-loses-king-cover = expõe o rei
coach-loses-lost-castling = custa o direito ao roque
coach-loses-passed-pawn = permite um peão passado, { $piece }
coach-loses-seventh-rank = deixa uma peça pesada entrar, com { $piece }
coach-loses-tempo = perde tempo, pois { $piece } precisa fugir
coach-win-king-cover = quebrar a proteção de peões do rei adversário
coach-win-lost-castling = impedir o roque do adversário
coach-win-passed-pawn = criar um peão passado, { $piece }
coach-win-seventh-rank = invadir a posição adversária, com { $piece }
coach-win-tempo = ganhar tempo atacando { $piece }
kind-king-cover = Proteção do rei
kind-lost-castling = Perda do roque
kind-passed-pawn = Peão passado
kind-seventh-rank = Sétima fileira
kind-tempo = Perda de tempo
