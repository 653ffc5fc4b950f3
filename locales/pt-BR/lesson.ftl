## The walk

walk-start = Começar a lição
walk-next = Próximo momento ({ $number } de { $total })
walk-next-short = Seguir { $number }/{ $total }
walk-next-so-far = Próximo momento
walk-next-so-far-short = Próximo
walk-waiting = Ainda revisando…
walk-lesson = O que treinar
walk-lesson-short = Concluir
walk-end = Voltar ao resumo
walk-retry-worst = Corrigir o pior erro
walk-retry-all = { $count ->
    [1] Corrigir meu erro
   *[other] Corrigir meus { $count } erros
}
walk-advice = Achar os lances por conta própria, sem ajuda, é o que faz com que fiquem.
walk-nothing-to-retry = Não há erro para corrigir.
report-mistakes = Erros

## Why, Best and Retry

lens-why = Por quê
lens-best = Melhor
lens-retry = Tentar
line-why = Por quê:
line-best = Melhor linha:
line-better = Melhor, em vez de
line-key = O lance-chave
line-keep = Guardar a linha
line-leave = Voltar ao lance
line-start = Esta é a posição antes da linha. Avance para acompanhá-la.
line-plain = Este é o melhor jogo dos dois lados, segundo o motor.
line-move = { $move } { $clause }.
line-instead = O segundo melhor lance é { $move }. { $point }
line-passed-up = O erro é deixar passar { $move }, que Melhor mostra. Aqui a partida segue sem ele: { $point }
line-mates = As { $side } forçam { $mate }
line-long-mate = As { $side } forçam o mate
line-wins = As { $side } ganham { $what }
line-wins-back = As { $side } recuperam { $what }
line-promotes = As { $side } promovem um peão
line-draws = A partida termina empatada
drill-guess = O que você jogaria aqui?
drill-again = Encontre de novo o lance da partida, ou um tão bom quanto ele.
drill-any-good = Na partida foi jogado { $move } ({ $class }). Encontre um dos melhores lances.
drill-hopeless = Na partida foi jogado { $move } ({ $class }). Nenhum lance salva esta posição: encontre o que mais resiste.
drill-so-far = Certo: { $move }.
drill-go-on = { $move } está certo, e a resposta é { $reply }. Continue.
drill-complete = Certo: { $move } conclui a ideia.
drill-skip = Pular

## Going unaided

controls-hide = Ocultar os veredictos
verdict-hidden = Os veredictos, a barra e o gráfico estão ocultos. O olho, abaixo, volta a mostrá-los.
hidden-reveal = Mostrar este
hidden-guess = Adivinhar o próximo
hidden-notes = As notas e variantes anteriores ficam ocultas com os veredictos. O que você escrever é somado a elas.
keys-why = Por que o lance teve essa nota
keys-best = A melhor linha
keys-retry = Tentar o lance de novo
keys-escape = Fechar o que está aberto, ou voltar à partida

## Sharing

received-mark = Recebida
received-line = Recebida com o link.
received-note = Esta revisão veio em um link. Ela não foi feita neste aparelho.
received-redo = Revisar neste aparelho
export-link-reviewed = A partida e a revisão vão dentro do link, então nenhum servidor as vê.
export-graded = { $class }. { $comment }
export-partial = Revisão parcial: { $graded } de { $total } lances têm nota, e as notas ainda podem mudar.
export-partial-mark = Revisão parcial
export-wait = Esperar e baixar quando terminar
export-waiting = Esperando a revisão…
export-picture = Posição como imagem
export-animation = Partida como GIF
export-print = Relatório para imprimir
export-making = Criando o arquivo
export-made = O arquivo foi criado e enviado aos seus downloads.
export-not-made = Não foi possível gerar o arquivo. Verifique sua conexão e tente de novo.
print-now = Imprimir
print-moments = Momentos-chave
print-hidden = Os veredictos e as notas anteriores estão ocultos e não aparecem nesta página. Mostre-os na revisão para imprimi-los.
online-list = Partidas de { $name } no { $site }
drill-find = Encontre o melhor lance.
drill-was-winning = Esta posição estava ganha.
drill-play-out = Jogue até o fim

export-title = Compartilhar e exportar
export-link = Link desta partida
export-link-hint = A partida vai dentro do link, então nenhum servidor a vê.
export-fen = FEN desta posição
export-pgn = Partida comentada
export-pgn-hint = O PGN e o relatório levam todas as notas e variantes.
export-copy-link = Copiar link
export-copy-fen = Copiar FEN
export-copy-pgn = Copiar PGN
export-all-comments = Comentar todos os lances, não só os principais
export-download = Baixar PGN comentado
export-copied = Copiado.
export-not-copied = O navegador recusou. Selecione o texto e copie-o.

share-bad-link = Este link está incompleto ou danificado. Peça-o de novo e copie-o inteiro.
share-with-notes = Incluir minhas notas, símbolos, setas e variantes
share-stops-short = Esta variante não vai junto, então o link abre onde ela sai da partida.
share-hidden = Ele abre com os veredictos ocultos.
share-not-made = Isto não cabe em um link. Deixe as notas de fora, ou envie o arquivo PGN.
share-not-opened = Este link não foi aberto, e nada foi guardado. Peça a partida como arquivo PGN.
share-too-large = A partida com as notas ocupa mais de { $limit } MB, o limite de um link.
share-too-many-moves = A partida e as variantes têm mais de { $limit } lances, o limite de um link.
share-long-note = Uma das notas passa do limite de { $limit } caracteres.
share-long-tag = Uma das etiquetas passa do limite de { $limit } caracteres.
sender-mark = Remetente
sender-line = Esta variante veio em um link.
sender-drawings = desenhou { $squares }
sender-remove = Remover a nota do remetente
notes-too-long = Não foi guardada: esta nota tem { $count } caracteres, e em um lance cabem { $limit }, com as setas e as notas anteriores. Encurte-a, ou copie-a antes de sair da partida.
