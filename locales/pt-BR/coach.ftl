## Round the comment

coach-rushed = Foi jogado em cerca de { $seconds } s, com tempo de sobra.
coach-time-trouble = Foi jogado no apuro de tempo, com { $seconds } s no relógio.
coach-side-white = brancas
coach-side-black = pretas
times-label = Tempo por lance: brancas em cima, pretas embaixo
times-spent = { $seconds } s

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
drill-wrong = { $move } não resolve.
drill-best = Certo: { $move } é o melhor lance.
drill-as-good = Certo: { $move } é quase tão bom quanto { $best }, do motor.
drill-shown = O melhor lance é { $move }.
drill-recap = Sobre o lance da partida, { $move } ({ $class }):
drill-hint = Dica
drill-show = Ver a resposta
drill-next = Próximo
drill-open-review = Ver na revisão
hint-attack = Dica: há algo a aproveitar. O tema: { $motif }.
hint-defend = Dica: pense na resposta do adversário. O perigo: { $motif }.
hint-plan = Dica: a questão é mais de posição do que de tática rápida. O tema: { $motif }.
hint-quiet = Dica: nenhuma tática rápida decide aqui. Compare o que cada lance faz pela sua posição.
hint-piece = Dica: mova a peça de { $square }.
hint-move = Dica: jogue { $move }.
practice-due = { $count ->
    [1] 1 pendente
   *[other] { $count } pendentes
}
practice-moved-on = Essa posição foi respondida ou excluída em outra aba.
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
