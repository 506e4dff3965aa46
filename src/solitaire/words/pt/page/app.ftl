locale = pt-BR
app-direction = ltr
court-letters = AJQK
language-name = Português
app-name = Paciência
app-description = Paciência grátis, sem anúncios e que funciona offline.

boot-needs = O jogo precisa de JavaScript, no iOS 16, Safari 16, Chrome 97, Firefox 114 ou mais recente.
boot-too-old = Este navegador é antigo demais. O jogo precisa de JavaScript, no iOS 16, Safari 16, Chrome 97, Firefox 114 ou mais recente.
boot-no-webassembly = O jogo precisa de WebAssembly, que está desativado neste navegador, como acontece no Modo de Isolamento.
boot-failed = Não foi possível iniciar o jogo: uma parte dele não carregou. Suas partidas estão a salvo.
boot-slow = O jogo ainda está carregando…
boot-retry = Tentar de novo

app-missing = Uma parte do jogo não carregou, talvez por causa de uma atualização. Sua partida está guardada
app-slow = Uma parte do jogo está demorando para carregar. Sua partida está guardada.
app-bug = Algo deu errado ({ $cause }). Suas partidas guardadas estão a salvo.
app-reload = Recarregar
app-not-offline = Não foi possível guardar o jogo para uso offline. Haverá uma nova tentativa na sua próxima visita.
app-carry-over = Já jogava no Safari? Salve um backup lá e restaure-o aqui para trazer suas partidas.
app-restore = Restaurar

store-refused = Este navegador se recusa a guardar partidas, então elas podem se perder quando você fechar a página. Salve um backup pelo menu.
store-silent = O armazenamento deste navegador não responde, então as novas partidas podem se perder quando você fechar a página. Salve um backup pelo menu.
store-newer = Suas partidas foram guardadas por uma versão mais nova. Elas ficam como estão, e as novas podem se perder quando você fechar a página. Salve um backup pelo menu.
store-damaged = Suas partidas estão em um armazenamento danificado. Elas ficam como estão, e as novas podem se perder quando você fechar a página. Salve um backup pelo menu.
store-full = O armazenamento deste navegador está cheio, então suas últimas partidas podem se perder quando você fechar a página. Salve um backup pelo menu.
store-failing = O armazenamento deste navegador está falhando, então suas últimas partidas podem se perder quando você fechar a página. Salve um backup pelo menu.
store-unreadable = Este navegador não conseguiu ler suas partidas guardadas. Elas ficaram como estavam.
store-journal-damaged = Suas últimas jogadas foram danificadas no armazenamento. Um backup incluirá o que restou delas.
store-save-damaged = Não foi possível abrir uma partida guardada. { $cause }. Ela foi mantida e será incluída no backup.
store-settings-damaged = Suas configurações estavam danificadas, então estão valendo as originais. Um backup incluirá as antigas.
store-settings-refused = Este navegador não guarda suas configurações, então elas valem até você fechar a página.
store-conflict = Esta partida foi alterada em outro lugar, talvez em outra aba. As duas versões foram mantidas.
store-last-conflict = Sua última partida também foi alterada em outro lugar. As duas versões foram mantidas.
store-moved-on = Esta partida avançou em outra aba
store-moved-on-by-backup = Esta partida avançou até onde estava no backup

page-title = { $title }: jogue online grátis, sem anúncios | Paciência
page-description = { $title }. { $line }. Grátis, sem anúncios nem cadastro, com dicas que explicam o porquê, e funciona offline.
page-home-title = Paciência: jogue online grátis, sem anúncios
page-home-about = Paciência clássica (Klondike), FreeCell, Paciência Spider, Mahjong, Copas e mais 21 jogos. Grátis, sem anúncios nem cadastro, e funciona offline.
page-games = Todos os jogos
