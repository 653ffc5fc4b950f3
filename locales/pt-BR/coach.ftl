## Round the comment

coach-rushed = Foi jogado em cerca de { $seconds } s, com tempo de sobra.
coach-time-trouble = Foi jogado no apuro de tempo, com { $seconds } s no relógio.
coach-side-white = brancas
coach-side-black = pretas
times-label = Tempo por lance: brancas em cima, pretas embaixo
times-spent = { $seconds } s
times-no-control = Sem tempos por lance: o ritmo de jogo falta ou não está claro. Informe-o em Notas, ao corrigir os dados.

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
hint-reply = Dica: o lance da partida deixou o adversário golpear. Ache um que não deixe.
hint-forcing = Dica: examine xeques, capturas e ameaças.
