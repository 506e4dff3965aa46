today-level =
    { $place ->
       *[0] Do dia
        [1] Fácil
        [2] Média
        [3] Difícil
    }
today-facts = { $level } · Par { $par }
today-stars = { $count } de 3 estrelas
today-streak =
    { $streak ->
        [one] Série de { $streak } dia
       *[other] Série de { $streak } dias
    }
today-about =
    { $longest ->
        [0] Vença no Klondike todo dia para fazer uma série. O par é o número de jogadas do treinador.
       *[other] É o Klondike que conta para a série, e a sua maior é de { $longest }. O par é o número de jogadas do treinador.
    }
today-own-game = Sua própria partida
today-more = Mais para hoje

today-won-on =
    { $late ->
        [yes] { $day }, dia recuperado
       *[no] { $day }
    }
today-star-won = Vitória
today-star-goal = Meta alcançada
today-star-unaided = Sem desfazer nem dica
today-star-par = Em até { $most } jogadas
today-star =
    { $earned ->
        [yes] Estrela: { $reason }.
       *[no] Estrela não obtida: { $reason }.
    }
today-under-par = { $under } abaixo do par: você superou o treinador!
today-achievement = Conquista: { $title }

calendar-longest-streak = Maior série
calendar-days-won = Dias com vitória
calendar-play = Jogar a partida de hoje
calendar-carry-on = Continuar a partida de hoje
calendar-about = Uma partida de { $title } por dia, igual para todos e sempre vencível. Os dias passados também contam para a sua série.
calendar-earlier = Mês anterior
calendar-later = Mês seguinte
calendar-day =
    { $won ->
        [yes]
            { $late ->
                [yes] { $day }, dia recuperado
               *[no] { $day }, vitória
            }
       *[no] { $day }
    }, { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
calendar-stars = ★{ $stars }
calendar-on-the-day = Vitória no dia
calendar-made-up = Recuperado depois
