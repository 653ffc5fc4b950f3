tab-book = Livro
openings-units = O aproveitamento é de quem joga, e a avaliação é das brancas. Em “Você” estão suas partidas revisadas e seu aproveitamento nelas.
book-under = abaixo de { $rating }
book-peers = Seu nível
book-all = Todos os níveis
book-crowd = Jogadores, por rating do Lichess
book-played = Jogado
book-evaluation = Motor
book-own = Você
book-own-accuracy = Sua precisão nessas partidas: { $accuracy }.
book-dubious = O motor o considera duvidoso
book-sample = { $count } jogadores com rating { $level }.
book-sample-all = { $count } jogadores de todos os níveis.
book-estimate = Estimativa
book-estimating = O livro termina aqui. Consultando o modelo de lances humanos…
book-estimated = O livro termina aqui. Esta é a estimativa do modelo de lances humanos para jogadores com rating { $level }, e não uma contagem de partidas.
book-nothing = Nem o livro nem o modelo de lances humanos têm um lance aqui.
book-to-repertoire = Abrir no meu repertório
guide-breaks = Rupturas de peão
guide-model = Uma linha modelo
guide-trap = A armadilha a conhecer
guide-show-plans = Mostrar os planos
guide-show-model = Mostrar a linha
guide-show-trap = Mostrar a armadilha
guide-arrows = As setas mostram para onde vão as peças. Uma seta vermelha é uma ruptura de peão.
line-rare = Aparece em menos de uma partida a cada 1.000.
line-once-in = { $count ->
    [1] Aparece na maioria das partidas.
   *[other] Aparece uma vez a cada { $count } partidas.
}
repertoire-white = Seu repertório de brancas
repertoire-black = Seu repertório de pretas
repertoire-has = No seu repertório
repertoire-empty = { $count ->
    [0] Você não tem partidas com esta cor aqui, então o Kibitz proporia lances corretos e populares do livro. Você também pode montar um no tabuleiro ou trazer o seu.
    [1] O Kibitz pode propor um a partir da sua partida com esta cor e do livro. Você também pode montar um no tabuleiro ou trazer o seu.
   *[other] O Kibitz pode propor um a partir das suas { $count } partidas com esta cor: mantém seus lances corretos e corrige os outros. Você também pode montar um no tabuleiro ou trazer o seu.
}
repertoire-propose = Propor um repertório
repertoire-propose-more = Propor mais
repertoire-proposed = Lances mantidos das suas partidas: { $kept }. Novos para você: { $added }.
repertoire-nothing-more = Todas as respostas comuns já estão preparadas.
repertoire-mends = Corrigidos
repertoire-mend = { $count ->
    [1] { $now } em vez de { $was }, que você jogou uma vez.
   *[other] { $now } em vez de { $was }, que você jogou { $count } vezes.
}
repertoire-coverage = Cobre { $percent }% das partidas até o lance { $depth }
repertoire-coverage-hint = Contra jogadores com rating { $level } no Lichess.
repertoire-covered = Cobertura
repertoire-depth = Até o lance
repertoire-size = { $count ->
    [1] 1 lance seu
   *[other] { $count } lances seus
}
repertoire-drill = { $count ->
    [0] Treinar
    [1] Treinar 1 linha
   *[other] Treinar { $count } linhas
}
repertoire-fill = Preencher a maior lacuna
repertoire-gaps = As maiores lacunas
repertoire-next-gap = Próxima lacuna
repertoire-choose = Seu repertório não tem lance aqui. Escolha um ou jogue o seu.
repertoire-scores = rende { $score }
repertoire-to-learn = { $count ->
    [0] nada mais a aprender
    [1] mais 1 lance a aprender
   *[other] mais { $count } lances a aprender
}
repertoire-off-book = sai do livro
repertoire-main = Seu lance aqui é { $move }.
repertoire-inside = Esta linha está no seu repertório.
repertoire-alternative = Esta linha é uma alternativa no seu repertório, e não é treinada.
repertoire-rival = Seu repertório segue outro caminho.
repertoire-outside = Esta linha não está no seu repertório.
repertoire-add = Adicionar esta linha
repertoire-make-main = Jogar esta linha no lugar
repertoire-added = Adicionado ao seu repertório.
repertoire-remove = Remover { $move }
repertoire-remove-all = Remover este repertório
repertoire-removed = Removido, com tudo o que vinha depois.
repertoire-note = Sua nota sobre { $move }
repertoire-note-all = Sua nota sobre este repertório
repertoire-bring-white = Trazer ou exportar suas linhas de brancas
repertoire-bring-black = Trazer ou exportar suas linhas de pretas
repertoire-study = Link de um estudo público do Lichess
repertoire-fetch = Buscar o estudo
repertoire-open = Abrir um arquivo PGN
repertoire-export = Exportar como PGN
repertoire-brought = { $count ->
    [0] Não há lance que falte ao seu repertório.
    [1] 1 lance adicionado ao seu repertório.
   *[other] { $count } lances adicionados ao seu repertório.
}
repertoire-chapter = Capítulo { $number }: { $cause }
repertoire-apart = { $count ->
    [1] 1 capítulo ficou de fora: nenhuma linha do repertório leva à posição inicial dele.
   *[other] { $count } capítulos ficaram de fora: nenhuma linha do repertório leva às posições iniciais deles.
}
repertoire-no-link = Isso não é um link de estudo do Lichess. Ele é assim: lichess.org/study/AbCd1234.
repertoire-no-study = O Lichess não tem um estudo público nesse link. Torne-o público, ou baixe o PGN dele e abra o arquivo.
repertoire-too-large = Um repertório comporta no máximo { $count } lances. Nada foi alterado.
departure-forgot = Você saiu primeiro do seu repertório, com { $move }. Ele traz { $instead }.
departure-new = Seu adversário saiu primeiro do seu repertório, com { $move }.
departure-followed = A partida seguiu seu repertório até onde ele vai, em { $move }.
departure-see = Ver a linha
departure-fill = Preencher esta lacuna
logged-line = Repertório
line-begin = Jogue seu primeiro lance.
line-ask = O que você joga depois de { $last }?
line-new = Um lance novo: jogue { $move }.
line-shown = Seu lance é { $move }. Jogue-o.
line-wrong = Seu repertório traz { $move }, não { $tried }. Jogue-o.
line-alternative = { $tried } também está no seu repertório, mas seu lance principal é { $move }. Jogue esse.
line-right = Isso, { $last }.
line-done = Essa é a linha inteira, sem deslizes.
line-done-slip = Essa é a linha inteira. O que você errou volta em breve.
line-show = Mostrar o lance
line-again = Mais uma vez
line-none-due = Nenhuma linha para hoje
line-none = Ainda não há lance seu nele
line-back = Voltar ao repertório
line-anyway = Treinar mesmo assim
opponents-heading = Adversários
opponents-lead = Veja o que alguém joga antes de enfrentar essa pessoa. As partidas dela não precisam de revisão e ficam fora das suas partidas, do seu baralho e das suas estatísticas.
opponents-site = Site
opponents-name = Nome de usuário
opponents-fetch = Buscar as partidas
opponents-open = Abrir um arquivo de partidas
opponents-drop = Ou solte arquivos PGN nesta página.
opponents-working = Lendo as partidas…
opponents-no-games = Não há aqui nenhuma partida com jogadores nomeados que comece da posição habitual.
opponents-which = Digite o nome do adversário como está nas partidas e abra o arquivo de novo. Os jogadores mais frequentes são: { $names }.
opponents-left-out = { $count ->
    [1] 1 partida ficou de fora: é de outra pessoa, não pode ser lida ou não começa como de hábito.
   *[other] { $count } partidas ficaram de fora: são de outras pessoas, não podem ser lidas ou não começam como de hábito.
}
opponents-your-colour = Você joga de
opponents-as-white = { $count ->
    [0] Não há partidas de brancas aqui.
    [1] De brancas, há 1 partida aqui, com aproveitamento de { $score }.
   *[other] De brancas, há { $count } partidas aqui, com aproveitamento de { $score }.
}
opponents-as-black = { $count ->
    [0] Não há partidas de pretas aqui.
    [1] De pretas, há 1 partida aqui, com aproveitamento de { $score }.
   *[other] De pretas, há { $count } partidas aqui, com aproveitamento de { $score }.
}
opponents-spar = Treinar contra
opponents-spar-here = Treinar do tabuleiro
opponents-following = Seu adversário vai seguir as aberturas de { $name } e depois jogar com o rating abaixo.
opponents-more = Buscar mais partidas
opponents-remove = Remover
opponents-removed = A ficha foi removida.
opponents-gone = Este aparelho não tem essa ficha.
opponents-played = O que o adversário jogou aqui.
opponents-faced = O que outros jogaram contra o adversário aqui.
opponents-end = Nenhuma das partidas segue daqui nos 12 primeiros lances.
opponents-score = Adversário
finding-heading = Linhas a preparar
finding-more = Mais linhas
finding-none = Há poucas partidas com essa cor para achar uma linha.
finding-error = O adversário jogou { $move } aqui { $count } vezes, e é um erro. Responda com { $answer }.
finding-gap = { $count ->
    [1] Seu repertório leva até aqui e não tem resposta para { $move }, que o adversário jogou uma vez.
   *[other] Seu repertório leva até aqui e não tem resposta para { $move }, que o adversário jogou { $count } vezes.
}
finding-weak = Depois de { $move } o adversário rende só { $score }, em { $count } partidas.
finding-covered = O adversário jogou { $move } aqui { $count } vezes. Seu repertório responde { $answer }.
finding-usual = { $count ->
    [1] O adversário jogou assim uma vez.
   *[other] O adversário jogou assim { $count } vezes, com aproveitamento de { $score }.
}
leak-heading = Furos no repertório
leak-none = Nenhum lance de abertura das suas partidas revisadas com esta cor é um erro. As falhas aparecem aqui conforme você revisa mais.
leak-counts = Mal jogada em { $misplayed } de { $reached } partidas. Pontos de chance de vitória perdidos: { $loss }.
leak-advice = Jogue { $best }, não { $played }.
leak-show = Mostrar no tabuleiro
leak-drill = Treinar
openings-start = A posição inicial
openings-move = Lance
openings-score = Aproveit.
openings-games = Partidas com esta posição
guide-after = Os planos habituais depois de
guide-trapped = { $move } cai na armadilha. Avance para ver a punição.
repertoire-fault = O motor não confia em { $move }. Examine-o no tabuleiro de análise antes de adotá-lo.
repertoire-made-main = Esta agora é a sua linha. A anterior fica como alternativa, e não é treinada.
repertoire-changed = { $count ->
    [1] Em 1 posição, o lance do arquivo virou o seu principal.
   *[other] Em { $count } posições, o lance do arquivo virou o seu principal.
    }
repertoire-other-side = Este arquivo foi feito para a outra cor. Se era essa que você queria, toque em Desfazer.
finding-detour = Seu repertório segue outro caminho.
