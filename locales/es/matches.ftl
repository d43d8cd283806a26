game_has_no_matches = { $game } se juega en solitario.
games_with_matches = Hay desafíos entre socios en { $games }.
match_invites_so_many = { $most ->
        [one] Un desafío de { $game } se juega contra un solo socio.
       *[other] En un desafío de { $game } puedes tener de 1 a { $most } rivales.
    }
match_seats_twice = { $is_you ->
        [true] No puedes invitarte: tú ya juegas.
       *[false] { $name } aparece dos veces.
    }
name_whom_to_invite = Indica una sola vez a cada socio que invitas, por su usuario o su nombre completo.
match_with_guests_or_file = Un desafío es solo entre socios, y no admite tableros de un archivo.
too_many_invitations = Ya tienes { $most } desafíos esperando respuesta, y ese es el máximo.
withdraw_an_invitation = Espera una respuesta, o cancela uno.
    .terminal = Espera una respuesta, o cancela uno con `circolo decline ID`.
match_is_not_over = La partida { $id } no ha terminado.
rematch_comes_after = Pide la revancha cuando termine.
match_players_have_left = Los demás jugadores de ese desafío han dejado el club.
invite_someone_else = Invita a otra persona.

game_is_no_match = Esta partida no es un desafío entre socios.
match_has_not_begun = Este desafío aún no ha empezado.
answer_the_invitation = Acepta antes la invitación.
    .terminal = Acepta antes la invitación, con `circolo accept ID`.
wait_for_the_answers = Empezará cuando todos hayan respondido.
match_has_begun = Este desafío ya empezó.
resign_to_leave = Para dejarlo, tienes que abandonar.
match_was_called_off = Este desafío se canceló.
you_left_the_match = { $presence ->
        [Declined] Rechazaste este desafío.
        [Unanswered] Tu invitación a este desafío ha caducado.
        [TimedOut] Perdiste este desafío por pasar tres días sin jugar.
       *[Resigned] Abandonaste este desafío.
    }
turn_is_anothers = No es tu turno: le toca a { $name }.
wait_for_your_turn = Espera a que juegue.
match_takes_one_move = En un desafío las jugadas van de una en una, así que no se hizo ninguna.
give_just_one_move = Indica solo una.
match_has_no_help = En un desafío no hay pistas ni se puede deshacer.
practise_alone = Contra la casa sí tienes las dos cosas.

notice_invited = { $by } invita a { $name } a un desafío: { $game } (partida { $id }).
notice_match_is_practice = Es de práctica, porque se eligió el reparto o el tablero.
notice_answer_by = Puedes responder hasta el { $due }.
    .terminal = Puedes responder hasta el { $due }, con `circolo accept { $id }` o `circolo decline { $id }`.
notice_your_turn = { $name }, es tu turno en la partida { $id } ({ $game }).
notice_move_by = Tienes hasta el { $due } para jugar; si no, la pierdes.
    .terminal = Tienes hasta el { $due } para jugar; si no, la pierdes: `circolo resume { $id }`.
notice_past_turn = { $name }, era tu turno en la partida { $id } ({ $game }).
notice_match_ended = { $status ->
        [Won] { $name } ganó la partida { $id } ({ $game }).
        [Drawn] { $name } empató la partida { $id } ({ $game }).
       *[Lost] { $name } perdió la partida { $id } ({ $game }).
    }
notice_match_called_off = Se canceló la partida { $id } ({ $game }).
match_absence = { $presence ->
        [Declined] { $name } rechazó la invitación.
        [Unanswered] { $name } no respondió.
        [TimedOut] { $name } pasó tres días sin jugar.
        [Removed] { $name } dejó el club.
       *[Resigned] { $name } abandonó.
    }
