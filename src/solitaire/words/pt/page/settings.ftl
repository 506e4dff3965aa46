settings-shared = Exibidas para { $title }, mas valem para todos os jogos.
settings-play = Jogo
settings-coach = Treinador
settings-seeing = Para ver melhor
settings-figures = Pontuação e relógio

settings-language = Idioma
settings-language-auto = O do navegador
settings-language-missing = Esse idioma precisa de internet na primeira vez.
settings-letters = Letras locais nas cartas: { $letters }
settings-pace = Ritmo dos adversários
settings-sort = Ordenar minha mão
settings-high-first = Cartas altas primeiro
settings-face = Frente das cartas
settings-table = Mesa
settings-back = Verso das cartas
settings-theme = Claro ou escuro
settings-choice =
    { $choice ->
        [steady] Calmo
        [brisk] Ágil
        [instant] Imediato
        [suit] Por naipe
        [rank] Por valor
        [classic] Clássica
        [big] Grande
        [simple] Simples
        [green] Verde
        [blue] Azul
        [wine] Vinho
        [slate] Ardósia
        [walnut] Madeira
        [contrast] Contraste
        [red] Vermelho
        [violet] Violeta
        [ink] Preto
        [light] Claro
        [dark] Escuro
       *[auto] Auto
    }

settings-pick-up = Um toque só seleciona
settings-pick-up-about = Depois, toque no destino ou arraste
settings-one-tap =
    { $game ->
        [pyramid] Um toque remove um par
        [mahjong] Um toque remove um par
        [peg] Um toque faz um salto
       *[other] Um toque faz a melhor jogada
    }
settings-one-tap-about =
    { $game ->
        [pyramid] A carta sai com o melhor par
        [mahjong] A peça sai com o melhor par
        [peg] O que parecer melhor, se houver mais de um
       *[other] Toque de novo para levar a carta ao próximo lugar
    }
settings-safe-home =
    { $game ->
        [pyramid] Reis saem sozinhos
        [mahjong] Pares seguros saem sozinhos
       *[other] Cartas seguras vão sozinhas para a base
    }
settings-safe-home-about =
    { $game ->
        [pyramid] Assim que ficam livres
        [mahjong] Só os que não podem custar a partida
       *[other] Só as que não podem fazer falta
    }
settings-left-handed = Modo canhoto
settings-left-handed-about =
    { $hasOpponents ->
        [yes] Espelha os botões
       *[no] Espelha a mesa e os botões
    }
settings-stock-bottom =
    { $near ->
        [c] Células embaixo
        [f] Bases embaixo
       *[s] Monte embaixo
    }
settings-stock-bottom-about =
    { $near ->
        [c] Com as bases, ao alcance do polegar
       *[other] Ao alcance do polegar
    }
settings-sounds = Sons
settings-haptics = Vibração
settings-haptics-about = Um leve toque a cada jogada
settings-letter-keys = Atalhos de letras e números
settings-whole-hints = Dica completa de uma vez
settings-whole-hints-about = A jogada e o porquê, com um só toque
settings-fair-hints = Dicas honestas
settings-fair-hints-about =
    { $piece ->
        [tile] Só usam as peças que você viu, então podem levar à derrota
       *[card] Só usam as cartas que você viu, então podem levar à derrota
    }
settings-show-chance = Mostrar a chance de vencer
settings-always-outlook = Sempre mostrar se ainda dá para vencer
settings-large-print = Letras grandes
settings-four-colour = Baralho de quatro cores
settings-four-colour-about =
    { $alternates ->
        [yes] Vermelho e laranja vão sobre preto e azul
       *[no] Ouros em laranja e paus em azul
    }
settings-highlight-free = Destacar peças livres
settings-highlight-free-about = Escurece as que ainda não dá para pegar
settings-hide-clock = Ocultar o relógio
settings-hide-score = Ocultar a pontuação
settings-bank = Saldo acumulado no Vegas
settings-bank-about = Leva seus ganhos de uma partida para a outra
