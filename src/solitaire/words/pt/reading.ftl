quote = “{ $text }”
quote-type = um valor do tipo { $type }

not-a-deal = O número da partida é um inteiro de 1 a { $last }, e não { $given }
not-a-day = { $text } não é um dia entre { $first } e { $last }
not-a-card = { $text } não é uma carta: escreva um valor e um naipe, como Ah ou Td
deal-or-cards = Informe o número da partida ou as cartas, não os dois
cards-not-text = As cartas devem ser um texto, como “5c 7h …”, e não { $given }
cards-too-long =
    { $piece ->
       *[card] A lista de cartas
        [tile] A lista de peças
        [peg] A lista de pinos
    } é longa demais: o limite é de { $most } caracteres
deck-wrong = Uma partida precisa de { $needed }: { JOIN($faults, with: "; ") }
deck-of-52 = 52 cartas diferentes
deck-count = há { NUMBER($count, useGrouping: 0) }
deck-extra =
    { $cards } { $count ->
        [one] aparece
       *[other] aparecem
    } { $single ->
       *[yes] em dobro
        [no] vezes demais
    }
deck-missing =
    { $count ->
        [one] falta { $cards }
       *[other] faltam { $cards }
    }
first-few =
    { $more ->
        [0] { JOIN($shown, with: ", ") }
       *[other] { JOIN($shown, with: ", ") } e mais { $more }
    }

game-unknown = Não existe o jogo { $game }: escolha { OR($known) }
rule-unknown =
    { $count ->
        [0] Não existe a regra { $rule } neste jogo: ele não tem regras a escolher
       *[other] Não existe a regra { $rule } neste jogo: use { OR($known) }
    }
rule-value = { $rule } deve ser { OR($allowed) }, e não { $given }
rule-count = { $rule } deve ser um número de 0 a { $most } ou “unlimited”, e não { $given }
move-refused = A jogada { NUMBER($number, useGrouping: 0) }, { $move }, não pode ser feita. { $why }

link-altered = O link foi cortado ou alterado: peça-o de novo
link-damaged = O link está danificado em { $place }
link-field-twice = O link informa { $field } duas vezes
link-field-unknown = Um link não tem o campo { $field }: talvez seja “{ $meant }”
link-moves-twice = Informe as jogadas ou as jogadas compactadas, não as duas coisas
link-no-deal = O link tem jogadas, mas não tem partida nem cartas em que fazê-las
link-too-long = O link é longo demais: o limite é de { $most } caracteres
link-moves-too-long = A lista de jogadas do link é longa demais: o limite é de { $most } caracteres
challenge-newer = O desafio é de uma versão mais nova: atualize o jogo e abra-o de novo
challenge-too-long = As { $moves } jogadas desta partida não cabem em um link. Ainda dá para enviar as cartas iniciais em Menu, Compartilhar

not-a-backup = Esse arquivo não é um backup do jogo Paciência
newer-format =
    { $what ->
       *[save] A partida salva é de uma versão mais nova
        [result] Um resultado é de uma versão mais nova
        [backup] O backup é de uma versão mais nova
    } (formato { $format })
newer-game = A partida salva é de uma versão mais nova: esta não tem o jogo { $game }
newer-rule = A partida salva é de uma versão mais nova: esta não tem a regra { $rule }
newer-rules =
    { $rules ->
        [none] De uma versão mais nova
       *[other] De uma versão mais nova ({ $rules })
    }
damaged =
    { $what ->
       *[save] A partida salva está danificada
        [result] Um resultado está danificado
        [backup] O backup está danificado
        [entry] Uma partida salva está danificada
        [note] O registro de uma lição ou de um enigma está danificado
    }: { $cause }
damage-json = não é um JSON completo
damage-no-object = não é um objeto JSON
damage-format = não existe o formato { $format }
damage-field = “{ $field }” está faltando ou é do tipo errado
damage-numbers = “{ $field }” deve conter números
damage-range = “{ $field }” está fora dos limites
damage-length = “{ $field }” está vazio ou é longo demais
damage-too-long = “{ $field }” é longo demais
damage-game = { $game } não é o nome de nenhum jogo
damage-misfiled = consta com o nome de outro registro
damage-mistake = suas cartas ou jogadas não são válidas
damage-other-result = contém o resultado de outra partida
save-too-long = A partida salva é longa demais: o limite é de { $most } caracteres
save-unplayable = A partida salva está danificada. { $why }
save-undone = Há jogadas desfeitas, mas não dá para desfazer em { $game }
save-usual-rules = A partida salva está danificada em “usual”. { $why }
