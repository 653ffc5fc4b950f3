## How we analyse. Each line of a message is a paragraph.

method-lead = Todo mundo recebe a mesma revisão. Não há profundidade para escolher nem plano pago: a mesma partida recebe as mesmas notas no celular e no computador mais potente.
method-searches-title = Três olhares sobre a sua partida
method-searches =
    Primeiro, o Stockfish 19 lite dá uma olhada rápida na partida inteira. Isso desenha o gráfico na hora, marcado como provisório.
    Depois, ele analisa cada posição até a profundidade 16, começando pelo trecho que você está vendo. Daí sai a nota de cada lance.
    Por fim, ele volta a no máximo 12 lances decisivos e compara as três melhores opções. Só esses lances podem ser Brilhantes ou Ótimos. Um lance de que ele gostou a princípio, e depois viu falhar, também é revisto.
    Toda busca tem também um limite de trabalho, para que uma fortaleza não trave a revisão. Ele quase nunca importa; quando importa, o lance diz em que profundidade se baseia a avaliação.
    Xeque-mate, afogamento, material insuficiente e um empate final por repetição ou pelos cinquenta lances são avaliados pelas regras do xadrez, não pelo motor.
method-loss-title = Chance de vitória e perda
method-loss =
    Perder um peão pesa muito numa partida equilibrada e quase nada quando você tem uma dama a mais. Por isso a avaliação do motor vira uma chance de vitória de 0 a 100: +1 dá cerca de 59, +3 cerca de 75, e um mate forçado, 100.
    A perda de um lance é a sua chance de vitória após o melhor lance menos a sua chance após o lance jogado. Abaixo de 30 dizemos que a posição está perdida; a partir de 70, ganha; entre os dois, equilibrada.
method-classes-title = As dez classes
method-classes = Cada lance recebe uma classe. Um mate longo que aparece ou some numa partida já decidida não conta contra você.
method-class-brilliant = Você entrega uma peça de verdade, o lance perde no máximo 2, você não fica pior e não estava ganhando fácil de qualquer jeito. No máximo dois por jogador.
method-class-great = O melhor lance, sem ser óbvio, quando o segundo melhor perde 15 ou mais, ou perde 10 e desperdiça a chance de virar a partida.
method-class-best = O lance do próprio motor, um xeque-mate ou o único lance legal.
method-class-excellent = Perde no máximo 2.
method-class-good = Perde no máximo 5, ou, numa partida decidida, entrega três peões, permite um mate rápido ou não vê um mate em dois.
method-class-book = Chega a uma posição conhecida de abertura, perde no máximo 10 e não permite mate.
method-class-inaccuracy = Perde mais de 5.
method-class-mistake = Perde mais de 10.
method-class-miss = O erro do adversário lhe deu a vitória e este lance deixa a partida equilibrada, ou deixa escapar um mate forçado.
method-class-blunder = Perde mais de 20, ou permite um mate forçado.
method-endings-title = Finais básicos
method-endings =
    Com quatro peças ou menos, contando reis e peões, o resultado verdadeiro é conhecido. Ele vem de uma tabela de finais no seu aparelho, conta a regra dos cinquenta lances e decide a barra, o gráfico e a classe. A barra mostra então 1-0, 0-1, 0.0 ou um mate.
    Um lance que mantém o resultado nunca é um Erro, uma Chance perdida ou um Erro grave, e um que o muda sempre é. Uma captura que leva direto a um desses finais também é avaliada pela tabela.
method-accuracy-title = Precisão
method-accuracy =
    A precisão usa a fórmula aberta do Lichess. Um lance sem perda vale 100, e perdas maiores valem menos. Os momentos agudos contam mais que os tranquilos, e um único lance ruim derruba o número mais do que numa média simples.
    O meio-jogo começa quando as peças já saíram, se encontraram ou foram trocadas, e o final, quando restam seis ou menos, sem contar reis e peões.
method-limits-title = O que esta revisão não é
method-limits =
    É a opinião de um motor, numa profundidade. Outros sites analisam de outro jeito e às vezes vão discordar, principalmente na fronteira entre duas classes.
    As classes são estimativas feitas pelas nossas regras, sobretudo Brilhante e Ótimo.
    Ela não vale rating e não dá um rating para a partida: uma partida só não é base confiável para isso.
method-human-title = Com olhos humanos
method-human =
    A aba Pessoas, as chances práticas e o adversário vêm de um pequeno modelo, treinado com partidas do Lichess, de como as pessoas jogam em cada rating e com cada relógio.
    Ele acerta o lance realmente jogado cerca de metade das vezes. Seus números são estimativas e nunca mudam uma classe nem a precisão.
method-ratings-title = Ratings
method-ratings =
    O mesmo jogador tem ratings diferentes no Lichess, no Chess.com e na FIDE: 900 no blitz do Chess.com equivale a cerca de 1350 no do Lichess. O modelo e os seus pares usam os do Lichess, então o Kibitz converte e mostra a escala das suas próprias partidas. Você pode trocá-la nas configurações.
    Os números vêm da comparação de ratings do ChessGoals, de julho de 2026, um levantamento de jogadores que têm vários ratings. Para um jogador, podem errar por cem pontos ou mais. Abaixo de 1660 FIDE e de 500 no blitz do Chess.com o levantamento não tem números, e seguimos ponto por ponto.
    Os ratings de uma partida que não é de nenhum dos dois sites são tratados como da FIDE.
method-privacy-title = Suas partidas ficam com você
method-privacy =
    O motor roda no seu navegador, e as revisões ficam guardadas nele. Não há conta nem rastreamento. O Kibitz só contata o Lichess ou o Chess.com quando você pede para buscar partidas ou um estudo, ou consultar uma posição, e envia apenas esse nome, link ou posição. O site também vê o seu endereço de rede.
    Para uma conta que você acompanha, pedir é começar a acompanhá-la, tocar em Procurar agora ou ligar outro ritmo. Se você fechar o Kibitz no meio de uma dessas buscas, ela é concluída quando você o abrir de novo.
    Abrir o Kibitz não pede mais nada, a não ser que você ligue "Procurar sem me perguntar" para uma conta. Nesse caso, ele pede as partidas novas dessa conta sempre que você abre o Kibitz ou volta a ele, quando a conexão retorna e de novo após uma falha.
method-credits-title = Créditos
method-credits = O motor é o Stockfish, compilado para a web pelo Stockfish.js. As tabelas de finais são as Syzygy, de Ronald de Man. O tabuleiro é o chessground, do Lichess, com peças de Colin M. L. Burnett, Armando Hernandez Marroquin, do projeto Noto e do Font Awesome. As regras vêm do shakmaty, os nomes das aberturas, do chess-openings do Lichess, o livro de aberturas, das partidas dos seus jogadores, os ícones, do Lucide, e a fonte é a Inter.
method-licence = O Kibitz é software livre, sob a Licença Pública Geral GNU, versão 3 ou posterior.
method-engine-licence = As versões do Stockfish, do Stockfish.js e do Lichess: código-fonte e licenças
method-graph = A chance de vitória das brancas ao longo da partida de exemplo. A linha vermelha é 11. Bg5, onde ela cai de 52% para 27%.
