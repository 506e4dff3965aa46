picker-search = Buscar jogos
picker-favourites = Favoritos
picker-recent = Recentes
picker-favourite = Favorito: { $title }
picker-under-way = Em andamento
picker-also-called = Também chamado de { $name }
picker-has-way = Tem o modo { $name }
picker-found =
    { $count ->
        [0] Nenhum jogo encontrado.
        [one] { $count } jogo
       *[other] { $count } jogos
    }
picker-facts =
    { $minutes } min · { $by ->
        [luck] Mais sorte
        [skill] Mais tática
       *[both] Sorte e tática
    }

family-klondike = Klondike e parentes
    .keywords = paciência solitário solitaire cartas baralho
family-freecell = FreeCell e jogos abertos
    .keywords = paciência solitário solitaire cartas baralho
family-spider = Spider e parentes
    .keywords = paciência solitário solitaire cartas baralho
family-climbing = Pares e escadas
    .keywords = paciência solitário solitaire cartas baralho
family-puzzles = Quebra-cabeças e passatempos
    .keywords = paciência solitário solitaire
family-matches = Contra o computador
    .keywords = adversários oponentes cartas baralho

about-klondike = A paciência clássica, com sete colunas
    .names = Paciência, Paciência Clássica, Paciência Klondike, Solitário, Solitaire
about-yukon = Sem monte, e qualquer grupo se move
    .names = Paciência Yukon
about-russian = Yukon por naipe, e bem mais difícil
    .names = Solitário Russo, Russian Solitaire
about-canfield = Desenterre uma reserva de treze cartas
    .names = Paciência Canfield, Demônio, Demon, Fascination
about-easthaven = Klondike distribuído fileira a fileira
    .names = { "" }
about-forty-thieves = Dois baralhos, e uma passada pelo monte
    .names = 40 Ladrões, Napoleão em Santa Helena, Forty Thieves
about-freecell = Quatro células, e todas as cartas à vista
    .names = Paciência FreeCell, Célula Livre
about-bakers-game = FreeCell, empilhando por naipe
    .names = Jogo de Baker
about-eight-off = Por naipe, com oito células
    .names = 8 Off
about-seahaven-towers = Dez colunas, e vagas só para reis
    .names = Torres de Seahaven, Towers
about-beleaguered-castle = Duas alas, sem células para ajudar
    .names = Castelo Cercado, Beleaguered Castle
about-bakers-dozen = Treze colunas que nunca se reabastecem
    .names = Dúzia do Padeiro
about-spider = Complete oito naipes com dois baralhos
    .names = Paciência Spider, Paciência Aranha, Spider Solitaire
about-spiderette = Spider com um só baralho
    .names = { "" }
about-scorpion = Organize quatro naipes, movendo qualquer grupo
    .names = Paciência Escorpião, Scorpion
about-simple-simon = Spider com todas as cartas à vista
    .names = { "" }
about-tripeaks = Limpe três picos, um valor acima ou abaixo
    .names = Três Picos, Três Torres, Paciência TriPeaks, Tri Peaks
about-pyramid = Tire pares que somam 13
    .names = Paciência Pirâmide, Pyramid
about-golf = Limpe sete colunas e fique abaixo do par
    .names = Paciência Golfe, Golf
about-black-hole = Uma única sequência com 17 leques
    .names = Black Hole
about-mahjong = Junte as peças livres em pares
    .names = Paciência Mahjong, Mahjong Solitário, Mah-Jongg, Majong, Shanghai
about-peg = Capture pinos até restar só um
    .names = Resta 1, Resta-Um, Peg Solitaire
about-high-low = Adivinhe a próxima carta
    .names = Alta ou Baixa, Hi-Lo, High or Low
about-hearts = Fuja das copas e da dama de espadas
    .names = Dama de Espadas, Miquelina, Hearts
about-gin-rummy = Forme trincas e sequências, e bata
    .names = Gin Rami
about-crazy-eights = Livre-se das cartas. O oito é curinga
    .names = 8 Maluco, Oitos Malucos, Mau-Mau, Crazy Eights
