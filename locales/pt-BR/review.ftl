## Chess

side-white = Brancas
side-black = Pretas
phase-opening = Abertura
phase-middlegame = Meio-jogo
phase-endgame = Final
ending-checkmate = Xeque-mate.
ending-stalemate = Afogamento: a partida está empatada.
ending-dead-material = Nenhum dos lados pode dar mate: a partida está empatada.
ending-repetition = A mesma posição pela terceira vez: a partida está empatada.
ending-fifty-moves = Cinquenta lances sem captura nem lance de peão: a partida está empatada.

## Classes

class-brilliant = Brilhante
class-great = Ótimo
class-best = Melhor
class-excellent = Excelente
class-good = Bom
class-book = Teoria
class-inaccuracy = Imprecisão
class-mistake = Erro
class-miss = Chance perdida
class-blunder = Erro grave

## Verdicts

verdict-waiting = Analisando este lance…
verdict-none = Este lance ainda não foi analisado.
verdict-side-line = Uma variante. Ligue o motor para avaliar os lances.
verdict-start = Posição inicial
verdict-chess960 = Xadrez 960
verdict-hint = Percorra a partida com as setas, ou escolha um lance na lista ou no gráfico.

## The review's screen

game-binned = Esta partida foi excluída e está na lixeira.
game-unknown = Esta partida não está guardada neste aparelho. Cole-a para revisá-la.
game-damaged = A cópia guardada desta partida está danificada. Cole a partida de novo para restaurá-la.
tab-moves = Lances
tab-report = Relatório
board-promote = Promover a
bar-label = Avaliação
bar-waiting = Analisando…
bar-none = Sem avaliação
graph-label = Chance de vitória das brancas ao longo da partida
graph-value = Chance de vitória das brancas: { $chance }%
graph-provisional = Provisório
controls-label = Controles
controls-flip = Girar o tabuleiro
controls-first = Primeiro lance
controls-previous = Lance anterior
controls-next = Próximo lance
controls-last = Último lance
progress-label = Progresso da análise
progress-starting = Iniciando o motor
progress-preview = Prévia
progress-first = Avaliando lances
progress-causes = Procurando os motivos
progress-second = Conferindo lances-chave
progress-seconds-left = { $count } s restantes
progress-minutes-left = { $count } min restantes
progress-stopped = Parada. O que foi analisado está guardado.
progress-outdated = Feita por um método anterior.
progress-redo = Revisar de novo
progress-resume = Continuar
progress-failed = O motor não está funcionando.
progress-done = Stockfish 19 lite, prof. { $depth }
progress-how = Sobre as notas
report-accuracy = Precisão
report-count = { $class }, { $side }: { $count }
report-waiting = O relatório aparece quando todos os lances tiverem sido avaliados.

## The analysis board

nav-analysis = Análise livre
tab-position = Posição
board-type-move = Digite um lance
settings-sound = Som
verdict-estimate = Estimativa
verdict-cut = A busca chegou ao seu limite aqui, por isso esta avaliação é da profundidade { $depth }.
solved-white-wins = Tabela de finais: as brancas vencem com o melhor jogo.
solved-black-wins = Tabela de finais: as pretas vencem com o melhor jogo.
solved-draw = Tabela de finais: empate com o melhor jogo.
solved-fifty-moves = Tabela de finais: empate, pois a vitória demora mais do que a regra dos cinquenta lances permite.
solved-title = Tabela de finais: { $side } jogam
solved-title-captures = Tabela de finais: capturas das { $side }
solved-moves-win = Vitória
solved-moves-draw = Empate
solved-moves-fifty = Empate pela regra dos cinquenta lances
solved-moves-lose = Derrota
verdict-board-hint = Mova uma peça, ou digite um lance, e o motor responde.
engine-switch = Motor
engine-depth = Prof. { $depth }
engine-play-line = Jogar esta linha
lines-back = Voltar à partida
lines-promote = Promover esta variante
lines-delete = Apagar a partir deste lance
lookup-cloud = Avaliação na nuvem
lookup-tablebase = Tabela de finais
lookup-sends = Envia esta posição ao Lichess
lookup-hint = A tabela conhece posições com até sete peças. As consultas nunca fazem parte da revisão.
lookup-waiting = Consultando o Lichess…
lookup-unknown = O Lichess não tem nada sobre esta posição.
lookup-cloud-depth = Nuvem do Lichess, profundidade { $depth }
tablebase-title = { $side } jogam: { $outcome }
tablebase-win = Vitória
tablebase-maybe-win = Vitória, ou empate por 50 lances
tablebase-fifty = Empate por 50 lances
tablebase-draw = Empate
tablebase-maybe-loss = Derrota, ou empate por 50 lances
tablebase-loss = Derrota
tablebase-unknown = Desconhecido
tablebase-mate = mate em { $count }
lines-deleted = Variante apagada.
chances-label = Chance
chances-change = { $before }% → { $after }%
chances-stay = { $after }%
chances-hint = A chance de vitória de quem jogou, antes e depois do lance
summary-white-won = Brancas venceram
summary-black-won = Pretas venceram
summary-opponent = Adversário
summary-story = A história toda
