## The library, its bin and its queue

library-empty = As partidas que você revisa ficam guardadas aqui, neste aparelho.
library-search = Buscar por jogador, abertura, evento, data, nota ou FEN
library-order = Ordenar por
library-delete = Excluir
library-deleted = { $count ->
    [1] Partida excluída. Ela está na lixeira.
   *[other] { $count } partidas excluídas. Elas estão na lixeira.
}
library-doubles = { $count ->
    [1] 1 partida está repetida. Juntar mantém todas as notas e variantes.
   *[other] { $count } partidas são cópias de outras daqui. Juntar mantém todas as notas e variantes.
}
library-merge = Juntar
library-merged = { $count ->
    [1] 1 cópia foi juntada e está na lixeira.
   *[other] { $count } cópias foram juntadas e estão na lixeira.
}
doubles-possible = { $count ->
    [1] 1 partida pode ser cópia de outra daqui.
   *[other] { $count } partidas podem ser cópias de outras daqui.
}
doubles-compare = Comparar
doubles-title = Uma partida ou duas?
doubles-hint = Cada par tem os mesmos lances. Juntar mantém os nomes da primeira e as notas das duas, e a lixeira pode desfazer isso.
doubles-same = Juntar as duas
doubles-different = Manter as duas
doubles-all-different = Manter as { $count } separadas
doubles-unmerged = { $count ->
    [1] A junção foi desfeita, e a cópia é uma partida à parte.
   *[other] As junções foram desfeitas, e { $count } cópias são partidas à parte.
}
bin-heading = Lixeira ({ $count })
bin-kept = Uma partida excluída fica aqui por { $days } dias, com a revisão e os exercícios.
bin-restore = Restaurar
bin-restore-all = Restaurar todas as { $count }
bin-restore-chosen = { $count ->
    [1] Restaurar a partida escolhida
   *[other] Restaurar as { $count } escolhidas
}
bin-merged = Juntada a outra partida
bin-restored = { $count ->
    [1] Partida restaurada.
   *[other] { $count } partidas restauradas.
}
bin-empty = Esvaziar a lixeira
bin-empty-title = Esvaziar a lixeira?
bin-empty-warning = { $count ->
    [1] 1 partida será excluída de vez.
   *[other] { $count } partidas serão excluídas de vez.
}
bin-destroy = Excluir de vez
bin-destroyed = { $count ->
    [1] 1 partida foi excluída de vez.
   *[other] { $count } partidas foram excluídas de vez.
}
bin-no-room = O armazenamento está cheio demais para mover algo para a lixeira.
library-queued = Na fila
library-unfinished = Incompleta
library-damaged = { $count ->
    [1] 1 partida guardada está danificada e não pode ser exibida.
   *[other] { $count } partidas guardadas estão danificadas e não podem ser exibidas.
}
library-remove-damaged = Remover
order-added = Últimas adicionadas
order-date = Data da partida
order-accuracy = Precisão
order-player = Nome das brancas
order-opening = Abertura
queue-left = { $count ->
    [1] Falta revisar 1 partida
   *[other] Falta revisar { $count } partidas
}
queue-unfinished = { $count ->
    [1] 1 revisão está incompleta
   *[other] { $count } revisões estão incompletas
}
queue-stop = Parar
queue-finish = Concluir
library-delete-one = Excluir esta partida
library-none = Nenhuma partida corresponde. Tente menos palavras ou filtros.
library-selection = As partidas escolhidas
library-chosen = { $count ->
    [1] 1 partida escolhida
   *[other] { $count } partidas escolhidas
}
library-choose-all = Escolher todas as { $count }
library-choose-none = Desmarcar todas
library-export = Exportar
library-exported = { $count ->
    [1] 1 partida está nos seus downloads, em PGN.
   *[other] { $count } partidas estão nos seus downloads, em PGN.
}
queue-pause = Pausar
queue-paused = em pausa
queue-hours-left = faltam { $count } h

## Filters

filter-button = Filtros
filter-clear = Limpar os filtros
filter-any = Tudo
filter-player = Jogador
filter-result = Resultado
filter-colour = Minha cor
filter-speed = Ritmo
filter-from = Desde
filter-to = Até
filter-period = Período
filter-last-days = Últimos { $count } dias
filter-account = Conta
filter-state = Situação
filter-reviewed = Revisada
filter-sideless = Meu lado é desconhecido
filter-collection = Coleção
filter-star = Estrelas
filter-starred = Com estrela

## What the user says of a game

mark-star = Favorita
mark-move = Mover
mark-move-title = Mover para uma coleção
mark-new-collection = Nova coleção
mark-no-collection = Tirar de qualquer coleção
mark-side = Meu lado
mark-side-title = Qual lado era o seu?
mark-neither = Nenhum
mark-by-name = Seguir os nomes
mark-done = { $count ->
    [1] 1 partida foi alterada.
   *[other] { $count } partidas foram alteradas.
}
mark-claim-white = Joguei de brancas: contar esta partida como minha
mark-claim-black = Joguei de pretas: contar esta partida como minha
library-everyone = Partidas de todos
library-none-of-own = Não se sabe de nenhuma partida desta pessoa aqui. Dê ao perfil os nomes dela nos ajustes, ou mostre as partidas de todos.
mark-star-game = Favoritar esta partida
