## Everywhere

cancel = Cancelar
dismiss = Fechar
reload = Recarregar
show-more = Mostrar mais
try-again = Tentar de novo
undo = Desfazer
go-review-a-game = Revisar uma partida
page-loading = Carregando…
part-missing = Uma parte do Kibitz não pôde ser carregada. Verifique sua conexão: ele continua tentando e segue de onde parou.
page-unknown = Não há nenhuma página neste endereço.
search-none = Nenhuma partida corresponde. Tente com menos palavras.
moves-count = { $count ->
    [1] 1 lance
   *[other] { $count } lances
}
nav-label = Páginas
nav-start = Início
nav-library = Partidas
nav-method = Como analisamos

## Faults

engine-no-simd = O motor não pode funcionar porque este navegador não tem WebAssembly SIMD. Use Chrome 99, Firefox 114, Safari 16.4 ou mais recente.
engine-no-workers = O motor não pode funcionar porque este navegador não deixa um worker iniciar outro. Atualize-o ou use outro navegador.
engine-unreachable = Não foi possível baixar o motor. Verifique sua conexão e tente de novo.
engine-missing = Não foi possível carregar o motor: o arquivo { $file } não está no servidor (HTTP { $status }).
engine-wrong-type = Não foi possível carregar o motor: o servidor envia { $file } com o tipo MIME errado ({ $found }).
engine-no-start = O motor não iniciou, mesmo após várias tentativas. Feche outras abas para liberar memória e tente de novo.
engine-silent = O motor parou de responder várias vezes. O que ele já encontrou está guardado.
engine-crashed = O motor falhou várias vezes ({ $cause }). O que ele já encontrou está guardado.
storage-unavailable = Não foi salvo: este navegador não dá armazenamento ao Kibitz. As revisões funcionam, mas somem quando você fecha a página.
storage-full = Não foi salvo: o armazenamento está cheio. As revisões continuam funcionando e serão salvas assim que houver espaço. Esvazie a lixeira ou libere espaço.
storage-superseded = Uma versão mais nova do Kibitz atualizou seus dados, e as alterações nesta aba não são salvas. Recarregue para continuar.

## Start

start-title = Revisão de partidas de xadrez
start-heading = Entenda por que ganhou ou perdeu
start-lead = Um treinador a cada lance. Grátis, ilimitado, e nenhuma partida sai do seu aparelho.
start-placeholder = Seu usuário, um link ou um PGN
start-review = Revisar
start-open-file = Abrir arquivo
start-sample = Partida de exemplo
start-recent = Partidas recentes
start-all-games = Todas as partidas

## Import

