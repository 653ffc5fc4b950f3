online-site = Site
online-name = Nome de usuário
online-fetching = Buscando partidas…
online-more = Carregar mais
online-no-games = Este jogador ainda não tem partidas para revisar.
online-skipped = { $count ->
    [1] 1 partida ficou de fora: é de outra variante, foi abortada ou não tem lances.
   *[other] { $count } partidas ficaram de fora: são de outras variantes, foram abortadas ou não têm lances.
}
online-needs-name = O Chess.com só fornece partidas por jogador. Digite o nome de usuário de um dos dois, e o Kibitz encontra esta partida.
online-player = Nome de um dos jogadores
online-every-month = Procurar em todos os meses
online-find = Encontrar a partida

speed-ultrabullet = UltraBullet
speed-bullet = Bullet
speed-blitz = Blitz
speed-rapid = Rápida
speed-classical = Clássica
speed-daily = Diária
speed-correspondence = Correspondência
speed-daily-or-correspondence = Diária ou por correspondência
kind-aborted = Abortada
kind-computer = Contra um computador

rating-scale = Escala de rating
rating-automatic = A das minhas partidas
rating-chess-com = { $rating } no Chess.com
rating-fide = { $rating } FIDE

fetch-bad-name = Um nome de usuário só tem letras, dígitos, _ e -. Confira a grafia.
fetch-unknown-user = O { $site } não tem esse usuário. Confira a grafia e o site.
fetch-withheld = Este usuário existe, mas o { $site } não listou as partidas. Tente mais tarde, ou cole o link ou o PGN de uma partida.
fetch-no-such-game = O { $site } não tem partida nesse link. Confira se você o copiou inteiro.
fetch-not-where-expected = Essa partida não está entre as deste jogador naquela época. Confira o nome ou procure em todos os meses.
fetch-game-not-listed = Essa partida não está entre as deste jogador. Confira o nome; uma partida nova pode levar algumas horas para aparecer.
fetch-busy = O { $site } recebeu pedidos demais. Espere um minuto e tente de novo.
fetch-unreachable = Não foi possível acessar o { $site }. Talvez você esteja offline: verifique a conexão e tente de novo.
fetch-status = O { $site } respondeu com um erro (HTTP { $status }). Tente mais tarde.
fetch-bad-reply = Não foi possível ler a resposta do { $site }. Tente mais tarde.
fetch-timed-out = O { $site } demorou demais para responder. Ele ou a sua conexão pode estar lento: tente de novo.
fetch-cut-off = A resposta do { $site } foi interrompida no meio. Verifique a conexão e tente de novo.
fetch-web-page = Veio uma página da web no lugar da resposta do { $site }. O site pode estar em manutenção, ou a sua rede pode estar pedindo login. Tente mais tarde.
fetch-no-moves = O { $site } lista essa partida sem os lances. Abra a partida lá, escolha Compartilhar, depois PGN, e cole aqui.
fetch-missing-month = O { $site } não forneceu as partidas de { $month }, e por isso elas estão faltando. Tente mais tarde.
fetch-maybe-in-missing-month = Essa partida não está entre as deste jogador que puderam ser lidas, mas o { $site } não forneceu as partidas de { $month }. Confira o nome ou tente mais tarde.

fetch-closed = Essa conta do { $site } foi encerrada, e suas partidas não são mais fornecidas.
fetch-no-game-or-network = Ou o { $site } não tem partida nesse link, ou você está sem conexão: daqui, as duas coisas parecem iguais. Confira o link e a conexão.
fetch-bot-game = O { $site } não fornece partidas contra seus bots. Abra a partida lá, escolha Compartilhar, depois PGN, e cole aqui.

account-heading = Contas e perfis
account-followed = Você acompanha
account-follow = Acompanhar
account-unfollow = Deixar de acompanhar
account-unfollowed = A conta não é mais acompanhada. As partidas ficam.
account-check = Procurar agora
account-looking = Procurando partidas novas…
account-not-looked-at = Podem faltar partidas até você procurá-las.
account-up-to-date = Em dia até { $time }.
account-found = { $count ->
    [0] A última busca não achou partidas novas.
    [1] A última busca achou 1 partida nova.
   *[other] A última busca achou { $count } partidas novas.
}
account-goes-back = Partidas anteriores a { $time } não são buscadas.
account-lag = O Chess.com pode levar algumas horas para listar uma partida.
account-whose = De quem é esta conta?
account-mine = Minha
account-theirs = De { $name }
account-someone-elses = De outra pessoa
account-whose-unknown = Até você dizer, as partidas dela ficam fora dos seus resultados e padrões.
account-whose-own = O lado dela em cada partida conta como o deste perfil.
account-whose-other = As partidas dela são revisadas, e o lado dela não conta como seu.
account-automatic = Procurar sem me perguntar
account-automatic-hint = Com isto ligado, o Kibitz contata o { $site } sempre que você o abre ou volta a ele, quando a conexão retorna e de novo após uma falha.
account-consent = Este aparelho pedirá agora ao { $site } as 50 partidas públicas mais recentes deste nome, e as novas sempre que você tocar em Procurar agora. O { $site } vê o nome e o seu endereço de rede. As partidas são revisadas aqui.

profile-heading = Perfis
profile-hint = Para treinadores e pais: cada perfil tem seus próprios nomes, contas, cartões e padrões. As partidas são comuns a todos.
profile-label = Perfil
profile-first = Eu
profile-new = Nome de um aluno
profile-add = Criar perfil
profile-added = Agora você está no perfil de { $name }.
profile-remove = Remover o perfil de { $name }
profile-removed = O perfil de { $name } foi removido. Você pode restaurá-lo depois.
profile-removed-heading = Perfis removidos
profile-removed-hint = Cada um volta com seus nomes, contas, cartões e histórico.
profile-restore = Restaurar o perfil de { $name }
profile-forget-title = Excluir este perfil de vez?
profile-forget-warning = O perfil de { $name } não poderá mais ser restaurado, nem suas contas, cartões e histórico. As partidas ficam.
profile-forgotten = O perfil de { $name } foi excluído de vez.
