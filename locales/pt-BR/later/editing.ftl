## Notes

redo = Refazer
notes-on-move = Sua nota sobre { $move }
notes-on-game = Sua nota sobre a partida
notes-glyphs = Símbolos
notes-squares = e2e4 ou d5
notes-draw-hint = Para desenhar, escolha uma cor ou arraste com o botão direito.
notes-drawing = Arraste para uma seta e toque para um círculo. Repita para remover.
notes-correct = Corrigir lances ou dados
notes-save-as-game = Salvar esta linha como partida
notes-saved-as-game = A linha agora é uma partida na sua biblioteca.
lines-up = Subir esta linha
lines-down = Descer esta linha
pen-green = Desenhar em verde
pen-red = Desenhar em vermelho
pen-blue = Desenhar em azul
pen-yellow = Desenhar em amarelo
glyph-1 = Bom lance
glyph-2 = Lance fraco
glyph-3 = Lance muito bom
glyph-4 = Lance muito fraco
glyph-5 = Lance interessante
glyph-6 = Lance duvidoso
glyph-10 = Igualdade
glyph-13 = Posição incerta
glyph-14 = Brancas ligeiramente melhores
glyph-15 = Pretas ligeiramente melhores
glyph-16 = Brancas melhores
glyph-17 = Pretas melhores
glyph-18 = Brancas ganham
glyph-19 = Pretas ganham

## The scoresheet

sheet-title = Planilha
sheet-details = Dados
sheet-review = Revisar
sheet-hint = Cada alteração é salva na hora.
sheet-next = Lance { $number }, { $side }: jogue ou digite.
sheet-over = Nenhum lance é possível: a partida acabou.
sheet-replaces = O lance que você fizer substitui { $move }.
sheet-inserts = O lance que você fizer entra antes de { $move }.
sheet-tools = Corrigir este lance
sheet-replace = Trocar
sheet-insert = Inserir antes
sheet-delete = Excluir
sheet-suggestions = Correções prováveis
sheet-try-replace = { $number } { $move } em vez de { $written }
sheet-try-insert = Faltou { $number } { $move }
sheet-try-delete = { $number } { $written } não foi jogado
sheet-all-fit = todo o resto encaixa
sheet-some-fit = { $count ->
    [1] mais 1 lance encaixa
   *[other] mais { $count } lances encaixam
}
sheet-rest = O resto, como foi escrito:
sheet-missing = Falta um lance
sheet-skip = Pular este lance
sheet-cut = Descartar o resto
sheet-mended-before = Você já corrigiu esta partida, e ela está na sua biblioteca. Foi assim que você a deixou.
sheet-mend-again = Recomeçar a partir do texto
sheet-mended-binned = Sua versão anterior está na lixeira, com as notas.
sheet-to-unread = Ir aos lances que ainda não podem ser jogados
sheet-unread = { $count ->
    [1] Mais 1 lance desta partida ainda não pode ser jogado, e não é revisado.
   *[other] Mais { $count } lances desta partida ainda não podem ser jogados, e não são revisados.
}
tag-white = Brancas
tag-black = Pretas
tag-white-rating = Rating das brancas
tag-black-rating = Rating das pretas
tag-event = Evento
tag-site = Local
tag-round = Rodada
tag-date = Data
tag-result = Resultado
tag-no-result = Nenhum
tag-others = Outras etiquetas
tag-name = Nome de uma nova etiqueta
tag-add = Adicionar
tag-no-rating = Não foi salvo: o rating é um número inteiro de { $least } a { $most }.
tag-no-time = Não foi salvo: é preciso um número de 0 a { $most }.
tag-too-long = Não foi salvo: uma etiqueta pode ter no máximo { $most } caracteres.

editor-fifty = { $count ->
    [1] Este FEN já conta 1 lance para a regra dos cinquenta. Qualquer edição zera a contagem.
   *[other] Este FEN já conta { $count } lances para a regra dos cinquenta. Qualquer edição zera a contagem.
}

editor-open = Editar esta posição
editor-title = Montar uma posição
editor-tools = Peças para colocar
editor-move = Mover peças
editor-erase = Remover peças
editor-turn = Quem joga
editor-castling = Direito ao roque
editor-reset = Posição inicial
editor-clear = Limpar
editor-analyse = Analisar
editor-square = Ou digite uma casa, como e4
sheet-more-suggestions = Outras correções
