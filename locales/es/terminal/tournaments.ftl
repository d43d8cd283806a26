tournaments_column_first = Primero
tournaments_column_second = Segundo
tournaments_column_wins = Gana
tournaments_column_draws = Empates
tournaments_column_played = Fecha
tournaments_column_rounds = Rondas
tournaments_column_members = Socios
tournaments_column_run_by = Organizó
tournaments_cell_house = (la casa)
tournaments_cell_league = { $ranked ->
        [true] liga { $league }
       *[false] liga de práctica { $league }
    }
tournaments_none = No se ha jugado ningún torneo.
leagues_none = No se ha jugado ninguna liga.

tournament_contest = { $trump ->
        [none] { $ace_high ->
            [true] { $game } (as alto)
           *[false] { $game }
        }
       *[other] { $ace_high ->
            [true] { $game } (triunfo { $trump }, as alto)
           *[false] { $game } (triunfo { $trump })
        }
    }
tournament_rounds = { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
tournament_title = Torneo { $id }
tournament_heading = { $title }: { $contest }, { tournament_rounds }, reparto { $deal } ({ $counts })
tournament_column_won_by = Gana
tournament_column_share = Porcentaje
tournament_the_house = La casa
tournament_drawn = Empates
tournament_won_by = Gana { $name } por { tournament_rounds }.
tournament_won_by_house = Gana la casa por { tournament_rounds }.
tournament_tied = Es un empate.
tournament_saved_as = Se guardó como torneo { $id }.

rounds_column_round = Ronda
rounds_column_first_hand = Primera mano
rounds_column_second_hand = Segunda mano
rounds_column_value = Valor
rounds_column_winner = Gana
rounds_won_by_first = primera
rounds_won_by_second = segunda
rounds_drawn = empate

league_title = Liga { $id }
league_heading = { $title }: { $contest }, { tournament_rounds } por pareja, reparto { $deal } ({ $counts })
league_cell_outcome = { $status ->
        [Won] G
        [Lost] P
       *[other] E
    }
league_cell_void = anulado
league_won_by = { $name } gana la liga.
league_shared_by = { $names } comparten el primer puesto.

tournaments_rules =
    En cada ronda se baraja y cada jugador recibe cinco cartas. Gana la carta
    más alta, la más baja, quien tiene más cartas iguales o el mejor triunfo.
tournaments_ask_opponent = Usuario del rival
tournaments_ask_members = Usuarios de los socios, separados por espacios
tournaments_ask_member = Usuario del socio
tournaments_ask_league = N.º de liga
tournaments_ask_id = N.º de torneo
tournaments_ask_to_show_rounds = ¿Mostrar las rondas?
tournaments_ask_game = Juego de cartas
tournaments_ask_trump = Triunfo
tournaments_ask_rounds = Rondas
tournaments_ask_deal = Reparto