import-asking = Pedindo a partida ao { $site }…
import-skipped = { $file } ficou de fora. { $cause }
import-named = { $file }: { $cause }
import-reading = Lendo as partidas
import-file-unreadable = O navegador não conseguiu ler esse arquivo. Confira se é um arquivo, e não uma pasta, e escolha-o de novo.
import-up-to-problem = Revisar a partida até esse lance
import-read-as = Ler como { $letters }
encoding-taken = { $file } não diz como suas letras estão codificadas e foi lido como { $encoding }. Confira estas palavras:
encoding-choose = Se parecerem erradas, ler como
encoding-name = { $encoding ->
    [windows-1252] Europa Ocidental (windows-1252)
    [windows-1250] Europa Central (windows-1250)
    [ISO-8859-2] Europa Central (ISO-8859-2)
    [windows-1251] Cirílico (windows-1251)
    [KOI8-R] Cirílico (KOI8-R)
    [IBM866] Cirílico (IBM866)
    [windows-1253] Grego (windows-1253)
    [windows-1254] Turco (windows-1254)
    [windows-1257] Báltico (windows-1257)
    [windows-1255] Hebraico (windows-1255)
    [windows-1256] Árabe (windows-1256)
    [windows-1258] Vietnamita (windows-1258)
    [windows-874] Tailandês (windows-874)
    [macintosh] Europa Ocidental (macintosh)
    [Shift_JIS] Japonês (Shift_JIS)
    [GBK] Chinês simplificado (GBK)
    [Big5] Chinês tradicional (Big5)
    [EUC-KR] Coreano (EUC-KR)
    [UTF-8] Unicode (UTF-8)
   *[other] { $encoding }
}
arrival-known = Esta partida já estava na sua biblioteca.
arrival-restored = Esta partida estava na lixeira e voltou para a sua biblioteca.
arrival-merged = Esta partida já estava na sua biblioteca. As notas e os dados desta cópia foram juntados a ela.
arrival-doubtful = Sua biblioteca tem uma partida com os mesmos lances, que pode ser esta.
arrival-new-count = { $count ->
    [1] 1 partida adicionada.
   *[other] { $count } partidas adicionadas.
}
arrival-known-count = { $count ->
    [1] 1 partida já estava na sua biblioteca.
   *[other] { $count } partidas já estavam na sua biblioteca.
}
arrival-merged-count = { $count ->
    [1] 1 cópia foi juntada à partida que ela repete.
   *[other] { $count } cópias foram juntadas às partidas que elas repetem.
}
arrival-unmerge = Separar
picker-title = Escolher partidas
picker-heading = { $count ->
    [1] 1 partida encontrada
   *[other] { $count } partidas encontradas
}
picker-search = Buscar por jogador, evento ou data
picker-review-all = { $count ->
    [1] Revisar 1 partida
   *[other] Revisar as { $count } partidas
}
picker-review-chosen = { $count ->
    [1] Revisar a partida escolhida
   *[other] Revisar as { $count } escolhidas
}
picker-saving = Salvando…
picker-choose = Escolher { $game }
picker-game = Partida { $number }, { $game }:
picker-refused = { $count ->
    [1] 1 partida não pôde ser lida
   *[other] { $count } partidas não puderam ser lidas
}
picker-empty = Nenhum arquivo está aberto. Cole ou escolha um na página inicial.

## Refusals

refused-gone = Nada foi alterado: já tinha mudado, talvez em outra aba.
refused-storage = Nada foi alterado, pois o armazenamento recusou. Libere espaço ou recarregue, e tente de novo.

## Settings

settings-language = Idioma

outcome-win = Vitória
outcome-draw = Empate
outcome-loss = Derrota
import-drop = Solte o arquivo para ler as partidas

## Themes

nav-settings = Ajustes
settings-theme = Tema
settings-hint = Nenhum ajuste muda a análise: todo mundo recebe a mesma revisão.
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro

## Offline use

offline-heading = Uso offline
offline-preparing = Guardando o aplicativo para uso offline…
offline-ready = O Kibitz está pronto para uso offline.
offline-unavailable = Não foi possível guardar o aplicativo para uso offline. Isso exige um endereço seguro (https), espaço livre e uma janela que não seja anônima.
install-offer = Coloque o Kibitz neste aparelho, como um aplicativo que funciona offline.
install-button = Instalar
install-ios = Para instalar o Kibitz, toque em Compartilhar e depois em Adicionar à Tela de Início.
update-button = Atualizar
update-hint = Há uma nova versão. Atualizar recarrega esta aba, e nada se perde.

## The user's data

