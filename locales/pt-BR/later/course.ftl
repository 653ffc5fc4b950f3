mix-minutes = { $count ->
    [1] 1 minuto
   *[other] { $count } minutos
}
mix-cards = { $count ->
    [1] 1 posição sua
   *[other] { $count } posições suas
}
mix-puzzles = { $count ->
    [1] 1 problema novo
   *[other] { $count } problemas novos
}
mix-endings = { $count ->
    [1] 1 final
   *[other] { $count } finais
}
mix-done = { $count ->
    [1] 1 posição hoje. Sempre há mais.
   *[other] { $count } posições hoje. Sempre há mais.
}
round-waiting = { $count ->
    [0] Amanhã há problemas novos e outro final.
    [1] 1 posição das suas partidas espera a vez.
   *[other] { $count } posições das suas partidas esperam a vez.
}
plan-basis = { $count ->
    [0] Isto é o que costuma custar mais a jogadores de clube. Revise uma partida sua, e o plano passa a ser seu.
    [1] Com base na sua única partida revisada e, sobretudo, no que é comum no seu rating. Cada partida o torna mais seu.
   *[other] Com base nas suas { $count } partidas revisadas, equilibradas pelo que é comum entre jogadores do Lichess da sua força e ritmo. Um erro pode contar em vários itens.
}
plan-share = { $count ->
    [0] É comum no seu rating.
    [1] 1 dos seus { $all } erros.
   *[other] { $count } dos seus { $all } erros.
}
puzzles-count = { $count ->
    [1] 1 problema
   *[other] { $count } problemas
}
lichess-added = { $count ->
    [1] 1 problema foi adicionado. Ele aparece entre os outros.
   *[other] { $count } problemas foram adicionados. Eles aparecem entre os outros.
}
lichess-none-fits = { $count ->
    [1] O único problema lido não serve, ou já está aqui. Amplie os ratings ou escolha qualquer tema.
   *[other] Nenhum dos { $count } problemas lidos é novo e tem esses ratings e esse tema. Amplie os ratings ou escolha qualquer tema.
}
lichess-remove = { $count ->
    [1] Remover o único guardado
   *[other] Remover os { $count } guardados
}
contest-hold = { $count ->
    [1] Segure o empate com as { $side } por mais 1 lance.
   *[other] Segure o empate com as { $side } por mais { $count } lances.
}
train-go-on = Continuar
train-more = Mais treino
train-minutes = Tempo por dia
train-minutes-short = { $count } min
round-done = Rodada concluída
round-more = Mais uma rodada
home-learn = Aprender
history-log = Problemas, finais e lições
logged-puzzle = Problema de rating { $rating }
logged-ending = Final
logged-lesson = Lição
logged-analyse = Analisar
plan-cost = { plan-share } Isso custa a você cerca de { $own } pontos de chance de vitória por partida. No seu rating, o custo habitual é { $peers }.
plan-usual = Isso costuma custar { $peers } pontos de chance de vitória por partida. Nenhuma partida sua mostra isso ainda.
plan-sureness = Grau de certeza
plan-guess = Palpite
plan-likely = Provável
plan-sure = Confirmado
plan-over-peers = claramente mais que eles
plan-under-peers = claramente menos que eles
solve-win = Um lance ganha. Encontre-o.
solve-mate = Você pode dar xeque-mate. Encontre o caminho mais rápido.
solve-draw = Parece perdido, mas um lance salva a partida.
solve-defend = Seu adversário tem uma ameaça. Descubra qual é, e o único lance que a defende.
solve-keep-win = Você está ganhando, mas só um lance mantém a vitória.
solve-capture = { $move } é seguro? Calcule a melhor resposta antes de decidir.
solve-tempting = { $move } é tentador, e errado.
capture-safe = Seguro
capture-unsafe = Não é seguro
capture-right-safe = Certo: { $move } é seguro.
capture-right-unsafe = Certo: { $move } não é seguro.
capture-wrong-safe = Não: { $move } é seguro.
capture-wrong-unsafe = Não: { $move } não é seguro.
drill-was-drawn = Dava para segurar esta posição.
puzzle-fresh = Um problema novo
puzzle-of-lichess = Um problema do Lichess
puzzle-rated = Este problema tem rating { $rating }. Seu rating de problemas: { $own } ({ $change }).
puzzle-unrated = Este problema tem rating { $rating }. Seu rating de problemas continua { $own }.
puzzles-heading = Problemas
puzzles-rating = rating de problemas
puzzles-start = Resolver problemas
puzzles-themes = Por tema
puzzles-first = Há { $count } problemas neste aparelho. Você recebe os que deve resolver três vezes em quatro.
puzzles-so-far = Você resolveu { $solved } de { $count }, e { $fresh } ainda são novos para você.
puzzles-provisional = A interrogação some quando o rating se estabiliza.
puzzles-solved = { $solved } de { $count } resolvidos
puzzles-topic-theme-ignoredThreat = Defenda-se da ameaça
puzzles-topic-while-winning = Não deixe a vitória escapar
puzzles-topic-unsafe-capture = Esta captura é segura?
lichess-heading = Mais, do Lichess
lichess-lead = Baixe lichess_db_puzzle.csv.zst em database.lichess.org e abra-o aqui, compactado ou não. O Kibitz lê o começo dele neste aparelho e guarda até { $count } problemas de cada vez.
lichess-from = Rating de
lichess-to = Até
lichess-theme = Tema
lichess-open = Abrir o arquivo do Lichess
lichess-unreadable = Não foi possível ler o arquivo. Escolha-o de novo.
lichess-not-puzzles = Este não é o arquivo de problemas do Lichess. Ele é um .csv ou .csv.zst cuja primeira linha nomeia as colunas FEN, Moves, Rating e Themes.
lichess-removed = Os problemas do Lichess foram removidos. Seu rating continua.
lessons-heading = Lições
lessons-lead = Cada uma leva poucos minutos: a ideia, como percebê-la e três posições para jogar.
lessons-planned = No seu plano
lessons-tactics = Tática
lessons-habits = Hábitos e fases
lessons-done = Feita
lessons-all = Todas as lições
lessons-spot = Como perceber:
lessons-example = No tabuleiro, as { $side } jogam { $move }.
lessons-example-error = No tabuleiro, { $move } tenta as { $side }.
lessons-back = Voltar um lance
lessons-forward = Jogar o próximo lance
lessons-try = Tentar três posições
endgame-heading = Finais
endgame-lead = Jogue cada um até o fim contra a melhor defesa. Você aprendeu { $learnt } de { $count }.
endgame-spoilt = Os que deram errado nas suas partidas
endgame-level-1 = Primeiros passos
endgame-level-2 = O que todo jogador de clube sabe
endgame-level-3 = Indo além
endgame-level-4 = Para jogadores fortes
endgame-goal-win = Ganhar
endgame-goal-hold = Segurar
endgame-other-start = Outras casas
endgame-all = Todos os finais
endgame-learn = Aprenda o final: { $name }
contest-title = Jogue até o fim
contest-guard = O Kibitz avisa se um lance for deixar o resultado escapar.
contest-win = Ganhe com as { $side }.
contest-reply = A resposta é { $move }.
contest-win-gone = Pare: { $move } deixa a vitória escapar.
contest-draw-gone = Pare: { $move } perde.
contest-won = Você ganhou.
contest-won-enough = Pronto: daqui em diante a vitória é simples.
contest-held = Você segurou o empate.
contest-take-back = Voltar o lance
contest-restart = Recomeçar
puzzles-your-rating = Seu rating de problemas
contest-ways = { $count ->
    [1] Só um lance servia.
   *[other] { $count } lances diferentes serviam.
}
contest-reply-draws = { $reply } agora segura o empate, como o tabuleiro mostra.
contest-reply-wins = { $reply } agora ganha para o adversário, como o tabuleiro mostra.
lapse-too-slow = É lento demais: passariam cinquenta lances sem captura, lance de peão ou mate.
lapse-outrun = Depois de { $reply } seu rei está fora do quadrado do peão e não o alcança.
lapse-caught = Depois de { $reply } o rei adversário está dentro do quadrado do peão, e o seu está longe demais para ajudar.
lapse-corner = Depois de { $reply } o rei adversário chega ao canto que seu bispo não alcança.
lapse-shut-out = Depois de { $reply } seu rei não chega ao canto, e o peão promove.
lapse-opposition = { $reply } toma a oposição: os reis ficam frente a frente, e o seu tem de ceder.
lapse-zugzwang = Depois de { $reply } você está em zugzwang: tudo estaria bem se pudesse passar a vez.
lapse-kept-out = As casas-chave do peão agora são { $squares }, e depois de { $reply } o rei adversário impede o seu de chegar a qualquer uma.
lapse-let-in = Depois de { $reply } o rei adversário chega a uma das casas-chave do peão: { $squares }.
plan-lesson-again = Rever a lição
