## Practice and insights

practice-due = { $count ->
    [1] falta 1
   *[other] faltam { $count }
}
practice-moved-on = Essa posição foi respondida ou excluída em outra aba.
practice-both-sides = Estes são os erros dos dois jogadores. Para ver só os seus, responda:
nav-insights = Padrões
insights-reading = Percorrendo suas revisões…
insights-names = Quais nomes são seus?
insights-other-name = Outro nome
insights-add-name = Adicionar
insights-no-games = Revise algumas partidas suas, e os padrões aparecem aqui.
insights-no-own-games = Ainda não sabemos quais partidas são suas.
insights-sample = { $count ->
    [1] Com base em 1 partida revisada.
   *[other] Com base em { $count } partidas revisadas.
}
insights-over-time = Precisão ao longo do tempo
insights-list-games = { $count ->
    [1] Listar esta partida
   *[other] Listar estas { $count } partidas
}
insights-phase = Precisão por fase e cor
insights-opening = Precisão por abertura
insights-motifs = Erros por tema
insights-clock = O relógio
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
practice-done = Por hoje é só
practice-score = Você resolveu { $solved } de { $count } na primeira tentativa.
practice-positions = { $count ->
    [1] 1 posição
   *[other] { $count } posições
}
insights-when = Quando os erros acontecem
insights-chances = Chances aproveitadas
insights-peers = pares { $value }
insights-better = melhor
insights-worse = pior
insights-peer-group = Seus pares são jogadores do Lichess com rating em torno de { $rating } em { $speed }.
insights-peer-group-converted = Seus pares são os jogadores mais próximos dos seus { $own }: no Lichess, têm rating em torno de { $rating } em { $speed }.
insights-peer-sample = Os números deles são estimados de uma amostra de { $count } de todos os ratings. "Melhor" e "pior" marcam só diferenças grandes demais para o acaso.
insights-sideless = { $count ->
    [1] 1 partida ficou de fora, porque não se sabe qual era o seu lado.
   *[other] { $count } partidas ficaram de fora, porque não se sabe qual era o seu lado.
}
insights-say-side = Dizer qual lado era o seu
insights-your-names = Seus nomes
count-of-chances = { $count ->
    [1] de 1 chance
   *[other] de { $count } chances
}
unit-accuracy = A média das suas partidas.
unit-cost = Pontos de chance de vitória que isso custa a você numa partida média. Menos é melhor.
unit-chances = A parte que você aproveitou.
unit-clock = Erros a cada 100 lances, por tempo restante. Menos é melhor.
measure-accuracy-game = Partida inteira
measure-tactics-found = Táticas encontradas
measure-short-of-time = Parte dos lances com um décimo ou menos
measure-converted = Posições ganhas convertidas
measure-saved = Posições perdidas salvas
topic-phase-opening = Erros na abertura
topic-phase-middlegame = Erros no meio-jogo
topic-phase-endgame = Erros no final
topic-missed-tactic = Táticas não vistas
topic-while-winning = Erros em posição ganha
topic-rushed = Lances apressados
topic-time-trouble = Erros em apuro de tempo

## Home

home-heading = E agora?
home-since = Desde a última visita
home-new-games = { $count ->
    [0] Nenhuma partida nova
    [1] 1 partida nova
   *[other] { $count } partidas novas
}
home-see-games = Ver
home-follow = Acompanhar uma conta
home-follow-hint = Siga sua conta para buscar as partidas novas com um toque.
home-any-new-games = Há partidas novas?
home-last-look = A última busca foi em { $time }.
home-lesson = Sua próxima lição
home-see-plan = Ver o plano

## The session and the plan

train-today = Hoje
train-openings = Aberturas
train-history = Histórico
train-session = O treino de hoje
train-start = Começar
train-new-cards = Posições novas das suas partidas, por dia
train-results = vitórias: { $won }, empates: { $drawn }, derrotas: { $lost }
plan-heading = O que mais custa a você
plan-practise = Treinar
plan-goals = No que você está trabalhando
plan-end-goal = Encerrar
plan-trend-wait = { $count ->
    [1] Jogue mais 1 partida para ver se melhorou.
   *[other] Jogue mais { $count } partidas para ver se melhorou.
}
plan-trend = Custava { $before } pontos por partida antes de você começar, e { $since } nas { $count } partidas desde então.
plan-better = Melhorou.
plan-worse = Piorou.
plan-unchanged = Ainda sem mudança clara.