storage-heading = Seus dados
storage-persistent = Tudo fica guardado neste aparelho, e o navegador se comprometeu a mantê-lo.
storage-evictable = Tudo fica guardado neste aparelho. O navegador pode apagar os dados se faltar espaço, então mantenha um backup.
storage-ask = Pedir ao navegador que os mantenha
storage-working = Processando…
backup-button = Fazer backup
backup-check = O backup deve estar agora nos seus downloads. O arquivo está lá?
backup-saved = Sim, tenho o arquivo
backup-missing = Não
backup-not-saved = Nenhum backup foi feito. Permita downloads deste site, libere espaço no aparelho e tente de novo.
backup-done = Backup feito. Guarde uma cópia do arquivo fora deste aparelho.
backup-last = Último backup: { $time }.
backup-partial = Não foi possível ler o armazenamento, então este backup tem só o que estava na memória. Guarde também os backups anteriores.
backup-failed = O navegador não conseguiu criar o arquivo de backup. Feche outras abas e tente de novo.
backup-without-damaged = { $count ->
    [1] 1 registro danificado ficou de fora.
   *[other] { $count } registros danificados ficaram de fora.
}
restore-button = Restaurar backup
restore-done = { $count ->
    [1] Restaurado, com 1 partida nova.
   *[other] Restaurado, com { $count } partidas novas.
}
restore-nothing = Nada foi alterado.
restore-no-room = Não foi possível salvar o backup: o armazenamento está cheio ou indisponível.
restore-not-a-backup = Este arquivo não é um backup do Kibitz.
restore-truncated = Este backup está incompleto.
restore-damaged = Este backup está danificado na linha { $line }.
restore-newer = Este backup é de um Kibitz mais novo (formato { $version }). Atualize o aplicativo primeiro.
restore-bad-record = Este backup tem um registro danificado ({ $record }).
delete-button = Apagar todos os dados
delete-title = Apagar todos os dados?
delete-warning = Todas as partidas, revisões e configurações deste dispositivo serão excluídas, e a lixeira será esvaziada. Não é possível desfazer, a menos que você tenha um backup.
delete-confirm = Apagar tudo
delete-done = Todos os dados foram apagados.
delete-failed = Não foi possível apagar os dados. Recarregue e tente de novo.
settings-board = Tabuleiro
colours-brown = Marrom
colours-green = Verde
colours-blue = Azul
colours-grey = Cinza
settings-notation = Peças nos lances
settings-figurines = Figuras
settings-letters = Letras (RDTBC)
settings-coordinates = Coordenadas
settings-arrows = Setas do motor
keys-title = Atalhos de teclado
keys-step = Lance anterior e seguinte
keys-ends = Primeira e última posição
keys-siblings = Outros lances na mesma posição
keys-moment = Próximo momento-chave
keys-engine = Ligar ou desligar o motor
keys-mute = Ligar ou desligar o som
keys-review = Revisar a partida colada
nav-skip = Pular para o conteúdo
nav-train = Treinar
nav-analyse = Analisar
settings-typed-letters = Letras das peças que você digita
settings-free = O Kibitz é software livre sob a GPL.
settings-source = Código-fonte
settings-notices = Licenças
keep-safari-ios = O Safari apaga os dados de um site após sete dias de uso sem visitá-lo, e com eles as suas partidas. Um aplicativo na Tela de Início é poupado, mas começa vazio. Então faça um backup, toque em Compartilhar, depois em Adicionar à Tela de Início, e restaure o backup lá.
keep-safari-mac = O Safari apaga os dados de um site após sete dias de uso sem visitá-lo, e com eles as suas partidas. Guarde um backup. Você também pode escolher Arquivo, depois Adicionar ao Dock, e restaurar o backup lá, pois esse aplicativo começa vazio.
keep-bring = Você usava o Kibitz no Safari? Este aplicativo tem armazenamento próprio. Faça um backup lá, nas configurações, e restaure-o aqui.
keep-back-up = { $count ->
    [0] Suas últimas notas e correções estão só neste dispositivo. Um backup as protege.
    [1] 1 partida e suas últimas alterações estão só neste dispositivo. Um backup as protege.
   *[other] { $count } partidas estão só neste dispositivo. Um backup as protege.
}
keep-later = Agora não

## In index.html, for when the app itself cannot speak. Each is one line of plain text.

static-outdated = Este navegador é antigo demais para o Kibitz, ou está com o WebAssembly desativado. Use Chrome 108, Firefox 121, Safari 16.4 ou mais recente.
static-no-script = O Kibitz precisa de JavaScript.
static-stopped = O Kibitz parou
static-not-loaded = Não foi possível carregar o aplicativo. Verifique sua conexão e recarregue.
static-panic = Algo deu errado no aplicativo. Suas partidas salvas estão seguras, e a revisão continua de onde parou.
static-reload = Recarregar
static-to-start = Ir para o início
start-which-site = Onde você joga? Só este nome é enviado.
start-sample-comment = Este lance esbarra em Ca4, resposta que dá um garfo na dama em c5 e no peão em b2. Be2 era melhor: desenvolve o bispo e reforça a defesa do cavalo em f3.
online-adopted = O Kibitz entende que você é { $name }.
online-not-me = Não sou eu
settings-pieces = Peças
pieces-classic = Clássico
pieces-merida = Mérida
pieces-noto = Noto
pieces-flat = Liso
keys-undo = Desfazer; com Shift, refazer
tab-notes = Notas
sheet-enter = Digitar uma partida
