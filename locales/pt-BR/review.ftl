## Chess

side-white = Brancas
side-black = Pretas
piece-pawn = Peão
piece-knight = Cavalo
piece-bishop = Bispo
piece-rook = Torre
piece-queen = Dama
piece-king = Rei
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

verdict-brilliant = Um sacrifício correto.
verdict-great = Qualquer outro lance era bem pior.
verdict-best = A escolha do próprio motor.
verdict-excellent = Tão bom quanto o melhor, ou quase.
verdict-good = Um lance razoável.
verdict-book = Um lance conhecido de abertura.
verdict-inaccuracy = Este lance cede um pouco.
verdict-mistake = Este lance cede bastante.
verdict-miss = Este lance deixa escapar uma chance de vitória.
verdict-blunder = Este lance muda a partida.
verdict-forced = O único lance legal.
verdict-best-was = O melhor era { $move }.
verdict-best-line = Melhor:
verdict-loss = Perda { $loss }
verdict-loss-hint = Pontos de chance de vitória perdidos em relação ao melhor lance do motor
verdict-waiting = Analisando este lance…
verdict-none = Este lance ainda não foi analisado.
verdict-side-line = Uma variante, que não faz parte da revisão.
verdict-start = Posição inicial
verdict-chess960 = Xadrez 960
verdict-hint = Percorra a partida com as setas, ou escolha um lance na lista ou no gráfico.

## The review's screen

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
progress-second = Conferindo lances-chave
progress-seconds-left = { $count } s restantes
progress-minutes-left = { $count } min restantes
progress-stopped = Parada. O que foi analisado está guardado.
progress-resume = Continuar
progress-failed = O motor não está funcionando.
progress-done = Stockfish 19 lite, prof. { $depth }
progress-how = Sobre as notas
report-accuracy = Precisão
report-count = { $class }, { $side }: { $count }
report-waiting = O relatório aparece quando todos os lances tiverem sido avaliados.
