## Perguntas ao treinador e suas respostas

tab-ask = Dúvidas
ask-threat = Qual é a ameaça?
ask-plans = Quais são os planos?
ask-why-not = Por que não { $move }?
ask-piece = O que faz { $one }?
ask-hint = Toque numa peça para perguntar o que ela faz, ou faça um lance para perguntar por que não.
ask-more = Outra pergunta…
ask-thinking = Analisando…
ask-over = A partida terminou nesta posição.
ask-hidden = O treinador fica em silêncio enquanto os vereditos estão ocultos.
ask-no-answer = O treinador não tem resposta para isso aqui.
answer-in-check = O rei está em xeque { CASE($one, "de") }, e isso vem primeiro.
answer-threat = É a vez das { $side }, e o adversário { $clause }.
answer-no-threat = Não há ameaça imediata. Com mais um lance, as { $side } jogariam { $move }.
answer-intention = Não há ameaça imediata. Com mais um lance, as { $side } jogariam { $move }, que { $clause }.
answer-worse = Há lance melhor que { $move }.
answer-sound = Não há nada de errado com { $move }.
answer-plan = Para as { $side }:
answer-plan-wing = As { $side } devem jogar { $wing }.
answer-plan-none = As linhas do motor não mostram um plano claro para as { $side }.
answer-formation = As linhas do motor seguem um plano típico { $structure }: { $plan }.
answer-piece = { CAPITAL($one) } { $clause }.
duty-none = não tem tarefa por enquanto
duty-in-danger = corre risco de captura
duty-pinned-to = está em cravada contra { $one }
duty-pins = crava { $one } contra { $other }
duty-guards-alone = é a única peça que defende { $what }
duty-undeveloped = ainda não saiu da casa inicial
duty-attacks = ataca { $what }
duty-blockades = bloqueia { $one }
duty-is-passed = é um peão passado
duty-holds-outpost = ocupa um posto avançado, que nenhum peão pode atacar
duty-holds-file = ocupa uma coluna aberta
duty-guards = ajuda a defender { $what }
duty-shelters-king = protege o rei
duty-watches = vigia a casa central { $square }
duty-has-squares = { $count ->
    [0] não tem casa segura
    [one] tem uma casa segura
   *[other] tem { $count } casas seguras
}
duty-goes-to = Na linha do motor, { $piece } segue para { $square }.
answer-blow = As { $side } ainda não precisam de plano: esse lado { $clause }.