## Cards and their history

card-add = Pôr no meu treino
card-searching = Buscando o melhor lance…
card-added = A posição está no treino de hoje.
card-own = Uma posição que você incluiu
card-suspend = Suspender
card-drop = Descartar
card-resume = Retomar
card-was-suspended = Posição suspensa. Você pode retomá-la no Histórico.
card-was-dropped = Posição descartada do seu treino.
card-is-back = Ela voltou ao seu treino.
history-empty = O que você treinar aparece aqui, com o que já aprendeu.
history-streak = { $count ->
    [0] Seus dias de treino
    [1] 1 dia de treino
   *[other] { $count } dias seguidos de treino
}
history-days-ago = { $count ->
    [0] Hoje
    [1] Ontem
   *[other] Há { $count } dias
}
history-legend = Posições em cada um dos últimos { $count } dias. Em cor forte, as resolvidas de primeira.
history-themes = Posições por tema
history-rule = Uma posição é aprendida quando você a resolve de primeira nos dois últimos dias em que ela apareceu.
history-cards = Posições das suas partidas
history-new = Nova
history-learning = Em estudo
history-learnt = Aprendida
history-suspended = Suspensa
history-dropped = Descartada

## The findings that the insights lead with, and the end of a session

finding-cost = { $count ->
    [1] 1 erro, que custa { $value } pontos de chance de vitória por partida.
   *[other] { $count } erros, que custam { $value } pontos de chance de vitória por partida.
}
insights-all-figures = Todos os números
insights-how-to-read = Mais à direita é melhor em todos os quadros: a barra azul é algo bem-feito, e a vermelha, vinda da direita, é um custo. Abra um número para ver as posições por trás dele.
home-latest = Última partida
home-against = Contra { $name }
home-turned = A partida virou com
home-turned-on-own = A partida virou com o seu lance
home-turned-on-theirs = A partida virou com o lance do adversário
home-no-errors = Nenhum dos lados errou.
home-reviewing = A revisão está a caminho.
home-unreviewed = Ela ainda não foi revisada.
home-no-own-games = A última partida desta pessoa vai aparecer aqui.
home-see-why = Veja por quê
home-play = Jogar uma partida
finding-costliest = O tema que mais custa a você: { $theme }
finding-peers-cost = Seus pares perdem { $value }.
finding-accuracy-opening = Você tem menos precisão na abertura
finding-accuracy-middlegame = Você tem menos precisão no meio-jogo
finding-accuracy-endgame = Você tem menos precisão no final
finding-phase-accuracy = Sua precisão ali é de { $value }%.
finding-peers-share = Seus pares têm { $value }%.
finding-converted = Você venceu { $won } das { $count } partidas em que esteve ganhando
finding-peers-win = Seus pares vencem { $value }% das deles.
finding-got-away = Esta é uma que escapou.
finding-latest = Sua precisão foi de { $value }% nas últimas { $count } partidas
finding-earlier = Foi de { $value }% nas { $count } anteriores.
finding-accuracy = Sua precisão é de { $value }%
finding-more-games = A partir de seis partidas, você verá para onde ela vai.
finding-example = Ver esta posição
recap-solved = Resolvida
recap-hinted = Com dica
recap-missed = Não resolvida
recap-count-solved = { $count ->
    [1] resolvida
   *[other] resolvidas
}
recap-count-missed = para rever
names-why = Escolha, e o Kibitz mostra o que custa partidas a você e monta treinos com os seus erros.
finding-few-errors = Ainda é pouco para concluir.
recap-instead = Em vez de
home-see-training = Ver seu treino
home-own-chances = Sua chance
topic-unsafe-capture = Capturas perigosas
insights-no-peers = Não há pares para comparar: é preciso um rating equivalente a 600 a 2800 no Lichess, nas partidas ou na aba Pessoas de uma revisão.
nav-due = { $count ->
    [1] 1 posição sua hoje
   *[other] { $count } posições suas hoje
}
mix-lines = { $count ->
    [1] 1 linha de abertura
   *[other] { $count } linhas de abertura
}
